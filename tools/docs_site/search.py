"""Fits the site's search to the phrases that people type.

Zensical finds the sections that have the start of every word. A match in a title beats one in the path of the page,
which beats one in the text; after that, the nearer together and the earlier the words are, the better. It has no stop
words, stemming or boosts. So the first two are put in its pattern for what separates words, which it applies to pages
and to queries alike. What should rank low is cut from its index, and synonyms are added there.
"""

import json
import re
from operator import attrgetter
from pathlib import Path
from types import FunctionType
from typing import Any

import stepladder
from public_api import public_paths

_STOP_WORDS = (
    "a an the my your you i it its is are be do does can how what why to of for from in into on at by with and or "
    "that this when if after between not add make create use using get change check show display set"
)
_ENDINGS = (
    *(f"(?<=[a-z]{{2}}{letter}){letter}ing" for letter in "gmnpt"),  # running
    "(?<=[A-Za-z]{3})ing",
    "(?<=[A-Za-z]{2}[^aeiou\\W])(?:ies|y)",  # enemies, enemy
    "(?<=[A-Za-z]{4})es?",  # rotate, to meet rotating
    "(?<=[A-Za-z]{2}v)es?",  # move
    "(?<=[A-Za-z]{2}x)es",
    "(?<=[A-Za-z]{2}[^s\\W])s",
)
_PUNCTUATION = r"""[\s\-_,;:!?=\[\]()\\"`/]+|\.(?!\d)|'s\b"""
_EITHER_CASE = "|".join(f"[{word[0]}{word[0].upper()}]{word[1:]}" for word in _STOP_WORDS.split())
# A stop word needs a space after it and no dot before it, so `World.add` and a word that is half typed still count.
SEPARATOR = rf"{_PUNCTUATION}|(?<![\w.])(?:{_EITHER_CASE})(?=\s)|(?:{'|'.join(_ENDINGS)})(?![A-Za-z\d])"

_FOUND_BY_TITLE = ("index", "CHANGELOG", "CONTRIBUTING", "architecture", "performance", "assets/", "tests/")
"""The starts of the paths of pages that touch on every subject, and teach none."""

_SYNONYMS = {
    "despawn": "delete remove destroy kill",
    "spawn": "instantiate",
    "hero": "player character",
    "picture": "image sprite",
    "colour": "color",
    "centre": "center",
    "chas": "follow",
    "patrol": "walk",
    "touch": "collision collide detect",
    "overlap": "collision collide detect",
    "gamepad": "controller joystick",
    "fullscreen": "full screen",
    "timer": "wait delay cooldown",
    "level": "map",
    "read": "load",
    "scale": "resize",
    "volume": "mute",
    "respawn": "restart dying",
    "door": "open",
    "loot": "item",
    "particle": "effect",
    "sav": "store data",
    "coin": "pick up",
    "kept": "keep",
    "action": "key input",
    "projectile": "bullet",
    "rotat": "spin turn",
    "sound": "audio",
    "position": "coordinates",
    "place": "position",
    "crate": "box push",
    "visible": "hide",
    "raycast": "sight",
    "your own": "custom",
    "dataclass": "custom",
}
"""A section with a word that starts as one of the manual's does is also found by other people's words for that."""

_SIGNATURE = re.compile(r"\A(<pre>.*?</pre>)(.*)", re.DOTALL)


def trim_index(file: Path) -> None:
    """Rewrite the search.json that Zensical made."""
    index = json.loads(file.read_text(encoding="utf-8"))
    repeated = _repeated_members()
    sections = (_trimmed(section, repeated) for section in index["items"])
    index["items"] = [_with_synonyms(section) for section in sections if section]
    file.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")


def _trimmed(section: dict[str, Any], repeated: set[str]) -> dict[str, Any] | None:
    page, _, anchor = section["location"].partition("#")
    if page.startswith(_FOUND_BY_TITLE):
        return None if anchor else {**section, "text": "", "path": []}
    if not anchor.startswith("stepladder."):
        return {**section, "path": section["path"][1:]}  # a row of the README's table names too many subjects
    if anchor.removeprefix("stepladder.") in repeated:
        return None
    return {**section, "text": _SIGNATURE.sub(r"\2 \1", section["text"]), "path": ["API reference"]}


def _with_synonyms(section: dict[str, Any]) -> dict[str, Any]:
    """Those of a title's words go in the path, which ranks above the text."""

    def synonyms(text: str) -> list[str]:
        found = (theirs for ours, theirs in _SYNONYMS.items() if re.search(rf"\b{ours}", text, re.IGNORECASE))
        return list(dict.fromkeys(word for theirs in found for word in theirs.split() if word not in text.lower()))

    of_title, of_text = synonyms(section["title"]), synonyms(section["text"])
    path = [*section["path"], f"also: {', '.join(of_title)}"] if of_title else section["path"]
    text = f"{section['text']} <p>Also: {', '.join(of_text)}</p>" if of_text else section["text"]
    return {**section, "path": path, "text": text}


def _repeated_members() -> set[str]:
    """What three or more classes have from one base and say nothing new of, such as each system's `process`."""
    public = {path: attrgetter(path)(stepladder) for path in public_paths()}
    classes = {path: kind for path, kind in public.items() if isinstance(kind, type)}
    repeated = set()
    for base in classes.values():
        heirs = {path: kind for path, kind in classes.items() if base in kind.__mro__[1:]}
        if len(heirs) >= 3:
            repeated |= {
                f"{path}.{name}" for path, kind in heirs.items() for name in dir(base) if not _describes(kind, name)
            }
    return repeated


def _describes(kind: type, name: str) -> bool:
    member = vars(kind).get(name)
    return isinstance(member, FunctionType | property) and bool(member.__doc__)
