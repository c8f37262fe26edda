"""Checks a game's dialogue: its script, its portraits, and the nodes that its Talkers name."""

from collections.abc import Mapping
from typing import Any

from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import ContentError, StepladderError
from stepladder.features.dialogue.components import INTERACT, Talker
from stepladder.features.dialogue.game_script import portrait_key, tagged_portrait
from stepladder.runtime.game import Game


def script_errors(game: Game) -> tuple[list[ContentError], list[ContentError]]:
    """Return the problems and the warnings in a game's script. A syntax error is raised."""
    if not game._dialogue:
        return [], []
    warnings = game._dialogue.script.warnings()
    portraits = game._dialogue.portraits
    for line in game._dialogue.script.lines():
        if (name := tagged_portrait(line.tags)) and portrait_key(name) not in portraits:
            warnings.append(ContentError(line.file, f"line {line.line}", unknown_name("portrait", name, portraits)))
    if not game.settings.bindings[INTERACT]:
        fix = f'add {INTERACT} = ["q"] to the bindings'
        warnings.append(
            ContentError("", "bindings", f'"{INTERACT}" has no input, so no Talker can be spoken to; {fix}')
        )
    return game._dialogue.script.problems(), warnings


def check_talker(game: Game, fields: Mapping[str, Any]) -> None:
    """Raise unless the script has the node that a Talker with these fields starts at."""
    game._dialogue.require_script()
    try:
        titles = game._dialogue.script.titles
    except ContentError:  # reported already, with its own file
        return
    node = fields.get("node", Talker().node)
    if node not in titles:
        raise StepladderError(f"Talker: {unknown_name('node', node, titles)}")
