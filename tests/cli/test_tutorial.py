"""Follows the tutorial: writes its files and types its commands, with `--headless` for those that open a window."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from stepladder.cli.main import main

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def test_the_tutorial_leads_to_a_tested_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = TUTORIAL.read_text("utf-8").partition("## 2.")[2].partition("## 7.")[0]  # test_build.py has the last
    printed = ""
    for language, title, text in BLOCK.findall(steps):
        if title:
            Path(title).parent.mkdir(exist_ok=True)
            Path(title).write_text(text, encoding="utf-8")
        for program, *words in map(shlex.split, text.splitlines() if language == "sh" else ()):
            if program == "stepladder":
                main(words)
            elif program == "cd":
                monkeypatch.chdir(*words)
            else:
                if not {"pytest", "check", "solve"} & set(words):
                    words += ["--headless"] if "--replay" in words else ["--headless", "--ticks", "5"]
                done = subprocess.run([sys.executable, *words], capture_output=True, text=True)
                assert done.returncode == 0, done.stdout + done.stderr
                printed += done.stdout
    assert "Read 2 levels: no problems, no warnings." in printed
    assert "9 passed" in printed
