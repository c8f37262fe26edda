"""`stepladder build --web`, as far as it goes without Node.js. tests/web has the rest."""

import os
import shutil
import subprocess
import sys
import threading
import urllib.request

import pytest
from PIL import Image

from stepladder.cli.contents.choose import choose_contents
from stepladder.cli.contents.entry_point import find_entry_point
from stepladder.cli.contents.imports import follow_imports
from stepladder.cli.contents.list_game_files import GameListing
from stepladder.cli.web import libraries
from stepladder.cli.web.game_files import collect_game_files
from stepladder.cli.web.images import predecode
from stepladder.cli.web.libraries import collect_libraries
from stepladder.cli.web.serve import file_server
from stepladder.content.images import predecoded
from stepladder.content.images.animated_image import read_animated_image
from stepladder.content.images.image_file import ImageFile, image_size, read_image
from stepladder.core.errors import ContentError

RUN = "from stepladder import Game, run\nrun(Game('Tiny'))\n"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STEPLADDER_CACHE", str(tmp_path / "cache"))

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return find_entry_point(".")

    return write


def test_arcade_and_compiled_libraries_are_reported_by_file_and_name(project, run_cli, tmp_path):
    hud = "import arcade as a\n\ndef draw():\n    import numpy\n    a.draw_line(0, 0, 1, 1)\n"
    project({"main.py": f"import hud\nimport no_such_library\nfrom PIL import Image\n{RUN}", "hud.py": hud})
    status, _, errors = run_cli("build", "--web")
    assert status == 2 and not (tmp_path / "dist").exists()
    assert "hud.py, line 1: a.draw_line (line 5): Arcade's own drawing" in errors
    assert "hud.py, line 4: numpy: it has compiled code" in errors
    assert "main.py, line 2: no_such_library is not installed" in errors
    assert "main.py, line 3: PIL.Image: Pillow is compiled" in errors


def test_imports_that_never_run_or_may_fail_are_no_problem(project):
    optional = "try:\n    import numpy\nexcept ImportError:\n    import sortedcontainers\n"
    entry = project(
        {
            "game/__main__.py": "import typing\nif typing.TYPE_CHECKING:\n    import arcade\nfrom . import a",
            "game/a.py": "from .deep.b import thing",
            "game/deep/b.py": optional,
            "game/make_art.py": "import PIL",
        }
    )
    found = follow_imports(entry)
    assert (found.problems, list(found.libraries)) == ([], ["sortedcontainers"])


def test_a_library_brings_its_own_requirements_and_the_desktops_stay_behind():
    found = collect_libraries({"rich": "main.py, line 1"})
    tops = {path.partition("/")[0] for path in found.files}
    assert not found.problems
    assert {"rich", "markdown_it", "mdurl", "esper", "stepladder"} <= tops
    assert tops.isdisjoint({"librt", "arcade", "pyglet", "typer"})
    assert not [path for path in found.files if path.endswith((".so", "RECORD", "direct_url.json"))]


def test_a_requirement_that_the_engine_gains_goes_along(monkeypatch):
    monkeypatch.setattr(libraries, "_engine_requirements", lambda: ["SortedContainers>=2", "numpy; extra == 'assets'"])
    assert collect_libraries({}).distributions == ["sortedcontainers"]


def test_only_the_resources_that_are_named_go_along(project, tmp_path):
    entry = project({"main.py": 'name = f":resources:sounds/coin{n}.wav"', "other.py": "", "old-web.zip": ""})
    contents = choose_contents(entry, GameListing("", "", [tmp_path], [], [], [], []))
    names = [path.rpartition("/")[2] for path in collect_game_files(entry, contents)]
    assert names == ["main.py", *(f"coin{n}.wav" for n in range(1, 6))]


def test_a_package_in_a_plain_folder_stays_where_the_game_imports_it(project, tmp_path):
    entry = project(
        {"main.py": "import lib.shop", "lib/shop/__init__.py": "'prices.csv'[:]", "lib/shop/prices.csv": ""}
    )
    files = collect_game_files(entry, choose_contents(entry, GameListing("", "", [], [], [], [], [])))
    names = ["main.py", "lib/shop/__init__.py", "lib/shop/prices.csv"]
    assert list(files) == [f"/game/{tmp_path.name}/{name}" for name in names]


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("npm", "message"),
    [
        (None, 'needs Node.js, and "node" is not on PATH'),
        ("echo no network >&2; exit 1", "npm could not fetch pyodide@314.0.8:\nno network"),
        ("echo changed > pyodide-314.0.8.tgz", "is not the published one"),
    ],
)
def test_a_missing_or_wrong_runtime_is_refused(project, run_cli, tmp_path, monkeypatch, npm, message):
    project({"main.py": RUN, **({"bin/node": "", "bin/npm": f"#!/bin/sh\n{npm}\n"} if npm else {})})
    for program in tmp_path.glob("bin/*"):
        program.chmod(0o755)
    monkeypatch.setenv("PATH", os.fspath(tmp_path / "bin"))
    status, _, errors = run_cli("build", "--web")
    assert status == 2 and message in errors
    assert not (tmp_path / "cache").exists() and not (tmp_path / "dist").exists()


def test_a_folder_that_is_no_build_is_left_alone_and_serving_needs_web(project, run_cli):
    project({"main.py": RUN, "dist/x-web/notes.txt": "mine"})
    assert "not an earlier build" in run_cli("build", "--web", "--name", "x")[2]
    project({"dist/y-web.zip": "mine"})
    assert "y-web.zip: this is not an earlier build" in run_cli("build", "--web", "--name", "y")[2]
    assert "needs --web" in run_cli("build", "--serve")[2]


def test_a_shared_runtime_needs_web_and_a_folder_outside_the_games(project, run_cli):
    project({"main.py": RUN})
    assert "it needs --web" in run_cli("build", "--runtime", "dist/runtime")[2]
    assert "outside it" in run_cli("build", "--web", "--name", "x", "--runtime", "dist/x-web/runtime")[2]
    assert "main.py: this is a file" in run_cli("build", "--web", "--runtime", "main.py")[2]


def test_a_relay_needs_web_and_a_websocket_url(run_cli):
    assert "--relay is for --web" in run_cli("build", "--relay", "wss://relay.example")[2]
    for url in ("https://relay.example", "relay.example", "wss://", "wss://relay example", ""):
        assert "starts with ws:// or wss://" in run_cli("build", "--web", "--relay", url)[2]


def test_a_predecoded_image_reads_as_its_file_did(tmp_path, monkeypatch):
    gif, damaged = tmp_path / "blink.gif", tmp_path / "damaged.png"
    frames = [Image.new("RGB", (3, 2), color) for color in ("gold", "teal")]
    frames[0].save(gif, save_all=True, append_images=frames[1:], duration=[70, 230], loop=2)
    damaged.write_bytes(b"no")

    def read():
        keyed = ImageFile(gif, color_key=(0, 128, 128), frame=1)
        return image_size(ImageFile(gif)), read_image(ImageFile(gif)), read_image(keyed), read_animated_image(gif)

    expected = read()
    for path in (gif, damaged):
        (tmp_path / predecoded.predecoded_name(str(path.resolve()))).write_bytes(predecode(path).dump())
        path.write_bytes(b"")
    monkeypatch.setattr(predecoded, "FOLDER", tmp_path)
    monkeypatch.setattr(predecoded, "IN_USE", True)
    assert repr(read()[3].seconds) == repr(expected[3].seconds) and read()[3].plays == 3
    assert [each.tobytes() for each in read()[1:3]] == [each.tobytes() for each in expected[1:3]]
    assert read()[0] == (3, 2)
    with pytest.raises(ContentError, match=r"damaged\.png: this is not an image"):
        read_image(ImageFile(damaged))


def test_the_server_listens_on_loopback_and_gives_modules_their_type(tmp_path):
    (tmp_path / "main.js").write_text("")
    with file_server(tmp_path) as server:
        threading.Thread(target=server.handle_request).start()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{server.server_port}/main.js", timeout=10) as response:
            assert (server.server_address[0], response.headers["Content-Type"]) == ("127.0.0.1", "text/javascript")


def test_every_public_name_can_be_imported_from_what_goes_along(tmp_path):
    for path, file in collect_libraries({}).files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, tmp_path / path)
    code = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); from stepladder import *"
    result = subprocess.run([sys.executable, "-I", "-S", "-B", "-c", code], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
