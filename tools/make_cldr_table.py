"""Writes engine/stepladder/runtime/translation/cldr.py from Babel's copy of CLDR. Run it after upgrading Babel."""

import gettext
import textwrap
from pathlib import Path
from typing import Any

from babel import Locale
from babel.core import get_cldr_version
from babel.localedata import locale_identifiers
from babel.plural import PluralRule

FILE = Path(__file__).parent.parent / "engine/stepladder/runtime/translation/cldr.py"
CATEGORIES = ("zero", "one", "two", "few", "many", "other")
OLD_CODES = {"in": "id", "iw": "he", "ji": "yi", "mo": "ro", "sh": "sr", "tl": "fil"}
COUNTS = (*range(1200), 10**6)
HEAD = '''"""Each language's plural rules and own name. Written by tools/make_cldr_table.py.

The data is from version {version} of the Unicode Common Locale Data Repository (CLDR), by way of Babel.
Copyright © Unicode, Inc. Used under the Unicode License v3: https://www.unicode.org/license.txt

A row is some languages, then ": ", and what they have. Rules are as in Unicode Technical Standard #35.
"""
'''

Relation = tuple[str, int, bool, list[tuple[int, int]]]  # an operand, its modulus or 0, whether it is "=", and ranges


def alternatives(tree: Any) -> list[list[Relation]]:
    """Babel's syntax tree as an "or" of "and"s."""
    kind, parts = tree
    if kind == "or":
        return alternatives(parts[0]) + alternatives(parts[1])
    if kind == "and":
        return [left + right for left in alternatives(parts[0]) for right in alternatives(parts[1])]
    method, (operand, modulo), (_, ranges) = parts[0][1] if kind == "not" else parts
    assert method == "in"
    name, modulus = (modulo[0][0], modulo[1][1][0]) if operand == "mod" else (operand, 0)
    return [[(name, modulus, kind != "not", [(low[1][0], high[1][0]) for low, high in ranges])]]


def as_cldr(rule: PluralRule) -> str:
    def relation(name: str, modulus: int, equal: bool, ranges: list[tuple[int, int]]) -> str:
        listed = ",".join(f"{low}..{high}" if low < high else str(low) for low, high in ranges)
        return name + f"%{modulus}" * bool(modulus) + "!" * (not equal) + f"={listed}"

    return "; ".join(
        f"{category} if " + " or ".join(" and ".join(relation(*each) for each in way) for way in alternatives(tree))
        for category, tree in rule.abstract
    )


def as_gettext(rule: PluralRule) -> str:
    """The categories that whole numbers have, and the C expression for a count's index among them."""
    used = [category for category in CATEGORIES if category in set(map(rule, COUNTS))]
    wanted = [used.index(rule(count)) for count in COUNTS]
    tests = [f"{whole_number_test(dict(rule.abstract)[category])} ? {n} : " for n, category in enumerate(used[:-1])]
    ways = ("0", "(n != 1)", "(n > 1)", f"({''.join(tests)}{len(used) - 1})")
    return " ".join(used) + " by " + next(way for way in ways if list(map(gettext.c2py(way), COUNTS)) == wanted)


def whole_number_test(tree: Any) -> str:
    """For a whole number, the operands n and i are the number, and the others are 0."""

    def relation(modulus: int, equal: bool, ranges: list[tuple[int, int]]) -> str:
        n = "n" + f"%{modulus}" * bool(modulus)
        if not equal:
            return " && ".join(f"({n}<{low} || {n}>{high})" if low < high else f"{n}!={low}" for low, high in ranges)
        tests = [f"{n}>={low} && {n}<={high}" if low < high else f"{n}=={low}" for low, high in ranges]
        return f"({' || '.join(tests)})" if len(tests) > 1 else tests[0]

    return " || ".join(
        " && ".join(relation(*each[1:]) for each in way if each[0] in "ni") or "1"
        for way in alternatives(tree)
        if all(name in "ni" or any(low == 0 for low, _ in ranges) == equal for name, _, equal, ranges in way)
    )


def table(name: str, values: dict[str, str]) -> str:
    """A region or a script is listed only if it differs from its language. An indented line goes on with a row."""
    rows: dict[str, list[str]] = {}
    for code, value in values.items():
        if "_" not in code or value != values[code.partition("_")[0]]:
            rows.setdefault(value, []).append(code)
    return constant(name, [f"{' '.join(codes)}: {value}" for value, codes in rows.items()])


def constant(name: str, rows: list[str]) -> str:
    lines = (
        textwrap.fill(row, 110, subsequent_indent="    ", break_on_hyphens=False, break_long_words=False)
        for row in rows
    )
    return f'\n{name} = """\\\n' + "\n".join(lines) + '\n"""\n'


def source() -> str:
    codes = sorted({*locale_identifiers(), *OLD_CODES} - {"root"})
    locales = {code: Locale.parse(OLD_CODES.get(code, code)) for code in codes}
    gettext_rules = {as_cldr(each.plural_form): each.plural_form for each in locales.values()}
    headers = {text: as_gettext(rule) for text, rule in gettext_rules.items()}
    names = {code: each.get_language_name() for code, each in locales.items() if "_" not in code}
    named = (f"{code}={name[0].title()}{name[1:]}" for code, name in names.items() if name)
    return "".join(
        (
            HEAD.format(version=get_cldr_version()),
            table("CARDINALS", {code: as_cldr(each.plural_form) for code, each in locales.items()}),
            table("ORDINALS", {code: as_cldr(each.ordinal_form) for code, each in locales.items()}),
            table("GETTEXT", {code: headers[as_cldr(each.plural_form)] for code, each in locales.items()}),
            constant("NAMES", ["; ".join(named)]),
        )
    )


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8")
