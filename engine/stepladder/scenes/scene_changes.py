"""Changes a Stage's scenes, once the input, update or draw that asked for the change is over."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from stepladder.core.errors import StepladderError
from stepladder.scenes.current_stage import make_current
from stepladder.scenes.play import PlayScene
from stepladder.scenes.scene import Scene

if TYPE_CHECKING:
    from stepladder.scenes.stage import Stage


class SceneChanges:
    def __init__(self, stage: "Stage") -> None:
        self._stage, self._stack = stage, stage.stack
        self.is_deferring = False
        self.focus_lost = False  # and the top scene has yet to hear of it

    def replace(self, pop_count: int, scene: Scene, fade: float) -> None:
        self._change(partial(self._swap, pop_count, _require_scene(scene)), fade)

    def pop(self, fade: float) -> None:
        self._change(partial(self._swap, 1, None), fade)

    def _change(self, change: Callable[[], None], fade: float) -> None:
        with self.deferred():
            self._stack.request(change, fade)

    def _swap(self, pop_count: int, scene: Scene | None) -> None:
        self._stack.remove(pop_count)
        if scene is not None:
            if self._stage.is_trying_a_level and pop_count and not (self._stack.scenes or isinstance(scene, PlayScene)):
                self._stage.is_trying_a_level, self._stage.may_autosave = False, True
            scene.scene_runner.stage = self._stage
            self._stack.scenes.append(scene)
            scene.scene_runner.enter()
            scene.scene_runner.entered = True
        elif self._stack.scenes:
            self._stack.scenes[-1].on_resume()
        else:
            self._stage.quit()
        self._stage.save_preferences()

    @contextlib.contextmanager
    def deferred(self) -> Iterator[None]:
        """Defer the scene changes requested in this block until the outermost such block ends."""
        if self.is_deferring:
            yield
            return
        with self._stage.catching_crashes(), self._applying_changes():
            yield

    @contextlib.contextmanager
    def _applying_changes(self) -> Iterator[None]:
        self.is_deferring = True
        make_current(self._stage)
        effects_before = self._stage.audio.started
        try:
            yield
            if self._stack.held:
                return
            changed = self._stack.apply()
            if self.focus_lost and self._stack.scenes and not self._stack.changing:
                self.focus_lost = False
                self._stack.scenes[-1].scene_runner.lose_focus()
                self._stack.scenes[-1].scene_runner.autosave()
                changed |= self._stack.apply()
            covered_scenes = () if self._stack.changing else self._stage.scenes[:-1]
            if any([each.scene_runner.while_covered() for each in covered_scenes]):  # noqa: C419
                self._stack.apply()
                changed = True
            if changed:
                self._stage.keys.resync()
                self._stage.audio.follow_scenes(effects_before)
                for covered in self._stack.scenes[:-1]:
                    covered.scene_runner.autosave()
        finally:
            self.is_deferring = False


def _require_scene(scene: Scene) -> Scene:
    if not isinstance(scene, Scene):
        if isinstance(scene, type):
            raise StepladderError(f"a stage takes an instance, not a class: write {scene.__name__}()")
        raise StepladderError(f"a stage takes a Scene, not a {type(scene).__name__}")
    return scene
