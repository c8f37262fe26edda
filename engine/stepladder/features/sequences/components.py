"""The Sequencer component, its steps, and how far it has come."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self, TypeAlias, final

from stepladder.components.timing import Tween
from stepladder.core.errors import StepladderError
from stepladder.core.field_setters import intercept
from stepladder.core.state.checksum import checksum_of
from stepladder.core.state_types import CACHE, Static
from stepladder.core.validators import not_negative

Series: TypeAlias = tuple["Step", ...]

_PLACE = {"Position.x", "Position.y"}

if TYPE_CHECKING:
    from stepladder.core.world import World

    Steps: TypeAlias = "Step | Iterable[Any]"
else:  # to prefabs it is any data, which tables.py reads
    Steps = Any


@final
@dataclass(frozen=True, slots=True)
class Step(Static):
    """What each function of `stepladder.steps` returns. It never changes, so any number of entities can share it."""

    kind: str
    subject: Any = None
    options: dict[str, Any] = field(default_factory=dict)
    branches: tuple[Series, ...] = ()
    digest: str = field(default="", init=False, repr=False, compare=False, metadata=CACHE)

    def state_digest(self) -> str:
        """A hash of all that it does. :meta private:"""
        if not self.digest:
            object.__setattr__(self, "digest", checksum_of((self.kind, self.subject, self.options, self.branches)))
        return self.digest

    def __deepcopy__(self, _memo: object) -> Self:
        return self


@final
@dataclass(slots=True)
class Playhead:
    """A place in a series of steps. The fields after `index` are the state of the step there."""

    steps: Series
    index: int = 0
    begun: bool = False
    elapsed: float = 0.0
    number: int = 0  # the laps of `repeat`, the branch of `one_of`, or the entity of `on`
    tween: Tween | None = None
    branches: tuple["Playhead", ...] = ()

    def go_to(self, index: int) -> None:
        self.index, self.begun, self.elapsed, self.number, self.tween, self.branches = index, False, 0.0, 0, None, ()


@final
@dataclass(slots=True)
class Sequencer:
    """Plays `steps`, from `stepladder.steps`, one after another. Then it sends SequenceFinished, and is removed.

    `speed` multiplies its pace. An entity has one at a time, so adding another stops the first. An entity that has
    nothing else is despawned with it.

    It plays in the "integration" phase, from the tick after it is added. No time is lost between steps, so ten of
    `wait(0.025)` take exactly 15 ticks. `wait_for` goes on in the tick after its event. A `repeat` with no end and
    nothing that takes time plays once a tick.

    A hero's sequence goes on in the next room. After a patch to a prefab's steps, a saved game goes on from the same
    step, wherever it now is. If that step is gone, what stands in its place begins. Steps that a system gave are saved
    as they were.
    """

    steps: Steps = ()
    name: str = ""
    speed: float = 1.0
    paused: bool = False
    playhead: Playhead | None = field(default=None, init=False, repr=False)
    # What to add to the places in its steps, which are in the pixels of the room where it began.
    shift: tuple[float, float] = field(default=(0.0, 0.0), init=False, repr=False)

    def __post_init__(self) -> None:
        if isinstance(self.name, Step | list):
            raise StepladderError("a Sequencer takes its steps in one list; write Sequencer([first, second])")

    def __validate__(self) -> None:
        not_negative("speed", self.speed)
        name: object = self.name
        if isinstance(name, int | float):
            raise ValueError(f"name is {name}; it must be text, so write speed={name} if you meant that")

    def __shift__(self, x: float, y: float) -> None:
        self.shift = self.shift[0] + x, self.shift[1] + y
        playheads = [self.playhead] if self.playhead else []
        for playhead in playheads:  # it grows as it is read
            playheads += playhead.branches
            if tween := playhead.tween:
                tween.to, tween.start = shifted(tween.to, (x, y)), shifted(tween.start or {}, (x, y))

    def __reach__(self, x: float, y: float) -> list[tuple[float, float]]:
        """Points round all that its steps could take it to from `x`, `y`. There are none if they don't move it."""
        steps = series_of(self)
        moves = [each for each in walk(steps) if each.kind in ("tween", "assign") and _PLACE & each.subject.keys()]
        goals = [shifted(each.subject, self.shift) for each in moves if not each.options.get("relative")]
        points = [(x, y), *((goal.get("Position.x", x), goal.get("Position.y", y)) for goal in goals)] if moves else []
        wide, high = _travel(steps, "Position.x"), _travel(steps, "Position.y")
        return [(x + side * wide, y + side * high) for x, y in points for side in (-1, 1)]

    def __catch_up__(self, world: "World", entity: int, seconds: float) -> None:
        from stepladder.features.sequences.playback import catch_up

        catch_up(world, entity, self, seconds)

    def __farewell__(self, world: "World", entity: int, event: object) -> None:
        from stepladder.features.sequences.stand_in import leave_stand_in

        leave_stand_in(world, entity, self, event)

    @property
    def __local__(self) -> bool:
        return any(step.kind == "on" for step in walk(series_of(self)))


@final
@dataclass(slots=True)
class SequenceFinished:
    """The Sequencer with this `name`, on `entity`, has played its last step or has despawned its entity."""

    entity: int
    name: str = ""


def series_of(sequencer: Sequencer) -> Series:
    """Whatever `steps` is given, it holds a tuple."""
    return sequencer.steps  # type: ignore[return-value]


def steps_in(prefab: Mapping[type, Mapping[str, Any]]) -> Series:
    """The steps among a prefab's fields, which are by class."""
    return series_of(Sequencer(prefab.get(Sequencer, {}).get("steps", ())))


def walk(steps: Series) -> Iterator[Step]:
    """These steps, and all that are inside them."""
    for step in steps:
        yield step
        for branch in step.branches:
            yield from walk(branch)


def _travel(steps: Series, path: str) -> float:
    """The most that relative tweens add to a field, or take from it. An endless repeat counts once."""
    total = 0.0
    for step in steps:
        total += abs(step.subject.get(path, 0.0)) if step.options.get("relative") and step.kind == "tween" else 0.0
        for branch in step.branches:
            total += _travel(branch, path) * (step.options.get("times") or 1)
    return total


def shifted(values: dict[str, Any], by: tuple[float, float]) -> dict[str, Any]:
    """Values by their fields' paths, with the places among them moved."""
    shifts = {"Position.x": by[0], "Position.y": by[1]}
    return {path: value + shifts[path] if shifts.get(path) else value for path, value in values.items()}


def _as_series(_sequencer: Sequencer, given: object) -> Series:
    if type(given) in (tuple, list) and all(type(each) is Step for each in given):  # type: ignore[attr-defined]
        return tuple(given)  # type: ignore[arg-type]
    from stepladder.features.sequences.tables import read_steps

    return read_steps(given)


intercept(Sequencer, "steps", _as_series)
