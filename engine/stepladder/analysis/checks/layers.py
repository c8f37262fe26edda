"""Warns of a collision layer in a mask that looks like a misspelling of one that is in use."""

import ast
import dataclasses
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from stepladder.components.collision import Collider
from stepladder.core.errors import did_you_mean
from stepladder.core.registry import is_stock
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.game_source import strings_in


class Layers:
    """Gathers the layers that Colliders are on, and those that masks name: from prefabs, worlds and code."""

    def __init__(self, game: Game) -> None:
        kinds = game.app.components.roles
        self._masked: list[type[Any]] = [kind for kind in kinds if is_stock(kind) and "mask" in _field_names(kind)]
        self._used = {"default", "terrain", "edge"}
        self._named: set[tuple[str, str]] = set()  # a class's name and a layer
        for prefab in game.content.classifier(16).prefabs.by_name.values():
            for kind, fields in prefab.component_data.items():
                self._add(kind, [fields.get("layer", "default")] if kind is Collider else fields.get("mask"))

    def add_world(self, world: World) -> None:
        self._add(Collider, (collider.layer for _, (collider,) in world.query(Collider)))
        for kind in self._masked:
            for _, (component,) in world.query(kind):
                self._add(kind, component.mask)

    def add_call(self, call: ast.Call, resolve: Callable[[ast.expr], object]) -> None:
        """Read a call such as `Trigger(["player"])`. `resolve` gives what a name stands for."""
        kind = resolve(call.func)
        if not isinstance(kind, type) or (kind is not Collider and kind not in self._masked):
            return
        arguments = dict(zip(_field_names(kind), call.args, strict=False)) | {k.arg: k.value for k in call.keywords}
        if given := arguments.get("layer" if kind is Collider else "mask"):
            constant, written = resolve(given), getattr(given, "elts", [given])
            self._add(kind, strings_in(written))
            self._add(kind, constant if isinstance(constant, list | tuple) else map(resolve, written))

    def misspelt(self) -> Iterator[str]:
        """A layer that no Collider is on may be used later, so only near-matches are reported."""
        for name, layer in sorted(self._named):
            # Only names of similar length: "player_shot" is not a typo for "player".
            similar = (each for each in self._used if abs(len(each) - len(layer)) <= 1)
            if layer not in self._used and (hint := did_you_mean(layer, similar)):
                yield f'a {name}\'s mask has the layer "{layer}", which no Collider is on{hint}'

    def _add(self, kind: type, layers: Iterable[object] | None) -> None:
        if kind is Collider:
            self._used.update(each for each in layers or () if isinstance(each, str))
        elif kind in self._masked:
            self._named.update((kind.__name__, each) for each in layers or () if isinstance(each, str))


def _field_names(kind: type) -> list[str]:
    return [field.name for field in dataclasses.fields(kind) if field.init]
