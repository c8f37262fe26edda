"""Checks that prefabs' children exist, and that spawning them comes to an end.

A prefab can have up to 1,000, counting their children too.
"""

import dataclasses
from collections.abc import Sequence

from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.size_limits import MAX_NESTING
from stepladder.content.files.validation import unknown_name
from stepladder.content.prefabs.prefab import Prefab
from stepladder.core.errors import ContentError

_MAX_DESCENDANTS = 1000


def without_bad_children(prefabs: Sequence[Prefab], errors: ErrorList) -> list[Prefab]:
    """The same prefabs, except that one whose children can't be spawned has none, and its error is in `errors`."""
    by_name = {prefab.name: prefab for prefab in prefabs}
    for prefab in prefabs:
        if cause := _fault_of(prefab, by_name):
            errors.add(ContentError(prefab.file, f"{prefab.name}.children", cause))
            by_name[prefab.name] = dataclasses.replace(prefab, children=())
    return list(by_name.values())


def _fault_of(prefab: Prefab, by_name: dict[str, Prefab]) -> str:
    family: list[tuple[str, ...]] = [(prefab.name,)]
    for chain in family:
        for child in by_name[chain[-1]].children:
            if child == prefab.name:
                return f"prefabs are one another's children in a cycle: {' -> '.join((*chain, child))}"
            if child not in by_name and len(chain) == 1:
                return unknown_name("prefab", child, by_name)
            if child in by_name and child not in chain:  # any other fault is reported for the prefab that has it
                family.append((*chain, child))
        if len(chain) > MAX_NESTING:
            return f"children are nested more than {MAX_NESTING} deep"
        if len(family) > _MAX_DESCENDANTS + 1:
            return f"it has more than {_MAX_DESCENDANTS:,} descendants, which is the limit"
    return ""
