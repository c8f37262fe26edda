"""A player's progress in the page: reloading, closing, hiding, a second tab and full storage."""

import pytest
from browser import GamePage

HIDE = """() => {
    Object.defineProperty(document, 'hidden', {value: true, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; ) try { localStorage.setItem(n++, 'x'.repeat(size)) } catch { size >>= 1 }
}"""
STORED = "end => Object.entries(localStorage).find(([key]) => key.endsWith(end))?.[1]"
STORED_TICKS = f"end => JSON.parse(({STORED})(end)).ticks"
RUN = "run = stage.scenes[0].playthrough\n"
LABELS = "[item.label for item in top.items()]"

# The bundled run's input, given as the player's would be. Drawing each of its frames would take minutes.
PLAY_THE_STORY = """
from lanternfall.story.game import BUNDLED_RUN
from stepladder import Replay
replay = Replay.load(BUNDLED_RUN)
top.playthrough = run = replay.start(stage.game)
for actions in replay.inputs():
    if "03_" in run.level:
        break
    run.step(actions)
"""
IN_THE_LAST_ROOM = """
from stepladder import LevelCompleted, Playthrough
top.playthrough = Playthrough(stage.game, stage.game.levels[-1])
"""
BELONGINGS = """
from lanternfall.components.hero import Tally
from lanternfall.story.components import Bearer
top.playthrough.level, top.world.resource(Tally).gems, top.world.query(Bearer)[0][1][0].holding
"""


def walk(game):
    x, _ = game.hero()
    game.tab.keyboard.down("ArrowRight")
    game.until_hero(f"hero.x > {x + 4}")
    game.tab.keyboard.up("ArrowRight")


def another_tab(game):
    return GamePage(game.tab.context.new_page()).open(game.tab.url)


def continued_from(game):
    assert game.python(LABELS)[0] == "Continue"
    game.start_playing()
    return game.python("top.playthrough.loaded_from.ticks")


@pytest.fixture
def game(new_tab, url_of):
    game = new_tab().open(url_of("topdown"))
    game.start_playing()
    walk(game)
    return game


def test_a_reload_a_close_and_a_hidden_tab_each_keep_the_place_in_mid_room(game):
    seed, ticks = game.python("top.playthrough.seed, top.playthrough.ticks")
    assert continued_from(game.reload()) >= ticks and seed == game.python("top.playthrough.seed") != 0

    game.until("top.playthrough.steps_run > 5")
    ticks, address, context = game.python("top.playthrough.ticks"), game.tab.url, game.tab.context
    with game.tab.expect_event("close"):
        game.tab.close(run_before_unload=True)
    game = GamePage(context.new_page()).open(address)
    assert continued_from(game) >= ticks

    game.until("top.playthrough.steps_run > 5")
    game.tab.evaluate(HIDE)
    assert game.tab.evaluate(STORED_TICKS, "/autosave.json") == game.python(RUN + "run.ticks")
    assert not game.errors


def test_files_that_a_game_writes_beside_its_code_outlast_a_reload(game):
    game.python("from pathlib import Path\nPath('score.txt').write_text('7')\ntop.playthrough.save('./slot.json')")
    loaded = (
        "from stepladder import Playthrough\nopen('score.txt').read(), Playthrough.load(stage.game, 'slot.json').seed"
    )
    seed = game.python("top.playthrough.seed")
    assert game.reload().python(loaded) == ["7", seed]


def test_an_older_tab_keeps_a_newer_tabs_game_and_settings_and_says_so(game):
    game.tap("Escape")
    newer = another_tab(game)
    continued_from(newer)
    newer.python("stage.preferences.volumes['music'] = 0.25")
    newer.tab.evaluate(HIDE)
    newest = newer.tab.evaluate(STORED, "/autosave.json")
    game.tab.wait_for_function(f"text => ({STORED})('/autosave.json') === text", arg=newest, polling=50)

    game.python("page.save()")  # it is idle, so it has nothing to save
    assert game.tab.evaluate(STORED, "/autosave.json") == newest
    game.python(RUN + "run.step()\nstage.preferences.reduced_shake = True\npage.save()")
    assert game.tab.evaluate(STORED, "/autosave.kept-1.json") == newest
    assert "0.25" in game.tab.evaluate(STORED, "/settings.kept-1.json")
    assert game.tab.evaluate(STORED_TICKS, "/autosave.json") == game.python(RUN + "run.ticks")
    assert ["This window's save is now in use" in each for each in game.python("stage.notices")] == [True, True]
    assert not game.errors + newer.errors


@pytest.fixture(scope="class")
def story(new_shared_tab, url_of):
    story = new_shared_tab().open(url_of("lanternfall"))
    story.start_playing()
    yield story
    assert not story.errors


class TestLanternfall:
    def test_with_storage_full_the_menu_does_not_say_saved_until_there_is_room(self, story):
        story.tab.evaluate("localStorage.clear()")
        story.tab.evaluate(FILL_STORAGE)
        story.frames(2)
        story.tap("Escape")
        assert "Your place is saved." not in story.python("stage.texts()")
        assert "Could not save story.json: No space left" in story.python("stage.notices[-1]")
        story.tab.evaluate("localStorage.clear()")
        story.tap("Escape", "Escape")
        assert "Your place is saved." in story.python("stage.texts()")
        assert story.tab.evaluate(STORED_TICKS, "/story.json") == story.python(RUN + "run.ticks")
        story.tap("Escape")

    def test_a_reload_in_the_third_room_gives_that_room_with_the_lantern_and_the_gems(self, story):
        story.start_playing()
        story.python(PLAY_THE_STORY)
        room, gems, holding = story.python(BELONGINGS)
        assert room.endswith("03_weigh_house") and gems and holding
        story.reload().start_playing()
        assert story.python(BELONGINGS) == [room, gems, True]

    def test_finishing_the_story_is_saved(self, story):
        story.start_playing()
        story.python(IN_THE_LAST_ROOM + "top.send(LevelCompleted())")
        story.until("type(top).__name__ == 'StoryEnding'")
        assert story.tab.evaluate(f"JSON.parse(({STORED})('/story.json')).completed")
