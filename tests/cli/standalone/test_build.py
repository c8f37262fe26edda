import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest
from PIL import Image

from stepladder import Game, StepladderError
from stepladder.cli.contents.entry_point import find_entry_point
from stepladder.cli.contents.imports import follow_imports
from stepladder.cli.main import main
from stepladder.cli.standalone import assemble
from stepladder.cli.standalone.freeze import ENGINE, excluded_modules, hidden_imports

SCRIPT = 'from stepladder import Game, run\nrun(Game("Hop", {}))\n'
DRAWN = SCRIPT.format('levels=["@.E\\n###"]')


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")


@pytest.fixture
def without_pyinstaller(monkeypatch):
    """Every step is real but for making the program and running it."""

    def freeze(entry, sources, name, icon, scratch):
        (scratch / "built").mkdir()
        return scratch / "built"

    monkeypatch.setattr(assemble, "find_spec", lambda name: True)
    monkeypatch.setattr(assemble, "freeze", freeze)
    monkeypatch.setattr(assemble, "_smoke_test", lambda program, elsewhere: None)


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def refusal(capsys, *words):
    with pytest.raises(SystemExit) as ending:
        main(["build", *words])
    assert ending.value.code == 2
    return capsys.readouterr().err


@pytest.mark.parametrize(
    ("file", "target", "name"),
    [
        ("hop/__main__.py", ".", "hop"),
        ("hop/__main__.py", "hop", "hop"),
        ("src/hop/__main__.py", ".", "hop"),
        ("main.py", ".", "project"),
        ("cave run.py", "cave run.py", "cave run"),
        ("notes.txt", "lanternfall", "lanternfall"),
    ],
)
def test_a_game_is_found_by_its_project_package_script_or_name(file, target, name):
    write({file: ""})
    assert find_entry_point(target).name == name


@pytest.mark.parametrize(
    ("files", "words", "message"),
    [
        ({}, [], "no game is here"),
        ({}, ["nowhere"], "no such folder"),
        ({"a/__main__.py": "", "b/__main__.py": ""}, [], "several games (a, b)"),
        ({"cave.tmx": ""}, ["cave.tmx"], "not a Python file"),
        ({"main.py": DRAWN}, ["--name", "../up"], "can't name a program"),
        ({"main.py": DRAWN}, ["--include", "credits.txt"], "credits.txt: there is no such file"),
        ({"main.py": "print('hello')"}, [], "never calls stepladder.run"),
        ({"main.py": SCRIPT.format('levels=["cavve"]')}, [], "cavve"),
        ({"main.py": DRAWN, "dist/project/mine.txt": ""}, [], "not an earlier build"),
    ],
)
def test_what_cannot_be_built_is_explained_and_nothing_changes(without_pyinstaller, capsys, files, words, message):
    write(files)
    before = sorted(Path().rglob("*"))
    assert message in refusal(capsys, *words)
    assert sorted(Path().rglob("*")) == before


def test_a_missing_pyinstaller_is_named(capsys, monkeypatch):
    write({"main.py": DRAWN})
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    assert "pip install pyinstaller" in refusal(capsys)


def test_files_keep_their_places_beside_the_code_and_others_stay_behind(without_pyinstaller):
    write({"hop.py": SCRIPT.format('assets="data"'), "data/levels/a.txt": "@.E\n###", "data/.git/config": ""})
    write({"credits.txt": "", "diary.txt": ""})
    main(["build", "hop.py", "--include", "credits.txt"])
    inside = Path("dist/hop/_internal")
    assert (inside / "data/levels/a.txt").read_text() == "@.E\n###"
    assert (inside / "credits.txt").exists()
    assert (inside / "stepladder/stock/assets/stock/hero.png").exists()
    assert any("MIT" in file.read_text("utf-8") for file in Path("dist/hop/licences/arcade").iterdir())
    assert not any((inside / name).exists() for name in ("diary.txt", "data/.git", "arcade/resources/assets"))


def test_a_built_game_finds_what_its_maker_found_in_the_working_folder(without_pyinstaller, monkeypatch, tmp_path):
    write({"hop/__main__.py": SCRIPT.format('assets="data", levels=["a", "maps/b.txt"]')})
    write({"data/levels/a.txt": "@.E\n###", "maps/b.txt": "@..E\n####"})
    main(["build"])
    monkeypatch.setattr(sys, "_MEIPASS", str(Path("dist/hop/_internal").resolve()), raising=False)
    monkeypatch.chdir(tmp_path)
    game = Game("Hop", assets="data", levels=["a", "maps/b.txt"])
    assert [game.level(key).width for key in game.levels] == [48, 64]


def test_a_program_that_fails_its_trial_is_reported_in_its_own_words(tmp_path):
    with pytest.raises(StepladderError, match=r"(?s)does not work away from its project.*check.*--include"):
        assemble._smoke_test(Path(sys.executable), tmp_path / "trial")  # Python can't open a script called "check"


def test_a_tiled_project_above_the_assets_goes_along(without_pyinstaller):
    main(["new", "hop"])
    write({"hop/hop.tiled-project": '{"propertyTypes": []}'})
    main(["build", "hop"])
    assert Path("dist/hop/_internal/hop.tiled-project").exists()
    assert Path("dist/hop/_internal/hop/assets/sounds/coin.ogg").exists()


def test_arcades_resources_go_along_when_the_game_names_one(without_pyinstaller):
    write({"hop.py": DRAWN + "JUMP = ':resources:sounds/jump1'"})
    main(["build", "hop.py"])
    assert Path("dist/hop/_internal/arcade/resources/assets/sounds/jump1.wav").exists()


def test_a_build_replaces_the_last_one_only_if_it_works_and_keeps_what_was_added(without_pyinstaller, capsys):
    write({"hop.py": DRAWN, "old.txt": ""})
    main(["build", "hop.py", "--include", "old.txt"])
    assert Path("dist/hop/contents.txt").read_text().splitlines()[1:] == ["hop.py", "old.txt"]
    write({"dist/hop/licences/mine.txt": "mine", "hop.py": "raise ValueError('oops')"})
    assert "oops" in refusal(capsys, "hop.py")
    assert Path("dist/hop/_internal/old.txt").exists()
    write({"hop.py": DRAWN})
    for _ in range(2):
        main(["build", "hop.py"])
        assert not Path("dist/hop/_internal/old.txt").exists()
        assert Path("dist/hop/licences/mine.txt").read_text() == "mine"
    assert [path.name for path in Path("dist").iterdir()] == ["hop"]


def test_pyinstaller_is_told_of_lazy_modules_and_of_what_compiled_ones_import():
    assert {"stepladder.shell.window", "stepladder.testing"} <= set(hidden_imports(ENGINE))
    binary = EXTENSION_SUFFIXES[0]
    write({"hop/__init__.py": "", "hop/fast.py": "import bisect", f"hop/fast{binary}": "", f"hop/_native{binary}": ""})
    write({"hop/tests/test_it.py": ""})
    assert hidden_imports(Path("hop"), ("tests",)) == ["bisect", "hop", "hop._native", "hop.fast"]


@pytest.mark.parametrize(("library", "kept"), [("json", False), ("rules", False), ("numpy", True), ("scipy", True)])
def test_numpy_is_left_out_unless_the_game_might_need_it(library, kept):
    write({"hop.py": f"def later():\n    import {library}", "rules.py": "", "draft.py": "def ("})
    entry = find_entry_point("hop.py")
    assert ("numpy" not in excluded_modules(entry, follow_imports(entry).modules)) == kept


@pytest.mark.slow
@pytest.mark.parametrize("name", ["star_hop", "lanternfall"])
def test_a_real_build_plays_the_same_with_no_python_and_no_project(tmp_path, name):
    if name != "lanternfall":
        main(["new", name])
        os.chdir(name)
    words = ["--headless", "--ticks", "30"]
    expected = subprocess.run([sys.executable, "-m", name, *words], capture_output=True, text=True, check=True).stdout
    main(["build", name, "--output", str(tmp_path / "dist")])
    os.chdir(tmp_path)
    shutil.rmtree("project")
    program = Path("dist", name).rename("möved here").resolve() / name
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")} | {"PATH": ""}

    def play(*more):
        done = subprocess.run([program, *more], env=environment, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    assert play(*words) == expected
    play(*words, "--screenshot", "frame.png")
    with Image.open("frame.png") as frame:
        assert len(frame.getcolors(1 << 24)) > 10
