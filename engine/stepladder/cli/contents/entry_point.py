"""Finds a game's entry point: the package or script that starts it.

In a project's folder, that is its one package with a `__main__.py`, also under `src`, or else `main.py`.
"""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from stepladder.core.errors import ContentError

LIBRARY_FOLDERS = ("site-packages", "dist-packages")

_USAGE_HINT = "name a package that has a __main__.py, or the script that calls run(game)"


@dataclass(frozen=True, slots=True)
class EntryPoint:
    """A game's entry point. `path` is a package's folder or a script, normally run from `working_folder`."""

    path: Path
    working_folder: Path

    @property
    def root(self) -> Path:
        """The folder that must be on `sys.path` to import the game."""
        return self.path.parent

    @property
    def is_package(self) -> bool:
        return self.path.is_dir()

    @property
    def is_installed(self) -> bool:
        """Whether it is among the libraries, so that the packages beside it are not its own."""
        return self.root.name in LIBRARY_FOLDERS

    @property
    def main_file(self) -> Path:
        return self.path / "__main__.py" if self.is_package else self.path

    @property
    def code_folder(self) -> Path:
        """The folder that holds all the game's code."""
        return self.path if self.is_package else self.root

    @property
    def name(self) -> str:
        return self.root.name if self.path.name in ("main.py", "__main__.py") else self.path.stem

    def library_of(self, path: Path) -> Path | None:
        """The folder of the package that holds a path, if that is a library, such as a plugin, and not the game."""
        packages = [folder for folder in (path, *path.parents) if (folder / "__init__.py").is_file()]
        if not packages or path.is_relative_to(self.path) or self.root.is_relative_to(package := packages[-1]):
            return None
        if self.is_installed or not package.is_relative_to(self.root) or package.parent.name in LIBRARY_FOLDERS:
            return package
        # Deeper in the game's folder, it is a library only if it is imported by its own name, as an editable one is.
        found = find_spec(package.name) if package.parent != self.root and package.name.isidentifier() else None
        return package if found and found.origin and Path(found.origin).resolve().parent == package.resolve() else None

    def place_of(self, path: Path) -> Path:
        """A file's path from the folder above `root`, which is as far as a build reaches."""
        if not path.is_relative_to(self.root.parent):
            cause = f"it is too far from the game's code to be taken along; move it into {self.working_folder}"
            raise ContentError(path, "", cause)
        return path.relative_to(self.root.parent)


def find_entry_point(target: str) -> EntryPoint:
    """`target` is a script, a package's folder, a project that holds one of them, or an installed package's name."""
    path = Path(target).resolve()
    if path.is_file():
        if path.suffix.lower() not in (".py", ".pyw"):
            raise ContentError(target, "", f"this is not a Python file; {_USAGE_HINT}")
        return _entry(path.parent if path.name == "__main__.py" and _is_package(path.parent) else path)
    if _is_package(path):
        return _entry(path)
    if path.is_dir():
        found = [each for folder in (path, path / "src") for each in sorted(folder.glob("*")) if _is_package(each)]
        found = found or [each for name in ("main.py", "__main__.py") if (each := path / name).is_file()]
        if len(found) == 1:
            return EntryPoint(found[0], path)
        names = ", ".join(each.relative_to(path).as_posix() for each in found)
        raise ContentError(
            path, "", f"it has several games ({names}); name one" if found else f"no game is here; {_USAGE_HINT}"
        )
    spec = find_spec(target) if target.isidentifier() and target != "__main__" else None
    for folder in map(Path, (spec and spec.submodule_search_locations) or ()):
        if _is_package(folder):
            return _entry(folder.resolve())
    raise ContentError(target, "", f"there is no such folder, script or installed game; {_USAGE_HINT}")


def _entry(path: Path) -> EntryPoint:
    return EntryPoint(path, path.parent.parent if path.parent.name == "src" else path.parent)


def _is_package(path: Path) -> bool:
    return path.name.isidentifier() and (path / "__main__.py").is_file()
