"""Moves a stage's open scenes to a program's new version."""

import inspect
from collections.abc import Mapping
from contextlib import nullcontext

from stepladder.runtime.playthrough import Playthrough
from stepladder.scenes.debug.program import Version
from stepladder.scenes.debug.rebinding import Rebinding, opening_of
from stepladder.scenes.play import PlayScene
from stepladder.scenes.scene import Scene
from stepladder.scenes.stage import Stage

_OPENING = ("__init__", "on_enter")


def rebind_scenes(
    stage: Stage, old: Version, new: Version, runs: Mapping[PlayScene, Playthrough], rebind: Rebinding
) -> list[str]:
    """Return a sentence for each scene that can't follow. One that `open_again` must mend is marked as not entered."""
    for play, run in runs.items():
        _pair_runs(play.playthrough, run, rebind)
        rebind.put(play.scene_runner, play.scene_runner)  # it changes runs by itself
    for each in (stage, stage.session, *stage.stack.services, *stage.scenes, *stage.play_observers):
        rebind.put(each, each)
    if stage.title_scene is old.launch.title_scene or new.launch.title_scene:
        stage.title_scene = new.launch.title_scene
    had_own_play_scene = stage.play_scene is not old.launch.play_scene
    stage.play_scene = rebind(stage.play_scene) if had_own_play_scene else new.launch.play_scene
    stage.theme = new.launch.theme or (type(stage.theme)() if old.launch.theme else stage.theme)
    if isinstance(old.launch.title_scene, type) and isinstance(new.launch.title_scene, type):
        rebind.put(old.launch.title_scene, new.launch.title_scene)  # it may have been renamed
    if old.launch.play_scene:
        rebind.put(old.launch.play_scene, new.launch.play_scene or PlayScene)

    notes = []
    for scene in stage.scenes:
        rebind.lost, name = [], type(scene).__name__
        opening = opening_of(type(scene), old, *_OPENING)
        if type(scene) is PlayScene and not old.launch.play_scene and new.launch.play_scene:
            scene.__class__ = new.launch.play_scene
        rebind.attributes_of(scene)
        has_changed = opening != opening_of(type(scene), new, *_OPENING)
        is_gone = type(scene).__module__ in old.modules and type(scene) not in new.classes and name in rebind.lost
        if (has_changed or rebind.lost) and not is_gone and _can_open_again(scene):
            scene.scene_runner.entered = False
        elif has_changed or rebind.lost:
            cause = f"{rebind.lost[0]} is gone" if rebind.lost else "the code that opens it has changed"
            if scene is stage.scenes[0] or isinstance(scene, PlayScene):
                notes.append(f"{name} is not wholly reloaded until it is opened again, because {cause}")
            else:
                stage.stack.scenes.remove(scene)
                scene.scene_runner.exit()
                notes.append(f"{name} was closed, because {cause}")
    for held in vars(stage).values():  # such as its save files, and the scenes that it is about to change to
        rebind(held)
    return notes


def open_again(scene: Scene, run: Playthrough | None) -> None:
    """Run a scene's `__init__` and `on_enter` again, on the same object. A PlayScene keeps its `run`."""
    kind = type(scene)
    if isinstance(scene, PlayScene):
        runner = scene.scene_runner
        kept = scene.script, runner.level, runner.seed
        with runner.keeping_the_run() if run else nullcontext():
            if _can_open_again(scene):
                kind.__init__(scene, *[runner.level] * _takes(scene, None))
            scene.script, runner.level, runner.seed = kept
            scene.on_enter()
        runner.start_playing()
    else:
        if _can_open_again(scene):
            kind.__init__(scene)
        scene.on_enter()
    scene.scene_runner.entered = True


def _can_open_again(scene: Scene) -> bool:
    """A stock Menu was given its items by its caller, which can't be run again."""
    if isinstance(scene, PlayScene):
        return _takes(scene, None) or _takes(scene)
    takes_nothing = len(inspect.signature(type(scene)).parameters) == 0
    return takes_nothing and not type(scene).__module__.startswith("stepladder.")


def _takes(scene: Scene, *arguments: object) -> bool:
    try:
        inspect.signature(type(scene)).bind(*arguments)
    except TypeError:
        return False
    return True


def _pair_runs(old: Playthrough, new: Playthrough, rebind: Rebinding) -> None:
    """A scene may have kept the run, its world, or a component. Entities keep their numbers."""
    rebind.put(old, new)
    rebind.put(old.world, new.world)
    groups = [(tuple(old.world.resources()), tuple(new.world.resources()))]
    shared = filter(new.world.exists, old.world.entities())
    groups += [(old.world.components(entity), new.world.components(entity)) for entity in shared]
    for before, after in groups:
        by_name = {type(each).__qualname__: each for each in after}
        for each in (each for each in before if type(each).__qualname__ in by_name):
            rebind.put(each, by_name[type(each).__qualname__])
