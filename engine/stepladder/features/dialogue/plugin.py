"""DialoguePlugin. The Yarn compiler, the view and the checks are imported only by a game that needs them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stepladder.core.columns import has_any
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.features.dialogue.components import (
    INTERACT,
    ContinueDialogue,
    Dialogue,
    DialogueCommand,
    DialogueEnded,
    DialogueMemory,
    DialogueStarted,
    SelectOption,
    Talker,
)
from stepladder.features.dialogue.guide import DialogueGuide
from stepladder.runtime.plugin import App, Plugin, app_of

if TYPE_CHECKING:
    from stepladder.features.dialogue.yarn.script import Script
    from stepladder.runtime.game import Game
    from stepladder.scenes.overlay import Overlay

FOLDER = "dialogue"


@dataclass
class DialoguePlugin(Plugin):
    """Conversations from the game's .yarn `files`, which may call `functions`."""

    functions: Mapping[str, Callable[..., Any]]
    files: tuple[Path, ...] = ()

    def build(self, app: App) -> None:
        app.add_component(Talker, roles={"portable"}, texts=["prompt"], check=_check_talker)
        app.add_event(SelectOption, ContinueDialogue)
        app.add_saved(Dialogue, DialogueStarted, DialogueEnded, DialogueCommand)
        app.carry(DialogueMemory, create=False)  # a game with no conversations has none
        app.on_return(_end_conversation)
        app.add_overlay("dialogue_box", _dialogue_box)
        app.add_search_guide(lambda: DialogueGuide(self.script.counts_that_matter() if self.files else set()))
        app.watch(lambda: _script_files(app))
        self.files = tuple(found for file in _script_files(app) if (found := app.assets.find(file)))
        if not self.files:
            app.add_setup(self._refuse_talkers, late=True)
            return
        from stepladder.features.dialogue import checks
        from stepladder.features.dialogue.system import DialogueSystem
        from stepladder.features.dialogue.yarn.conversation import Conversation

        system = DialogueSystem(lambda: self.script)
        app.add_system(system)
        app.add_setup(system.add_resources)
        app.add_saved(Conversation)
        app.add_action(INTERACT, "e", "enter", "pad:x")
        app.add_content_migration("dialogue", lambda: self.script.packed, self._migrate)
        app.on_reload(self._restart_conversation)
        app.add_check(checks.check_script)
        app.add_check(checks.misspelt_commands)
        app.add_messages(checks.script_messages)

    @cached_property
    def script(self) -> "Script":
        """The game's script, which is read on first use."""
        from stepladder.features.dialogue.yarn.script import Script

        if not self.files:
            raise StepladderError(f'a Talker needs a script; put a .yarn file in the assets\' "{FOLDER}" folder')
        return Script.load(*self.files, functions=self.functions)

    def _refuse_talkers(self, world: World) -> None:
        if has_any(world, Talker):
            _ = self.script

    def _migrate(self, packed: str | None, values: Sequence[object]) -> None:
        from stepladder.features.dialogue.migration import migrate_saved_state

        migrate_saved_state(self.script, packed, values)

    def _restart_conversation(self, old: World, new: World) -> None:
        """Start again the node that was being read, so that the writer sees the change."""
        earlier, memory = app_of(old).find_plugin(DialoguePlugin), new.resource(DialogueMemory)
        before, after = old.find_resource(Dialogue), new.resource(Dialogue)
        if not (earlier and earlier.files) or (after.active and earlier.script.packed == self.script.packed):
            return
        for key in memory.once_bookmarks:  # a block that is being read is shown from its top
            memory.views.pop(key, None)
        memory.once_bookmarks = {}
        if before and before.cursor.stack:
            title = before.cursor.stack[0].node.partition(".")[0]
            if title in self.script.titles:
                after.start(title, before.talker, before.listener)
                after.within_reach = before.within_reach


def script_of(game: "Game") -> "Script":
    """The script in a game's .yarn files. It is an error if it has none."""
    plugin = game.app.find_plugin(DialoguePlugin)
    assert plugin is not None
    return plugin.script


def _script_files(app: App) -> list[Path]:
    """The .yarn files in the game's assets folder itself, and anywhere in its dialogue folder."""
    if not app.folders:
        return []
    from stepladder.content.files.paths import locate

    files = (*app.folders[0].glob("*"), *locate(FOLDER, app.folders[0]).rglob("*"))
    scripts = (file for file in files if file.suffix.lower() == ".yarn" and not file.name.startswith("."))
    return sorted(scripts, key=Path.as_posix)


def _end_conversation(world: World) -> None:
    """A conversation doesn't wait for the hero to come back."""
    if world.find_resource(Dialogue):
        world.set_resource(Dialogue())


def _dialogue_box() -> "Overlay":
    from stepladder.features.dialogue.view import DialogueBox

    return DialogueBox()


def _check_talker(game: "Game", components: Mapping[type, Mapping[str, Any]]) -> None:
    from stepladder.features.dialogue.checks import check_talker

    check_talker(game, components[Talker])
