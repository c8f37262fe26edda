import pickle

import pytest

from stepladder import ContentError, ReplayMismatch, StepladderError
from stepladder.content.files.error_list import ContentErrors
from stepladder.core.errors import did_you_mean

MISMATCH = ReplayMismatch("it differs")
MISMATCH.tick = 7
IN_A_FILE = ContentError("cave.txt", "line 2", "no")


@pytest.mark.parametrize("error", [StepladderError("no"), IN_A_FILE, ContentErrors([IN_A_FILE, IN_A_FILE]), MISMATCH])
def test_an_error_is_itself_when_it_is_raised_again_as_a_vector_environment_does(error):
    again = type(error)(pickle.loads(pickle.dumps(error)))
    assert (str(again), vars(again).keys()) == (str(error), vars(error).keys())
    assert getattr(again, "tick", 7) == 7 and getattr(again, "place", "line 2") == "line 2"


@pytest.mark.parametrize(
    ("word", "option"),
    [
        ("seed", "legend"),
        ("Text.opacity", "Text.for_player"),
        ("sprites/dragon", "sprites/hero"),
        ("max_speed", "run_speed"),
        ("wolf.png", "coin.png"),
        ("Actor", "Anchor"),
        ("q", "e"),
    ],
)
def test_a_name_that_is_not_like_the_word_is_not_offered(word, option):
    assert did_you_mean(word, [option]) == ""


@pytest.mark.parametrize(
    ("word", "option"),
    [
        ("speed", "run_speed"),
        ("speed_run", "run_speed"),
        ("jumpHeight", "jump_height"),
        ("enemies", "Enemy"),
        ("pos", "Position"),
        ("Position.z", "Position.x"),
        ("Höle", "Höhle"),
        ("洞窟の入り口", "洞窟の入口"),
    ],
)
def test_a_name_that_is_like_the_word_is_offered(word, option):
    assert did_you_mean(word, [option, "other"]) == f'; did you mean "{option}"?'
