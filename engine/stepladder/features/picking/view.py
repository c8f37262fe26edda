"""The overlay that shows the tooltip of the Pickable under the pointer."""

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.features.picking.components import Draggable, Pickable
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.overlay import Overlay
from stepladder.scenes.play import PlayScene

_DELAY = 0.35  # seconds


class Tooltips(Overlay):
    def draw(self, play: PlayScene, canvas: Canvas) -> None:
        stage, world = play.stage, play.world
        if stage.mouse is None or stage.scenes[-1] is not play or stage.pointer.hud.is_under(*stage.mouse):
            return
        if any(each.dragged for _, (each,) in world.query(Draggable)):
            return
        player = play.scene_runner.driver.local_player
        for _, (each, at, size) in world.query(Pickable, Position, Collider):
            if each.tooltip and player in each.hovered_by and world.tick.elapsed - each.hovered_since >= _DELAY:
                stage.pointer.draw_tooltip(
                    canvas, each.tooltip, canvas.to_screen(world, at.x, at.y + size.height / 2)[1]
                )
