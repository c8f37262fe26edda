"""The match behind a race.

The racers never touch, so each has a run of the ordinary game, and the online match only carries their input. Its world
is the chosen level with everything taken out, so that the handshake still compares the levels and the code.
"""

from dataclasses import dataclass, field

from lanternfall.game import ASSETS, GAME
from stepladder import Game, Position, System, Tick, World

PLAYERS = (1, 2)
_MOVES = ("left", "right", "up", "down", "jump")


@dataclass(frozen=True, slots=True)
class Held:
    """What each player holds on the race's tick `number`, which counts from 1, with the countdown."""

    number: int
    moves: dict[int, dict[str, float]]


@dataclass(frozen=True, slots=True)
class WantsRematch:
    player: int


@dataclass(slots=True)
class Heat:
    """One race of a match. It began after the match's tick `began`, and the next begins once both players ask."""

    began: int = 0
    asking: set[int] = field(default_factory=set)


class AnnounceInput(System):
    def process(self, tick: Tick) -> None:
        heat = tick.world.resource(Heat)
        heat.asking |= {each.player for each in tick.events(WantsRematch)}
        if heat.asking.issuperset(PLAYERS):
            heat.began, heat.asking = tick.number - 1, set()
        moves = {player: {move: tick.actions.value(move, player) for move in _MOVES} for player in PLAYERS}
        tick.emit(Held(tick.number - heat.began, moves))


def _empty_level(world: World) -> None:
    world.set_resource(Heat())
    for entity, _ in world.query(Position):
        world.despawn(entity)


RACE = Game(
    "Lanternfall race",
    assets=ASSETS,
    plugins=GAME.plugins,
    systems=[AnnounceInput()],
    events=[WantsRematch],
    setup=_empty_level,
)
