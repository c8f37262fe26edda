"""Run, test, check, measure or package Stepladder from a checkout. Needs only Python 3.11 or later.

    python make.py play [ARGS]    play Lanternfall
    python make.py test [ARGS]    run the tests on all cores; ARGS go to pytest. With --compiled first, on a wheel
    python make.py lint           ruff, strict mypy, the import rules, and the types of the examples and templates
    python make.py bench [ARGS]   run the benchmarks
    python make.py build [ARGS]   put a wheel and an sdist in dist/
    python make.py wheels [ARGS]  put compiled wheels for Linux and Windows, and the WebAssembly engine, in dist/
    python make.py web [ARGS]     build Lanternfall for the browser, in dist/. With --serve, open it
    python make.py docs [ARGS]    build the manual as a site, in dist/docs/. It takes --serve and --no-games

Each command first sets up .venv, and installs again when pyproject.toml has changed.
"""

from __future__ import annotations  # so that an old Python gets as far as the version message

import hashlib
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "installed.txt"
OLDEST_PYTHON = (3, 11)
NEWER_THAN_ARCADE = sys.version_info >= (3, 14)  # Arcade 3.3 pins a Pymunk that has no wheels for these Pythons
# Arcade's own requirements, without the pins that have no wheels. It imports Pymunk, which Stepladder never calls.
ARCADE_NEEDS = ("pymunk>=6.9,<8", "pytiled-parser~=2.2.9", "pillow~=11.3.0; python_version < '3.15'")
ONE_PROCESS_OPTIONS = ("-n", "--numprocesses", "-k", "-s", "--lf", "--last-failed", "--pdb", "--collect-only")


def run(*command: str | Path, folder: Path | None = ROOT, **variables: str) -> int:
    """Run a command with .venv first on PATH, and return its exit status."""
    path = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
    environment = {**os.environ, "PATH": path, "VIRTUAL_ENV": str(VENV), "STEPLADDER_ANY_PYTHON": "1", **variables}
    status = subprocess.call([str(part) for part in command], cwd=folder, env=environment)
    return status if status >= 0 else 128 - status  # ended by a signal: report it as a shell does


def venv_works() -> bool:
    """False when .venv is missing, was left half made, or its Python has been removed."""
    probe = "import importlib.util, sys; sys.exit(importlib.util.find_spec('pip') is None)"
    try:
        return subprocess.run([str(PYTHON), "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    print("Making .venv ...", file=sys.stderr, flush=True)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt", clear=not PYTHON.exists())
    except (OSError, subprocess.CalledProcessError, SystemExit) as error:
        sys.exit(f"Could not make {VENV} ({error}). On Debian and Ubuntu, install python3-venv first.")


def pip_installs(extras: list[str]) -> list[list[str]]:
    """Return the arguments of each `pip install` that sets .venv up."""
    if not NEWER_THAN_ARCADE:
        return [["--editable", f".[{','.join(extras)}]" if extras else "."]]
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + [each for extra in extras for each in project["optional-dependencies"][extra]]
    arcade = next(each for each in wanted if each.startswith("arcade"))
    others = [each for each in wanted if each != arcade]
    # pip can't override a pin, so Arcade is installed without its requirements. Wheels only: no compiler is needed.
    return [
        ["--only-binary", ":all:", "--no-warn-conflicts", *others, *ARCADE_NEEDS],
        ["--no-deps", arcade, "--editable", "."],
    ]


def install(extras: list[str]) -> None:
    """Bring .venv up to date with an editable install, with these extras of pyproject.toml."""
    if not venv_works():
        make_venv()
        STAMP.unlink(missing_ok=True)
    # An editable install points at this folder, so a moved checkout needs a new one too.
    project = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = STAMP.read_text(encoding="utf-8").split() if STAMP.exists() else []
    if {project, *extras} <= set(stamp):
        return
    print("Installing into .venv, which takes a minute the first time ...", file=sys.stderr, flush=True)
    for arguments in pip_installs(extras):
        if run(PYTHON, "-m", "pip", "install", "-qq", "--disable-pip-version-check", *arguments):
            advice = "Run the same command to try again."
            if NEWER_THAN_ARCADE:
                advice += " If a package has no version for this Python, get Python 3.13, delete .venv and use that."
            sys.exit(f"The install failed, for the reason above. {advice}")
    # The editable install is an import hook, which type checkers and editors don't follow. They do read this.
    for packages in (*VENV.glob("lib/python*/site-packages"), *VENV.glob("Lib/site-packages")):
        (packages / "stepladder-source.pth").write_text(
            os.path.relpath(ROOT / "engine", packages) + "\n", encoding="ascii"
        )
    STAMP.write_text(" ".join([project, *extras]) + "\n", encoding="utf-8")


def play(arguments: list[str]) -> int:
    return run(PYTHON, "-m", "lanternfall", *arguments, folder=None)  # paths are relative to the caller


def workers(arguments: list[str]) -> list[str]:
    """Return pytest's options for a worker on each core, unless the arguments choose few tests or need one process."""
    files = {each.partition("::")[0] for each in arguments if each.partition("::")[0].endswith(".py")}
    one_file = len(files) == 1 and not any((ROOT / each).is_dir() for each in arguments)
    if one_file or any(each.startswith(ONE_PROCESS_OPTIONS) for each in arguments):
        return []
    return ["--numprocesses=auto", "--dist=worksteal"]


def test(arguments: list[str]) -> int:
    compiled = arguments[:1] == ["--compiled"]
    pytest: tuple[str | Path, ...] = (PYTHON, "-m", "pytest", *workers(arguments), *arguments[compiled:])
    # Without cached bytecode, each of the hundreds of processes that the tests start would take twice as long.
    if not compiled:
        return run(*pytest, PYTHONDONTWRITEBYTECODE="")
    with tempfile.TemporaryDirectory() as folder:
        print("Compiling, which takes a minute or two ...", file=sys.stderr, flush=True)
        pip = (PYTHON, "-m", "pip", "install", "-qq", "--disable-pip-version-check", "--no-deps", "--target", folder)
        return run(*pip, ".", STEPLADDER_COMPILE="1") or run(*pytest, PYTHONPATH=folder, PYTHONDONTWRITEBYTECODE="")


def lint(arguments: list[str]) -> int:
    import_rules = "from importlinter.cli import lint_imports_command as lint; lint()"
    statuses = [
        run(PYTHON, "-m", "ruff", "check", *arguments),
        run(PYTHON, "-m", "ruff", "format", "--check"),
        run(PYTHON, "-m", "mypy"),
        run(PYTHON, ROOT / "tools" / "type_check_games.py"),
        run(PYTHON, "-c", import_rules),
    ]
    return 1 if any(statuses) else 0


def bench(arguments: list[str]) -> int:
    return run(PYTHON, "-m", "benchmarks", *arguments)


def build(arguments: list[str]) -> int:
    # The wheel is built from the unpacked sdist, so nothing compiled is left in the checkout.
    return run(PYTHON, "-m", "build", *arguments)


def wheels(arguments: list[str]) -> int:
    return run(PYTHON, ROOT / "tools" / "build_wheels.py", *arguments, folder=None)


def web(arguments: list[str]) -> int:
    return run(PYTHON, "-m", "stepladder", "build", "--web", "lanternfall", *arguments)


def docs(arguments: list[str]) -> int:
    return run(PYTHON, ROOT / "tools" / "build_docs.py", *arguments)


COMMANDS = {command.__name__: command for command in (play, test, lint, bench, build, wheels, web, docs)}
EXTRAS = {"play": [], "web": [], "docs": ["dev", "docs"]}  # every other command needs "dev"


def main(arguments: list[str]) -> int:
    name = arguments[0] if arguments else "--help"
    if name in ("-h", "--help", "help"):
        print(__doc__)
        return 0
    if name not in COMMANDS:
        print(f'Unknown command "{name}". The commands are {", ".join(COMMANDS)}.', file=sys.stderr)
        return 2
    if sys.version_info < OLDEST_PYTHON:
        print(f"Stepladder needs Python 3.11 or later; this is {sys.version.split()[0]}.", file=sys.stderr)
        return 2
    try:
        install(EXTRAS.get(name, ["dev"]))
        return COMMANDS[name](arguments[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
