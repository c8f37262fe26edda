"""A world's generator as its seed and how far it has gone, where that is not far. Its whole state is 2,500 bytes."""

from random import Random

_WORDS = 624  # that a Mersenne Twister makes at a time
_MAX_ROUNDS = 16


def words_drawn(random: Random, seed: int) -> int | None:
    """How many 32-bit words `random` has drawn since it had this seed, or None if that can't be found quickly."""
    _, (*words, position), spare = random.getstate()
    trial = Random(seed)
    for rounds in range(_MAX_ROUNDS if spare is None else 0):
        if list(trial.getstate()[1][:-1]) == words:
            drawn: int = (rounds - 1) * _WORDS + position
            return drawn if drawn >= 0 and after_drawing(seed, drawn).getstate() == random.getstate() else None
        trial.getrandbits(32 * _WORDS)
    return None


def after_drawing(seed: int, words: int) -> Random:
    if not 0 <= words <= _WORDS * _MAX_ROUNDS:
        raise ValueError(f"a generator can't have drawn {words} words")
    random = Random(seed)
    random.getrandbits(32 * words)
    return random
