"""A plugin puts its systems before and after any other, and leaves out or replaces the stock ones."""

from random import Random

import pytest

import stepladder as sl
from stepladder import GravitySystem, LadderSystem, PlatformerSystem, SpikeSystem


class Idle(sl.System):
    def process(self, tick):
        pass


A, B, C = (type(name, (Idle,), {}) for name in "ABC")


def game_with(build, **keywords):
    return sl.Game("Order", plugins=[type("Own", (sl.Plugin,), {"build": lambda _, app: build(app)})()], **keywords)


def order(build, **keywords):
    return [type(system).__name__ for system in game_with(build, **keywords).load().systems]


STOCK = order(lambda app: None)


def around(names, name):
    return names[names.index(name) - 1 : names.index(name) + 2]


@pytest.mark.parametrize(
    "where", [{"after": LadderSystem}, {"before": PlatformerSystem}, {"after": LadderSystem, "before": GravitySystem}]
)
def test_a_system_runs_next_to_the_one_that_it_names_whatever_its_phase(where):
    names = order(lambda app: app.add_system(A(), **where))
    assert around(names, "A") == ["LadderSystem", "A", "PlatformerSystem"]
    assert [name for name in names if name != "A"] == STOCK


def test_a_system_may_name_one_that_is_added_later_or_by_the_game():
    def build(app):
        app.add_system(A(), before=B)
        app.add_system(B(), before=C)

    assert around(order(build, systems=[C()]), "B") == ["A", "B", "C"]


def test_two_systems_that_name_only_each_other_stay_in_their_phase():
    def build(app):
        app.add_system(A(), after=B)
        app.add_system(B(), before=A)

    names = order(build)
    assert names[names.index("RespawnPlaceSystem") + 1 : names.index("PoseSystem")] == ["B", "A"]


def test_a_games_subclass_of_a_stock_system_moves_no_stock_system():
    own = type("Own", (sl.CollisionSystem,), {})
    assert [name for name in order(lambda app: None, systems=[own()]) if name != "Own"] == STOCK


def test_a_class_with_several_systems_stands_for_all_of_them():
    names = order(lambda app: app.add_system(A(), after=sl.GridMoveSystem))
    assert "GridMoveSystem" not in names[names.index("A") :]


def test_a_system_that_is_added_to_the_world_later_leaves_the_order_alone():
    world = game_with(lambda app: app.add_system(A(), before=sl.InputSystem)).load()
    world.add_systems(B())
    assert [type(each).__name__ for each in world.systems if not isinstance(each, B)] == ["A", *STOCK]


@pytest.mark.parametrize("seed", range(20))
def test_any_wishes_that_some_order_meets_are_met(seed):
    random, kinds = Random(seed), [type(f"S{index}", (Idle,), {}) for index in range(6)]
    possible = [type(each) for each in sl.default_systems() if STOCK.count(type(each).__name__) == 1]
    for kind in kinds:
        possible.insert(random.randint(1, len(possible) - 1), kind)
    wishes = {}
    for kind in kinds:
        at = possible.index(kind)
        sides = {"after": random.choice(possible[:at]), "before": random.choice(possible[at + 1 :])}
        wishes[kind] = {side: sides[side] for side in random.choice([["after"], ["before"], ["after", "before"]])}
    names = order(lambda app: [app.add_system(kind(), **wish) for kind, wish in wishes.items()])
    assert [name for name in names if name in STOCK] == STOCK
    for kind, wish in wishes.items():
        for side, other in wish.items():
            assert (names.index(kind.__name__) > names.index(other.__name__)) == (side == "after")


def test_an_impossible_order_names_both_sides():
    with pytest.raises(sl.StepladderError) as error:
        order(lambda app: app.add_system(A(), after=GravitySystem, before=LadderSystem))
    assert "A runs before LadderSystem, which runs before GravitySystem, which runs before A" in str(error.value)


def test_a_cycle_of_two_names_both():
    with pytest.raises(sl.StepladderError, match=r"(A|B) runs before (A|B), which runs before \1"):
        order(lambda app: [app.add_system(A(), before=B), app.add_system(B(), before=A)])


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda app: app.add_system(A(), after=B), "A can't run after B: the game has no other B"),
        (lambda app: app.add_system(A(), after=B()), "after takes the class of a system"),
        (lambda app: app.remove_system(B), "there is no B to leave out"),
        (lambda app: app.replace_system(sl.GridMoveSystem, A()), "set the phase of A to one of control, collision"),
    ],
)
def test_a_wrong_name_is_explained(build, message):
    with pytest.raises(sl.StepladderError, match=message):
        order(build)


def test_a_system_that_is_left_out_keeps_its_place_for_others():
    names = order(lambda app: [app.remove_system(sl.PerilSystem), app.add_system(A(), before=sl.PerilSystem)])
    assert names == ["A" if name == "PerilSystem" else name for name in STOCK]


def test_without_the_spike_system_spikes_are_harmless():
    def deaths(build):
        world = game_with(build, levels=["@.^...\n######"]).load()
        world.step(40, actions=["right"])
        return world.resource(sl.Score).deaths

    assert (deaths(lambda app: None), deaths(lambda app: app.remove_system(SpikeSystem))) == (1, 0)


def test_a_replacement_runs_in_the_place_of_the_stock_system():
    names = order(lambda app: app.replace_system(GravitySystem, A()))
    assert names == ["A" if name == "GravitySystem" else name for name in STOCK]
