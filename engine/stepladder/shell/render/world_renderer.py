"""Turns one world into render passes on each frame. It never changes the world, and needs no OpenGL."""

import weakref
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from operator import eq
from typing import Any

from stepladder.components.camera import Shake
from stepladder.components.motion import Position
from stepladder.components.rendering import WHITE, Burst
from stepladder.components.repeat import Repeat
from stepladder.components.sprite import Color, Sprite
from stepladder.components.terrain import Terrain
from stepladder.content.assets import Assets
from stepladder.content.building.tilemap import TileMap
from stepladder.core.columns import sparse_columns
from stepladder.core.world import World
from stepladder.runtime.plugin import app_of
from stepladder.runtime.viewpoint import is_top_down, isometric_view, y_sorted_depths
from stepladder.scenes.camera.screen import ScreenCameras
from stepladder.shell.render import shapes
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.emitters import Emitters
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.game_shaders import add_bucket, screen_effects, sprite_materials
from stepladder.shell.render.inheritance import inheritance_in
from stepladder.shell.render.labels import add_labels
from stepladder.shell.render.level_layers import BEHIND, LevelLayers
from stepladder.shell.render.line_quads import LineQuads
from stepladder.shell.render.particles import ParticlePools
from stepladder.shell.render.passes import Fill, Lighting, Material, Pass, Quads, Scissor, View, add_quads
from stepladder.shell.render.preloaded_layers import PreloadedLayers
from stepladder.shell.render.repeated_sprites import add_repeated_sprites
from stepladder.shell.render.shape_quads import ShapeQuads
from stepladder.shell.render.sorting_groups import shared_bottoms
from stepladder.shell.render.sprite_cache import SpriteCache
from stepladder.shell.render.sprites import DrawStates, add_sprites
from stepladder.shell.render.terrain_renderer import SKY, TerrainRenderer
from stepladder.shell.render.text_layout import TextLayout
from stepladder.shell.render.text_quads import TextQuads
from stepladder.shell.render.view_canvas import ViewCanvas
from stepladder.shell.render.z_buckets import ZBuckets

UNLIT = 1000.0
"""Anything at this z or above is drawn after the lighting pass, and so is unlit."""

DEFAULT_BACKGROUND = (22, 20, 32)

_BETWEEN_VIEWS = (0, 0, 0)
_MAX_QUEUED_EVENTS = 1024


@dataclass(slots=True, kw_only=True)
class RenderResources:
    """The settings and resources that one Renderer's worlds share.

    `density` is framebuffer pixels per virtual pixel.
    """

    size: tuple[int, int]
    smooth: bool
    assets: Assets
    atlas: Atlas
    font: str = ""
    background: Color | None = None
    shake: float = 1.0
    density: float = 1.0
    real_seconds: float = 0.0
    text_log: list[Any] | None = None
    _caches: tuple[SpriteCache, TextLayout, PreloadedLayers] | None = None

    def caches_for(self, assets: Assets) -> tuple[SpriteCache, TextLayout, PreloadedLayers]:
        """The cached pictures, letters and layers, which outlast a world, so that the next need not make them again."""
        if self._caches is None or not self._caches[0].is_valid_for(assets):
            layout = TextLayout(assets, self.atlas, self.font, smooth=self.smooth, log=self.text_log)
            sprites = SpriteCache(assets, self.atlas)
            self._caches = sprites, layout, PreloadedLayers(sprites)
        return self._caches


class WorldRenderer:
    """Render state for one world: camera, particles and cached quads.

    It is freed with the world, whose event subscriptions hold it.
    """

    def __init__(self, world: World, resources: RenderResources, player: int = 0) -> None:
        self._resources = resources
        self._cameras = ScreenCameras()
        self._buckets = ZBuckets()
        self._tick = world.tick
        self._world = weakref.ref(world)
        self._events: deque[tuple[Burst | Shake, float]] = deque(maxlen=_MAX_QUEUED_EVENTS)
        self._subscriptions = [
            world.subscribe(Burst, self._queue_event, once=True),
            world.subscribe(Shake, self._queue_event, once=True),
        ]
        self._real_seconds = resources.real_seconds
        self._reset_caches(world.find_resource(Assets) or resources.assets)
        # Pick up the events that were emitted before the subscriptions above.
        missed: list[Burst | Shake] = [*world.events(Burst), *world.events(Shake)]
        for event in missed:
            self._queue_event(event)
        self._cameras.follow(world, resources.size, player)
        self.viewports = self._cameras.viewports(1.0, snap=not resources.smooth)

    def close(self) -> None:
        for unsubscribe in self._subscriptions:
            unsubscribe()

    def prepare(
        self,
        world: World,
        alpha: float,
        extras: Iterable[tuple[Sprite, float, float]],
        frame: list[Pass],
        player: int = 0,
    ) -> None:
        """Add the world's passes to a frame: those of every view, or of one `player`'s alone."""
        resources = self._resources
        assets = world.find_resource(Assets) or resources.assets
        if not self._sprite_cache.is_valid_for(assets):
            self._reset_caches(assets)
        self._sync_layers(world)
        self._cameras.advance_shakes(resources.real_seconds - self._real_seconds)
        self._real_seconds = resources.real_seconds
        self._cameras.follow(world, resources.size, player)
        self._process_events(world)
        self.viewports = self._cameras.viewports(alpha, snap=not resources.smooth, shake=resources.shake)
        if self._cameras.rewinding and alpha < 1.0:
            alpha = 1.0 - alpha  # interpolate each tick backwards too
        seconds = max(world.tick.elapsed - (1.0 - alpha) * world.tick.dt, 0.0)
        isometric, extras, inherited = isometric_view(world), list(extras), inheritance_in(world)
        contexts = [
            FrameContext(
                world,
                float(alpha),
                float(seconds),
                view,
                resources.density * box.width / view.width,
                bool(resources.smooth),
                isometric,
                owner,
                inherited,
            )
            for owner, box, view in self.viewports
        ]
        hidden = {entity for find in app_of(world).hiders for entity in find(world)}
        for context in contexts:
            context.hidden = hidden
        self._emitters.emit(contexts)

        if background := self._background():
            frame.append(Fill(background))
        first = contexts[0]
        if len(contexts) == 1:
            self._add_view(first, extras, frame)
            hud = self._texts.hud_texts(first, resources.density, first.shows)
        else:
            self._add_split_screen(contexts, extras, frame)
            hud = self._texts.hud_texts(first, resources.density, lambda owner: not owner)
        frame += screen_effects(world, assets, seconds, resources.size)
        add_quads(frame, View(0, 0, *resources.size), hud)

    def _add_view(self, context: FrameContext, extras: list[tuple[Sprite, float, float]], frame: list[Pass]) -> None:
        buckets, view = self._buckets, context.view
        buckets.begin(y_sorted := self._y_sorted(context.world))
        if y_sorted:
            context.bottoms = shared_bottoms(context, self._draw_states, self._shapes)
        parallax = self._add_layers(context)
        self._lines.add_trails(context, buckets)
        self._shapes.add_shapes(context, buckets)
        self._lines.add_lines(context, buckets)
        add_repeated_sprites(context, buckets, self._sprite_cache)
        self._add_sprites(context, extras)
        materials = sprite_materials(context.world, self._sprite_cache.assets, context.seconds)
        self._pools.draw(buckets, context)
        self._texts.add_texts(context, buckets)
        lighting = self._add_drawings(context)
        order = sorted(buckets.by_z.keys() | parallax.keys())
        self._add_passes(frame, view, [z for z in order if z < UNLIT], parallax, materials)
        frame += [lighting] if lighting else []
        self._add_passes(frame, view, [z for z in order if z >= UNLIT], parallax, materials)

    def _add_split_screen(
        self, contexts: list[FrameContext], extras: list[tuple[Sprite, float, float]], frame: list[Pass]
    ) -> None:
        resources, white = self._resources, self._sprite_cache.white
        width, height = size = resources.size
        frame.append(Fill(_BETWEEN_VIEWS))
        backdrop = self._background() or resources.background or DEFAULT_BACKGROUND
        for context, viewport in zip(contexts, self.viewports, strict=True):
            box, own_screen = viewport.box, View(0, 0, viewport.box.width, viewport.box.height)
            own: list[Pass] = [Quads(own_screen, [shapes.rectangle(white, own_screen, backdrop[:3], 0.0)])]
            self._add_view(context, extras, own)
            hud = self._texts.hud_texts(context, resources.density, partial(eq, context.player))
            add_quads(own, own_screen, hud)
            for each in own:
                if isinstance(each, Quads | Lighting):
                    each.view = viewport.widened(each.view, size)
            frame += [Scissor((box.left / width, box.bottom / height, box.right / width, box.top / height)), *own]
        frame.append(Scissor(None))

    def _queue_event(self, event: Burst | Shake) -> None:
        self._events.append((event, self._tick.elapsed))

    def _reset_caches(self, assets: Assets) -> None:
        """Recreate everything that depends on the assets or the atlas."""
        resources = self._resources
        self._sprite_cache, self._text_layout, self._preloaded = resources.caches_for(assets)
        self._draw_states = DrawStates(self._sprite_cache, self._buckets, self._world)
        self._pools = ParticlePools(self._sprite_cache, smooth=resources.smooth)
        self._emitters = Emitters(self._pools)
        self._texts, self._shapes, self._lines = TextQuads(self._text_layout), ShapeQuads(), LineQuads()
        self._layers: LevelLayers | None = None
        self._terrain: TerrainRenderer | None = None

    def _sync_layers(self, world: World) -> None:
        """Bring the layer renderers up to date. A level with no visible layers gets placeholder terrain."""
        tile_map, layers = world.find_resource(TileMap), self._layers
        if tile_map is None:
            layers = None
        else:
            if layers is None or not layers.shows(tile_map):
                layers = self._preloaded.take(tile_map)
            layers.set_changes(tile_map.changes)
        self._layers = layers
        terrain = world.find_resource(Terrain)
        if terrain is None or (layers is not None and (layers.visible or layers.level.projection)):
            self._terrain = None
        elif self._terrain is None or (not self._terrain.from_above and is_top_down(world)):
            from_above, with_floor = is_top_down(world), self._resources.background is None
            art = tile_map.level.tile_art if tile_map else {}
            self._terrain = TerrainRenderer(
                terrain.grid, self._sprite_cache, art, from_above=from_above, with_floor=with_floor
            )
        elif self._terrain.grid is not terrain.grid:
            self._terrain.set_grid(terrain.grid)

    def _process_events(self, world: World) -> None:
        while self._events:
            event, elapsed = self._events.popleft()
            if isinstance(event, Burst):
                isometric = isometric_view(world)
                x, y = isometric.to_picture(event.x, event.y) if isometric else (event.x, event.y)
                self._pools.burst(event.effect, x, y, event.direction, elapsed - world.tick.dt)
            elif abs(world.tick.elapsed - elapsed) < max(event.seconds, 0.1):
                self._cameras.shake(event)

    def _y_sorted(self, world: World) -> frozenset[float]:
        z_values = y_sorted_depths(world)
        return z_values | self._layers.y_sorted if self._layers else z_values

    def _add_layers(self, context: FrameContext) -> dict[float, list[tuple[View, list[bytes]]]]:
        """Add the layers that have no parallax to the buckets. Return the others by z, each with its own view."""
        parallax: dict[float, list[tuple[View, list[bytes]]]] = {}
        if self._terrain is not None:
            self._buckets.at(BEHIND).extend(self._terrain.visible_quads(context.view, context.seconds))
        if (layers := self._layers) is not None:
            for _, layer, z, renderer in layers.visible:
                view = layers.parallax_view(layer, context.view, snap=not context.smooth)
                visible_quads = renderer.visible_quads(view, context.seconds)
                if view is context.view:
                    self._buckets.at(z).extend(visible_quads)
                else:
                    parallax.setdefault(z, []).append((view, [data for _, data in visible_quads]))
            add_labels(context, self._buckets, self._text_layout, layers.labels)
        return parallax

    def _add_sprites(self, context: FrameContext, extras: Iterable[tuple[Sprite, float, float]]) -> None:
        world, view, states = context.world, context.view, self._draw_states
        hidden = {*context.hidden, *(entity for entity, _ in world.query(Repeat))}
        edges, isometric = (view.left, view.bottom, view.right, view.top), bool(context.isometric)
        # Extras come first, so that a ghost never hides the player. Their ids are below 1, unlike any entity's.
        rows = [(-number, Position(x, y), sprite) for number, (sprite, x, y) in enumerate(extras)]
        others: Any = [[row[column] for row in rows] for column in range(3)]
        own = sparse_columns(world, Position, Sprite)
        states.begin(own[0])
        for entities, positions, sprites in (others, own):
            if isometric:
                positions = [at and Position(*context.interpolate(at)) for at in positions]
            columns = entities, positions, sprites
            add_sprites(columns, states, context.alpha, *edges, isometric, context.bottoms, hidden, context.inherited)

    def _add_drawings(self, context: FrameContext) -> Lighting | None:
        """Let the plugins draw. Return the pass for their lights, if any is needed."""
        ambient = (self._layers and self._layers.ambient) or WHITE
        canvas = ViewCanvas(context, self._buckets, self._sprite_cache, self._text_layout, ambient)
        for canvas.z, draw in app_of(context.world).drawings:
            draw(context.world, canvas)
        return canvas.lighting if canvas.is_dark or canvas.lighting.lights else None

    def _background(self) -> Color | None:
        if self._layers is not None and self._layers.level.background is not None:
            return self._layers.level.background[:3]
        side_on = self._terrain is not None and not self._terrain.from_above
        return SKY if side_on and self._resources.background is None else None

    def _add_passes(
        self,
        frame: list[Pass],
        view: View,
        order: list[float],
        parallax: dict[float, list[tuple[View, list[bytes]]]],
        materials: dict[int, Material],
    ) -> None:
        for z in order:
            for layer_view, parts in parallax.get(z, ()):
                add_quads(frame, layer_view, parts)
            if bucket := self._buckets.by_z.get(z):
                add_bucket(frame, view, bucket, materials)
