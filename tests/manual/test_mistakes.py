"""A beginner's likeliest mistakes, made in a whole game: what `run` says must show the fix."""

import subprocess
import sys
from dataclasses import dataclass

import pytest

import stepladder as sl

PLAY, CHECK = ["--headless", "--ticks", "3"], ["check"]
COIN = ":resources:sounds/coin1"


@dataclass
class Fuel:
    litres: int = 3


def game(**keywords):
    return sl.Game("Mistaken", **{"levels": ["@...o.E\n#######"], **keywords})


def each_tick(do):
    class Mine(sl.System):
        def process(self, tick):
            do(tick)

    return {"systems": [Mine()]}


def spawning(*components):
    return {"setup": lambda world: world.spawn(*components)}


def told(capsys, mistaken, args, status):
    with pytest.raises(SystemExit) as stop:
        sl.run(mistaken, args=args)
    assert stop.value.code == status
    return capsys.readouterr().err


AT = sl.Position(50, 50)
BEFORE_PLAY = {
    "class for component": (spawning(AT, Fuel), "write Fuel()"),
    "class in prefab": ({"prefabs": {"Can": [Fuel]}}, "write Fuel()"),
    "class for resource": ({"setup": lambda world: world.set_resource(Fuel)}, "write Fuel()"),
    "missing component": (spawning(AT, sl.Body()), "add Velocity(), Collider(width, height)"),
    "key": ({"bindings": {"fire": ["spcae"]}}, 'did you mean "space"?'),
    "clip": (spawning(AT, sl.Sprite("stock/enemy"), sl.Animation("wlak")), 'did you mean "walk"?'),
    "sheet": (spawning(AT, sl.Sprite("stock/enmy")), 'did you mean "stock/enemy"?'),
    "overlay": (spawning(AT, sl.Sprite("stock/hero", overlays=["stock/enmy"])), 'did you mean "stock/enemy"?'),
    "emitter": (spawning(AT, sl.Emitter("smoke")), "add a table [smoke] to particles.toml"),
    "event in sounds": ({"sounds": {"Colected": COIN}}, 'unknown event "Colected"; did you mean "Collected"?'),
    "file in sounds": ({"sounds": {"Died": ":resources:sounds/lazer1"}}, 'did you mean ":resources:sounds/laser1"?'),
    "music": ({"music": ":resources:music/1981"}, 'did you mean ":resources:music/1918"?'),
    "prefab": ({"setup": lambda world: sl.spawn_prefab(world, "Pikup", 0, 0)}, 'did you mean "Pickup"?'),
    "prefab in legend": ({"legend": {"x": "Enemey"}}, 'did you mean "Enemy"?'),
    "field": ({"prefabs": {"Player": {"Platformer": {"jump_hieght": 9}}}}, 'did you mean "jump_height"?'),
    "level": ({"levels": ["cave"]}, '"levels" folder of Game(assets=...)'),
    "no assets folder": (spawning(AT, sl.Sprite("knight.png")), 'name their folder with Game(assets="assets")'),
    "assets folder": ({"assets": "asets"}, 'assets=Path(__file__).parent / "assets"'),
    "unregistered component": ({"prefabs": {"Can": {"Fuel": {}}}}, "Game(components=[Fuel])"),
}
IN_PLAY = {
    "action": (lambda tick: tick.actions.held("jmup"), 'did you mean "jump"?'),
    "unbound action": (lambda tick: tick.actions.held("fire"), 'Game(bindings={"fire": ["x"]})'),
    "absent component": (lambda tick: tick.world.get(1, Fuel), "world.find(entity, Fuel)"),
    "absent resource": (lambda tick: tick.world.resource(Fuel), "world.set_resource(Fuel())"),
    "instance in query": (lambda tick: tick.world.query(Fuel()), "write Fuel, with no brackets"),
    "class for event": (lambda tick: tick.emit(sl.Shake), "write Shake()"),
    "sound": (lambda tick: tick.emit(sl.PlaySound(":resources:sounds/lazer1")), 'mean ":resources:sounds/laser1"?'),
    "burst": (lambda tick: tick.emit(sl.Burst("dust", 0, 0)), "add a table [dust] to particles.toml"),
    "sheet": (lambda tick: tick.world.spawn(sl.Position(), sl.Sprite("stock/enmy")), 'did you mean "stock/enemy"?'),
}
AT_ONCE = {
    "class for system": ({"systems": [sl.GravitySystem]}, "write GravitySystem()"),
    "no list": ({"systems": sl.GravitySystem()}, "write systems=[GravitySystem()]"),
    "instance in components": ({"components": [Fuel()]}, "write Fuel, with no brackets"),
    "instance in carry": ({"carry": [Fuel()]}, "write Fuel, with no brackets"),
    "setting": ({"resolutoin": (320, 180)}, 'did you mean "resolution"?'),
    "setting's value": ({"mode": "top-down"}, 'did you mean "topdown"?'),
    "setup with no world": ({"setup": lambda: None}, "def setup(world)"),
    "setup that was called": ({"setup": 7}, "with no brackets"),
}


@pytest.mark.parametrize(("args", "status"), [(PLAY, 2), (CHECK, 1)], ids=["play", "check"])
@pytest.mark.parametrize(("keywords", "fix"), BEFORE_PLAY.values(), ids=BEFORE_PLAY)
def test_play_and_check_both_show_the_fix(keywords, fix, args, status, capsys):
    assert fix in told(capsys, game(**keywords), args, status)


@pytest.mark.parametrize(("do", "fix"), IN_PLAY.values(), ids=IN_PLAY)
def test_a_mistake_in_a_system_shows_the_fix_with_no_window(do, fix, capsys):
    assert fix in told(capsys, game(**each_tick(do)), PLAY, 2)


@pytest.mark.parametrize(("keywords", "fix"), AT_ONCE.values(), ids=AT_ONCE)
def test_a_wrong_keyword_is_refused_where_the_game_is_made(keywords, fix):
    with pytest.raises(sl.StepladderError) as caught:
        game(**keywords)
    assert fix in str(caught.value)


@pytest.mark.parametrize(
    "keywords", [{"play_scene": sl.PlayScene()}, {"title_scene": sl.PlayScene()}, {"flags": {"demo": sl.PlayScene()}}]
)
def test_run_refuses_a_scene_in_place_of_its_class(keywords):
    with pytest.raises(sl.StepladderError, match="write PlayScene, with no brackets"):
        sl.run(game(), args=PLAY, **keywords)


def test_sounds_may_name_an_event_of_the_games_own():
    with sl.Stage(game(sounds={"Fuel": COIN}, **each_tick(lambda tick: tick.emit(Fuel()))), sl.PlayScene()) as stage:
        stage.update(2 / 60)
        assert list(stage.audio.played) == [COIN]


@pytest.mark.parametrize("args", [PLAY, CHECK], ids=["play", "check"])
@pytest.mark.parametrize(
    ("layer", "mask", "warning"),
    [
        ("default", "player", 'write Collider(8, 8, layer="player")'),
        ("player", "plyer", 'did you mean "player"?'),
        ("player", "player_shot", ""),
    ],
)
def test_layers_that_can_never_meet_are_warned_of(layer, mask, warning, args, capsys):
    def setup(world):
        world.spawn(sl.Position(20, 30), sl.Collider(8, 8, layer), sl.Player())
        world.spawn(sl.Position(90, 30), sl.Collider(8, 8), sl.Trigger([mask]))

    sl.run(game(setup=setup), args=args)
    errors = capsys.readouterr().err
    assert warning in errors if warning else errors == ""


def test_a_script_finds_its_assets_from_any_folder_and_is_told_of_the_system_it_left_out(tmp_path):
    (tmp_path / "game/assets/levels").mkdir(parents=True)
    (tmp_path / "game/assets/levels/cave.txt").write_text("@..\n###")
    (tmp_path / "game/main.py").write_text(
        "from stepladder import Game, GravitySystem, System, run\n"
        "class Base(System):\n"
        "    def process(self, tick): ...\n"
        "class Listed(Base): ...\n"
        "class Added(Base): ...\n"
        "class Forgotten(Base): ...\n"
        'run(Game("Cave", assets="assets", systems=[Listed()], setup=lambda world: world.add_systems(Added())))\n'
    )
    done = subprocess.run([sys.executable, "game/main.py", *PLAY], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "cave" in done.stdout) == (0, True)
    assert done.stderr == "warning: the system Forgotten is not running; add it with Game(systems=[Forgotten()])\n"
