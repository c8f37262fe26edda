import contextlib
import subprocess
import sys
from dataclasses import dataclass

import pytest
from cut_levels import tiled_map

import stepladder as sl

MAIN = """import stepladder as sl
from rules import Rules

sl.run(sl.Game("Checked", levels=["@.E\\n###"], bindings={"duck": ["x"]}, systems=[Rules()]))
"""
RULES = """import stepladder as sl
from stepladder import PlaySound, ui

class Rules(sl.System):
    def process(self, tick):
        {rule}

def draw_hud(canvas):
    ui.draw(canvas, "Hello", "{anchor}")

class OfAnotherGame(sl.System):
    def process(self, tick):
        tick.actions.held("swim")
"""


def check(folder, rule, anchor="top"):
    (folder / "main.py").write_text(MAIN)
    (folder / "rules.py").write_text(RULES.format(rule=rule, anchor=anchor))
    (folder / "not_imported.py").write_text("from stepladder import PlaySound\nPlaySound('coin')")
    done = subprocess.run([sys.executable, "main.py", "check"], cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stdout.strip(), done.stderr


def test_a_sound_game_has_nothing_said_of_it(tmp_path):
    rule = "tick.emit(PlaySound('a')); tick.actions.axis('duck', 'dash')"
    assert check(tmp_path, rule) == (0, "Read 1 level: no problems, no warnings.", "")


def test_an_event_that_is_never_emitted_is_a_warning(tmp_path):
    status, summary, said = check(tmp_path, "PlaySound('coin'); sl.Kill(1); sl.Lives(3)")
    assert (status, summary) == (0, "Read 1 level: no problems, 3 warnings.")
    assert "rules.py: line 6: PlaySound(...) does nothing" in said
    assert "tick.emit(sl.Kill(...))" in said and "world.add(entity, sl.Lives(...))" in said


def test_an_unknown_action_that_stops_the_first_tick_and_a_bad_anchor_are_problems(tmp_path):
    status, summary, said = check(tmp_path, "tick.actions.pressed('fire')", "top_center")
    assert (status, summary) == (1, "Read 1 level: 2 problems, no warnings.")
    assert 'line 6: unknown action "fire"' in said and 'did you mean "top"?' in said


def test_an_unknown_action_that_may_never_be_read_is_only_a_warning(tmp_path):
    status, _, said = check(tmp_path, "tick.number < 0 and tick.actions.pressed('fire')")
    assert status == 0 and 'unknown action "fire"' in said


SHOP = """import stepladder as sl
from stepladder.dialogue import DialogueCommand

class Shop(sl.System):
    def process(self, tick):
        for command in tick.events(DialogueCommand):
            if command.name in ("sell", "shape"):
                print(command)

    def on_shake(self):
        pass

sl.run(sl.Game("Shop", assets=".", levels=["@.E\\n###"], systems=[Shop()]))
"""


def test_a_dialogue_command_that_is_nearly_one_of_the_games_is_a_warning(tmp_path):
    commands = ["sell hat", "sel hat", "wiat 2", "shake", "from_a_data_file", 'sel{"l"}', "wait 1"]
    (tmp_path / "shop.yarn").write_text("\n".join(["title: Shop", "---", *(f"<<{c}>>" for c in commands), "==="]))
    (tmp_path / "main.py").write_text(SHOP)
    done = subprocess.run([sys.executable, "main.py", "check"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.strip() == "Read 1 level: no problems, 2 warnings."
    assert 'shop.yarn: line 4: no system carries out the command "sel"; did you mean "sell"?' in done.stderr
    assert 'line 5: no system carries out the command "wiat"; did you mean "wait"?' in done.stderr


@pytest.mark.parametrize(
    ("rule", "kind"),
    [
        ("tick.number == 999 and tick.world.spawn(sl.Trigger(['playr']))", "Trigger"),
        ("tick.number == 999 and tick.world.spawn(sl.Body(mask=('terrain', 'playr')))", "Body"),
        ("tick.number == 999 and tick.world.spawn(sl.Projectile(mask=['playr']))", "Projectile"),
        ("tick.world.spawn(sl.Position(), sl.Collider(1, 1), sl.Trigger(['pla' + 'yr']))", "Trigger"),
    ],
)
def test_a_misspelt_layer_in_a_mask_that_a_system_spawns_is_a_warning(tmp_path, rule, kind):
    warning = f"""warning: a {kind}'s mask has the layer "playr", which no Collider is on; did you mean "player"?\n"""
    assert check(tmp_path, rule) == (0, "Read 1 level: no problems, 1 warning.", warning)


def test_a_layer_that_only_a_system_gives_a_collider_is_no_misspelling(tmp_path):
    rule = "tick.number == 999 and tick.world.spawn(sl.Collider(1, 1, layer='slayer'), sl.Trigger(['slayer']))"
    assert check(tmp_path, rule)[2] == ""


def test_state_that_a_system_makes_and_that_cannot_be_captured_is_a_problem(tmp_path):
    status, _, said = check(tmp_path, "tick.number == 5 and vars(tick.world.set_resource(Rules())).update(a=iter([]))")
    assert status == 1 and "can't be captured" in said


def test_a_crash_on_the_first_ticks_is_a_warning(tmp_path):
    status, _, said = check(tmp_path, "1 / (3 - tick.number)")
    assert status == 0 and "tick 3: with no input, it raises ZeroDivisionError" in said


def test_state_from_setup_that_cannot_be_captured_is_a_problem(capsys):
    @dataclass
    class Cutscene:
        script: object

    game = sl.Game("Intro", setup=lambda world: world.spawn(Cutscene(each for each in ())))
    with pytest.raises(SystemExit, match="1"):
        sl.run(game, args=["check"])
    assert "Cutscene.script holds a generator" in capsys.readouterr().err


def test_an_object_called_player_with_another_class_is_explained(tmp_path, capsys):
    actor = '<object id="9" name="Player" type="Actor" x="0" y="0" width="16" height="16"/>'
    level = tiled_map(tmp_path / "town.tmx", ["..", "##"], actor)
    with contextlib.suppress(SystemExit):
        sl.run(sl.Game("Town", levels=[level], strict=False), args=["check"])
    assert 'object 9 is called "Player", but its class "Actor" decides' in capsys.readouterr().err
