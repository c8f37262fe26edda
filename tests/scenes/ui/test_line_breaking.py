import pytest

from stepladder.content.images.line_breaking import unbreakable_runs
from stepladder.features.dialogue.rich_text import Style, wrap


@pytest.mark.parametrize(
    "runs",
    [
        ["one", " two,", "  three"],
        ["彼", "は", "「ちょっ", "と。」", "と"],
        ["你", "好，", "Zoë！", "（再", "见）"],
        ["안녕", " 하세요"],
    ],
)
def test_a_line_breaks_at_spaces_and_between_ideographs_but_not_inside_punctuation(runs):
    assert unbreakable_runs("".join(runs)) == runs


@pytest.mark.parametrize("width", range(4, 12))
def test_no_line_of_dialogue_begins_with_closing_punctuation(width):
    class Canvas:
        def measure(self, text, **_):
            return len(text), 12

    text = "今日は、「いい天気」ですね。そうですか？はい。"
    rows = ["".join(each.character for each in row) for row in wrap(Canvas(), text, [Style(())] * len(text), width, 1)]
    assert "".join(rows) == text
    assert all(len(row) <= width and row[0] not in "、」。？" and row[-1] != "「" for row in rows)
