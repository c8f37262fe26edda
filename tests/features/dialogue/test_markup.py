import pytest
from yarn import first_step

from stepladder.dialogue import Span


@pytest.mark.parametrize(
    ("written", "speaker", "text"),
    [
        ("Old Ada:  At 10:30. // late", "Old Ada", "At 10:30."),
        (r"Note\: nobody", None, "Note: nobody"),
        ('{"Bo"}: hi', "Bo", "hi"),
        ('[character name="Bo"]B: [/character]hi', "Bo", "hi"),
        (r"\#1 \{0\} \<\<x\>\> \/\/ \[b\] \\", None, "#1 {0} <<x>> // [b] \\"),
        (r"\\[b]x[/b] a<b a/b \o/", None, r"\x a<b a/b \o/"),
        ("[nomarkup][b]{1}[/b][/nomarkup]", None, "[b]1[/b]"),
        ("a [beep/] b [beep trimwhitespace=false/] c[beep/] d", None, "a b  c d"),
        ('{"[b]Eve: {0}"} waves', None, "[b]Eve: {0} waves"),
        ('[select value={"f"} m="he" f="she (%)" /] ran', None, "she (f) ran"),
        ('[select value={"a b] c"} other="%"/]', None, "a b] c"),
        ("[select value={true} true=yes false=no/]", None, "yes"),
        ('[plural value={1} one="a pie" other="% pies"/], [plural value=1.5 one="x" other="%"/]', None, "a pie, 1.5"),
    ],
)
def test_a_line_is_split_into_its_speaker_and_plain_text(written, speaker, text):
    line = first_step(written)
    assert (line.speaker, line.text) == (speaker, text)


def test_ordinals_are_english():
    forms = 'one="%st" two="%nd" few="%rd" other="%th"'
    shown = [first_step(f"[ordinal value={{{n}}} {forms}/]").text for n in (1, 2, 3, 4, 11, 12, 21, 113)]
    assert shown == ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st", "113th"]


def test_spans_may_overlap_and_are_counted_from_after_the_speaker():
    line = first_step('Ada: [b]one [wave=2 say="a b" on=true]two[/b] three[/] #sad #line:x1')
    assert (line.full_text, line.tags, line.id) == ("Ada: one two three", ("sad", "line:x1"), "line:x1")
    assert line.spans == (Span("b", 0, 7), Span("wave", 4, 13, {"wave": 2, "say": "a b", "on": True}))


def test_a_line_is_translated_from_its_source_text_and_values():
    line = first_step('Ada: {"Bo"} has {1 + 2}.')
    assert line.source == "Ada: {0} has {1}."
    polish = line.translated('Ada: [plural value={1} few="% koty" other="% kotów"/] ma {0}.', plural=lambda _: "few")
    assert (polish.speaker, polish.text, polish.id) == ("Ada", "3 koty ma Bo.", line.id)
    assert line.translated("{7} [").text == "{7} ["
