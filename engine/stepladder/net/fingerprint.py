"""What two machines must have in common to play together, and naming what differs.

- The engine's version, the title and the systems.
- The settings, a plugin's too, but for keys and those marked as display only: the window, fonts, sound and language.
- Each module that the game or a plugin can import, but for comments, docstrings, layout and libraries. A standalone
  build has no source to compare.
- The files that the levels load, but for pictures, sounds and line endings. For a level from outside the game, each
  player names their own copy on the command line.
"""

import ast
import unicodedata
from dataclasses import fields
from hashlib import blake2b
from pathlib import Path
from typing import Any

from stepladder.core.errors import ContentError
from stepladder.core.state.checksum import checksum_of
from stepladder.core.state_types import is_display_only
from stepladder.core.translation import tr
from stepladder.core.version import __version__
from stepladder.net.packets import DIGEST_SIZE, MAX_PARTS, PART_SIZE, Hello, Reason, Refusal
from stepladder.runtime.game import Game
from stepladder.runtime.game_modules import game_modules, script_names
from stepladder.runtime.level_list import is_inline_level
from stepladder.runtime.replay.content_hashes import content_hashes

_UNORDERED = ("legend", "level_settings")
_NO_CODE = bytes(DIGEST_SIZE)
_MAX_NAMES_SHOWN = 4


class Fingerprint:
    """Hashes of a game's named parts: its data files, rule settings, lists of classes and source files.

    `levels` are those that a match may start in: the game's own, and `level` if it is from elsewhere.
    """

    def __init__(self, game: Game, level: str) -> None:
        self.title = game.title
        listed = game.content.levels
        self.levels = [key for each in game.levels for key in listed.expand(each)]
        same = [key for key in self.levels if listed.identity(key) == listed.identity(level)]
        self.level = same[0] if same else level
        self.levels += [] if same else [level]
        self._content = {name: _hash(name, value) for name, value in _content_of(game, self.levels).items()}
        scripts, modules = script_names(game), game_modules(game)
        self._code = {name: _hash("" if name in scripts else name, _meaning(tree)) for name, tree in modules.items()}

    def hello(self, nonce: bytes) -> Hello:
        hashes = [*self._content.values(), *self._code.values()]
        parts = b"".join(each[:PART_SIZE] for each in hashes) if len(hashes) <= MAX_PARTS else b""
        content = _hash("", sorted(self._content.values()))
        code = _hash("", sorted(self._code.values())) if self._code else _NO_CODE
        return Hello(nonce, __version__, self.title, _hash(self.title, content), code, parts)

    def compare(self, guest: Hello, own: Hello) -> Refusal | None:
        """Why a guest can't join, if it can't. `own` is this machine's Hello as another would read it."""
        if guest.engine != own.engine:
            return Refusal(Reason.ENGINE, own.engine)
        if guest.title != own.title:
            return Refusal(Reason.GAME, own.title)
        code_differs = guest.code != own.code and _NO_CODE not in (guest.code, own.code)
        if guest.content == own.content and not code_differs:
            return None
        theirs = {guest.parts[at : at + PART_SIZE] for at in range(0, len(guest.parts), PART_SIZE)}
        parts = self._content | (self._code if code_differs else {})
        names = [name for name, hashed in parts.items() if theirs and hashed[:PART_SIZE] not in theirs]
        names = [name for name in names if name != _FIRST_WORLD] or names  # most other differences change that too
        return Refusal(Reason.CONTENT, ", ".join(names[:_MAX_NAMES_SHOWN]) + ", ..." * (len(names) > _MAX_NAMES_SHOWN))


def explain(refusal: Refusal, guest: Hello) -> str:
    """The same words serve the host and the guest."""
    if refusal.reason is Reason.FULL:
        return tr("The match is full, or has begun.")
    if refusal.reason is Reason.CUT_OFF:
        return tr("You were cut off.")
    if refusal.reason is Reason.ENGINE:
        return tr("The host has Stepladder {host}, and the guest has {guest}.", host=refusal.detail, guest=guest.engine)
    if refusal.reason is Reason.GAME:
        return tr('The host plays "{host}", and the guest plays "{guest}".', host=refusal.detail, guest=guest.title)
    if refusal.detail:
        return tr("The two copies of the game differ in: {names}", names=refusal.detail)
    return tr("The two copies of the game have different files.")


_FIRST_WORLD = "Game(prefabs, setup)"


def _content_of(game: Game, levels: list[str]) -> dict[str, object]:
    parts: dict[str, object] = dict(content_hashes(game, tuple(levels)))
    parts.pop("game.toml", None)  # its settings are compared one by one
    parts |= _rule_settings(game.settings)  # the levels and the bindings are replaced below, by what matters of them
    for name, kind in game.app.settings.items():
        parts |= _rule_settings(game.plugin_settings(kind), f"{name}.")
    for number, key in enumerate(levels):
        if is_inline_level(key):
            parts[f"levels[{number}]"] = key.split()
    parts["Game(levels)"] = [
        "" if is_inline_level(key) else Path(key.replace("\\", "/")).name.casefold() for key in levels
    ]
    parts["Game(bindings)"] = sorted(game.settings.actions)
    parts["Game(systems)"] = [type(system).__name__ for system in game.app.systems]
    parts["Game(events)"] = sorted(game.app.events)
    parts["Game(carry)"] = [kind.__name__ for kind in (*game.carry, *game.app.carried)]
    try:
        with game.load(levels[0]) as world:
            parts[_FIRST_WORLD] = world.checksum()
    except ContentError:
        pass  # it is reported if the match comes to that level
    return parts


def _rule_settings(settings: Any, prefix: str = "") -> dict[str, object]:
    """A checksum of each setting that isn't marked as display only."""
    values = {each.name: getattr(settings, each.name) for each in fields(settings) if not is_display_only(each)}
    return {
        f"Game({prefix}{name})": checksum_of(dict(sorted(value.items())) if prefix + name in _UNORDERED else value)
        for name, value in values.items()
    }


def _meaning(code: object) -> object:
    """Parsed code without its layout, comments and docstrings, or the empty parts in which Python's versions differ."""
    if isinstance(code, list):
        return [_meaning(each) for each in code if not _says_nothing(each)]
    if isinstance(code, ast.JoinedStr):
        return ["f", *(meaning for meaning in map(_meaning, code.values) if meaning != repr(""))]
    if isinstance(code, ast.Constant):
        return ascii(code.value)
    if isinstance(code, ast.AST):
        parts = ((name, _meaning(value)) for name, value in ast.iter_fields(code))
        return type(code).__name__, [(name, value) for name, value in parts if value not in (None, [])]
    return code


def _says_nothing(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


def _hash(name: str, value: object) -> bytes:
    name = unicodedata.normalize("NFC", name).casefold()
    return blake2b(ascii((name, value)).encode(), digest_size=DIGEST_SIZE).digest()
