"""Holds a game that has crashed at its last good tick, in place of ending it."""

from collections.abc import Callable

from stepladder.runtime.replay.sent_events import EventData
from stepladder.scenes.debug.error_text import describe_error
from stepladder.scenes.debug.timeline import Timeline
from stepladder.scenes.stage import Stage


class CrashGuard:
    """`error` is the crash that is being held. `report` is given it first, while the run is still as it crashed."""

    def __init__(self, stage: Stage, report: Callable[[Exception], None]) -> None:
        self.error = ""
        self.timeline: Timeline | None = None
        self.unsent: tuple[EventData, ...] = ()  # as the latest tick began
        self._stage, self._report = stage, report
        self._drawn: tuple[Timeline, int] | None = None
        stage.catch_crash = self.catch

    def note_drawn(self) -> None:
        """The scenes have been drawn whole."""
        self._drawn = (self.timeline, self.timeline.index) if self.timeline else None

    def catch(self, error: Exception, *, in_drawing: bool = False) -> None:
        stage, timeline = self._stage, self.timeline
        in_drawing |= stage.stack.crashed_drawing
        stage.stack.crashed_drawing = False
        if not self.error:  # a crash in drawing comes again on every frame
            self.error = describe_error(error)
            self._report(error)
        was_held, stage.stack.held = stage.stack.held, True
        if timeline is None or timeline.play not in stage.scenes or timeline.run is not timeline.play.playthrough:
            return
        if timeline.play.scene_runner.take_back_tick():
            timeline.seek(timeline.index)
            timeline.run.unsent_events = self.unsent
        elif (
            in_drawing
            and not was_held
            and self._drawn
            and self._drawn[0] is timeline
            and self._drawn[1] < timeline.index
        ):
            timeline.seek(self._drawn[1])  # a tick may have made what can't be drawn
        timeline.run.clock.show_latest_tick()

    def release(self) -> None:
        self.error, self._stage.stack.held = "", False
        self._stage.keys.resync()
