"""The Sequencer component, its steps, and how far it has come."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self, TypeAlias, final

from stepladder.components.timing import Tween
from stepladder.core.field_setters import intercept
from stepladder.core.state.checksum import checksum_of
from stepladder.core.state_types import CACHE, Static
from stepladder.core.validators import not_negative

Series: TypeAlias = tuple["Step", ...]

if TYPE_CHECKING:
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
    """

    steps: Steps = ()
    name: str = ""
    speed: float = 1.0
    paused: bool = False
    playhead: Playhead | None = field(default=None, init=False, repr=False)
    # What to add to the places in its steps, which are in the pixels of the room where it began.
    shift: tuple[float, float] = field(default=(0.0, 0.0), init=False, repr=False)

    def __validate__(self) -> None:
        not_negative("speed", self.speed)

    def __shift__(self, x: float, y: float) -> None:
        self.shift = self.shift[0] + x, self.shift[1] + y
        playheads = [self.playhead] if self.playhead else []
        for playhead in playheads:  # it grows as it is read
            playheads += playhead.branches
            if tween := playhead.tween:
                tween.to, tween.start = shifted(tween.to, (x, y)), shifted(tween.start or {}, (x, y))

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
