"""Hot reload: restarts the current level from the changed files, keeping the hero's position and movement."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from stepladder.components.control import Climber
from stepladder.components.motion import Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.rules import Player
from stepladder.content.images.image_file import ImageFile
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.hero import hero_of
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.rooms.travel import reload_level

_PRESERVED_FIELDS: dict[type[object], tuple[str, ...]] = {
    Position: ("x", "y", "previous_x", "previous_y"),
    Velocity: ("x", "y"),
    Player: ("respawn_at",),
    Platformer: ("facing", "jump_was_held", "dash_was_held"),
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


def restart_in_place(run: Playthrough, reloaded: Game) -> Playthrough:
    """Return a run of `reloaded` in the level of `run`. One tick is run and undone, so most errors raise here."""
    new = Playthrough(reloaded, run.level, run.seed)
    try:
        world, new.level_progress = reload_level(reloaded, run.seed, run.world, new.level)
        new.switch_world(world)
        _copy_hero_state(run.world, new.world)
        for hook in reloaded.app.reload_hooks:
            hook(run.world, new.world)
        new.world.tick.actions.now = run.world.tick.actions.now
        new.ticks, new.hot_reloaded = run.ticks, True
        before = new.snapshot()
        new.step(())
        new.restore(before)
    except Exception as error:
        new.close()
        if isinstance(error, StepladderError):
            raise
        raise StepladderError("\n".join((repr(error), *getattr(error, "__notes__", ())))) from error
    return new


def _copy_hero_state(old: World, new: World) -> None:
    for kind, names in _PRESERVED_FIELDS.items():
        source, target = old.find(hero_of(old), kind), new.find(hero_of(new), kind)
        for name in names if source and target else ():
            setattr(target, name, getattr(source, name))
