"""Language codes, and each language's own name."""

import re
from collections.abc import Iterable

_CODE = re.compile(
    r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?(?:\.[^@]*)?(?:@([a-z0-9]*))?", re.IGNORECASE
)
_SCRIPTS = {"zh": "Hans", "zh_TW": "Hant", "zh_HK": "Hant", "zh_MO": "Hant"}
_MODIFIER_SCRIPTS = {"latin": "Latn", "latn": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva", "arabic": "Arab"}
_NAMES_BY_SCRIPT = {
    **{("zh", "Hans"): "简体中文", ("zh", "Hant"): "繁體中文"},
    **{("sr", "Latn"): "Srpski", ("be", "Latn"): "Biełaruskaja", ("uz", "Cyrl"): "Ўзбекча"},
}


def language_code(written: str) -> str:
    """A code in gettext's spelling: "pt-br" and "pt_BR.UTF-8" are "pt_BR". It is empty if `written` is no code.

    A modifier stays, as in "sr@latin", except "@euro", which is about money.
    """
    found = _CODE.fullmatch(written.strip())
    if not found:
        return ""
    code = "_".join(filter(None, (found[1].lower(), (found[2] or "").title(), (found[3] or "").upper())))
    modifier = (found[4] or "").lower()
    return code if modifier in ("", "euro") else f"{code}@{modifier}"


def base_language(code: str) -> str:
    return re.split("[_@]", code)[0]


def fallbacks_of(code: str) -> list[str]:
    """A code and the plainer ones behind it, in gettext's order: "sr_RS@latin", "sr@latin", "sr_RS", "sr"."""
    plain, mark, modifier = code.partition("@")
    return list(dict.fromkeys((code, base_language(code) + mark + modifier, plain, base_language(code))))


def best_language(wanted: Iterable[str], offered: Iterable[str]) -> str | None:
    """The offered language for the first wanted one that has any: itself, its plain form, or another region's."""
    offered = sorted(offered, key=len)
    for code in map(language_code, wanted):
        alike = [each for each in offered if base_language(each) == base_language(code)]
        if alike:
            script, modifier = _script(code), code.partition("@")[2]
            return min(alike, key=lambda it: (it != code, _script(it) != script, it.partition("@")[2] != modifier))
    return None


def language_name(code: str) -> str:
    from stepladder.runtime.translation.cldr import NAMES

    base, *rest = re.split("[_@]", code)
    if name := _NAMES_BY_SCRIPT.get((base, _script(code))):
        rest = [part for part in rest if part.isupper() and base != "zh"]
    elif found := re.search(rf"(?:^|;\s+){base}=([^;]+)", NAMES):
        name = " ".join(found[1].split())
    return name + f" ({', '.join(rest)})" * bool(rest) if name else code


def _script(code: str) -> str:
    plain, _, modifier = code.partition("@")
    stated = [part for part in plain.split("_") if len(part) == 4] or [_MODIFIER_SCRIPTS.get(modifier, "")]
    return stated[0] or _SCRIPTS.get(plain) or _SCRIPTS.get(base_language(code), "")
