"""Runs PyInstaller, with the hooks, hidden imports and exclusions that it can't work out for itself."""

import ast
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from stepladder.cli.contents.entry_point import EntryPoint
from stepladder.cli.contents.imports import module_name
from stepladder.cli.contents.output_folder import CONTENTS_FOLDER
from stepladder.cli.contents.walk import walk
from stepladder.core.errors import StepladderError

ENGINE = Path(__file__).parent.parent.parent

# Not in a built game.
_DEVELOPMENT_MODULES = ("pytest_plugin", "cli.contents", "cli.standalone", "cli.web", "gym", "shell.web")
_DEBUGGER = "scenes.debug"  # the command line imports it, so it has to be shut out

# Optional imports of the engine's dependencies. PyInstaller would bundle any that are installed.
_OPTIONAL_LIBRARIES = ("numpy", "hypothesis", "mypy", "setuptools", "pytest", "tkinter", "readline", "IPython")
_WORK_WITHOUT_OPTIONAL = ("stepladder", "arcade", "pyglet", "esper", "PIL", "pytest", "hypothesis")

_HOOKS = {
    # Arcade's own hook makes a folder of its VERSION file, so that every start prints an error.
    "arcade": """
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs
hiddenimports = ["arcade.gl.backends.opengl.provider"]
datas = collect_data_files("arcade", includes=["VERSION", "resources/system/**/*"])
binaries = collect_dynamic_libs("arcade") if __import__("sys").platform == "darwin" else []
""",
    "miniaudio": 'hiddenimports = ["_cffi_backend"]\nexcludedimports = ["numpy"]',
    "zstandard": 'excludedimports = ["cffi", "zstandard.backend_cffi"]',
}

# Runs before the game's own code, so that an error while that is imported reaches the player too.
_RUNTIME_HOOK = """
import sys
def excepthook(*error):
    from stepladder.shell.error_dialog import excepthook
    excepthook(*error)
sys.excepthook = excepthook
del excepthook
"""

# Not bundled: the player's graphics driver loads into the same process, and needs that machine's versions.
_SYSTEM_LIBRARIES = ("libstdc++.so*", "libgcc_s.so*", "libX*.so*", "libxcb*.so*")


def freeze(entry: EntryPoint, sources: list[Path], name: str, icon: Path | None, scratch: Path) -> Path:
    """Build the executable and its libraries in `scratch`, and return their folder. `sources` are the game's."""
    for module, hook in _HOOKS.items():
        (scratch / f"hook-{module}.py").write_text(hook, encoding="utf-8")
    script, modules = entry.path, hidden_imports(ENGINE, (*_DEVELOPMENT_MODULES, _DEBUGGER))
    if entry.is_package:
        script = scratch / "start_game.py"
        start = f"import runpy\nrunpy.run_module({entry.path.name!r}, run_name='__main__', alter_sys=True)\n"
        script.write_text(start, encoding="utf-8")
    modules += filter(None, (module_name(file, entry) for file in sources if file != entry.path))
    modules += [name for file in sources if _is_compiled(file) for name in _imported_by(file)]
    # In a hook, because a command line of that length would be too long for Windows.
    (scratch / "hook-stepladder.py").write_text(f"hiddenimports = {modules!a}", encoding="utf-8")
    options = [f"--name={name}", f"--contents-directory={CONTENTS_FOLDER}", "--hidden-import=stepladder", "--noupx"]
    (scratch / "report_errors.py").write_text(_RUNTIME_HOOK, encoding="utf-8")
    options += [f"--runtime-hook={scratch / 'report_errors.py'}"]
    options += [f"--{key}={scratch}" for key in ("specpath", "additional-hooks-dir")]
    options += [f"--distpath={scratch / 'dist'}", f"--workpath={scratch / 'work'}"]
    options += [f"--paths={root}" for root in (entry.root, ENGINE.parent) if root.name != "site-packages"]
    options += [f"--exclude-module={module}" for module in excluded_modules(entry, sources)]
    options += [f"--exclude-module=stepladder.{_DEBUGGER}"]
    if sys.platform == "win32":
        options += ["--hide-console=hide-early", *([f"--icon={icon.resolve()}"] if icon else [])]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *options, str(script)]
    done = subprocess.run(command, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        last_lines = done.stdout.decode(errors="replace").splitlines()[-15:]
        raise StepladderError("\n".join(["PyInstaller failed:", *last_lines]))
    folder = scratch / "dist" / name
    for pattern in _SYSTEM_LIBRARIES:
        for library in (folder / CONTENTS_FOLDER).glob(pattern):
            if "-" not in library.name:  # one with a hash in its name is a wheel's private copy
                library.unlink()
    return folder


def hidden_imports(package: Path, without: tuple[str, ...] = ()) -> list[str]:
    """Return every module of a package, since any may be imported lazily, and what its compiled modules import."""
    names = set()
    for file in walk(package):
        compiled = file.name.endswith(tuple(EXTENSION_SUFFIXES))
        stem = file.name.partition(".")[0]
        parts = [*file.parent.relative_to(package).parts, *[stem] * (stem != "__init__")]
        left_out = any(f"{'.'.join(parts)}.".startswith(f"{prefix}.") for prefix in without)
        if (compiled or file.suffix == ".py") and not left_out and all(map(str.isidentifier, parts)):
            names.add(".".join([package.name, *parts]))
            if compiled and (source := file.with_name(f"{stem}.py")).exists():
                names |= _imported_by(source)
    return sorted(names)


def excluded_modules(entry: EntryPoint, sources: list[Path]) -> list[str]:
    """Return the large libraries to exclude. Empty if the game imports a third-party library that might need them."""
    imported = {name.partition(".")[0] for file in sources for name in _imported_by(file)}
    game_modules = {entry.path.stem, *(Path(file.relative_to(entry.root).parts[0]).stem for file in sources)}
    if imported - {*sys.stdlib_module_names, *_WORK_WITHOUT_OPTIONAL, *game_modules}:
        return []
    return [name for name in _OPTIONAL_LIBRARIES if name not in imported or name in _WORK_WITHOUT_OPTIONAL]


def _is_compiled(source: Path) -> bool:
    return any(source.with_name(source.stem + suffix).exists() for suffix in EXTENSION_SUFFIXES)


def _imported_by(source: Path) -> set[str]:
    names: set[str] = set()
    try:
        tree = ast.parse(source.read_bytes())
    except (SyntaxError, ValueError):  # a broken script beside the game; nothing can import it
        return names
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    return names
