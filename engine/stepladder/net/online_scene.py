"""Turns a game's own PlayScene into one that plays an online match."""

from pathlib import Path
from typing import Any

from stepladder.components.rules import GameOver
from stepladder.core.translation import tr
from stepladder.net.match_overlay import LastMenu, MatchOverlay
from stepladder.net.session import Session
from stepladder.runtime.hud import hud_line
from stepladder.scenes.play import PlayScene, exit_buttons


class OnlineScene(PlayScene):
    """A mixin that goes between a game's scene and PlayScene, so the game's overrides run as they do offline."""

    _session: Session
    _overlay: MatchOverlay
    _game_over = False
    _stood_still = False

    def on_enter(self) -> None:
        self.stage._add_overlay(self._overlay)
        self._session.subscribe(GameOver, lambda _: setattr(self, "_game_over", True))
        super().on_enter()

    def on_exit(self) -> None:
        if self._overlay in self.stage._overlays:
            self.stage._overlays.remove(self._overlay)
        self._session._close()
        super().on_exit()

    def on_focus_lost(self) -> None:
        """The others play on."""

    def on_finish(self) -> None:
        self.stage.push(LastMenu(tr("You made it!"), exit_buttons(self.stage), text=hud_line(self.playthrough)))

    def update(self, seconds: float) -> None:
        session, self._stood_still = self._session, False
        super().update(seconds if session._full_speed else seconds * session._speed)
        if self._stood_still:
            self.playthrough.clock.show_latest_tick()  # or drawing would go back and forth between the last two ticks
        if self._game_over:
            self._game_over = False
            if not (self.playthrough.rewinding or self._level_is_over()):
                self.on_game_over()
        session._flush()

    def step(self, actions: dict[str, float], dt: float) -> None:
        """`actions` are this machine's, and are for a tick that is the input delay ahead of the one that runs."""
        self._session._add_input(actions)
        self._advance(actions, dt)

    def _tick(self, dt: float) -> None:
        wanted = self._session._inputs_wanted()
        self._stood_still = wanted is None
        if wanted is None:
            return
        for _ in range(wanted - 1):
            self._session._add_input(self._local_input())
        actions = self._local_input() if wanted else {}
        for hook in self._before_tick:
            hook(actions, dt)
        if wanted:
            given = self._session._own.last
            self.step(actions, dt)
            if self._session._own.last == given:  # the game's `step` skipped the tick, which the others would wait for
                OnlineScene.step(self, actions, dt)
        else:
            self._advance(actions, dt)
        self.stage._ticks += 1
        self._check_level_start()

    def _advance(self, actions: dict[str, float], dt: float) -> None:
        self._session._advance()
        for hook in self._after_tick:
            hook(actions, dt)

    def _local_input(self) -> dict[str, float]:
        actions = self._next_input()
        self._session._send_recorded(self.playthrough._unsent)  # those of a script that came from a replay
        self.playthrough._unsent = ()
        return actions


def online_scene(
    session: Session, scene_class: type[PlayScene] | None, desync_folder: Path | None = None
) -> OnlineScene:
    offline = scene_class or PlayScene

    def play_alone(_: type, *arguments: Any, **keywords: Any) -> PlayScene:
        return offline(*arguments, **keywords)  # a scene that makes another of its own class gets an offline one

    bases = (OnlineScene,) if offline is PlayScene else (offline, OnlineScene)
    scene: OnlineScene = object.__new__(type(offline.__name__, bases, {"__new__": play_alone}))
    run = session.playthrough
    type(scene).__init__(scene, run.first_level, seed=run.seed)
    scene._session, scene._overlay = session, MatchOverlay(scene, session, desync_folder)
    scene.view_player, scene.playthrough = session.player, run
    return scene


def session_of(scene: PlayScene) -> Session | None:
    """The match that a scene is playing, or None if it is offline."""
    return scene._session if isinstance(scene, OnlineScene) else None
