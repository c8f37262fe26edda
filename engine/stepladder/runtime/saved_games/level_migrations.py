"""Lets plugins carry a player's progress into a level that has been edited: see `App.add_level_migration`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from stepladder.core.errors import ContentError
from stepladder.core.snapshot import Snapshot
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.hero import heroes_of
from stepladder.runtime.rooms import travel
from stepladder.runtime.rooms.borrowing import EntityRecord, Home, Loans, changed_loans, loans_in, take_back
from stepladder.runtime.rooms.progress import Progress, RunState
from stepladder.runtime.rooms.travellers import attached_to_heroes


@dataclass(slots=True)
class EditedLevels:
    """What a saved game held of the levels that have changed. `current` is whether the player is in one."""

    current: bool
    remembered: dict[str, Snapshot] = field(default_factory=dict)
    displaced: Mapping[Home, EntityRecord] = field(default_factory=dict)


def migrate_levels(game: Game, run: RunState, edited: EditedLevels, file: str) -> RunState:
    """The run with each edited level built anew and migrated. Its own level is yet to be joined to its neighbours."""
    here = game.content.levels.identity(run.progress.level)

    def restored(snapshot: Snapshot) -> World:
        world = game.app.new_world(run.seed, game.settings.rate)
        world.restore(snapshot)
        return world

    def migrated(saved: Snapshot, room: str, heroes: World, progress: Progress) -> tuple[Snapshot, Progress]:
        new, progress = travel.build_again(game, run.seed, heroes, progress, room)
        with new, restored(saved) as old:
            heroes_left = () if room == here else (*heroes_of(old), *attached_to_heroes(old))
            old.replace_entities({*loans_in(old), *heroes_left}, {})
            old.remove_resource(Loans)
            for (home, entity), record in displaced.items():
                if home == room != here:
                    take_back(old, entity, record)
            try:
                for migrate in game.app.level_migrations:
                    migrate(old, new)
            except Exception as error:  # This may be a bug in the game, so the file is not treated as corrupt.
                name = game.level(room).name
                raise ContentError(file, "", f'updating the level "{name}" failed with {error!r}') from error
            new.discard_events()
            return new.snapshot(), progress

    progress = run.progress
    with restored(run.world) as played:
        displaced = {**edited.displaced, **changed_loans(played, here)}
        for room, saved in edited.remembered.items():
            left, progress = migrated(saved, room, played, progress)
            progress = replace(progress, saved_levels={**progress.saved_levels, room: left})
        if not edited.current:
            return replace(run, progress=progress)
        world, progress = migrated(run.world, here, played, progress)
    if progress.entry_snapshot is None:  # a restart builds the level
        return replace(run, world=world, progress=progress)
    with restored(progress.entry_snapshot) as entering:
        entry, _ = migrated(progress.entry_snapshot, here, entering, progress)
    return replace(run, world=world, progress=replace(progress, entry_snapshot=entry))
