"""The lost light, and the lava that rises once she has it. Both are on the circuits of Machines."""

from lanternfall.features.escape.lost_light import LostLight, LostLightSystem
from lanternfall.features.escape.rising_lava import Flood, RisingLavaSystem
from lanternfall.features.machines.circuits import CircuitSystem
from stepladder import App, Plugin


class Escape(Plugin):
    def build(self, app: App) -> None:
        app.add_component(LostLight)
        app.add_component(Flood, roles={"harmful"})
        app.add_system(LostLightSystem(), before=CircuitSystem)
        app.add_system(RisingLavaSystem(), after=CircuitSystem)
