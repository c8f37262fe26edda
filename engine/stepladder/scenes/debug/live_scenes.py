"""Moves a stage's open scenes to a program's new version.

A scene keeps its attributes and gets the new methods, and a PlayScene's `on_level_start` is called. If its `__init__`
or `on_enter` was edited, they run again; a menu that was given arguments is closed instead. So it goes for a scene with
a World of its own, which is not carried over.
"""

import inspect
from collections.abc import Mapping
from contextlib import nullcontext

from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough
from stepladder.scenes.debug.program import Version
from stepladder.scenes.debug.rebinding import Rebinding, opening_of
from stepladder.scenes.launch import Launch
from stepladder.scenes.play import PlayScene
from stepladder.scenes.scene import Scene
from stepladder.scenes.stage import Stage
from stepladder.scenes.ui.theme import Theme

_OPENING = ("__init__", "on_enter")


class LiveScenes:
    """`notes` has a sentence for each scene that could not simply go on. If only files have changed, `old` is `new`."""

    def __init__(self, stage: Stage, old: Version, new: Version) -> None:
        self.notes: list[str] = []
        self._stage, self._old, self._new = stage, old, new
        self._rebind = self._rebinding()

    def move(self, games: Mapping[Game, Game], runs: Mapping[PlayScene, Playthrough]) -> None:
        stage, rebind = self._stage, self._rebind
        for old, new in ((self._old.game, self._new.game), *games.items()):
            rebind.put(old, new)
        for play, run in runs.items():
            _pair_runs(play.playthrough, run, rebind)
        handlers = {play: play.scene_runner.others_subscriptions() for play in runs}
        self._follow_launch(self._old.launch, self._new.launch)
        worlds = {scene: self._move_scene(scene) for scene in stage.scenes}
        for held in vars(stage).values():  # such as its save files, and the scenes that it is about to change to
            rebind(held)
        for play, run in runs.items():
            play.scene_runner.go_on_with(run)
            for kind, handler in rebind(handlers[play]) if play.scene_runner.entered else ():
                run.subscribe(kind, handler)
        for scene in (each for each in stage.scenes if not each.scene_runner.entered):
            _open_again(scene, runs.get(scene) if isinstance(scene, PlayScene) else None)
        for play in runs:
            play.scene_runner.check_level_start()
        for scene in (each for each in stage.scenes if worlds.get(each) and self._old is not self._new):
            (second_look := self._rebinding()).attributes_of(scene)  # the scene may have made new ones by now
            if any(each in worlds[scene] for each in second_look.worlds):
                self._give_up_on(scene, "a World or a History of its own can't be carried over")
                if not scene.scene_runner.entered:
                    _open_again(scene, runs.get(scene) if isinstance(scene, PlayScene) else None)

    def _rebinding(self) -> Rebinding:
        stage, rebind = self._stage, Rebinding(self._old, self._new)
        runners = [each.scene_runner for each in stage.scenes if isinstance(each, PlayScene)]
        for each in (stage, stage.session, *stage.stack.services, *stage.scenes, *runners, *stage.play_observers):
            rebind.put(each, each)
        return rebind

    def _follow_launch(self, old: Launch, new: Launch) -> None:
        """What `run` is given may be new, gone or renamed."""
        stage, rebind = self._stage, self._rebind
        if isinstance(old.title_scene, type) and isinstance(new.title_scene, type):
            rebind.put(old.title_scene, new.title_scene)
        if old.play_scene:
            rebind.put(old.play_scene, new.play_scene or PlayScene)
        is_stock_title = old.title_scene is None and new.title_scene is not None
        stage.title_scene = new.title_scene if is_stock_title else rebind(stage.title_scene)
        stage.play_scene = new.play_scene if stage.play_scene is old.play_scene else rebind(stage.play_scene)
        if new.theme is not old.theme:
            stage.theme = new.theme or Theme()

    def _move_scene(self, scene: Scene) -> list[object]:
        """Return the worlds of its own that it holds. One that must be opened again is marked as not entered."""
        rebind, old, new, kind = self._rebind, self._old, self._new, type(scene)
        rebind.lost, rebind.worlds = [], []
        opening = opening_of(kind, old, *_OPENING)
        if kind is PlayScene and not old.launch.play_scene and new.launch.play_scene:
            scene.__class__ = new.launch.play_scene
        rebind.attributes_of(scene)
        if rebind.lost:
            self._give_up_on(scene, f"{rebind.lost[0]} is gone", is_gone=kind.__name__ in rebind.lost)
        elif opening != opening_of(type(scene), new, *_OPENING):
            if _can_open_again(scene):
                scene.scene_runner.entered = False
            else:
                self._give_up_on(scene, "the code that opens it has changed")
        return rebind.worlds

    def _give_up_on(self, scene: Scene, cause: str, *, is_gone: bool = False) -> None:
        if _can_open_again(scene) and not is_gone:
            scene.scene_runner.entered, result = False, "was opened again"
        elif scene is self._stage.scenes[0] or isinstance(scene, PlayScene):
            result = "is not wholly reloaded until it is next opened"
        else:
            self._stage.stack.scenes.remove(scene)
            scene.scene_runner.exit()
            result = "was closed"
        self.notes.append(f"{type(scene).__name__} {result}, because {cause}")


def _open_again(scene: Scene, run: Playthrough | None) -> None:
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
    takes_nothing = not inspect.signature(type(scene)).parameters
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
