"""What the hero opens, pushes, rides or breaks."""

from lanternfall.features.machines.circuits import CircuitSystem, Lamp, Powered, Switch
from lanternfall.features.machines.crates import Berth, Crate, CrateSystem
from lanternfall.features.machines.crumbling_ledges import Crumble, CrumbleSystem
from lanternfall.features.machines.doors import Door, DoorSystem
from lanternfall.features.machines.freight_lifts import Ferry, FreightLiftSystem
from lanternfall.features.machines.gates import Gate, GateSystem
from lanternfall.features.machines.switches import Lever, Plate, SwitchSystem
from stepladder import App, Plugin


class Machines(Plugin):
    def build(self, app: App) -> None:
        app.add_component(Berth, Crate, Crumble, Door, Ferry, Gate, Lamp, Lever, Plate, Powered, Switch)
        app.add_system(DoorSystem())
        app.add_system(CrumbleSystem())
        app.add_system(CrateSystem())
        app.add_system(FreightLiftSystem())
        app.add_system(SwitchSystem())
        app.add_system(CircuitSystem())
        app.add_system(GateSystem())
