"""SlicePlugin."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from stepladder.components.sprite import Sprite
from stepladder.features.slices.components import Pivot, SliceEntered, SliceTrigger
from stepladder.features.slices.following import SliceSystem, named_slice, pivot_slice
from stepladder.runtime.plugin import App, Plugin
from stepladder.systems.animation import AnimationSystem

if TYPE_CHECKING:
    from stepladder.runtime.game import Game


class SlicePlugin(Plugin):
    """Pivots and hitboxes that follow the slices of a sprite's sheet."""

    def build(self, app: App) -> None:
        for kind in (Pivot, SliceTrigger):
            app.add_component(kind, roles={"portable"}, check=partial(_check_slice, kind))
        app.add_saved(SliceEntered)
        app.add_system(SliceSystem(), after=AnimationSystem)


def _check_slice(kind: type, game: "Game", components: Mapping[type, Mapping[str, Any]]) -> None:
    if image := components.get(Sprite, {}).get("image"):
        slices = game.assets.sheet(image).slices
        named_slice(slices, components[kind].get("slice") or pivot_slice(slices, image), image)
