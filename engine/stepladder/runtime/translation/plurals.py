"""Plural and ordinal categories by CLDR's rules, and gettext's plural forms."""

import re
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from stepladder.runtime.translation import cldr
from stepladder.runtime.translation.languages import base_language

_RELATION = re.compile(r"([a-z])(?:%([0-9]+))?(!?)=(\S+)")
_FALLBACK = "en"


class Plurals(NamedTuple):
    """gettext's rule for the index of a whole number's form, and the CLDR category of each form."""

    rule: str
    categories: tuple[str, ...]

    @property
    def header(self) -> str:
        return f"nplurals={len(self.categories)}; plural={self.rule};"


def is_known(code: str) -> bool:
    """Whether CLDR has the language. Any other is given English's rules."""
    return base_language(code) in _rows(cldr.CARDINALS)


def plurals_of(code: str) -> Plurals:
    categories, _, rule = _row(cldr.GETTEXT, code).partition(" by ")
    return Plurals(rule, tuple(categories.split()))


def plural_category(code: str, number: float) -> str:
    """A count's category: "zero", "one", "two", "few", "many" or "other"."""
    return _category(_row(cldr.CARDINALS, code), number)


def ordinal_category(code: str, number: float) -> str:
    """A rank's category."""
    return _category(_row(cldr.ORDINALS, code), number)


def _category(rules: str, number: float) -> str:
    n = abs(Decimal(str(number + 0)))
    if not n.is_finite() or n.adjusted() > 25:  # beyond Decimal's precision
        return "other"
    digits = format(n, "f").partition(".")[2].rstrip("0")
    operands: dict[str, Decimal | int] = {"n": n, "i": int(n), "v": len(digits), "w": len(digits)}
    operands["f"] = operands["t"] = int(digits or 0)

    def holds(name: str, modulus: str, negated: str, ranges: str) -> bool:
        value = operands.get(name, 0)  # c and e are exponents, as in "1.2M"
        value = value % int(modulus) if modulus else value
        bounds = (each.split("..") for each in ranges.split(","))
        return (value % 1 == 0 and any(int(each[0]) <= value <= int(each[-1]) for each in bounds)) != bool(negated)

    for category, _, test in (rule.partition(" if ") for rule in rules.split("; ") if rule):
        if any(all(holds(*relation) for relation in _RELATION.findall(way)) for way in test.split(" or ")):
            return category
    return "other"


def _row(table: str, code: str) -> str:
    rows = _rows(table)
    return next(rows[each] for each in (code.partition("@")[0], base_language(code), _FALLBACK) if each in rows)


@cache
def _rows(table: str) -> dict[str, str]:
    rows = (row.partition(":") for row in table.replace("\n    ", " ").splitlines())
    return {code: value.strip() for codes, _, value in rows for code in codes.split()}
