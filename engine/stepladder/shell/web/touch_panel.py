"""Keeps the page's on-screen controls, and the stage's safe area, in step with the scene on top."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from stepladder.scenes.input.touch_controls import TouchControls
from stepladder.scenes.stage import Stage
from stepladder.scenes.ui.painter import Box
from stepladder.shell.render.letterbox import fit
from stepladder.shell.web.touch_layout import AIMING, MOVING, TOOLS, TouchLayout, lay_out, on_picture


class TouchPanel:
    """`show` is `setTouchControls` of `page/touch.js`, and gets "" when there are to be none."""

    def __init__(self, stage: Stage, show: Callable[[str], object]) -> None:
        self._stage, self._show = stage, show
        self._screen, self._page_height, self._density = Box(0, 0, 0, 0), 0, 1.0
        self._made_for: object = None
        self.layout: TouchLayout | None = None

    def resize(self, size: Sequence[int], insets: Sequence[int], density: float) -> None:
        """`insets` are what a notch or a rounded corner takes at the top, right, bottom and left."""
        top, right, bottom, left = insets
        self._screen = Box(left, bottom, size[0] - left - right, size[1] - top - bottom)
        self._page_height, self._density = size[1], density

    def use(self, is_in_use: bool) -> None:
        """A finger has touched the screen, or a key or a pad has taken over. On touch, the picture fills its space."""
        stage = self._stage
        stage.touch_screen.is_in_use = is_in_use
        if is_in_use:
            stage.device, stage.pointer.is_in_use = "pad", False
            if stage.preferences.scaling is None and "scaling" not in stage.game.explicit_settings:
                stage.preferences.scaling = "fill"

    def update(self) -> None:
        """Call it between a frame's update and its drawing."""
        stage, touch = self._stage, self._stage.touch_screen
        if not (touch.is_in_use and stage.scenes and min(self._screen[2:]) > 0):
            if self.layout is not None:
                self.layout = self._made_for = None
                touch.cover([], self._screen)
                self._show("")
            return
        top, behind = stage.scenes[-1], stage.stack.visible()[0]
        settings, may_cover = stage.game.settings, all(each.scene_runner.keeps_to_safe_area() for each in (top, behind))
        fills = settings.smooth or (stage.preferences.scaling or settings.scaling) == "fill"
        names = [touch.names_for(each) for each in ([top] if top is behind else [top, behind])]
        wanted = (names, may_cover, dict(stage.bindings.input_map))
        made_for = (wanted, stage.language, fills, self._screen, self._page_height, self._density)
        if made_for == self._made_for:
            return
        controls = touch.controls_for(top)
        layout = lay_out(self._screen, settings.resolution, controls, touch.controls_for(behind), may_cover=may_cover)
        if stage.is_down("mouse:left") and (self.layout is None or layout.canvas != self.layout.canvas):
            return  # the picture must not move under a finger
        self.layout, self._made_for = layout, made_for
        self._mark_covered(layout, fills)
        self._show(json.dumps(self._described(layout, controls)))

    def _mark_covered(self, layout: TouchLayout, fills: bool) -> None:
        touch, resolution, canvas = self._stage.touch_screen, self._stage.game.settings.resolution, layout.canvas
        pixels = (round(canvas.width * self._density), round(canvas.height * self._density))
        left, bottom, width, height = (each / self._density for each in fit(resolution, pixels, smooth=fills))
        picture = (canvas.left + left, canvas.bottom + bottom, width, height)
        covered = (on_picture(box, picture, resolution, outward=True) for box in layout.controls.values())
        clear = on_picture(layout.clear, picture, resolution, outward=False)
        touch.cover([box for box in covered if box.width and box.height], clear)

    def _described(self, layout: TouchLayout, controls: TouchControls) -> dict[str, Any]:
        def css(box: Box) -> dict[str, str]:
            sides = {"left": box.left, "top": self._page_height - box.top, "width": box.width, "height": box.height}
            return {name: f"{value}px" for name, value in sides.items()}

        shown: dict[str, dict[str, Any]] = {MOVING: {"ways": controls.moving}, AIMING: {"ways": controls.aiming}}
        for button in filter(None, (*controls.buttons, controls.pause)):
            shown[button.name] = {"label": button.label, "input": button.input}
        places = {name: css(box) for name, box in layout.controls.items()}
        return {
            "canvas": css(layout.canvas),
            "tools": places.pop(TOOLS, None),
            "controls": {name: {**shown[name], "place": place} for name, place in places.items()},
        }
