"""Checks on a component's numbers. A component's `__validate__` method makes them when it joins an entity."""

from math import inf
from typing import Final

_INFINITY: Final[float] = inf


def finite(field: str, value: float) -> None:
    if not -_INFINITY < value < _INFINITY:
        raise ValueError(f"{field} is {value}; it must be a finite number")


def not_negative(field: str, value: float) -> None:
    if not 0.0 <= value < _INFINITY:
        raise ValueError(f"{field} is {value:g}; it must be a finite number, 0 or more")


def positive(field: str, value: float) -> None:
    if not 0.0 < value < _INFINITY:
        raise ValueError(f"{field} is {value:g}; it must be a finite number above 0")


def fraction(field: str, value: float) -> None:
    if not 0.0 <= value <= 1.0:
        raise ValueError(f"{field} is {value:g}; it must be from 0 to 1")


def not_a_flag(field: str, value: object, meant: str) -> None:
    """For a field of text, which True or False gets to by being given in the place of the field `meant`."""
    if value is True or value is False:
        raise ValueError(f"{field} is {value}; it must be text, so write {meant}={value} if you meant that")
