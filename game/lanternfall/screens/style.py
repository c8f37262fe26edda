"""The schema of assets/screens.toml, which explains each value, and the format of times."""

import math
from dataclasses import dataclass, fields

from stepladder import Color, Game, Theme

FADE = 0.5  # seconds, as between the engine's own scenes


@dataclass(frozen=True, slots=True)
class Colors:
    """The colours that the menus' Theme has no name for."""

    ink: Color
    bright: Color
    good: Color
    key: Color
    ghost: Color


@dataclass(frozen=True, slots=True)
class Pace:
    """How long things take, in seconds."""

    attract_after: float
    attract_rests: float
    title_card: float
    sign_lingers: float
    results_row: float
    story_line: float
    autoplay_waits: float
    rewind_seconds: float
    rewind_speed: int
    par_factor: float

    def __post_init__(self) -> None:
        for field in fields(self):
            if not 0 < getattr(self, field.name) < math.inf:
                raise ValueError(f"{field.name} is {getattr(self, field.name)}; it must be above 0")


@dataclass(frozen=True, slots=True)
class Attract:
    """What the title plays: a room of the story, the hero's place in it, and so many ticks of each input."""

    level: str
    start: tuple[float, float]
    script: tuple[tuple[int, str], ...]


@dataclass(frozen=True, slots=True)
class Style:
    """The whole file."""

    theme: Theme
    colors: Colors
    pace: Pace
    attract: Attract


def style_of(game: Game) -> Style:
    """The parsed screens.toml. It is cached until a hot reload."""
    return game.assets.data("screens", Style)


def format_time(seconds: float, *, hundredths: bool = True) -> str:
    """A time as 1:07.25, or as 1:07."""
    minutes, rest = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{rest // 100:02}" + (f".{rest % 100:02}" if hundredths else "")
