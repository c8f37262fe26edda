"""A small action RPG: `python examples/adventure`. Arrows walk, E talks, Space strikes, and I opens the bag."""

from dataclasses import dataclass, field
from functools import partial

import stepladder as sl
from stepladder import tr, ui
from stepladder.dialogue import Dialogue, DialogueCommand, DialogueMemory

PRICES = {"potion": 2, "sword": 4}
FACINGS = {"up": (0, 13, 0), "right": (13, 0, 90), "down": (0, -13, 180), "left": (-13, 0, 270)}  # x, y, degrees


@dataclass
class Bag:
    items: list[str] = field(default_factory=list)


@dataclass
class Request:
    """What a menu asks for: to "buy" or "use" an item, or to "name" the hero. It is sent, so replays hold it."""

    verb: str
    what: str


class Rules(sl.System):
    def process(self, tick: sl.Tick) -> None:
        world, score = tick.world, tick.world.resource(sl.Score)
        for hero, (bag, health, at, pose) in world.query(Bag, sl.Health, sl.Position, sl.Pose):
            for request in tick.events(Request):
                if request.verb == "name":
                    world.resource(DialogueMemory).variables["$name"] = request.what
                elif request.verb == "buy" and score.points >= PRICES[request.what]:
                    score.points -= PRICES[request.what]
                    bag.items.append(request.what)
                elif request.verb == "use" and request.what == "potion" and "potion" in bag.items:
                    bag.items.remove("potion")
                    health.current += 2
            if tick.actions.pressed("strike") and "sword" in bag.items and health.current:
                x, y, degrees = FACINGS[pose.facing]
                sword = sl.spawn_prefab(world, "Sword", at.x, at.y, sl.Attached(hero, x, y, mirror=False))
                world.get(sword, sl.Sprite).angle = degrees
        for beaten in tick.events(sl.Defeated):
            if world.has(beaten.entity, sl.Seek):
                sl.spawn_prefab(world, "Pickup", beaten.x, beaten.y)


class Items(sl.Menu):  # the shop, or the hero's bag
    def __init__(self, play: sl.PlayScene, *, shop: bool) -> None:
        super().__init__(tr("Shop") if shop else tr("Bag"))
        self.play, self.shop = play, shop

    def items(self) -> list[sl.MenuItem]:
        names = list(PRICES) if self.shop else self.play.world.query(Bag)[0][1][0].items
        prices = PRICES if self.shop else {}
        slots = [ui.Slot(ui.Image(f"sprites/{n}"), partial(self.choose, n), count=prices.get(n)) for n in names]
        return [ui.Grid(slots + [ui.Slot()] * (-len(slots) % 4 if slots else 4), columns=4)]

    def choose(self, name: str) -> None:
        self.play.send(Request("buy" if self.shop else "use", name))
        self.stage.pop()


class Play(sl.PlayScene):
    def on_level_start(self) -> None:
        if self.script is None:  # and not a replay
            self.world.subscribe(DialogueCommand, lambda _: self.stage.push(Items(self, shop=True)))

    def on_press(self, name: str) -> bool:
        if name not in self.stage.bindings.inputs("bag"):
            return super().on_press(name)
        self.stage.push(Items(self, shop=False))
        return True

    def draw_hud(self, canvas: sl.Canvas) -> None:
        super().draw_hud(canvas)
        if not (self.stage.uses_touch or self.world.resource(Dialogue).active):  # a phone's buttons have their names
            keys = {"strike": self.stage.label("strike"), "bag": self.stage.label("bag")}
            ui.draw(canvas, tr("{strike} strikes, {bag} opens the bag", **keys), "bottom")


class Title(sl.TitleMenu):  # the stock title, and a field for the hero's name
    name = "Robin"

    def items(self) -> list[sl.MenuItem]:
        rows = super().items()
        name = ui.TextField("Name", self.name, partial(setattr, self, "name"), on_submit=lambda _: self.new_game())
        rows.insert([row.label for row in rows].index("New game"), name)
        return rows

    def start_game(self) -> None:
        play = Play()
        play.playthrough = sl.Playthrough(game, seed=self.stage.new_seed())
        play.send(Request("name", self.name))
        self.stage.replace(play, everything=True)


game = sl.Game(
    "Adventure", assets="assets", components=[Bag], events=[Request], carry=[Bag, sl.Health], systems=[Rules()]
)

if __name__ == "__main__":
    sl.run(game, title_scene=Title, play_scene=Play)
