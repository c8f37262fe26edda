import shutil

import pytest

from lanternfall.game import ASSETS, GAME
from lanternfall.screens.style import style_of
from lanternfall.screens.title import Title
from stepladder import Game, LevelCompleted, Replay, Stage
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.frame_canvas import FrameCanvas
from stepladder.shell.render.world_renderer import RenderResources

SHORT_LEVELS = {
    "first": """
        ................
        ...g............
        ................
        ................
        .@.g.g.......E..
        ################
    """,
    "second": """
        ................
        .@..g.....E.....
        ################
    """,
    "spikes": """
        ................
        .@...^......E...
        ################
    """,
}


class Paper(FrameCanvas):
    """The renderer's own canvas, which needs no OpenGL, with a note of what is drawn on it."""

    def __init__(self, game):
        size = game.settings.resolution
        super().__init__(
            RenderResources(size=size, smooth=False, assets=game.assets, atlas=Atlas(), font="", background=None), None
        )

    def begin(self, seconds):
        super().begin(seconds)
        self.texts, self.extras = {}, []

    def text(self, text, x, y, **options):
        super().text(text, x, y, **options)
        self.texts[text] = (x, y)

    def world(self, world, alpha=1.0, *, extras=()):
        self.extras = list(extras)
        super().world(world, alpha, extras=self.extras)


class Sitting(Stage):
    """A player at the game."""

    paper = _paper_for = None

    @property
    def top(self):
        return self.scenes[-1]

    def wait(self, seconds):
        for _ in range(round(seconds * 60)):
            self.update(1 / 60)

    def wait_for(self, kind, seconds=20):
        for _ in range(seconds * 60):
            if isinstance(self.top, kind):
                return self.top
            self.update(1 / 60)
        pytest.fail(f"no {kind.__name__} after {seconds} s; the top scene is {type(self.top).__name__}")

    def hold(self, name, seconds):
        self.press(name)
        self.wait(seconds)
        self.release(name)

    def look(self):
        if self._paper_for is not self.game:  # the story has files of its own
            self.paper, self._paper_for = Paper(self.game), self.game
        self.paper.begin(1 / 60)
        self.draw(self.paper)
        return self.paper

    def labels(self):
        return [cell.widget.label for cell in self.top.scene_runner.focus_cells() if cell.widget.enabled]

    def choose(self, start, keys=("down", "enter")):
        """Walk to the item whose label starts so, choose it, and sit out any fade."""
        for _ in self.labels():
            if self.top.selected_item().label.startswith(start):
                self.tap(keys[1])
                return self.wait(0.35)
            self.tap(keys[0])
        pytest.fail(f"no {start} among {self.labels()}")


@pytest.fixture(scope="session")
def copy_assets(tmp_path_factory):
    def copy():
        return shutil.copytree(ASSETS, tmp_path_factory.mktemp("game") / "assets", ignore=lambda *_: ["source"])

    return copy


@pytest.fixture(scope="session")
def game_in():
    """Lanternfall's rules, with the files of another folder."""

    def make(folder, **settings):
        return Game(GAME.title, assets=folder, plugins=GAME.plugins, **settings)

    return make


@pytest.fixture(scope="session")
def short_game(copy_assets, game_in):
    """Lanternfall with three levels of a few seconds each. The first two have bundled runs."""
    folder = copy_assets()
    for name, drawing in SHORT_LEVELS.items():
        (folder / "levels" / f"{name}.txt").write_text("\n".join(drawing.split()), encoding="utf-8")
    game = game_in(folder, levels=list(SHORT_LEVELS), legend={"g": "Gem"})
    for name in ("first", "second"):
        with game.load(name) as world:
            while not world.events(LevelCompleted):
                world.step(actions=["right"])
            ticks = world.tick.number
        Replay.record(game, [["right"]] * ticks, level=name).save(folder / "replays" / f"{name}.replay")
    return game


@pytest.fixture
def sit(short_game, tmp_path):
    """Starts the game. Each start finds the saves that the one before left."""
    sittings = []

    def start(scene=None, game=short_game):
        for earlier in sittings:
            earlier.close()
        sittings[:] = [Sitting(game, scene or Title(), folder=tmp_path, theme=style_of(game).theme, title_scene=Title)]
        return sittings[0]

    yield start
    for sitting in sittings:
        sitting.close()
