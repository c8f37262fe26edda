"""What a stage knows of a touch screen: the controls that its scenes want, and the part of the picture under them."""

import ast
from functools import cached_property
from typing import TYPE_CHECKING, cast

from stepladder.components.control import Controls
from stepladder.components.platformer import Platformer
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.input.named_inputs import named_inputs
from stepladder.scenes.input.touch_controls import (
    WAYS,
    TouchControls,
    first_players_actions,
    touch_controls,
    touch_label,
)
from stepladder.scenes.text_watch import TextWatch
from stepladder.scenes.ui.painter import Box

if TYPE_CHECKING:
    from stepladder.scenes.scene import Scene
    from stepladder.scenes.stage import Stage

_Boxes = set[tuple[int, int, int, int]]


class TouchScreen:
    """A page sets `is_in_use`, and calls `cover`. The boxes are in virtual pixels."""

    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self.is_in_use = False
        self.covered: list[Box] = []
        self.safe_area: Box | None = None  # None while nothing is covered
        self._use: _ActionUse | None = None
        self._texts: tuple[_Boxes, _Boxes] = (set(), set())  # those of the last frame, and of the one before

    def area_on(self, canvas: Canvas) -> Box:
        """The safe area, on a canvas that may not be of the game's resolution."""
        return self.safe_area or Box(0, 0, canvas.width, canvas.height)

    def covers(self, box: tuple[int, int, int, int]) -> bool:
        return any(Box(*box).overlaps(each) for each in self.covered)

    def watching(self, canvas: Canvas) -> Canvas:
        """The canvas for a frame. A scene whose text stays under a control gets the picture moved clear."""
        if not self.covered:
            return canvas
        drawn, before = self._texts
        if self._stage.scenes and any(map(self.covers, drawn & before)):
            self._stage.scenes[-1].scene_runner.needs_whole_picture = True
        self._texts = (set(), drawn)
        return cast(Canvas, TextWatch(canvas, self._texts[0]))

    def cover(self, boxes: list[Box], safe_area: Box) -> None:
        """Say which parts of the picture are under controls, and what is to be kept to if there are any."""
        self.covered, self.safe_area, self._texts = boxes, safe_area if boxes else None, (set(), set())

    def names_for(self, scene: "Scene") -> tuple[str, ...]:
        if (names := scene.touch_controls) is not None:
            return (names,) if isinstance(names, str) else tuple(names)
        names = scene.scene_runner.touch_controls()
        scene_class: type = type(scene)
        if groups := named_inputs(scene_class):
            pressed = touch_controls(self._stage.bindings, names).inputs()
            names += [group[0] for group in groups if pressed.isdisjoint(group)]
        return tuple(names)

    def controls_for(self, scene: "Scene") -> TouchControls:
        return touch_controls(self._stage.bindings, self.names_for(scene))

    def label(self, action: str) -> str:
        stage = self._stage
        return touch_label(stage.bindings, action, in_menu=any(each.scene_runner.is_menu for each in stage.scenes[-1:]))

    def used_actions(self, world: World | None) -> list[str]:
        """Player 1's actions, without the stock ones that nothing in the game reads."""
        if self._use is None or self._use.game is not self._stage.game:
            self._use = _ActionUse(self._stage.game)
        return [each for each in first_players_actions(self._stage.bindings) if self._use.reads(each, world)]


class _ActionUse:
    """Every game has the four ways and "jump". It uses one that it binds, that a hero obeys or that its code names."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._obeyed: set[str] = set()  # kept, so that a control doesn't go with the hero

    def reads(self, action: str, world: World | None) -> bool:
        if action not in (*WAYS, "jump") or action in self._obeyed or action in self.game.settings.bindings:
            return True
        if world is not None and world.query(Platformer if action == "jump" else Controls):
            self._obeyed.add(action)
            return True
        signs = ("jump",) if action == "jump" else (*WAYS, "vector", "Controls")
        return self._words is None or not self._words.isdisjoint(signs)

    @cached_property
    def _words(self) -> set[str] | None:
        """The strings and attribute names in the game's code, or None if that can't be read."""
        from stepladder.runtime.game_modules import game_modules

        nodes = [node for tree in game_modules(self.game).values() for node in ast.walk(tree)]
        aligns = {id(node.value) for node in nodes if isinstance(node, ast.keyword) and node.arg == "align"}
        words = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        words |= {str(node.value) for node in nodes if isinstance(node, ast.Constant) and id(node) not in aligns}
        return words if nodes else None
