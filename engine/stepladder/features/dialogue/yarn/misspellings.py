"""Slips that still compile: a keyword that is taken for a command, and a variable that is taken for a new one."""

import re
from collections.abc import Iterator

from stepladder.core.errors import ContentError
from stepladder.features.dialogue.yarn.compiler import KEYWORD
from stepladder.features.dialogue.yarn.expressions import Variable, walk
from stepladder.features.dialogue.yarn.program import Place, Program, RunCommand

_SPACED = re.compile(r"^(end|else)[ _-]+(?=if|once|enum)|^el(?:s)?(?=if\b)")
_HEADERS = ("title", "subtitle", "when", "tracking")


def miswritten_keywords(program: Program) -> Iterator[ContentError]:
    """Such as `<<If>>`, `<<end if>>`, `<<elif>>`, `<<Wait 1>>` and the header `When:`."""
    for node in program.nodes.values():
        for header in node.headers:
            if header not in _HEADERS and header.lower() in _HEADERS:
                yield node.place.error(f'the header "{header}" does nothing; write "{header.lower()}"')
        for each in node.instructions:
            if isinstance(each, RunCommand) and isinstance(written := each.parts[0], str) and written.strip():
                meant = _SPACED.sub(lambda found: found[1] or "else", written.strip().lower())
                keyword = KEYWORD.match(f"<<{meant}>>")
                first = written.split()[0]
                if keyword or (first != "wait" and first.lower() == "wait"):
                    word = keyword[1] if keyword else "wait"
                    yield each.place.error(f'<<{written.strip()}>> runs as one of the game\'s commands; write "{word}"')


def misspelt_variables(program: Program) -> Iterator[ContentError]:
    """An undeclared variable that is one slip away from a declared one.

    So is one that is only read, where the other is set, or that is only set, where the other is read.
    """
    places: dict[str, Place] = {}
    read: set[str] = set()
    written: set[str] = set()
    for place, expression, used_as in program.uses:
        names = [part.name for part in walk(expression) if isinstance(part, Variable) and part.name != used_as]
        targets = [used_as] if used_as.startswith("$") else []
        read.update(names)
        written.update(targets)
        places = dict.fromkeys([*names, *targets], place) | places
    for name, place in sorted(places.items(), key=lambda each: each[1]):
        missing_half = written if name not in written else read if name not in read else set()
        others = [*program.declarations, *sorted(missing_half)] if name not in program.declarations else []
        if meant := next((other for other in others if _is_slip(name, other)), None):
            yield place.error(f'{name} is not declared; did you mean "{meant}"? If not, <<declare>> it')


def _is_slip(first: str, second: str) -> bool:
    """Whether they differ by case, or by one letter that is added, lost, changed or swapped with its neighbour."""
    a, b = first.casefold(), second.casefold()
    if a == b or min(len(a), len(b)) < 4 or re.sub("[0-9]", "", a) == re.sub("[0-9]", "", b):  # as $x and $y, or $key2
        return a == b and first != second
    start = next(
        (index for index, pair in enumerate(zip(a, b, strict=False)) if pair[0] != pair[1]), min(len(a), len(b))
    )
    a, b = a[start:], b[start:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]
