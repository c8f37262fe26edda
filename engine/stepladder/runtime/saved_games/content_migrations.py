"""Lets plugins bring a saved run up to date with their content: see `App.add_content_migration`."""

import warnings
from collections.abc import Callable, Mapping
from dataclasses import replace

from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.snapshot import Snapshot
from stepladder.core.state.unsupported import walk_with_paths
from stepladder.runtime.game import Game
from stepladder.runtime.rooms.progress import RunState


def describe_content(game: Game) -> dict[str, str]:
    return {name: describe() for name, (describe, _) in game.app.content_migrations.items()}


def migrate_content(
    game: Game, run: RunState, saved: Mapping[str, str], file: str, tell: Callable[[str], None]
) -> RunState:
    """`run` has just been read, and is changed in place. `saved` is what `describe_content` gave when it was saved."""
    migrations = game.app.content_migrations
    due = [(name, migrate) for name, (describe, migrate) in migrations.items() if saved.get(name) != describe()]
    if not due:
        return run
    progress = run.progress
    snapshots = filter(None, (run.world, progress.entry_snapshot, *progress.saved_levels.values()))
    worlds = {snapshot: snapshot.to_data() for snapshot in snapshots}
    roots: list[object] = [*progress.carried_at_start.values(), *progress.displaced.values()]
    for data in worlds.values():
        roots += [data.resources, *(each for held in data.entities.values() for each in held.values())]
    values = [value for _, value in walk_with_paths(("", root) for root in roots)]
    for name, migrate in due:
        try:
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", UserWarning)
                migrate(saved.get(name), values)
        except StepladderError as error:
            raise ContentError(file, "", str(error)) from None
        for each in caught:
            warnings.warn(each.message, stacklevel=2)
            if each.category is UserWarning:
                tell(str(each.message))
    migrated = {snapshot: Snapshot.from_data(data) for snapshot, data in worlds.items()}
    entry = progress.entry_snapshot and migrated[progress.entry_snapshot]
    rooms = {room: migrated[left] for room, left in progress.saved_levels.items()}
    return replace(run, world=migrated[run.world], progress=replace(progress, entry_snapshot=entry, saved_levels=rooms))
