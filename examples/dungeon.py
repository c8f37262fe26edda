"""A top-down dungeon: cut down the slimes, take the key from the big one, and leave. Arrows walk, Space strikes."""

from dataclasses import dataclass

import stepladder as sl
from stepladder import ui
from stepladder.math import distance

MAP = """
    ##################################
    #t.......t####t....o.o....t#######
    #...........s..............##t..t#
    #..@..o.o........##..##..s.......#
    #.........####.s.##..##....##.s.+#
    #t..E....t####.............##o..o#
    ##############t...s..s....t#######
    ###################..#############
    #t..........t######..#####t.o.o.t#
    #...#....#...###t......t##...s...#
    #.......s....###..s..........#...#
    #..B................s........#.+.#
    #.......s....###...c..c.##...s...#
    #...#....#...###t..o.o.t##t.o.o.t#
    #t....+.....t#####################
    ##################################
"""
FACINGS = {"up": (0, 1, 0), "right": (1, 0, 90), "down": (0, -1, 180), "left": (-1, 0, 270)}  # x, y, degrees
HEARTS, SWING_SECONDS, SIGHT = 4, 0.14, 110
GOLD, RED, INK = (255, 214, 90), (255, 84, 100), (16, 12, 28)
GOO = sl.Particles(count=16, speed=(30, 110), drag=5, size=(3, 1), colors=((230, 190, 255), (130, 70, 210)))
FLAME = sl.Particles(speed=(8, 22), spread=50, area=(3, 1), size=(4, 1), colors=((255, 245, 170), (255, 110, 30)))


@dataclass
class Slime:
    drops: str = "Pickup"  # a prefab


@dataclass
class Sword:
    age: float = 0.0  # seconds


class Wake(sl.System):
    phase = "input"  # before anything moves

    def process(self, tick: sl.Tick) -> None:
        world = tick.world
        for _, (_, goal) in world.query(sl.Player, sl.Position):
            for slime, (_, at) in world.query(Slime, sl.Position, without=(sl.Chase,)):
                is_near = distance(at.x, at.y, goal.x, goal.y) < SIGHT
                if is_near and not sl.raycast(world, at.x, at.y, goal.x, goal.y, mask=["terrain"]):
                    world.add(slime, sl.Chase(), sl.Separation())


class Swing(sl.System):
    phase = "control"

    def process(self, tick: sl.Tick) -> None:
        world = tick.world
        for hero, (player, at, pose) in world.query(sl.Player, sl.Position, sl.Pose):
            x, y, degrees = FACINGS[pose.facing]
            if tick.actions.pressed("strike") and not (player.dead or world.query(Sword)):
                sl.spawn_prefab(world, "Sword", at.x, at.y, sl.Attached(hero, mirror=False))
                tick.emit(sl.PlaySound(":resources:sounds/jump3", volume=0.3, pitch=2, variation=0.1))
            for _, (sword, blade, shape) in world.query(Sword, sl.Attached, sl.Shape):
                sweep = 2 * sword.age / SWING_SECONDS - 1  # from -1 on the left to 1 on the right
                ahead, aside = 15 - 6 * sweep * sweep, 12 * sweep
                blade.offset_x, blade.offset_y = x * ahead + y * aside, y * ahead - x * aside
                shape.angle = degrees + 55 * sweep
                sword.age += tick.dt


class Wounds(sl.System):
    def process(self, tick: sl.Tick) -> None:
        for hit in tick.events(sl.Damaged):
            slime = tick.world.has(hit.entity, Slime)
            tick.emit(sl.Burst(GOO, hit.x, hit.y))
            tick.emit(sl.Shake(1.5 if slime else 4))
            tick.emit(sl.PlaySound(":resources:sounds/hit3" if slime else ":resources:sounds/hurt3", variation=0.1))
            tick.clock.pause_for(0.05)
        for fallen in tick.events(sl.Defeated):
            if loser := tick.world.find(fallen.entity, Slime):
                sl.spawn_prefab(tick.world, loser.drops, fallen.x, fallen.y)


class Loot(sl.System):
    def process(self, tick: sl.Tick) -> None:
        for taken in tick.events(sl.Collected):
            if taken.kind == "heart":
                tick.world.get(taken.player, sl.Health).current += 1
            if taken.kind == "key":
                for door, (way_out, sprite) in tick.world.query(sl.Exit, sl.Sprite):
                    way_out.locked, sprite.tint = False, (255, 255, 255)
                    tick.world.add(door, sl.Light(60, (210, 150, 255), glow=0.3))


class Play(sl.PlayScene):
    uses_pointer = False

    def draw_hud(self, canvas: sl.Canvas) -> None:
        hearts = sum(health.current for _, (_, health) in self.world.query(sl.Player, sl.Health))
        colors = [RED if n < hearts else (70, 60, 90) for n in range(HEARTS)]
        ui.draw(canvas, ui.Row(ui.Label("♥", scale=2, color=color) for color in colors))
        ui.draw(canvas, ui.Label(f"{self.world.resource(sl.Score).points} ◆", color=GOLD), "top_right")
        if any(door.locked for _, (door,) in self.world.query(sl.Exit)):
            hint = f"{self.stage.label('strike')} strikes. The big slime has the key."
        else:
            hint = "The door is open. Back to the first room!"
        ui.draw(canvas, hint, "bottom")


SLIME = [sl.Collider(12, 10, "slime"), sl.Body(), sl.Pose(), sl.Light(22, (190, 130, 255)), sl.Damage(knockback=190)]
HERO = [sl.Health(HEARTS, invulnerable_time=1, blink=True), sl.Lives(1)]
BLADE = [sl.Collider(16, 16), sl.Damage(knockback=190), sl.Shape(5, 18, (235, 245, 255), "triangle", z=5)]
SMALL = sl.Sprite("stock/enemy", offset_y=3)
BIG = sl.Sprite("stock/enemy", scale_x=2, scale_y=2, offset_y=5, tint=(255, 150, 130))
BOSS = [sl.TopDown(62, 0.4), sl.Collider(24, 20, "slime"), BIG]
game = sl.Game(
    "Dungeon",
    mode="topdown",
    levels=[MAP],
    legend={"s": "Slime", "B": "BigSlime", "t": "Torch", "+": "Heart", "c": "Crate"},
    bindings={"strike": ["space", "x", "pad:a"], "restart": ["r", "pad:y"], "jump": []},
    sounds={"Collected": ":resources:sounds/coin1", "LevelCompleted": ":resources:sounds/upgrade1"},
    systems=[Wake(), Swing(), Wounds(), Loot()],
    setup=lambda world: world.set_resource(sl.Ambient((70, 66, 110))),
    prefabs={
        "Player": [*HERO, sl.TopDown(90), sl.Light(84, (255, 236, 205))],
        "Slime": [*SLIME, Slime(), sl.Health(2, invulnerable_time=0.25), sl.TopDown(46, 0.3), SMALL],
        "BigSlime": [*SLIME, *BOSS, Slime("Key"), sl.Health(9, invulnerable_time=0.25)],
        "Sword": [*BLADE, Sword(), sl.Lifetime(SWING_SECONDS)],
        "Torch": [
            sl.Shape(4, 6, (110, 70, 40)),
            sl.Emitter(FLAME, 24, offset_y=4),
            sl.Light(56, flicker=0.08, glow=0.1),
        ],
        "Heart": {"extends": "Key", "Pickup": {"kind": "heart"}, "Text": {"text": "♥", "color": RED}},
        "Key": {
            "extends": "Pickup",
            "without": ["Sprite", "Animation"],
            "Pickup": {"kind": "key", "value": 0},
            "Text": {"text": "o-", "color": GOLD, "outline": INK},
            "Light": {"radius": 24},
        },
        "Exit": [sl.Exit(locked=True), sl.Sprite(tint=(90, 90, 110))],
    },
)

if __name__ == "__main__":
    sl.run(game, play_scene=Play)
