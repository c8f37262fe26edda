"""What everything that draws a world needs to know of the frame."""

from typing import Any, final

from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.components.sprite import Sprite
from stepladder.core.world import World
from stepladder.shell.render.inheritance import NOTHING, Inherited
from stepladder.shell.render.passes import View


@final
class FrameContext:
    """The world, time and view of the frame being drawn. `density` is framebuffer pixels per world pixel."""

    def __init__(
        self,
        world: World,
        alpha: float,
        seconds: float,
        view: View,
        density: float,
        smooth: bool,
        isometric: Projection | None,
        player: int,
        inherited: dict[int, Inherited],
    ) -> None:
        self.world = world
        self.alpha = alpha
        self.seconds = seconds
        self.view = view
        self.left, self.bottom = float(view.left), float(view.bottom)
        self.right, self.top = float(view.right), float(view.top)
        self.density = density
        self.smooth = smooth
        self.isometric = isometric
        self.player = player
        self.inherited = inherited
        self.bottoms: dict[int, float] = {}  # the y by which each entity in a sorting group is sorted
        self.hidden: set[int] = set()

    def shown(self, rows: Any) -> Any:
        """A query's rows, without those of the entities that a plugin hides."""
        return [row for row in rows if row[0] not in self.hidden] if self.hidden else rows

    def shows(self, for_player: Any) -> bool:
        """Whether what is meant for one player belongs in this view. 0 is everyone, for either."""
        return not self.player or for_player in (0, self.player)

    def is_in_view(self, x: float, y: float, margin: float) -> bool:
        return self.left - margin < x < self.right + margin and self.bottom - margin < y < self.top + margin

    def inherited_by(self, entity: Any) -> Inherited:
        return self.inherited.get(entity, NOTHING) if self.inherited else NOTHING

    def bottom_of(self, entity: Any, own: float) -> float:
        """The y by which an entity is sorted: its sorting group's, or else its `own`."""
        return self.bottoms.get(entity, own) if self.bottoms else own

    def project(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the world is drawn."""
        return (x, y) if self.isometric is None else self.isometric.to_picture(x, y)

    def interpolate(self, position: Position) -> tuple[float, float]:
        """Where an entity is drawn."""
        x, y = self.between_ticks(position)
        return (x, y) if self.isometric is None else self.isometric.to_picture(x, y)

    def between_ticks(self, position: Position) -> tuple[float, float]:
        x, y = position.previous_x, position.previous_y
        return x + (position.x - x) * self.alpha, y + (position.y - y) * self.alpha

    def is_mirrored(self, entity: int) -> bool:
        """Whether an entity's Sprite is flipped, which mirrors the offsets of its other parts."""
        sprite = self.world.find(entity, Sprite)
        return sprite is not None and bool(sprite.flip_x)
