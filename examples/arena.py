"""An arena shooter with thousands of bullets. WASD moves, the mouse aims, its left button fires and its right bombs.

Up to four can play it online: start one with `--host 7777` and the others with `--join ADDRESS:7777`, or use `--lobby`.
"""

from dataclasses import dataclass
from math import tau

import stepladder as sl
from stepladder import net, ui
from stepladder.math import normalize, rotate

WIDTH, HEIGHT = 480, 270
CYAN, PINK, GOLD, INK = (110, 235, 255), (255, 80, 150), (255, 214, 90), (10, 8, 26)
SHIRTS = ((255, 255, 255), (130, 255, 130), (255, 170, 90), (200, 150, 255))  # by player
SPARKS = sl.Particles(count=2, life=(0.1, 0.25), speed=(40, 140), colors=((255, 255, 255), CYAN), additive=True)
BLAST = sl.Particles(count=50, speed=(30, 200), drag=4, size=(4, 1), colors=((255, 255, 255), GOLD, PINK, INK))


@dataclass
class Battle:
    wave: int = 0
    bombs: int = 1
    rings: int = 0  # still to come from a bomb, one a tick
    bomber: int = 1  # the player who dropped it


@dataclass
class Foe:
    speed: float = 55.0  # pixels a second
    ring: int = 0  # bullets in each ring that it fires
    wait: float = 1.0  # seconds until the next


def toward(start: sl.Position, x: float, y: float) -> tuple[float, float]:
    return normalize(x - start.x, y - start.y) if (x, y) != (start.x, start.y) else (1.0, 0.0)


def fire_ring(world: sl.World, prefab: str, at: sl.Position, x: float, y: float, count: int) -> None:
    for _ in range(count):
        sl.spawn_prefab(world, prefab, at.x, at.y, sl.Velocity(x, y))
        x, y = rotate(x, y, tau / count)


class Crew(sl.System):
    def process(self, tick: sl.Tick) -> None:
        for joined in tick.events(net.PlayerJoined):
            if joined.player > 1:
                controls, x = sl.Controls(player=joined.player), WIDTH / 2 + 20 * (joined.player - 1)
                hero = sl.spawn_prefab(tick.world, "Player", x, HEIGHT / 2, controls)
                tick.world.get(hero, sl.Sprite).tint = SHIRTS[joined.player - 1]
        for left in tick.events(net.PlayerLeft):
            for hero, (controls,) in tick.world.query(sl.Controls):
                if controls.player == left.player:
                    tick.world.despawn(hero)


class Guns(sl.System):
    def process(self, tick: sl.Tick) -> None:
        world, battle = tick.world, tick.world.resource(Battle)
        for _, (player, at, controls) in world.query(sl.Player, sl.Position, sl.Controls):
            if player.dead:
                continue
            if tick.actions.held("fire", controls.player):
                aim = toward(at, *tick.actions.pointer_of(controls.player))
                spread = min(0.05 + 0.04 * battle.wave, 0.5)
                for _ in range(min(2 * battle.wave + 1, 25)):  # every tick, and more with each wave
                    x, y = rotate(*aim, tick.random.uniform(-spread, spread))
                    speed = tick.random.uniform(200, 280)
                    sl.spawn_prefab(world, "Shot", at.x + 8 * x, at.y + 8 * y, sl.Velocity(x * speed, y * speed))
                if tick.on_interval(0.12):
                    tick.emit(sl.PlaySound(":resources:sounds/laser2", volume=0.15, variation=0.15))
            if tick.actions.pressed("bomb", controls.player) and battle.bombs:
                battle.bombs -= 1
                battle.rings, battle.bomber = 10, controls.player
                for bullet, (collider,) in world.query(sl.Collider):
                    if collider.layer == "bullet":
                        world.despawn(bullet)
                tick.emit(sl.Shake(6, 0.5))
                tick.emit(sl.PlaySound(":resources:sounds/explosion1"))
            if battle.rings and battle.bomber == controls.player:
                fire_ring(world, "Shot", at, 90 + 18 * battle.rings, 0, 240)
                battle.rings -= 1


class Foes(sl.System):
    def process(self, tick: sl.Tick) -> None:
        world, battle = tick.world, tick.world.resource(Battle)
        if not world.query(Foe):
            battle.wave += 1
            battle.bombs += 1
            banner = sl.Text(f"Wave {battle.wave}", GOLD, scale=3, outline=INK)
            world.spawn(sl.Position(WIDTH / 2, HEIGHT * 0.72), banner, sl.Lifetime(1.5))
            for n in range(5 + 4 * battle.wave):  # in single file, from just outside the arena
                along, out = tick.random.random(), 20 + 14 * n
                sides = [(-out, along * HEIGHT), (WIDTH + out, along * HEIGHT), (along * WIDTH, HEIGHT + out)]
                sl.spawn_prefab(world, "Turret" if n % 6 == 1 else "Dart", *tick.random.choice(sides))
        if heroes := [(player.dead, at) for _, (player, at) in world.query(sl.Player, sl.Position)]:
            for _, (foe, at, velocity, shape) in world.query(Foe, sl.Position, sl.Velocity, sl.Shape):
                _, hero = min(heroes, key=lambda each: (each[0], abs(each[1].x - at.x) + abs(each[1].y - at.y)))
                x, y = toward(at, hero.x, hero.y)
                velocity.x += (x * foe.speed - velocity.x) * 2 * tick.dt
                velocity.y += (y * foe.speed - velocity.y) * 2 * tick.dt
                shape.angle += 3 * foe.speed * tick.dt
                foe.wait -= tick.dt
                if foe.ring and foe.wait <= 0 and 0 < at.x < WIDTH and 0 < at.y < HEIGHT:
                    foe.wait = 1.4
                    fire_ring(world, "Bullet", at, x * 55, y * 55, foe.ring + 2 * battle.wave)


class Effects(sl.System):
    def process(self, tick: sl.Tick) -> None:
        for hit in tick.events(sl.Damaged):
            if tick.world.has(hit.entity, Foe):
                tick.emit(sl.Burst(SPARKS, hit.x, hit.y))
            else:
                tick.clock.pause_for(0.15)
                self.blow_up(tick, hit.x, hit.y, shake=7)
        for fallen in tick.events(sl.Defeated):
            if foe := tick.world.find(fallen.entity, Foe):
                tick.world.resource(sl.Score).points += 50 if foe.ring else 10
                self.blow_up(tick, fallen.x, fallen.y, shake=2)

    def blow_up(self, tick: sl.Tick, x: float, y: float, shake: float) -> None:
        tick.emit(sl.Burst(BLAST, x, y))
        tick.emit(sl.Shake(shake))
        tick.emit(sl.PlaySound(":resources:sounds/explosion2", volume=shake / 7, variation=0.2, x=x, y=y))


class Play(sl.PlayScene):
    def draw_hud(self, canvas: sl.Canvas) -> None:
        battle, points, label = self.world.resource(Battle), self.world.resource(sl.Score).points, self.stage.label
        heroes = self.world.query(sl.Controls, sl.Health)
        hearts = sum(health.current for _, (controls, health) in heroes if controls.player == (self.view_player or 1))
        stock = [ui.Label("♥" * hearts, scale=2, color=PINK), ui.Label("★" * battle.bombs, color=CYAN)]
        ui.draw(canvas, ui.Column(stock, gap=0))
        ui.draw(canvas, ui.Label(f"{points}", scale=2, color=GOLD), "top_right")
        hint = f"{label('fire')} fires, {label('bomb')} bombs" if battle.wave == 1 else ""
        ui.draw(canvas, hint, "bottom")


def setup(world: sl.World) -> None:
    world.set_resource(Battle())
    sl.spawn_prefab(world, "Player", WIDTH / 2, HEIGHT / 2)
    world.spawn(sl.Position(WIDTH / 2, HEIGHT / 2), sl.Camera(bounded=False))  # so that it has room to shake
    for x in range(15, WIDTH, 30):
        world.spawn(sl.Position(x, HEIGHT / 2), sl.Shape(1, HEIGHT, (28, 26, 62), z=-5))
        world.spawn(sl.Position(WIDTH / 2, x), sl.Shape(WIDTH, 1, (28, 26, 62), z=-5))


def fighter(health: int, size: float) -> list[object]:
    return [
        sl.Health(health, invulnerable_time=0, flash_time=0.03),
        sl.Damage(),
        sl.Collider(size, size),
        sl.Velocity(),
    ]


def missile(team: str, seconds: float) -> list[object]:
    return [sl.Projectile(mask=[]), sl.Damage(team=team, knockback=0), sl.Lifetime(seconds)]  # it flies off the screen


game = sl.Game(
    "Arena",
    mode="topdown",
    resolution=(WIDTH, HEIGHT),
    background=INK,
    bindings={"fire": ["mouse:left"], "bomb": ["mouse:right", "space"], "restart": ["r"], "jump": []},
    systems=[Crew(), Guns(), Foes(), Effects()],
    setup=setup,
    prefabs={
        "Player": [sl.Collider(5, 5, "player"), sl.Health(3, invulnerable_time=2, blink=True), sl.Lives(1)],
        "Shot": [*missile("player", 1.6), sl.Shape(2, 2, CYAN, z=1)],
        "Bullet": [*missile("enemy", 10), sl.Collider(3, 3, "bullet"), sl.Shape(5, 5, PINK, "ellipse", z=20)],
        "Dart": [*fighter(18, 11), Foe(), sl.Shape(14, 14, GOLD, "triangle", z=2)],
        "Turret": [*fighter(190, 18), Foe(24, 16), sl.Shape(18, 18, PINK, outline=3, z=2)],
    },
)

if __name__ == "__main__":
    sl.run(game, play_scene=Play, flags={"lobby": lambda: net.Lobby(Play)})
