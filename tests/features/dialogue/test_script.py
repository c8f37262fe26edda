import contextlib
import random

import pytest
from yarn import script_of, transcript, yarn_text

from stepladder import ContentError
from stepladder.dialogue import Choices, Conversation, Script, SourceLine


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<<if true>>\nx", "<<if>> has no <<endif>>"),
        ("<<endif>>", "belongs to no <<if>>"),
        ("<<if $a = 1>>\n<<endif>>", 'compare with "=="'),
        ("<<if 1>>\n<<endif>>", "a bool is needed"),
        ("<<set gold to 1>>", r"expected a variable such as \$gold"),
        ("<<set $a to \u201cx\u201d>>", "straight double quotes"),
        ("<<set $a to True>>", "write true"),
        ("<<wave", "never closed"),
        ("<< >>", "empty"),
        ("Hello {$name", 'expected "}"'),
        ("Hello <<wave>>", "a line of its own"),
        ("We are #1 today", 'put "\\\\" before it'),
        ("->", "no text"),
        ("<<jump Old Mine>>", 'expected ">>"'),
        ('<<declare $a = "x" as number>>', "is a number, so it can't be given a string"),
        ("<<declare $a = $b + 1>>\n<<declare $b = $a + 1>>", r"\$a depends on itself"),
        ("<<set $a = 2>>\n<<declare $a = 1 + 1>>", "smart variable"),
        ("{Food.Pie}", 'unknown enum "Food"'),
        ("{" + "(" * 500 + "}", "more than 150 parts"),
    ],
)
def test_a_syntax_error_names_its_file_and_line(body, message):
    with pytest.raises(ContentError, match=rf"test\.yarn: line 3: .*{message}"):
        script_of(body)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: A\n---\nhi", 'line 1: this node has no "==="'),
        ("Ada: hi", 'line 1: this node has no "---"'),
        ("---\nhi\n===", "line 1: this node has no title"),
        ("title: Old Mine\n---\n===", "line 1: .* can't be a title"),
        ("title: A\n---\ntitle: B\n---\n===", 'line 4: .* no "==="'),
        ("title: A\n---\n===\ntitle: A\nwhen: always\n---\n===", 'line 4: there is a node "A" already, at line 1'),
        ("title: A\n---\na #line:1\nb #line:1\n===", "line 4: #line:1 is used already"),
        ("title: A\n---\n" + "<<if true>>\n" * 2000 + "===", "nested more than"),
    ],
)
def test_a_malformed_node_is_explained(text, message):
    with pytest.raises(ContentError, match=message):
        Script({"a.yarn": text})


def test_every_syntax_error_is_reported_at_once():
    with pytest.raises(ContentError) as caught:
        script_of("{1 +}\nfine\n<<if >>\n<<set>>\n<<endif>>")
    assert [line.split(": ")[1] for line in str(caught.value).splitlines()] == ["line 3", "line 5", "line 6"]


def test_missing_nodes_and_wrong_calls_are_problems():
    script = script_of("<<jump Mien>>\n{gem()}\n{gems(1)}\n{dice()}\n{gems()}", {"gems": lambda world: 1}, Mine="x")
    problems = script.problems()
    assert [problem.place for problem in problems] == ["line 3", "line 4", "line 5", "line 6"]
    assert 'did you mean "Mine"' in problems[0].cause
    assert 'did you mean "gems"' in problems[1].cause


def test_broken_markup_and_visits_to_missing_nodes_are_warnings():
    script = script_of('{visited("Strat")}\n[sighs] Fine.\nx[/b]\nx #shadow:gone\n[b]ok[/b] \\[ {visited("Start")}')
    assert [warning.place for warning in script.warnings()] == ["line 3", "line 4", "line 5", "line 6"]


def test_the_lines_to_translate_are_listed_with_their_places():
    assert script_of("Ada: {1} [b]x[/b] #line:a\n<<wave>>\n-> Go\nAda: {1} [b]x[/b] #shadow:a").lines() == [
        SourceLine("line:a", "Ada: {0} [b]x[/b]", ("line:a",), "test.yarn", 3),
        SourceLine("Start-2", "Go", (), "test.yarn", 5),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", " \n"])
def test_files_share_nodes_and_are_read_as_editors_save_them(tmp_path, encoding, newline):
    first = "#version:1\n// A note\ntitle:Start\nposition: -3,4\ntags:\n---\n-> Zoë\n\t<<jump B>>\n===\n"
    for name, text in (("a.yarn", first), ("b.yarn", "title: B // why\n---\nb\n===")):
        (tmp_path / name).write_text(text.replace("\n", newline), encoding=encoding, newline="")
    script = Script.load(tmp_path / "a.yarn", tmp_path / "b.yarn")
    assert transcript(Conversation(script), 0) == [["Zoë"], "b"]
    assert (script.titles, script.headers("Start")["position"]) == (("Start", "B"), "-3,4")


def test_a_damaged_script_runs_or_gives_a_content_error():
    whole = yarn_text(
        """
        <<enum E>>
        <<case A = 1>>
        <<endenum>>
        <<declare $s = $n + 1>>
        <<once if $n < .A>>
            Ada: [plural value={$s} one="%"/] [b]{format("{0:F1}", dice(6) / 2)}[/b] #tag
        <<endonce>>
        -> Go <<if not visited("G")>>
            <<set $n += 1>>
            <<wave {$n}>>
        => Hi
        <<detour G>>
        """,
        G="when: once if $n > 0\n---\n<<return>>",
    )
    dice, finished = random.Random(1), 0
    for _ in range(600):
        at = dice.randrange(len(whole))
        text = whole[:at] + dice.choice(["", *'{}[]<>"$#.\\\n -(']) + whole[at + dice.randrange(4) :]
        with contextlib.suppress(ContentError):
            script = Script({"a.yarn": text})
            script.problems(), script.warnings()
            talk = Conversation(script)
            talk.start(script.titles[0])
            while step := talk.advance():
                if isinstance(step, Choices):
                    talk.choose(0)
            finished += 1
    assert 50 < finished < 550


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        ("<<If true>>", 'write "if"'),
        ("<<EndIf>>", 'write "endif"'),
        ("<<end if>>", 'write "endif"'),
        ("<<elif true>>", 'write "elseif"'),
        ("<<SET $gold to 1>>", 'write "set"'),
        ("<<Stop>>", 'write "stop"'),
        ("<<Wait 1>>", 'write "wait"'),
        ("When: always\n---\nHi.", 'write "when"'),
        ("<<declare $gold = 0>>\n<<set $glod to 5>>", '$glod is not declared; did you mean "$gold"?'),
        ("<<declare $gold = 0>>\n{$Gold}", '$Gold is not declared; did you mean "$gold"?'),
        ("<<set $has_key to true>>\n<<if $has_key or $haskey>>\n<<endif>>", "$haskey is not declared; did you mean"),
        ("Go. #line:go\nStay. #shadow:go", 'shadows #line:go, but has other words; write "Go."'),
    ],
)
def test_a_slip_that_still_compiles_is_warned_of(body, warning):
    assert [warning in str(each) for each in script_of(body).warnings()] == [True]


def test_commands_and_variables_that_only_look_like_others_are_not_warned_of():
    body = "<<stop music>>\n<<settle>>\n<<end>>\n<<declare $key1 = 0>>\n{$key2 + $x}\n<<set $y to 1>>"
    assert script_of(body + "\nGo. #line:go\nGo. #shadow:go").warnings() == []
