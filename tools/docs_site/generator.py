"""Runs Zensical on the gathered files, in a temporary project."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

import tomlkit

from docs_site.navigation import Entry
from docs_site.search import SEPARATOR, trim_index
from stepladder import StepladderError

_HERE = Path(__file__).parent
_CHECKOUT = _HERE.parents[1]


def generate(files: Mapping[str, str | bytes], navigation: list[Entry], output: Path) -> None:
    """Make the folder `output`. Any warning, such as of a link to no heading, raises a StepladderError."""
    settings = tomlkit.parse((_HERE / "zensical.toml").read_text(encoding="utf-8")).unwrap()
    settings["project"]["nav"] = navigation
    settings["project"]["plugins"]["search"] = {"separator": SEPARATOR}
    settings["project"]["plugins"]["mkdocstrings"]["handlers"]["python"]["paths"] = [str(_CHECKOUT / "engine")]
    with tempfile.TemporaryDirectory(prefix="stepladder-") as project:
        Path(project, "zensical.toml").write_text(tomlkit.dumps(settings), encoding="utf-8")
        for path, content in {**files, "style.css": (_HERE / "style.css").read_bytes()}.items():
            file = Path(project, "pages", path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        done = subprocess.run(
            [sys.executable, "-m", "zensical", "build", "--strict"],
            cwd=project,
            env={**os.environ, "PYTHONPATH": str(_HERE.parent)},
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            said = re.sub(r"\x1b\[[\d;]*m", "", done.stdout + done.stderr)  # it colours even what is piped
            said = re.sub(r"(?s)Traceback .*--strict.*", "Those paths are the site's, which leaves out docs/.", said)
            raise StepladderError(said.strip())
        Path(project, "site", "404.html").unlink()  # its links work only at the root of a host
        trim_index(Path(project, "site", "search.json"))
        shutil.move(Path(project, "site"), output)
