"""Plays a sequence for one tick. A step is given the time that is left, and hands on what it has not used."""

from collections.abc import Callable
from typing import Final, final

from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.sequences import actions
from stepladder.features.sequences.components import Playhead, SequenceFinished, Sequencer, Step, series_of
from stepladder.features.sequences.events import entity_named, event_class, field_values
from stepladder.features.sequences.relocation import relocate
from stepladder.systems.tweens import apply_tween

_RUNNING: Final = -1.0  # in place of the time that is left
_EPSILON: Final = 1e-9
_MAX_LAPS: Final = 1000  # of an endless repeat on one tick
_STRIDE: Final = 15.0  # seconds that are caught up at once; laps of a tick each stay within _MAX_LAPS


@final
class Playback:
    """One tick of a world's sequences. Each step's method returns the seconds that it leaves, or _RUNNING."""

    def __init__(self, tick: Tick, *, offstage: bool = False) -> None:
        self._methods = _OFFSTAGE if offstage else _METHODS
        self._tick, self._world, self._living = tick, tick.world, tick.world.store.entities
        self._shift = 0.0, 0.0
        self._whole_tick = 0.0
        self._heard: tuple[tuple[type, int], ...] = ()  # the events that have ended a wait in this branch
        self._events: dict[type, list[object]] = {}

    def play(self, entity: int, sequencer: Sequencer) -> None:
        playhead = sequencer.playhead
        if playhead is None:
            playhead = sequencer.playhead = Playhead(series_of(sequencer))
        elif playhead.steps is not sequencer.steps:
            relocate(playhead, series_of(sequencer))
        time = (0.0 if self._tick.is_instant else self._tick.dt) * float(sequencer.speed)
        if not 0.0 <= time < float("inf"):
            validate(entity, sequencer)
        self._shift, self._whole_tick, self._heard = sequencer.shift, time, ()
        if self._series(playhead, entity, time) >= 0.0:
            self._world.remove(entity, Sequencer)
            if not self._living.get(entity):
                self._world.despawn(entity)
            self._world.emit(SequenceFinished(entity, sequencer.name))

    def _series(self, playhead: Playhead, entity: int, time: float) -> float:
        steps = playhead.steps
        while playhead.index < len(steps) and entity in self._living:
            step = steps[playhead.index]
            if step.kind not in self._methods:
                return _RUNNING
            time = self._methods[step.kind](self, step, playhead, entity, time)
            if time < 0.0:
                playhead.begun = True
                return _RUNNING
            playhead.go_to(playhead.index + 1)
        playhead.index = len(steps)
        return time

    def instant(self, step: Step, _playhead: Playhead, entity: int, time: float) -> float:
        _ACTIONS[step.kind](self._world, entity, step, self._shift)
        return time

    def skip(self, _step: Step, _playhead: Playhead, _entity: int, time: float) -> float:
        return time

    def assign_offstage(self, step: Step, playhead: Playhead, entity: int, time: float) -> float:
        """Text may name an entity, which is not there to be found."""
        is_plain = not any(isinstance(value, str) for value in step.subject.values())
        return self.instant(step, playhead, entity, time) if is_plain else _RUNNING

    def wait(self, step: Step, playhead: Playhead, _entity: int, time: float) -> float:
        playhead.elapsed += time
        return _RUNNING if playhead.elapsed < step.subject - _EPSILON else _left(playhead.elapsed, step.subject, time)

    def wait_for(self, step: Step, playhead: Playhead, entity: int, time: float) -> float:
        """The events that it can see happened before this tick, so they are too early for a wait that begins in it."""
        kind = event_class(self._world, step.subject) if playhead.begun else actions.checked_class(self._world, step)
        if kind not in self._events:
            self._events[kind] = self._world.events(kind)
        if self._events[kind] and time >= self._whole_tick - _EPSILON:
            wanted = field_values(self._world, kind, step.options, entity).items()
            for index, event in enumerate(self._events[kind]):
                if all(getattr(event, name) == value for name, value in wanted) and (kind, index) not in self._heard:
                    self._heard += ((kind, index),)
                    return time
        return _RUNNING

    def tween(self, step: Step, playhead: Playhead, entity: int, time: float) -> float:
        tween = playhead.tween
        if tween is None or not playhead.begun:
            tween = playhead.tween = actions.start_tween(self._world, entity, step, self._shift, tween)
        elif self._tick.is_instant:  # a platform that was held up would be put where it was going
            return _RUNNING
        tween.elapsed += time
        over = apply_tween(tween, entity, self._living[entity])
        return _left(tween.elapsed, tween.seconds, time) if over else _RUNNING

    def clip(self, step: Step, playhead: Playhead, entity: int, time: float) -> float:
        seconds = actions.clip_seconds(self._world, entity, step.subject)
        if not playhead.begun:
            playhead.elapsed = 0.0
            actions.start_clip(self._world, entity, step.subject)
        if not step.options["until_end"]:
            return time
        playhead.elapsed += time
        if playhead.elapsed < seconds - _EPSILON:
            return _RUNNING
        actions.end_clip(self._world, entity, step.subject)
        return _left(playhead.elapsed, seconds, time)

    def parallel(self, step: Step, playhead: Playhead, entity: int, time: float) -> float:
        """Each branch hears every event, whatever the others have heard."""
        if not playhead.branches:
            playhead.branches = tuple([Playhead(branch) for branch in step.branches])
        before = heard = self._heard
        least = time
        for branch in playhead.branches:
            self._heard = before
            left = self._series(branch, entity, time)
            if left >= 0.0 and step.kind == "race":
                return left
            least, heard = min(least, left), heard + self._heard[len(before) :]
        self._heard = heard
        return least if entity in self._living else time

    def one_of(self, step: Step, playhead: Playhead, entity: int, time: float) -> float:
        if not playhead.branches:
            playhead.number = int(self._tick.random.random() * len(step.branches))
            playhead.branches = (Playhead(step.branches[playhead.number]),)
        return self._series(playhead.branches[0], entity, time)

    def repeat(self, step: Step, playhead: Playhead, entity: int, time: float) -> float:
        """For ever, a lap that takes no time and hears no event is played once a tick."""
        if not playhead.branches:
            playhead.branches = (Playhead(step.branches[0]),)
        lap, times, laps = playhead.branches[0], step.options["times"], 0
        while (times is None or playhead.number < times) and entity in self._living:
            is_new, heard = not lap.begun, len(self._heard)
            left = self._series(lap, entity, time)
            if left < 0.0:
                return _RUNNING
            lap.go_to(0)
            laps += 1
            if times is not None:
                playhead.number += 1
            elif laps == _MAX_LAPS or (is_new and left == time and heard == len(self._heard)):
                return _RUNNING if entity in self._living else left
            time = left
        return time

    def on(self, step: Step, playhead: Playhead, entity: int, time: float) -> float:
        if not playhead.branches:
            playhead.number = entity_named(self._world, step.subject, entity)
            playhead.branches = (Playhead(step.branches[0]),)
        return self._series(playhead.branches[0], playhead.number, time)


def catch_up(world: World, entity: int, sequencer: Sequencer, seconds: float) -> None:
    """Play the time that was missed in a distant room, alone in `world`, as far as a step that needs the room."""
    strides = 0 if sequencer.paused else int(seconds / _STRIDE) + 1
    for _ in range(strides):
        world.tick.dt = seconds / strides
        if world.has(entity, Sequencer):
            Playback(world.tick, offstage=True).play(entity, sequencer)


def _left(elapsed: float, seconds: float, time: float) -> float:
    """What a step that has ended leaves of its `time`. One that was shortened under way leaves no more than that."""
    return min(max(elapsed - seconds, 0.0), time)


_ACTIONS: Final = {
    "assign": actions.assign,
    "add": actions.add,
    "remove": actions.remove,
    "spawn": actions.spawn,
    "despawn": actions.despawn,
    "emit": actions.emit,
}
_METHODS: Final[dict[str, Callable[[Playback, Step, Playhead, int, float], float]]] = {
    **dict.fromkeys(_ACTIONS, Playback.instant),
    "wait": Playback.wait,
    "wait_for": Playback.wait_for,
    "tween": Playback.tween,
    "play": Playback.clip,
    "parallel": Playback.parallel,
    "race": Playback.parallel,
    "one_of": Playback.one_of,
    "repeat": Playback.repeat,
    "on": Playback.on,
}
_OFFSTAGE: Final = {
    **{kind: _METHODS[kind] for kind in ("wait", "tween", "parallel", "race", "one_of", "repeat")},
    "assign": Playback.assign_offstage,
    "emit": Playback.skip,
    "spawn": Playback.skip,
}
