"""Every word that the engine shows a player, gathered from its source and its tables."""

from pathlib import Path

import stepladder
from stepladder.analysis.extract.messages import SourceMessages
from stepladder.features.dialogue.components import INTERACT, Talker
from stepladder.runtime.hud import display_name
from stepladder.runtime.plugin import stock_app
from stepladder.runtime.translation.message import Message
from stepladder.scenes.input.bindings import DEFAULTS
from stepladder.scenes.input.input_names import LABELS
from stepladder.scenes.preferences import MASTER, Preferences
from stepladder.scenes.saved_games import DEFAULT_SLOT

ENGINE = Path(stepladder.__file__).parent
FOR_DEVELOPERS = (ENGINE / "scenes" / "debug", ENGINE / "cli", ENGINE / "templates")


def player_facing_files():
    return [file for file in sorted(ENGINE.rglob("*.py")) if not any(map(file.is_relative_to, FOR_DEVELOPERS))]


def engine_words():
    marks = (b"tr(", b"Button", b"Menu", b"notify", b"Label")
    files = [file for file in player_facing_files() if any(mark in file.read_bytes() for mark in marks)]
    texts = stock_app().components.texts
    words = [message._replace(file="") for file in files for message in SourceMessages(file, texts).messages]
    names = [*DEFAULTS, INTERACT, "restart", "rewind", *(bus for bus in Preferences().volumes if bus != MASTER)]
    words += [Message(display_name(name)) for name in names]
    keys = (label for label in LABELS.values() if any(map(str.islower, label)))
    return [*words, Message(Talker().prompt), Message(DEFAULT_SLOT), *(Message(label, context="key") for label in keys)]
