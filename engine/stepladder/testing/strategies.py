"""Hypothesis strategies for a game's input. This is the only public module that needs `hypothesis` installed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import final

from hypothesis import strategies as st

from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.core.input import POINTER_DOWN
from stepladder.runtime.game import Game

__all__ = ["Hold", "Play", "holds", "plays"]

_MOST_ACTIONS = 3  # held at once


@final
@dataclass(frozen=True, init=False)
class Hold:
    """Actions that are held for some ticks, with the arguments of `Sandbox.hold`."""

    actions: tuple[str, ...]
    ticks: int
    pointer: tuple[float, float] | None

    def __init__(self, *actions: str, ticks: int = 1, pointer: tuple[float, float] | None = None) -> None:
        vars(self).update(actions=actions, ticks=ticks, pointer=pointer)

    def __repr__(self) -> str:
        words = [*map(repr, self.actions), f"ticks={self.ticks}", *[f"pointer={self.pointer}"] * bool(self.pointer)]
        return f"Hold({', '.join(words)})"

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        printer.text(repr(self))  # type: ignore[attr-defined]


@final
class Play:
    """Some Holds in a row. Iterating gives each tick's actions, as `Sandbox.play` and `Replay.record` take them.

    It prints as the code that makes it, so a failure can be pasted into a test of its own.
    """

    def __init__(self, *holds: Hold) -> None:
        self.holds = holds

    def __iter__(self) -> Iterator[dict[str, float]]:
        pointer: dict[str, float] = {}
        for hold in self.holds:
            pointer = dict(zip(("pointer_x", "pointer_y"), hold.pointer, strict=True)) if hold.pointer else pointer
            yield from (dict.fromkeys(hold.actions, 1.0) | pointer for _ in range(hold.ticks))

    def __len__(self) -> int:
        return sum(hold.ticks for hold in self.holds)

    def __repr__(self) -> str:
        return f"Play({', '.join(map(repr, self.holds))})"

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        printer.text(repr(self))  # type: ignore[attr-defined]


def holds(
    game: Game, *, actions: Iterable[str] | None = None, max_ticks: int = 60, pointer: tuple[int, int] | None = None
) -> st.SearchStrategy[Hold]:
    """Up to three of `actions`, held for up to `max_ticks`. By default they are all the game's, apart from "restart".

    With `pointer`, a width and a height in pixels, the mouse is somewhere in that much of the world, and may be down.
    """
    if not isinstance(game, Game):
        raise StepladderError(f"the first argument is the Game, not {game!r}")
    if not isinstance(max_ticks, int) or max_ticks < 1:
        raise StepladderError(f"max_ticks is {max_ticks!r}; it must be a whole number, 1 or more")
    known = list(dict.fromkeys((*game.settings.actions, *game.settings.bindings, *[POINTER_DOWN] * bool(pointer))))
    if actions is None:
        names = [name for name in known if name != "restart"]
    else:
        names = [actions] if isinstance(actions, str) else list(actions)
    for name in names:
        if name not in known:
            raise StepladderError(f'unknown action "{name}"{did_you_mean(name, known)} (known: {", ".join(known)})')
    held = st.lists(st.sampled_from(names), unique=True, max_size=_MOST_ACTIONS) if names else st.just([])
    point = st.tuples(st.integers(0, pointer[0]), st.integers(0, pointer[1])) if pointer else st.none()
    parts = st.tuples(held, st.integers(1, max_ticks), point)
    return parts.map(lambda drawn: Hold(*drawn[0], ticks=drawn[1], pointer=drawn[2]))


def plays(
    game: Game,
    *,
    actions: Iterable[str] | None = None,
    max_holds: int = 12,
    max_ticks: int = 60,
    pointer: tuple[int, int] | None = None,
) -> st.SearchStrategy[Play]:
    """Random play: up to `max_holds` of `holds`. A failing one shrinks to few holds, of few actions and ticks.

    `max_ticks` is the longest hold. A `Play` also goes into `Replay.record` and `assert_deterministic(inputs=...)`. A
    test that takes the `world` fixture gets a new one for each example, and has no deadline unless it sets one.
    """
    if not isinstance(max_holds, int) or max_holds < 1:
        raise StepladderError(f"max_holds is {max_holds!r}; it must be a whole number, 1 or more")
    each = holds(game, actions=actions, max_ticks=max_ticks, pointer=pointer)
    return st.lists(each, min_size=1, max_size=max_holds).map(lambda drawn: Play(*drawn))
