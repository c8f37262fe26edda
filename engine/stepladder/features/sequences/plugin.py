"""SequencePlugin."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from stepladder.content.prefabs.prefab import Prefabs
from stepladder.core.world import World
from stepladder.features.sequences.components import Playhead, SequenceFinished, Sequencer, Step, steps_in, walk
from stepladder.features.sequences.system import SequenceSystem
from stepladder.runtime.plugin import App, Plugin
from stepladder.runtime.translation.message import Message
from stepladder.systems.tweens import TweenSystem

if TYPE_CHECKING:
    from stepladder.runtime.game import Game


class SequencePlugin(Plugin):
    """Cutscenes, attack patterns and effects, as lists of steps."""

    def build(self, app: App) -> None:
        self._checked: set[str] = set()
        app.add_component(Sequencer, roles={"portable"}, check=_check_clips)
        app.add_saved(Playhead, SequenceFinished, Step)
        app.add_system(SequenceSystem(), after=TweenSystem)
        app.add_setup(self._check_prefabs)
        app.add_messages(_assigned_texts)

    def _check_prefabs(self, world: World) -> None:
        prefabs = world.find_resource(Prefabs)
        for name, prefab in prefabs.by_name.items() if prefabs else ():
            if Sequencer in prefab.component_data and name not in self._checked:
                from stepladder.features.sequences.checks import check_names

                check_names(world, steps_in(prefab.component_data), prefab.file, f"{name}: Sequencer")
                self._checked.add(name)


def _assigned_texts(game: "Game") -> Iterator[Message]:
    paths = {f"{kind.__name__}.{name}" for kind, names in game.app.components.texts.items() for name in names}
    for prefab in game.content.classifier(16).prefabs.by_name.values():
        for values in (step.subject for step in walk(steps_in(prefab.component_data)) if step.kind == "assign"):
            texts = (text for path, text in values.items() if path in paths and isinstance(text, str))
            yield from (Message(text, prefab.file) for text in texts)


def _check_clips(game: "Game", components: Mapping[type, Mapping[str, Any]]) -> None:
    from stepladder.features.sequences.checks import check_clips

    check_clips(game, components)
