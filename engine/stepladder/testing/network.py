"""Online matches in one process, on a simulated network with no sockets and no waiting."""

import functools
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from math import inf
from typing import TYPE_CHECKING, Self, final

from stepladder.analysis.determinism import random_inputs
from stepladder.core.errors import StepladderError
from stepladder.core.input import InputFrame
from stepladder.runtime.game import Game
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.verifier import ReplayMismatch

if TYPE_CHECKING:
    from stepladder.net.session import Session
    from stepladder.scenes.play import PlayScene
    from stepladder.testing.simulated_link import Medium

_FRAME = 1 / 60  # seconds
_PATIENCE = 60.0  # simulated seconds without a confirmed tick


@final
class SimulatedNetwork:
    """A network between a host and each guest. The same `seed` gives the same delays and losses.

    `round_trip` is in seconds, and each packet is up to `jitter` seconds early or late. `loss`, `duplication` and
    `reordering` are each packet's chance of being dropped, sent twice, or held back by up to 50 ms.
    """

    def __init__(
        self,
        round_trip: float = 0.1,
        *,
        jitter: float = 0.0,
        loss: float = 0.0,
        duplication: float = 0.0,
        reordering: float = 0.0,
        seed: int = 0,
    ) -> None:
        for name, seconds in (("round_trip", round_trip), ("jitter", jitter)):
            if not 0 <= seconds <= 5:
                raise StepladderError(f"{name} is {seconds}; give from 0 to 5 seconds, as in 0.15 for 150 ms")
        for name, chance in (("loss", loss), ("duplication", duplication), ("reordering", reordering)):
            if not 0 <= chance <= 1:
                raise StepladderError(f"{name} is {chance}; give a chance from 0 to 1, as in 0.1 for 10%")
        self._conditions = (round_trip, jitter, loss, duplication, reordering)
        self._seed = seed

    def play(
        self,
        game: Game | Sequence[Game],
        ticks: int,
        *,
        players: int | None = None,
        level: str | None = None,
        seed: int = 0,
        inputs: Sequence[Iterable[InputFrame]] | None = None,
    ) -> Replay:
        """Play a match for `ticks`, and return its replay. The other arguments are as for `start`.

        It asserts that every machine ends in the same state, and that an offline run of the same inputs does too.
        A failure names the first tick and field that differ. Without `inputs`, every player's are random.
        """
        __tracebackhide__ = True
        games = _one_for_each(game, players, inputs)
        scripts = inputs or [random_inputs(each, self._seed * 4 + n) for n, each in enumerate(games)]
        endless = [chain(script, repeat(())) for script in scripts]
        with SimulatedMatch(self._medium(), games, level, seed, endless, None, ticks) as match:
            replay = match.finish()
        try:
            replay.verify(games[0])
        except ReplayMismatch as mismatch:
            raise AssertionError(f"the machines agree, but an offline run differs: {mismatch}") from None
        return replay

    def start(
        self,
        game: Game | Sequence[Game],
        *,
        players: int | None = None,
        level: str | None = None,
        seed: int = 0,
        inputs: Sequence[Iterable[InputFrame]] | None = None,
        play_scene: "type[PlayScene] | None" = None,
    ) -> "SimulatedMatch":
        """Connect the players, each on a Stage of their own, and return the match at its beginning.

        `game` may be a list, with each machine's own copy. `inputs` has a script for each player, in player 1's
        actions. `players` is by default the length of those lists, or else as many as the game binds, and at least 2.
        """
        games = _one_for_each(game, players, inputs)
        return SimulatedMatch(self._medium(), games, level, seed, inputs, play_scene, None)

    def _medium(self) -> "Medium":
        from stepladder.testing.simulated_link import Conditions, Medium

        return Medium(Conditions(*self._conditions), self._seed)


@final
class SimulatedMatch:
    """A match on a SimulatedNetwork. `stages`, `scenes` and `sessions` are dicts, by player. Close it when done."""

    def __init__(
        self,
        medium: "Medium",
        games: list[Game],
        level: str | None,
        seed: int,
        inputs: Sequence[Iterable[InputFrame]] | None,
        play_scene: "type[PlayScene] | None",
        ticks: int | None,
    ) -> None:
        from stepladder.net.handshake import Hosting, Joining
        from stepladder.net.waiting_room import WaitingRoom
        from stepladder.scenes.stage import Stage

        self._medium = medium
        self._transports = {player: medium.connect() for player in range(1, len(games) + 1)}
        self.stages: dict[int, Stage] = {}
        self.scenes: dict[int, PlayScene] = {}
        self.sessions: dict[int, Session] = {}
        self._frames = self._stalls = 0
        host = Hosting(games[0], self._transports[1], level, players=len(games), seed=seed, ticks=ticks)
        for player, game in enumerate(games, 1):  # one by one, so that each gets the number of its place in the lists
            handshake = host if player == 1 else Joining(game, self._transports[player], level)
            prepare = functools.partial(self._prepare, iter(inputs[player - 1]) if inputs else None)
            self.stages[player] = Stage(game, WaitingRoom(handshake, play_scene, prepare=prepare))
            while (host.joined < player or len(self.scenes) < player == len(games)) and self._medium.now < _PATIENCE:
                self._frame()
                if handshake.failure:
                    self.close()
                    raise StepladderError(f"player {player} could not join: {handshake.failure}")
        if len(self.scenes) < len(games):
            self.close()
            raise StepladderError("the players could not connect; the network is too slow, or loses too much")

    def run(self, seconds: float) -> None:
        """Let time pass on every machine, at 60 frames a second."""
        for _ in range(round(seconds / _FRAME)):
            self._frame()

    def unplug(self, player: int) -> None:
        """Lose every packet to and from a player, until `plug_in`."""
        self._transports[player].plugged_in = False

    def plug_in(self, player: int) -> None:
        """Undo `unplug`."""
        self._transports[player].plugged_in = True

    def close(self) -> None:
        """Close every stage. `with` does it too."""
        for stage in self.stages.values():
            stage.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _prepare(self, script: "Iterable[InputFrame] | None", scene: "PlayScene", session: "Session") -> None:
        scene.script = None if script is None else iter(script)
        self.scenes[session.player], self.sessions[session.player] = scene, session

    def _frame(self) -> None:
        self._medium.now += _FRAME
        for player, stage in self.stages.items():
            if stage.running:
                stage.update(_FRAME)
                self._frames += player in self.sessions
                self._stalls += player in self.sessions and self.sessions[player].stalled

    def finish(self) -> Replay:
        """Run to the last tick, assert that the machines agree, and return the replay. :meta private:"""
        __tracebackhide__ = True
        from stepladder.net.desync import first_difference, side_of

        sessions, progress, deadline = self.sessions.values(), -1, inf
        while not all(session.done for session in sessions):
            if progress != (progress := sum(session.confirmed for session in sessions)):
                deadline = self._medium.now + _PATIENCE
            if self._medium.now > deadline:
                raise AssertionError(f"the match stands still at tick {self.sessions[1].confirmed}")
            self._frame()
            if any(len(session.connected) < session.players for session in sessions):
                raise AssertionError("a player timed out; the network is too slow, or loses too much")
        runs = [session.playthrough for session in sessions]
        if len({run.checksum() for run in runs}) > 1 or any(session.desync is not None for session in sessions):
            first, *others = (side_of(session) for session in sessions)
            found = next(filter(None, (first_difference(first, other) for other in others)), "")
            raise AssertionError(f"the match went out of sync. {found}")
        return Replay.of(runs[0])


def _one_for_each(game: Game | Sequence[Game], players: int | None, inputs: Sequence[object] | None) -> list[Game]:
    from stepladder.net.handshake import default_players

    counts = {len(each) for each in (game, inputs) if isinstance(each, Sequence)} | ({players} - {None})
    if len(counts) > 1:
        raise StepladderError("players, the list of games and the list of inputs must agree on the number of players")
    if not isinstance(game, Game):
        return list(game)
    return [game] * max((counts.pop() or 0) if counts else default_players(game), 1)
