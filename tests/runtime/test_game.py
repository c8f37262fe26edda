import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from stepladder import (
    Body,
    Collider,
    Died,
    Game,
    Gravity,
    Player,
    Position,
    StepladderError,
    System,
    TileMap,
    Velocity,
    spawn_prefab,
)
from stepladder.testing import Sandbox

SAMPLE = Path(__file__).parents[1] / "samples" / "game" / "v1.toml"


@dataclass
class Bat:
    speed: float = 1.0


class Idle(System):
    def process(self, tick):
        tick.actions.held("fire")


@pytest.fixture
def assets(tmp_path):
    (tmp_path / "levels").mkdir()
    for name in ("cave 10", "cave 2", "cave", "peak"):
        (tmp_path / "levels" / f"{name}.txt").write_text("@.E\n###\n")
    return tmp_path


def test_the_first_version_of_the_settings_file_loads_and_keywords_win(assets):
    shutil.copy(SAMPLE, assets / "game.toml")
    game = Game("Test", assets=assets, frame_rate=30, legend={"%": "belt"})
    assert (game.levels, game.settings.frame_rate, game.settings.background) == (("cave", "peak"), 30, (16, 32, 48))
    assert list(game.settings.legend) == ["*", "~", "%"]
    assert {"dash", "fire"} < set(game.settings.actions)
    assert game.load().tick.dt == 1 / 120


def test_without_a_list_the_levels_are_the_folder_in_natural_order(assets):
    assert Game("Test", assets=assets).levels == ("cave", "cave 2", "cave 10", "peak")


def test_a_level_is_found_by_name_or_path_and_a_misspelt_one_is_suggested(assets):
    game = Game("Test", assets=assets, levels=["levels/peak.txt"])
    assert game.level("Peak") is game.level(assets / "levels" / "peak.txt") is game.level()
    with pytest.raises(StepladderError, match='peek: there is no such level or file; did you mean "peak"'):
        game.load("peek")


def test_a_relative_assets_folder_is_found_beside_the_script_from_any_working_folder(assets, monkeypatch):
    monkeypatch.chdir(assets / "levels")
    scope = {"__file__": str(assets.parent / "main.py"), "Game": Game}
    exec(f"game = Game('Test', assets={assets.name!r})", scope)
    assert "peak" in scope["game"].levels


def test_a_reloaded_game_sees_a_changed_file_and_the_old_one_does_not(assets):
    game = Game("Test", assets=assets)
    game.load()
    assert assets / "levels" / "cave.txt" in game.files()
    (assets / "levels" / "cave.txt").write_text("@...E\n#####\n")
    assert (game.level().width, game.reloaded().level().width) == (48, 80)


def test_a_game_with_no_levels_has_a_fenced_arena_the_size_of_its_picture():
    game = Game("Test", mode="topdown", resolution=(200, 100), setup=lambda w: spawn_prefab(w, "Player", 50, 50))
    box = Sandbox(game=game)
    box.hold("right", "up", ticks=200)
    assert box.bounds(box.player)[2:] == pytest.approx((200, 100), abs=0.01)


def test_an_action_must_be_bound_before_a_system_asks_about_it():
    with pytest.raises(StepladderError, match='unknown action "fire"'):
        Game("Test", systems=[Idle()]).load().step()
    Game("Test", systems=[Idle()], bindings={"fire": "x"}).load().step()


def test_the_hero_setting_names_the_prefab_that_the_at_sign_places():
    world = Game("Test", hero="Knight", prefabs={"Knight": {"extends": "Player", "Bat": {}}}, components=[Bat]).load(
        "@\n#"
    )
    assert [position for _, (_, _, position) in world.query(Player, Bat, Position)] == [Position(8, 23)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"resolutoin": (1, 1)}, 'did you mean "resolution"'),
        ({"actions": {}}, 'did you mean "bindings"'),
        ({"mode": "top-down"}, 'did you mean "topdown"'),
        ({"rate": 0}, "rate is 0"),
        ({"legend": {"ab": "solid"}}, "one character"),
        ({"terrain": {"tiles": {"9-2": "solid"}}}, "expected tile ids"),
        ({"systems": [Idle]}, r"write Idle\(\)"),
        ({"systems": Idle()}, r"write systems=\[Idle\(\)\]"),
        ({"components": [Bat()]}, "write Bat, with no brackets"),
        ({"prefabs": {"Bat": [Bat]}}, r"write Bat\(\)"),
        ({"assets": "nowhere"}, "no such assets folder"),
    ],
)
def test_a_beginners_mistake_shows_the_fix(options, message):
    with pytest.raises(StepladderError, match=message):
        Game("Test", **options).load()


def test_the_arena_of_a_game_with_no_levels_is_walled_all_round_and_takes_tiles():
    world = Game("Pong").load()
    world.resource(TileMap).set(15, 5, "solid")
    balls = [world.spawn(Position(x, 40), Velocity(0, 200), Collider(4, 4), Body()) for x in (100, 248)]
    world.step(120)
    assert [world.get(ball, Position).y for ball in balls] == [178, 78]


def test_a_player_with_gravity_and_no_body_dies_when_it_falls_out_of_the_level():
    world = Game("Flappy").load()
    bird, ship = (world.spawn(Position(60, 60), Velocity(0, -90), Collider(8, 8), Player()) for _ in range(2))
    world.add(bird, Gravity())
    died = []
    world.subscribe(Died, died.append)
    world.step(70)
    assert [each.player for each in died] == [bird] and world.get(ship, Position).y < -40
