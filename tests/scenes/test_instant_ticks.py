"""An event from a menu takes effect while the menu is open, and the game under it stands still."""

from dataclasses import dataclass

import pytest

import stepladder as sl
from stepladder.rigid import RigidBodies, RigidBody, WeldJoint
from stepladder.steps import repeat, tween


@dataclass
class Bag:
    potions: int = 2
    jumps: int = 0


@dataclass
class Drink:
    poison: bool = False


class Rules(sl.System):
    def process(self, tick):
        for hero, (bag,) in tick.world.query(Bag):
            bag.jumps += tick.actions.pressed("jump") + tick.actions.released("jump")
            for drink in tick.events(Drink):
                bag.potions -= 1
                tick.emit(sl.GameOver() if drink.poison else sl.Hurt(hero, 1))


def game_with(**settings):
    prefabs = {"Player": [Bag(), sl.Health(5, invulnerable_time=0)]}
    level = "....................\n" * 5 + "@...................\n####################"
    return sl.Game("Bag", levels=[level], prefabs=prefabs, events=[Drink], systems=[Rules()], **settings)


def open_bag(stage, event, *, closes=False):
    def choose():
        stage.scenes[0].send(event)
        if closes:
            stage.pop()

    stage.push(sl.Menu("Bag", [sl.Button("Use", choose)]))


def hero(play, kind):
    return play.world.query(sl.Player, kind)[0][1][1]


@pytest.mark.parametrize("settings", [{}, {"rewind": 5}, {"variable_timestep": True}], ids=str)
def test_a_potion_leaves_the_open_bag_and_that_replays(settings, tmp_path):
    game = game_with(**settings)
    with sl.Stage(game, play := sl.PlayScene()) as stage:
        open_bag(stage, Drink())
        stage.tap("enter")
        assert (hero(play, Bag).potions, hero(play, sl.Health).current, len(stage.scenes)) == (1, 4, 2)
        stage.tap("escape")
        stage.update(0.1)
        sl.Replay.of(play.playthrough).save(tmp_path / "bag.replay")
    sl.Replay.load(tmp_path / "bag.replay").verify(game)


@pytest.mark.parametrize("ticks_before", [1, 3, 12, 30, 70])
def test_the_game_goes_on_afterwards_as_if_the_menu_had_only_paused_it(ticks_before):
    def path(event):
        with sl.Stage(game_with(), play := sl.PlayScene()) as stage:
            heard = []
            play.world.subscribe(object, lambda each: heard.append(type(each)))
            stage.update(0.1)
            stage.press("right")
            stage.press("z")
            for tick in range(90):
                if tick == ticks_before:
                    open_bag(stage, event)
                    stage.tap(*["enter"] * bool(event), "escape")
                stage.update(1 / 60)
                yield from (hero(play, sl.Position).x, hero(play, sl.Position).y)
            yield from (hero(play, Bag).jumps, heard.count(sl.Landed), heard.count(sl.Jumped))

    assert list(path(sl.Knockback(0, 0, 0))) == pytest.approx(list(path(None)), abs=0.01)


def test_a_menu_that_closes_as_it_sends_leaves_the_event_for_the_next_tick():
    with sl.Stage(game_with(), play := sl.PlayScene()) as stage:
        open_bag(stage, Drink(), closes=True)
        stage.tap("enter")
        assert play.playthrough.ticks == 0
        stage.update(1 / 60)
        assert (hero(play, Bag).potions, play.playthrough.ticks) == (1, 1)


@pytest.mark.parametrize(("event", "title"), [(Drink(poison=True), "Game over"), (sl.LevelCompleted(), "You made it!")])
def test_an_ending_waits_for_the_menu_to_close(event, title):
    with sl.Stage(game_with(), sl.PlayScene()) as stage:
        stage.update(0.1)
        open_bag(stage, event)
        stage.tap("enter")
        stage.update(0.1)
        assert stage.scenes[-1].title == "Bag"
        stage.tap("escape")
        stage.update(0.1)
        stage.update(0.1)
        assert [scene.title for scene in stage.scenes[1:]] == [title]


def test_what_was_used_in_an_open_bag_is_autosaved(tmp_path):
    game = game_with(autosave=True)
    with sl.Stage(game, sl.PlayScene(), folder=tmp_path) as stage:
        stage.update(0.1)
        open_bag(stage, Drink())
        stage.tap("enter")
        with stage.saved_games.load("autosave") as saved:
            assert hero(saved, Bag).potions == 1


def crate(world, x, y):
    return world.spawn(sl.Position(x, y), sl.Velocity(), sl.Gravity(), sl.Collider(16, 16), RigidBody())


def under_hero(world):
    world.query(sl.Position, sl.Player)[0][1][0].teleport(24, 41)
    crate(world, 24, 24)


def seeker(world):
    walker = sl.Velocity(), sl.Gravity(), sl.Body(), sl.Collider(10, 10), sl.Platformer(), sl.Intent()
    world.spawn(sl.Position(120, 21), *walker, sl.Seek())


def jumps_by_table(world):
    world.query(sl.Platformer)[0][1][0].jump_table = (4, 4, 3, 3, 2, 2, 1, 1, 0, -1, -2)


def comet(world):
    world.spawn(sl.Position(), sl.Trail(0.1), sl.Sequencer(repeat(tween({"Position.x": 9}, 0.1, relative=True))))


SCENES = {
    "a stack": lambda world: [crate(world, 120, 24 + 17 * row) for row in range(3)],
    "a weld": lambda world: world.spawn(sl.Position(100, 60), WeldJoint(crate(world, 120, 60), break_force=5000)),
    "a hero on a crate": under_hero,
    "a seeker": seeker,
    "a jump table": jumps_by_table,
    "a trail": comet,
}


@pytest.mark.parametrize("name", SCENES)
def test_nothing_moves_breaks_or_lets_go_under_a_menu(name):
    level = "..........\n..........\n.@..#.....\n##########"
    game = sl.Game("Still", levels=[level], plugins=[RigidBodies()], setup=SCENES[name])

    def outcome(menu_ticks):
        with sl.Stage(game, play := sl.PlayScene()) as stage:
            heard, places = [], []
            play.world.subscribe(object, lambda each: heard.append(type(each)))
            for tick in range(30):
                if tick == 15:
                    stage.press("z")
                if tick in menu_ticks:
                    open_bag(stage, sl.Knockback(0, 0, 0))
                    stage.tap("enter", "escape")
                stage.update(1 / 60)
                places += [value for _, (at,) in play.world.query(sl.Position) for value in (at.x, at.y)]
                places += [value for _, (trail,) in play.world.query(sl.Trail) for value in trail.path]
            return [kind for kind in heard if kind is not sl.Knockback], places

    (heard, places), (expected_heard, expected_places) = outcome({1, 12, 18}), outcome(())
    assert heard == expected_heard
    assert places == pytest.approx(expected_places, abs=0.01)
