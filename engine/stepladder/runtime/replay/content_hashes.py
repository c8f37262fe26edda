"""Hashes the data files that a replay was recorded with, so that a mismatch can name the ones that changed."""

import contextlib
import os
import re
import unicodedata
from pathlib import Path

from stepladder.components.animation import Animation
from stepladder.components.sprite import Sprite
from stepladder.content.files.read import decode_text, read_bytes
from stepladder.content.files.stock import STOCK
from stepladder.content.images.image_file import IMAGE_SUFFIXES
from stepladder.core.digest import digest
from stepladder.core.errors import ContentError
from stepladder.runtime.game import Game

_MAX_NAMES_SHOWN = 4
# Part of the replay format: XML that declares one of these encodings is hashed as decoded by it.
_XML_ENCODING = re.compile(rb"""<\?xml[^>]{0,80}encoding=["'](iso-8859-\d+|windows-125\d)["']""", re.I)


def content_hashes(game: Game, levels: tuple[str, ...]) -> dict[str, str]:
    """Return a hash of each data file that these levels need, keyed by its path within the game.

    The files are found by loading the levels in a new copy of the game, since one that ran in a window has read other
    files too. Images are left out, because the simulation doesn't depend on them.
    """
    known = game.content.data_files
    if levels not in known:
        known[levels] = _data_files(game, levels)
    return dict(sorted((name, _hash_file(file)) for name, file in known[levels] if file.is_file()))


def _data_files(game: Game, levels: tuple[str, ...]) -> list[tuple[str, Path]]:
    reloaded = game.reloaded()
    folders = list(reloaded.assets.roots)
    for key in levels:
        with contextlib.suppress(ContentError), reloaded.load(key) as world:
            folders += [file.parent for file in reloaded.level(key).files[:1]]
            for _, (sprite, _) in world.query(Sprite, Animation):
                reloaded.assets.sheet(sprite.image)
    files = [f for f in reloaded.files() if f.suffix.lower() not in IMAGE_SUFFIXES and not f.is_relative_to(STOCK)]
    return [(_relative_name(file, folders), file) for file in files if file.is_file()]


def changed_files(recorded: dict[str, str], current: dict[str, str]) -> str:
    """List the files whose hashes differ, as text for a message. Empty if none does.

    Names match in any letter case: on Windows and macOS a file is listed as it was asked for, not as it is stored.
    """
    before, after = ({(_comparable(name), hashed) for name, hashed in side.items()} for side in (recorded, current))
    spelling = {_comparable(name): name for name in (*recorded, *current)}
    names = sorted({spelling[name] for name, _ in before ^ after})
    return ", ".join(names[:_MAX_NAMES_SHOWN]) + f" and {len(names) - _MAX_NAMES_SHOWN} more" * (
        len(names) > _MAX_NAMES_SHOWN
    )


def _relative_name(file: Path, folders: list[Path]) -> str:
    path = Path(os.path.abspath(file))  # noqa: PTH100 (resolve would follow a link out of the game)
    for folder in folders:
        start = Path(os.path.abspath(folder)).parts  # noqa: PTH100
        if list(map(_comparable, path.parts[: len(start)])) == list(map(_comparable, start)):
            return "/".join(path.parts[len(start) :])
    return file.name


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _hash_file(file: Path) -> str:
    """Hash a text file by its characters, so that its encoding and line ends don't matter; any other by its bytes."""
    data = read_bytes(file)
    try:
        declared = _XML_ENCODING.match(data)
        return digest(decode_text(data.decode(declared[1].decode()).encode() if declared else data, file).rstrip())
    except (ContentError, UnicodeDecodeError, LookupError):
        return digest(data)
