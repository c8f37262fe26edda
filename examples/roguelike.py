"""A turn-based roguelike in endless caves. Arrows walk and fight, Space waits a turn, and B opens the bag."""

from dataclasses import dataclass
from random import Random

import stepladder as sl
from stepladder import ui

WIDTH, HEIGHT = 40, 26
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
GOLD, RED, GREY, INK = (255, 214, 90), (255, 84, 100), (70, 60, 90), (8, 6, 16)
SPARKS = sl.Particles(count=12, speed=(20, 80), drag=5, size=(3, 1), colors=((255, 240, 220), RED))


def cave(random: Random, number: int) -> str:
    """A drunkard's walk digs it, so every part can be reached. The stairs are far from the start."""
    x, y = start = WIDTH // 2, HEIGHT // 2
    floor = {start: "@"}
    while len(floor) < WIDTH * HEIGHT * 0.4:
        dx, dy = random.choice(STEPS)
        for _ in range(random.choice((1, 1, 1, 1, 1, 2, 2, 7))):  # mostly it staggers, and now and then it tunnels
            x, y = min(max(x + dx, 1), WIDTH - 2), min(max(y + dy, 1), HEIGHT - 2)
            floor.setdefault((x, y), ".")
    *places, furthest = sorted(floor, key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))
    things = "!" * 3 + "o" * 10 + "s" * 6 + "b" * min(2 * number, 16) + "S" * min(number - 1, 12)
    floor |= {furthest: ">", **dict(zip(random.sample(places[30:], len(things)), things, strict=True))}
    return "\n".join("".join(floor.get((x, y), "#") for x in range(WIDTH)) for y in range(HEIGHT))


@dataclass
class Fighter:
    power: int = 1


@dataclass
class Bag:
    potions: int = 1


@dataclass
class Drink:
    heals: int = 5


class Monsters(sl.System):
    """When the hero has had a turn, each monster that sees it steps towards it. Sight works both ways."""

    def process(self, tick: sl.Tick) -> None:
        world, tiles = tick.world, tick.world.resource(sl.TileMap)
        acts = [e.entity for e in tick.events(sl.GridMoved)] + [e.entity for e in tick.events(sl.GridBumped) if e.other]
        turn = tick.actions.pressed("wait") or any(world.has(each, sl.Player) for each in acts)
        for _, (_, hero) in world.query(sl.Player, sl.Position):
            for _, (_, at, intent) in world.query(Fighter, sl.Position, sl.Intent, without=(sl.Player,)):
                intent.move_x = intent.move_y = 0
                here, goal = tiles.cell_at(at.x, at.y), tiles.cell_at(hero.x, hero.y)
                if turn and here and goal and world.resource(sl.Fog).is_visible(*here):
                    for column, row in (tiles.cell_path(here, goal) or [])[:1]:
                        intent.move_x, intent.move_y = column - here[0], row - here[1]


class Fights(sl.System):
    def process(self, tick: sl.Tick) -> None:
        world = tick.world
        for bump in tick.events(sl.GridBumped):
            are_foes = world.has(bump.entity, sl.Player) != world.has(bump.other, sl.Player)
            if are_foes and world.has(bump.other, Fighter) and world.get(bump.entity, sl.Health).current:
                tick.emit(sl.Hurt(bump.other, world.get(bump.entity, Fighter).power, by=bump.entity))
        for hit in tick.events(sl.Damaged):
            tick.emit(sl.Burst(SPARKS, hit.x, hit.y))
            tick.emit(sl.Shake(3 if world.has(hit.entity, sl.Player) else 1))


class Potions(sl.System):
    def process(self, tick: sl.Tick) -> None:
        for _, (bag, health) in tick.world.query(Bag, sl.Health):
            bag.potions += sum(taken.kind == "potion" for taken in tick.events(sl.Collected))
            for drink in tick.events(Drink)[: bag.potions]:
                bag.potions -= 1
                health.current += drink.heals


class BagMenu(sl.Menu):
    def __init__(self, play: sl.PlayScene) -> None:
        super().__init__("Bag")
        self.play = play

    def items(self) -> list[sl.MenuItem]:
        _, (bag, health) = self.play.world.query(Bag, sl.Health)[0]
        drink = ui.Button("Drink a potion", lambda: self.play.send(Drink()), detail=str(bag.potions))
        return [ui.Label(f"♥ {health.current} of {health.maximum}", color=RED), drink]


class Play(sl.PlayScene):
    uses_pointer = False

    def on_press(self, name: str) -> bool:
        if name not in self.stage.bindings.inputs("bag"):
            return super().on_press(name)
        self.stage.push(BagMenu(self))
        return True

    def draw_hud(self, canvas: sl.Canvas) -> None:
        for _, (bag, health) in self.world.query(Bag, sl.Health):
            hearts = [ui.Label("♥", color=RED if n < health.current else GREY) for n in range(health.maximum)]
            ui.draw(canvas, ui.Row(hearts, gap=1))
            ui.draw(canvas, f"Potions {bag.potions} ({self.stage.label('bag')})", "bottom_left")
        depth, gold = self.world.resource(sl.TileMap).level.number, self.world.resource(sl.Score).points
        ui.draw(canvas, ui.Label(f"Depth {depth}   {gold} ◆", color=GOLD), "bottom_right")
        left, bottom = canvas.width - 2 * WIDTH - 4, canvas.height - 2 * HEIGHT - 4
        canvas.rect(left, bottom, 2 * WIDTH, 2 * HEIGHT, (*INK, 210))
        canvas.rect(left - 1, bottom - 1, 2 * WIDTH + 2, 2 * HEIGHT + 2, GREY, outline=1)
        sl.draw_minimap(canvas, self.world, left, bottom, marks={Fighter: RED, sl.Exit: GOLD, sl.Player: "white"})


def monster(health: int, power: int, sprite: sl.Sprite) -> list[object]:
    body = [sl.GridMover(), sl.Collider(12, 12, "monster"), sl.Animation(), sprite]
    return [*body, Fighter(power), sl.Health(health, invulnerable_time=0)]


HERO = {"GridMover": {}, "Fighter": {"power": 2}, "Bag": {}, "Sight": {"radius": 7}, "Lives": {"left": 1}}
HERO |= {"Health": {"maximum": 10, "invulnerable_time": 0}, "Light": {"radius": 130}}
game = sl.Game(
    "Roguelike",
    mode="topdown",
    levels=[cave],
    autosave=True,
    background=INK,
    legend={">": "Stairs", "!": "Potion", "s": "Slime", "S": "BigSlime", "b": "Bat"},
    tile_art={"solid": "stock/cave_wall", "air": "stock/cave_floor"},
    bindings={"wait": ["space", "pad:a"], "bag": ["b", "pad:y"], "jump": []},
    sounds={"Collected": ":resources:sounds/coin1", "Damaged": ":resources:sounds/hit3"},
    systems=[Monsters(), Fights(), Potions()],
    components=[Fighter, Bag],
    carry=[Bag, sl.Health],
    events=[Drink],
    setup=lambda world: world.set_resource(sl.Ambient((170, 165, 215))),
    prefabs={
        "Player": {"without": ["TopDown"], **HERO},
        "Slime": monster(3, 1, sl.Sprite("stock/enemy")),
        "BigSlime": monster(7, 2, sl.Sprite("stock/enemy", scale_x=1.5, scale_y=1.5, offset_y=4, tint=(255, 170, 120))),
        "Bat": monster(2, 1, sl.Sprite("stock/bat")),
        "Potion": {"extends": "Pickup", "Pickup": {"kind": "potion", "value": 0}, "Sprite": {"image": "stock/potion"}},
        "Stairs": {"extends": "Exit", "Exit": {"to": "cave"}, "Sprite": {"image": "stock/stairs"}, "Landmark": {}},
    },
)

if __name__ == "__main__":
    sl.run(game, play_scene=Play)
