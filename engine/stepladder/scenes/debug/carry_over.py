"""Moves a run to a newer version of its game, by saving it in the one and loading it in the other."""

import warnings
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from stepladder.components.collision import Body
from stepladder.components.control import Climber
from stepladder.components.motion import Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.rules import Player, Score
from stepladder.content.images.image_file import ImageFile
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.hero import hero_of
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.rooms.progress import Progress, RunState
from stepladder.runtime.rooms.travel import origin_of, reload_level
from stepladder.runtime.saved_games.content_migrations import describe_content, migrate_content
from stepladder.runtime.saved_games.document import write_document
from stepladder.runtime.saved_games.loading import read_document
from stepladder.runtime.saved_games.parts import including_setups
from stepladder.runtime.saved_games.placed import NewWorld

OldCode = Callable[[], AbstractContextManager[object]]
"""Puts back the modules that a run's classes came from, for the length of a `with` block."""

_FILE = "the running game"
_HERO_FIELDS: dict[type[object], tuple[str, ...]] = {
    Position: ("x", "y", "previous_x", "previous_y"),
    Velocity: ("x", "y"),
    Player: ("respawn_at",),
    Platformer: ("facing", *(each.name for each in fields(Platformer) if each.compare and not each.init)),
    Body: ("on_floor", "wall"),
    Climber: ("climbing",),
}


def preload_changed_assets(old: Game, reloaded: Game, changed: Collection[Path]) -> None:
    """Load into `reloaded` each changed image, sheet, font and data file that `old` had, so a bad one raises now."""
    for key in old.assets.keys_read_from(changed):
        match key:
            case ImageFile():  # as a still image, since the file may have fewer frames now
                reloaded.assets.image(replace(key, frame=None))
            case ("sheet", str(name)) if reloaded.assets.has_sheet(name):
                for frame in reloaded.assets.sheet(name).frames:
                    reloaded.assets.image(frame.image)
            case ("font", str(name)):
                reloaded.assets.bitmap_font(name)
            case ("shader", str(name)):
                reloaded.assets.shader(name)
            case ("data", str() | Path() as file, type() as kind):
                reloaded.assets.data(file, kind)


def carry_over(run: Playthrough, game: Game, old_code: OldCode | None = None) -> tuple[Playthrough, list[str]]:
    """Return a run of `game` that goes on from `run`, and a sentence for each thing that could not come along."""
    level = level_in(game, run.game, run.level)
    game.load(level, seed=run.seed).close()  # an error in the new version is no reason to start afresh
    try:
        new, notes = _save_and_load(run, game, old_code or nullcontext)
    except Exception as error:  # the old version's setup runs too, and may be what was mended
        new, lost = _restart(run, game, level, old_code)
        notes = [f"The level started again, because {_cause(error)}", *lost]
    try:
        for hook in game.app.reload_hooks:
            hook(run.world, new.world)
    except Exception:
        new.close()
        raise
    new.edited = True
    return new, notes


def level_in(game: Game, old: Game, key: str) -> str:
    """A level that is written in the code is its own key, so after an edit it goes by its place in the list."""
    if key in game.levels or key not in old.levels:
        return key
    return game.levels[min(old.levels.index(key), len(game.levels) - 1)] if game.levels else ""


def _save_and_load(run: Playthrough, game: Game, old_code: OldCode) -> tuple[Playthrough, list[str]]:
    with old_code(), including_setups(run.game) as parts:
        document = write_document(run.game, run.saved_state())
        before = parts.new_world(run.game, run.level, run.seed, origin_of(run.game, run.level_progress, run.level))
    document["game"] = game.title
    if game.assets.made_at != run.game.assets.made_at:  # a level may have changed, even to a file with an old date
        document["sources"] = {file: "" if file else stamp for file, stamp in document["sources"].items()}
    with including_setups(game) as parts, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        state = read_document(game, document, _FILE)[0]
        progress = state.progress
        for snapshot in filter(None, (progress.entry_snapshot, *progress.saved_levels.values())):
            snapshot.recorded()  # it may still be packed, and only these parts can read it
        is_afresh = parts.level(game, progress.level)[0] != document["levels"][run.level]["hash"]
        after = parts.new_world(game, progress.level, run.seed, origin_of(game, progress, progress.level))
    notes = list(dict.fromkeys(_cause(each.message) for each in caught if each.category is UserWarning))
    causes = [note for note in notes if "these classes" in note]
    if not is_afresh and not _setups_agree(before, after, run):
        causes.append("its setup places other things now")
    new = Playthrough.from_saved_state(game, state)
    if causes:
        with new as loaded:
            new = restart_in_place(loaded, game)
        notes = [f"The level started again, because {causes[0]}", *(note for note in notes if note != causes[0])]
    if is_afresh or causes:
        _put_hero_back(run.world, new.world)
    return new, notes


def _setups_agree(before: NewWorld, after: NewWorld, run: Playthrough) -> bool:
    """Whether each entity of the old setup is still there under its number, and the new ones have numbers to spare."""
    old, new = before.from_setups, after.from_setups
    is_free = not run.level_progress.saved_levels and min(new.keys() - old.keys(), default=0) >= run.world.store.next_id
    return (
        before.changed_terrain == after.changed_terrain
        and (old.keys() == new.keys() or is_free)
        and all(entity in new and (kinds <= new[entity] or kinds >= new[entity]) for entity, kinds in old.items())
    )


def _restart(run: Playthrough, game: Game, level: str, old_code: OldCode | None) -> tuple[Playthrough, list[str]]:
    """Start the level again with what the hero carries or, if that is what can't come along, with the score alone."""
    if old_code is None:
        return restart_in_place(run, game), []
    try:
        with old_code():
            restarted = restart_in_place(run, run.game)
        with restarted:
            return _save_and_load(restarted, game, old_code)[0], []
    except Exception:
        with Playthrough(game, level, run.seed) as fresh:
            fresh.world.set_resource(replace(run.world.find_resource(Score) or Score()))
            fresh.ticks = run.ticks
            new = restart_in_place(fresh, game)
        _put_hero_back(run.world, new.world)
        carried = [kind.__name__ for kind in (*run.game.carry, *run.game.app.default_resources) if kind is not Score]
        return new, [f"What was carried is as new: {', '.join(carried)}"] * bool(carried)


def restart_in_place(run: Playthrough, game: Game) -> Playthrough:
    """Return a run of `game`, which has the same classes, with the level of `run` afresh and the hero where it is."""
    world, progress = reload_level(game, run.seed, run.world, level_in(game, run.game, run.level))
    with world:
        _put_hero_back(run.world, world)
        state = _state_like(run, game, progress, world)
    return Playthrough.from_saved_state(game, migrate_content(game, state, describe_content(run.game), _FILE, print))


def _state_like(run: Playthrough, game: Game, progress: Progress, world: World) -> RunState:
    old = run.level_progress
    progress = replace(progress, completed_levels=old.completed_levels, exits=old.exits)
    first = level_in(game, run.game, run.first_level)
    return RunState(run.seed, first, run.ticks, run.ticks / run.clock.rate, progress, world.snapshot(), ())


def _put_hero_back(old: World, new: World) -> None:
    new.tick.actions.now = old.tick.actions.now  # so that a held key is no new press
    for kind, names in _HERO_FIELDS.items():
        source, target = old.find(hero_of(old), kind), new.find(hero_of(new), kind)
        for name in names if source and target else ():
            setattr(target, name, getattr(source, name))


def _cause(error: Any) -> str:
    """What a saved game's message says, without its advice on migrating saves."""
    if not isinstance(error, StepladderError | Warning):
        return f"{type(error).__name__}: {error}"
    text = error.cause if isinstance(error, ContentError) and error.file == _FILE else str(error)
    return text.removeprefix(f"{_FILE}: ").partition("; ")[0]
