"""The schema of assets/story/words.toml."""

from dataclasses import dataclass, fields
from typing import Any

from stepladder import Game, tr


@dataclass(frozen=True, slots=True)
class Words:
    """What the story's screens say."""

    opening: tuple[str, ...]
    ending: tuple[str, ...]
    skip: str
    tap_skips: str
    the_end: str
    any_key: str
    tap: str
    rewind: str
    respawn: str
    rewind_reminder: str
    new_flames: tuple[str, ...]
    flames: str
    you: str
    gems_left: str
    close: str
    map: str
    save: str
    saved: str
    last_lamp: str
    entrance: str
    resume: str
    start_again: str
    sure: str
    back: str


@dataclass(frozen=True, slots=True)
class _File:
    words: Words


def words_of(game: Game) -> Words:
    """The words, in the player's language."""
    source = game.assets.data("words", _File).words
    texts = ((field.name, getattr(source, field.name)) for field in fields(source))
    translated: dict[str, Any] = {
        name: tr(text) if isinstance(text, str) else tuple(tr(line) for line in text) for name, text in texts
    }
    return Words(**translated)
