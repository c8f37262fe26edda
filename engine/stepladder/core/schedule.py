"""Systems, and the order in which they run."""

import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import esper

from stepladder.core.build_parity import ordinary_class
from stepladder.core.errors import StepladderError, did_you_mean

if TYPE_CHECKING:
    from stepladder.core.tick import Tick

PHASES = ("input", "control", "gravity", "integration", "collision", "gameplay", "animation", "cleanup")

_SystemClass = TypeVar("_SystemClass", bound="type[System]")


class System(esper.Processor):
    """One rule of a game: subclass it and write `process`. It is an `esper.Processor` with a `phase`.

    The phases are input, control, gravity, integration, collision, gameplay, animation and cleanup. Within one,
    a higher `priority` runs first, and then the order of adding. A system keeps no state of its own: whatever
    must outlast a tick goes in a component or a resource.
    """

    phase: str = "gameplay"

    def process(self, tick: "Tick") -> None:
        """Do this system's part of one tick."""
        raise NotImplementedError


def only_with(*kinds: type) -> Callable[[_SystemClass], _SystemClass]:
    """Class decorator, a run condition: the system is passed over while no entity has one of these components.

    It only saves time, so the system must do nothing then anyway. It doesn't apply once `process` is overridden.
    """

    if not kinds or not all(isinstance(kind, type) and not issubclass(kind, esper.Processor) for kind in kinds):
        raise StepladderError("only_with takes the classes of components; write @only_with(Saw) above the system")

    def register(system: _SystemClass) -> _SystemClass:
        setattr(system, "_run_condition", (system.process, kinds))  # noqa: B010
        return ordinary_class(system)

    return register


def run_condition(system: esper.Processor) -> tuple[type, ...]:
    process, kinds = getattr(system, "_run_condition", (None, ()))
    return tuple(kinds) if process == getattr(system.process, "__func__", None) else ()


def check_is_system(system: Any) -> None:
    if isinstance(system, type):
        raise StepladderError(f"{system.__name__} is a class, and an instance is needed; write {system.__name__}()")
    if isinstance(system, list | tuple):
        raise StepladderError("systems are separate arguments, not a list; write World(*systems)")
    name = getattr(system, "__name__", type(system).__name__)
    shape = f"class {name if name.isidentifier() else 'MySystem'}(System):\n    def process(self, tick): ..."
    if not isinstance(system, esper.Processor) or type(system).process in (
        System.process,
        esper.Processor.process,
    ):
        raise StepladderError(f"{name} is not a system; a system looks like this:\n{shape}")
    if inspect.ismethod(system.process) and inspect.isfunction(function := system.process.__func__):
        try:
            if function.__code__.co_argcount != 2 or function.__code__.co_kwonlyargcount:  # a signature is slow to make
                inspect.signature(system.process).bind(None)
        except TypeError:
            raise StepladderError(f"{name}.process must take one argument, the tick:\n{shape}") from None
    phase_number(system)


def in_running_order(systems: list[esper.Processor]) -> tuple[esper.Processor, ...]:
    """Sort by phase. esper has sorted them by priority already, and both sorts are stable."""
    return tuple(sorted(systems, key=phase_number))


def phase_number(system: esper.Processor) -> int:
    phase = getattr(system, "phase", System.phase)
    if phase not in PHASES:
        hint = did_you_mean(str(phase), PHASES) or f"; the phases are {', '.join(PHASES)}"
        raise StepladderError(f'{type(system).__name__}: unknown phase "{phase}"{hint}')
    return PHASES.index(phase)
