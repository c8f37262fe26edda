"""Works out which systems a Sandbox runs, from its game's and from its `only` and `systems`."""

from collections.abc import Iterable
from typing import TypeAlias

import esper

from stepladder.core.errors import StepladderError
from stepladder.core.schedule import System, check_is_system

Named: TypeAlias = type[esper.Processor] | esper.Processor


def choose_systems(
    games: Iterable[esper.Processor], only: Iterable[Named] | None, added: Iterable[esper.Processor]
) -> list[esper.Processor]:
    """Those of the game keep its order, and the others follow."""
    chosen = list(games) if only is None else _only(list(games), _as_list("only", only))
    present = list(chosen)
    for system in _as_list("systems", added):
        check_is_system(system)
        assert not isinstance(system, type)
        name = type(system).__name__
        if any(_is_same_rule(system, other) for other in present):
            fix = f"leave it out of systems=, or run it alone with only=[{name}]"
            raise StepladderError(f"{name} would run twice, as the Sandbox has it already; {fix}")
        _refuse_twin(system, chosen, "systems")
        chosen.append(system)
    return chosen


def _only(games: list[esper.Processor], named: list[Named]) -> list[esper.Processor]:
    places: dict[int, esper.Processor] = {}  # by the index of the game's system
    others: list[esper.Processor] = []
    for number, each in enumerate(named):
        if isinstance(each, str):
            raise StepladderError(f"only takes the systems themselves; write only=[{each}], with no quotes")
        _refuse_twin(each, named[:number], "only")
        kind = each if isinstance(each, type) else type(each)
        found = [index for index, system in enumerate(games) if type(system) is kind]
        if not isinstance(each, type):
            check_is_system(each)
            if free := sorted(set(found) - places.keys(), key=lambda at: (_phase(games[at]) != _phase(each), at)):
                vars(each).update(phase=_phase(games[free[0]]), priority=games[free[0]].priority)
                places[free[0]] = each
            else:
                others.append(each)
        elif found := found or [index for index, system in enumerate(games) if isinstance(system, kind)]:
            places |= {index: games[index] for index in found}
        else:
            others.append(_new(each))
    return [*(places[index] for index in sorted(places)), *others]


def _new(kind: type[esper.Processor]) -> esper.Processor:
    if not issubclass(kind, esper.Processor):
        raise StepladderError(f"only takes systems, and {kind.__name__} is not one")
    try:
        system = kind()
    except TypeError as error:
        fix = f"give an instance, as in only=[{kind.__name__}(...)]"
        raise StepladderError(f"the game has no {kind.__name__}, and one can't be made ({error}); {fix}") from None
    check_is_system(system)
    return system


def _refuse_twin(system: Named, earlier: Iterable[Named], keyword: str) -> None:
    """Two instances of a class are different systems if they were made with different arguments."""
    kind = system if isinstance(system, type) else type(system)
    for other in earlier:
        if other is kind or (type(other) is kind and (system is kind or vars(other) == vars(system))):
            raise StepladderError(f"{kind.__name__} would run twice, as it is twice in {keyword}=; leave one out")


def _phase(system: esper.Processor) -> str:
    return getattr(system, "phase", System.phase)


def _is_same_rule(system: esper.Processor, games: esper.Processor) -> bool:
    """One that is made for another phase is another rule."""
    return type(system) is type(games) and vars(system).get("phase", _phase(games)) == _phase(games)


def _as_list(keyword: str, systems: Iterable[Named]) -> list[Named]:
    if isinstance(systems, type | str) or not isinstance(systems, Iterable):
        shown = systems.__name__ if isinstance(systems, type) else f"{type(systems).__name__}()"
        raise StepladderError(f"{keyword} takes a list of systems; write {keyword}=[{shown}]")
    return list(systems)
