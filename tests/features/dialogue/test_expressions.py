import pytest
from yarn import said, script_of, transcript

from stepladder import ContentError
from stepladder.dialogue import Conversation

CASES = """
    2 + 3 * -4 ; -10          | (2 + 3) * 4 - 1-1 ; 18     | 7 / 2 ; 3.5             | -7 % 3 ; -1
    0.1 + 0.2 ; 0.3           | 0.1 + 0.2 == 0.3 ; True    | 1 / 3 ; 0.33333334      | 0.00001 ; 0.00001
    1 lt 2 is true ; True     | true or true and false ; False | true xor true ; False | not true neq true ; True
    "a" + "b" eq "ab" ; True  | "//}>>#" ; //}>>#          | false and 1 / 0 > 1 ; False | 16777217 + 2 ; 16777219
    round(2.5) ; 2            | round_places(1.256, 2) ; 1.26 | floor(-1.5) ; -2     | ceil(1.2) ; 2
    inc(2) ; 3                | inc(2.2) ; 3               | dec(2) ; 1              | dec(2.2) ; 2
    int(-1.7) ; -1            | decimal(4.51) ; 0.51       | min(2, max(1, 0)) ; 1   | dice(1) ; 1
    number("2.5") * 2 ; 5     | string(1) + string(true) ; 1True | bool("TRUE") ; True | random_range(4, 4) ; 4
    format_invariant(1.5) ; 1.5 | format("{0:F2}", 2) ; 2.00 | format("{0:N0}!", 1234.5) ; 1,235!
    format("{0:00}", 7) ; 07  | format("{0:0.##}", 1.5) ; 1.5 | format("{0:D3}", -7) ; -007 | random() < 1 ; True
"""


@pytest.mark.parametrize("case", [each.strip() for row in CASES.strip().splitlines() for each in row.split(" | ")])
def test_an_expression_has_yarns_value(case):
    expression, value = case.split(" ; ")
    assert said(f"{{{expression}}}") == [value]


def test_dice_show_every_face_and_no_other():
    talk = Conversation(script_of("{dice(3)}"))
    assert {transcript(talk)[0] for _ in range(60)} == {"1", "2", "3"}


def test_an_undeclared_variable_starts_at_the_zero_of_the_type_that_its_uses_show():
    script = script_of('<<set $n += 2>>\n<<if $met or $name == "Bo" or $a == $b or $b > 1>>\n<<endif>>')
    assert Conversation(script).variables == {"$n": 0, "$met": False, "$name": "", "$a": 0, "$b": 0}


def test_a_declaration_holds_for_the_whole_script_and_does_not_run():
    talk = Conversation(script_of("<<set $gold *= 2>>\n{$gold}", Setup="<<declare $gold = -3 as Number>>"))
    assert [transcript(talk), transcript(talk, node="Setup"), transcript(talk)] == [["-6"], [], ["-12"]]


def test_a_smart_variable_is_worked_out_each_time():
    start = "<<declare $rich = $twice > 5>>\n<<declare $twice = $gold * 2>>\n{$rich}\n<<set $gold to 3>>\n{$rich}"
    assert said(start) == ["False", "True"]


def test_smart_variables_that_each_use_the_last_twice_take_no_exponential_time():
    chain = "".join(f"<<declare $v{n + 1} = $v{n} + $v{n}>>\n" for n in range(40))
    assert said(f"<<declare $v0 = 1>>\n{chain}{{$v40}}") == [str(2**40)]


def test_an_enums_case_is_found_from_its_context():
    start = """
        <<enum Door>>
            <<case Shut>>
            <<case Open>>
        <<endenum>>
        <<enum Shop>>
            <<case Open = "open">>
        <<endenum>>
        <<declare $door = .Shut>>
        <<set $door = .Open>>
        {$door == .Open} {.Open == $door} {$door} {Shop.Open} {status() == Shop.Open}
    """
    assert said(start, functions={"status": lambda: "open"}) == ["True True 1 open True"]


def test_names_may_be_in_any_script():
    assert said("<<set $金 = 2>>\n<<set $🔑é_1 = 3>>\n<<jump Пещера>>", Пещера="{$金*$🔑é_1}") == ["6"]


def test_call_runs_a_function_that_returns_nothing():
    rung = []
    assert said("<<call ring(1, true)>>", functions={"ring": lambda *given: rung.append(given)}) == []
    assert rung == [(1, True)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{1 / 0}", "division by zero"),
        ('{"a" + 1}', 'can\'t combine the string "a" with the number 1'),
        ("{$unset}", r"\$unset has no value"),
        ("{nothing()}", r"nothing\(\) returned None"),
        ("{needs()}", r"call advance\(world\)"),
        ('{open("x")}', 'unknown function "open"'),
        ('{number("nan")}', "beyond the limit"),
        ('{floor("x")}', r"floor\(\) needs a number"),
        ("{dice(0)}", "no whole number from 1 up to 0"),
        ('<<jump {"No" + "where"}>>', 'unknown node "Nowhere"'),
        ("<<set $n = word()>>\n<<declare $n = 1>>", r"\$n needs a number"),
        ('<<set $s = $s + $s + "x">>\n<<jump Start>>', "longer than"),
        ("<<set $n = $n * $n + 2>>\n<<jump Start>>", "beyond the limit"),
    ],
)
def test_an_error_at_run_time_names_its_line(line, message):
    functions = {"nothing": lambda: None, "word": lambda: "x", "needs": lambda world: 1}
    with pytest.raises(ContentError, match=rf"test\.yarn: line 3: .*{message}"):
        said(line, functions=functions)
