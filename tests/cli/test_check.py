import json

from stepladder import Game


def test_the_stock_game_warns_once_of_each_unknown_class_and_of_no_spawn(run_cli, tiled):
    path = tiled({"Ground": "... 111", "Things": [{"type": "Dragon"}, {"type": "Dragon"}]})
    status, _, errors = run_cli("check", path)
    assert status == 0
    assert 'object 1 and 1 more: unknown class "Dragon"' in errors
    assert "no spawn point" in errors


def test_check_reports_every_problem_in_a_game_at_once(run_cli, tiled, tmp_path):
    tiled({"Things": [{"type": "Batt"}, {"type": "Exit", "properties": {"to": "nowhere"}}]}, name="cave")
    (tmp_path / "peak.txt").write_text("@?\n##")
    (tmp_path / "cut.tmj").write_text('{"width": ')
    (tmp_path / "prefabs.toml").write_text(
        '[Bat]\nSprite.image = "bta"\nBody.bonce = 1\n[Gem]\nSprite.image = "stock/pickup"\nAnimation.clip = "idel"'
    )
    game = Game("Test", assets=tmp_path, levels=["cave", "lost", "cut", "peak"], bindings={"fire": "spcae"})
    status, _, errors = run_cli("check", game=game)
    assert status == 1
    assert 'cave.tmj: object 1: unknown class "Batt"; did you mean "Bat"?' in errors
    for expected in (
        "object 2: nowhere",
        "peak.txt: line 1, column 2",
        "cut.tmj",
        "lost",
        "bta",
        "bonce",
        "idel",
        "spcae",
    ):
        assert expected in errors


def test_check_reports_a_broken_settings_file_once(run_cli, tmp_path):
    (tmp_path / "game.toml").write_text('rate = "fast"\nvsinc = true')
    status, _, errors = run_cli("check", game=Game("Test", assets=tmp_path))
    assert (status, len(errors.splitlines())) == (1, 2)
    assert "rate" in errors and "vsinc" in errors


def test_check_prints_json_with_nested_classes_and_references(run_cli, tiled):
    properties = {"stats": {"life": 3}, "friend": ("object", 1), "tint": ("color", "#ff102030")}
    status, output, _ = run_cli(
        "check", tiled({"Things": [{"name": "é", "type": "Elf", "properties": properties}]}), "--json"
    )
    [level] = json.loads(output)["levels"]
    [item] = level["objects"]
    assert (status, level["name"], level["width"], level["height"]) == (0, "map", 160, 96)
    assert (item["name"], item["class"]) == ("é", "Elf")
    assert item["properties"] == {"stats": {"life": 3}, "friend": 1, "tint": "#102030"}


def test_check_takes_every_level_of_a_project_or_the_one_named(run_cli, ldtk):
    path = ldtk({"A": (0, 0, "@ #", {}), "B": (99, 0, "@ #", {})})

    def names(*words):
        return [level["name"] for level in json.loads(run_cli("check", path, "--json", *words)[1])["levels"]]

    assert (names(), names("--level", "B")) == (["A", "B"], ["B"])
    assert run_cli("check", path, "--level", "C")[0] == 2


def test_explain_lists_what_each_layer_and_kind_of_object_was_taken_for(run_cli, tiled):
    things = [{"name": "coin"}, {"name": "coin"}, {"type": "Sign", "name": "coin"}, {"type": "Player"}]
    path = tiled({"wall": "111 111", "collision": "... 111", "Things": things, "Notes": []})
    assert run_cli("check", path, "--explain")[1].splitlines()[1:-1] == [
        '  layer "wall": tiles (6): nothing: layer "collision" says what is solid',
        '  layer "collision": tiles (3): terrain solid: the layer\'s name "collision", by convention',
        '  layer "Things": objects named "coin" (2): prefab Pickup: its name "coin", by convention',
        '  layer "Things": objects of class "Sign" (1): nothing: its class is unknown',
        '  layer "Things": objects of class "Player" (1): prefab Player: its class "Player"',
        '  layer "Notes": anything (0): nothing: the layer is empty',
    ]
    (level,) = json.loads(run_cli("check", path, "--explain", "--json")[1])["levels"]
    assert [row["taken_for"] for row in level["explanation"]][:2] == ["nothing", "terrain solid"]


def test_a_cave_whose_rock_is_called_floor_is_not_taken_to_be_top_down(run_cli, tiled):
    def is_top_down(layers):
        return "top-down" in run_cli("play", tiled(layers), "--headless", "--ticks", "1")[2]

    rock, hero = "11111 1...1 11111", [{"type": "Player", "x": 40, "y": 32}]
    assert not is_top_down({"floor": rock, "collision": rock})
    assert not is_top_down({"floor": rock, "collision": "..... ..... .111.", "Things": hero})
    assert is_top_down({"floor": "11111 " * 3, "collision": rock, "Things": hero})


def test_check_compiles_the_games_shaders_and_checks_a_prefabs_values(run_cli, window, tmp_path):
    (tmp_path / "shaders").mkdir()
    (tmp_path / "shaders" / "wave.glsl").write_text("vec4 fragment(vec2 uv) {\n  return imag(uv);\n}")
    prefabs = {"Pickup": {"Shader": {"file": "stock/outline", "values": {"colour": "red", "width": "Pickup.value"}}}}
    status, _, errors = run_cli("check", game=Game("Shaded", assets=tmp_path, levels=["@o\n##"], prefabs=prefabs))
    assert status == 1
    assert "wave.glsl: line 2: " in errors and 'unknown uniform "colour"; did you mean "color"' in errors
