"""Which of a maker's files a build publishes."""

import shutil
import subprocess
from pathlib import Path

import pytest

from stepladder import StepladderError
from stepladder.cli.contents.choose import choose_contents
from stepladder.cli.contents.entry_point import find_entry_point
from stepladder.cli.contents.list_game_files import GameListing, list_game_files
from stepladder.cli.contents.summary import file_list, summary
from stepladder.cli.main import main

REPOSITORY = Path(__file__).parents[3]
SAVE = '{"format": 2, "version": 1, "data": {"gems": 3}}'


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    return Path.cwd()


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def link(name, target):
    try:
        Path(name).symlink_to(Path(target).absolute())
    except OSError:
        pytest.skip("links can't be made here")


def chosen(code, files, *, root=".", read=(), levels=(), include=()):
    """The files that go in beside main.py, for a game that has read these."""
    write({"main.py": code, **files})
    read, levels = ([Path(each).absolute() for each in names] for names in ((*read, *levels), levels))
    listing = GameListing("", "#@.E", [Path(root).absolute()], [], read, levels, [])
    entry = find_entry_point("main.py")
    contents = choose_contents(entry, listing, map(Path, include))
    return set(file_list(contents, entry).decode().splitlines()[1:]) - {"main.py"}


def real_contents(target, scratch):
    entry = find_entry_point(str(target))
    return choose_contents(entry, list_game_files(entry, scratch)), entry


def test_the_engines_kinds_go_in_and_other_files_with_their_suffixes_do_not():
    games = {
        **dict.fromkeys(("art/a.PNG", "sounds/b.ogg", "maps/c.tmx", "locale/de.po", "prefabs/d.toml"), ""),
        **{"art/a.toml": "frame_size = [8, 8]", "art/e.json": '{"frames": []}', "art/f.xml": "<TextureAtlas>"},
        "levels/bonus.txt": "@.E\n###",
    }
    others = {
        **dict.fromkeys(("id_rsa", "prod.env", "Tax return.pdf", "main.py.bak", "upload.py", "run.replay"), ""),
        **{"levels/notes.txt": "buy milk", "credentials.json": '{"key": 1}', "deploy.toml": "key = 1"},
        **{"pom.xml": "<project/>", "player/progress.json": SAVE, "tests/expected.png": ""},
    }
    code = '"""See notes.txt"""\nWORDS = "player", "notes", "progress", "progress.json", f"{a}.json", f"{a}/{b}"'
    assert chosen(code, games | others) == games.keys()


@pytest.mark.parametrize(
    "code",
    [
        'open(Path(__file__).parent / "data" / "items.csv")',
        'DATA = Path(__file__).parent / "data"\n(DATA / "ITEMS.csv").read_text()',
        'DATA = Path(__file__).parent / "data"\nDATA.glob("*.csv")',
        'open(os.path.join(HERE, "data", name + ".csv"))',
        'open(f"{HERE}/data/{name}.csv")',
        'open("data/%s.csv" % name)',
        'open("data/{}.csv".format(name))',
        'load(f"{kind}.csv" for kind in ["items"])',
    ],
)
@pytest.mark.parametrize("root", [".", "assets"])
def test_a_file_is_named_however_its_path_is_put_together(code, root):
    files = {"data/items.csv": "", "data/notes.md": "", "accounts.csv": "", "assets/accounts.csv": ""}
    assert chosen(code, files, root=root) == {"data/items.csv"}


def test_data_names_more_data_and_the_engine_adds_suffixes():
    files = {"shop.toml": 'stock = "rope.csv" # "old.csv"', "rope.csv": "a,tale.md", "tale.md": "", "old.csv": ""}
    files |= {"bosses/bat.toml": "health = 3", "saves/a.dat": "", "words/a.dat": ""}
    code = 'assets.data("shop", Shop), assets.data(f"bosses/{name}", Boss), os.listdir(HERE / "words")'
    assert chosen(code, files) == files.keys() - {"old.csv", "saves/a.dat"}


def test_a_word_names_no_picture_outside_the_assets_and_no_ignored_one_elsewhere_in_them():
    files = dict.fromkeys(("player.png", "photos/me.png", "assets/mine/player.png", "assets/mine/level_plan.png"), "")
    assert chosen('WORDS = "player", "photos", f"level{n}"', files | {".gitignore": "mine/"}, root="assets") == set()


@pytest.mark.parametrize("repository", [None, ".", ".."])
def test_what_git_ignores_goes_in_only_by_name(repository):
    if repository:
        if not shutil.which("git"):
            pytest.skip("git is not installed")
        subprocess.run(["git", "init", "-q", repository], check=True)
    files = dict.fromkeys(("bought/hero.png", "bought/spare.png", "sounds/step1.wav", "a/me.jpg", "a/sky.jpg"), "")
    files |= {".gitignore": "bought/\n*.wav\n*.jpg\n!\n", "a/.gitignore": "!sky.jpg", "b/c.png": "", "b/d.jpg": ""}
    found = chosen('Sprite("bought/hero"), play(f"step{n}"), f"{folder}/{name}.jpg"', files, include=["b"])
    assert found == {"bought/hero.png", "sounds/step1.wav", "a/sky.jpg", "b/c.png"}
    assert "a/me.jpg" in chosen("", {}, include=["a/me.jpg"])


def test_rules_that_ignore_the_whole_project_are_not_about_it():
    assert chosen("", {"../.gitignore": "*", ".gitignore": "b.png", "a.png": "", "b.png": ""}) == {"a.png"}


def test_an_ignored_level_stays_behind_and_an_ignored_prefab_stops_the_build():
    files = {".gitignore": "*draft*", "levels/a.txt": "@", "levels/draft.txt": "@", "prefabs/draft.toml": ""}
    assert chosen("", files, levels=["levels/a.txt", "levels/draft.txt"]) == {"levels/a.txt"}
    with pytest.raises(StepladderError, match=r"draft\.toml: the game reads it, but git ignores it.*--include"):
        chosen("", files, read=["prefabs/draft.toml"])


def test_a_link_from_elsewhere_goes_in_only_by_name():
    write({"../photos/me.png": "", "../photos/sky.png": "", "art/tree.png": "", "assets/game.toml": ""})
    link("assets/photos", "../photos")
    link("assets/art", "art")
    link("art/loop", "art")
    found = chosen('Sprite("photos/sky")', {}, root="assets")
    assert found == {"assets/game.toml", "assets/photos/sky.png", "assets/art/tree.png"}


def test_a_module_that_is_imported_by_a_string_goes_in():
    files = dict.fromkeys(("bosses/bat.py", "shop.py", "prices.py", "upload.py"), "") | {"shop.py": "import prices"}
    found = chosen('import_module(f"bosses.{name}"), import_module("shop")', files)
    assert found == {"bosses/bat.py", "shop.py", "prices.py"}


@pytest.mark.parametrize("template", ["platformer", "topdown"])
def test_a_new_project_goes_in_whole_and_what_was_put_beside_it_is_named(template, project, tmp_path):
    main(["new", "hop", "--template", template])
    whole = {file for file in (project / "hop/hop").rglob("*") if file.is_file()}
    write({"hop/hop/notes.txt": "a twist", "hop/hop/upload.py": "", "hop/hop/assets/me.json": SAVE})
    contents, entry = real_contents("hop", tmp_path)
    assert {*contents.imports.modules, *contents.files} == whole
    said = "\n".join(summary(contents, entry))
    assert all(name in said for name in ("hop/notes.txt", "hop/upload.py", "hop/assets/me.json"))


@pytest.mark.parametrize(
    ("target", "folder", "unused"),
    [
        ("game/lanternfall", "assets", ("source/", ".pot", "stretches.json")),
        ("examples/adventure", "examples/adventure/assets", (".pot",)),
        ("examples/weather/moor.py", "examples/weather/stepladder_weather", (".py", "py.typed")),
    ],
)
def test_the_games_here_keep_all_their_files(target, folder, unused, tmp_path):
    contents, _ = real_contents(REPOSITORY / target, tmp_path)
    files = (file for file in (REPOSITORY / folder).rglob("*") if file.is_file() and file not in contents.files)
    assert [file for file in files if not any(each in file.relative_to(REPOSITORY).as_posix() for each in unused)] == []
