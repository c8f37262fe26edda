"""What `check` and `extract` do with a game's dialogue: its script, portraits, commands, Talkers and lines."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import ContentError, StepladderError, did_you_mean
from stepladder.features.dialogue.components import INTERACT, Talker
from stepladder.features.dialogue.plugin import script_of
from stepladder.features.dialogue.portraits import portrait_key, portraits_in, tagged_portrait
from stepladder.features.dialogue.yarn.markup import MarkedText
from stepladder.runtime.game import Game
from stepladder.runtime.game_source import parsed_modules, strings_in
from stepladder.runtime.translation.message import Message, has_words
from stepladder.runtime.translation.po_file import key_of

_NOTE = "Dialogue. Keep the colon after a name, [markup] and {0} as they are."


def check_script(game: Game) -> Iterator[ContentError]:
    """Yield the warnings in a game's script, and then raise its errors."""
    script, portraits = script_of(game), portraits_in(game.assets)
    yield from script.warnings()
    for line in script.lines():
        if (name := tagged_portrait(line.tags)) and portrait_key(name) not in portraits:
            yield ContentError(line.file, f"line {line.line}", unknown_name("portrait", name, portraits))
    if not game.settings.bindings[INTERACT]:
        fix = f'add {INTERACT} = ["q"] to the bindings'
        yield ContentError("", "bindings", f'"{INTERACT}" has no input, so no Talker can be spoken to; {fix}')
    errors = ErrorList()
    for problem in script.problems():
        errors.add(problem)
    errors.raise_if_any()


def check_talker(game: Game, fields: Mapping[str, Any]) -> None:
    """Raise unless the script has the node that a Talker with these fields starts at."""
    try:
        titles = script_of(game).titles if "node" in fields else None  # a prefab may leave that to each object
    except ContentError:  # reported already, with its own file
        return
    if titles is not None and fields["node"] not in titles:
        raise StepladderError(f"{Talker.__name__}: {unknown_name('node', fields['node'], titles)}")


def misspelt_commands(game: Game) -> Iterator[ContentError]:
    """Yarn commands that the code never names. A name may come from a data file, so only near-matches are reported."""
    known, functions = {"wait"}, set[str]()
    for _, tree in parsed_modules(game):
        if "DialogueCommand" in ast.dump(tree):
            known.update(strings_in(ast.walk(tree)))
            functions.update(node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    for place, name in script_of(game).command_names():
        if name not in known and not any(f"_{function}".endswith(f"_{name}") for function in functions):
            similar = (each for each in known if abs(len(each) - len(name)) <= 1)
            if hint := did_you_mean(name, similar):
                yield place.error(f'no system carries out the command "{name}"{hint}')


def script_messages(game: Game) -> Iterator[Message]:
    """Lines that are alike share a translation, unless they have `#line:` tags to tell them apart."""
    lines = [each for each in script_of(game).lines() if has_words(each.text)]
    uses = Counter(key_of("", line.text) for line in lines)
    for line in lines:
        context = line.id * (uses[key_of("", line.text)] > 1 and line.id in line.tags)
        check = partial(_mistakes_in_translation, line.text)
        yield Message(line.text, line.file, line.line, context=context, note=_NOTE, check=check)


def _mistakes_in_translation(source: str, translation: str) -> Iterator[str]:
    before, after = MarkedText(source), MarkedText(translation)
    yield from (mistake for mistake in after.mistakes if mistake not in before.mistakes)
    if before.speaker and not after.speaker:
        yield 'the speaker is lost; write their name and a plain ":"'
    if after.speaker and not before.speaker:
        yield f'"{after.speaker}" is taken for a speaker; write its colon as "\\\\:"'
