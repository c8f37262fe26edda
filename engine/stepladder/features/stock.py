"""StockPlugins: the plugins that every Game starts with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from stepladder.features.combat.plugin import CombatPlugin
from stepladder.features.dialogue.plugin import DialoguePlugin
from stepladder.features.grid.plugin import GridPlugin
from stepladder.features.lighting.plugin import LightingPlugin
from stepladder.features.picking.plugin import PickingPlugin
from stepladder.features.seek.plugin import SeekPlugin
from stepladder.features.sequences.plugin import SequencePlugin
from stepladder.features.sight.plugin import SightPlugin
from stepladder.features.slices.plugin import SlicePlugin
from stepladder.features.steering.plugin import SteeringPlugin
from stepladder.runtime.core_plugin import CorePlugin
from stepladder.runtime.plugin import App, Plugin


@dataclass
class StockPlugins(Plugin):
    dialogue_functions: Mapping[str, Callable[..., Any]]

    def build(self, app: App) -> None:
        app.add_plugins(CorePlugin(), SeekPlugin(), SteeringPlugin())
        app.add_plugins(GridPlugin(), CombatPlugin(), SlicePlugin(), LightingPlugin())
        app.add_plugins(DialoguePlugin(self.dialogue_functions), SightPlugin(), PickingPlugin(), SequencePlugin())
