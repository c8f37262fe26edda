"""Divides the screen among the players' cameras, and converts points between it and the world."""

from collections.abc import Sequence
from typing import NamedTuple

from stepladder.components.camera import Shake
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.runtime.viewpoint import isometric_view
from stepladder.scenes.camera.follow import follow_world, split_players
from stepladder.scenes.camera.rig import CameraRig
from stepladder.scenes.camera.view import View

_MAX_VIEWS = 4
_GAP = 2  # virtual pixels between two views


class Viewport(NamedTuple):
    """A `box` of the screen, and the `view` of the world that fills it. `player` is 0 if everyone shares it."""

    player: int
    box: View
    view: View

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        return _convert(x, y, self.view, self.box)

    def to_picture(self, x: float, y: float) -> tuple[float, float]:
        return _convert(x, y, self.box, self.view)

    def widened(self, view: View, size: tuple[int, int]) -> View:
        """The view of a whole screen of `size` that puts `view` in this box."""
        if self.box == (0, 0, *size):
            return view
        width, height = view.width * size[0] / self.box.width, view.height * size[1] / self.box.height
        return View(*_convert(0, 0, self.box, view), width, height)


class ScreenCameras:
    """The moving state of the cameras that show one world: one for everyone, or one for each player."""

    def __init__(self) -> None:
        self._rigs: dict[int, CameraRig] = {}
        self._boxes: dict[int, View] = {}

    @property
    def rewinding(self) -> bool:
        return any(self._rigs[player].rewinding for player in self._boxes)

    def follow(self, world: World, size: tuple[int, int], player: int = 0) -> None:
        """Advance to the world's latest tick. Given a `player`, that one's view fills the screen."""
        if not isinstance(player, int) or player < 0:
            raise StepladderError(f"the player to show is {player!r}; it must be a number from 1, or 0 for everyone")
        players = [player] if player else split_players(world) or [0]
        if len(players) > _MAX_VIEWS:
            raise StepladderError(f"players {players} have Camera(split_screen=True); at most {_MAX_VIEWS} can")
        self._boxes = dict(zip(players, _boxes(len(players), *size), strict=False))
        for each, box in self._boxes.items():
            box_size = (int(box.width), int(box.height))
            if each not in self._rigs or self._rigs[each].size != box_size:
                self._rigs[each] = CameraRig(box_size)
            follow_world(self._rigs[each], world, each)

    def shake(self, shake: Shake) -> None:
        for rig in self._rigs.values():
            rig.shake(shake)

    def advance_shakes(self, real_seconds: float) -> None:
        for rig in self._rigs.values():
            rig.advance_shakes(real_seconds)

    def viewports(self, alpha: float, *, snap: bool, shake: float = 1.0) -> list[Viewport]:
        return [
            Viewport(player, box, self._rigs[player].view(alpha, snap=snap, shake=shake))
            for player, box in self._boxes.items()
        ]


class HeadlessCamera:
    """The views that a window would show, without screen shake and without drawing."""

    def __init__(self) -> None:
        self._world: World | None = None
        self._cameras = ScreenCameras()

    def follow(self, world: World, size: tuple[int, int], player: int = 0) -> None:
        """Call this on every tick, since the camera's motion is smoothed."""
        if world is not self._world:
            self._world, self._cameras = world, ScreenCameras()
        self._cameras.follow(world, size, player)

    def views(self) -> list[View]:
        return [viewport.view for viewport in self._cameras.viewports(1.0, snap=False)]

    def to_world(self, x: float, y: float, *, snap: bool) -> tuple[float, float]:
        """Convert a point from virtual pixels to world pixels."""
        assert self._world is not None
        return screen_to_world(self._world, self._cameras.viewports(1.0, snap=snap), x, y)


def screen_to_world(world: World, viewports: Sequence[Viewport], x: float, y: float) -> tuple[float, float]:
    """Convert a point through the view that it is over, or else the nearest."""
    x, y = min(viewports, key=lambda viewport: _gap(viewport.box, x, y)).to_picture(x, y)
    isometric = isometric_view(world)
    return isometric.to_world(x, y) if isometric else (x, y)


def world_to_screen(
    world: World, viewports: Sequence[Viewport], x: float, y: float, player: int = 0
) -> tuple[float, float]:
    """Convert a point through a player's view, or else the view whose centre is nearest among those that show it."""
    if isometric := isometric_view(world):
        x, y = isometric.to_picture(x, y)

    def rank(viewport: Viewport) -> tuple[bool, float, float]:
        view = viewport.view
        off_centre = abs(x - view.left - view.width / 2) + abs(y - view.bottom - view.height / 2)
        return viewport.player != player, _gap(view, x, y), off_centre

    return min(viewports, key=rank).to_screen(x, y)


def _boxes(count: int, width: int, height: int) -> list[View]:
    """In reading order. Two views halve the longer side, and three or four take quarters."""
    columns = 2 if count > 2 or (count == 2 and width >= height) else 1
    rows = 2 if count > columns else 1
    wide, high = max((width - _GAP * (columns - 1)) // columns, 1), max((height - _GAP * (rows - 1)) // rows, 1)
    return [
        View(column * (width - wide), row * (height - high), wide, high)
        for row in reversed(range(rows))
        for column in range(columns)
    ]


def _convert(x: float, y: float, source: View, target: View) -> tuple[float, float]:
    return (
        target.left + (x - source.left) * target.width / source.width,
        target.bottom + (y - source.bottom) * target.height / source.height,
    )


def _gap(box: View, x: float, y: float) -> float:
    return max(box.left - x, 0.0, x - box.right) + max(box.bottom - y, 0.0, y - box.top)
