"""Easing curves from 0 to 1. They use only arithmetic and square roots, which are exact on every platform."""

from collections.abc import Callable
from math import sqrt

Easing = Callable[[float], float]


def _bounce(t: float) -> float:
    # Parabolas of one gravity, each twice as wide as the one before; the last is cut off at its peak.
    for start, width in ((0.0, 1 / 11), (1 / 11, 2 / 11), (3 / 11, 4 / 11)):
        if t < start + width:
            return (t - start) * (start + width - t) * 121 / 16
    return 1 - (1 - t) * (1 - t) * 121 / 16


def _out(ease: Easing) -> Easing:
    return lambda t: 1 - ease(1 - t)


def _in_out(ease: Easing) -> Easing:
    return lambda t: ease(2 * t) / 2 if t < 0.5 else 1 - ease(2 - 2 * t) / 2


_CURVES: dict[str, Easing] = {
    "quad": lambda t: t * t,
    "cubic": lambda t: t * t * t,
    "quart": lambda t: t * t * t * t,
    "circ": lambda t: 1 - sqrt(1 - t * t),
    "back": lambda t: t * t * (2.75 * t - 1.75),
    "bounce": _bounce,
}

EASINGS: dict[str, Easing] = {"linear": lambda t: t}
for _name, _curve in _CURVES.items():
    EASINGS |= {f"in_{_name}": _curve, f"out_{_name}": _out(_curve), f"in_out_{_name}": _in_out(_curve)}
