"""How a game's own scenes come into its `play` command."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stepladder.scenes.play import PlayScene
    from stepladder.scenes.scene import Scene
    from stepladder.scenes.theme import Theme


@dataclass(frozen=True, slots=True)
class Launch:
    title_scene: "Callable[[], Scene] | None" = None
    """Makes the first scene, unless the command line names a level or is headless."""
    play_scene: "type[PlayScene] | None" = None
    """The class that plays a level."""
    flags: "Mapping[str, Callable[[], Scene]] | None" = None
    """A game's own switches: {"autoplay": Autoplay} makes `--autoplay` start with that scene."""
    theme: "Theme | None" = None
