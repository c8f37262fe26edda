"""A phone with no browser: a stage with the page's touch controls, and where they and the texts are on its screen."""

import json

from stepladder.shell.render.letterbox import fit
from stepladder.shell.web.touch_panel import TouchPanel

SIZES = [(667, 375), (375, 667), (320, 568), (568, 320), (844, 390), (1024, 768), (768, 1024)]


def text_boxes(stage):
    """Each text that a scene draws, with its left, bottom, width and height. This runs in a page too."""
    from stepladder.shell.screen_text import pieces_on

    return [
        (block.text, x - block.align * block.width, y - block.valign * block.height, block.width, block.height)
        for block, x, y in pieces_on(stage)
        if block.text.strip()
    ]


def on_page(canvas, resolution, box):
    """A box in virtual pixels as a page's x, y, width and height, given those of its canvas."""
    left, bottom, width, _ = fit(resolution, (round(canvas[2]), round(canvas[3])), smooth=True)
    scale = width / resolution[0]
    x, top = canvas[0] + left + box[0] * scale, canvas[1] + canvas[3] - bottom - (box[1] + box[3]) * scale
    return x, top, box[2] * scale, box[3] * scale


def overlap(first, second):
    return all(first[i] < second[i] + second[i + 2] and second[i] < first[i] + first[i + 2] for i in (0, 1))


def _box(place):
    return tuple(int(place[side].removesuffix("px")) for side in ("left", "top", "width", "height"))


class Phone:
    def __init__(self, stage, size, insets=(0, 0, 0, 0)):
        self.stage, self.shown = stage, None
        self.panel = TouchPanel(stage, lambda text: setattr(self, "shown", text and json.loads(text)))
        self.panel.resize(size, insets, 2)
        self.panel.use(True)
        self.frames()

    def frames(self, count=2, draws=2):
        for _ in range(count):
            self.stage.update(1 / 60)
        for _ in range(draws):  # a scene is found not to fit by being drawn
            self.panel.update()
            self.stage.texts()

    @property
    def canvas(self):
        return _box(self.shown["canvas"])

    @property
    def boxes(self):
        boxes = {name: _box(each["place"]) for name, each in self.shown["controls"].items()}
        return boxes | ({"tools": _box(self.shown["tools"])} if self.shown["tools"] else {})

    @property
    def labels(self):
        return [each["label"] for each in self.shown["controls"].values() if "label" in each]

    def press(self, name):
        self.stage.tap(self.shown["controls"][name]["input"])
        self.frames()

    def covered_texts(self):
        resolution = self.stage.game.settings.resolution
        texts = [(text, on_page(self.canvas, resolution, box)) for text, *box in text_boxes(self.stage)]
        assert texts
        return [text for text, box in texts if any(overlap(box, each) for each in self.boxes.values())]
