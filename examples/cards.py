"""A card battler. Drag attacks onto the monsters and the other cards onto your robot, and then end your turn."""

from dataclasses import dataclass, field

import stepladder as sl
from stepladder import ui
from stepladder.steps import despawn, emit, on, tween, wait

INK, PAPER, GOLD, RED, BLUE = (24, 20, 44), (250, 240, 214), (255, 208, 84), (232, 72, 88), (120, 200, 255)
SPARKS = sl.Particles(count=18, speed=(30, 110), drag=5, size=(3, 1), colors=(PAPER, GOLD, RED), z=50)
CARDS = {  # cost, harm, healing, cards to draw, picture, tooltip
    "Zap": (1, 3, 0, 0, "projectile", "Deal 3 to a monster."),
    "Crush": (2, 7, 0, 0, "crate", "Deal 7 to a monster."),
    "Mend": (1, 0, 4, 0, "potion", "Heal your robot by 4."),
    "Luck": (0, 0, 0, 2, "pickup", "Give it to your robot, and draw 2 cards."),
}


@dataclass
class Card:
    name: str = "Zap"
    place: tuple[float, ...] = ()  # where it is going in the hand


@dataclass
class Monster:
    power: int = 1


@dataclass
class Battle:
    wave: int = 0
    energy: int = 3
    deck: list[str] = field(default_factory=list)


@dataclass
class Turn:
    is_yours: bool


def draw_cards(world: sl.World, count: int) -> None:
    deck = world.resource(Battle).deck
    for _ in range(min(count, 7 - len(world.query(Card)))):
        deck[:] = deck or world.random.sample(["Zap"] * 5 + ["Crush", "Crush", "Mend", "Mend", "Luck"], 10)
        sl.spawn_prefab(world, deck.pop(), -30, 20)


class Rules(sl.System):
    def process(self, tick: sl.Tick) -> None:
        world, battle = tick.world, tick.world.resource(Battle)
        hero, (_, health) = world.query(sl.Player, sl.Health)[0]
        may_act = health.current and not world.query(sl.Sequencer, without=(sl.Shape,))
        for drop in tick.events(sl.Dropped):
            cost, harm, healing, draws, _, _ = CARDS[world.get(drop.entity, Card).name]
            if may_act and cost <= battle.energy and (world.has(drop.target, Monster) if harm else drop.target == hero):
                battle.energy, health.current = battle.energy - cost, health.current + healing
                world.remove(drop.entity, Card, sl.Draggable, sl.Pickable)
                draw_cards(world, draws)
                effect = sl.Hurt(drop.target, harm, by=hero) if harm else sl.Burst(SPARKS, drop.x, drop.y)
                world.add(drop.entity, sl.Sequencer([emit(effect), tween({"Shape.opacity": 0}, 0.15), despawn()]))
        if may_act and Turn(is_yours=False) in tick.events(Turn):
            lunge, back = (tween({"Position.x": dx}, 0.15, "in_quad", relative=True) for dx in (-40, 40))
            blows = [on(e, lunge, emit(sl.Hurt(hero, m.power, by=e)), back) for e, (m,) in world.query(Monster)]
            world.spawn(sl.Sequencer([blows, wait(0.2), emit(Turn(is_yours=True))]))
        for hit in tick.events(sl.Damaged):
            tick.emit(sl.Burst(SPARKS, hit.x, hit.y))
            tick.emit(sl.Shake(2))
        if is_won := not world.query(Monster):
            battle.wave += 1
            for slot in range(min(1 + battle.wave // 2, 3)):
                parts = sl.Health(4 + battle.wave, invulnerable_time=0), Monster(1 + (battle.wave + slot) // 3)
                sl.spawn_prefab(world, world.random.choice(["enemy", "bat"]), 176 + 52 * slot, 108, *parts)
        if is_won or Turn(is_yours=True) in tick.events(Turn):
            battle.energy = 3
            draw_cards(world, 5 - len(world.query(Card)))


class Looks(sl.System):
    def process(self, tick: sl.Tick) -> None:
        world, hand = tick.world, tick.world.query(Card, sl.Pickable, sl.Shape)
        for index, (entity, (card, pickable, shape)) in enumerate(hand):
            aside, raised = index - (len(hand) - 1) / 2, 8 * bool(pickable.hovered_by)
            fan = {"Position.x": 160 + 33 * aside, "Position.y": 28 - aside * aside + raised, "Shape.angle": 5 * aside}
            shape.color = PAPER if CARDS[card.name][0] <= world.resource(Battle).energy else (150, 140, 150)
            if pickable.pressed_by:
                card.place = ()  # so that it slides back if it is not played
                world.remove(entity, sl.Tween)
            elif card.place != tuple(fan.values()):
                card.place, shape.z = tuple(fan.values()), 20 + index + raised
                world.add(entity, sl.Tween({**fan}, 0.2, "out_quad"))
        for _, (pickable, outline) in world.query(sl.Pickable, sl.Shader):
            outline.enabled = bool(pickable.hovered_by)


class Play(sl.PlayScene):
    def draw_hud(self, canvas: sl.Canvas) -> None:
        for entity, (at, health) in self.world.query(sl.Position, sl.Health):
            power = f" ★{monster.power}" if (monster := self.world.find(entity, Monster)) else ""
            canvas.text(f"♥{health.current}{power}", at.x, 136, align="center", color=PAPER, outline=INK)
        ui.draw(canvas, ui.Label(f"Wave {self.world.resource(Battle).wave}", color=GOLD), "top_left")
        ui.draw(canvas, ui.Label("◆" * self.world.resource(Battle).energy, color=BLUE), "bottom_left", margin=6)
        ui.draw(canvas, ui.Button("End turn", lambda: self.send(Turn(False))), "top_right")


def card(name: str) -> dict[str, object]:
    def part(y: float, kind: str, **fields: object) -> dict[str, object]:
        return {"Attached": {"offset_y": y, "turn": True, "relative_z": True}, kind: {"z": 0.1, **fields}}

    (cost, *_, picture, tooltip), size = CARDS[name], {"width": 36, "height": 50}
    parts = [part(0, "Shape", **size, outline=1, color=INK), part(0, "Sprite", image=f"stock/{picture}", fit=16)]
    parts += [part(16, "Text", text=name, color=INK), part(-16, "Text", text="◆" * cost, color=(50, 110, 200))]
    mouse = {"Pickable": {"tooltip": tooltip}, "Draggable": {}, "Collider": {"shape": "polygon"}}
    return {"Card": {"name": name}, "Shape": size, **mouse, "children": parts}


def fighter(image: str) -> list[object]:
    return [sl.Sprite(f"stock/{image}", fit=48), sl.Animation(), sl.Shader("stock/outline"), sl.Pickable()]


def set_up(world: sl.World) -> None:
    world.set_resource(Battle())
    world.spawn(sl.Position(130, 118), sl.Shape(90, 90, (255, 190, 140), "ellipse", z=-4))
    for x, y, color in ((30, 70, (110, 70, 130)), (260, 75, (110, 70, 130)), (160, 40, (58, 44, 90))):
        world.spawn(sl.Position(x, y), sl.Shape(260 if y > 50 else 700, 100, color, "ellipse", z=-y / 100))
    sl.spawn_prefab(world, "hero", 56, 108, sl.Player(), sl.Lives(1), sl.Health(20, invulnerable_time=0))


game = sl.Game(
    "Cards",
    smooth=True,
    background=(190, 110, 140),
    autosave=True,
    prefabs={**{name: fighter(name) for name in ("hero", "enemy", "bat")}, **{name: card(name) for name in CARDS}},
    components=[Card, Monster],
    events=[Turn],
    systems=[Rules(), Looks()],
    setup=set_up,
    sounds={"Damaged": ":resources:sounds/hit3", "DragStarted": ":resources:sounds/jump1"},
)

if __name__ == "__main__":
    sl.run(game, play_scene=Play)
