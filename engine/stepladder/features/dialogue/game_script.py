"""Gives a game its dialogue, if it has .yarn files. `stepladder.dialogue` is imported only then."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stepladder.content.assets import Assets
from stepladder.content.files.paths import locate
from stepladder.content.readers.sheets.reader import SHEET_SUFFIXES
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.features.dialogue.components import INTERACT, Dialogue, Talker
from stepladder.runtime.settings import GameSettings

if TYPE_CHECKING:
    from stepladder.features.dialogue.system import DialogueSystem
    from stepladder.features.dialogue.yarn.script import Script

FOLDER = "dialogue"
PORTRAITS = "portraits"
_INTERACT_INPUTS = ("e", "enter", "pad:x")


def script_files(root: Path) -> list[Path]:
    """The .yarn files in an assets folder itself, and anywhere in its dialogue folder."""
    files = (*root.glob("*"), *locate(FOLDER, root).rglob("*"))
    scripts = (file for file in files if file.suffix.lower() == ".yarn" and not file.name.startswith("."))
    return sorted(scripts, key=Path.as_posix)


def portrait_key(name: str) -> str:
    """What is the same in a speaker's name and their portrait's: "Old Ada" and "old_ada.png" match."""
    return unicodedata.normalize("NFC", name).casefold().replace(" ", "_")


def tagged_portrait(tags: Iterable[str]) -> str | None:
    """The name in a line's `#portrait:` tag, if it has one."""
    return next((tag.partition(":")[2] for tag in tags if tag.startswith("portrait:")), None)


def checked_functions(functions: Any) -> dict[str, Callable[..., Any]]:
    if not isinstance(functions, Mapping) or not all(map(callable, functions.values())):
        raise StepladderError('dialogue_functions takes names and functions, as in {"gems": count_gems}')
    return dict(functions)


class GameDialogue:
    """A game's script, which is read on first use. It is false if the game has none."""

    def __init__(self, assets: Assets, functions: Mapping[str, Callable[..., Any]]) -> None:
        self._root = assets.roots[0]
        self._functions = functions
        self._files = [found for file in script_files(assets.roots[0]) if (found := assets.find(file))]

    def __bool__(self) -> bool:
        return bool(self._files)

    @cached_property
    def script(self) -> "Script":
        from stepladder.features.dialogue.yarn.script import Script

        return Script.load(*self._files, functions=self._functions)

    @cached_property
    def portraits(self) -> dict[str, str]:
        """The asset name of each image in the portraits folder, by `portrait_key`."""
        files = (file for file in locate(PORTRAITS, self._root).glob("*") if file.suffix.lower() in SHEET_SUFFIXES)
        return {portrait_key(file.stem): f"{PORTRAITS}/{file.stem}" for file in sorted(files)}

    def with_interact(self, settings: GameSettings) -> GameSettings:
        """Bind the action "interact" for each player, unless the game has, to the usual inputs that are free."""
        bindings = dict(settings.bindings)
        taken = {name.lower() for names in bindings.values() for name in names}
        free = tuple(name for name in _INTERACT_INPUTS if name not in taken)
        bindings.setdefault(INTERACT, free)
        for player in sorted({found[0] for action in bindings if (found := re.match(r"p\d\.", action))}):
            bindings.setdefault(player + INTERACT, tuple(name for name in free if name.startswith("pad:")))
        return replace(settings, bindings=bindings)

    def require_script(self) -> None:
        """Raise unless there is a script for a Talker to use."""
        if not self._files:
            raise StepladderError(f'a Talker needs a script; put a .yarn file in the assets\' "{FOLDER}" folder')

    def check_world(self, world: World) -> None:
        """Refuse a new world whose Talkers could say nothing. It makes no query, which the world would then keep up."""
        if not self._files and Talker in world.store.entities_by_class:
            self.require_script()

    def systems(self) -> list["DialogueSystem"]:
        """The DialogueSystem for a new world, if there is a script."""
        if not self._files:
            return []
        from stepladder.features.dialogue.system import DialogueSystem

        return [DialogueSystem(self.script)]


def restart_conversation(old: World, new: World, reloaded: GameDialogue) -> None:
    """After a hot reload, start again the node that was being read, so that the writer sees the change."""
    before, after = old.find_resource(Dialogue), new.find_resource(Dialogue)
    if before and after and before.cursor.stack:
        title = before.cursor.stack[0].node.partition(".")[0]
        if title in reloaded.script.titles:
            after.start(title, before.talker, before.listener)
            after.within_reach = before.within_reach
