import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from stepladder.cli.main import main


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def python(*words, folder):
    done = subprocess.run([sys.executable, *words], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def refusal(capsys, *words):
    with pytest.raises(SystemExit) as ending:
        main(["new", *words])
    assert ending.value.code == 2
    return capsys.readouterr().err


@pytest.mark.parametrize("template", ["platformer", "topdown", "survivors", "roguelike"])
def test_a_new_game_plays_and_passes_its_own_tests(template):
    folder = Path("my gämes", "star_hop")
    main(["new", str(folder), "--template", template])
    assert "Ran 30 ticks" in python("-m", "star_hop", "--headless", "--ticks", "30", folder=folder)
    assert "no problems, no warnings" in python("-m", "star_hop", "check", folder=folder)
    assert " passed" in python("-m", "pytest", "-k", "not playtester", folder=folder)


@pytest.mark.slow
@pytest.mark.parametrize("template", ["platformer", "topdown"])
def test_a_new_game_passes_its_playtest(template):
    main(["new", "star_hop", "--template", template])
    unfinished_fails = "-Werror::UserWarning"  # a search that runs out of time leaves things unconfirmed, and warns
    assert "1 passed" in python("-m", "pytest", "-k", "playtester", unfinished_fails, folder=Path("star_hop"))


@pytest.mark.parametrize("template", ["platformer", "topdown", "survivors", "roguelike"])
def test_a_new_game_is_tidy_python(template):
    pytest.importorskip("ruff")
    main(["new", "star_hop", "--template", template])
    python("-m", "ruff", "check", "--extend-select", "I", folder="star_hop")
    python("-m", "ruff", "format", "--diff", folder="star_hop")


@pytest.mark.parametrize("template", ["survivors", "roguelike"])
def test_a_template_that_is_an_example_differs_from_it_by_its_title_alone(template):
    main(["new", "star_hop", "--template", template])
    example = (Path(__file__).parents[2] / "examples" / f"{template}.py").read_text("utf-8").splitlines()
    made = Path("star_hop/star_hop/game.py").read_text("utf-8").splitlines()
    assert [ours for ours, theirs in zip(made, example, strict=True) if ours != theirs] == ['    "Star Hop",']


def test_the_project_is_named_and_asks_no_registry_for_the_engine():
    main(["new", "star_hop"])
    project = tomllib.loads(Path("star_hop/pyproject.toml").read_text("utf-8"))
    assert project["project"]["name"] == "star_hop"
    assert "stepladder" not in str(project).lower()
    assert '"Star Hop"' in Path("star_hop/star_hop/game.py").read_text("utf-8")
    assert Path("star_hop/.gitignore").is_file()


def test_an_empty_working_folder_is_filled_and_gives_its_name(monkeypatch):
    Path("star_hop").mkdir()
    monkeypatch.chdir("star_hop")
    main(["new", "."])
    assert Path("star_hop/__main__.py").is_file()


@pytest.mark.parametrize("mine", ["star_hop", "star_hop/notes.txt"])
def test_nothing_is_overwritten(capsys, mine):
    Path(mine).parent.mkdir(exist_ok=True)
    Path(mine).write_text("mine")
    before = sorted(Path().rglob("*"))
    assert "already exists" in refusal(capsys, "star_hop")
    assert sorted(Path().rglob("*")) == before
    assert Path(mine).read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "package"),
    [
        ("My Cool-Game", "my_cool_game"),
        ("café", "cafe"),
        ("遊戯", "my_game"),
        ("2048", "game_2048"),
        ("class", "class_game"),
        ("random", "random_game"),
        ("arcade", "arcade_game"),
        ("stepladder", "stepladder_game"),
        ("tests", "tests_game"),
        ("Aux!", "aux_game"),
        ("my-game", "my_game"),
        ("StarHop", "StarHop"),
    ],
)
def test_any_folder_gets_a_package_with_a_name_that_works(capsys, name, package):
    main(["new", name])
    assert f"python -m {package}\n" in capsys.readouterr().out
    assert Path(name, package, "__main__.py").is_file()


def test_a_game_made_in_the_working_folder_needs_no_cd(capsys):
    main(["new", "."])
    assert "in this folder. Next:\n\n    python -m " in capsys.readouterr().out


def test_an_unknown_template_lists_the_real_ones(capsys):
    assert "topdown" in refusal(capsys, "star_hop", "--template", "racing")


def test_a_full_disk_leaves_no_half_project(capsys, monkeypatch):
    real = Path.open

    def filling_up(path, mode="r", *args, **options):
        if path.suffix == ".tmx" and "x" in mode:
            raise OSError(28, "No space left on device", str(path))
        return real(path, mode, *args, **options)

    monkeypatch.setattr(Path, "open", filling_up)
    assert "No space" in refusal(capsys, "star_hop")
    assert not list(Path().iterdir())
