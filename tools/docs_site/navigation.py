"""The site's navigation: a section for each row of the README's table of pages.

A page's chapters are the files in the folder of its name, or beside it if it is a README, in the order of its links.
"""

import re
from pathlib import Path
from typing import TypeAlias

from docs_site.links import links_in, resolve, site_path
from stepladder import ContentError

Entry: TypeAlias = str | dict[str, "str | list[Entry]"]

_TABLE = re.compile(r"^## Manual\n.*?^\| ?:?-[-| :]+\n(?P<rows>(?:\|[^\n]*\n)+)", re.MULTILINE | re.DOTALL)


def navigation(root: Path) -> list[Entry]:
    """Raises a ContentError if a page under docs/ has no place in it."""
    table = _TABLE.search((root / "README.md").read_text(encoding="utf-8"))
    if table is None:
        raise ContentError("README.md", "", 'it needs a heading "## Manual", with the table of pages under it')
    listed = {"README.md"}

    def entries(page: str, text: str, folder: str) -> list[Entry]:
        found: list[Entry] = []
        for _, target in links_in(text):
            path = resolve(page, target)
            if path.startswith(folder) and path.endswith(".md") and path not in listed and (root / path).is_file():
                listed.add(path)
                own = (root / path).read_text(encoding="utf-8")
                chapters = entries(path, own, path.removesuffix(".md").removesuffix("/README") + "/")
                pages: str | list[Entry] = [site_path(path), *chapters] if chapters else site_path(path)
                found.append({_short_title(path, own): pages})
        return found

    sections: list[Entry] = [
        {row.split("|")[1].strip(): entries("README.md", row, "")} for row in table["rows"].splitlines()
    ]
    pages = sorted(page.relative_to(root).as_posix() for page in (root / "docs").rglob("*.md"))
    if missing := [page for page in pages if page not in listed]:
        fix = "link to each from that table, or from the page that its folder is named after"
        raise ContentError("README.md", "the table of pages", f"it leaves out {', '.join(missing)}; {fix}")
    return [{"Home": "index.md"}, *sections]


def _short_title(path: str, text: str) -> str:
    """A page's heading, up to any colon."""
    heading = re.search(r"^# (.+)", text, re.MULTILINE)
    if heading is None:
        raise ContentError(path, "", 'it has no title; start it with a line such as "# Title"')
    return heading[1].partition(":")[0].replace("`", "")
