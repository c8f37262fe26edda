"""Wind and rain for a Stepladder game: `Game("Moor", plugins=[WeatherPlugin()], weather={"wind": -30})`."""

from collections.abc import Iterator
from dataclasses import dataclass

import stepladder as sl
from stepladder.math import sin

DROPS = 160  # in view, in the heaviest rain
FALL_SPEED = 220  # pixels a second
RAIN_COLOR = (190, 210, 255, 170)


@dataclass
class Weather:
    """The settings under `[weather]`. Every world has them as a resource, which its systems may change."""

    wind: float = 30.0  # pixels a second, to the right
    gusts: float = 0.5  # the share of the wind that comes and goes
    rain: float = 0.5  # from 0 to 1

    def __post_init__(self) -> None:
        if not (0 <= self.rain <= 1 and 0 <= self.gusts <= 1):
            raise ValueError("rain and gusts must be from 0 to 1")

    def wind_at(self, seconds: float) -> float:
        return self.wind * (1 - self.gusts * (1 + sin(seconds)) / 2)


@sl.requires(sl.Position, sl.Velocity)
@dataclass
class Windblown:
    """The wind moves this entity, at `share` of its own speed. Every hero has one."""

    share: float = 1.0


class WindSystem(sl.System):
    """It runs between integration and collision, so walls stop what is blown against them."""

    def process(self, tick: sl.Tick) -> None:
        wind = tick.world.resource(Weather).wind_at(tick.elapsed)
        for entity, (position, blown) in tick.world.query(sl.Position, Windblown):
            player = tick.world.find(entity, sl.Player)
            if not (player and player.dead):
                position.x += wind * blown.share * tick.dt


def blow_heroes(world: sl.World) -> None:
    for hero, _ in world.query(sl.Player, sl.Velocity, without=(Windblown,)):
        world.add(hero, Windblown())


def draw_rain(world: sl.World, canvas: sl.WorldCanvas) -> None:
    """Each drop's place follows from the time alone, so the rain has no state, and rewinds with the game."""
    weather = world.resource(Weather)
    left, bottom, width, height = canvas.view
    for drop in range(round(DROPS * weather.rain)):
        x = left + (drop * 0.7549 * width + weather.wind * canvas.seconds - left) % width
        y = bottom + (drop * 0.5698 * height - FALL_SPEED * canvas.seconds - bottom) % height
        canvas.line(x, y, x - weather.wind / 40, y + FALL_SPEED / 40, RAIN_COLOR)


def check_wind(game: sl.Game) -> Iterator[str]:
    wind = abs(game.plugin_settings(Weather).wind)
    with game.load() as world:
        for _, (hero, blown) in world.query(sl.Platformer, Windblown):
            if wind * blown.share >= hero.run_speed:
                yield f"weather.wind: the hero runs at {hero.run_speed:g}, and can't make way against {wind:g}"


class WeatherPlugin(sl.Plugin):
    """The rain is drawn at `z`: by default in front of the level's things, and behind the stock hero."""

    def __init__(self, z: float = 5) -> None:
        self.z = z

    def build(self, app: sl.App) -> None:
        app.add_settings("weather", Weather)
        app.add_component(Windblown, roles={"portable"})
        app.add_system(WindSystem(), after=sl.IntegrationSystem, before=sl.CollisionSystem)
        app.add_setup(blow_heroes)
        app.add_prefabs("prefabs.toml", tile_size=16)
        app.add_assets("assets")
        app.add_drawing(draw_rain, z=self.z)
        app.add_check(check_wind)
