"""Finds non-determinism by running each group of ticks, rolling back, and running it again.

The first pass compares the state after each tick. If that differs, a slower second pass compares it after each system,
to name the one at fault. The order of a set is the same throughout one process, so a game that has sets is also run in
others.
"""

import ast
import copy
import random
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from typing import Any, final

import esper

from stepladder.analysis.other_process import call_with_hash_seed
from stepladder.analysis.own_code import expressions_in
from stepladder.core.input import InputFrame
from stepladder.core.registry import is_stock
from stepladder.core.state.plain_values import Attributes
from stepladder.core.state.unsupported import walk_with_paths
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough

Step = tuple[InputFrame, float | None]
Start = Callable[[Game], Playthrough]
State = tuple[str, dict[str, Any]]  # the checksum, which decides, and the values, which explain
Trace = list[tuple[int, str, State]]  # a tick, the system that has just run, and the state

# In ticks; irregular, so that they can't stay in step with a cycle in the game.
_ROLLBACK_LENGTHS = (1, 7, 2, 13, 3, 30)
_HASH_SEEDS = (1, 2, 3, 4, 5)  # a set of two has the same order under all of them one time in sixteen
_MISSING = "nothing"
_MAX_PATH = 20  # steps


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Divergence:
    """The first difference between two runs of the same ticks. `str()` of it is a short explanation.

    Its `tick`, `system`, `entity` and `field` say where they differ, and `first` and `second` how.
    """

    tick: int
    """The tick on which the runs differed. 0 is the level as it was loaded."""
    system: str
    """The system's class name. Empty if the difference arose outside a system, or could not be reproduced."""
    entity: int
    """The entity that has the field, or 0 if the field is not in a component."""
    field: str
    """The field that differed, such as "Position.x", "Bag.items[2]" or "Score.points"."""
    first: object
    """The field's value in the first run."""
    second: object
    """The field's value in the second run."""

    def __str__(self) -> str:
        when = f"tick {self.tick}" if self.tick else "loading the level (tick 0)"
        place = ", ".join(filter(None, (when, self.system, f"entity {self.entity}" * bool(self.entity), self.field)))
        return (
            f"not deterministic: {place} was {self.first!r:.200} the first time and {self.second!r:.200} the second.\n"
            "Take random numbers from tick.random and time from tick.elapsed, and keep whatever outlasts a tick in "
            "a component or a resource, not on a system or in a global. Sort a set before looping over it."
        )


def random_inputs(game: Game, seed: int) -> Iterator[list[str]]:
    """Yield endless seeded random input: each set of actions is held for 3 to 32 ticks."""
    rng = random.Random(seed)
    actions = [name for name in game.settings.actions if name != "restart"]
    odds = {"right": 0.6, "left": 0.3, "jump": 0.5, "rewind": 0.05}
    while True:
        held = [name for name in actions if rng.random() < odds.get(name, 0.2)]
        yield from [held] * (3 + int(rng.random() * 30))


def first_divergence(game: Game, start: Start, steps: Iterable[Step]) -> Divergence | None:
    """Play `steps` with rollbacks, and return the first difference, or None if there is none."""
    all_steps = list(steps)
    second_copy, random_state = with_copied_systems(game), random.getstate()
    with start(with_copied_systems(game)) as run:
        per_tick = _check_pass(run, start, all_steps, per_system=False)
        if per_tick is None:
            return _between_processes(second_copy, start, all_steps) if _has_sets(run) else None
    if per_tick.tick == 0:
        return per_tick
    random.setstate(random_state)  # so a system that uses the global `random` diverges on the same tick again
    with start(second_copy) as run:
        return _check_pass(run, start, all_steps, per_system=True) or per_tick


def _has_sets(run: Playthrough) -> bool:
    """Whether the game's own code makes or names a set, or can find one in the state."""
    app = run.game.app
    own = [code for code in (*map(type, app.systems), *app.setups, *app.late_setups) if not is_stock(code)]
    for _, _, node, value in (row for code in own for row in expressions_in(code)):
        is_made = isinstance(node, ast.Set | ast.SetComp) or getattr(node, "id", "") in ("set", "frozenset")
        if is_made or isinstance(value, set | frozenset):
            return True
    values = walk_with_paths(run.world.live_state.roots()) if own else ()
    return any(isinstance(value, set | frozenset) for _, value in values)


def _between_processes(game: Game, start: Start, steps: list[Step]) -> Divergence | None:
    """Compare runs in new interpreters. This one is left out, since a test may have changed its modules."""
    game = game.reloaded()
    try:
        runs = {seed: call_with_hash_seed(partial(_checksums, game, start, steps), seed) for seed in _HASH_SEEDS}
    except Exception as error:
        warnings.warn(f"the order of sets is unchecked: the game can't run in another process: {error}", stacklevel=1)
        return None
    for ticks, checksums in enumerate(zip(*runs.values(), strict=False)):
        if len(seeds := dict(zip(checksums, runs, strict=True))) > 1:
            last_tick = partial(_trace_of_last, game, start, steps[:ticks])
            return _compare(*(call_with_hash_seed(last_tick, seed) for seed in list(seeds.values())[:2]))
    return None


def _checksums(game: Game, start: Start, steps: list[Step]) -> list[str]:
    with start(game) as run:
        found = [run.world.checksum()]
        for actions, dt in steps:
            run.step(actions, dt)
            found.append(run.world.checksum())
        return found


def _trace_of_last(game: Game, start: Start, steps: list[Step]) -> Trace:
    with start(game) as run:
        for actions, dt in steps[:-1]:
            run.step(actions, dt)
        return _trace(run, steps[-1:], per_system=True) or [(0, "", _state(run.world))]


def with_copied_systems(game: Game) -> Game:
    """Copy the game with deep copies of its systems, so that state kept on a system can't leak between passes."""
    try:
        return game.with_fresh_systems()
    except (TypeError, copy.Error):
        return game


def _check_pass(run: Playthrough, start: Start, steps: list[Step], *, per_system: bool) -> Divergence | None:
    """Run one pass of the check. `per_system` compares the state after every system, not only after each tick."""
    with start(run.game) as other:
        if found := _compare([(0, "", _state(run.world))], [(0, "", _state(other.world))]):
            return found
    remaining = iter(steps)
    for length in cycle(_ROLLBACK_LENGTHS):
        batch = list(islice(remaining, length))
        if not batch or run.finished:
            break
        before = run.snapshot()
        first = _trace(run, batch, per_system=per_system)
        run.restore(before)
        if found := _compare(first, _trace(run, batch, per_system=per_system)):
            return found
    return None


def _trace(run: Playthrough, batch: list[Step], *, per_system: bool) -> Trace:
    trace: Trace = []

    def watch(system: esper.Processor | None) -> None:
        trace.append((run.ticks + 1, type(system).__name__ if system else "", _state(run.world)))

    run.world.watcher = watch if per_system else None
    for actions, dt in batch:
        run.step(actions, dt)
        trace.append((run.ticks, "", _state(run.world)))
    return trace


def world_difference(first: World, second: World) -> Divergence | None:
    """The first field in which two worlds differ, if there is one."""
    return _compare([(0, "", _state(first))], [(0, "", _state(second))])


def _state(world: World) -> State:
    values = world.state()
    in_order_of_usefulness = {part: values[part] for part in ("entities", "resources", "events", "tick")}
    return world.live_state.checksum(), in_order_of_usefulness


def _compare(first: Trace, second: Trace) -> Divergence | None:
    for (tick, system, (one_sum, one)), (_, _, (other_sum, other)) in zip(first, second, strict=False):
        if one_sum != other_sum:
            path, first_value, second_value = _difference(one, other) or (["the checksum"], one_sum, other_sum)
            found = Divergence(
                tick=tick, system=system, entity=0, field=_format_path(path[1:]), first=first_value, second=second_value
            )
            if path[0] == "entities":
                return replace(found, entity=path[1], field=_format_path(path[2:]) or "its existence")
            return found if path[0] == "resources" else replace(found, field=_format_path(path))
    return None


def _difference(first: Any, second: Any) -> tuple[list[Any], object, object] | None:
    """Return the path to the first value that differs in two nested states, and both values."""
    stack: list[tuple[list[Any], Any, Any]] = [([], first, second)]
    compared: set[tuple[int, int]] = set()
    while stack:
        path, one, other = stack.pop()
        if (id(one), id(other)) in compared:
            continue
        compared.add((id(one), id(other)))
        if isinstance(one, Attributes) and isinstance(other, Attributes) and one.class_name != other.class_name:
            return path, one.class_name, other.class_name
        if isinstance(one, list) and isinstance(other, list) and len(one) == len(other) and path != ["tick", "random"]:
            one, other = dict(enumerate(one)), dict(enumerate(other))
        if isinstance(one, dict) and isinstance(other, dict):
            keys = reversed(one | other)
            stack += [([*path[:_MAX_PATH], key], one.get(key, _MISSING), other.get(key, _MISSING)) for key in keys]
        elif one != other and (one == one or other == other):  # NaN equals NaN here
            return path, one, other
    return None


def _format_path(path: list[Any]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")
