from dataclasses import dataclass

import pytest

import stepladder as sl
from stepladder import Clicked, Collider, Draggable, DragStarted, Dropped, Pickable, Position, Shape, Sprite
from stepladder.testing import Sandbox, assert_conforms

DOWN = "pointer_down"
ROOM = "\n".join(["." * 20] * 11)


@pytest.fixture
def box():
    return Sandbox(ROOM)


def card(world, x, y, *more, look=None):
    return world.spawn(Position(x, y), Collider(20, 20), look or Shape(), Pickable(), *more)


def place_of(world, entity):
    at = world.get(entity, Position)
    return at.x, at.y


def test_the_pointer_enters_and_leaves_one_entity_at_a_time(box):
    under, over = card(box.world, 50, 50), card(box.world, 60, 50)
    box.hold(pointer=(42, 50), ticks=2)
    box.hold(pointer=(55, 50))
    assert [box.world.get(each, Pickable).hovered_by for each in (under, over)] == [(), (1,)]
    box.hold(pointer=(150, 50))
    assert box.events(sl.PointerEntered) == [sl.PointerEntered(under), sl.PointerEntered(over)]
    assert box.events(sl.PointerExited) == [sl.PointerExited(under), sl.PointerExited(over)]


def test_a_mouse_that_has_not_moved_hovers_over_nothing(box):
    card(box.world, 0, 0)
    box.step(2)
    assert not box.events(sl.PointerEntered)


@pytest.mark.parametrize(
    ("front", "back"),
    [(Shape(z=1), Sprite()), (Sprite(), Shape()), (sl.Text("A"), Sprite(z=9)), (Shape(z=-1), Sprite(visible=False))],
)
def test_what_is_drawn_in_front_is_picked(world, front, back):
    first = card(world, 50, 50, look=front)
    card(world, 50, 50, look=back)
    assert sl.pick(world, 50, 50) == first


def test_where_things_are_y_sorted_the_lower_is_picked(world):
    lower, higher = card(world, 50, 45), card(world, 50, 55)
    assert sl.pick(world, 50, 50) == higher
    world.set_resource(sl.YSort())
    assert sl.pick(world, 50, 50) == lower


def test_picking_goes_by_the_shape_and_skips_what_is_not_enabled(world):
    table = card(world, 50, 50)
    coin = world.spawn(Position(50, 50), Collider(20, 20, shape="circle"), Pickable())
    world.spawn(Position(50, 50), Collider(20, 20), Pickable(enabled=False))
    assert [sl.pick(world, *at) for at in [(50, 59), (59, 59), (70, 70)]] == [coin, table, 0]


@pytest.mark.parametrize(("press", "release", "clicks"), [(50, 52, 1), (50, 100, 0), (100, 50, 0)])
def test_a_click_is_pressed_and_let_go_on_the_same_entity(box, press, release, clicks):
    entity = card(box.world, 50, 50)
    box.hold(DOWN, pointer=(press, 50))
    box.hold(DOWN, pointer=(release, 50))
    box.step(2)
    assert box.events(Clicked) == [Clicked(entity, release, 50)] * clicks


def test_a_shaky_click_on_a_draggable_is_no_drag(box):
    entity = card(box.world, 50, 50, Draggable())
    box.hold(DOWN, pointer=(50, 50))
    box.hold(pointer=(52, 50))
    assert (len(box.events(Clicked)), box.events(DragStarted), place_of(box.world, entity)) == (1, [], (50, 50))


@pytest.mark.parametrize(("snap_back", "rests_at"), [(False, (195, 100)), (True, (50, 50))])
def test_a_drag_keeps_its_grip_and_drops_on_what_is_under_it(box, snap_back, rests_at):
    world = box.world
    entity, target = card(world, 50, 50, Draggable(snap_back), look=Shape(z=2)), card(world, 200, 100)
    card(world, 0, 0, sl.Attached(entity, 5, 0), look=Shape(z=-3))
    box.step()
    box.hold(DOWN, pointer=(55, 50))
    box.hold(DOWN, pointer=(200, 100), ticks=2)
    assert (place_of(world, entity), world.get(entity, Shape).z) == ((195, 100), 2002)
    assert world.get(target, Pickable).hovered_by
    box.step(2)
    assert (box.events(DragStarted), box.events(Clicked)) == ([DragStarted(entity)], [])
    assert box.events(Dropped) == [Dropped(entity, target, 200, 100)]
    assert (place_of(world, entity), world.get(entity, Shape).z) == (rests_at, 2)


def test_an_entity_that_goes_while_it_is_dragged_is_forgotten(box):
    entity = card(box.world, 50, 50, Draggable())
    box.hold(DOWN, pointer=(50, 50))
    box.hold(DOWN, pointer=(90, 50))
    box.world.despawn(entity)
    box.step(2)
    assert not box.events(Dropped)


def test_two_players_drag_at_once_but_never_the_same_thing(box):
    one, two = card(box.world, 50, 50, Draggable()), card(box.world, 150, 50, Draggable())

    def second(x, down=1):
        return {"p2.pointer_x": x, "p2.pointer_y": 50, "p2.pointer_down": down}

    box.hold(DOWN, second(50), pointer=(50, 50))
    box.hold(DOWN, second(150, down=0), pointer=(60, 50))
    box.hold(DOWN, second(150))
    box.hold(second(170, down=0))
    assert box.events(Dropped) == [Dropped(one, 0, 60, 50, player=1), Dropped(two, 0, 170, 50, player=2)]


@dataclass
class Table:
    drops: int = 0


class Count(sl.System):
    def process(self, tick):
        tick.world.resource(Table).drops += len(tick.events(Dropped))


def deal(world):
    world.set_resource(Table())
    for x in (60, 130, 200):
        sl.spawn_prefab(world, "Card", x, 90)


GAME = sl.Game(
    "Cards",
    prefabs={"Card": {"Shape": {"width": 40, "height": 60}, "Pickable": {"tooltip": "An ace"}, "Draggable": {}}},
    setup=deal,
    systems=[Count()],
    saved=[Table],
    rewind=5,
    bindings={"rewind": ["r"], "fire": ["mouse:left"]},
)


@pytest.fixture
def dragging():
    with sl.Stage(GAME, sl.PlayScene()) as stage:
        stage.move_mouse(60, 90)
        stage.press("mouse:left")
        stage.update(1 / 60)
        stage.move_mouse(90, 40)
        stage.update(3 / 60)
        yield stage


def first_card(stage):
    world = stage.scenes[0].world
    return place_of(world, world.query(Draggable)[0][0]), world.resource(Table).drops


def test_a_drag_by_the_mouse_replays_and_leaves_a_games_own_binding_alone(dragging):
    assert dragging.scenes[0].world.tick.actions.held("fire")
    dragging.release("mouse:left")
    dragging.update(2 / 60)
    assert first_card(dragging) == ((90, 40), 1)
    sl.Replay.of(dragging.scenes[0].playthrough).verify(GAME)


def test_a_tap_between_two_ticks_is_a_click():
    with sl.Stage(GAME, play := sl.PlayScene()) as stage:
        clicks = []
        play.world.subscribe(Clicked, clicks.append)
        stage.move_mouse(130, 90)
        stage.tap("mouse:left")
        stage.update(3 / 60)
    assert [(click.x, click.y) for click in clicks] == [(130, 90)]


@pytest.mark.parametrize("interruption", ["menu", "focus"])
def test_an_interrupted_drag_goes_back_and_is_no_drop(dragging, interruption):
    dragging.tap("escape") if interruption == "menu" else dragging.lose_focus()
    dragging.release("mouse:left")
    dragging.tap("escape")
    dragging.update(3 / 60)
    assert first_card(dragging) == ((60, 90), 0)


def test_a_rewind_into_a_drag_puts_the_entity_back(dragging):
    dragging.release("mouse:left")
    dragging.update(1 / 60)
    dragging.press("r")
    dragging.update(2 / 60)
    dragging.release("r")
    dragging.update(2 / 60)
    assert first_card(dragging) == ((60, 90), 0)


def test_a_tooltip_shows_once_the_pointer_has_rested():
    with sl.Stage(GAME, sl.PlayScene()) as stage:
        stage.move_mouse(60, 90)
        stage.update(0.1)
        assert "An ace" not in stage.texts()
        for _ in range(4):
            stage.update(0.1)
        assert "An ace" in stage.texts()
        stage.tap("escape")
        assert "An ace" not in stage.texts()


def test_picking_conforms():
    assert_conforms(GAME)


def test_a_child_is_picked_at_its_inherited_z_and_is_lifted_with_its_parent(box):
    world = box.world
    parent = card(world, 50, 50, Draggable(), look=Shape(z=5))
    gem = card(world, 0, 0, sl.Attached(parent, 15, 0, relative_z=True), look=Shape(z=1))
    shadow = world.spawn(Position(), Shape(z=4), sl.Attached(parent))
    box.step()
    assert sl.pick(world, 58, 50) == gem
    box.hold(DOWN, pointer=(45, 50))
    box.hold(DOWN, pointer=(90, 50))
    assert [world.get(each, Shape).z for each in (shadow, parent, gem)] == [2004, 2005, 1]


def test_a_pickable_prefab_is_picked_all_over_its_picture_however_it_is_placed():
    prefabs = {"Card": [Shape(40, 60), Pickable()], "Coin": [Sprite("stock/pickup", fit=48), Pickable()]}
    world = sl.Game("Fitted", prefabs=prefabs, legend={"C": "Card"}, hero="").load("C\n")
    ((placed, _),) = world.query(Pickable)
    card, coin = sl.spawn_prefab(world, "Card", 100, 100), sl.spawn_prefab(world, "Coin", 200, 100)
    points = [(27, 37), (119, 129), (121, 100), (223, 77)]
    assert [sl.pick(world, *point) for point in points] == [placed, card, 0, coin]


def test_what_the_fog_hides_is_not_picked():
    box = Sandbox("@.#..", game=sl.Game("Dark", mode="topdown", prefabs={"Player": [sl.Sight()]}))
    seen, _ = card(box.world, 24, 8), card(box.world, 72, 8)
    assert [sl.pick(box.world, x, 8) for x in (24, 72)] == [seen, 0]


MOVERS = {
    "gravity": lambda world: [sl.Velocity(), sl.Gravity(), sl.Body()],
    "tween": lambda world: [sl.Tween({"Position.x": 90}, 9)],
    "chase": lambda world: [sl.Velocity(), sl.Chase(target=world.spawn(Position()))],
    "parent": lambda world: [sl.Attached(world.spawn(Position(40, 50)), 10, 0)],
}


@pytest.mark.parametrize("name", MOVERS)
def test_what_is_dragged_stays_under_the_pointer_whatever_else_moves_it(box, name):
    dragged = card(box.world, 50, 50, Draggable(), *MOVERS[name](box.world))
    box.hold(DOWN, pointer=(50, 50))
    box.hold(DOWN, pointer=(120, 90), ticks=5)
    assert place_of(box.world, dragged) == (120, 90)


@pytest.mark.parametrize(("snap_back", "place"), [(False, (125, 90)), (True, (55, 50))])
def test_a_child_is_attached_again_where_it_is_put_down(box, snap_back, place):
    board = box.world.spawn(Position(50, 60), Sprite(angle=90))
    piece = card(box.world, 50, 50, Draggable(snap_back=snap_back), sl.Attached(board, 10, 0, turn=True))
    box.hold(DOWN, pointer=(50, 50))
    box.hold(DOWN, pointer=(120, 90))
    box.hold(pointer=(120, 90))
    box.world.get(board, Position).x += 5
    box.step()
    assert place_of(box.world, piece) == pytest.approx(place)


def test_a_drop_lowers_only_what_the_drag_raised(box):
    world = box.world
    tower = card(world, 50, 50, Draggable(), look=Shape(z=0.1))
    flag, lamp = (world.spawn(Position(), Shape(z=2), sl.Attached(tower)) for _ in range(2))
    box.hold(DOWN, pointer=(50, 50))
    box.hold(DOWN, pointer=(90, 50))
    ring = world.spawn(Position(), Shape(z=3), sl.Attached(tower))
    world.add(lamp, Shape(z=4))
    world.get(flag, sl.Attached).parent = 0
    box.step()
    assert [world.get(each, Shape).z for each in (tower, flag, ring, lamp)] == [0.1, 2, 3, 4]


@pytest.mark.parametrize(
    ("style", "corners"),
    [
        ({}, (-22.5, -6, 22.5, 6)),
        ({"scale": 2, "align": "left", "valign": "top", "offset_x": 5}, (5, -24, 95, 0)),
        ({"width": 30}, (-11, -12, 11, 12)),
    ],
)
def test_a_pickable_text_is_found_where_its_letters_are(style, corners):
    game = sl.Game("Menu", prefabs={"Start": [sl.Text("New game", **style), Pickable()]})
    world, (left, bottom, right, top) = game.load(ROOM), corners
    start = sl.spawn_prefab(world, "Start", 100, 100)
    for x, y, out_x, out_y in ((left, bottom, -1, -1), (right, top, 1, 1)):
        assert sl.pick(world, 100 + x - out_x, 100 + y - out_y) == start
        assert sl.pick(world, 100 + x + out_x, 100 + y - out_y) == sl.pick(world, 100 + x - out_x, 100 + y + out_y) == 0
