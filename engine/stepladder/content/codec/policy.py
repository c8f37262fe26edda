"""What differs between the uses of the codec."""

from math import inf
from typing import NamedTuple


class Policy(NamedTuple):
    """How plain data stands for a value."""

    exact: bool = False
    """Data loads as the class that was stored, and unknown fields are kept. Otherwise it is converted to the class
    that the annotation names, as 3 to 3.0 and "gold" to a colour, and an unknown field is an error."""
    by_hand: bool = False
    """People write it: it holds constructors' arguments alone, and must not fit two of a union's dataclasses."""
    tags: bool = True
    """A table with a "$type" names its class. By hand, that is only where a dataclass or named tuple may stand."""
    reset_bad_values: bool = False
    """A bad field or dict entry takes its default."""
    max_misfits: float = inf
    """How many members may be tried in vain within one union's value. Nested unions multiply the tries."""
    verb: str = "stored"
    """For errors: "NaN can't be stored"."""


LENIENT = Policy(by_hand=True)
"""Prefabs, settings, level properties and particles."""

EXACT = Policy(exact=True, verb="saved")
"""Save files."""

SENT = Policy(max_misfits=2000, verb="sent")
"""Sent events, which other machines may write. Replays hold events that were converted to their annotations when they
were played, so only tags make one exact."""
