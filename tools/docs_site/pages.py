"""Gathers the site's files: the README, the manual, and every file that they link to, with their links redirected."""

import re
from pathlib import Path

from docs_site.links import PICTURES, links_in, relative, resolve, site_path, with_links
from stepladder import StepladderError

_LANGUAGES = {".py": "python", ".toml": "toml", ".yml": "yaml", ".js": "js", ".glsl": "glsl", ".po": "po"}
_LISTED = (*_LANGUAGES, ".txt", ".yarn", ".tmx")
_UNSEARCHED = "---\nsearch:\n  exclude: true\n---\n\n"
_DOCUMENTED_NAME = re.compile(r"^## (?P<name>[\w.]+)\n\n(?=::: stepladder\.(?P=name)$)", re.MULTILINE)


def gather(root: Path) -> dict[str, str | bytes]:
    """Each file, by its path on the site. A link to a file that is not there raises a StepladderError."""
    files: dict[str, str | bytes] = {}
    broken = []
    waiting = ["README.md"]
    while waiting:
        path = waiting.pop()
        if site_path(path) in files:
            continue
        if path.endswith(PICTURES):
            files[site_path(path)] = (root / path).read_bytes()
        elif not path.endswith(".md"):
            files[site_path(path)] = _source_page(root, path)
        else:
            text = (root / path).read_text(encoding="utf-8")
            files[site_path(path)] = _manual_page(path, text)
            for line, target in links_in(text):
                linked = resolve(path, target)
                if linked.startswith(("../", "/")) or not (root / linked).exists():
                    broken.append(f"{path}: line {line}: the link to {target} leads to no file in the repository")
                else:
                    waiting.append(linked)
    if broken:
        raise StepladderError("\n".join(broken))
    return files


def _manual_page(path: str, text: str) -> str:
    def redirect(target: str) -> str:
        file, mark, anchor = target.partition("#")
        return (relative(site_path(path), site_path(resolve(path, file))) if file else "") + mark + anchor

    # A name in the reference has a heading, for links in the repository. mkdocstrings writes its own in that place.
    return _DOCUMENTED_NAME.sub(
        lambda found: f'<div id="{found["name"].replace(".", "").lower()}"></div>\n\n', with_links(text, redirect)
    )


def _source_page(root: Path, path: str) -> str:
    place = root / path
    if place.is_file():
        return f"{_UNSEARCHED}# `{path}`\n\n{_listing(place)}"
    files = [file for file in place.rglob("*") if file.suffix in _LISTED and ".egg-info" not in file.parent.name]
    files.sort(key=lambda file: (len(file.parts), file))
    sections = [f"## `{file.relative_to(place).as_posix()}`\n\n{_listing(file)}" for file in files]
    return "\n".join([f"{_UNSEARCHED}# `{path}`\n", *sections])


def _listing(file: Path) -> str:
    return f"`````{_LANGUAGES.get(file.suffix, 'text')}\n{file.read_text(encoding='utf-8').rstrip()}\n`````\n"
