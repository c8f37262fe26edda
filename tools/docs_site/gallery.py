"""Makes the gallery's entries into cards with a Play button, and builds their games on one copy of the runtime."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath

from docs_site.links import relative, resolve, site_path
from stepladder.cli.web.assemble import assemble

PAGE = "docs/gallery.md"
FOLDER = "play"

_DESKTOP_ONLY = "\n## On the desktop only\n"
_SOURCE = re.compile(r"\[Source\]\((?P<target>[^)]+)\)")
_ENTRIES = re.compile(r"^### .*?(?=^## |\Z)", re.MULTILINE | re.DOTALL)


def programs(root: Path, *, desktop_too: bool = False) -> dict[str, str]:
    """The path that each entry's link "Source" leads to, by the game's name."""
    text = (root / PAGE).read_text(encoding="utf-8")
    targets = _SOURCE.findall(text if desktop_too else text.partition(_DESKTOP_ONLY)[0])
    return {PurePosixPath(target).stem: resolve(PAGE, target) for target in targets}


def add_cards(files: dict[str, str | bytes], games: dict[str, str]) -> None:
    """Change the site's gallery. Each of `games` gets a button there, and one on the page of its source."""
    gallery = str(files[site_path(PAGE)])
    for name, path in games.items():
        source = site_path(path)
        gallery = gallery.replace(f"[Source]({source})", f"{_button(name, site_path(PAGE))} [Source]({source})")
        files[source] = str(files[source]).replace(f"# `{path}`\n", f"# `{path}`\n\n{_button(name, source)}\n", 1)
    files[site_path(PAGE)] = _ENTRIES.sub(lambda entries: _grid(entries[0]), gallery)


def build_games(root: Path, games: dict[str, str], site: Path) -> None:
    def build(name: str) -> None:
        said: list[str] = []
        output, runtime = site / FOLDER, site / FOLDER / "runtime"
        assemble(str(root / games[name]), output, name=name, include=[], icon=None, report=said.append, runtime=runtime)
        if name == first:
            print(*(line for line in said if line.startswith("Using the")), flush=True)

    first, *others = games
    build(first)  # alone, since it fetches the runtime and compiles the engine for all
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(build, others))


def _button(name: str, page: str) -> str:
    return (
        f'<a class="md-button md-button--primary" href="{relative(page, f"{FOLDER}/{name}-web/index.html")}">Play</a>'
    )


def _grid(entries: str) -> str:
    cards = (f'<div class="card" markdown>\n\n### {entry}\n</div>\n' for entry in f"\n{entries}".split("\n### ")[1:])
    return f'<div class="grid gallery" markdown>\n{"".join(cards)}</div>\n\n'
