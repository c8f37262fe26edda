"""OnlineDriver, the tick driver of an online match."""

from collections.abc import Callable
from pathlib import Path

from stepladder.components.rules import GameOver
from stepladder.net.match_monitor import MatchMonitor
from stepladder.net.session import Session
from stepladder.runtime.playthrough import Playthrough
from stepladder.scenes.drivers import TickDriver, TickInput
from stepladder.scenes.play import PlayScene
from stepladder.scenes.scene import Scene


class OnlineDriver(TickDriver):
    """Gives this machine's input to the session, for the tick that is the input delay ahead of the one that runs."""

    is_shared = True

    def __init__(self, session: Session, desync_folder: Path | None) -> None:
        self.session, self.local_player = session, session.player
        self._desync_folder = desync_folder
        self._monitor: MatchMonitor | None = None
        self._game_over = False
        self._stood_still = False
        self._takes_input = True
        session.subscribe(GameOver, lambda _: setattr(self, "_game_over", True))

    def open(self, scene: Scene) -> None:
        self._monitor = MatchMonitor(scene, self.session, self._desync_folder)
        scene.stage.add_service(self._monitor)

    def speed(self) -> float:
        return self.session.speed()

    def next_tick(self, read_input: Callable[[], TickInput]) -> TickInput | None:
        wanted = self.session.inputs_wanted()
        self._stood_still = wanted is None
        if wanted is None:
            return None
        for _ in range(wanted - 1):  # the input delay is growing
            self.session.add_input(self._local_input(read_input).actions)
        self._takes_input = wanted > 0  # or it is shrinking
        dt = 1 / self.session.playthrough.clock.rate
        return TickInput(self._local_input(read_input).actions, dt) if wanted else TickInput({}, dt, is_local=False)

    def step(self, run: Playthrough, actions: dict[str, float], dt: float) -> None:
        if self._takes_input:
            self.session.add_input(actions)
        self.session.advance()

    def take_game_over(self, run: Playthrough) -> bool:
        """Only a confirmed tick counts."""
        lost, self._game_over = self._game_over, False
        return lost

    def end_frame(self) -> None:
        run = self.session.playthrough
        if self._stood_still:
            run.clock.show_latest_tick()  # or drawing would go back and forth between the last two ticks
        self._stood_still = False
        self._game_over &= not run.completed
        self.session.flush()

    def close(self) -> None:
        if self._monitor is not None:
            self._monitor.stage.stack.remove_service(self._monitor)
        self.session.leave()

    def _local_input(self, read_input: Callable[[], TickInput]) -> TickInput:
        local = read_input()
        self.session.send_scripted_events()
        return local


def session_of(scene: PlayScene) -> Session | None:
    """The match that a scene is playing, or None if it is offline."""
    driver = scene.scene_runner.driver if isinstance(scene, PlayScene) else None
    return driver.session if isinstance(driver, OnlineDriver) else None
