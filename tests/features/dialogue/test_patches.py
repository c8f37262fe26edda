"""Saved games, after a patch to the script."""

import json
import re
from collections import Counter
from itertools import count
from random import Random

import pytest
from yarn import TALKERS, talking_game, yarn_text

import stepladder as sl
from stepladder.dialogue import Dialogue, DialogueCommand, DialogueMemory, DialogueSystem


def tap(run, *actions):
    for action in actions:
        run.step([action])
        for _ in range(5):
            run.step([])
    return run


def shown(run):
    (system,) = (each for each in run.world.systems if isinstance(each, DialogueSystem))
    line, options = system.shown(run.world)
    return [each.text for each in (line, *(option.line for option in options)) if each]


def finish(run):
    """What is shown until the conversation ends, with the highlighted options taken."""
    seen = []
    while run.world.resource(Dialogue).active:
        seen += shown(run)
        tap(run, "interact")
    return seen


def variables(run):
    return run.world.resource(DialogueMemory).variables


def patched(folder, before, actions, after, **nodes):
    tap(sl.Playthrough(talking_game(folder, before)), *actions.split()).save(folder / "slot.json")
    return sl.Playthrough.load(talking_game(folder, after, nodes=nodes), folder / "slot.json")


TOLL = "<<set $gold -= 40>>\nPaid.\n<<set $pass to true>>\nGo on."


@pytest.mark.parametrize(
    ("after", "rest"),
    [
        (TOLL + "\nMove along.", ["Paid.", "Go on.", "Move along."]),
        ("Halt!\n" + TOLL.replace("Paid.", "That will do."), ["That will do.", "Go on."]),
        (TOLL.replace("Paid.\n", ""), ["Go on."]),
        (TOLL.replace("Paid.", "{$gold} left."), ["-40 left.", "Go on."]),
        ("Paid.\n<<set $gold -= 50>>\n<<set $pass to true>>\nGo on.", ["Go on."]),
        ("<<set $gold -= 40>>\n<<set $pass to true>>\nPaid.\nGo on.", ["Paid.", "Go on."]),
    ],
)
def test_a_conversation_goes_on_after_its_toll_and_before_its_reward(tmp_path, after, rest):
    run = tap(patched(tmp_path, TOLL, "interact", after), "left")
    assert (finish(run), variables(run)) == (rest, {"$gold": -40, "$pass": True})


def test_a_conversation_follows_its_lines_into_another_node(tmp_path):
    run = patched(tmp_path, TOLL, "interact", "Halt!\n<<jump Toll>>", Toll=TOLL)
    assert (finish(run), variables(run)) == (["Paid.", "Go on."], {"$gold": -40, "$pass": True})


def test_a_save_with_no_right_place_to_go_on_at_is_refused_and_left_alone(tmp_path):
    with pytest.raises(sl.ContentError, match='middle of the conversation "Start", which has changed'):
        patched(tmp_path, TOLL, "interact", "<<set $pass to true>>\nPaid.\n<<set $gold -= 40>>")
    assert finish(sl.Playthrough.load(talking_game(tmp_path, TOLL), tmp_path / "slot.json")) == ["Paid.", "Go on."]


def test_the_highlight_stays_on_its_option_and_a_new_one_is_offered(tmp_path):
    rope, oil = "-> Rope\n    <<set $has to 1>>\n", "-> Oil\n    <<set $has to 2>>\n"
    run = patched(tmp_path, "Buy?\n" + rope + oil, "interact down", "Buy?\n" + oil + "-> Gold <<if false>>\n" + rope)
    assert (shown(run), run.world.resource(Dialogue).selected) == (["Buy?", "Oil", "Gold", "Rope"], 0)
    assert variables(tap(run, "down", "up", "interact")) == {"$has": 2}


def test_a_press_meant_for_an_option_that_is_gone_takes_no_other(tmp_path):
    rope = "Buy?\n-> Rope\n    <<set $has to 1>>\n"
    run = tap(patched(tmp_path, rope + "-> Oil", "interact down", rope), "interact")
    assert (shown(run), variables(run)) == (["Buy?", "Rope"], {"$has": 0})


GIFT = "<<once>>\n<<set $gold += 100>>\nA gift.\n<<endonce>>\n"


def test_a_new_once_block_is_run_and_a_reworded_one_is_not(tmp_path):
    key = "<<once>>\n<<set $key to true>>\nA key.\n<<endonce>>\n"
    run = patched(tmp_path, GIFT + "Bye.", "interact " * 3, key + GIFT.replace("A gift", "For you") + "Bye.")
    assert (finish(tap(run, "interact")), variables(run)) == (["A key.", "Bye."], {"$gold": 100, "$key": True})


def test_a_line_group_remembers_which_line_was_heard(tmp_path):
    lines = ["=> Halt!", "=> Who goes there?"]
    run = patched(tmp_path, "\n".join(lines), "interact", "\n".join(["Hm.", *reversed(lines)]))
    heard = finish(run) + finish(tap(run, "interact"))
    assert sorted(heard) == ["Halt!", "Hm.", "Who goes there?"]


def test_a_renamed_node_keeps_its_visits_and_its_talker(tmp_path):
    body = '<<if not visited("Start")>>\n<<set $gold += 5>>\n<<endif>>\nGood day to you.'
    tap(sl.Playthrough(talking_game(tmp_path, body)), "interact", "interact").save(tmp_path / "slot.json")
    for file in (tmp_path / "dialogue" / "story.yarn", tmp_path / "prefabs.toml"):
        file.write_text(file.read_text().replace("Start", "Miner"))
    game = sl.Game("Talk", assets=tmp_path, levels=[TALKERS], legend={"M": "Miner", "A": "Ambush"})
    run = sl.Playthrough.load(game, tmp_path / "slot.json")
    assert (finish(tap(run, "interact")), variables(run)) == (["Good day to you."], {"$gold": 5})


def test_a_variable_takes_its_new_type_and_an_enums_value_follows_its_case(tmp_path):
    script = "<<enum Food>>\n{}<<endenum>>\n<<declare $food = Food.Fig>>\n<<declare $key = {}>>\nHi.\n{}"
    before = script.format("<<case Fig>>\n<<case Pear>>\n", "false", "<<set $food to .Pear>>\n<<set $key to true>>")
    after = script.format("<<case Plum>>\n<<case Fig>>\n<<case Pear>>\n", '"none"', "")
    assert variables(patched(tmp_path, before, "interact interact", after)) == {"$food": 2, "$key": "none"}
    assert variables(patched(tmp_path, before, "", after)) == {"$food": 1, "$key": "none"}


def without_its_script(path):
    """As release b3eff82 wrote it."""
    document = json.loads(path.read_text())
    del document.get("data", document)["content"]
    path.write_text(json.dumps(document))


def test_a_save_that_holds_no_script_goes_on_in_an_unchanged_node_and_ends_in_a_changed_one(tmp_path):
    tap(sl.Playthrough(talking_game(tmp_path, TOLL)), "interact").save(tmp_path / "slot.json")
    without_its_script(tmp_path / "slot.json")
    assert finish(sl.Playthrough.load(talking_game(tmp_path, TOLL), tmp_path / "slot.json")) == ["Paid.", "Go on."]
    with pytest.warns(UserWarning, match='"Start" has changed since the game was saved, so it has ended'):
        run = sl.Playthrough.load(talking_game(tmp_path, "Halt!\n" + TOLL), tmp_path / "slot.json")
    assert (finish(tap(run, "left")), variables(run)["$gold"]) == ([], -40)


def test_the_player_is_told_of_a_conversation_that_a_patch_has_ended(tmp_path):
    tap(sl.Playthrough(talking_game(tmp_path, TOLL)), "interact").save(slot := tmp_path / "saved-games" / "one.json")
    without_its_script(slot)
    with sl.Stage(talking_game(tmp_path, "Halt!\n" + TOLL), folder=tmp_path) as stage:
        with pytest.warns(UserWarning, match="has ended"):
            stage.saved_games.load("one")
        assert stage.notices == ('The conversation "Start" has changed since the game was saved, so it has ended.',)


def test_a_save_that_holds_no_script_keeps_the_reward_of_the_once_block_that_it_is_in(tmp_path):
    game = talking_game(tmp_path, f"<<once>>\n{TOLL}\n<<endonce>>")
    run = tap(sl.Playthrough(game), "interact")
    run.world.resource(DialogueMemory).once_bookmarks, run.world.resource(Dialogue).cursor.open_once = {}, []
    run.save(tmp_path / "slot.json")
    without_its_script(tmp_path / "slot.json")
    run = sl.Playthrough.load(game, tmp_path / "slot.json")
    run.world.resource(Dialogue).stop()
    assert (finish(tap(run, "left", "interact")), variables(run)) == (
        ["Paid.", "Go on."],
        {"$gold": -40, "$pass": True},
    )


class Story:
    """A generated script. A block is a list of statements, and a statement is a text, or a kind with its blocks."""

    def __init__(self, random):
        self.random, self.numbers, self.nodes = random, count(), {}
        self.nodes["Start"] = self.block(0)

    def words(self):
        return " ".join(f"w{self.random.randrange(400)}" for _ in range(4))

    def line(self):
        return "well." if self.random.random() < 0.2 else self.words()

    def effect(self):
        return self.random.choice(["<<set $e{} += 1>>", "<<give e{}>>"]).format(next(self.numbers))

    def block(self, depth):
        block = [self.line(), self.effect()]
        for _ in range(self.random.randrange(4 - depth) + 2 * (depth == 0)):
            kind = self.random.choice(["line", "effect", *["once", "if", "options", "detour"] * (depth < 2)])
            if kind in ("once", "if"):
                block.append((kind, [self.block(depth + 1)]))
            elif kind == "options":
                block += [(kind, [[self.words(), self.block(depth + 1)] for _ in range(2)]), self.words()]
            elif kind == "detour":
                block.append(f"<<detour {(title := f'Node{next(self.numbers)}x')}>>")
                self.nodes[title] = self.block(depth + 1)
            else:
                block.append(self.line() if kind == "line" else self.effect())
        return block

    def blocks(self):
        found = list(self.nodes.values())
        for block in found:
            for kind, parts in (each for each in block if isinstance(each, tuple)):
                found += [body for _, body in parts] if kind == "options" else parts
        return found

    def patch(self):
        """One edit that changes nothing that a player gets, but for a new `once` block."""
        random = self.random
        block = random.choice(self.blocks())
        lines = [index for index, each in enumerate(block) if each[0] == "w"]
        edit = random.choice(["add", "once", "options", *["remove", "reword", "move"] * bool(lines)])
        if edit in ("add", "once", "move"):
            new = ("once", [[self.words(), "<<give new>>"]]) if edit == "once" else self.line()
            block.insert(random.randrange(len(block)), block.pop(random.choice(lines)) if edit == "move" else new)
        elif edit == "remove":
            del block[random.choice(lines)]
        elif edit == "reword":
            block[random.choice(lines)] = self.words()
        for kind, parts in (each for each in block if isinstance(each, tuple)):
            if edit == kind == "options":
                parts.reverse()

    def rows(self, block):
        for each in block:
            if isinstance(each, str):
                yield each
            elif each[0] != "options":
                yield from (
                    "<<once>>" if each[0] == "once" else "<<if true>>",
                    *self.rows(each[1][0]),
                    f"<<end{each[0]}>>",
                )
            else:
                for label, body in each[1]:
                    yield from (f"-> {label}", *(f"    {row}" for row in self.rows(body)))
                yield f"<<declare $gap{next(self.numbers)} = 0>>"  # which ends the group

    def game(self, folder, *, renamed=False, split=False):
        game = talking_game(folder, "")
        text = yarn_text(**{"start" if t == "Start" else t: "\n".join(self.rows(b)) for t, b in self.nodes.items()})
        text = re.sub("Node", "Scene", text) if renamed else text
        first, end, rest = text.partition("===\n") if split else (text, "", "")
        (folder / "dialogue" / "story.yarn").write_text(first + end)
        (folder / "dialogue" / "more.yarn").write_text(rest + "title: Ambush\n---\n===\n")
        return game.reloaded()


def gains(run, wanted, talks):
    """What a run gets from the rest of its conversation and from more, with the `wanted` options taken."""
    given, dialogue = Counter(), run.world.resource(Dialogue)
    run.subscribe(DialogueCommand, lambda command: given.update(command.arguments))
    for talk in range(talks + 1):
        run.step(["interact"] * bool(talk))
        while dialogue.active:
            run.step([])
            labels = shown(run)[-len(dialogue.options) :]
            is_wrong = dialogue.options and labels[dialogue.selected] != wanted(labels)
            run.step(["down" if is_wrong else "interact"] if dialogue.reading or dialogue.options else [])
        run.step([])
    del given["new"]
    return given + Counter(variables(run))


@pytest.mark.parametrize("seed", range(40))
def test_a_player_gets_the_same_whenever_they_saved_and_however_the_script_was_edited(tmp_path, seed):
    random = Random(seed)
    story = Story(random)
    run = sl.Playthrough(story.game(tmp_path))
    for _ in range(random.randrange(1, 20)):
        run.step([random.choice(["interact", "interact", "down"])])
        run.step([])
        if random.random() < 0.1:
            run.world.resource(Dialogue).stop()
    run.save(tmp_path / "slot.json")
    dialogue = run.world.resource(Dialogue)
    highlighted = shown(run)[-len(dialogue.options) :][dialogue.selected] if dialogue.options else None
    for _ in range(random.randrange(1, 5)):
        story.patch()
    game = story.game(tmp_path, renamed=random.random() < 0.3, split=random.random() < 0.3)
    loaded = sl.Playthrough.load(game, tmp_path / "slot.json")
    if highlighted:
        dialogue = loaded.world.resource(Dialogue)
        assert shown(loaded)[-len(dialogue.options) :][dialogue.selected] == highlighted
    assert gains(loaded, min, 2) == gains(run, min, 2)
