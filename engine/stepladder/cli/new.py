"""The `new` command: creates a game project from a template."""

import enum
import keyword
import re
import shlex
import shutil
import string
import sys
import unicodedata
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Annotated

import typer

from stepladder.content.files.stock import STOCK
from stepladder.core.errors import ContentError
from stepladder.core.version import __version__

TEMPLATES = Path(__file__).parent.parent / "templates"


class Template(enum.StrEnum):
    platformer = "platformer"
    topdown = "topdown"
    survivors = "survivors"
    roguelike = "roguelike"


_SHARED_SPRITES = {"coin": "pickup", "slime": "enemy", "exit": "exit", "checkpoint": "checkpoint"}
_SPRITES = {
    Template.platformer: {"hero": "hero", **_SHARED_SPRITES},
    Template.topdown: {"hero": "hero_topdown", **_SHARED_SPRITES},
}
"""For each template that has maps: its sheets' names, and the stock sheets that they are copied from.

Each other template is the example of its name.
"""

_PROJECT_FOLDERS = ("tests", "dist", "build", "venv")
_WINDOWS_RESERVED_NAMES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def register(app: typer.Typer) -> None:
    @app.command()
    def new(
        folder: Annotated[
            Path, typer.Argument(metavar="DIR", help="The folder to make. The package is named after it.")
        ],
        template: Annotated[
            Template, typer.Option(case_sensitive=False, help="The kind of game.")
        ] = Template.platformer,
    ) -> None:
        """Start a game of your own: a small project with its systems and tests."""
        name = make_project(folder, template)
        here = folder.samefile(".")
        typer.echo(f"Made a {template} game in {'this folder' if here else folder}. Next:\n")
        if not here:
            typer.echo(f"    {cd_command(str(folder), windows=sys.platform == 'win32')}")
        typer.echo(f"    python -m {name}\n    python -m pytest")


def cd_command(folder: str, *, windows: bool) -> str:
    """Return the command that enters a folder, quoted so that the shell takes the name as it is."""
    if folder.startswith(("-", "+", "~")):  # cd itself gives these a meaning, even in quotes
        folder = (".\\" if windows else "./") + folder
    if not windows:
        return f"cd {shlex.quote(folder)}"
    if re.search(r"[$`%\[\]“”„]", folder):  # No quoting of these suits both cmd and PowerShell, the default shell.
        return "cd -LiteralPath '" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", folder) + "'"
    return f"cd {folder}" if re.fullmatch(r"[\w./\\:-]+", folder) else f'cd "{folder}"'


def make_project(folder: Path, template: Template) -> str:
    """Fill a new or empty folder, and return the package's name. If writing fails, it leaves nothing behind."""
    name = _package_name(folder)
    existed = folder.exists() or folder.is_symlink()
    if existed and (not folder.is_dir() or any(folder.iterdir())):
        raise ContentError(folder, "", "this already exists, and is left alone; choose another name or an empty folder")
    files = _files(name, template)
    folder.mkdir(parents=True, exist_ok=existed)
    try:
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("xb") as file:
                file.write(content)
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        if existed:
            folder.mkdir(exist_ok=True)
        raise ContentError(folder, "", f"it could not be written: {error.strerror}") from None
    return name


def _files(name: str, template: Template) -> dict[Path, bytes]:
    """Return the new project's files. In a template file `x.in`, `$name`s are substituted, and it becomes `x`."""
    title = " ".join(word[:1].upper() + word[1:] for word in name.split("_") if word)
    substitutions = {"name": name, "title": title, "version": __version__}
    files = {}
    for folder in ("common", "with_maps", template) if template in _SPRITES else ("common", "one_file"):
        root = TEMPLATES / folder
        for source in sorted(path for path in root.rglob("*") if path.is_file()):
            renamed = {"package": name, "gitignore": ".gitignore"}
            path = Path(*(renamed.get(part, part) for part in source.relative_to(root).parts))
            if path.suffix == ".in":
                files[path.with_suffix("")] = (
                    string.Template(source.read_text("utf-8")).substitute(substitutions).encode()
                )
            else:
                files[path] = source.read_bytes()
    for sheet, stock in _SPRITES.get(template, {}).items():
        for suffix in (".png", ".toml"):
            files[Path(name, "assets/sprites", sheet + suffix)] = (
                STOCK / "assets/stock" / (stock + suffix)
            ).read_bytes()
    if template not in _SPRITES:
        example = _example(template).read_text("utf-8")
        files[Path(name, "game.py")] = example.replace(f'"{template.title()}",', f'"{title}",', 1).encode()
    return files


def _example(template: Template) -> Path:
    """A wheel carries it, and a checkout has it among the other examples."""
    carried = TEMPLATES / "examples" / f"{template}.py"
    return carried if carried.exists() else TEMPLATES.parents[2] / "examples" / carried.name


def _package_name(folder: Path) -> str:
    """Return the folder's name if it is a usable package name, or else a close one: `my_game` for `My Game`."""
    name = folder.resolve().name
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem = re.sub(r"[^a-z0-9]+", "_", plain.lower()).strip("_")
    candidates = (name, stem, f"{stem}_game", f"game_{stem}")
    return next((candidate for candidate in candidates if _is_usable_package_name(candidate, folder)), "my_game")


def _is_usable_package_name(name: str, folder: Path) -> bool:
    if not re.fullmatch(r"[A-Za-z]\w*(?<!_)", name, re.ASCII) or keyword.iskeyword(name):
        return False
    return not (name.lower() in _PROJECT_FOLDERS or _WINDOWS_RESERVED_NAMES.fullmatch(name) or _is_taken(name, folder))


def _is_taken(name: str, folder: Path) -> bool:
    """Whether a package of this name would shadow a standard or installed module."""
    if name in {*sys.stdlib_module_names, "stepladder", "lanternfall", "pytest", "test"}:
        return True
    elsewhere = [entry for entry in sys.path if Path(entry).resolve() != folder.resolve().parent]
    found = PathFinder.find_spec(name, elsewhere)
    return found is not None and found.origin is not None
