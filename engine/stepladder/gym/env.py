"""GameEnv: a Playthrough behind Gymnasium's interface."""

import copy
import os
from collections.abc import Callable, Sequence
from math import inf
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, Literal, Self

import gymnasium
import numpy as np

from stepladder.analysis.ascii_view import render_ascii
from stepladder.components.motion import Position
from stepladder.components.rules import Died, GameOver, Score
from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.gym.actions import ActionMap
from stepladder.gym.surroundings import Surroundings
from stepladder.runtime.game import Game
from stepladder.runtime.hero import has_won, hero_of
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.replay import Replay

if TYPE_CHECKING:
    from stepladder.gym.pixels import Screen

_WIN_REWARD, _DEATH_REWARD = 10.0, -1.0
_SEEDS = 2**31


class GameEnv(gymnasium.Env[Any, Any]):
    """A game as a Gymnasium environment. An episode is one try at `level`, or at the first level.

    `actions` is a list of names, for a MultiBinary space, or of lists of names, for a Discrete one. By default it has
    all that player 1 has bound, less "restart", "rewind" and "pause". A step holds them for `frame_skip` ticks.

    The `observation` is "tiles", for `view` columns and rows round the hero and the nearest `entities` in them, or
    "pixels", at `size` or else the game's resolution. `reward(world, events)` is called after each tick, with that
    tick's events. By default a point of Score gives 1, a win 10 and a death -1.

    An episode ends with the game's Goal, the level, GameOver or, with `end_on_death`, the hero's death. It is truncated
    after `max_seconds` of play, unless that is None.

    A step's `info` has `won`, `points`, `deaths` and `ticks`. `copy.deepcopy(env)` plays on from the same moment,
    though with "pixels" its camera and particles start afresh. Each process that draws starts one child process to hold
    the OpenGL context, so that it stays safe to fork.

    In "tiles", an entity's edges are measured from the hero, where 1 is half the view, and a speed of 1 is 32 cells a
    second. Rows of zeros follow the last entity. A component with the role "collectible", "exit", "checkpoint" or
    "harmful" raises the stock component's flag too. Joined rooms show; elsewhere outside the level is air. An isometric
    map is observed on its square grid, but its direction keys move along the screen's directions. In a dialogue, the
    agent chooses with "up", "down" and "interact".
    """

    metadata: dict[str, Any] = {"render_modes": ["rgb_array", "ansi"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self,
        game: Game,
        level: str | os.PathLike[str] | None = None,
        *,
        actions: Sequence[str] | Sequence[Sequence[str]] | None = None,
        observation: Literal["tiles", "pixels"] = "tiles",
        view: tuple[int, int] = (15, 11),
        entities: int = 16,
        size: tuple[int, int] | None = None,
        reward: Callable[[World, list[object]], float] | None = None,
        frame_skip: int = 4,
        max_seconds: float | None = 60.0,
        end_on_death: bool = True,
        render_mode: Literal["rgb_array", "ansi"] | None = None,
    ) -> None:
        if not isinstance(game, Game):
            raise StepladderError(f'GameEnv takes a Game, as in GameEnv(Game("Cave", levels=[...])), not {game!r:.60}')
        if observation not in ("tiles", "pixels"):
            raise StepladderError(unknown_name("observation", str(observation), ("tiles", "pixels")))
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise StepladderError(unknown_name("render mode", str(render_mode), self.metadata["render_modes"]))
        if not (reward is None or callable(reward)):
            raise StepladderError(f"reward is {reward!r}; give a function:\ndef reward(world, events): ...")
        if not (max_seconds is None or (isinstance(max_seconds, Real) and max_seconds > 0)):
            raise StepladderError(f"max_seconds is {max_seconds!r}; it must be above 0, or None for no limit")
        self._game = game
        self._level = game.level_key(level)
        self._actions = ActionMap(game, actions)
        self._size = None if size is None else _width_and_height("size", size)
        self._reward = reward
        self._frame_skip = _count("frame_skip", frame_skip)
        self._max_ticks = inf if max_seconds is None else max_seconds * game.settings.rate - 1e-6
        self._end_on_death = end_on_death
        self._surroundings = None
        if observation == "tiles":
            self._surroundings = Surroundings(_width_and_height("view", view), _count("entities", entities), game)
            self.observation_space = self._surroundings.space
        else:
            width, height = self._size or game.settings.resolution
            self.observation_space = gymnasium.spaces.Box(0, 255, (height, width, 3), np.uint8)
        self.action_space = self._actions.space
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": game.settings.rate / self._frame_skip}
        self._run: Playthrough | None = None
        self._screen: Screen | None = None
        self._frame: Any = None  # this step's picture, once it is drawn
        self._events: list[object] = []
        self._won = self._terminated = False

    @property
    def playthrough(self) -> Playthrough:
        """The episode's run. Each `reset` makes a new one."""
        if self._run is None:
            raise gymnasium.error.ResetNeeded("there is no episode yet; call reset() first")
        return self._run

    @property
    def action_names(self) -> tuple[tuple[str, ...], ...]:
        """What each bit of a MultiBinary action holds down, or each number of a Discrete one."""
        return self._actions.meanings

    @property
    def feature_names(self) -> dict[str, tuple[str, ...]]:
        """For each array of a "tiles" observation, the names along its last axis. It is empty for "pixels"."""
        return dict(self._surroundings.features) if self._surroundings else {}

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Start an episode. `seed` is the game's own, and decides later episodes' too. `options` may name a "level"."""
        super().reset(seed=seed)
        for name in sorted((options or {}).keys() - {"level"}):
            raise StepladderError(unknown_name("option", name, ("level",)))
        game_seed = int(self.np_random.integers(_SEEDS)) if seed is None else seed
        run = Playthrough(self._game, (options or {}).get("level", self._level), game_seed)
        if self._run is not None:
            self._run.close()
        self._frame, self._won, self._terminated = None, False, False
        self._play(run)
        return self._observe(), self._info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Hold an action for `frame_skip` ticks, or until the episode ends. After its end, nothing moves."""
        run, held, reward = self.playthrough, self._actions.held(action), 0.0
        for _ in range(self._frame_skip):
            if self._terminated or run.ticks >= self._max_ticks:
                break
            reward += self._tick(run, held)
        truncated = not self._terminated and run.ticks >= self._max_ticks
        return self._observe(), reward, self._terminated, truncated, self._info()

    def render(self) -> Any:
        """The screen as an array for the mode "rgb_array", and the level as text for "ansi"."""
        if self.render_mode == "ansi":
            world = self.playthrough.world
            at = world.get(hero, Position) if (hero := hero_of(world)) else None
            return render_ascii(world, [(at.x, at.y)] if at else [], legend=self.playthrough.game.settings.legend)
        return self._picture(None) if self.render_mode == "rgb_array" else None

    def replay(self) -> Replay:
        """The episode so far, to save, watch and verify."""
        return Replay.of(self.playthrough)

    def close(self) -> None:
        """Free the world and the renderer."""
        if self._screen is not None:
            self._screen.close()
        if self._run is not None:
            self._run.close()
        self._run = self._screen = None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """A copy with a run of its own, at the same moment. The game is shared, since it holds no state."""
        twin = memo[id(self)] = copy.copy(self)
        memo.update({id(shared): shared for shared in (self._game, self._surroundings)})
        own = {name: value for name, value in vars(self).items() if name not in ("_run", "_screen", "_events")}
        vars(twin).update(copy.deepcopy(own, memo), _screen=None, _events=[])
        if self._run is not None:
            run = Playthrough(self._game, self._run.first_level, self._run.seed)
            run.restore(self._run.snapshot())
            run.visited_levels = dict(self._run.visited_levels)
            GameEnv._play(twin, run)
        return twin

    def _play(self, run: Playthrough) -> None:
        self._run = run
        for kind in (object,) if self._reward else (Died, GameOver):
            run.subscribe(kind, self._events.append)

    def _tick(self, run: Playthrough, held: dict[str, float]) -> float:
        hero, points = hero_of(run.world), _score(run.world).points
        self._events.clear()
        self._frame = None
        run.step(held)
        died = any(isinstance(event, Died) and event.player == hero for event in self._events)
        game_over = any(isinstance(event, GameOver) for event in self._events)
        self._won = has_won(run, self._game.goal)
        level_over = run.finished or (run.completed and self._game.goal.reached is None)
        self._terminated = self._won or level_over or game_over or (died and self._end_on_death)
        if self._reward is None:
            return _score(run.world).points - points + _WIN_REWARD * self._won + _DEATH_REWARD * died
        reward: Any = self._reward(run.world, list(self._events))
        if not isinstance(reward, Real | np.bool_):
            raise StepladderError(f"the reward function returned {reward!r}; it must return a number on every tick")
        return float(reward)

    def _observe(self) -> Any:
        return self._surroundings.observe(self.playthrough.world) if self._surroundings else self._picture(self._size)

    def _picture(self, size: tuple[int, int] | None) -> Any:
        from stepladder.gym.pixels import Screen, as_array

        if self._screen is None or self._screen.pid != os.getpid():
            self._screen = Screen(self._game)
        if self._frame is None:
            self._frame = self._screen.draw(self.playthrough.world, self._frame_skip / self._game.settings.rate)
        return as_array(self._frame, size)

    def _info(self) -> dict[str, Any]:
        run = self.playthrough
        score = _score(run.world)
        return {"won": self._won, "points": score.points, "deaths": score.deaths, "ticks": run.ticks}


def _score(world: World) -> Score:
    return world.find_resource(Score) or Score()


def _count(name: str, value: Any) -> int:
    if not isinstance(value, Integral) or int(value) < 1:
        raise StepladderError(f"{name} is {value!r}; it must be a whole number, 1 or more")
    return int(value)


def _width_and_height(name: str, value: Any) -> tuple[int, int]:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise StepladderError(f"{name} is {value!r}; it must be a width and a height, as in {name}=(15, 11)")
    return _count(f"the width in {name}", value[0]), _count(f"the height in {name}", value[1])
