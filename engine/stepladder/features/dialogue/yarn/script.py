"""Script: one or more .yarn files, compiled, with the functions that they may call."""

import base64
import json
import os
import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, Self, final

from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.read import read_text
from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import ContentError, StepladderError, did_you_mean
from stepladder.core.state_types import Static
from stepladder.features.dialogue.components import ShownLine
from stepladder.features.dialogue.yarn.expressions import Call, Constant, Expression, walk
from stepladder.features.dialogue.yarn.flow import find_once_spans
from stepladder.features.dialogue.yarn.functions import (
    BUILT_INS,
    NODE_FUNCTIONS,
    BuiltIn,
    GameFunction,
    check_argument_count,
)
from stepladder.features.dialogue.yarn.inference import resolve_variables
from stepladder.features.dialogue.yarn.markup import MarkedText
from stepladder.features.dialogue.yarn.misspellings import misspelt_variables, miswritten_keywords
from stepladder.features.dialogue.yarn.nodes import compile_file
from stepladder.features.dialogue.yarn.program import Jump, Node, Place, Program, RunCommand, SourceLine
from stepladder.features.dialogue.yarn.steps import Line, make_line
from stepladder.features.dialogue.yarn.values import YarnError

Functions = Mapping[str, Callable[..., Any]]


@final
class Script(Static):
    """Dialogue in the Yarn language. `sources` maps each file's name to its text; they share nodes and variables.

    `functions` are all that it can call, besides Yarn's own. One whose first parameter is named `world` is given the
    world. Syntax errors are raised together, each with its file and line.

    Fractions have single precision, as in Yarn Spinner. `plural` and `ordinal` follow the player's language in the box,
    and English in a bare Conversation. An endless loop is an error with its file and line: 100,000 steps with nothing
    to show, 1,000 detours that haven't returned, or 600 commands with no line or wait between them.

    When a saved game is loaded with a patched script:

    - `once` blocks, line groups' views and visits each follow their content. A `once` block is the same one if most of
      its words or half of its effects are, or if it has only lines and is in the same place. A `#line:` tag settles the
      matter for a line or an option.
    - A conversation goes on from a place where no `set` or command is repeated or skipped, with the same option
      highlighted. If there is none, it ends with a warning; or, if it had done something and had more to do, the save
      is refused and left as it is.
    - A variable whose type has changed has its initial value. An enum's value follows its case's name.
    """

    def __init__(self, sources: Mapping[str, str], *, functions: Functions | None = None) -> None:
        self._functions: dict[str, BuiltIn | GameFunction] = dict(BUILT_INS)
        for name, function in (functions or {}).items():
            if not callable(function):
                raise StepladderError(f'the dialogue function "{name}" is {function!r}; give it with no brackets')
            self._functions[name] = GameFunction.of(function)
        self.program, errors = Program(), ErrorList()
        for file, text in sources.items():
            if "\0" in text:
                raise ContentError(file, "", "this is not a text file")
            compile_file(text, file, self.program, errors)
        errors.raise_if_any()
        resolve_variables(self.program, errors)
        errors.raise_if_any()
        find_once_spans(self.program)
        self.sources = tuple(sources.values())

    @classmethod
    def load(cls, *files: str | os.PathLike[str], functions: Functions | None = None) -> Self:
        """Read .yarn files as one script."""
        return cls({os.fspath(file): read_text(file) for file in files}, functions=functions)

    @property
    def titles(self) -> tuple[str, ...]:
        """The title of every node and node group."""
        return tuple(self.program.by_title)

    def headers(self, title: str) -> dict[str, str]:
        """A node's headers, such as `tags`. For a node group, they are its first member's."""
        try:
            return dict(self.nodes_titled(title)[0].headers)
        except YarnError as error:
            raise StepladderError(str(error)) from None

    def lines(self) -> list[SourceLine]:
        """Every line and option that needs translating, in order. A `#shadow:` line is a copy, and is left out."""
        return [line for line in self.program.lines.values() if not _shadowed(line)]

    def problems(self) -> list[ContentError]:
        """The mistakes that would stop a conversation that reached them: missing nodes and wrong function calls."""
        errors: list[ContentError] = []
        for place, expression, _ in self.program.uses:
            for call in (part for part in walk(expression) if isinstance(part, Call)):
                try:
                    self.function_of(call)
                except YarnError as error:
                    errors.append(place.error(error))
        for node in self.program.nodes.values():
            for jump in (each for each in node.instructions if isinstance(each, Jump)):
                errors += self._missing_node(jump.place, jump.node, self.program.by_title)
        return sorted(errors, key=lambda error: (error.file, int(error.place.split()[1])))

    def warnings(self) -> list[ContentError]:
        """What runs, but is probably a mistake: broken markup, a misspelling, or a `#shadow:` with other words."""
        found = [*miswritten_keywords(self.program), *misspelt_variables(self.program)]
        names = {**self.program.by_title, **self.program.nodes}
        for place, expression, _ in self.program.uses:
            for part in walk(expression):
                if isinstance(part, Call) and part.name in NODE_FUNCTIONS and part.operands:
                    found += self._missing_node(place, part.operands[0], names)
        for line in self.program.lines.values():
            place = Place(line.file, line.line)
            fix = '; to show a bracket, write "\\[" or "\\]"'
            found += [place.error(mistake + fix) for mistake in MarkedText(line.text).mistakes]
            if (original := _shadowed(line)) and original not in self.program.lines:
                found.append(place.error(f"this line shadows #{original}, which no line has"))
            elif original and (source := self.program.lines[original]).text != line.text:
                fix = f'write "{source.text}", or take the tag off so that it is translated'
                found.append(place.error(f"this line shadows #{original}, but has other words; {fix}"))
        return found

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def command_names(self) -> Iterator[tuple[Place, str]]:
        """Each command's first word, where that is written out. :meta private:"""
        for node in self.program.nodes.values():
            for each in node.instructions:
                if isinstance(each, RunCommand) and each.parts and isinstance(text := each.parts[0], str):
                    ends_in_text = len(each.parts) == 1 or len(text.split()) > 1 or text.endswith(" ")
                    yield from ((each.place, name) for name in text.split()[:ends_in_text])

    def counts_that_matter(self) -> set[str]:
        """The names of the visit and view counts that can change which way a conversation goes. :meta private:"""
        calls = (part for _, each, _ in self.program.uses for part in walk(each) if isinstance(part, Call))
        asked = [call.operands[0] for call in calls if call.name.startswith("visited") and call.operands]
        names = {str(each.value) for each in asked if isinstance(each, Constant)}
        if not all(isinstance(each, Constant) for each in asked):
            names |= {*self.program.by_title, *self.program.nodes}
        return names | self.program.once_spans.keys()

    @cached_property
    def packed(self) -> str:
        """Its files' texts, as a saved game holds them. :meta private:"""
        return base64.b64encode(zlib.compress(json.dumps(self.sources).encode())).decode()

    def line_of(self, shown: ShownLine) -> Line:
        """The line that some state refers to. It is empty if the script has lost that line since. :meta private:"""
        line = self.program.lines.get(shown.id)
        return make_line(shown.id, line.text if line else "", shown.values, line.tags if line else ())

    def nodes_titled(self, title: str) -> list[Node]:
        """:meta private:"""
        if title not in self.program.by_title:
            raise YarnError(unknown_name("node", title, self.program.by_title))
        return self.program.by_title[title]

    def function_of(self, call: Call) -> BuiltIn | GameFunction:
        """:meta private:"""
        if call.name not in self._functions:
            fix = did_you_mean(call.name, self._functions) or "; a script can call only what the game hands over"
            raise YarnError(f'unknown function "{call.name}"{fix}')
        function = self._functions[call.name]
        check_argument_count(call.name, function, len(call.operands))
        return function

    def _missing_node(self, place: Place, name: Expression, known: Mapping[str, object]) -> Iterator[ContentError]:
        if isinstance(name, Constant) and name.value not in known:
            yield place.error(unknown_name("node", str(name.value), known))


def _shadowed(line: SourceLine) -> str:
    """The id of the line that this one is a copy of, if any."""
    return next((tag.replace("shadow:", "line:", 1) for tag in line.tags if tag.startswith("shadow:")), "")
