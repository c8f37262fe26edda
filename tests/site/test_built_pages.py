"""The site's HTML, read as files."""

import functools
import html
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from docs_site.generator import generate
from docs_site.links import site_path
from public_api import public_paths
from stepladder import StepladderError

ROOT = Path(__file__).parents[2]
PROSE = [
    *("README.md", "CHANGELOG.md", "CONTRIBUTING.md"),
    *(
        page.relative_to(ROOT).as_posix()
        for page in sorted(ROOT.glob("docs/**/*.md"))
        if page.parent.name != "reference"
    ),
]


@functools.cache
def read(file):
    return file.read_text(encoding="utf-8")


@functools.cache
def ids_in(file):
    return set(re.findall(r' id="([^"]+)"', read(file)))


@pytest.fixture(scope="module")
def entries(folder):
    """The text of each entry in the reference, by what follows `stepladder.` in its name."""
    found = {}
    for page in folder.glob("reference/*.html"):
        for name, entry in re.findall(r'<h\d id="stepladder\.([^"]+)"(.*?)(?=<h\d|</article>)', read(page), re.DOTALL):
            assert name not in found
            found[name] = " ".join(html.unescape(re.sub("<[^>]+>", "", entry.partition("</h")[2][2:])).split())
    return found


def test_every_link_and_picture_is_in_the_site_and_every_anchor_is_on_its_page(folder):
    broken, pages = set(), [page for page in folder.rglob("*.html") if not page.parent.name.endswith("-web")]
    for page in pages:
        for tag, link in set(re.findall(r'<(\w+) [^>]*?\b(?:href|src)="([^"]*)"', read(page))):
            url = urlsplit(html.unescape(link))
            file = (page.parent / unquote(url.path)).resolve() if url.path else page
            if url.scheme or url.netloc:
                whole = tag == "a"
            else:
                whole = file.is_relative_to(folder) and file.exists()
                whole = whole and (not url.fragment or unquote(url.fragment) in ids_in(file))
            if not whole:
                broken.add(f"{page.name}: {link}")
    assert len(pages) > len(PROSE) and not broken


@pytest.mark.parametrize("link", ["other.md#gone", "#gone", "gone.md"])
def test_a_link_to_no_heading_or_page_fails_the_build(tmp_path, link):
    files = {"index.md": f"# Home\n\n[a](other.md#here) [b]({link})\n", "other.md": "# Other\n\n## Here\n"}
    with pytest.raises(StepladderError, match=r"(?s)index\.md:3.*gone.*1 issue"):
        generate(files, ["index.md", "other.md"], tmp_path / "site")
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("page", PROSE)
def test_a_page_has_the_same_lists_tables_and_code_as_on_github(folder, page):
    """The site's Markdown needs a blank line before a list, and four spaces before what is nested in one."""

    def outline(markup):
        return re.findall(r"<(h\d|ul|ol|li|table|tr|pre|blockquote|strong|em|code)\b", markup)

    on_site = read((folder / site_path(page)).with_suffix(".html")).partition("<article")[2].partition("</article>")[0]
    assert outline(on_site) == outline(MarkdownIt().enable("table").render(read(ROOT / page)))


def test_the_reference_shows_every_pinned_name_with_its_arguments(entries):
    for line in read(ROOT / "tests/manual/public_api.txt").splitlines():
        name, _, arguments = line.partition("(")
        entry = entries[name if name in entries else f"testing.{name}"]
        wanted = re.findall(r"(?:^|, )\**([a-z_]\w*)(?=[=,)])", arguments)
        assert re.match(".*".join(["", *(rf"\b{each}\b" for each in wanted)]), entry), line
    assert set(public_paths()) <= entries.keys()


def test_the_reference_shows_defaults_plain_types_and_inherited_members_but_nothing_private(entries):
    assert 'maximum: int = 3, lost: int = 0, team: str = "", invulnerable_time: float = 0.5' in entries["Health"]
    assert entries["PauseMenu.on_press"] == entries["Scene.on_press"]
    assert "Body.on_floor" in entries and 'mode: Literal["platformer", ' in entries["GameSettings"]
    assert entries.keys().isdisjoint({"Health.restated", "Stage.add_service", "Health.__validate__"})
    assert not entries["Tick"].startswith("Tick(")
    assert [name for name, text in entries.items() if re.search(r"Loose[A-Z]|:meta", text)] == []


def test_each_setting_is_described_in_the_reference(entries):
    assert "Ticks a second." in entries["GameSettings.rate"]
