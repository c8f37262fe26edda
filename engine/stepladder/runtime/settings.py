"""GameSettings, and reading and validating settings from Game's keywords and from game.toml."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import inf
from pathlib import Path
from typing import Any, Literal

from stepladder.components.cursor import MouseCursor
from stepladder.components.shaders import ScreenShader
from stepladder.components.sound import PlaySound
from stepladder.components.sprite import Color
from stepladder.content.building.classifier import TerrainRules
from stepladder.content.codec.annotations import field_types
from stepladder.content.codec.decode import from_data
from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.read import check_version, read_toml
from stepladder.content.files.validation import unknown_name
from stepladder.content.model.tile_art import TileArt
from stepladder.core.errors import ContentError
from stepladder.core.input import STOCK_ACTIONS
from stepladder.core.state_types import DISPLAY_ONLY
from stepladder.runtime.misplaced_settings import misplaced_lines
from stepladder.runtime.translation.languages import language_code

VERSION = 1
MAX_SIDE = 8192
_MAX_TILE_SIZE = 1024

Mode = Literal["platformer", "acrobat", "topdown"]
Scaling = Literal["pixel_perfect", "fill"]


@dataclass(frozen=True, slots=True, kw_only=True)
class LevelSettings:
    """What one level has in place of the game's own settings. None leaves a setting as it is."""

    mode: Mode | None = None
    hero: str | None = None
    tile_size: int | None = None
    tile_art: Mapping[str, str | TileArt | tuple[int, ...]] | None = field(default=None, metadata=DISPLAY_ONLY)

    def __post_init__(self) -> None:
        _check_tile_size(1 if self.tile_size is None else self.tile_size)
        _check_tile_colors(self.tile_art or {})


@dataclass(frozen=True, slots=True, kw_only=True)
class GameSettings:
    """A game's configuration. Give any field to `Game` as a keyword, or set it in `game.toml`.

    Online players must agree on every one that is not marked as display only.
    """

    levels: tuple[str, ...] = ()
    """In order: file names in the assets' `levels` folder, paths, or text levels. Empty means that whole folder.

    `Game` also takes functions that make text levels, as in `def cave(random, number): ...`. Here each is its name.
    """
    mode: Mode = "platformer"
    """Picks the stock hero, and whether a layer called "Ground" is solid. An acrobat has more jumps."""
    hero: str = "Player"
    """The prefab that is added to a level that places no hero. Empty adds none."""
    level_settings: Mapping[str, LevelSettings] = field(default_factory=dict)
    """A level's own `mode`, `hero`, `tile_size` and `tile_art`, by its name. A map's properties set the first two."""
    remember_levels: bool = False
    """Whether a level that was left by an exit is found as it was left."""
    fenced: bool = True
    """Whether invisible Solids keep bodies in at a level's sides. They are on the layer "edge".

    They close all four edges in a top-down game, or one with no levels.
    """
    strict: bool = True
    """Whether an unknown class or a wrong property in a level is an error, and not a warning."""
    legend: Mapping[str, str] = field(default_factory=dict)
    """More characters for text levels, each naming a terrain kind or a prefab."""
    tile_size: int = 16
    """The width and height in pixels of a text level's tiles. The stock prefabs scale with it."""
    tile_art: Mapping[str, str | TileArt | tuple[int, ...]] = field(default_factory=dict, metadata=DISPLAY_ONLY)
    """For each kind of terrain in text levels, a sheet, a TileArt or a colour. That of "air" is the floor, under all.

    A name such as "gold" is a colour unless the game has a sheet of that name.
    """
    terrain: TerrainRules = field(default_factory=TerrainRules)
    """What layers, classes, properties, tile ids and IntGrid values stand for, and the game's own kinds."""

    autosave: bool | str = field(default=False, metadata=DISPLAY_ONLY)
    """Whether a stage saves the player's game by itself, to the slot "autosave". A text names another slot.

    It saves in each room or level, at a checkpoint, at a level's end, the ending and a game over; when another scene
    covers the game or the window loses focus; and when the scene leaves, the window closes, the process gets SIGTERM,
    or the page is hidden or closed. A game that was saved at its ending or after a game over comes back to that screen.
    `stage.play()` replaces the saved run without asking.
    """
    seed: int | None = field(default=None, metadata=DISPLAY_ONLY)
    """The seed of every game on a stage. With None, each that a person starts has a fresh one."""

    rate: float = 60.0
    """Ticks a second."""
    variable_timestep: bool = False
    """Whether each frame runs one tick as long as the frame."""
    rewind: float = 0.0
    """How many seconds of a level can be rewound, by the action "rewind" or the event Rewind. 0 is none."""
    undo: int = 0
    """How many moves the action "undo" can take back. A move begins with the event UndoPoint. 0 is none."""
    frame_rate: int = field(default=60, metadata=DISPLAY_ONLY)
    """The frame rate limit. 0 is the display's refresh rate."""
    vsync: bool = field(default=True, metadata=DISPLAY_ONLY)
    """Whether drawing is synchronised with the display's refresh."""

    resolution: tuple[int, int] = field(default=(320, 180), metadata=DISPLAY_ONLY)
    """The virtual resolution: width and height in pixels, before scaling to the window.

    Left unset, it grows to suit tiles over 16 pixels.
    """
    smooth: bool = field(default=False, metadata=DISPLAY_ONLY)
    """Whether art is filtered and scaled freely, and not by whole numbers.

    If neither this nor `resolution` is set, it is on for tiles of 48 pixels and more.
    """
    scaling: Scaling = field(default="pixel_perfect", metadata=DISPLAY_ONLY)
    """How pixel art is enlarged until the player chooses: by whole numbers, or to fill the window.

    With "fill", pixels stay sharp and even, since only a screen pixel that straddles two is blended. A `smooth` game
    always fills.
    """
    window_size: tuple[int, int] | None = field(default=None, metadata=DISPLAY_ONLY)
    """The window's initial width and height, before the desktop's own scaling. None fits the screen."""
    background: Color | None = field(default=None, metadata=DISPLAY_ONLY)
    """The colour behind a level that sets none. None is sky blue behind stock tiles, and dark otherwise."""
    font: str = field(default="", metadata=DISPLAY_ONLY)
    """A font file among the assets with its size in pixels, like "fonts/title.ttf:16". Empty is built in."""
    fallback_font: str = field(default="", metadata=DISPLAY_ONLY)
    """The font for characters that another lacks, written as `font` is. Empty asks the player's system for one."""
    hud: bool = field(default=True, metadata=DISPLAY_ONLY)
    """Whether a line at the top shows the level and the score."""
    screen_shader: str | ScreenShader | None = field(default=None, metadata=DISPLAY_ONLY)
    """A shader over the whole picture, in every scene: a ScreenShader, or only its file."""
    cursor: str | MouseCursor = field(default="", metadata=DISPLAY_ONLY)
    """A picture that is drawn in place of the system's mouse cursor, and points with its top left; or a MouseCursor."""

    language: str = field(default="en", metadata=DISPLAY_ONLY)
    """The code of the language that the game is written in."""
    languages: tuple[str, ...] = field(default=(), metadata=DISPLAY_ONLY)
    """The other languages that a player can choose. Empty means those with a .po file in the `locale` folder.

    A game starts in the system's language, if it has that or another region's form of it; a run with no window ignores
    the system. A message is looked for in the game's `pt_BR.po`, then its `pt.po`, and then the engine's. A name may
    have gettext's modifier, so `sr@latin.po` is a language of its own beside `sr.po`.
    """
    translated_keys: tuple[str, ...] = field(default=(), metadata=DISPLAY_ONLY)
    """The keys in the game's own .toml files, and the properties in its levels, whose texts `extract` gathers."""

    bindings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each action's default inputs, like `dash = ["x", "pad:x"]`. A new name is a new action."""
    sounds: Mapping[str, str | PlaySound] = field(default_factory=dict, metadata=DISPLAY_ONLY)
    """Each event's sound or PlaySound, by its class's name. "Collected:heart" is for those that hold that text."""
    music: str = field(default="", metadata=DISPLAY_ONLY)
    """The music that plays during levels."""
    voices: int = field(default=16, metadata=DISPLAY_ONLY)
    """The maximum number of sound effects that play at once.

    A new one replaces the oldest, and loops are replaced last.
    """

    def __post_init__(self) -> None:
        if not 1 <= self.rate < inf:
            raise ValueError(f"rate is {self.rate:g}; it must be 1 or more ticks a second")
        if not 0 <= self.rewind <= 600:
            raise ValueError(f"rewind is {self.rewind:g}; it must be from 0 to 600 seconds")
        if not 0 <= self.undo <= 10_000:
            raise ValueError(f"undo is {self.undo}; it must be from 0 to 10000 moves")
        if isinstance(self.autosave, str) and self.autosave.lower() in ("true", "false"):
            raise ValueError(f'a text names the slot, so "{self.autosave}" turns autosave on; leave out the quotes')
        _check_tile_size(self.tile_size)
        _check_tile_colors(self.tile_art)
        if self.frame_rate < 0 or self.voices < 1:
            raise ValueError("frame_rate must be 0 or more, and voices 1 or more")
        if not all(0 < side <= MAX_SIDE for side in (*self.resolution, *(self.window_size or ()))):
            raise ValueError(f"a width or a height must be from 1 to {MAX_SIDE} pixels")
        colour = (0, 0, 0) if self.background is None else self.background
        if len(colour) not in (3, 4) or not all(0 <= part <= 255 for part in colour):
            raise ValueError("a colour has three or four parts, each from 0 to 255")
        for code in (self.language, *self.languages):
            if not language_code(code):
                raise ValueError(f'"{code}" is not a language code, such as de, ja or pt_BR')
        for character in self.legend:
            if len(character) != 1:
                raise ValueError(f'a key of the legend is one character, and "{character}" is not')

    @property
    def actions(self) -> tuple[str, ...]:
        """The name of every action that systems may ask about."""
        custom = (re.sub(r"^p\d+\.", "", name) for name in self.bindings)
        going_back = ["rewind"] * (self.rewind > 0) + ["undo"] * (self.undo > 0)
        return tuple(dict.fromkeys((*sorted(STOCK_ACTIONS), "restart", *going_back, *custom)))


def _check_tile_colors(art: Mapping[str, object]) -> None:
    for kind, each in art.items():
        if isinstance(each, tuple) and not (len(each) in (3, 4) and 0 <= min(each) <= max(each) <= 255):
            raise ValueError(f'the tile_art of "{kind}" is {each}; a colour is 3 or 4 numbers from 0 to 255')


def _check_tile_size(size: int) -> None:
    if not 1 <= size <= _MAX_TILE_SIZE:
        raise ValueError(f"tile_size is {size}; it must be from 1 to {_MAX_TILE_SIZE} pixels")


def with_actions(settings: GameSettings, actions: Mapping[str, tuple[str, ...]]) -> GameSettings:
    """Bind the plugins' actions for each player, unless the game has, to those of their inputs that are free."""
    bindings = dict(settings.bindings)
    players = sorted({found[0] for action in bindings if (found := re.match(r"p\d\.", action))})
    for action, inputs in actions.items():
        taken = {name.lower() for names in bindings.values() for name in names}
        free = tuple(name for name in inputs if name not in taken)
        bindings.setdefault(action, free)
        for player in players:
            bindings.setdefault(player + action, tuple(name for name in free if name.startswith("pad:")))
    return replace(settings, bindings=bindings)


def read_settings(file: Path, sections: Mapping[str, type]) -> dict[str, Any]:
    """Read and validate a game.toml, and return the settings that it sets."""
    data = read_toml(file)
    check_version(data, VERSION, file)
    errors = ErrorList()
    for place, cause in misplaced_lines(data, field_types(GameSettings)):
        errors.add(ContentError(file, place, cause))
    errors.raise_if_any()
    return checked_settings({name: value for name, value in data.items() if name != "version"}, str(file), sections)


def checked_settings(given: Mapping[str, Any], file: str, sections: Mapping[str, type]) -> dict[str, Any]:
    """Validate settings, whose `sections` are the plugins', and return them. One error lists every invalid one."""
    errors = ErrorList()
    data = dict(given)
    if isinstance(data.get("levels"), str | Path):
        data["levels"] = [data["levels"]]
    if isinstance(data.get("bindings"), Mapping):
        data["bindings"] = {key: [v] if isinstance(v, str) else v for key, v in data["bindings"].items()}
    for name, value in data.items():
        with errors.collecting():
            if name in sections:
                from_data(sections[name], value, file=file, place=name)
                continue
            if name not in field_types(GameSettings):
                suggestion = "bindings" if name == "actions" else None
                cause = unknown_name("setting", name, [*field_types(GameSettings), *sections])
                raise ContentError(
                    file, "", f'unknown setting "{name}"; did you mean "{suggestion}"?' if suggestion else cause
                )
            try:
                from_data(GameSettings, {name: value}, file=file)
            except ContentError as error:
                raise ContentError(file, error.place or name, error.cause) from None
    errors.raise_if_any()
    return data
