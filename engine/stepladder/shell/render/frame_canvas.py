"""The Canvas implementation. It records draw calls as render passes, so only `direct` needs OpenGL."""

import weakref
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from typing import Any

from stepladder.components.shaders import ScreenShader
from stepladder.components.sprite import Sprite
from stepladder.content.assets import Assets
from stepladder.core.bad_values import raise_for_bad_value
from stepladder.core.world import World
from stepladder.scenes.camera.screen import screen_to_world, world_to_screen
from stepladder.shell.render.game_shaders import effect_of
from stepladder.shell.render.passes import Fill, Pass, Quads, View
from stepladder.shell.render.quad_painter import QuadPainter
from stepladder.shell.render.world_renderer import DEFAULT_BACKGROUND, RenderResources, WorldRenderer

_MAX_ATLAS_PAGES = 8  # of 4 MB each. Starting again drops what was preloaded, so a whole game's art should fit


class FrameCanvas(QuadPainter):
    """Implements `Canvas`. The `direct` callback sets up Arcade's own drawing for a given view."""

    def __init__(self, resources: RenderResources, direct: Callable[[View], AbstractContextManager[None]]) -> None:
        self.passes: list[Pass] = []
        self._resources = resources
        self._direct = direct
        self._world_renderers: weakref.WeakKeyDictionary[World, weakref.ref[WorldRenderer]] = (
            weakref.WeakKeyDictionary()
        )
        self._atlas_full = False
        self._reset_caches()

    @property
    def width(self) -> int:
        return self._resources.size[0]

    @property
    def height(self) -> int:
        return self._resources.size[1]

    def begin(self, real_seconds: float) -> None:
        """Start a frame, `real_seconds` after the previous one."""
        resources = self._resources
        resources.real_seconds += real_seconds
        if self._atlas_full:
            self._atlas_full = False
            resources.atlas.clear()
        if not self._sprite_cache.is_valid_for(resources.assets):
            self._reset_caches()
        self.passes = [Fill((resources.background or DEFAULT_BACKGROUND)[:3])]

    def close(self) -> None:
        for reference in list(self._world_renderers.values()):
            if renderer := reference():
                renderer.close()
        self._world_renderers.clear()

    def world(
        self, world: World, alpha: float = 1.0, *, extras: Iterable[tuple[Sprite, float, float]] = (), player: int = 0
    ) -> None:
        try:
            self._world_renderer(world, player).prepare(world, alpha, extras, self.passes, player)
        except Exception as error:
            raise_for_bad_value(world, error)
            raise

    def shade(self, file: str, **values: Any) -> None:
        shader, resources = ScreenShader(file, values, under_hud=True), self._resources
        self.passes.append(effect_of(shader, resources.assets, resources.real_seconds, resources.size))

    def preload(self, world: World) -> Iterator[None]:
        """Make ready to draw a level's world, pausing after each short piece of work."""
        return self._resources.caches_for(world.resource(Assets))[2].preload(world)

    def viewports(self, world: World) -> dict[int, tuple[float, float, float, float]]:
        return {viewport.player: viewport.box for viewport in self._world_renderer(world).viewports}

    def to_screen(self, world: World, x: float, y: float, *, player: int = 0) -> tuple[float, float]:
        return world_to_screen(world, self._world_renderer(world).viewports, x, y, player)

    def to_world(self, world: World, x: float, y: float) -> tuple[float, float]:
        return screen_to_world(world, self._world_renderer(world).viewports, x, y)

    def direct(self, world: World | None = None) -> AbstractContextManager[None]:
        if world is None:
            return self._direct(View(0, 0, *self._resources.size))
        first = self._world_renderer(world).viewports[0]
        return self._direct(first.widened(first.view, self._resources.size))

    def _density(self) -> float:
        return self._resources.density

    def _add(self, data: bytes, bottom: float) -> None:
        last = self.passes[-1] if self.passes else None
        if type(last) is Quads and last.view == (0, 0, *self._resources.size):
            last.parts.append(data)
        else:
            self.passes.append(Quads(View(0, 0, *self._resources.size), [data]))

    def _reset_caches(self) -> None:
        self._sprite_cache, self._text_layout, _ = self._resources.caches_for(self._resources.assets)

    def _world_renderer(self, world: World, player: int = 0) -> WorldRenderer:
        reference = self._world_renderers.get(world)
        renderer = reference() if reference else None
        if renderer is None:
            # A new world usually means a new level, which is a good time to evict old images from the atlas.
            self._atlas_full = self._resources.atlas.pages > _MAX_ATLAS_PAGES
            renderer = WorldRenderer(world, self._resources, player)
            self._world_renderers[world] = weakref.ref(renderer)
        return renderer
