"""Builds a standalone folder in a temporary place, smoke-tests it, and only then replaces the previous build."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path

from stepladder.cli.contents.choose import choose_contents
from stepladder.cli.contents.entry_point import find_entry_point
from stepladder.cli.contents.list_game_files import list_game_files
from stepladder.cli.contents.output_folder import LIST_FILE, check_arguments, install
from stepladder.cli.contents.summary import file_list, summary
from stepladder.cli.standalone.data_files import collect_data_files, destination_of
from stepladder.cli.standalone.freeze import freeze
from stepladder.core.errors import StepladderError


def assemble(
    target: str,
    output: Path,
    *,
    name: str | None,
    include: Iterable[Path],
    icon: Path | None,
    report: Callable[[str], None],
) -> Path:
    """Build the game `target` into a folder under `output`, and return the executable's path."""
    entry = find_entry_point(target)
    name = entry.name if name is None else name
    folder, program = output / name, f"{name}.exe" if sys.platform == "win32" else name
    check_arguments(name, folder, include)
    if find_spec("PyInstaller") is None:
        raise StepladderError("building needs PyInstaller; install it with: python -m pip install pyinstaller")
    with tempfile.TemporaryDirectory(prefix="stepladder-") as temporary:
        scratch = Path(temporary)
        report(f"Checking {entry.path} ...")
        contents = choose_contents(entry, list_game_files(entry, scratch), include)
        files = collect_data_files(entry, contents)
        folders = [destination_of(each, entry) for each in contents.folders]
        for line in summary(contents, entry):
            report(line)
        output.mkdir(parents=True, exist_ok=True)
        report("Running PyInstaller, which takes a minute or so ...")
        built = freeze(entry, contents.imports.modules, name, icon, scratch)
        for destination in folders:
            (built / destination).mkdir(parents=True, exist_ok=True)
        for destination, source in files.items():
            (built / destination).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, built / destination)
        (built / LIST_FILE).write_bytes(file_list(contents, entry))
        report("Trying the result ...")
        _smoke_test(built / program, scratch / "trial")
        install(built, folder, report)
    return folder / program


def _smoke_test(program: Path, empty_folder: Path) -> None:
    """Run the built game's `check` command from an empty folder, with an empty PATH."""
    empty_folder.mkdir()
    environment = {**os.environ, "PATH": "", "STEPLADDER_USER_FOLDER": str(empty_folder)}
    done = subprocess.run([program, "check"], cwd=empty_folder, env=environment, capture_output=True)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip()
        fix = "Keep its files in the Game's assets folder, or find them from __file__ and name them with --include."
        raise StepladderError(f"the built game does not work away from its project:\n{cause}\n{fix}")
