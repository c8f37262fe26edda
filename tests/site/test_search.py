"""What a beginner types in the site's search box, in Chromium, and the place that must be among the first results."""

import json
import re

import pytest

from public_api import public_paths

FIRST = {
    "follow a path": "prefabs.html#follow-a-path",
    "tile under mouse": "mouse.html#the-tile-under",
    "snap to grid": "mouse.html#the-tile-under",
    "no player": "games.html#games-with-no-player",
    "homing bullet": "combat.html#homing",
    "draw circle": "rendering.html#draw-circles",
    "How do I play a sound?": "sound.html",
    "spawning enemies": "recipes/enemies.html#spawn",
    "enemy follows player": "recipes/enemies.html#an-enemy-that-chases",
    "load a tiled map": "tiled.html",
    "changelog": "CHANGELOG.html",
    "performance": "performance.html",
    "World.add": "reference/world.html#stepladder.World.add",
    "Terrain.cell_at": "reference/levels.html#stepladder.Terrain.cell_at",
    "Canvas.rect": "reference/rendering.html#stepladder.Canvas.rect",
    "GravitySystem": "reference/movement.html#stepladder.GravitySystem",
}
AMONG_THREE = {
    "make the player jump": "recipes/hero.html",
    "change background color": "reference/games.html#stepladder.GameSettings.background",
    "full screen": "scenes.html",
    "detect collision": "collision.html",
    "show the score": "recipes/screens.html#score",
    "delete an entity": "world.html#entities",
    "rotate a sprite": "rendering.html#fading-and-rotating",
    "keyboard input": "input.html",
    "make an exe": "shipping.html#a-standalone",
    "add a button": "reference/ui.html#stepladder.ui.Button",
    "wait a few seconds": "animation.html#tweens",
    "window size": "scenes.html#the-window",
    "game is slow": "troubleshooting.html",
    "flip sprite": "reference/rendering.html#stepladder.Sprite",
    "distance between two entities": "collision.html#raycasts",
    "camera follow player": "camera.html",
    "change the font": "rendering.html#fonts",
    "play music in a loop": "sound.html#music",
    "how to pause the game": "recipes/screens.html#pause",
    "push a box": "reference/collision.html#stepladder.Pushable",
    "enemy health": "combat.html#health",
    "save high score": "recipes/screens.html#score",
    "random position": "recipes/levels.html#random-numbers",
    "go to next level": "recipes/levels.html#next-level",
    "line of sight": "collision.html#raycasts",
    "hide a sprite": "reference/rendering.html#stepladder.Sprite",
    "publish my game": "web.html#publishing",
    "custom component": "glossary.html#component",
    "shoot at the mouse": "recipes/hero.html#aim",
    "change jump height": "recipes/hero.html#run-faster",
    "open a door": "recipes/levels.html#key-and-door",
    "mute the music": "sound.html",
    "enemy drops item": "recipes/enemies.html#drop-loot",
    "explosion effect": "recipes/effects.html#particles",
    "store data in a file": "saves.html",
    "pick up coins": "tutorial/04-coins.html",
    "create a boss": "recipes/enemies.html#boss",
    "write text on screen": "rendering.html#text",
    "two player game": "recipes/hero.html#two-players",
    "bouncing ball": "recipes/levels.html#physics",
    "find nearest enemy": "collision.html#raycasts",
}

# Each link carries the query that found it, which tells new results from those of the query before.
RESULTS = """(box, words) => new Promise(resolve => {
    const look = () => {
        const links = [...box.getRootNode().querySelectorAll("ol li a")].map(link => new URL(link.href));
        if (links[0]?.searchParams.get("h") === words) resolve(links.map(url => url.href.replace(url.search, "")));
        else if (performance.now() > end) resolve([]);
        else setTimeout(look, 20);
    };
    const end = performance.now() + 20000;
    look();
})"""


def open_search(tab, home):
    tab.goto(f"{home}combat.html")
    tab.locator(".md-search__button:visible").first.click()

    def search(words):
        box = tab.get_by_role("combobox")
        box.fill(words)
        return [url.removeprefix(home) for url in box.evaluate(RESULTS, words)]

    return search


@pytest.fixture(scope="module")
def sections(folder):
    return json.loads((folder / "search.json").read_text(encoding="utf-8"))["items"]


def test_plain_phrases_find_the_place_to_read(visitor, home):
    search, missed = open_search(visitor().tab, home), {}
    for table, count in ((FIRST, 1), (AMONG_THREE, 3)):
        for words, place in table.items():
            found = search(words)[:count]
            if not any(each.startswith(place) for each in found):
                missed[words] = found
    assert not missed, json.dumps(missed, indent=1)


def test_a_result_s_page_marks_the_words_that_were_typed_and_no_stop_word(visitor, home):
    tab = visitor().tab
    tab.goto(f"{home}mouse.html?h=the+tile+under+a+mouse")
    tab.locator("article mark").first.wait_for()
    marked = {word for text in tab.locator("article mark").all_inner_texts() for word in text.lower().split()}
    assert {"tile", "under"} <= marked and marked.isdisjoint({"the", "a"})


def test_pages_that_touch_on_every_subject_are_found_only_by_their_titles(sections):
    wide = [each for each in sections if re.match(r"(index|CHANGELOG|performance|architecture)\.", each["location"])]
    assert sorted((each["title"], each["text"]) for each in wide) == [
        (title, "") for title in ("Architecture", "Changelog", "Performance", "Stepladder")
    ]


def test_every_public_name_is_found_but_not_what_each_system_inherits(sections):
    names = {each["title"].removeprefix("stepladder.") for each in sections}
    assert set(public_paths()) <= names
    assert [name for name in names if name.endswith("System.phase")] == ["System.phase"]
    assert "System.process" in names and "GravitySystem.process" not in names
