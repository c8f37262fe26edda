from dataclasses import dataclass

import pytest
from yarn import first_step, said, script_of, transcript

from stepladder import ContentError, StepladderError, World
from stepladder.dialogue import Conversation, Script


def test_an_option_runs_its_indented_lines_and_then_what_follows_the_group():
    shop = """
        Ada: Rope or oil?
        -> Rope
            -> Long
                Ada: Thirty feet.
            -> Short <<if false>>

            Ada: Tie it well.
        -> Oil
            Ada: It smokes.
        Ada: Goodbye.
    """
    asked = ["Ada: Rope or oil?", ["Rope", "Oil"]]
    assert said(shop, 0, 0) == [*asked, ["Long", "!Short"], "Ada: Thirty feet.", "Ada: Tie it well.", "Ada: Goodbye."]
    assert said(shop, 1) == [*asked, "Ada: It smokes.", "Ada: Goodbye."]
    assert said(shop, None) == [*asked, "Ada: Goodbye."]


def test_a_blank_line_ends_a_group_of_options_unless_it_is_indented_in_a_body():
    assert said("-> A\n    a\n\n-> B", 0, 0) == [["A"], "a", ["B"]]
    assert said("-> A\n// why\n-> B", 0) == [["A", "B"]]
    kept = Script({"a.yarn": "title: Start\n---\n-> A\n    a\n    \n-> B\n==="})
    assert transcript(Conversation(kept), 0) == [["A", "B"], "a"]


def test_indentation_means_nothing_to_an_if():
    assert said("  <<if false>>\nno\n<<elseif 1 < 2>>\nyes\n      <<else>>\nno\n <<endif>>\nafter") == ["yes", "after"]
    assert said("<<if true>>\n-> A\n    a\n  <<endif>>\nafter", 0) == [["A"], "a", "after"]


def test_a_detour_comes_back_and_a_jump_leaves_every_node():
    assert said("a\n<<detour B>>\nd", B='b\n<<detour {"C"}>>', C="c\n<<return>>\nnever") == ["a", "b", "c", "d"]
    counts = '{visited_count("Start")} {visited_count("B")} {visited_count("C")}'
    assert said("<<detour B>>\nnever", B=f"{counts}\n<<jump C>>", C=counts) == ["0 0 0", "1 1 0"]
    assert said("<<detour B>>\nnever", B="<<stop>>") == []


def test_a_node_with_tracking_never_is_not_counted():
    assert said('<<detour B>>\n{visited("B")}', B="tracking: never\n---\nb") == ["b", "False"]


def test_a_node_group_counts_visits_by_title_and_by_subtitle():
    start = '<<detour G>>\n<<detour G>>\n{visited_count("G")} {visited_count("G.hello")}'
    nodes = {"G": 'when: visited("G.hello")\n---\nagain', "G_": "subtitle: hello\nwhen: once // new\n---\nhello"}
    assert said(start, **nodes) == ["hello", "again", "2 1"]


def test_a_node_group_with_nothing_to_run_is_skipped():
    assert said('{has_any_content("G")}\n<<detour G>>\nend', G="when: $rich\nwhen: true\n---\nno") == ["False", "end"]


@pytest.mark.parametrize(
    ("saliency", "expected"),
    [("first", "aaaa"), ("best", "cccc"), ("best_least_recently_seen", "cbac")],
)
def test_saliency_picks_among_the_lines_of_a_group(saliency, expected):
    talk = Conversation(script_of("=> a\n=> b <<if true>>\n=> c <<if true and true>>\n=> d <<if false>>"))
    talk.saliency = saliency
    assert "".join(transcript(talk)[0] for _ in range(4)) == expected


def test_random_saliency_shuffles_but_shows_every_line_before_it_repeats():
    orders = set()
    for seed in range(12):
        talk = Conversation(script_of("=> a\n=> b\n=> c"), seed=seed)
        talk.saliency = "random_best_least_recently_seen"
        orders.add("".join(transcript(talk)[0] for _ in range(3)))
    assert len(orders) > 2
    assert {"".join(sorted(order)) for order in orders} == {"abc"}


def test_once_holds_for_blocks_lines_and_options():
    talk = Conversation(script_of("<<once>>\nnew\n<<else>>\nold\n<<endonce>>\nhi <<once>>\n-> A <<once>>\n-> B"))
    assert transcript(talk, 1) == ["new", "hi", ["A", "B"]]
    assert transcript(talk, 0) == ["old", ["A", "B"]]
    assert transcript(talk, 1) == ["old", ["!A", "B"]]


def test_a_command_is_split_into_words_but_a_value_is_never_split():
    command = first_step('<<give "old key" {"Zoë O\\"Neil"} x{1 + 1}>> #quiet')
    assert command.text == 'give "old key" Zoë O"Neil x2'
    assert (command.words, command.tags) == (("give", "old key", 'Zoë O"Neil', "x2"), ("quiet",))
    assert said("<<settle>>\n<<stop music>>\n<<iffy a > b>>") == ["<<settle>>", "<<stop music>>", "<<iffy a > b>>"]


@pytest.mark.parametrize(
    ("start", "others"),
    [
        ("<<jump Start>>", {}),
        ("<<detour Start>>", {}),
        ("<<jump G>>", {"G": 'when: has_any_content("G")\n---\nx'}),
    ],
)
def test_an_endless_loop_is_stopped_with_its_place(start, others):
    with pytest.raises(ContentError, match=r"test\.yarn: line 3: endless loop"):
        said(start, **others)


def test_misuse_is_explained():
    talk = Conversation(script_of("-> A"))
    with pytest.raises(StepladderError, match='did you mean "Start"'):
        talk.start("Strat")
    with pytest.raises(StepladderError, match='did you mean "first"'):
        talk.saliency = "frist"
    with pytest.raises(StepladderError, match="nothing to choose"):
        talk.choose(0)
    talk.start()
    talk.advance()
    with pytest.raises(StepladderError, match=r"call choose\(\) first"):
        talk.advance()
    with pytest.raises(StepladderError, match="no option -1"):
        talk.choose(-1)


@dataclass(slots=True)
class Radio:
    talk: Conversation


@pytest.mark.parametrize("with_world", [True, False])
def test_a_snapshot_holds_a_conversation_with_its_random_numbers(with_world):
    world = World(seed=3)
    talk = world.set_resource(Radio(Conversation(script_of("<<detour B>>\n{dice(9999)}", B="a\n{dice(9999)}")))).talk
    talk.start()
    talk.advance()
    snapshot, checksum, dice = world.snapshot(), world.checksum(), world.random.getstate()
    rest = [talk.advance(world if with_world else None).text for _ in range(2)]
    assert rest[0] != rest[1]
    assert world.checksum() != checksum
    assert (world.random.getstate() != dice) == with_world
    world.restore(snapshot)
    talk = world.resource(Radio).talk
    assert [talk.advance(world if with_world else None).text for _ in range(2)] == rest


def test_a_tie_in_a_line_group_is_settled_by_the_seed_and_no_line_repeats_before_all_are_heard():
    script = script_of("=> A\n=> B\n=> C")
    talks = [Conversation(script, seed=seed) for seed in range(40)]
    orders = {"".join(transcript(talk)[0] for _ in range(3)) for talk in talks}
    assert orders == {"ABC", "ACB", "BAC", "BCA", "CAB", "CBA"}
