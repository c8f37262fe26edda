"""PrefabSet: the prefabs that a plugin adds, as it gave them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

PrefabSource = Mapping[str, Any] | Sequence[object]
"""A prefab in code: a table as in a file, or a list of component instances."""


class PrefabSet(NamedTuple):
    """What one call of `App.add_prefabs` gave. `components` are the classes that its names mean."""

    source: Path | Mapping[str, PrefabSource]
    plugin: object
    components: dict[str, type]
    tile_size: float | None
    base: bool
    mode: str | None
