"""Outlast the swarm for three minutes. Arrows walk, your weapons fire by themselves, and coins buy upgrades."""

from dataclasses import dataclass
from functools import partial

import stepladder as sl
from stepladder import ui
from stepladder.math import normalize, rotate, tau
from stepladder.steps import repeat, spawn, wait

SECONDS = 180
GOLD, RED, BLUE, INK = (255, 214, 90), (255, 84, 100), (120, 220, 255), (8, 6, 16)
GOO = sl.Particles(count=8, speed=(20, 80), drag=5, size=(3, 1), colors=((255, 240, 220), RED))
UPGRADES = {"orb": "Another orb", "bolt": "Another bolt", "rate": "Fire faster", "heart": "Heal, and grow"}
FIELD = "\n".join(["." * 61] * 20 + ["." * 30 + "@" + "." * 30] + ["." * 61] * 20)


@dataclass
class Arsenal:
    bolts: int = 1
    reload: float = 0.6  # seconds
    level: int = 1

    def price(self) -> int:
        """The coins that must have been collected, in all, for the next upgrade."""
        return 2 * self.level * (self.level + 1)


@dataclass
class Upgrade:
    name: str


class Swarm(sl.System):
    def process(self, tick: sl.Tick) -> None:
        world, minutes = tick.world, tick.elapsed / 60
        for _, (_, hero) in world.query(sl.Player, sl.Position):
            wave = ["Slime", "Bat"][: 1 + (minutes > 0.3)] * (1 + int(minutes * minutes * 2)) * tick.on_interval(0.7)
            for name in wave + ["Boss"] * tick.on_interval(45, offset=45):
                x, y = rotate(200, 0, tick.random.uniform(0, tau))  # just out of sight
                sl.spawn_prefab(world, name, hero.x + x, hero.y + y)
        for beaten in tick.events(sl.Defeated):
            tick.emit(sl.Burst(GOO, beaten.x, beaten.y))
            sl.spawn_prefab(world, "Pickup", beaten.x, beaten.y)
        if any(world.has(hit.entity, sl.Player) for hit in tick.events(sl.Damaged)):
            tick.emit(sl.Shake(3))
        if tick.on_timestamp(SECONDS):
            tick.emit(sl.LevelCompleted())


class Weapons(sl.System):
    def process(self, tick: sl.Tick) -> None:
        world = tick.world
        for hero, (arsenal, at) in world.query(Arsenal, sl.Position):
            if tick.on_interval(arsenal.reload) and (foe := sl.SpatialIndex(world).nearest(at.x, at.y, 150, ["foe"])):
                x, y = normalize(world.get(foe, sl.Position).x - at.x, world.get(foe, sl.Position).y - at.y)
                for n in range(arsenal.bolts):
                    flight = sl.Velocity(*rotate(x * 260, y * 260, 0.1 * (n + 1 if n % 2 else -n)))
                    sl.spawn_prefab(world, "Bolt", at.x, at.y, flight, sl.Projectile(owner=hero, pierce=1))
        orbs = world.query(sl.Attached, sl.Damage)
        for n, (_, (orbit, _)) in enumerate(orbs):
            orbit.offset_x, orbit.offset_y = rotate(34, 0, 3 * tick.elapsed + tau * n / len(orbs))


class Upgrades(sl.System):
    def process(self, tick: sl.Tick) -> None:
        for hero, (arsenal, health, at) in tick.world.query(Arsenal, sl.Health, sl.Position):
            for upgrade in tick.events(Upgrade)[: is_upgrade_due(tick.world)]:
                arsenal.level += 1
                if upgrade.name == "orb":
                    sl.spawn_prefab(tick.world, "Orb", at.x, at.y, sl.Attached(hero, mirror=False))
                elif upgrade.name == "bolt":
                    arsenal.bolts += 1
                elif upgrade.name == "rate":
                    arsenal.reload *= 0.8
                else:
                    health.maximum += 1
                    health.current += 3


def is_upgrade_due(world: sl.World) -> bool:
    coins = world.resource(sl.Score).points
    return any(coins >= arsenal.price() and not hero.dead for _, (arsenal, hero) in world.query(Arsenal, sl.Player))


class LevelUp(sl.Menu):
    def __init__(self, play: sl.PlayScene) -> None:
        super().__init__("Level up", [ui.Button(text, partial(play.send, Upgrade(n))) for n, text in UPGRADES.items()])
        self.play = play

    def update(self, seconds: float) -> None:
        if not is_upgrade_due(self.play.world):
            self.stage.pop()

    def on_back(self) -> None:
        self.stage.push(self.play.pause_menu())


class Play(sl.PlayScene):
    uses_pointer = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if is_upgrade_due(self.world) and not (self.script or self.playthrough.completed):
            self.stage.push(LevelUp(self))

    def draw_hud(self, canvas: sl.Canvas) -> None:
        coins, left = self.world.resource(sl.Score).points, max(round(SECONDS - self.world.tick.elapsed), 0)
        for _, (arsenal, health) in self.world.query(Arsenal, sl.Health):
            ui.draw(canvas, ui.Bar(health.current, health.maximum, width=8 * health.maximum, color=RED))
            ui.draw(canvas, ui.Label(f"{coins}/{arsenal.price()} ◆", color=GOLD), "top_right")
        ui.draw(canvas, f"{left // 60}:{left % 60:02}", "top")


def foe(image: str, health: int, speed: float, size: float = 16) -> list[object]:
    body = [sl.Sprite(f"stock/{image}", fit=size), sl.Animation(), sl.Collider(size - 5, size - 5, "foe", "circle")]
    return [*body, sl.Health(health), sl.Damage(), sl.Chase(speed), sl.Separation()]


VOLLEYS = sl.Sequencer(repeat(wait(2.5), spawn("Projectile", speed=60, aim=True, count=9, spread=360)))
GLOW = [sl.Shape(color=BLUE, kind="ellipse", z=11), sl.Light(radius=30, color=BLUE)]
game = sl.Game(
    "Survivors",
    mode="topdown",
    levels=[FIELD],
    autosave=True,
    background=INK,
    tile_art={"air": "stock/cave_floor"},
    bindings={"jump": []},
    sounds={"Collected": ":resources:sounds/coin1", "Defeated": ":resources:sounds/hit3"},
    systems=[Swarm(), Weapons(), Upgrades()],
    events=[Upgrade],
    setup=lambda world: world.set_resource(sl.Ambient((150, 145, 200))),
    prefabs={
        "Player": [Arsenal(), sl.Health(6, invulnerable_time=0.8, blink=True), sl.Lives(1), sl.Light(radius=110)],
        "Pickup": [sl.Chase(speed=150, radius=40), sl.Sprite(fit=9)],
        "Bolt": [*GLOW, sl.Collider(5, 5, shape="circle"), sl.Damage(), sl.Lifetime(0.8), sl.Trail(0.12, BLUE)],
        "Orb": [*GLOW, sl.Collider(12, 12, shape="circle"), sl.Damage(2), sl.Trail(0.3, BLUE, width=10)],
        "Slime": foe("enemy", health=2, speed=26),
        "Bat": foe("bat", health=1, speed=44),
        "Boss": [*foe("enemy", health=60, speed=20, size=48), VOLLEYS],
    },
)

if __name__ == "__main__":
    sl.run(game, play_scene=Play)
