"""One player's run in a race."""

from collections import deque

from lanternfall.race.game import Held
from lanternfall.screens.ghost import ghost_of
from stepladder import Game, Player, Playthrough, Position, Sprite, World

COUNTDOWN = 180  # ticks


class Racer:
    """Both machines run both racers from the same input, so they agree on the times."""

    def __init__(self, game: Game, level: str, player: int) -> None:
        self.run = Playthrough(game, level)
        self.waiting: deque[Held] = deque()
        self.number = 0  # of the race's last tick that it has been given
        self._player = player

    @property
    def seconds(self) -> float:
        return self.run.ticks / self.run.clock.rate

    def advance(self, ticks: int) -> None:
        """Take up to that many waiting ticks. When the count goes back, that is a rematch, and a new run."""
        for _ in range(min(ticks, len(self.waiting))):
            held = self.waiting.popleft()
            if held.number <= self.number:
                self.run.close()
                self.run = Playthrough(self.run.game, self.run.first_level)
            self.number = held.number
            if held.number > COUNTDOWN and not self.run.completed:
                self.run.step(held.moves[self._player])

    def as_ghost(self, alpha: float, near: World) -> list[tuple[Sprite, float, float]]:
        """Its hero, for `Canvas.world(extras=...)`. It fades close to the hero of `near`, so as never to hide her."""
        ghosts = []
        for _, (player, sprite, at) in self.run.world.query(Player, Sprite, Position):
            x, y = at.previous_x + (at.x - at.previous_x) * alpha, at.previous_y + (at.y - at.previous_y) * alpha
            for _, (_, hero) in () if player.dead else near.query(Player, Position):
                ghosts.append((ghost_of(self.run.game, sprite, hero, x, y), x, y))
        return ghosts
