"""Collects the engine and the pure-Python libraries that go along, from where they are installed."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from stepladder.cli.contents.git_ignore import GitIgnore
from stepladder.cli.contents.walk import walk

ENGINE = Path(__file__).parent.parent.parent
CHECKOUT = ENGINE.parents[1] if ENGINE.parent.name == "engine" and (ENGINE.parents[1] / "setup.py").is_file() else None

# The engine's requirements that only the desktop imports. Every other one goes along.
_DESKTOP_ONLY = (
    *("arcade", "pyglet", "pillow", "miniaudio", "zstandard", "librt"),
    *("pathspec", "platformdirs", "typer", "rich", "tomlkit", "websockets"),
)
_LEFT_OUT = ("cli/", "templates/", "scenes/debug/", "shell/native/", "shell/web/page/", "shell/web/pillow/")
_KEPT = tuple(f"cli/{name}.py" for name in ("__init__", "crash_report", "game_cli", "launch_command", "run_project"))
_COMPILED = (".so", ".pyd", ".dll", ".dylib")


@dataclass
class Libraries:
    files: dict[str, Path] = field(default_factory=dict)
    """By path from the folder that they are imported from."""
    distributions: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def add_module(self, name: str, place: str, owners: Mapping[str, Iterable[str]]) -> None:
        """Add what provides a top-level module that is imported at `place`."""
        spec = find_spec(name)
        if spec is None:
            self.problems.append(f"{place}: {name} is not installed here, so it can't be taken along")
            return
        for distribution in owners.get(name, ()):
            self.add_distribution(distribution, f"{place}: {name}")
        # An editable install lists none of its modules, and a folder on PYTHONPATH is no distribution.
        if not any(path.partition("/")[0].partition(".")[0] == name for path in self.files):
            for path in map(Path, spec.submodule_search_locations or filter(None, [spec.origin])):
                git = GitIgnore(path / "__init__.py" if path.is_dir() else path, [path.parent])
                files = (file for file in walk(path) if file.suffix in (".py", *_COMPILED) or file not in git)
                self._add({file.relative_to(path.parent).as_posix(): file for file in files}, f"{place}: {name}")

    def add_distribution(self, name: str, needed_by: str) -> None:
        name = _normalized(name)
        if name in (*self.distributions, "stepladder"):
            return
        try:
            package = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            self.problems.append(f"{needed_by}: {name} is not installed here, so it can't be taken along")
            return
        self.distributions.append(name)
        listed = [
            file
            for file in package.files or ()
            if file.parts[0] != ".." and file.suffix not in (".pyc", ".pth", ".pyi") and "__editable__" not in file.name
            # A library may ask for its own version. The other records can hold paths of this machine.
            and (file.name == "METADATA" or not file.parts[0].endswith((".dist-info", ".egg-info")))
        ]  # fmt: skip
        self._add({file.as_posix(): Path(str(file.locate())) for file in listed}, needed_by)
        for requirement in _required(package.requires or ()):
            self.add_distribution(requirement, f"{needed_by}, through {requirement}")

    def _add(self, files: Mapping[str, Path], needed_by: str) -> None:
        """A compiled module with its source beside it, as mypyc leaves it, is only there for speed."""
        compiled = [path for path in files if path.endswith(_COMPILED)]
        needed = [path for path in compiled if "__mypyc" not in path and f"{path.partition('.')[0]}.py" not in files]
        if needed:
            cause = f"it has compiled code ({needed[0]}), and only pure Python can go to the browser"
            self.problems.append(f"{needed_by}: {cause}")
        self.files |= {path: file for path, file in files.items() if path not in compiled and file.is_file()}


def collect_libraries(imported: Mapping[str, str]) -> Libraries:
    """The engine, its requirements, and the `imported` modules, each given with a place that imports it."""
    from PIL import ImageColor

    libraries = Libraries()
    for file in walk(ENGINE):
        path = file.relative_to(ENGINE).as_posix()
        if path in _KEPT or not (path.startswith(_LEFT_OUT) or path.endswith(_COMPILED)):
            libraries.files[f"stepladder/{path}"] = file
    libraries.files |= {
        f"PIL/{file.name}": file for file in (*walk(ENGINE / "shell/web/pillow"), Path(ImageColor.__file__))
    }
    for name in _required(_engine_requirements()):
        if name not in _DESKTOP_ONLY:
            libraries.add_distribution(name, "Stepladder")
    owners = metadata.packages_distributions() if imported else {}
    for name, place in imported.items():
        libraries.add_module(name, place, owners)
    return libraries


def _engine_requirements() -> list[str]:
    """In a checkout they are read from pyproject.toml, since an editable install's record of them goes stale."""
    if CHECKOUT:
        return list(tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"])
    return metadata.requires("stepladder") or []


def _required(requirements: Iterable[str]) -> list[str]:
    """The names in requirements. Those with a marker count only if it is about Python's version and held here."""
    names = []
    for requirement in requirements:
        name, marker = _normalized(re.split(r"[^\w.-]", requirement)[0]), requirement.partition(";")[2]
        if not marker or (not re.search("extra|platform|os_name", marker) and any(metadata.distributions(name=name))):
            names.append(name)
    return names


def _normalized(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
