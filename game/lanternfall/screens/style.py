"""The schema of assets/screens.toml, which explains each value, and text formatting for the UI."""

import math
import re
from dataclasses import dataclass, fields

from stepladder import Color, Game, Theme

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Colors:
    """The colours that the menus' Theme has no name for."""

    ink: Color
    bright: Color
    good: Color
    key: Color
    key_edge: Color
    ghost: Color
    rewind: Color


@dataclass(frozen=True, slots=True)
class Pace:
    """How long things take, in seconds."""

    fade: float
    attract_after: float
    attract_lasts: float
    attract_levels: int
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
class Cue:
    """The sound played for one event."""

    name: str
    pitch: float = 1.0
    variation: float = 0.04
    every: float = 0.0
    everywhere: bool = False


@dataclass(frozen=True, slots=True)
class Sound:
    """The music that belongs to no area, and the cues."""

    title_screen: str
    escape: str
    ending: str
    near: float
    far: float
    gem_run: float
    gem_scale: tuple[float, ...]
    cues: dict[str, Cue]


@dataclass(frozen=True, slots=True)
class Words:
    """All UI strings, in English. A widget translates one, and anything else takes it through `tr`."""

    continue_to: str
    levels: str
    options: str
    quit: str
    back: str
    main_menu: str
    next_level: str
    again: str
    last_lamp: str
    to_start: str
    costs_death: str
    leave: str
    lamp_is_lost: str
    stay: str
    ready: str
    keys: str
    attract: str
    tap: str
    level_number: str
    locked: str
    unfinished: str
    complete: str
    time: str
    gems: str
    deaths: str
    best_time: str
    most_gems: str
    fewest_deaths: str
    par: str
    best: str
    new_best: str
    secrets: str
    rewound: str
    ghost: str
    timer: str
    assist: str
    story: tuple[str, ...]
    the_end: str
    credit: str


@dataclass(frozen=True, slots=True)
class Style:
    """The whole file."""

    theme: Theme
    colors: Colors
    pace: Pace
    sound: Sound
    words: Words


def style_of(game: Game) -> Style:
    """The parsed screens.toml. It is cached until a hot reload."""
    return game.assets.data("screens", Style)


def format_time(seconds: float, *, hundredths: bool = True) -> str:
    """A time as 1:07.25, or as 1:07."""
    minutes, rest = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{rest // 100:02}" + (f".{rest % 100:02}" if hundredths else "")
