"""Games on a phone, played by touch alone."""

import inspect
import itertools

import pytest
from browser import IS_PLAYING
from phones import on_page, overlap, text_boxes

PHONE = {"has_touch": True, "is_mobile": True}
DIALOGUE = "from stepladder.dialogue import Dialogue\ndialogue = stage.scenes[0].world.resource(Dialogue)"
BAG = "import __main__\nstage.scenes[0].world.query(__main__.Bag)[0][1][0].items"
BOXES = """selector => [...document.querySelectorAll(selector)].map(node => node.getBoundingClientRect())
    .filter(box => box.width).map(box => [box.x, box.y, box.width, box.height])"""
BRAKE = """
import stepladder as sl
from stepladder.dialogue import Dialogue
from stepladder.scenes.play_observer import PlayObserver
class Brake(PlayObserver):
    def after_tick(self, play):
        world = play.world
        if {goal}:
            stage.keys.release_all()
            stage.play_observers.remove(self)
stage.play_observers.append(Brake())
"""
WITHOUT_OGG = """
BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new DOMException("no Ogg", "EncodingError"));
HTMLMediaElement.prototype.canPlayType = () => "";
navigator.audioSession = { type: "auto" };
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...values) {
  heard.push([this.buffer.duration, this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)]);
  start.apply(this, values);
};
"""


class Fingers:
    def __init__(self, game):
        self.game, self._session = game, game.tab.context.new_cdp_session(game.tab)

    def hold(self, *points):
        points = [{"x": x, "y": y} for x, y in points]
        kind = "touchStart" if points else "touchEnd"
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap(self, box):
        self.hold((box[0] + box[2] / 2, box[1] + box[3] / 2))
        self.hold()
        self.game.frames()

    def boxes(self, selector):
        return self.game.tab.evaluate(BOXES, selector)

    def press(self, action):
        self.game.tab.wait_for_selector(f"[data-action={action}]")
        self.tap(*self.boxes(f"[data-action={action}]"))

    def walk(self, across, up, goal):
        """A finger lifts some frames late on a busy machine, so the page lets go on the tick that reaches the goal."""
        self.game.python(BRAKE.format(goal=goal))
        self.push_stick(across, up, "not any(type(each).__name__ == 'Brake' for each in stage.play_observers)")

    def push_stick(self, across, up, until):
        ((x, y, side, _),) = self.boxes(".stick")
        self.hold((x + side * (0.5 + 0.4 * across), y + side * (0.5 - 0.4 * up)))
        self.game.until(until)
        self.hold()
        self.game.frames()

    def texts(self):
        """Each text with its box in the page, having checked that no control is over any."""
        self.game.frames(3)
        resolution, texts = self.game.python(
            f"{inspect.getsource(text_boxes)}\nstage.game.settings.resolution, text_boxes(stage)"
        )
        (canvas,), controls = self.boxes("#game"), self.boxes(".stick, .button, #tools button")
        placed = [(text, on_page(canvas, resolution, box)) for text, *box in texts]
        assert controls and not any(overlap(*pair) for pair in itertools.combinations(controls, 2))
        assert placed and [text for text, box in placed if any(overlap(box, each) for each in controls)] == []
        labels = self.game.tab.locator(".button").all_text_contents()
        assert len(set(labels)) == len(labels)
        return placed

    def tap_text(self, start):
        self.tap(next(box for text, box in self.texts() if text.startswith(start)))


@pytest.mark.parametrize("size", [(667, 375), (320, 568)])
def test_the_adventure_is_played_through_the_shop_and_the_bag_with_no_text_covered(new_tab, url_of, size):
    game = new_tab(viewport={"width": size[0], "height": size[1]}, **PHONE).open(url_of("adventure"))
    fingers = Fingers(game)
    fingers.tap_text("New game")
    game.until(f"{IS_PLAYING} and not stage.stack.fade_alpha")
    fingers.texts()
    fingers.walk(1, 0, "world.query(sl.Player, sl.Position)[0][1][1].x >= 162")  # over two coins, to the merchant
    fingers.walk(0, 1, "world.resource(Dialogue).nearby")
    assert "Talk" in dict(fingers.texts())
    fingers.press("interact")
    game.until(f"{DIALOGUE}\nbool(dialogue.options) and 'Show me.' in stage.texts()")
    assert "Merchant" in dict(fingers.texts())
    fingers.tap_text("Show")
    game.until("getattr(top, 'title', '') == 'Shop'")
    fingers.tap_text("2")  # the potion's price
    game.until(f"{BAG} == ['potion']")
    fingers.press("bag")
    game.until("getattr(top, 'title', '') == 'Bag'")
    assert "Bag" in dict(fingers.texts()) and not game.tab.is_visible("[data-action=strike]")
    fingers.press("ui_accept")
    game.until(f"{BAG} == []")
    assert not game.errors and not [url for url in game.requests if "decoder" in url]


def test_a_browser_with_no_ogg_plays_music_and_effects_and_the_page_speaks_the_games_language(new_tab, url_of):
    game = new_tab(locale="de-DE", **PHONE)
    game.tab.add_init_script(WITHOUT_OGG)
    fingers = Fingers(game.open(url_of("lanternfall")))
    fingers.tap((200, 2, 2, 2))
    game.tab.wait_for_function("heard.some(([seconds, loud]) => seconds > 20 && loud)")
    fingers.push_stick(0, -1, "top.selected > 0")
    game.tab.wait_for_function("heard.some(([seconds, loud]) => seconds < 2 && loud)")
    assert game.tab.evaluate("navigator.audioSession.type") == "playback"
    assert game.tab.text_content("#reload") == "Neu starten"
    game.python("stage.language = 'en'")
    game.tab.wait_for_function("document.getElementById('reload').textContent === 'Start again'")
    assert not game.errors
