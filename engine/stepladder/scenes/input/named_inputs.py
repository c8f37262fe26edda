"""Finds the keys that a scene's `on_press` looks for by name, so that a touch screen can have buttons for them."""

from functools import cache

from stepladder.scenes.input.bindings import RESERVED
from stepladder.scenes.input.input_names import is_input


@cache
def named_inputs(scene_class: type) -> list[tuple[str, ...]]:
    """The inputs among the constants of a game's `on_press` methods. Those beside a pad's input count as one."""
    own = (kind for kind in scene_class.__mro__ if not kind.__module__.startswith("stepladder."))
    codes = (getattr(vars(kind).get("on_press"), "__code__", None) for kind in own)
    groups: list[tuple[str, ...]] = []
    for constant in (each for code in codes if code for each in code.co_consts):
        values = sorted(constant, key=str) if isinstance(constant, frozenset) else constant
        names = tuple(each for each in (values if isinstance(values, tuple | list) else [values]) if type(each) is str)
        if names and all(map(is_input, names)) and {*names}.isdisjoint((*RESERVED, "mouse:left")):
            groups += [names] if any(name.startswith("pad:") for name in names) else [(name,) for name in names]
    return groups
