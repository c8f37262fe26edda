"""Each thing that a plugin can add to an App."""

import subprocess
import sys
from dataclasses import dataclass

import pytest

import stepladder as sl
from stepladder.analysis.checks.game import check_game
from stepladder.analysis.extract.game_messages import game_messages

LEVEL = "@.s..E\n######"


@dataclass
class Saw:
    speed: float = 10.0
    label: str = ""


@dataclass
class Wind:
    speed: float = 1.0


@dataclass
class Gust:
    speed: float


def plugin(build, name="Own"):
    return type(name, (sl.Plugin,), {"build": lambda _, app: build(app), "__module__": __name__})()


def saws(app, **options):
    app.add_component(Saw, lengths=["speed"], texts=["label"])
    app.add_prefabs({"Saw": [Saw(label="Mind the saw"), sl.Collider(16, 8)]}, **options)


def game_with(build, **keywords):
    return sl.Game("Mill", plugins=[plugin(build)], **{"levels": ["@..E\n####"], **keywords})


def mill(build=saws, **keywords):
    return game_with(build, **{"levels": [LEVEL], "legend": {"s": "Saw"}, **keywords})


def the(world, kind):
    [(_, (component,))] = world.query(kind)
    return component


def report(game):
    return check_game(game, None, lambda _: game)


def test_a_plugins_prefab_is_placed_saved_and_loaded(tmp_path):
    run = sl.Playthrough(mill())
    the(run.world, Saw).speed = 3
    run.save(tmp_path / "slot.json")
    assert the(sl.Playthrough.load(mill(), tmp_path / "slot.json").world, Saw).speed == 3


@pytest.mark.parametrize(("base", "label"), [(False, ""), (True, "Mind the saw")])
def test_a_games_prefab_replaces_a_plugins_unless_that_is_a_base(base, label):
    game = mill(lambda app: saws(app, base=base), prefabs={"Saw": {"Saw": {"speed": 2}}})
    assert the(game.load(), Saw) == Saw(2, label)


@pytest.mark.parametrize(("tile_size", "scale"), [(None, 1), (8, 2), (32, 0.5)])
def test_lengths_scale_from_the_tile_size_that_a_plugin_states(tile_size, scale):
    world = mill(lambda app: saws(app, tile_size=tile_size)).load()
    [(_, (saw, collider))] = world.query(Saw, sl.Collider)
    assert (saw.speed, collider.width, collider.height) == (10 * scale, 16 * scale, 8 * scale)


def test_a_plugins_prefab_file_may_extend_a_stock_prefab_and_is_watched(tmp_path):
    (tmp_path / "saws.toml").write_text('[Saw]\nextends = "Enemy"\nSaw = { speed = 4 }\n')
    game = mill(lambda app: [app.add_component(Saw), app.add_prefabs(tmp_path / "saws.toml")])
    [(_, (saw, _, sprite))] = game.load().query(Saw, sl.Hazard, sl.Sprite)
    assert (saw.speed, sprite.image) == (4, "stock/enemy")
    assert tmp_path / "saws.toml" in game.files()


def test_a_mistake_in_a_plugins_prefab_names_the_plugin():
    game = game_with(lambda app: app.add_prefabs({"Saw": {"Colider": {}}}))
    with pytest.raises(sl.ContentError, match=r'Own.add_prefabs\(...\): Saw: unknown component "Colider"'):
        game.load()


def test_a_plugins_assets_come_after_the_games_and_its_particles_are_added(tmp_path):
    for folder, effect in (("game", "smoke"), ("plugin", "straw")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "particles.toml").write_text(f"[{effect}]\n")
        (tmp_path / folder / "both.txt").write_text(folder)
    prefabs = {name: {"Emitter": {"effect": name}} for name in ("smoke", "straw")}
    game = game_with(lambda app: app.add_assets(tmp_path / "plugin"), assets=tmp_path / "game", prefabs=prefabs)
    assert game.assets.path("both.txt").read_text() == "game"
    assert not report(game).problems


def test_settings_come_from_game_toml_and_keywords_and_each_world_has_its_own(tmp_path):
    (tmp_path / "game.toml").write_text("[wind]\nspeed = 5\n")
    game = game_with(lambda app: app.add_settings("wind", Wind), assets=tmp_path)
    game.load().resource(Wind).speed = 99
    assert game.load().resource(Wind) == game.plugin_settings(Wind) == Wind(5)
    for given in ({"speed": 7}, Wind(7)):
        changed = game.with_settings(wind=given)
        changed.load().resource(Wind).speed = 99
        assert changed.load().resource(Wind) == Wind(7)


@pytest.mark.parametrize(
    ("text", "message"),
    [("[wind]\nsped = 5", 'game.toml: wind.*did you mean "speed"'), ("[wnid]\nspeed = 5", 'did you mean "wind"')],
)
def test_a_wrong_setting_names_its_file_and_the_fix(tmp_path, text, message):
    (tmp_path / "game.toml").write_text(text)
    with pytest.raises(sl.ContentError, match=message):
        game_with(lambda app: app.add_settings("wind", Wind), assets=tmp_path).load()


def test_an_action_gets_the_inputs_that_the_game_leaves_free():
    game = game_with(lambda app: app.add_action("whistle", "q", "pad:y"), bindings={"fire": ["q"]})
    assert game.settings.bindings["whistle"] == ("pad:y",)


def test_a_sent_event_is_replayed_and_a_carried_resource_crosses_levels():
    class Blow(sl.System):
        def process(self, tick):
            for gust in tick.events(Gust):
                tick.world.resource(Wind).speed += gust.speed

    def build(app):
        app.add_event(Gust)
        app.carry(Wind)
        app.add_system(Blow())

    game = game_with(build, levels=["@E\n##", "@...E\n#####"])
    run = sl.Playthrough(game)
    run.send(Gust(2))
    while not run.finished:
        run.step(["right"])
    assert run.world.resource(Wind) == Wind(3)
    sl.Replay.of(run).verify(game)


def test_a_carried_resource_need_not_be_made():
    assert game_with(lambda app: app.carry(Wind, create=False)).load().find_resource(Wind) is None


def test_setups_run_round_the_games_own():
    calls = []

    def build(app):
        app.add_setup(lambda _: calls.append("late"), late=True)
        app.add_setup(lambda _: calls.append("plugin"))

    game_with(build, setup=lambda _: calls.append("game")).load()
    assert calls == ["plugin", "game", "late"]


def test_checks_warn_and_raise_and_a_prefabs_fault_is_reported_once():
    def whole(game):
        yield f"{game.title} is windy"
        raise sl.StepladderError("and broken")

    def each(game, components):
        if components[Saw].get("speed", 0) < 0:
            raise sl.StepladderError("it runs backwards")

    def build(app):
        saws(app)
        app.add_component(Saw, check=each)
        app.add_check(whole)

    found = report(mill(build, prefabs={"Saw": {"extends": "Saw", "Saw": {"speed": -1}}}))
    assert list(found.warnings) == ["Mill is windy"]
    assert list(found.problems) == ["and broken", "Game(prefabs=...): Saw: it runs backwards"]


def test_texts_and_messages_are_gathered_for_translation():
    game = mill(lambda app: [saws(app), app.add_messages(lambda _: [sl.Message("Timber!")])])
    game.module = "none"  # so that this folder's source is not read
    assert {"Mind the saw", "Timber!"} <= {message.text for message in game_messages(game)[0]}


def test_a_plugin_that_is_added_twice_names_both_places():
    inner = plugin(saws, "Saws")
    with pytest.raises(sl.StepladderError, match=r"Saws is added twice, by Bundle and by Game\(plugins=...\)"):
        sl.Game("Mill", plugins=[plugin(lambda app: app.add_plugins(inner), "Bundle"), type(inner)()])


@pytest.mark.parametrize(
    ("plugins", "message"),
    [
        (plugin(saws), r"plugins takes a list; write plugins=\[Own\(\)\]"),
        ([type(plugin(saws))], r"Own is a class, and an instance is needed"),
        ([saws], r"saws is not a plugin"),
        ([plugin(lambda app: app.add_component(Saw, roles={"harmfull"}))], 'did you mean "harmful"'),
        ([plugin(lambda app: app.add_component(Saw, roles="harmful"))], "roles takes a list"),
        ([plugin(lambda app: app.add_component(Saw, lengths=["sped"]))], 'Saw has no field "sped"'),
        ([plugin(lambda app: app.add_settings("rate", Wind))], 'Wind and GameSettings both have the setting "rate"'),
        ([plugin(lambda app: app.add_assets("nowhere"))], "Own: .*nowhere: there is no such assets folder"),
    ],
)
def test_a_slip_is_explained(plugins, message):
    with pytest.raises(sl.StepladderError, match=message):
        sl.Game("Mill", plugins=plugins)


def test_a_run_with_no_window_imports_no_view_no_check_and_no_yarn():
    code = "import sys, stepladder as sl; sl.Playthrough(sl.Game('G')).step(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "stepladder.features.dialogue.plugin" in modules
    assert [
        name
        for name in modules
        if name.startswith("stepladder.") and {"view", "checks", "yarn", "scenes"} & {*name.split(".")}
    ] == []
