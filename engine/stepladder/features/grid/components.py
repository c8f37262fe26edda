"""GridMover, and the events that it sends."""

from dataclasses import dataclass, field
from typing import final

from stepladder.components.collision import Body
from stepladder.components.control import moves_itself
from stepladder.components.intent import Intent
from stepladder.core.requirements import requires
from stepladder.core.validators import not_negative


@final
@moves_itself
@requires(Intent, Body)
@dataclass(slots=True)
class GridMover:
    """Steps from the centre of one cell to the next, in four directions, in place of a TopDown.

    A step takes `step_time` seconds. A held direction repeats once it has been held for `repeat_delay` seconds. It
    pushes a row of up to `push` Pushables. `direction` is that of its latest step, and `moving` says if it is on one.

    A press during a step takes effect when that step ends. If two directions are held, the newer one counts. A step
    that is stopped on the way goes back. Where every hero is a GridMover, only those push.
    """

    step_time: float = 0.12
    repeat_delay: float = 0.2
    push: int = 1
    direction: tuple[int, int] = field(default=(0, 0), init=False)
    time_left: float = field(default=0.0, init=False, repr=False)
    targets: dict[int, tuple[float, float]] = field(default_factory=dict, init=False, repr=False)
    held_axes: tuple[int, int] = field(default=(0, 0), init=False, repr=False)
    held_direction: tuple[int, int] = field(default=(0, 0), init=False, repr=False)
    held_time: float = field(default=0.0, init=False, repr=False)
    buffered: tuple[int, int] = field(default=(0, 0), init=False, repr=False)
    astray: bool = field(default=False, init=False, repr=False)  # it may have been put down between cells

    @property
    def moving(self) -> bool:
        """Whether it is between two cells."""
        return bool(self.targets)

    def __shift__(self, x: float, y: float) -> None:
        self.targets = {entity: (to[0] + x, to[1] + y) for entity, to in self.targets.items()}
        self.astray = True

    def __validate__(self) -> None:
        not_negative("step_time", self.step_time)
        not_negative("repeat_delay", self.repeat_delay)
        not_negative("push", self.push)


@final
@dataclass(slots=True)
class PushedTo:
    """Where a crate is being pushed, so that it gets there whatever becomes of its pusher."""

    __checksum__ = False

    x: float
    y: float

    def __shift__(self, x: float, y: float) -> None:
        self.x, self.y = self.x + x, self.y + y


@final
@dataclass(frozen=True, slots=True)
class GridMoved:
    """Event: a GridMover has arrived in the cell at `column`, `row`, with the entities that it `pushed`."""

    entity: int
    column: int
    row: int
    pushed: tuple[int, ...] = ()


@final
@dataclass(frozen=True, slots=True)
class GridBumped:
    """Event: a press has not moved a GridMover, as the cell at `column`, `row` is closed. A held key sends no more.

    `other` is the GridMover or the Solid that is in the way, or 0 for terrain.
    """

    __checksum__ = False

    entity: int
    column: int
    row: int
    other: int = 0
