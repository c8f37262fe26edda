"""Loops a stretch of the timeline with its recorded input, and keeps the hero's path through it for comparing."""

from collections.abc import Callable
from contextlib import suppress

from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.sent_events import RecordedInput
from stepladder.scenes.debug.timeline import Place, Timeline, hero_place
from stepladder.scenes.drivers import TickDriver, TickInput


class Loop(TickDriver):
    """Drives a play scene from the tick `start` of its timeline to `end`, over and over.

    `path` is the hero's under today's rules, and `old_path` is what it was before the latest edit.
    """

    has_player = False

    def __init__(self, timeline: Timeline, start: int, end: int) -> None:
        self.timeline, self.start = timeline, start
        self.path: list[Place] = []
        self.old_path: list[Place] = []
        timeline.seek(end)
        log, last = timeline.run.input_log, timeline.run.ticks
        timeline.seek(start)
        self._first = timeline.run.ticks
        changes, events = {change.tick: change for change in log.changes()}, log.events()
        self.inputs: list[RecordedInput] = []
        held = changes.get(max((tick for tick in changes if tick <= self._first), default=0))
        for tick in range(self._first + 1, last + 1):
            held = changes.get(tick, held)
            self.inputs.append(RecordedInput(held.actions if held else {}, events.get(tick, ()), held and held.dt))
        self._earlier_driver, timeline.play.scene_runner.driver = timeline.play.scene_runner.driver, self
        self.simulate()

    def leave(self) -> None:
        """Give the game back to the player, at the tick that is shown."""
        self.timeline.play.scene_runner.driver = self._earlier_driver

    def go_to_start(self) -> None:
        self.timeline.seek(self.start)

    def follow(self, timeline: Timeline) -> None:
        """Go on in a reloaded run, which is at the start of the loop."""
        self.timeline, self.start = timeline, timeline.index
        earlier, before = self.old_path, self.path
        self.simulate()
        is_news = before != self.path and len(before) > len(self.inputs)  # not a value written back, nor a crash mended
        self.old_path = before if is_news else earlier

    def simulate(self) -> None:
        """Play the stretch at once, in a run of its own that nobody hears. The scene's run must be at its start."""
        shown = self.timeline.run
        with Playthrough.from_saved_state(shown.game, shown.saved_state()) as run:
            run.restore(shown.snapshot())  # with its past, which a rewind in the stretch goes back to
            self.path = [hero_place(run)]
            with suppress(Exception):  # the scene's run is about to meet it too, and shows it
                for actions in self.inputs:
                    run.unsent_events = ()
                    run.step(actions)
                    self.path.append(hero_place(run))

    def catch_up(self, ticks: int) -> None:
        """Run the first ticks of the loop at once, so that an edit doesn't move the moment that is paused."""
        timeline, run = self.timeline, self.timeline.run
        for _ in range(min(ticks, len(self.inputs))):
            if not run.finished:
                timeline.play.scene_runner.tick(1 / run.clock.rate)

    def begin_frame(self, seconds: float) -> bool:
        if not self.timeline.paused:
            self._wrap()
        return True

    def next_tick(self, read_input: Callable[[], TickInput]) -> TickInput:
        return TickInput({}, 1 / self.timeline.run.clock.rate, is_local=False)

    def step(self, run: Playthrough, actions: dict[str, float], dt: float) -> None:
        self._wrap()
        run.unsent_events = ()  # the recorded input has any that were sent
        run.step(self.inputs[run.ticks - self._first])

    def _wrap(self) -> None:
        run = self.timeline.run
        if run.finished or not 0 <= run.ticks - self._first < len(self.inputs):
            self.go_to_start()
        elif run.completed:
            run.enter_next()  # with no fade, which the recorded ticks don't have
