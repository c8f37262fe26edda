"""PickingPlugin."""

from typing import TYPE_CHECKING

from stepladder.features.picking import components
from stepladder.features.picking.components import Draggable, Pickable
from stepladder.features.picking.system import DragSystem, PickingSystem, cancel_presses
from stepladder.runtime.plugin import App, Plugin
from stepladder.systems.attachment import AttachmentSystem

if TYPE_CHECKING:
    from stepladder.scenes.overlay import Overlay


class PickingPlugin(Plugin):
    """Hovering, clicking, dragging and dropping."""

    def build(self, app: App) -> None:
        app.add_component(Pickable, roles={"local", "fitted"}, texts=["tooltip"])
        app.add_component(Draggable, roles={"local"})
        app.add_saved(components.PointerEntered, components.PointerExited)
        app.add_saved(components.Clicked, components.DragStarted, components.Dropped)
        app.add_system(PickingSystem())
        app.add_system(DragSystem(), before=AttachmentSystem)
        app.on_return(cancel_presses)
        app.on_undo(cancel_presses)
        app.add_overlay("tooltips", _tooltips)


def _tooltips() -> "Overlay":
    from stepladder.features.picking.view import Tooltips

    return Tooltips()
