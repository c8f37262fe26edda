"""What a game can tell the solver."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import final

from stepladder.components.motion import Position
from stepladder.core.errors import StepladderError
from stepladder.core.world import World

Point = tuple[float, float] | Position


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Goal:
    """Guidance for the solver, given as `Game(goal=...)`. All of it is optional."""

    reached: Callable[[World], bool] | None = None
    """Whether the search is over. None is that the level has been completed."""
    state: Callable[[World], object] | None = None
    """What tells two visits to one place apart, best as a dict like `{"keys": 1}`. None has the solver guess."""
    waypoints: Sequence[Point] | Callable[[World], Iterable[Point]] | None = None
    """Places to head for in turn, in pixels, or a function of the new world that gives them. None is the level's."""
    actions: Sequence[str] | None = None
    """The game's own actions that are worth trying. None is all that it binds."""

    def __post_init__(self) -> None:
        for name in ("reached", "state"):
            given = getattr(self, name)
            if given is not None and not callable(given):
                raise StepladderError(f"a Goal's {name} is a function of the world, not {given!r}")
        if isinstance(self.actions, str):
            raise StepladderError(f'actions takes a list; write actions=["{self.actions}"]')


def as_goal(given: object) -> Goal:
    if given is None or isinstance(given, Goal):
        return given or Goal()
    if not callable(given):
        raise StepladderError(f"a goal is a Goal, or a function of the world that says when it is met, not {given!r}")
    return Goal(reached=given)
