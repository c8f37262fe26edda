"""Keeps bodies out of walls where contacts can't: one that is put inside, or is struck or squeezed through."""

from typing import final

from stepladder.components.collision import TERRAIN
from stepladder.core.world import World
from stepladder.features.rigid.actor import Actor
from stepladder.features.rigid.fixture import Edge, Fixture
from stepladder.features.rigid.scene import Scene
from stepladder.features.rigid.terrain_outline import TerrainOutline
from stepladder.systems.physics.depenetration import depenetrate
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near
from stepladder.systems.physics.space import CollisionSpace


def leave_terrain(world: World, actor: Actor) -> None:
    """Move a body to the nearest free place, if its middle is inside the terrain. Segments have no inside."""
    mask, position = actor.body.mask, actor.position
    if (mask is None or TERRAIN in mask) and any([_is_buried(world, each) for each in actor.fixtures]):  # noqa: C419
        actor.place(actor.x, actor.y, actor.angle, 0.0)
        left, bottom, right, top = actor.box()
        x, y = (left + right) * 0.5, (bottom + top) * 0.5
        wide, high = max(right - x - 0.25, 0.01), max(top - y - 0.25, 0.01)
        free_x, free_y = depenetrate(CollisionSpace(world), actor.entity, mask, x, y, wide, high)
        position.teleport(actor.x + free_x - x, actor.y + free_y - y)
        actor.place(position.x, position.y, actor.angle, world.tick.dt)


def _is_buried(world: World, fixture: Fixture) -> bool:
    left, bottom, right, top = fixture.x - 0.001, fixture.y - 0.001, fixture.x + 0.001, fixture.y + 0.001
    blocks = tiles_near(grid_of(world), left, bottom, right, top).blocks
    return any([block.intrudes(left, bottom, right, top) for block in blocks if not block.one_way])  # noqa: C419


@final
class WallGuard:
    """Cuts a body's step short where the middle of one of its shapes would go through the side of a wall."""

    def __init__(self, scene: Scene, terrain: TerrainOutline) -> None:
        self._scene = scene
        self._terrain = terrain
        self._segments: list[Fixture] = []

    def check(self, actor: Actor) -> None:
        body, share = actor.body, 1.0
        for fixture in actor.fixtures:
            x, y = fixture.x, fixture.y
            dx, dy = body.dx - body.turn * (y - body.y), body.dy + body.turn * (x - body.x)
            left, bottom, right, top = min(x, x + dx), min(y, y + dy), max(x, x + dx), max(y, y + dy)
            if body.mask is None or TERRAIN in body.mask:
                self._terrain.gather(self._segments, left, bottom, right, top)
                for segment in self._segments:
                    if not segment.one_way:
                        share = min(share, _share_before(segment.edges[0], fixture, dx, dy))
            if abs(dx) + abs(dy) < fixture.inner_radius * 0.5:
                continue  # a Solid has an inside, from which it pushes what has gone a little way in
            for obstacle in self._scene.obstacles:
                for wall in obstacle.fixtures if obstacle.is_still and not obstacle.one_way else []:
                    if wall.reaches(left, bottom, right, top) and wall.may_meet(fixture):
                        for edge in wall.edges:
                            share = min(share, _share_before(edge, fixture, dx, dy))
        if share < 1.0:
            body.dx, body.dy, body.turn = body.dx * share, body.dy * share, body.turn * share
        if share == 0.0:  # it is jammed, and its speed would only keep its contacts from pushing it out
            body.vx = body.vy = body.spin = 0.0


def _share_before(edge: Edge, fixture: Fixture, dx: float, dy: float) -> float:
    before, after = edge.height_of(fixture.x, fixture.y), edge.height_of(fixture.x + dx, fixture.y + dy)
    if before < 0.0 or after >= 0.0:
        return 1.0
    time = before / (before - after)
    if not -1e-6 <= edge.distance_along(fixture.x + dx * time, fixture.y + dy * time) <= edge.length + 1e-6:
        return 1.0
    return max(before - fixture.inner_radius * 0.9, 0.0) / (before - after)
