"""The site in Chromium, under a sub-path. The fixture `visitor` fails a test that asks for anything outside it."""

import re
from pathlib import Path

import pytest

from docs_site.gallery import programs

GAMES = programs(Path(__file__).parents[2])
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
SMALL = {"viewport": {"width": 320, "height": 180}}  # with no GPU, pixels are most of the work
TOOK_INPUT = "top.world.tick.actions.held('right') or top.world.tick.actions.held('right', 2)"

# Loading each page would take a minute. This puts its text in the page that is open, with tables as the theme has them.
WIDTH_WITH = """async url => {
    const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    for (const image of page.images) image.src = new URL(image.getAttribute("src"), url);
    for (const table of page.querySelectorAll("article table:not([class])")) {
        const inner = `<div class="md-typeset__table">${table.outerHTML}</div>`;
        table.outerHTML = `<div class="md-typeset__scrollwrap">${inner}</div>`;
    }
    document.querySelector("article").innerHTML = page.querySelector("article").innerHTML;
    await Promise.all([...document.images].map(image => image.decode()));
    return document.documentElement.scrollWidth;
}"""


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_first_result_of_a_search_is_the_place_to_read(visitor, home, device):
    tab = visitor(**device).tab
    tab.goto(f"{home}combat.html")
    tab.locator(".md-search__button:visible, .md-header__button[for=__search]:visible").first.click()
    for words, place in (("state machine", "state-machine"), ("Collider", "#stepladder.Collider")):
        tab.get_by_role("combobox").fill(words)
        first = tab.locator(f"ol li:first-child a[href*='{place}']")
        first.wait_for(timeout=30_000)
    first.click()
    tab.wait_for_url(re.compile(r"reference/collision\.html.*#stepladder\.Collider$"))


def test_no_page_scrolls_sideways_on_a_phone(visitor, home, folder):
    tab = visitor(**PHONE).tab
    tab.goto(home)
    pages = [page.relative_to(folder).as_posix() for page in folder.rglob("*.html") if "play" not in page.parts[-3:]]
    widths = {page: tab.evaluate(WIDTH_WITH, home + page) for page in pages}
    assert len(pages) > 100 and {page: width for page, width in widths.items() if width != 360} == {}


def test_each_game_has_a_picture_a_play_button_and_its_source(visitor, home):
    tab = visitor(**PHONE).tab
    tab.goto(f"{home}gallery.html")
    cards = tab.locator(".card", has=tab.get_by_role("link", name="Play", exact=True)).evaluate_all(
        """cards => cards.map(card => {
            const [play, source] = card.lastElementChild.children;
            return [card.querySelector("img").naturalWidth > 0, play.href, source.href];
        })"""
    )
    assert cards == [
        [True, f"{home}play/{name}-web/index.html", f"{home}source/{path}.html"] for name, path in GAMES.items()
    ]


def test_the_site_has_one_copy_of_python_and_of_the_engine(folder):
    for pattern in ("*.wasm", "python_stdlib.data", "engine-*.data"):
        (only,) = folder.rglob(pattern)
        assert only.is_relative_to(folder / "play/runtime")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_starts_on_the_shared_runtime_and_takes_input(visitor, home, name):
    game = visitor(**SMALL).open(f"{home}play/{name}-web/index.html")
    game.start_playing()
    game.tab.keyboard.down("ArrowRight")
    game.until(TOOK_INPUT, seconds=30)
    runtime = [url for url in game.requests if "pyodide" in url or "/engine-" in url]
    assert len(runtime) > 3 and all(url.startswith(f"{home}play/runtime/") for url in runtime)
