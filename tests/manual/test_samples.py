"""Runs every code sample in the manual, and every example, with no display.

A page's `python` blocks run in order as one script, in an empty folder. A block marked `title="path"` is written to
that path first, and is not run.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = sorted((ROOT / "examples").glob("*.py"))
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
SHORT_RUN = ["--headless", "--ticks", "30"]

# `run` ends the program when the game is over, and the page goes on.
RUN_BLOCK = """
def _run_block(code, name):
    try:
        exec(compile(code, name, "exec"), globals())
    except SystemExit as stop:
        if stop.code:
            raise
"""


def script_of(page):
    text, lines = page.read_text(encoding="utf-8"), []
    for block in BLOCK.finditer(text):
        language, title, code = block.groups()
        if title:
            lines.append(f"__import__('pathlib').Path({title!r}).parent.mkdir(parents=True, exist_ok=True)")
            lines.append(f"__import__('pathlib').Path({title!r}).write_text({code!r}, encoding='utf-8')")
        elif language == "python":
            above = "\n" * text.count("\n", 0, block.start(3))  # so that a traceback gives the page's own lines
            lines.append(f"_run_block({above + code!r}, {str(page)!r})")
    return "\n".join([RUN_BLOCK, *lines]) if lines else ""


def run_with_no_display(script, folder, *arguments):
    environment = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    if "import arcade" in script.read_text(encoding="utf-8"):
        environment["ARCADE_HEADLESS"] = "1"
    command = [sys.executable, script, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600)
    if "OpenGL" in done.stderr and done.returncode and not os.environ.get("CI"):
        pytest.skip("this machine can't draw off-screen")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("page", [page for page in PAGES if script_of(page)], ids=lambda page: page.name)
def test_every_code_sample_runs(page, tmp_path):
    script = tmp_path / "page.py"
    script.write_text(script_of(page), encoding="utf-8")
    run_with_no_display(script, tmp_path, *SHORT_RUN)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_every_example_plays_and_draws(example, tmp_path):
    run_with_no_display(example, tmp_path, *SHORT_RUN, "--screenshot", "shot.png")
    assert (tmp_path / "shot.png").stat().st_size > 500


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#\s]+)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []
