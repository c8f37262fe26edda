"""The ghost of the best run through a level.

It is kept as the hero's pose on each tick, not as a replay: it then costs no second world while the player races
it, and still runs true after the level or the hero has been retuned.
"""

import re
from dataclasses import dataclass, replace

from lanternfall.screens.style import style_of
from stepladder import Game, Player, Position, SaveFile, Sprite, Stage, World

_SHEET = "sprites/ghost"  # it has the frames of the hero's
_Z_ABOVE_LIGHTING = 1000
_HIDDEN, _FLIPPED = 2, 1
_MAX_TICKS = 72_000  # ticks; the ghost of a longer run stops there
_FADE_DISTANCE = 40  # pixels from the hero, so that it never hides her
_POSE = re.compile(r"-?\d{1,9},-?\d{1,9},\d{1,4},\d")

Pose = tuple[int, ...]  # x and y in pixels, the frame, and _HIDDEN and _FLIPPED


@dataclass(slots=True)
class SavedGhost:
    """The file ghost-<level>.json: a word "x,y,frame,flags" for each tick."""

    poses: str = ""

    def __post_init__(self) -> None:
        if not all(map(_POSE.fullmatch, self.poses.split())):
            raise ValueError('poses must be words like "120,64,3,0"')


class Ghost:
    """Plays back the best run through one level, and records the current run in case it is better."""

    def __init__(self, stage: Stage, level: str) -> None:
        name = "ghost-" + re.sub(r"\W", "_", level)
        self._file: SaveFile[SavedGhost] = stage.save_file(name, SavedGhost, version=1)
        self._best = [tuple(map(int, word.split(","))) for word in self._file.load().poses.split()]
        self._current: list[Pose] = []

    def record(self, world: World) -> None:
        """Record the hero's pose; call it after each tick. Poses from rewound ticks are dropped."""
        tick = min(world.tick.number, _MAX_TICKS)
        for _, (player, sprite, at) in world.query(Player, Sprite, Position)[:1]:
            flags = _HIDDEN * (player.dead or not sprite.visible) + _FLIPPED * sprite.flip_x
            del self._current[max(tick - 1, 0) :]
            self._current += [(round(at.x), round(at.y), sprite.frame, flags)] * (tick - len(self._current))

    def save_as_best(self) -> None:
        """Save the current run as the level's ghost."""
        self._file.load()  # it has beaten any that another window saved meanwhile
        self._file.save(SavedGhost(" ".join(",".join(map(str, pose)) for pose in self._current)))

    def sprites(self, game: Game, world: World, alpha: float) -> list[tuple[Sprite, float, float]]:
        """The ghost's sprite and interpolated position, for `Canvas.world(extras=...)`."""
        tick = world.tick.number
        heroes = world.query(Player, Sprite, Position)
        if not heroes or not 1 < tick <= len(self._best):
            return []
        _, (_, sprite, hero) = heroes[0]
        before, (x, y, frame, flags) = self._best[tick - 2 : tick]
        if (flags | before[3]) & _HIDDEN:
            return []
        at = before[0] + (x - before[0]) * alpha, before[1] + (y - before[1]) * alpha
        return [(ghost_of(game, replace(sprite, frame=frame, flip_x=bool(flags & _FLIPPED)), hero, *at), *at)]


def ghost_of(game: Game, sprite: Sprite, hero: Position, x: float, y: float) -> Sprite:
    """A hero's sprite as a ghost at `x`, `y`, which fades close to the `hero`."""
    frame, tint = sprite.frame % len(game.assets.sheet(_SHEET).frames), style_of(game).colors.ghost
    ghost = replace(sprite, image=_SHEET, overlays=(), frame=frame, scale_x=1.0, scale_y=1.0, tint=tint, visible=True)
    return replace(ghost, z=_Z_ABOVE_LIGHTING, opacity=min(1.0, (abs(x - hero.x) + abs(y - hero.y)) / _FADE_DISTANCE))
