"""Knock the towers down: pull back with the mouse, and let go. Hold Q to rewind. S saves, and L loads."""

from dataclasses import dataclass

import stepladder as sl
from stepladder import ui
from stepladder.math import length
from stepladder.rigid import Impact, JointBroken, PinJoint, RigidBodies, RigidBody

LEVEL = ("." * 30 + "\n") * 15 + "#" * 30 + "\n" + "#" * 30
GROUND, SLING, TOP_SPEED, FALL = 32, (56, 76), 620, 500
INK, PAPER, TIMBER = (52, 38, 66), (255, 244, 220), (120, 76, 56)
MATERIALS = {  # colour, density, and the impulse that breaks it
    "wood": ((214, 150, 88), 0.7, 260),
    "glass": ((170, 226, 240), 0.5, 60),
    "stone": ((150, 150, 172), 2.0, 1500),
}
CASTLES = [  # each tower's x, and its storeys from the ground up
    {300: ["wood", "wood", "glass"], 410: ["stone", "wood"]},
    {250: ["stone", "glass"], 330: ["wood", "wood", "wood", "glass"], 430: ["wood", "glass", "wood"]},
    {230: ["stone", "stone", "stone"], 330: ["glass", "wood"], 420: ["stone", "stone", "wood", "glass"]},
]


@dataclass
class Siege:
    loaded: int  # the rock that is shown on the arm
    castle: int = -1
    shots: int = 0
    pause: float = 0.0  # seconds until the next castle
    grip: tuple[float, float] | None = None  # where the pull began
    aim: tuple[float, float] = (0.0, 0.0)


@dataclass
class Breakable:
    impulse: float
    is_guard: bool = False


def body(world: sl.World, x: float, y: float, size: tuple[int, int], *parts: object, round: bool = False) -> int:
    collider = sl.Collider(*size, shape="circle" if round else "box")
    return world.spawn(sl.Position(x, y), sl.Velocity(), sl.Gravity(FALL), collider, *parts)


def block(world: sl.World, x: float, y: float, size: tuple[int, int], material: str) -> None:
    color, density, strength = MATERIALS[material]
    entity = body(world, x, y, size, RigidBody(density=density), sl.Shape(color=color), Breakable(strength))
    world.spawn(sl.Position(x, y), sl.Attached(entity, turn=True), sl.Shape(*size, INK, outline=0.7, z=1))


def build_castle(world: sl.World, towers: dict[int, list[str]]) -> None:
    for entity, _ in world.query(RigidBody):
        world.despawn(entity)
    for x, storeys in towers.items():
        for floor, material in enumerate(storeys):
            y = GROUND + 34 * floor
            block(world, x - 15, y + 14, (6, 28), material)
            block(world, x + 15, y + 14, (6, 28), material)
            block(world, x, y + 31, (44, 6), material)
        for y in (GROUND, GROUND + 34 * len(storeys)):
            body(world, x, y + 5, (12, 10), RigidBody(), sl.Sprite("stock/enemy", offset_y=3), Breakable(45, True))
    x, above = min(towers) - 44, 0
    for y in range(262, 150, -16):  # a rope, with a weight to swing or to cut loose
        link = body(world, x, y, (2, 16), RigidBody(mass=0.3, damping=0.2), sl.Shape(color=TIMBER))
        world.spawn(sl.Position(x, y + 8), PinJoint(link, above, break_force=30_000))
        above = link
    weight = body(world, x, 147, (22, 22), RigidBody(mass=4), sl.Shape(color=INK, kind="ellipse"), round=True)
    world.spawn(sl.Position(x, 158), PinJoint(weight, above))


class Aiming(sl.System):
    def process(self, tick: sl.Tick) -> None:
        siege, (x, y) = tick.world.resource(Siege), tick.actions.pointer
        if tick.actions.held("pointer_down"):
            siege.grip = siege.grip or (x, y)
            x, y = (siege.grip[0] - x) * 8, (siege.grip[1] - y) * 8
            share = TOP_SPEED / max(length(x, y), TOP_SPEED)
            siege.aim = (x * share, y * share)
        elif siege.grip:
            if length(*siege.aim) > 60:
                looks = sl.Shape(color=PAPER, kind="ellipse", z=2), sl.Trail(0.25, (*PAPER, 120), 8), sl.Lifetime(8)
                rock = RigidBody(mass=2, bounce=0.2, angular_damping=2)
                tick.world.add(body(tick.world, *SLING, (12, 12), rock, *looks, round=True), sl.Velocity(*siege.aim))
                siege.shots += 1
            siege.grip, siege.aim = None, (0.0, 0.0)
        tick.world.get(siege.loaded, sl.Position).teleport(SLING[0] - siege.aim[0] / 24, SLING[1] - siege.aim[1] / 24)


class Breaking(sl.System):
    def process(self, tick: sl.Tick) -> None:
        world, siege = tick.world, tick.world.resource(Siege)
        for hit in tick.events(Impact):
            for entity in (hit.entity, hit.other):
                if (thing := world.find(entity, Breakable)) and hit.impulse > thing.impulse:
                    color = (255, 110, 130) if thing.is_guard else world.get(entity, sl.Shape).color
                    bits = sl.Particles(count=20, speed=(30, 120), gravity=400, size=(3, 1), colors=(color,))
                    tick.emit(sl.Burst(bits, hit.x, hit.y))
                    tick.emit(sl.Shake(1.5))
                    world.despawn(entity)
        for snap in tick.events(JointBroken):
            tick.emit(sl.Burst(sl.Particles(colors=(TIMBER,)), snap.x, snap.y))
        if not any(thing.is_guard for _, (thing,) in world.query(Breakable)):
            siege.pause -= tick.dt
            if siege.pause < 0:
                siege.castle, siege.pause = siege.castle + 1, 2.0
                build_castle(world, CASTLES[siege.castle % len(CASTLES)])


def draw_catapult(world: sl.World, canvas: sl.WorldCanvas) -> None:
    siege = world.resource(Siege)
    (x, y), (speed_x, speed_y) = SLING, siege.aim
    for line in ((x - 22, GROUND + 2, x + 22, GROUND + 2), (x - 14, GROUND, x, 54), (x + 14, GROUND, x, 54)):
        canvas.line(*line, TIMBER, width=4)
    canvas.line(x, 50, *canvas.position(siege.loaded), (190, 130, 80), width=3)
    for step in range(1, 12 if speed_x or speed_y else 0):
        time = step * 0.04
        canvas.rect(x + speed_x * time - 1, y + (speed_y - FALL * time / 2) * time - 1, 2, 2, (*PAPER, 255 - 20 * step))


class Catapult(sl.Plugin):
    def build(self, app: sl.App) -> None:
        app.add_component(Breakable)
        app.add_system(Aiming())
        app.add_system(Breaking())
        app.add_setup(set_up)
        app.add_drawing(draw_catapult, z=1)


def set_up(world: sl.World) -> None:
    world.set_resource(Siege(world.spawn(sl.Position(*SLING), sl.Shape(12, 12, PAPER, "ellipse", z=2))))
    world.spawn(sl.Position(240, GROUND / 2), sl.Shape(480, GROUND, INK, z=-1))
    world.spawn(sl.Position(240, GROUND - 2), sl.Shape(480, 4, (122, 168, 110), z=-1))
    world.spawn(sl.Position(150, 120), sl.Shape(120, 120, (255, 214, 160), "ellipse", z=-9))
    for x, y, color in ((40, 10, (196, 120, 140)), (370, 20, (196, 120, 140)), (200, -30, (150, 96, 136))):
        world.spawn(sl.Position(x, y), sl.Shape(420, 190, color, "ellipse", z=-5 - y / 100))


class Play(sl.PlayScene):
    touch_controls = ("rewind", "pause")  # saving and loading have buttons of their own

    def on_enter(self) -> None:
        super().on_enter()
        self.buttons = ui.Row([ui.Button("Save", self.save), ui.Button("Load", self.load)])

    def save(self) -> None:
        if self.stage.saved_games.save(self.playthrough, "siege"):
            self.stage.notify("Saved")

    def load(self) -> None:
        self.playthrough = self.stage.saved_games.load("siege") or self.playthrough

    def on_press(self, name: str) -> bool:
        if command := {"s": self.save, "l": self.load}.get(name):
            command()
        return bool(command) or super().on_press(name)

    def draw_hud(self, canvas: sl.Canvas) -> None:
        siege = self.world.resource(Siege)
        hint = f"Hold {self.stage.label('rewind')} to rewind" if siege.shots else "Drag back, let go"
        canvas.text(f"Castle {siege.castle + 1}   Shots {siege.shots}", 6, 254, color=PAPER, outline=INK)
        canvas.text("Rewinding" if self.playthrough.rewinding else hint, 8, 10, color=PAPER)
        ui.draw(canvas, self.buttons, "top_right")


game = sl.Game(
    "Catapult",
    levels=[LEVEL],
    hero="",
    hud=False,
    resolution=(480, 270),
    smooth=True,
    background=(246, 164, 140),
    plugins=[RigidBodies(), Catapult()],
    rewind=20,
    bindings={"rewind": ["q"]},
    sounds={"Burst": ":resources:sounds/hit3"},
)

if __name__ == "__main__":
    sl.run(game, play_scene=Play)
