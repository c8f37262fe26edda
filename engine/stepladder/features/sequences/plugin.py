"""SequencePlugin."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from stepladder.content.prefabs.prefab import Prefabs
from stepladder.core.world import World
from stepladder.features.sequences.components import Playhead, SequenceFinished, Sequencer, Step, series_of
from stepladder.features.sequences.system import SequenceSystem
from stepladder.runtime.plugin import App, Plugin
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

    def _check_prefabs(self, world: World) -> None:
        prefabs = world.find_resource(Prefabs)
        for name, prefab in prefabs.by_name.items() if prefabs else ():
            if Sequencer in prefab.component_data and name not in self._checked:
                from stepladder.features.sequences.checks import check_names

                steps = series_of(Sequencer(prefab.component_data[Sequencer].get("steps", ())))
                check_names(world, steps, prefab.file, f"{name}: Sequencer")
                self._checked.add(name)


def _check_clips(game: "Game", components: Mapping[type, Mapping[str, Any]]) -> None:
    from stepladder.features.sequences.checks import check_clips

    check_clips(game, components)
