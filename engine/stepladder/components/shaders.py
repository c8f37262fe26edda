"""A game's own fragment shaders, on a sprite and on the whole screen."""

from dataclasses import dataclass, field
from typing import Any, Literal, final

from stepladder.components.sprite import Sprite
from stepladder.core.requirements import requires
from stepladder.core.validators import not_negative


@final
@requires(Sprite)
@dataclass(slots=True)
class Shader:
    """Draws the entity's Sprite through the fragment shader in a .glsl `file` among the assets.

    `values` are for its uniforms, by name. Each is a number, a flag, a colour's name or "#rrggbb", a list of those,
    or a text such as "Health.current", which reads that field of the entity's component or of a resource.
    `margin` is how many of the picture's pixels it may draw beyond the picture's edges, as an outline does.
    """

    file: str
    values: dict[str, Any] = field(default_factory=dict)
    margin: float = 1.0
    enabled: bool = True

    def __validate__(self) -> None:
        not_negative("margin", self.margin)


@final
@dataclass(slots=True)
class ScreenShader:
    """Draws the whole picture through a fragment shader. `file` and `values` are as for a Shader.

    With `resolution` "game" it runs once for each of the game's pixels, and with "window" for each of the window's.
    One that is `under_hud` leaves the HUD and menus alone. Several run in the order of their entities.
    """

    file: str
    values: dict[str, Any] = field(default_factory=dict)
    resolution: Literal["game", "window"] = "game"
    under_hud: bool = False
    enabled: bool = True

    def __validate__(self) -> None:
        if self.resolution not in ("game", "window"):
            raise ValueError(f'resolution is {self.resolution!r}; it must be "game" or "window"')
        if self.under_hud and self.resolution == "window":
            raise ValueError('the HUD is drawn at the game\'s resolution, so under_hud needs resolution="game"')


def as_screen_shader(setting: str | ScreenShader | None) -> ScreenShader | None:
    """The setting `screen_shader` may be only a file's name."""
    return (ScreenShader(setting) if isinstance(setting, str) else setting) if setting else None
