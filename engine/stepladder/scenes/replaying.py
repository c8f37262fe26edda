"""Plays back a replay in a game's own play scene, verifying it on each tick."""

from bisect import bisect_right

from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.input_log import InputChange
from stepladder.runtime.replay.replay import Replay, Verifier
from stepladder.scenes.play import PlayScene

_END_DELAY = 0.8  # seconds that the last tick stays on screen


class Replaying(PlayScene):
    """A PlayScene mixin that takes input from a replay, and disables the hooks that would wait for a player."""

    replay: Replay
    verifier: Verifier
    stays = False  # whether it stays open at the end, for the debugger
    _seconds_since_end = 0.0

    @property
    def ended(self) -> bool:
        return self.playthrough.ticks >= self.replay.recording.end.tick

    def step(self, actions: dict[str, float], dt: float) -> None:
        if self.ended:
            return
        run, changes = self.playthrough, self.replay.recording.changes
        index = bisect_right(changes, run.ticks + 1, key=lambda change: change.tick)  # the debugger may have gone back
        change = changes[index - 1] if index else InputChange(0, {})
        run._unsent = self.replay.recording.events.get(run.ticks + 1, ())  # in place of any that the scene sent
        run.step(change.actions, change.dt)
        self.verifier.check()
        for hook in self._after_tick:
            hook(change.actions, dt)

    def update(self, seconds: float) -> None:
        if not self.ended:
            super().update(seconds)
            return
        self.playthrough.clock.show_latest_tick()
        self._seconds_since_end += seconds
        if self._seconds_since_end >= _END_DELAY and not self.stays:
            self.stage.quit()

    def on_level_complete(self) -> None:
        pass

    def on_finish(self) -> None:
        pass

    def on_game_over(self) -> None:
        pass

    def on_focus_lost(self) -> None:
        pass

    def _next_input(self) -> dict[str, float]:
        return {}


def replay_scene(replay: Replay, run: Playthrough, scene_class: type[PlayScene] | None) -> Replaying:
    """Create a playback scene for `run`, which is at the replay's start. It inherits the HUD of `scene_class`."""
    kind = (
        Replaying if scene_class in (None, PlayScene) else type("Replaying", (Replaying, scene_class or PlayScene), {})
    )
    scene: Replaying = kind(run.first_level, seed=run.seed)
    scene.script = iter(())  # this is how a game's scene tells that no player is in control
    scene.replay, scene.playthrough = replay, run
    scene.verifier = Verifier(replay, run)
    return scene
