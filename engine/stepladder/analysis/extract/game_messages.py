"""Gathers a whole game's messages: from its code, prefabs, levels, data files and dialogue.

A line of Yarn is gathered with its speaker and markup, and `{0}` for its first expression. Equal lines share a
translation, unless they have `#line:` tags. Levels' names are gathered only if the stock HUD is on.
"""

import html
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from stepladder.analysis.extract.messages import SourceMessages, project_files
from stepladder.content.files.read import read_toml
from stepladder.content.files.stock import STOCK
from stepladder.content.model.level import ObjectLayer
from stepladder.core.errors import ContentError
from stepladder.runtime.game import Game
from stepladder.runtime.game_source import code_folder
from stepladder.runtime.hud import display_name, level_number, level_title
from stepladder.runtime.translation.message import Message, has_words
from stepladder.runtime.translation.po_file import Catalog
from stepladder.runtime.translation.translations import po_files

_TEXT_SUFFIXES = (
    *(".py", ".pyw", ".toml", ".json", ".xml", ".txt", ".csv", ".tsv", ".yaml", ".yml", ".ini", ".yarn"),
    *(".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".ldtk", ".ldtkl"),
)
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}")  # a theme has a key called "text" too


def engine_messages() -> list[Message]:
    """The engine's own words, as one of its complete catalogs lists them."""
    code, (file, *_) = next(iter(po_files(STOCK).items()))
    entries = Catalog(file, code).entries
    return [Message(e.msgid, plural=e.msgid_plural, context=e.msgctxt or "", note=e.comment) for e in entries]


def game_messages(game: Game) -> tuple[list[Message], list[ContentError]]:
    """Every use of a message, in a steady order, and the mistakes that keep others from being found."""
    sources = _sources(game)
    messages = [message for source in sources for message in source.messages]
    messages += [each for each in (*_from_content(game), *_from_data_files(game)) if has_words(each.text)]
    messages += [each for gather in game.app.messages for each in gather(game)]
    actions = (action.rpartition(".")[2] for action in game.settings.bindings)
    messages += [Message(display_name(each), note="An action, in the list of controls.") for each in actions]
    return messages, [mistake for source in sources for mistake in source.mistakes]


def usage_test(game: Game) -> Callable[[str], bool]:
    """Return a test of whether the game may show a text that `game_messages` doesn't find."""
    sources = _sources(game)
    if any(source.translates_variables for source in sources):
        return lambda _: True
    folders = dict.fromkeys(filter(None, (code_folder(game), *game.assets.roots)))
    files = {file for folder in folders for file in project_files(folder, *_TEXT_SUFFIXES)}
    written = "\n".join(_letters(file.read_bytes().decode(errors="replace")) for file in files)
    return lambda text: _letters(text) in written


def _letters(text: str) -> str:
    """What stays the same however a text is quoted, escaped, wrapped or capitalised."""
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda found: chr(int(found[1], 16)), html.unescape(text))
    return re.sub(r"\\[nt]|[\W_]", "", text).casefold()


def _sources(game: Game) -> list[SourceMessages]:
    folder = code_folder(game)
    files = project_files(folder, ".py", ".pyw") if folder else ()
    return [SourceMessages(file, game.app.components.texts) for file in files]


def _from_content(game: Game) -> Iterator[Message]:
    for prefab in game.content.classifier(16).prefabs.by_name.values():
        if not prefab.stock:
            yield from _from_components(game, prefab.component_data, prefab.file)
    for key in (each for listed in game.levels for each in game.content.levels.expand(listed)):
        template = game.content.unchecked_template(key)
        level = template.level
        if (
            game.settings.hud
            and (level.files or len(game.levels) > 1)
            and not (level.number or level_number(level.name))
        ):
            yield Message(level_title(level.name), level.file, note="A level's name.")
        for layer in level.layers:
            for item in layer.objects if isinstance(layer, ObjectLayer) else ():
                if item.text:
                    yield Message(item.text.text, level.file)
        properties = [level.properties, *(item.properties for item in level.objects())]
        yield from (Message(text, level.file) for text in _values_under(properties, game.settings.translated_keys))
        for _, _, components in template.placed():
            yield from _from_components(game, {type(each.instance): each.fields for each in components}, level.file)


def _from_components(game: Game, data: Mapping[type, Mapping[str, Any]], file: str) -> Iterator[Message]:
    for kind, names in game.app.components.texts.items():
        texts = (data.get(kind, {}).get(name) for name in names)
        yield from (Message(text, file) for text in texts if isinstance(text, str))


def _from_data_files(game: Game) -> Iterator[Message]:
    if game.folder and game.settings.translated_keys:
        other_games = [file.parent for file in game.folder.glob("*/**/game.toml")]
        for file in sorted(game.folder.rglob("[!.]*.toml")):
            if not any(file.is_relative_to(folder) for folder in other_games):
                texts = _values_under(read_toml(file), game.settings.translated_keys)
                yield from (Message(text, str(file)) for text in texts)


def _values_under(value: object, keys: tuple[str, ...], *, wanted: bool = False) -> Iterator[str]:
    """The texts at any depth under one of these keys."""
    if isinstance(value, Mapping):
        for key, each in value.items():
            yield from _values_under(each, keys, wanted=wanted or key in keys)
    elif isinstance(value, list):
        for each in value:
            yield from _values_under(each, keys, wanted=wanted)
    elif wanted and isinstance(value, str) and not _COLOUR.fullmatch(value):
        yield value
