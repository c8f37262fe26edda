"""Builds a game's web folder in a temporary place, and only then replaces the previous build and its zip."""

import base64
import contextlib
import html
import io
import json
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from string import Template

from stepladder.cli.contents.choose import choose_contents
from stepladder.cli.contents.entry_point import EntryPoint, find_entry_point
from stepladder.cli.contents.imports import follow_imports
from stepladder.cli.contents.list_game_files import list_game_files
from stepladder.cli.contents.output_folder import LIST_FILE, check_arguments, install
from stepladder.cli.contents.summary import file_list, summary
from stepladder.cli.standalone.data_files import licence_files
from stepladder.cli.web import compiled_engine, pyodide, sounds
from stepladder.cli.web.bundle import Bundle, make_bundle, short_hash
from stepladder.cli.web.game_files import LIBRARIES, collect_game_files, page_path
from stepladder.cli.web.libraries import ENGINE, collect_libraries
from stepladder.cli.web.page_words import words_by_language
from stepladder.cli.web.shared_runtime import SharedRuntime, take_engine
from stepladder.content.images.image_file import ImageFile, read_image
from stepladder.content.saves.disk import write_atomically
from stepladder.core.errors import ContentError
from stepladder.core.version import __version__

PAGE = ENGINE / "shell/web/page"
_ICON_SIZE = (64, 64)


def assemble(
    target: str,
    output: Path,
    *,
    name: str | None,
    include: Iterable[Path],
    icon: Path | None,
    report: Callable[[str], None],
    relay: str = "",
    runtime: Path | None = None,
) -> Path:
    """Build the game `target` into a folder under `output`, with a zip beside it, and return the folder.

    Given a `runtime` folder, Python and the engine go there instead, and there is no zip.
    """
    entry = find_entry_point(target)
    name = entry.name if name is None else name
    folder = output / f"{name}-web"
    zip_path = output / f"{name}-web.zip"
    check_arguments(name, folder, include)
    shared = None if runtime is None else SharedRuntime(runtime, folder)
    if shared is None:
        _check_zip_is_replaceable(zip_path)
    icon_url = _icon_url(icon)
    report(f"Checking {entry.path} ...")
    imports = follow_imports(entry)
    libraries = collect_libraries(imports.libraries)
    if problems := [*imports.problems, *libraries.problems]:
        raise ContentError(
            entry.path, "", "\n".join(["the game can't run in a browser, so it was not built:", *problems])
        )
    with tempfile.TemporaryDirectory(prefix="stepladder-") as temporary:
        scratch = Path(temporary)
        game = list_game_files(entry, scratch)
        contents = choose_contents(entry, game, include)
        files = collect_game_files(entry, contents)
        files |= {
            f"{LIBRARIES}/{path}": file for path, file in libraries.files.items() if file not in contents.left_out
        }
        folders = [page_path(each, entry) for each in contents.folders]
        for line in summary(contents, entry):
            report(line)
        python = pyodide.Pyodide(scratch / "pyodide", report)
        site = compiled_engine.add_to_page(files, scratch / "engine", report)
        report("Decoding the images and compiling the code ...")
        bundle = make_bundle(files, folders, python, script=page_path(entry.path, entry))
        sounds.pack_effects(bundle)
        sounds.add_ogg_decoder(bundle, report)
        site |= _game_and_runtime(entry, name, bundle, python, relay, shared)
        site |= _page(game.title, icon_url, words_by_language(game.languages, game.roots))
        for package in ("stepladder", "pillow", *libraries.distributions):
            site |= {path.as_posix(): file.read_bytes() for path, file in licence_files(package)}
        site["licences/pyodide.txt"] = pyodide.NOTICE.encode()
        if warning := sounds.file_count_warning(site):
            report(warning)
        zipped = None if shared else pyodide.zip_bytes(site)
        site[LIST_FILE] = file_list(contents, entry)
        for path, content in site.items():
            (scratch / "site" / path).parent.mkdir(parents=True, exist_ok=True)
            (scratch / "site" / path).write_bytes(content)
        output.mkdir(parents=True, exist_ok=True)
        if zipped:
            _check_zip_is_replaceable(zip_path)
        install(scratch / "site", folder, report)
    if zipped:
        write_atomically(zip_path, zipped)
    return folder


def _check_zip_is_replaceable(path: Path) -> None:
    if not path.exists():
        return
    with contextlib.suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        if {"index.html", "game.json", "licences/pyodide.txt"} <= set(archive.namelist()):
            return
    raise ContentError(path, "", "this is not an earlier build, so it is left alone; choose another --output")


def _game_and_runtime(
    entry: EntryPoint, name: str, bundle: Bundle, python: pyodide.Pyodide, relay: str, shared: SharedRuntime | None
) -> dict[str, bytes]:
    """The files for the game's folder. Those of a shared runtime are written to their own."""
    python_folder, runtime_url = f"pyodide-{pyodide.VERSION}", shared.url if shared else ""
    runtime = {f"{python_folder}/{file}": content for file, content in python.page_files().items()}
    engine = take_engine(bundle) if shared else {}
    archive = bundle.archive()
    game = {f"game-{short_hash(archive)}.data": archive}
    first = {runtime_url + path: content for path, content in (runtime | engine).items()} | game
    manifest = {
        "id": name,
        "entry": page_path(entry.path, entry),
        "workingFolder": page_path(entry.working_folder, entry),
        "runtime": runtime_url + python_folder,
        "archives": [*(runtime_url + path for path in engine), *game],
        "relay": relay,
        "sizes": {url: len(content) for url, content in first.items() if not url.endswith(".js")},
        "sounds": bundle.sounds,
        "oggDecoder": bundle.ogg_decoder,
        "fonts": bundle.fonts,
    }
    if shared:
        shared.add(runtime | engine)
    return (game if shared else first) | bundle.downloads | {"game.json": json.dumps(manifest).encode()}


def _page(title: str, icon_url: str, words: Mapping[str, Mapping[str, str]]) -> dict[str, bytes]:
    files = {file.name: file.read_bytes() for file in PAGE.iterdir() if file.suffix in (".html", ".css", ".js")}
    index = Template(files["index.html"].decode()).substitute(
        title=html.escape(title), icon=icon_url, version=__version__, words=json.dumps(words).replace("<", "\\u003c")
    )
    return files | {"index.html": index.encode(errors="replace")}


def _icon_url(icon: Path | None) -> str:
    """A page that names no icon makes the browser ask for one outside its folder."""
    if icon is None:
        return "data:,"
    image, png = read_image(ImageFile(icon)), io.BytesIO()
    image.thumbnail(_ICON_SIZE)
    image.save(png, "PNG")
    return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
