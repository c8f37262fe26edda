"""Playthrough: runs a game from level to level without a window, with restart, rewind and an input log."""

import os
import sys
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self, TypeVar, final

from stepladder.components.rules import GameOver, LevelCompleted, UndoPoint
from stepladder.core.errors import ContentError
from stepladder.core.first_hearing import FirstHearing
from stepladder.core.input import RESTART_SEED, Actions, InputFrame, is_held
from stepladder.core.requirements import check_is_class
from stepladder.core.snapshot import Snapshot
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.generated_levels import LevelFunction, listed_name
from stepladder.runtime.past import Past
from stepladder.runtime.replay.input_log import InputLog
from stepladder.runtime.replay.run_checksum import run_checksum
from stepladder.runtime.replay.sent_events import EventData, RecordedInput, event_from_data, event_to_data
from stepladder.runtime.rewind import ACTION, Rewind, preserve
from stepladder.runtime.rooms import travel
from stepladder.runtime.rooms.heroes import spare_from_entry
from stepladder.runtime.rooms.progress import Progress, RunState
from stepladder.runtime.subscribers import Subscribers
from stepladder.runtime.undo import UNDO_ACTION, SavedMove, UndoStack
from stepladder.runtime.world_builder import build_world
from stepladder.systems.rules.death import all_are_out

A = TypeVar("A")


@final
@dataclass(frozen=True, slots=True)
class LevelStarted:
    """Sent to a Playthrough's subscribers when it enters another level, or restarts one."""

    level: str


@dataclass(frozen=True, slots=True)
class PlaythroughSnapshot:
    """The state of a whole run between two ticks, from `Playthrough.snapshot`."""

    ticks: int
    progress: Progress
    world: Snapshot
    input_log: InputLog
    rewind_buffer: tuple[SavedMove, ...]
    unsent: tuple[EventData, ...] = ()
    undo: UndoStack = field(default_factory=UndoStack)
    seed: int | None = None


class Playthrough:
    """Plays a game from `level` (the first, if None) to its end. The same seed and inputs give the same run.

    `world` is the level being played, and is replaced at each change of level. `ticks` counts all levels' ticks.
    `clock` is shared by all of those worlds.

    `rewinding` says whether the last step went back, and `edited` whether the debugger has changed the run.

    Each level that is entered has its own random numbers, which follow from `seed`. The first level's are those of
    `game.load(level, seed=seed)`. A restart draws the same ones again, and a remembered level goes on with its own.
    "Try again" after a game over has a fresh seed, with which `setup` places its things anew. In a level that the hero
    has come back to, that is only what has ResetOnReturn, and in a joined room that it walked into, it is nothing.
    """

    def __init__(self, game: Game, level: str | os.PathLike[str] | LevelFunction | None = None, seed: int = 0) -> None:
        self.game = game
        self.seed = seed
        self.first_seed = seed  # a restart may bring another
        self.first_level = game.level_key(level)
        self.ticks = 0
        first = Progress(game.content.levels.made(self.first_level, seed))
        self.world, self.level_progress = travel.start(game, seed, first)
        self.clock = self.world.clock
        self.unsent_events: tuple[EventData, ...] = ()  # for the next tick
        self._subscribers = Subscribers()
        self._subscribed = False
        self._hearings: weakref.WeakSet[FirstHearing] = weakref.WeakSet()
        self.steps_run = 0  # unlike `ticks`, `restore` doesn't put it back
        self.rewinding = False
        """Whether the last step went back in time."""
        self._actions = Actions()
        self._actions.known = self.world.tick.actions.known
        self.input_log = InputLog()
        self.loaded_from: RunState | None = None  # where the input log starts, if not at the level's start
        self.checksum_every = 0  # ticks
        self._logs_fields = False
        self.edits: dict[int, dict[str, Any]] = {}  # a replay's, by the tick that they follow
        self.crashed_with = ""  # the error and the system, if the last step raised
        self.edited = False
        """Whether the debugger has changed the run or reloaded its game. Such a run has no replay."""
        self.visited_levels = {self.first_level: None}
        self._past = Past(round(game.settings.rewind * game.settings.rate), game.settings.undo)
        self._must_say_over = False

    @property
    def level(self) -> str:
        """The level being played, as `Game.load` takes it."""
        return self.level_progress.level

    @property
    def completed(self) -> bool:
        """Whether the level in `world` has just been won. The next step enters the next level."""
        return self.level_progress.completed

    @property
    def finished(self) -> bool:
        """Whether the last level has been won. Steps do nothing after that."""
        return self.level_progress.completed and self.level_progress.next_level is None

    @property
    def game_over(self) -> bool:
        """Whether the last tick sent GameOver, or every Player is dead and out of Lives.

        If loading or `restore` makes that so, the next step sends subscribers GameOver again.
        """
        return not self.completed and (bool(self.world.events(GameOver)) or all_are_out(self.world))

    @property
    def rewindable(self) -> float:
        """How many seconds a rewind could go back now. It grows to the game's `rewind` setting."""
        return len(self._past.moments) / self.clock.rate

    @property
    def undoable(self) -> int:
        """How many moves could be undone now. It grows to the game's `undo` setting."""
        return len(self._past.undo.moves)

    def step(self, actions: InputFrame | None = None, dt: float | None = None) -> None:
        """Run one tick with these actions held. A press of "restart" starts the level again.

        In a game with the `rewind` setting, holding "rewind" goes back a tick instead. `ticks` still goes up.
        With the `undo` setting, "undo" goes back to before the latest move, and repeats while it is held.
        """
        if self.finished:
            return
        if dt is None and isinstance(actions, RecordedInput):
            dt = actions.dt
        self._actions.advance(self.world.input.sample() if actions is None else actions)
        self.crashed_with = ""
        try:
            self._run_tick(self._actions.now, dt, actions.events if isinstance(actions, RecordedInput) else ())
        except Exception as error:
            self.crashed_with = f"{type(error).__name__} in {type(self.world.tick.system or self).__name__}"
            raise
        self.ticks += 1
        if self.edits:
            self.apply_edit()
        if self.checksum_every:
            self.log_checksum_if_due()

    def _run_tick(self, held: dict[str, float], dt: float | None, events: tuple[EventData, ...]) -> None:
        self.enter_next()
        if self._must_say_over:
            self._must_say_over = False
            self._subscribers.send(GameOver())
        self.input_log = self.input_log.with_input(self.ticks + 1, held, dt)
        self.unsent_events += events
        self.rewinding = False
        self.steps_run += 1
        self._past.undo = self._past.undo.with_key(self._past.max_moves > 0 and is_held(held, UNDO_ACTION))
        if self._past.max_ticks and is_held(held, ACTION):
            self._step_back(1)
        elif self._past.undo.is_due(self.clock.rate):
            self._undo_move()
        elif (self._past.moments or not self._past.max_ticks) and (asked := self.world.events(Rewind)):
            self._handle_rewind_event(asked[0])  # it was emitted between ticks
        else:
            self._step_forward(held, dt)

    def enter_next(self) -> None:
        """Enter the next level now, if one is due, instead of on the next step. It doesn't change the run's result."""
        if (next_level := self.level_progress.next_level) is not None:
            self._enter(*travel.take_exit(self.game, self.seed, self.world, self.level_progress, next_level))

    def send(self, event: object) -> None:
        """Emit an event at the start of the next tick, as part of its input, so that a replay has it too.

        This is how a shop, an inventory or a dialogue changes the world. The event's class must be in
        `Game(events=[...])`, or be Kill, Knockback, LevelCompleted, or dialogue's SelectOption or ContinueDialogue.
        During a rewind it waits for time to go forward.

        While a menu covers a PlayScene, the scene runs a tick for the event at once, with a `dt` of a microsecond and
        no key pressed or released, and up to three more if systems answer with further events. Online, play never
        stops, and the event goes with the next tick. While a PlayScene plays a replay, the recorded events take the
        place of any that it sends. A replay file can create no other classes than those that can be sent.
        """
        self.unsent_events += (event_to_data(event, self.game.app.events),)

    def subscribe(self, kind: type[A], handler: Callable[[A], object], *, once: bool = False) -> Callable[[], None]:
        """Like `World.subscribe`, but it lasts across changes of level."""
        check_is_class(kind)
        if not self._subscribed:
            self._subscribed = True
            self.world.subscribe(object, self._subscribers.send)
        return self._subscribers.add(kind, self._hearing_once(handler) if once else handler)

    def snapshot(self) -> PlaythroughSnapshot:
        """Capture the whole run, between ticks."""
        return PlaythroughSnapshot(
            self.ticks,
            self.level_progress,
            self.world.snapshot(),
            self.input_log,
            self._past.moments,
            self.unsent_events,
            self._past.undo,
            self.seed,
        )

    def restore(self, snapshot: PlaythroughSnapshot) -> None:
        """Go back to a snapshot, even one of another level."""
        knows = self.game_over and not self._must_say_over
        self.seed = self.seed if snapshot.seed is None else snapshot.seed
        self._restore_state(snapshot.progress, snapshot.world)
        self._must_say_over = self.game_over and not knows
        self.ticks, self.input_log, self._past.moments = snapshot.ticks, snapshot.input_log, snapshot.rewind_buffer
        self.unsent_events, self._past.undo, self.crashed_with = snapshot.unsent, snapshot.undo, ""

    def save(self, path: str | os.PathLike[str]) -> bool:
        """Save the whole run, between ticks, keeping the previous copy. False, with a message, if it can't be written.

        A value whose class the game doesn't declare is an error. In a scene, use `stage.saved_games`.
        """
        from stepladder.runtime.saved_games.save_slot import SaveSlot

        return SaveSlot(self.game, Path(path), _to_stderr).save(self.game, self.saved_state(), Path(path).stem)

    @classmethod
    def load(cls, game: Game, path: str | os.PathLike[str]) -> Self:
        """Go on from a saved run, or from its previous copy if the file is damaged. ContentError if neither loads."""
        from stepladder.runtime.saved_games.save_slot import SaveSlot

        messages: list[str] = []
        state = SaveSlot(game, Path(path), messages.append).load(game)
        if state is None:
            cause = " ".join(messages).removesuffix(" Starting afresh.")
            raise ContentError(path, "", cause or "there is no such saved game")
        for message in messages:
            _to_stderr(message)
        return cls.from_saved_state(game, state)

    def checksum(self) -> str:
        """A short hash of the run's state. It doesn't depend on where the game's files are."""
        return run_checksum(self.ticks, self.level_progress, self.world)

    def close(self) -> None:
        """Free the world now. `with Playthrough(game):` does it too."""
        self._subscribers.handlers = []
        self.world.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def saved_state(self) -> RunState:
        """What a saved game holds of the run. :meta private:"""
        earlier = self.loaded_from
        seconds = self.input_log.seconds(earlier.ticks if earlier else 0, self.ticks, self.clock.rate)
        play_time = seconds + (earlier.play_time if earlier else 0.0)
        progress, world, unsent = self.level_progress, self.world.snapshot(), self.unsent_events
        return RunState(self.seed, self.first_level, self.ticks, play_time, progress, world, unsent, self.game_over)

    @classmethod
    def from_saved_state(cls, game: Game, state: RunState) -> Self:
        """Go on from what a saved game holds. :meta private:"""
        run = cls(game, state.progress.level, state.seed)
        run.restore(PlaythroughSnapshot(state.ticks, state.progress, state.world, InputLog(), (), state.unsent))
        run.first_level = state.first_level
        run.loaded_from = replace(state, unsent=())  # the input log will have those events
        return run

    def subscriptions(self) -> list[tuple[type, Callable[[Any], object]]]:
        """For a reloaded run to take over. :meta private:"""
        return list(self._subscribers.handlers)

    def hear_again(self) -> None:
        """Time has gone back for the player to see, so subscribers with `once` hear the coming ticks as new.

        :meta private:
        """
        for hearing in self._hearings:
            hearing.forget()
        self.world.hear_again()

    def start_checksums(self, *, with_fields: bool = True) -> None:
        """Add a checksum to the input log now and after every second of play, unless that has begun.

        `with_fields` adds what lets a replay name the field that differs. :meta private:
        """
        self._logs_fields |= with_fields
        if not self.checksum_every:
            self.checksum_every = round(self.clock.rate)
            self._log_checksum()

    def log_checksum_if_due(self) -> None:
        """As each step does, once `start_checksums` has been called. :meta private:"""
        if self.ticks % self.checksum_every == 0:
            self._log_checksum()

    def apply_edit(self) -> None:
        """Make the change that a test made after this tick, if there is one among `edits`. :meta private:"""
        if self.ticks in self.edits:
            from stepladder.runtime.replay.edits import apply_edit

            apply_edit(self, self.edits[self.ticks])

    def keep_little_past(self) -> None:
        """For a search, in which any rewind ends the attempt: keep one old moment for it, and no move to undo.

        :meta private:
        """
        self._past.keep_little()

    def switch_world(self, world: World) -> None:
        """Switch to `world`, passing on the clock, input and subscriptions, and close the old one. :meta private:"""
        old, self.world = self.world, world
        world.clock, world.input, world.watcher = self.clock, old.input, old.watcher
        if self._subscribed:
            world.subscribe(object, self._subscribers.send)
        old.close()

    def _log_checksum(self) -> None:
        from stepladder.runtime.replay.field_codes import field_codes

        codes = field_codes(self.world) if self._logs_fields else {}
        self.input_log = self.input_log.with_checksum(self.ticks, self.checksum(), codes)

    def _hearing_once(self, handler: Callable[[Any], object]) -> Callable[[Any], None]:
        hearing = FirstHearing()
        self._hearings.add(hearing)

        def hear(event: object) -> None:
            if not self.world.store.running or hearing.is_new(event, self.ticks + 1, self.steps_run):
                handler(event)

        return hear

    def _step_forward(self, held: dict[str, float], dt: float | None) -> None:
        """Run one tick, then handle a completed level, a restart, a Rewind event or a move to an adjacent level."""
        world = self.world
        before = SavedMove(self.ticks, self.level_progress, world.snapshot()) if self._past.wants_moment else None
        if before is not None:
            self._past.add_moment(before)
        sent_rewinds = [event for event in self._emit_sent_events() if isinstance(event, Rewind)]
        won_between_ticks = world.events(LevelCompleted)
        world.step(actions=held, dt=dt)
        if before is not None and world.events(UndoPoint):
            self._past.add_move(before)
        if won := won_between_ticks or world.events(LevelCompleted):
            next_level = self.game.content.levels.next_level(
                self.level, won[0].to, self.level_progress.completed_levels
            )
            self.level_progress = replace(
                self.level_progress, completed=True, next_level=next_level, arrive_at=won[0].at
            )
            self._past.moments = ()
        elif world.tick.actions.pressed("restart"):
            self._past.moments = ()
            self._restart(int(held.get(RESTART_SEED, self.seed)))
        elif request := sent_rewinds or world.events(Rewind):
            self._handle_rewind_event(request[0])
        elif crossed := travel.cross_edge(self.game, self.seed, world, self.level_progress):
            self._enter(*crossed, moves=self._past.undo.moves)

    def _restart(self, seed: int) -> None:
        world, progress = travel.start_again(self.game, seed, self.seed, self.level_progress)
        if self.level_progress.entry_snapshot and all_are_out(self.world):
            spare_from_entry(world)
        self.seed = seed
        self._enter(world, progress)

    def _emit_sent_events(self) -> list[object]:
        events = [event_from_data(data, self.game.app.events) for data in self.unsent_events]
        if events:
            self.input_log, self.unsent_events = self.input_log.with_events(self.ticks + 1, self.unsent_events), ()
        for event in events:
            self.world.emit(event)
        return events

    def _handle_rewind_event(self, request: Rewind) -> None:
        ticks = self._past.ticks_to_rewind(request.seconds * self.clock.rate)
        reapply = preserve(self.world, request.keep)
        self._step_back(ticks)
        reapply(self.world)

    def _step_back(self, ticks: int) -> None:
        if moment := self._past.rewind(ticks):
            self._restore_state(moment.progress, moment.world)
            self.world.hear_again()
            self.rewinding = True

    def _undo_move(self) -> None:
        move = self._past.take_move()
        self._restore_state(move.progress, move.world)
        self.world.hear_again()
        for hook in self.game.app.undo_hooks:
            hook(self.world)

    def _restore_state(self, progress: Progress, world: Snapshot) -> None:
        if progress.level != self.level:
            self.switch_world(build_world(self.game, progress.level, self.seed, {}))
        self.world.restore(world)
        self.level_progress = progress

    def _enter(self, world: World, progress: Progress, moves: tuple[SavedMove, ...] = ()) -> None:
        world.tick.actions.now = self.world.tick.actions.now  # so a held key isn't seen as a new press
        self.switch_world(world)
        self.level_progress = progress
        self.visited_levels[listed_name(progress.level)] = None
        self._past.undo = UndoStack(moves, self._past.undo.held_ticks)
        self._subscribers.send(LevelStarted(progress.level))


def _to_stderr(message: str) -> None:
    print(message, file=sys.stderr)
