"""What the debugger changes in a run: the inspector's values, an entity's place, and the loop that shows the result."""

from collections.abc import Callable

from stepladder.components.motion import Position, Velocity
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.scenes.debug.inspector import EditError, Inspector
from stepladder.scenes.debug.loop import Loop
from stepladder.scenes.debug.prefab_file import write_back
from stepladder.scenes.debug.timeline import Timeline


class Editing:
    """For one play scene, through all its reloads. `mark` is the tick where a loop that is being marked begins."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.inspector = Inspector(self.edit)
        self.loop: Loop | None = None
        self.mark: int | None = None
        self._is_new_edit = True  # a drag is one edit, however many values it goes through
        self._moved_by = 0.0, 0.0
        self._grabbed: tuple[float, float] | None = None

    def follow(self, timeline: Timeline, *, is_reload: bool) -> None:
        """The scene has another run."""
        self.timeline, self.mark = timeline, None
        if self.loop and is_reload and not timeline.error:
            self.loop.follow(timeline)
        elif self.loop:
            self.leave_loop()

    def mark_loop(self) -> None:
        """Mark the start of a loop, then its end, and then leave it."""
        if self.loop:
            self.leave_loop()
        elif self.mark is None:
            self.mark = self.timeline.index
        else:
            self.start_loop(self.mark, self.timeline.index)

    def start_loop(self, one_end: int, other_end: int) -> None:
        timeline = self.timeline
        self.leave_loop()
        start, end = sorted(max(each, timeline.index - timeline.behind) for each in (one_end, other_end))
        if start < end and not timeline.error:
            self.loop, timeline.paused = Loop(timeline, start, end), False
            if not self.loop.inputs:
                self.leave_loop()

    def leave_loop(self) -> None:
        if self.loop:
            self.loop.leave()
        self.loop = self.mark = None

    def begin_edit(self) -> None:
        self._is_new_edit, self._grabbed = True, None

    def edit(self, change: Callable[[World], None]) -> None:
        """Change the tick that is shown or, in a loop, its first tick, from which it plays again."""
        timeline, loop, run = self.timeline, self.loop, self.timeline.run
        if not timeline.play.scene_runner.driver.has_player and not loop:
            raise EditError("a replay can't be edited")
        shown = timeline.index
        if loop:
            loop.go_to_start()
        for observer in () if run.edited else timeline.play.stage.play_observers:
            observer.before_edit(run)
        run.edited = True
        change(run.world)
        timeline.amend()
        if loop:
            loop.old_path = loop.path if self._is_new_edit else loop.old_path
            loop.simulate()
            loop.catch_up(shown - loop.start if timeline.paused else 0)
        self._is_new_edit = False

    def move(self, entity: int, by_x: float, by_y: float) -> None:
        """Hold an entity this far from where it was when the drag began."""

        if self.loop and self._grabbed and self._moved_by == (by_x, by_y):
            return
        self._moved_by = by_x, by_y

        def change(world: World) -> None:
            if not world.exists(entity) or (position := world.find(entity, Position)) is None:
                return
            self._grabbed = x, y = self._grabbed or (position.x, position.y)
            position.teleport(x + by_x, y + by_y)
            if not self.loop and (velocity := world.find(entity, Velocity)):
                velocity.x = velocity.y = 0.0

        self.edit(change)

    def write_back(self) -> tuple[list[str], list[str]]:
        """Write each edited value to its prefab. Return what was written, and why the rest can't be."""
        run, written, refused = self.timeline.run, [], []
        unsaved, self.inspector.unsaved = self.inspector.unsaved, {}
        for field, value in unsaved.items():
            try:
                if (owner := field.owner(run.world)) is None:
                    raise StepladderError(f"Entity {field.entity} is gone. Its {field.name} was {value}")
                written.append(write_back(run, field.entity, type(owner), field.name, value))
            except (StepladderError, OSError, UnicodeError) as error:
                refused.append(str(error))
        return written, refused
