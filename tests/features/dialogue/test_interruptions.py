"""What can and can't cut a conversation short, and what becomes of a `once` block then."""

from collections import Counter
from copy import copy

import pytest
from yarn import PREFABS, script_of, talking_game

import stepladder as sl
from stepladder.dialogue import Choices, Command, Conversation, Dialogue, DialogueCommand, DialogueStarted
from stepladder.testing import Sandbox

GIFTS = "Take these.\n<<give rope>>\nAnd this.\n<<give key>>\nThat is all."
INDENTED = "    " + GIFTS.replace("\n", "\n    ")
ONCE = {
    "block": {"start": f"<<once>>\n{GIFTS}\n<<endonce>>\nGo."},
    "block whose test it spoils": {"start": f"<<once if not $met>>\n<<set $met to true>>\n{GIFTS}\n<<endonce>>"},
    "nested": {"start": f"<<once>>\nHello.\n<<once>>\n{GIFTS}\n<<endonce>>\nBye.\n<<endonce>>"},
    "option": {"start": f"Well?\n-> Gifts <<once>>\n{INDENTED}\n-> Nothing"},
    "options inside": {"start": f"<<once>>\nWell?\n-> Gifts\n{INDENTED}\n-> Gold\n    <<give gold>>\n<<endonce>>"},
    "line group": {"start": f"=> Here. <<once>>\n{INDENTED}\n=> Go."},
    "node": {"start": f"when: once\n---\n{GIFTS}", "Start_": "when: always\n---\nGo."},
    "detour": {"start": "<<once>>\n<<detour Gifts>>\n<<endonce>>\nGo.", "Gifts": GIFTS},
    "jump": {"start": "<<once>>\nCome.\n<<jump Gifts>>\n<<endonce>>\nGo.", "Gifts": GIFTS},
}


@pytest.mark.parametrize("kind", ONCE)
def test_once_gives_each_thing_once_wherever_it_is_interrupted(kind):
    script = script_of(**ONCE[kind])
    for cut in range(1, 10):
        talk, given = Conversation(script), Counter()
        for steps in (cut, 3, 99, 99, 99):
            talk.start()
            for _ in range(steps):
                step = talk.advance()
                if isinstance(step, Choices):
                    talk.choose([option.available for option in step.options].index(True))
                given.update(step.words[1:] if isinstance(step, Command) else ())
        assert (given, talk.memory.once_bookmarks) == ({"rope": 1, "key": 1}, {}), cut


def test_an_interrupted_block_says_its_line_again_but_a_last_line_counts_as_heard():
    talk, heard = Conversation(script_of("<<once>>\nOne.\nTwo.\nThree.\n<<endonce>>\nGo.")), []
    for steps in (2, 2, 1):
        talk.start()
        heard += [talk.advance().text for _ in range(steps)]
    assert heard == ["One.", "Two.", "Two.", "Three.", "Go."]


def tap(run, *actions):
    for action in actions:
        run.step([action])
        for _ in range(3):
            run.step([])


INTERRUPTIONS = {
    "death": lambda run: run.send(sl.Kill(run.world.query(sl.Player)[0][0])),
    "leaving": lambda run: run.send(sl.LevelCompleted()),
    "another conversation": lambda run: run.world.resource(Dialogue).start("Ambush"),
    "stop": lambda run: run.world.resource(Dialogue).stop(),
}


@pytest.mark.parametrize("how", INTERRUPTIONS)
def test_whatever_interrupts_a_once_block_it_goes_on_at_the_next_talk(tmp_path, how):
    run, given = sl.Playthrough(talking_game(tmp_path, ONCE["block"]["start"], levels=["@M\n##", "@M.\n###"])), []
    run.subscribe(DialogueCommand, lambda command: given.extend(command.arguments))
    tap(run, "interact", "interact")
    INTERRUPTIONS[how](run)
    tap(run, *["down"] * 15)
    assert given == ["rope"]
    tap(run, *["interact"] * 12)
    assert given == ["rope", "key"]


THREATS = {
    "hazard": [sl.Hazard(), sl.Trigger()],
    "enemy": [sl.Damage(3)],
    "shot": [sl.Damage(3), sl.Velocity(), sl.Projectile(pierce=9)],
}


@pytest.mark.parametrize("threat", THREATS)
@pytest.mark.parametrize("talks", [True, False])
def test_a_hero_who_is_held_by_a_conversation_comes_to_no_harm(tmp_path, threat, talks):
    box = Sandbox(game=talking_game(tmp_path, "Hello.", prefabs=PREFABS + "[Player]\nHealth = {}"))
    box.hold("interact" if talks else "down")
    at = box.world.get(box.player, sl.Position)
    box.world.spawn(sl.Position(at.x, at.y), sl.Collider(4, 4), *map(copy, THREATS[threat]))
    box.step(10)
    assert len(box.events(sl.Died)) == (not talks)


class Cutscene(sl.System):
    phase = "input"

    def process(self, tick):
        if tick.number < 100:
            tick.emit(sl.Protect(tick.world.query(sl.Player)[0][0]))


def test_a_cutscene_protects_a_hero_for_as_long_as_it_says_so():
    box = Sandbox(".@.\n.^.\n###", game=sl.Game("Scene", systems=[Cutscene()]))
    box.step(99)
    assert not box.events(sl.Died)
    box.step(2)
    assert len(box.events(sl.Died)) == 1


@pytest.mark.parametrize(
    ("level", "talks"),
    [
        ("@.M\n###", True),
        ("@#M\n###", False),
        ("@DM\n###", False),
        ("M\n#\n@\n#", False),
        ("M\n-\n@\n#", True),
        ("@\n-\nM\n#", True),
    ],
)
def test_no_one_talks_through_a_wall(tmp_path, level, talks):
    prefabs = PREFABS.replace('"Start"', '"Start", reach = 40') + "[Door]\nSolid = {}\nCollider = {}"
    game = talking_game(tmp_path, "Hi.", prefabs=prefabs, levels=[level], legend={"M": "Miner", "D": "Door"})
    box = Sandbox(game=game)
    box.hold("interact")
    assert len(box.events(DialogueStarted)) == talks


def test_a_sign_on_a_wall_can_be_read(tmp_path):
    def hang(world):
        world.spawn(sl.Position(24, 24), sl.Collider(8, 8), sl.Talker())

    box = Sandbox(game=talking_game(tmp_path, "Hi.", levels=["@#\n##"], setup=hang))
    box.hold("interact")
    assert len(box.events(DialogueStarted)) == 1
