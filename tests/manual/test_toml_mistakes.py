"""A beginner's mistakes in prefabs and game.toml: each message must show the fix, and nothing unrelated."""

from dataclasses import dataclass

import pytest
from complaints import PLAY, said

import stepladder as sl

LEVEL = "@..s\n####"


@dataclass
class Wobble:
    rate = 2


@dataclass
class Tent:
    poles: int = 2


def game_with(folder, prefabs="[Slime]", settings='[legend]\ns = "Slime"'):
    (folder / "prefabs.toml").write_text(prefabs)
    (folder / "game.toml").write_text(settings)
    return sl.Game("Slips", assets=folder, levels=[LEVEL], components=[Wobble])


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("air_jumps = 1", "write Platformer = { air_jumps = 1 }"),
        ("air_jump = 1", "Platformer = { air_jumps = 1 }?"),
        ("Collider = {}\nwidth = 3", "inside Collider's braces"),
        ("Tent = {}", "doesn't list it: add it to Game(components=[Tent])"),
        ("Wobble = { rate = 3 }", "write rate: float = 2"),
        ("Velocity = [1, 0]", "write Velocity = { x = 1, y = 0 }"),
        ("Health = 3", "Health = { maximum = 3 }"),
        ("[Slime.Health]\nSprite = {}", "move it above that heading"),
        ('b = "Bat"', "in game.toml, under [legend]"),
        ("Health = { blink = True }", "write true"),
        ("Health = { blink = False }", "write false"),
        ("Text = { outline = None }", "leave that key out"),
        ("Shape = { color = (1, 2, 3) }", "square brackets"),
        ("Health = {'maximum': 3}", 'write "=" after a key'),
        ("anchor: 'bottom'", 'write "=" after a key'),
        ("Health = Health(3)", "fields go in braces"),
        ("extends = Enemy", "text goes in quotes"),
    ],
)
def test_a_slip_in_a_prefab_gets_its_fix_and_no_other_error(line, fix, tmp_path, capsys):
    errors = said(capsys, game_with(tmp_path, f"[Slime]\n{line}"))
    assert fix in errors
    assert errors.count(".toml: ") == 1 and "unknown prefab" not in errors


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ('[sounds]\ns = "Slime"', "put the heading [legend]"),
        ('s = "Slime"', "put the heading [legend]"),
        ('[sounds]\nlegend = { s = "Slime" }', "move it above that heading"),
        ('[sounds]\nmusic = "theme"', "move it above that heading"),
        ("[bindings]\nrewind = 10", "move it above that heading"),
        ('[legend]\nJumped = "jump"', "under [sounds]"),
    ],
)
def test_a_line_under_the_wrong_heading_is_told_where_it_goes(settings, fix, tmp_path, capsys):
    errors = said(capsys, game_with(tmp_path, settings=settings))
    assert fix in errors and "unknown character" not in errors


@pytest.mark.parametrize(("value", "fix"), [((5, 0), r"Velocity\(5, 0\)"), (5, r"Position\(10, 20\)")])
def test_bare_numbers_are_shown_inside_a_component(value, fix):
    with sl.Game("g").load() as world, pytest.raises(sl.StepladderError, match=fix):
        sl.spawn_prefab(world, "Pickup", 0, 0, value)
    with pytest.raises(sl.StepladderError, match=fix):
        sl.Game("g", prefabs={"Ball": [value]}).load()


@pytest.mark.parametrize("name", ["game.toml", "prefabs/hero.toml"])
def test_a_toml_file_that_notepad_saved_as_text_is_pointed_out(capsys, tmp_path, name):
    (tmp_path / "prefabs").mkdir()
    (tmp_path / f"{name}.txt").write_text("")
    game = sl.Game("Slips", assets=tmp_path, levels=["@.\n##"])
    assert f"rename it to {name.rpartition('/')[2]}" in said(capsys, game, PLAY)
    (tmp_path / name).write_text("")
    assert said(capsys, game, PLAY) == ""
