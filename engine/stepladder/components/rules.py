"""The stock rules of play: a hero who collects, dies, comes back and reaches an exit."""

from dataclasses import dataclass, field
from typing import final

from stepladder.components.collision import Collider, Trigger
from stepladder.components.motion import Position
from stepladder.core.requirements import requires
from stepladder.core.validators import not_a_flag, not_negative


@final
@requires(Position, Collider)
@dataclass(slots=True)
class Player:
    """Marks a hero: pickups, hazards, checkpoints and exits react to it.

    After dying it is `dead` for `respawn_time` seconds, and then comes back at `respawn_at`, in world pixels:
    its last checkpoint, or else where it began.
    """

    respawn_time: float = 0.6
    respawn_at: tuple[float, float] | None = None
    dead: bool = field(default=False, init=False)
    respawn_left: float = field(default=0.0, init=False, repr=False)

    def __validate__(self) -> None:
        not_negative("respawn_time", self.respawn_time)


@final
@requires(Player)
@dataclass(slots=True)
class Lives:
    """Each death takes one from `left`. With none, the Player stays dead until it is given another."""

    left: int = 3

    def __validate__(self) -> None:
        not_negative("left", self.left)


@final
@requires(Trigger)
@dataclass(slots=True)
class Pickup:
    """Vanishes when a Player touches it, and adds `value` to the Score. `kind` is for the game to tell them apart."""

    value: int = 1
    kind: str = ""

    def __validate__(self) -> None:
        value: object = self.value
        if isinstance(value, str):
            raise ValueError(f'value is "{value}"; it must be a number, so write kind="{value}" if you meant that')


@final
@requires(Trigger)
@dataclass(slots=True)
class Hazard:
    """Kills a Player that touches it."""


@final
@requires(Trigger)
@dataclass(slots=True)
class Checkpoint:
    """Once touched, a Player respawns standing on the bottom of its Collider.

    The last one touched is `active`. If its sheet has the clips "idle" and "active", it plays the one that fits.
    """

    active: bool = False


@final
@requires(Trigger)
@dataclass(slots=True)
class Exit:
    """Ends the level when a Player touches it, unless it is `locked`. `to` names a level; "" is the next one.

    `at` names the object there at which the hero arrives; "" is that level's own start. An exit that a hero arrives
    on is `waiting`, and does nothing until the hero has stepped off it.

    The hero arrives with its feet at the middle of that object's bottom. The levels of a project that have no
    neighbours follow one another in the project's order.
    """

    to: str = ""
    locked: bool = False
    at: str = ""
    reached: bool = field(default=False, init=False)
    waiting: bool = field(default=False, init=False, repr=False)

    def __validate__(self) -> None:
        not_a_flag("to", self.to, "locked")


@final
@dataclass(slots=True)
class Score:
    """Resource: the `points` from pickups, and the number of `deaths`."""

    points: int = 0
    deaths: int = 0


@final
@dataclass(slots=True)
class Collected:
    """`player` took a Pickup, now despawned, that was at `x`, `y`."""

    player: int
    pickup: int
    kind: str
    value: int
    x: float
    y: float


@final
@dataclass(slots=True)
class Kill:
    """Emit this to kill a Player. `by` is the entity to blame, or 0."""

    player: int
    by: int = 0


@final
@dataclass(frozen=True, slots=True)
class Protect:
    """Emit this on each tick that `entity` must be safe, as in a cutscene. A conversation does for the heroes it holds.

    Hazards, spikes, crushing, Damage and Hurt then do nothing to it. Kill and falling out of the level still work.
    """

    __checksum__ = False

    entity: int


@final
@dataclass(slots=True)
class Died:
    """A Player died. `by` is the entity to blame, or 0 for terrain and for falling out of the level."""

    player: int
    by: int = 0


@final
@dataclass(slots=True)
class Respawned:
    """A Player came back."""

    player: int


@final
@dataclass(slots=True)
class CheckpointReached:
    """A Player touched a checkpoint other than the active one."""

    player: int
    checkpoint: int


@final
@dataclass(slots=True)
class LevelCompleted:
    """The level is won: by an Exit, or because a game's own system emits this. `to` and `at` are as in `Exit`."""

    to: str = ""
    at: str = ""


@final
@dataclass(slots=True)
class GameOver:
    """Every Player is out of Lives. A game may also emit this itself. It calls `PlayScene.on_game_over`."""


@final
@dataclass(frozen=True, slots=True)
class UndoPoint:
    """Event: a move begins on this tick, so the action "undo" can come back to just before it.

    A GridMover with Controls sends one for each step. The game's `undo` setting says how many are kept.
    """
