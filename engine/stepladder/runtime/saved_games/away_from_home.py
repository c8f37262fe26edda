"""Gives an entity that is outside its own room the components that a patch has added to its prefab."""

from collections.abc import Collection
from dataclasses import replace

from stepladder.core.registry import is_stock
from stepladder.core.snapshot import Snapshot
from stepladder.core.state.builtin_types import class_name
from stepladder.runtime.game import Game
from stepladder.runtime.rooms.borrowing import Home, Loans
from stepladder.runtime.rooms.origin import Origin
from stepladder.runtime.rooms.progress import RunState
from stepladder.runtime.saved_games.parts import parts_of


def with_new_components(
    game: Game, run: RunState, saved_classes: Collection[str], changed: Collection[str]
) -> RunState:
    """A class of the game's own is new if the save has no object of it. The `changed` rooms start afresh anyway."""
    progress = run.progress

    def gained(home: Home) -> tuple[object, ...]:
        room, entity = home
        if room in changed:
            return ()
        new = parts_of(game).new_world(game, room, run.seed, progress.origins.get(room, Origin()))
        placed = new.snapshot.to_data().entities.get(entity, {})
        return tuple(each for kind, each in placed.items() if not (is_stock(kind) or class_name(kind) in saved_classes))

    def with_loans(snapshot: Snapshot) -> Snapshot:
        data = snapshot.to_data()
        if (loans := data.resources.get(Loans)) is None:
            return snapshot
        for entity, loan in loans.by_entity.items():
            loans.by_entity[entity] = replace(loan, withheld=loan.withheld + gained(loan.home))
        return Snapshot.from_data(data)

    displaced = {
        home: replace(each, components=each.components and each.components + gained(home))
        for home, each in progress.displaced.items()
    }
    entry = progress.entry_snapshot and with_loans(progress.entry_snapshot)
    return replace(
        run, world=with_loans(run.world), progress=replace(progress, displaced=displaced, entry_snapshot=entry)
    )
