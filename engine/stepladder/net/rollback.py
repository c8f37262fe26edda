"""Rollback: runs ticks on predicted input, and runs them again when the real input differs. It knows no network."""

import sys
from collections.abc import Callable, Sequence

from stepladder.net.input_stream import InputStream
from stepladder.net.link import WINDOW
from stepladder.net.online_playthrough import LevelChangeIsPredicted, OnlinePlaythrough
from stepladder.net.player_input import InputCodec, PlayerInput
from stepladder.runtime.playthrough import LevelStarted, Playthrough, PlaythroughSnapshot


class Rollback:
    """A tick is confirmed once it has run with every player's real input. `on_confirmed` gets each, with its events."""

    def __init__(
        self,
        run: OnlinePlaythrough,
        streams: Sequence[InputStream],
        codec: InputCodec,
        on_confirmed: Callable[[PlaythroughSnapshot, list[object]], None],
    ) -> None:
        self.run = run
        self.confirmed = 0
        self.rollbacks = 0
        self.snapshots = {0: run.snapshot()}  # after each tick, from some that are confirmed up to the present
        self._streams, self._codec, self._on_confirmed = streams, codec, on_confirmed
        self._unconfirmed: dict[int, tuple[list[PlayerInput], list[object]]] = {}  # each tick's inputs and events
        self._events: list[object] | None = None
        self._changes_level = 0  # a tick that must wait until it can be confirmed
        self._last_hit_stop = -WINDOW
        self._level_began = 0  # a confirmed tick, so no rollback changes it
        run.confirmed_snapshot = lambda: self.snapshots[self.confirmed]
        run.subscribe(object, self._collect)

    def can_advance(self, known: int) -> bool:
        """Whether another tick may run, if the other players' input is known up to tick `known`."""
        tick = self.run.ticks + 1
        return tick <= known + (0 if tick == self._changes_level else WINDOW)

    def advance(self) -> None:
        run = self.run
        run.enter_next()
        if (
            run.level_progress is not self.snapshots[run.ticks].progress
        ):  # so that no rollback goes back to the old level
            self.snapshots[run.ticks] = run.snapshot()
        self._step(again=False)
        self._confirm()

    def correct(self) -> None:
        """Take in the input that has arrived: run again from the first tick that was predicted wrongly."""
        run, present = self.run, self.run.ticks
        wrong = next((tick for tick, (used, _) in self._unconfirmed.items() if used != self._inputs_at(tick)), None)
        if wrong is not None:
            self.rollbacks += 1
            self._changes_level = 0
            self.go_back_to(wrong - 1)
            while run.ticks < present and not (run.completed or self._changes_level):
                self._step(again=True)
        self._confirm()

    def go_back_to(self, tick: int) -> None:
        for later in [each for each in self.snapshots if each > tick]:
            del self.snapshots[later]
            self._unconfirmed.pop(later, None)
        self.confirmed = min(self.confirmed, tick)
        Playthrough.restore(self.run, self.snapshots[tick])

    def forget_before(self, tick: int) -> None:
        while (oldest := next(iter(self.snapshots))) < min(tick, self.confirmed):
            del self.snapshots[oldest]

    def _known(self) -> int:
        return min((stream.last for stream in self._streams if not stream.ended), default=sys.maxsize)

    def _inputs_at(self, tick: int) -> list[PlayerInput]:
        return [stream.at(tick) for stream in self._streams]

    def _joining(self, tick: int) -> list[int]:
        """The players that a level's first tick announces."""
        streams = enumerate(self._streams, 1) if tick == self._level_began + 1 else ()
        return [player for player, stream in streams if tick <= stream.last or not stream.ended]

    def _step(self, *, again: bool) -> None:
        run, tick = self.run, self.run.ticks + 1
        inputs, hit_stop, events = self._inputs_at(tick), run.clock.hit_stop, list[object]()
        run.predicting, self._events = tick > self._known(), events
        try:
            Playthrough.step(run, self._codec.merge(inputs, self._joining(tick)))
            must_wait = run.predicting and run.completed
        except LevelChangeIsPredicted:
            must_wait = True
        finally:
            run.predicting, self._events = False, None
        if run.clock.hit_stop > hit_stop:
            if again and tick <= self._last_hit_stop + WINDOW:  # the player has felt this one
                run.clock.hit_stop = hit_stop
            else:
                self._last_hit_stop = tick
        if must_wait:
            self._changes_level = tick
            self.go_back_to(tick - 1)
        else:
            self._unconfirmed[tick], self.snapshots[tick] = (inputs, events), run.snapshot()

    def _confirm(self) -> None:
        while self.confirmed < min(self._known(), self.run.ticks):
            self.confirmed += 1
            self._on_confirmed(self.snapshots[self.confirmed], self._unconfirmed.pop(self.confirmed)[1])

    def _collect(self, event: object) -> None:
        if isinstance(event, LevelStarted):
            self._level_began = self.run.ticks + (self._events is not None)
        if self._events is not None:
            self._events.append(event)
