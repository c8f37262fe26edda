"""Language codes, each language's own name, and its plural forms."""

import gettext
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE)
_SCRIPTS = {"zh": "Hans", "zh_TW": "Hant", "zh_HK": "Hant", "zh_MO": "Hant"}


class Plurals(NamedTuple):
    """gettext's rule for the index of a count's form, and the CLDR category of each form."""

    rule: str
    categories: tuple[str, ...]

    @property
    def header(self) -> str:
        return f"nplurals={len(self.categories)}; plural={self.rule};"


_FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
_ONE_AND_OTHER = Plurals("(n != 1)", ("one", "other"))
_PLURALS = {
    code: plurals
    for codes, plurals in {
        "id ja ko th vi zh": Plurals("0", ("other",)),
        "fr pt": Plurals("(n > 1)", ("one", "other")),
        "pt_PT": _ONE_AND_OTHER,
        "be ru uk": Plurals(f"(n%10==1 && n%100!=11 ? 0 : {_FEW} ? 1 : 2)", ("one", "few", "many")),
        "hr sr": Plurals(f"(n%10==1 && n%100!=11 ? 0 : {_FEW} ? 1 : 2)", ("one", "few", "other")),
        "pl": Plurals(f"(n==1 ? 0 : {_FEW} ? 1 : 2)", ("one", "few", "many")),
        "cs sk": Plurals("(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2)", ("one", "few", "other")),
        "ro": Plurals("(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2)", ("one", "few", "other")),
    }.items()
    for code in codes.split()
}
_NAMES = {
    **{"be": "Беларуская", "bg": "Български", "ca": "Català", "cs": "Čeština", "da": "Dansk", "de": "Deutsch"},
    **{"el": "Ελληνικά", "en": "English", "es": "Español", "fi": "Suomi", "fr": "Français", "hr": "Hrvatski"},
    **{"hu": "Magyar", "id": "Indonesia", "it": "Italiano", "ja": "日本語", "ko": "한국어", "nb": "Norsk"},
    **{"nl": "Nederlands", "pl": "Polski", "pt": "Português", "ro": "Română", "ru": "Русский", "sk": "Slovenčina"},
    **{"sr": "Српски", "sv": "Svenska", "tr": "Türkçe", "uk": "Українська", "vi": "Tiếng Việt"},
}
_CHINESE_NAMES = {"Hans": "简体中文", "Hant": "繁體中文"}


def language_code(written: str) -> str:
    """A code in gettext's spelling: "pt-br" and "pt_BR.UTF-8" are "pt_BR". It is empty if `written` is no code."""
    found = _CODE.fullmatch(re.split(r"[.@]", written.strip())[0])
    if not found:
        return ""
    return "_".join(filter(None, (found[1].lower(), (found[2] or "").title(), (found[3] or "").upper())))


def best_language(wanted: Iterable[str], offered: Iterable[str]) -> str | None:
    """The offered language for the first wanted one that has any: itself, its plain form, or another region's."""
    offered = sorted(offered, key=len)
    for code in map(language_code, wanted):
        alike = [each for each in offered if _base(each) == _base(code)]
        if alike:
            return min(alike, key=lambda each: (each != code, _script(each) != _script(code)))
    return None


def is_known(code: str) -> bool:
    """Whether this module has the language's plural rule."""
    return _base(code) in _NAMES or _base(code) in _PLURALS


def language_name(code: str) -> str:
    if _base(code) == "zh":
        return _CHINESE_NAMES.get(_script(code), code)
    base, _, rest = code.partition("_")
    return _NAMES[base] + f" ({rest})" * bool(rest) if base in _NAMES else code


def plurals_of(code: str) -> Plurals:
    return _PLURALS.get(code) or _PLURALS.get(_base(code), _ONE_AND_OTHER)


def plural_category(code: str, number: float) -> str:
    """A count's CLDR category, for Yarn's `[plural]`."""
    plurals = plurals_of(code)
    return plurals.categories[_compiled(plurals.rule)(abs(int(number)))] if number % 1 == 0 else "other"


def ordinal_category(code: str, number: float) -> str:
    """A rank's CLDR category in English and French. Most other languages have one form."""
    if _base(code) == "en":
        return english_ordinal(number)
    return "one" if _base(code) == "fr" and number == 1 else "other"


_compiled = cache(gettext.c2py)


def _base(code: str) -> str:
    return code.partition("_")[0]


def _script(code: str) -> str:
    stated = [part for part in code.split("_") if len(part) == 4]
    return stated[0] if stated else _SCRIPTS.get(code) or _SCRIPTS.get(_base(code), "")


def english_ordinal(number: float) -> str:
    if abs(number) % 100 in (11, 12, 13):
        return "other"
    return {1.0: "one", 2.0: "two", 3.0: "few"}.get(abs(number) % 10, "other")
