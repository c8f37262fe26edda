"""The focus of a menu whose items change, and what counts as one character in a text field."""

import pytest

import stepladder as sl
from stepladder import ui

ROWS = {
    "labels": lambda name, press: sl.Button(name, press),
    "details": lambda name, press: sl.Button("Join", press, detail=name),
    "rows": lambda name, press: ui.Row([name, sl.Button("Join", press)]),
    "slots": lambda name, press: ui.Slot(name, press),
}


@pytest.mark.parametrize("row", ROWS)
@pytest.mark.parametrize(
    ("after", "chosen"), [("bc", "b"), ("xyabc", "b"), ("cab", "b"), ("bcd", "b"), ("ac", "c"), ("aBc", "B")]
)
def test_the_focus_follows_its_widget_or_else_keeps_its_place(row, after, chosen):
    names, pressed = list("abc"), []

    class Servers(sl.Menu):
        def items(self):
            return [ROWS[row](name, lambda name=name: pressed.append(name)) for name in names]

    with sl.Stage(sl.Game("List"), Servers()) as stage:
        stage.tap("down")
        names[:] = after
        stage.tap("enter")
    assert pressed == [chosen]


CLUSTERS = {
    "flag": "\U0001f1ee\U0001f1f8",
    "family": "\U0001f468\u200d\U0001f469\u200d\U0001f467",
    "skin tone": "\U0001f44d\U0001f3fd",
    "keycap": "1\ufe0f\u20e3",
    "tags": "\U0001f3f4\U000e0067\U000e0062\U000e007f",
    "jamo": "\u1112\u119e\u11ab",
    "accents": "q\u0323\u0307",
    "conjunct": "\u0915\u094d\u0937\u093f",
    "thai": "\u0e19\u0e49\u0e33",
}


@pytest.mark.parametrize("name", CLUSTERS)
def test_editing_takes_a_whole_grapheme(name):
    one, texts = CLUSTERS[name], []
    field = ui.TextField("Name", one * 3, texts.append, max_length=3 * len(one))
    with sl.Stage(sl.Game("Names"), sl.Menu("", [field])) as stage:
        stage.tap("backspace", "left", "delete")
        stage.paste("A" + one * 2)
    assert texts == [one * 2, one, one + "A" + one]
