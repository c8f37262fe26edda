import json
import subprocess
import sys

import pytest
from yarn import script_of, talking_game

import stepladder as sl
from stepladder.core.state.portable import Vocabulary, from_portable, to_portable
from stepladder.dialogue import (
    Conversation,
    Dialogue,
    DialogueCommand,
    DialogueEnded,
    DialogueMemory,
    DialogueStarted,
    DialogueSystem,
)
from stepladder.features.dialogue import components as dialogue_classes
from stepladder.testing import Sandbox, assert_deterministic

SHOP = """
    Miner: Hello.
    Miner: I rolled {dice(1000000)}. Buy?
    -> Gold <<if false>>
    -> Rope
        <<set $bought to "rope">>
    -> Oil
        <<set $bought to "oil">>
        Miner: It smokes, {dice(1000000)}.
"""


def taps(*actions):
    return [frame for action in actions for frame in ([action], [])]


def tap(run, *actions):
    for frame in taps(*actions):
        run.step(frame)


def shown(world):
    (system,) = (each for each in world.systems if isinstance(each, DialogueSystem))
    line, options = system.shown(world)
    return [each.text for each in (line, *(option.line for option in options)) if each]


def variables(world):
    return world.resource(DialogueMemory).variables


def hero_at(world):
    ((_, (_, at)),) = world.query(sl.Player, sl.Position)
    return at


def test_a_hero_beside_a_talker_talks_and_chooses_with_actions(tmp_path):
    run, events = sl.Playthrough(talking_game(tmp_path, SHOP)), []
    run.subscribe(DialogueStarted, events.append)
    run.subscribe(DialogueEnded, events.append)
    run.step([])
    miner = run.world.resource(Dialogue).nearby
    assert run.world.get(miner, sl.Talker).node == "Start"
    tap(run, "interact")
    assert shown(run.world) == ["Hello."]
    tap(run, "jump")
    assert shown(run.world)[1:] == ["Gold", "Rope", "Oil"]
    selected = []
    for action in ("left", "down", "down", "up"):
        tap(run, action)
        selected.append(run.world.resource(Dialogue).selected)
    assert selected == [1, 2, 1, 2]
    tap(run, "interact", "interact")
    assert (variables(run.world), shown(run.world)) == ({"$bought": "oil"}, [])
    assert [(type(event), event.talker) for event in events] == [(DialogueStarted, miner), (DialogueEnded, miner)]


def test_the_hero_stands_still_and_does_not_jump_as_the_box_closes(tmp_path):
    box = Sandbox(game=talking_game(tmp_path, "Hello."))
    box.step(20)
    box.hold("interact")
    box.hold("right", ticks=10)
    box.hold("jump", ticks=10)
    assert not box.world.resource(Dialogue).active
    assert box.path[-1] == box.path[20]
    box.step()
    box.hold("jump", ticks=5)
    assert len(box.events(sl.Jumped)) == 1


def test_an_automatic_talker_starts_once_for_each_approach_and_a_distant_one_never(tmp_path):
    box = Sandbox(game=talking_game(tmp_path, "Hello."))
    box.hold("right", ticks=25)
    box.hold("interact")
    assert box.events(DialogueStarted) == []
    for expected in (1, 2):
        box.hold("right", ticks=60)
        box.hold("interact")
        box.step(5)
        assert [event.node for event in box.events(DialogueStarted)] == ["Ambush"] * expected
        assert not box.world.resource(Dialogue).active
        box.hold("left", ticks=20)


class Cutscene(sl.System):
    def process(self, tick):
        if tick.events(DialogueCommand):
            tick.world.resource(Dialogue).pause()


def test_a_command_is_an_event_and_can_make_the_conversation_wait(tmp_path):
    game = talking_game(tmp_path, 'Look.\n<<walk "old gate" {1 + 1}>>\nThere.', systems=[Cutscene()])
    box = Sandbox(game=game)
    for frame in taps("interact", "interact", "interact", "jump"):
        box.hold(*frame)
    (command,) = box.events(DialogueCommand)
    assert (command.name, command.arguments, command.listener) == ("walk", ("old gate", "2"), box.player)
    assert shown(box.world) == []
    box.world.resource(Dialogue).resume()
    box.step()
    assert shown(box.world) == ["There."]


def test_wait_takes_its_seconds(tmp_path):
    world = talking_game(tmp_path, "<<wait 0.5>>\nNow.").load()
    world.step(30, actions=["interact"])
    assert shown(world) == []
    world.step()
    assert shown(world) == ["Now."]


def test_options_of_which_none_is_available_are_passed_over(tmp_path):
    run = sl.Playthrough(talking_game(tmp_path, "Well?\n-> A <<if false>>\nNo matter."))
    tap(run, "interact")
    assert shown(run.world) == ["Well?"]
    tap(run, "interact", "left")
    assert shown(run.world) == ["No matter."]


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("<<beep>>\n<<jump Start>>", "endless loop"),
        ("<<wait 0>>\n<<jump Start>>", "endless loop"),
        ("-> A <<if false>>\n<<jump Start>>", "endless loop"),
        ("<<wait soon>>", "<<wait soon>> needs a number of seconds"),
        ("<<wait -1>>", "<<wait -1>> needs a number of seconds"),
    ],
)
def test_a_script_that_would_hold_the_player_for_ever_is_stopped(tmp_path, script, message):
    world = talking_game(tmp_path, script).load()
    with pytest.raises(sl.ContentError, match=rf"story\.yarn: line 3: {message}"):
        world.step(700, actions=["interact"])


def test_a_function_is_given_the_world(tmp_path):
    functions = {"gems": lambda world, more: world.resource(sl.Score).points + more}
    world = talking_game(tmp_path, "{gems(2)}", dialogue_functions=functions).load()
    world.resource(sl.Score).points = 5
    world.step(actions=["interact"])
    assert shown(world) == ["7"]


def test_a_function_may_start_another_conversation(tmp_path):
    functions = {"interrupt": lambda world: world.resource(Dialogue).start("Ambush")}
    world = talking_game(tmp_path, "<<call interrupt()>>\nNever.\n-> A", dialogue_functions=functions).load()
    world.step(2, actions=["interact"])
    assert shown(world) == ["Stop!"]


def test_a_level_with_a_talker_and_no_script_is_refused(tmp_path):
    game = talking_game(tmp_path, "Hi.")
    (tmp_path / "dialogue").rename(tmp_path / "scripts")
    with pytest.raises(sl.StepladderError, match="a Talker needs a script"):
        game.load()


def test_dying_ends_the_conversation(tmp_path):
    box = Sandbox(game=talking_game(tmp_path, "Hello."))
    box.hold("interact")
    box.world.emit(sl.Kill(box.player))
    box.step(3)
    assert (len(box.events(DialogueEnded)), shown(box.world)) == (1, [])


def test_a_conversation_rewinds_with_its_dice_and_can_go_another_way(tmp_path):
    game = talking_game(tmp_path, SHOP, rewind=5)
    run = sl.Playthrough(game, seed=1)
    tap(run, "interact", "interact")
    question = shown(run.world)
    tap(run, "interact")
    assert variables(run.world) == {"$bought": "rope"}
    for _ in range(4):
        run.step(["rewind"])
    assert (shown(run.world), variables(run.world)) == (["Hello."], {"$bought": ""})
    tap(run, "interact")
    assert shown(run.world) == question
    other = sl.Playthrough(game, seed=2)
    tap(other, "interact", "interact")
    assert shown(other.world) != question


def test_choices_are_in_the_replay_and_the_words_are_in_no_checksum(tmp_path):
    inputs = taps("interact", "interact", "down", "interact")
    game = talking_game(tmp_path, SHOP)
    assert_deterministic(game, inputs=inputs)

    def checksum(game, inputs):
        run = sl.Playthrough(game)
        for frame in inputs:
            run.step(frame)
        return run.checksum()

    assert checksum(game, inputs) != checksum(game, taps("interact", "interact", "left", "interact"))
    reworded = talking_game(tmp_path / "other", SHOP.replace("It smokes", "Es raucht"))
    assert checksum(game, inputs) == checksum(reworded, inputs)


def test_variables_and_visits_are_carried_to_the_next_level(tmp_path):
    levels = [".@M.E\n#####\n", ".@M..\n#####\n"]
    run = sl.Playthrough(talking_game(tmp_path, '<<set $n += 1>>\n{$n} {visited("Start")}', levels=levels))
    tap(run, "interact", "interact")
    while not run.completed:
        run.step(["right"])
    tap(run, "interact")
    assert shown(run.world) == ["2 True"]


def test_a_snapshot_from_a_world_with_another_script_ends_its_conversation(tmp_path):
    old = talking_game(tmp_path, "One.\nTwo.\n-> A\n-> B").load()
    for frame in taps("interact", "interact"):
        old.step(actions=frame)
    new = talking_game(tmp_path, "Only.").load()
    new.restore(old.snapshot())
    new.step()
    assert (shown(new), new.resource(Dialogue).active) == ([], False)


DIALOGUE_CLASSES = {name: kind for name, kind in vars(dialogue_classes).items() if isinstance(kind, type)}


def test_the_state_in_mid_sentence_goes_through_json_with_no_script_in_it(tmp_path):
    run, vocabulary = sl.Playthrough(talking_game(tmp_path, SHOP)), Vocabulary(DIALOGUE_CLASSES)
    tap(run, "interact", "interact", "down")
    saved = json.dumps(to_portable([run.world.resource(Dialogue), run.world.resource(DialogueMemory)], vocabulary))
    assert "rolled" not in saved
    world = run.game.reloaded().load()
    for resource in from_portable(json.loads(saved), vocabulary, "slot.json"):
        world.set_resource(resource)
    assert shown(world) == shown(run.world)
    world.step(actions=["interact"])
    assert variables(world) == {"$bought": "oil"}


def test_a_conversation_of_the_games_own_goes_through_json_and_finds_its_script_by_name():
    def vocabulary(script):
        return Vocabulary({**DIALOGUE_CLASSES, "Conversation": Conversation}, {"shop.yarn": script})

    talk = Conversation(script_of(SHOP))
    talk.start()
    talk.advance()
    saved = json.dumps(to_portable(talk, vocabulary(talk.script)))
    loaded = from_portable(json.loads(saved), vocabulary(script_of(SHOP)), "slot.json")
    assert loaded.advance() == talk.advance()


class Teleport(sl.System):
    def process(self, tick):
        for command in tick.events(DialogueCommand):
            tick.world.resource(Dialogue).pause()
            tick.emit(sl.LevelCompleted(to=command.arguments[0]))


def test_a_conversation_that_was_left_by_a_change_of_level_is_over_on_return(tmp_path):
    (tmp_path / "levels").mkdir()
    for name in "ab":
        (tmp_path / "levels" / f"{name}.txt").write_text(".@M.\n####\n")
    script = "<<set $n += 1>>\n<<if $n == 1>>\n<<go b>>\n<<else>>\n<<go a>>\n<<endif>>"
    run = sl.Playthrough(talking_game(tmp_path, script, levels=["a", "b"], remember_levels=True, systems=[Teleport()]))
    tap(run, "interact", "interact")
    assert (run.level, variables(run.world)) == (run.first_level, {"$n": 2})
    assert not run.world.resource(Dialogue).active


def test_the_system_runs_alone_in_a_bare_world():
    world = sl.World(DialogueSystem(script_of("Hi.")))
    world.set_resource(Dialogue()).start("Start")
    world.step()
    assert shown(world) == ["Hi."]


def test_interact_takes_no_input_that_the_game_uses(tmp_path):
    game = talking_game(tmp_path, "Hi.", bindings={"dash": ["E", "pad:x"]})
    assert game.settings.bindings["interact"] == ("enter",)
    assert game.with_settings(bindings={"interact": "q"}).settings.bindings["interact"] == ("q",)


def test_a_game_without_a_script_gets_no_system_resource_action_or_import():
    code = """
import sys, stepladder as sl
game = sl.Game("Quiet")
with sl.Stage(game, play := sl.PlayScene()) as stage:
    stage.tap("e")
    stage.update(0.1)
    names = [type(each).__name__ for each in (*play.world.systems, *play.world.resources())]
assert "Dialogue" not in str(names) and "interact" not in game.settings.actions
assert "stepladder.dialogue" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
