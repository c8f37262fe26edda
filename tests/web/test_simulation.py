"""The simulation's own tests, run by pytest inside a page, on the compiled engine."""

import base64
import os
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from stepladder.cli.web import compiled_engine
from stepladder.cli.web.pyodide import zip_bytes

ROOT = Path(__file__).parents[2]
FOLDERS = [f"tests/{name}" for name in ("math", "core", "systems", "features", "runtime/replay", "runtime/rooms")]
LIBRARIES = ("pytest", "hypothesis", "numpy")

RUN = """
import base64, contextlib, io, os, sys, zipfile
zipfile.ZipFile(io.BytesIO(base64.b64decode(page.upload))).extractall("/checkout")
os.chdir("/checkout")
os.environ["STEPLADDER_GAMES"] = "4"
sys.path.append("/checkout/libraries")
import pytest
with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(output):
    status = pytest.main({arguments!r})
int(status), output.getvalue()
"""


def require_compiled_engine():
    try:
        compiled_engine.unpack()
    except compiled_engine.NoCompiledEngineError as reason:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(reason))


def files_for_the_page(scratch):
    options = ["--platform", compiled_engine.PLATFORM, "--python-version", "3.14", "--only-binary", ":all:"]
    wanted = [name if name == "numpy" else f"{name}=={version(name)}" for name in LIBRARIES]
    install = ["-m", "pip", "install", "-qq", "--no-compile", "--ignore-requires-python", "--target", scratch]
    subprocess.run([sys.executable, *install, *options, *wanted], check=True)
    files = {f"libraries/{file.relative_to(scratch).as_posix()}": file for file in scratch.rglob("*")}
    ours = [ROOT / "pyproject.toml", ROOT / "tests/conftest.py", *ROOT.glob("docs/*.md")]
    for folder in ("examples", "tools", "tests/support", "tests/samples", *FOLDERS):
        ours += (ROOT / folder).rglob("*")
    files |= {file.relative_to(ROOT).as_posix(): file for file in ours}
    return {name: file.read_bytes() for name, file in files.items() if file.is_file() and file.suffix != ".pyc"}


def test_the_simulations_tests_pass_in_the_page(new_tab, url_of, tmp_path):
    require_compiled_engine()
    game = new_tab().open(url_of("lanternfall"))
    upload = base64.b64encode(zip_bytes(files_for_the_page(tmp_path))).decode()
    game.tab.evaluate("text => { stepladder.page.upload = text; }", upload)
    arguments = ["-q", "-p", "in_a_page", "--capture=sys"]
    arguments += [f"-pno:{plugin}" for plugin in ("cacheprovider", "debugging", "faulthandler")]
    status, output = game.python(RUN.format(arguments=[*arguments, *FOLDERS]))
    assert status == 0, output
    passed, skipped = (int(re.findall(rf"(\d+) {word}", output)[-1]) for word in ("passed", "skipped"))
    assert passed > 10 * skipped, output
    print(output.splitlines()[-1])
    assert game.python("from stepladder.core.is_compiled import COMPILED\nCOMPILED")
