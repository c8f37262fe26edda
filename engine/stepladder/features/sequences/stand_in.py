"""Lets the steps that wait for an entity's own end be played after it, on a stand-in that only looks like it."""

from stepladder.components.motion import Position
from stepladder.core.requirements import needs_of
from stepladder.core.state.rebuild import copy_state
from stepladder.core.world import World
from stepladder.features.sequences.components import Playhead, Sequencer, Series, Step, series_of
from stepladder.features.sequences.events import event_class, field_values
from stepladder.runtime.plugin import app_of


def leave_stand_in(world: World, entity: int, sequencer: Sequencer, event: object) -> None:
    playhead = sequencer.playhead or Playhead(series_of(sequencer))
    steps, _ = _steps_after(world, entity, playhead, event) or ((), False)
    if sequencer.paused or not steps:
        return
    visual = {Position, *app_of(world).components.with_role("visual")}
    kept = [each for each in world.components(entity) if {type(each), *needs_of(type(each))} <= visual]
    looks = [copy_state(each) for each in kept]
    for each in looks:
        if getattr(each, "flash", False) is True:  # from the last hit, and nothing would end it
            each.flash = False
    heir = Sequencer((*steps, Step("despawn")), sequencer.name, sequencer.speed)
    heir.shift = sequencer.shift
    world.remove(entity, Sequencer)
    world.spawn(*looks, heir)


def _steps_after(world: World, entity: int, playhead: Playhead, event: object) -> tuple[Series, bool] | None:
    """The steps that follow a wait for `event`, and whether they reach the end of this series. None with no such wait.

    A `repeat` ends with its lap, and a `parallel` with the branches that waited: the rest was the living entity's.
    """
    if playhead.index >= len(playhead.steps):
        return None
    step, rest = playhead.steps[playhead.index], playhead.steps[playhead.index + 1 :]
    if step.kind == "wait_for":
        if event_class(world, step.subject) is not type(event):
            return None
        wanted = field_values(world, type(event), step.options, entity).items()
        return (rest, True) if all(getattr(event, name) == value for name, value in wanted) else None
    if step.kind == "on" or (step.kind == "one_of" and not playhead.branches):
        return None
    branches = playhead.branches or [Playhead(each) for each in step.branches]
    heard = [found for each in branches if (found := _steps_after(world, entity, each, event))]
    if not heard:
        return None
    series = tuple(steps for steps, _ in heard)
    goes_on = step.kind != "repeat" and all(is_whole for _, is_whole in heard)
    inside = series[0] if len(series) == 1 else (Step(step.kind, branches=series),)
    return inside + (rest if goes_on else ()), goes_on
