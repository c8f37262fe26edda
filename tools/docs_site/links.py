"""Finds the links in a Markdown file, and says where each file of the repository is on the site."""

import posixpath
import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

PICTURES = (".gif", ".png", ".jpg", ".svg")

_CODE = r"^ *(?P<fence>`{3,}).*?^ *(?P=fence)|(?P<ticks>`+).+?(?P=ticks)"
_LINK = re.compile(rf"""{_CODE}|(?:\]\(|\b(?:src|href)=")(?P<target>(?![a-z]+:)[^)"\s]+)""", re.MULTILINE | re.DOTALL)


def site_path(path: str) -> str:
    """The manual is at the top of the site. Any other text file, or folder, is shown by a page under `source/`."""
    file = PurePosixPath(path.removeprefix("docs/"))
    if file.name == "README.md":
        return str(file.with_name("index.md"))
    if file.suffix in (".md", *PICTURES):
        return str(file)
    return f"source/{path.lstrip('.')}.md"


def resolve(page: str, target: str) -> str:
    """The path in the repository that a link on a page leads to."""
    path = target.partition("#")[0]
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path)) if path else page


def relative(page: str, destination: str) -> str:
    """The link from one of the site's files to another."""
    return posixpath.relpath(destination, posixpath.dirname(page) or ".")


def links_in(text: str) -> Iterator[tuple[int, str]]:
    """The line and the target of each link and picture that has no scheme, and is not in code."""
    for found in _LINK.finditer(text):
        if found["target"]:
            yield text.count("\n", 0, found.start()) + 1, found["target"]


def with_links(text: str, change: Callable[[str], str]) -> str:
    return _LINK.sub(
        lambda it: it[0].removesuffix(it["target"]) + change(it["target"]) if it["target"] else it[0], text
    )
