from contextlib import ExitStack

import pytest
from PIL import Image
from yarn import talking_game

import stepladder as sl
from stepladder.dialogue import DialogueMemory

QUESTION = """
    Miner: A long question, to be typed slowly?
    -> Rope
        <<set $bought to "rope">>
    -> Gold <<if false>>
    -> Oil
        <<set $bought to "oil">>
"""


class Page:
    """A canvas with letters 6 pixels wide, which records its text and sprites."""

    width, height = 320, 180

    def __init__(self):
        self.texts, self.sprites = [], []

    def text(self, text, x, y, color=None, **_):
        self.texts.append((text, x, y, color))

    def sprite(self, image, x, y, scale, **_):
        self.sprites.append((image, scale))

    def measure(self, text, **_):
        return 6 * len(text), 12

    def to_screen(self, world, x, y):
        return x, y

    to_world = to_screen

    def world(self, *_, **__): ...

    def rect(self, *_, **__): ...

    @property
    def words(self):
        return [text for text, *_ in self.texts]

    def find(self, wanted):
        return next(rest for text, *rest in self.texts if text == wanted)


class Player:
    def __init__(self, stage):
        self.stage, self.play = stage, stage.scenes[0]

    def wait(self, seconds=0.05):
        self.stage.run_for(seconds)
        self.stage.draw(page := Page())
        return page

    def tap(self, *names):
        for name in names:
            self.stage.tap(name)
            page = self.wait()
        return page

    @property
    def bought(self):
        return self.play.world.resource(DialogueMemory).variables["$bought"]


@pytest.fixture
def meet(tmp_path):
    with ExitStack() as stack:

        def meet(script, box=None):
            play = sl.PlayScene()
            play.dialogue_box = box or play.dialogue_box
            return Player(stack.enter_context(sl.Stage(talking_game(tmp_path, script, hud=False), play)))

        yield meet


def test_the_prompt_names_the_input_of_the_device_in_use(meet):
    player = meet("Hi.")
    assert player.wait().words == ["E", "Talk"]
    assert player.tap("pad:y").words == ["X", "Talk"]


def test_the_prompt_names_the_key_of_the_player_who_is_near(tmp_path):
    game = talking_game(
        tmp_path,
        "Hi.",
        levels=["@......M...\n###########"],
        bindings={"p2.interact": ["u"]},
        setup=lambda world: sl.spawn_prefab(world, "Player", 104, 23, sl.Controls(player=2)),
    )
    with sl.Stage(game, play := sl.PlayScene()) as stage:
        stage.update(0.1)
        play.dialogue_box.draw(play, page := Page())
    assert page.words == ["U", "Talk"]


@pytest.mark.parametrize(("talk", "down", "confirm"), [("e", "down", "space"), ("pad:x", "pad:dpad_down", "pad:a")])
def test_a_press_hurries_the_typing_and_the_next_one_chooses(meet, talk, down, confirm):
    player = meet(QUESTION)
    name, typed = player.tap(talk).words
    assert name == "Miner"
    assert "A long".startswith(typed)
    assert player.tap(confirm).words == ["Miner", "A long question, to be typed slowly?", "Rope", "Gold", "Oil"]
    assert player.bought == ""
    player.tap(down, confirm)
    assert player.bought == "oil"


def test_a_line_that_has_stood_for_a_moment_shows_the_key_as_it_is_bound_on_the_device_in_use(meet):
    player = meet("Twenty letters, typed.", sl.DialogueBox(speed=20))
    player.tap("e")
    assert player.wait(1.3).words == ["Twenty letters, typed."]
    assert player.wait(0.5).words == ["Twenty letters, typed.", "E"]
    player.stage.bindings.rebind("interact", "k")
    assert player.wait().words[-1] == "K"
    assert player.tap("pad:y").words[-1] == "X"


def test_a_continue_action_hurries_and_chooses_and_is_the_key_shown(meet):
    player = meet(QUESTION, sl.DialogueBox(continue_actions=["right"]))
    player.tap("e", "right")
    assert player.wait(0.7).words[-2:] == ["Oil", "→"]
    player.tap("right")
    assert player.bought == "rope"
    with pytest.raises(sl.StepladderError, match="takes a list"):
        sl.DialogueBox(continue_actions="right")


def test_the_mouse_chooses_and_the_replay_has_it(meet):
    player = meet(QUESTION)
    page = player.tap("e", "mouse:left")
    for option, bought in (("Gold", ""), ("Miner", ""), ("Oil", "oil")):
        x, y, _ = page.find(option)
        player.stage.move_mouse(x + 2, y + 4)
        player.tap("mouse:left")
        assert player.bought == bought
    sl.Replay.of(player.play.playthrough).verify(player.stage.game)


def test_typing_waits_at_a_pause(meet):
    player = meet("One[pause=1000/] two")
    player.tap("e")
    assert player.wait(0.8).words == ["One"]
    assert player.wait(0.5).words == ["One two"]


def test_markup_and_the_theme_colour_the_text(meet):
    box = sl.DialogueBox(speed=0, theme=sl.Theme(text=(1, 1, 1), accent=(2, 2, 2)), colors={"Ada": (3, 3, 3)})
    page = meet(r"Ada: a[i]b[/i][color=\#f00]c[/color][color=ada]d[/color][b]e[/b]", box).tap("e")
    assert [page.find(each)[2] for each in ("Ada", *"abcd")] == [(3,) * 3, (1,) * 3, (2,) * 3, (255, 0, 0), (3,) * 3]
    assert page.words.count("e") == 2


def test_a_portrait_is_the_speakers_unless_a_tag_names_another(meet, tmp_path):
    (tmp_path / "portraits").mkdir()
    for name, side in (("old_ada", 16), ("Cross", 64)):
        Image.new("RGBA", (side, side)).save(tmp_path / "portraits" / f"{name}.png")
    player = meet("Old Ada: a\nOld Ada: b #portrait:cross\nBo: c", sl.DialogueBox(speed=0))
    assert [player.tap("e").sprites for _ in "abc"] == [[("portraits/old_ada", 2)], [("portraits/Cross", 0.5)], []]


def test_long_text_and_many_options_stay_on_the_screen(meet):
    options = "".join(f"\n-> Option {number}" for number in range(30))
    player = meet("word " * 30 + "x" * 90 + options, sl.DialogueBox(speed=0))
    first, last = player.tap("e"), player.tap("up")
    assert first.words[0].startswith("word")
    assert "Option 0" in first.words
    assert "Option 29" in last.words
    for text, x, y, _ in (*first.texts, *last.texts):
        assert 0 <= x <= 320 - 6 * len(text.rstrip())
        assert 0 <= y <= 180 - 12


def test_every_word_passes_through_localize_and_no_checksum_changes(meet):
    class Shouting(sl.DialogueBox):
        def localize(self, line):
            return line.translated(line.source.upper() + "!" * 5)

    plain, loud = meet(QUESTION), meet(QUESTION, Shouting(shows_unavailable=False))
    assert loud.wait().words == ["E", "TALK!!!!!"]
    plain.wait(), plain.tap("e", "e")
    assert loud.tap("e", "e").words == ["MINER", "A LONG QUESTION, TO BE TYPED SLOWLY?!!!!!", "ROPE!!!!!", "OIL!!!!!"]
    assert plain.play.playthrough.checksum() == loud.play.playthrough.checksum()
