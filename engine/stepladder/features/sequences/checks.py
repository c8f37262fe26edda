"""Finds the mistakes in a sequence before it gets to them. Only a game knows its prefabs, events and clips."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from stepladder.components.animation import Pose
from stepladder.components.sprite import Sprite
from stepladder.content.codec.annotations import field_types
from stepladder.content.files.validation import unknown_name
from stepladder.content.prefabs.prefab import Prefabs
from stepladder.core.errors import ContentError, StepladderError, did_you_mean
from stepladder.core.world import World
from stepladder.features.sequences.actions import checked_class, component_class
from stepladder.features.sequences.components import Series, Step, steps_in, walk
from stepladder.features.sequences.events import check_event_fields
from stepladder.runtime.plugin import app_of
from stepladder.systems.pose import best_clip

if TYPE_CHECKING:
    from stepladder.runtime.game import Game


def check_names(world: World, steps: Series, file: str, place: str) -> None:
    for step in walk(steps):
        try:
            _check_step(world, step)
        except (StepladderError, ValueError) as error:
            raise ContentError(file, place, str(error)) from None


def _check_step(world: World, step: Step) -> None:
    if step.kind == "spawn" and step.subject not in (prefabs := world.resource(Prefabs).by_name):
        raise ValueError(f"spawn: {unknown_name('prefab', step.subject, prefabs)}")
    if step.kind in ("emit", "wait_for") and isinstance(step.subject, str):
        checked_class(world, step)
    if step.kind in ("add", "remove"):
        component_class(world, step)
    if step.kind in ("tween", "assign"):
        for path, value in step.subject.items():
            try:
                _check_path(app_of(world).components.by_name, path, value if step.kind == "assign" else None)
            except ValueError as error:
                raise ValueError(f"{step.kind}: {error}") from None


def _check_path(components: Mapping[str, type], path: str, value: object) -> None:
    """A class that the game doesn't list may still be added in play, unless its name is nearly another's."""
    kind_name, _, name = path.partition(".")
    if (kind := components.get(kind_name)) is None:
        if did_you_mean(kind_name, components):
            raise ValueError(unknown_name("component", kind_name, components))
    elif name in field_types(kind):
        check_event_fields(kind, {} if value is None else {name: value}, whole=False)
    elif not hasattr(kind, name) and name not in getattr(kind, "__dataclass_fields__", ()):
        raise ValueError(f"{kind_name}: {unknown_name('field', name, field_types(kind))}")


def check_clips(game: "Game", components: Mapping[type, Mapping[str, Any]]) -> None:
    """Unless the sequence changes the sheet, each clip that it plays on its own entity must be in it."""
    own = list(_own_steps(steps_in(components)))
    image = components.get(Sprite, {}).get("image")
    if image and not any(step.kind == "assign" and "Sprite.image" in step.subject for step in own):
        clips = tuple(game.assets.sheet(image).clips)
        for name in (step.subject for step in own if step.kind == "play" and step.subject not in clips):
            if not (Pose in components and any(best_clip((name,), way, clips) for way in ("right", "up", "down"))):
                raise StepladderError(f'play: the sheet "{image}": {unknown_name("clip", name, clips)}')


def _own_steps(steps: Series) -> Iterator[Step]:
    for step in steps:
        yield step
        for branch in () if step.kind == "on" else step.branches:
            yield from _own_steps(branch)
