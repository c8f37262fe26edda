"""What goes into the site. tests/site has the tests of what comes out, which need the generator and a browser."""

import re
import sys
from pathlib import Path

import pytest

import build_docs
import make_schedule_table as tool
from docs_site.gallery import programs
from docs_site.navigation import navigation
from docs_site.pages import gather
from public_api import public_paths
from stepladder import StepladderError

ROOT = Path(__file__).parents[2]
README = "# Home\n\n## Manual\n\n| | |\n|---|---|\n| Start | [Guide](docs/guide.md) · [Code](examples/game.py) |\n"


@pytest.fixture
def repository(tmp_path):
    def write(**changes):
        files = {"README.md": README, "docs/guide.md": "# Guide: all of it\n", "examples/game.py": "run(game)\n"}
        for path, text in (files | changes).items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text, encoding="utf-8")
        return tmp_path

    return lambda changes=(): write(**dict(changes))


def test_every_page_is_in_the_navigation_and_every_link_leads_to_a_file():
    assert len(navigation(ROOT)) > 2
    assert {"index.md", "CHANGELOG.md", "CONTRIBUTING.md"} <= gather(ROOT).keys()


def test_every_public_name_is_on_exactly_one_page_of_the_reference_under_its_own_heading():
    pages = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs/reference").glob("*.md"))
    assert sorted(re.findall(r"^## (.+)\n\n::: stepladder\.\1$", pages, re.MULTILINE)) == sorted(public_paths())
    assert pages.count("\n:::") == len(public_paths())


def test_the_gallery_has_every_example():
    examples = {
        file.relative_to(ROOT).as_posix().removesuffix("/__main__.py") for file in ROOT.glob("examples/**/*.py")
    }
    games = {path for path in examples if not path.endswith("__init__.py")}
    assert set(programs(ROOT, desktop_too=True).values()) == {*games, "game/lanternfall"}
    assert games - set(programs(ROOT).values()) == {"examples/arcade_view.py", "examples/learning/q_learning.py"}


def test_without_node_the_build_says_what_is_missing_and_what_to_do(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "argv", ["build_docs.py"])
    with pytest.raises(SystemExit, match=r"need Node\.js.*nodejs\.org, or add --no-games"):
        build_docs.main()


def test_the_table_of_phases_is_the_real_schedule():
    shown = tool.TABLE.search(tool.page().read_text(encoding="utf-8"))[0]
    assert shown == tool.table(), "run python tools/make_schedule_table.py"


def test_chapters_are_listed_under_their_page_in_the_order_of_its_links(repository):
    guide = "# Guide: all of it\n[B](guide/b.md#top), [A](guide/a.md), [B](guide/b.md) and [home](../README.md)"
    root = repository({"docs/guide.md": guide, "docs/guide/a.md": "# A", "docs/guide/b.md": "# B"})
    chapters = ["guide.md", {"B": "guide/b.md"}, {"A": "guide/a.md"}]
    assert navigation(root) == [{"Home": "index.md"}, {"Start": [{"Guide": chapters}]}]


@pytest.mark.parametrize("page", ["docs/lost.md", "docs/guide/lost.md"])
def test_a_page_that_is_not_listed_is_named(repository, page):
    with pytest.raises(StepladderError, match=f"README.md: the table of pages: it leaves out {page};"):
        navigation(repository({page: "# Lost"}))


@pytest.mark.parametrize("link", ["[a](gone.md)", "![a](gone.png)", '<img src="gone.gif">', "[a](../../outside.md)"])
def test_a_link_to_no_file_is_named_with_its_line(repository, link):
    with pytest.raises(StepladderError, match=r"docs/guide.md: line 3: the link to \S*(gone|outside)"):
        gather(repository({"docs/guide.md": f"# Guide\n\n{link}"}))


def test_links_lead_to_the_sites_pages_and_code_is_left_alone(repository):
    code = "`a[0](b)`\n```python\nhandlers[0](event)\n```\n"
    files = gather(
        repository({"docs/guide.md": f"{code}[`a`](../README.md#manual) [b](../examples) [c](https://c.org)"})
    )
    assert files["guide.md"] == f"{code}[`a`](index.md#manual) [b](source/examples.md) [c](https://c.org)"
    assert "run(game)" in files["source/examples.md"] and "run(game)" in files["source/examples/game.py.md"]
