"""Goal: a game's optional win condition and hints for the solver."""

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
    """A win condition and hints for the solver, given as `Game(goal=...)`. Every field is optional."""

    reached: Callable[[World], bool] | None = None
    """Returns whether the goal is met. By default, the goal is to complete the level."""
    state: Callable[[World], object] | None = None
    """Returns the state that tells two visits to a place apart, like `{"keys": 1}`. By default it is guessed."""
    waypoints: Sequence[Point] | Callable[[World], Iterable[Point]] | None = None
    """Points to visit in order, in pixels, or a function of the new world that gives them. By default, the level's."""
    actions: Sequence[str] | None = None
    """The game's custom actions for the solver to try, or chords like "up+throw". By default, all that it binds."""
    menu_events: Callable[[World], Iterable[object]] | None = None
    """Returns the events that a stuck player can send from a menu, such as a `Kill`. The playtester tries them."""

    def __post_init__(self) -> None:
        for name in ("reached", "state", "menu_events"):
            given = getattr(self, name)
            if given is not None and not callable(given):
                raise StepladderError(f"a Goal's {name} is a function of the world, not {given!r}")
        if isinstance(self.actions, str):
            raise StepladderError(f'actions takes a list; write actions=["{self.actions}"]')


def as_goal(given: object) -> Goal:
    """Convert a `goal=` argument, which may be None, a Goal or a function of the world, to a Goal."""
    if given is None or isinstance(given, Goal):
        return given or Goal()
    if not callable(given):
        raise StepladderError(f"a goal is a Goal, or a function of the world that says when it is met, not {given!r}")
    return Goal(reached=given)
