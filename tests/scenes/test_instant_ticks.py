"""An event from a menu takes effect while the menu is open, and the game under it stands still."""

from dataclasses import dataclass

import pytest

import stepladder as sl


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
