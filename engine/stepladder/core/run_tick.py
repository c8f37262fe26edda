"""Runs each system once. It is apart from world.py because it is compiled."""

import sys
from typing import Any, Final

from stepladder.core.build_parity import convert_numpy_numbers
from stepladder.core.esper_context import ticking
from stepladder.core.events import Events
from stepladder.core.is_compiled import COMPILED
from stepladder.core.store import Store

_COMPILED: Final[bool] = COMPILED


def run_tick(
    store: Store, events: Events, systems: tuple[Any, ...], conditions: list[tuple[Any, ...]], tick: Any, watcher: Any
) -> None:
    """Run the systems once. If one raises, `tick.system` is left naming it."""
    store.enter()
    store.running = True
    ticking.append(store)
    events.begin_tick()
    present = store.entities_by_class
    has_numpy = not _COMPILED and "numpy" in sys.modules
    game_has_run = True  # since NumPy's numbers were last converted
    try:
        store.flush()
        if watcher is not None:
            watcher(None)
        for system_index, system in enumerate(systems):
            if has_numpy:
                is_stock = type(system).__module__.startswith("stepladder.")
                if is_stock and game_has_run:
                    convert_numpy_numbers(store)
                game_has_run = not is_stock
            kinds = conditions[system_index]
            if (
                kinds
                and kinds[0] not in present
                and watcher is None
                and (len(kinds) == 1 or present.keys().isdisjoint(kinds))
            ):
                continue
            events.system_index = system_index
            tick.system = system
            system.process(tick)
            if events.undelivered:
                events.deliver()
                game_has_run = True
            store.flush()
            if watcher is not None:
                watcher(system)
        tick.system = None
    finally:
        events.end_tick()
        ticking.pop()
        store.running = False
        store.leave()
