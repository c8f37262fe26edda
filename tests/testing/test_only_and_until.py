from dataclasses import dataclass

import pytest

import stepladder as sl
from stepladder import Collected, Died, Game, LevelCompleted, Position, StepladderError
from stepladder.testing import Sandbox

FLAT = "......\n@.....\n######"


@dataclass
class Roared:
    volume: int


@dataclass
class Give:
    points: int


class Boss(sl.System):
    def __init__(self, volume=1):
        self.volume = volume

    def process(self, tick):
        if tick.number % 10 == 0:
            sl.spawn_prefab(tick.world, "Rock", 40, 40)
            tick.emit(Roared(self.volume))
        for gift in tick.events(Give):
            tick.world.resource(sl.Score).points += gift.points


GAME = Game("Lair", levels=[FLAT], systems=[Boss()], events=[Give], prefabs={"Rock": [sl.Velocity(), sl.Gravity()]})


def test_only_runs_a_system_alone_with_the_games_prefabs_and_resources():
    box = Sandbox(game=GAME, only=[Boss])
    box.send(Give(3))
    box.hold("right", ticks=25)
    assert [(at.x, at.y) for _, (_, at) in box.world.query(sl.Gravity, Position)] == [(8, 23), (40, 40), (40, 40)]
    assert box.world.resource(sl.Score).points == 3
    assert len(GAME.load().systems) > 20


def test_only_keeps_the_games_order_and_lasts_through_a_restart():
    box = Sandbox(game=GAME, only=[Boss(volume=9), sl.IntegrationSystem, sl.GravitySystem])
    box.hold("restart")
    assert [type(each) for each in box.world.systems] == [sl.GravitySystem, sl.IntegrationSystem, Boss]
    assert box.step(until=Roared) == Roared(9)


def test_only_makes_a_system_that_the_game_lacks():
    assert [type(each) for each in Sandbox(FLAT, only=[Boss]).world.systems] == [Boss]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": GAME, "systems": [Boss()]}, r"Boss would run twice.*only=\[Boss\]"),
        ({"game": GAME, "only": [Boss], "systems": [Boss(2)]}, "Boss would run twice"),
        ({"game": GAME, "only": [Boss, Boss()]}, "Boss would run twice"),
        ({"systems": [Boss(), Boss()]}, "Boss would run twice"),
        ({"systems": [sl.GravitySystem()]}, "GravitySystem would run twice"),
        ({"only": Boss}, r"only=\[Boss\]"),
        ({"only": [Roared]}, "Roared is not one"),
    ],
)
def test_a_wrong_choice_of_systems_is_an_error(options, message):
    with pytest.raises(StepladderError, match=message):
        Sandbox(FLAT, **options)


def test_two_systems_of_a_class_with_different_arguments_both_run():
    box = Sandbox(game=GAME, only=[Boss(1), Boss(2)])
    box.step(10)
    assert box.events(Roared) == [Roared(1), Roared(2)]


def test_an_exit_ends_the_level_before_the_spikes_behind_it():
    box = Sandbox("@.E.^.\n######", game=Game("Exit"))
    box.hold("right", ticks=60)
    assert (len(box.events(LevelCompleted)), box.events(Died), box.playthrough.finished) == (1, [], True)
    with pytest.raises(AssertionError, match="the game was finished"):
        box.step(until=Died)


def test_it_follows_the_hero_into_the_next_level():
    box = Sandbox(game=Game("Two", levels=["@.E\n###", "o..@\n####"]))
    box.hold("right", until=sl.LevelStarted)
    assert box.hold("left", until=Collected).player == box.player == 2
    assert box.picture() == ".@**\n####"


def test_rewind_goes_back():
    box = Sandbox(game=GAME.with_settings(rewind=1))
    box.hold("right", ticks=20)
    box.hold("rewind", ticks=20)
    assert box.bounds(box.player).left == 2


def test_a_function_may_make_the_level():
    def cave(random, number):
        return "@" + "o" * random.randint(1, 9) + "\n" + "#" * 10

    coins = [
        len(Sandbox(cave, game=game, seed=4).world.query(sl.Pickup)) for game in (None, GAME, Game("", levels=[cave]))
    ]
    assert len(set(coins)) == 1 and coins[0] > 0


def test_a_stick_may_be_part_way_and_the_pointer_stays_where_it_is_put():
    box = Sandbox(FLAT)
    box.hold({"right": 0.5}, "up", pointer=(40, 24), ticks=20)
    assert box.world.get(box.player, sl.Velocity).x == pytest.approx(60)
    box.step()
    assert box.world.tick.actions.now == {"pointer_x": 40, "pointer_y": 24}


def test_waiting_hears_only_new_events_and_fails_at_its_limit():
    box = Sandbox(game=GAME)
    box.step(until=Roared)
    box.step(until=(Died, Roared), limit=10)
    assert box.step(until=lambda world: world.tick.number == 23 and "now") == "now"
    with pytest.raises(AssertionError, match="waited 6 ticks for Roared"):
        box.step(until=Roared, limit=6)
    assert box.playthrough.ticks == 29


@pytest.mark.parametrize(
    ("actions", "options", "message"),
    [
        ([], {"ticks": 5, "until": Died}, "limit=5"),
        ([], {"limit": 5}, "ticks=5"),
        ([], {"until": Roared(1)}, "until=Roared"),
        ([], {"until": False}, "lambda world"),
        ([], {"until": Died, "limit": 0.5}, "whole number"),
        ([Died], {}, "until=Died"),
        ([["right"]], {}, r"hold\(\*\['right'\]\)"),
        ([{"right": 2}], {}, "from 0 to 1"),
        ([], {"pointer": 4}, "x and y"),
    ],
)
def test_a_wrong_call_shows_the_fix(actions, options, message):
    with pytest.raises(StepladderError, match=message):
        Sandbox(FLAT).hold(*actions, **options)


def test_the_world_fixture_has_prefabs_a_history_and_waiting(world):
    class Shooter(sl.System):
        def process(self, tick):
            if tick.actions.held("fire") and tick.number % 4 == 0:
                tick.emit(Roared(sl.spawn_prefab(tick.world, "Projectile", 0, 0)))

    world.add_systems(Shooter())
    assert world.step(actions=["fire"], until=Roared) == Roared(1)
    world.step(5, actions=["fire"])
    assert (world.history(Roared), world.events(Roared)) == ([Roared(1), Roared(2)], [])
    with pytest.raises(AssertionError, match="waited 9 ticks"):
        world.step(until=Roared, limit=9)


def test_the_picture_tells_every_kind_apart():
    box = Sandbox("........\n@.o.r..E\n########", game=GAME.with_settings(legend={"r": "Rock"}), only=[])
    sl.spawn_prefab(box.world, "Projectile", 88, 24)
    box.world.spawn(Position(8, 40), Roared(1))
    box.world.spawn(Position(24, 40), Give(1))
    box.world.spawn(Position(40, 40), Give(2))
    assert box.picture() == "RGG.....\n@.o.r!.E\n########"
    legend = box.explain()[1]
    assert "!  Projectile: entity 7 at (88, 24)" in legend and "G  Give: entities 9 at (24, 40), 10 at" in legend
