"""Fits Arcade's GUI to the canvas. Left alone, it takes its size and its clicks from the window."""

import sys
from collections.abc import Iterable
from typing import Any
from weakref import WeakSet

import arcade

from stepladder.shell.render.renderer import Renderer


class ArcadeGui:
    """Looks after each `arcade.gui.UIManager` that is enabled in the window."""

    def __init__(self, window: arcade.Window, renderer: Renderer, resolution: tuple[int, int]) -> None:
        self._window, self._renderer, self._resolution = window, renderer, resolution
        self._managers: WeakSet[Any] = WeakSet()

    def notice(self, handlers: Iterable[object]) -> None:
        """A manager is enabled by giving the window its methods as event handlers."""
        gui = sys.modules.get("arcade.gui")
        for manager in {getattr(handler, "__self__", None) for handler in handlers} if gui else ():
            if gui and isinstance(manager, gui.UIManager):
                manager.window = _CanvasAsWindow(self._window, self._renderer, self._resolution)
                manager.adjust_mouse_coordinates = self._renderer.to_canvas
                self._managers.add(manager)
        self.fit()

    def fit(self) -> None:
        """Call this when the window is resized too, since a manager follows it."""
        for manager in self._managers:
            manager.on_resize(*self._resolution)
            frame = self._renderer.frame_size(self._renderer.window_pixels())
            viewport, projection = arcade.LBWH(0, 0, *frame), arcade.LBWH(0, 0, *self._resolution)
            manager.camera = arcade.Camera2D(viewport, (0, 0), projection=projection, window=self._window)


class _CanvasAsWindow:
    def __init__(self, window: arcade.Window, renderer: Renderer, resolution: tuple[int, int]) -> None:
        self._window, self._renderer, self._resolution = window, renderer, resolution

    def get_size(self) -> tuple[int, int]:
        return self._resolution

    def get_pixel_ratio(self) -> float:
        return self._renderer.frame_size(self._renderer.window_pixels())[0] / self._resolution[0]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._window, name)
