"""Moving platforms carry and push bodies, before those bodies make their own moves.

All the platforms move at once, and each body is then carried by its one floor and pushed out of whatever has run
into it. A crate that is displaced does the same to other bodies. If a body has nowhere to go, the platform
that caused it moves less far and the step is solved again, so a body never ends up inside anything.
When many are pinned, each island of platforms and bodies that could touch is solved alone, to keep the time linear.
"""

from typing import Final, final

from stepladder.components.collision import Body, Collider
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.core.columns import sparse_columns
from stepladder.core.world import World
from stepladder.systems.physics.boxes import INFINITY, SKIN, Block, Box, slab_entry, time_of_entry
from stepladder.systems.physics.space import MARGIN, MIN_HALF_SIZE, CollisionSpace
from stepladder.systems.physics.spatial_hash import SpatialHash
from stepladder.systems.physics.sweep import Sweep

_RETRIES_BEFORE_ISLANDS: Final = 8  # finding the islands costs about as much as a few retries


@final
class Rider(Box):
    """A body near a platform or a crate. Its box covers everywhere that they could take it on this tick."""

    def __init__(self, entity: int, position: Position, collider: Collider, body: Body, reach: float) -> None:
        self.start_x = self.x = position.previous_x
        self.start_y = self.y = position.previous_y
        self.half_width = max(collider.width * 0.5, MIN_HALF_SIZE)
        self.half_height = max(collider.height * 0.5, MIN_HALF_SIZE)
        wide, high = self.half_width + reach, self.half_height + reach
        super().__init__(self.x - wide, self.y - high, self.x + wide, self.y + high, entity)
        self.reach = reach
        self.body = body
        self.collider = collider
        self.floor_entity = 0
        self.carried = False
        self.pinned_by = 0

    def is_stopped_by(self, block: Block) -> bool:
        mask = self.body.mask
        return block.entity != self.entity and (mask is None or block.layer in mask)


def find_riders(world: World, space: CollisionSpace) -> list[Rider]:
    """The bodies that a platform or a crate could touch on this tick."""
    reach = MARGIN
    for block in space.platforms:
        reach = max(reach, 2.0 * (abs(block.dx) + abs(block.dy)) + MARGIN)
    for entity in space.crates:
        crate = world.get(entity, Position)
        travel = abs(crate.x - crate.previous_x) + abs(crate.y - crate.previous_y)
        reach = max(reach, 2.0 * travel + abs(world.get(entity, Body).floor_conveyor * world.tick.dt) + MARGIN)
    riders: list[Rider] = []
    entities, positions, _, colliders, bodies = sparse_columns(world, Position, Velocity, Collider, Body)
    for entity, position, collider, body in zip(entities, positions, colliders, bodies):
        if position is None:
            continue
        x, y = position.previous_x, position.previous_y
        wide, high = collider.width * 0.5 + 3.0 * reach, collider.height * 0.5 + 3.0 * reach
        if 0.0 < wide + high < INFINITY and space.moving.query(x - wide, y - high, x + wide, y + high):
            rider = Rider(entity, position, collider, body, reach)
            if body.floor_entity != 0 and world.has(entity, Gravity):
                rider.floor_entity = body.floor_entity
            riders.append(rider)
    return riders


@final
class PlatformResolver:
    """Works out where the platforms' movement leaves each rider."""

    def __init__(self, space: CollisionSpace, riders: SpatialHash[Rider]) -> None:
        self._space = space
        self._riders = riders
        self._sweep = Sweep()
        self._blocked: set[int] = set()

    def run(self) -> list[Block]:
        """Returns the platforms that could not make their whole move."""
        space = self._space
        retries = 0
        while not self._attempt(space.platforms):
            self._reset(self._riders.boxes)
            retries += 1
            if retries == _RETRIES_BEFORE_ISLANDS:
                for platforms, riders in self._islands():
                    while not self._attempt(platforms):
                        self._reset(riders)
                break
        return [block for block in space.platforms if block.entity in self._blocked]

    def _reset(self, riders: list[Rider]) -> None:
        for rider in riders:
            self._put(rider, rider.start_x, rider.start_y)
            rider.carried = False

    def _islands(self) -> list[tuple[list[Block], list[Rider]]]:
        """The platforms and the riders, in groups that can't affect each other, by union-find."""
        parents: dict[int, int] = {}
        for rider in self._riders.boxes:
            more = 2.0 * rider.reach
            near = self._space.moving.query(
                rider.left - more, rider.bottom - more, rider.right + more, rider.top + more
            )
            for block in near:
                parents[_root(parents, block.entity)] = _root(parents, rider.entity)
        platforms: dict[int, list[Block]] = {}
        riders: dict[int, list[Rider]] = {}
        for block in self._space.platforms:
            platforms.setdefault(_root(parents, block.entity), []).append(block)
        for rider in self._riders.boxes:
            riders.setdefault(_root(parents, rider.entity), []).append(rider)
        return [(blocks, riders[root]) for root, blocks in platforms.items() if root in riders]

    def _attempt(self, platforms: list[Block]) -> bool:
        movers = [(block, block) for block in platforms if block.dx != 0.0 or block.dy != 0.0]
        for block, cause in movers.copy():
            self._carry_riders(block, cause, movers)
        steps = 0
        max_steps = len(movers) + 8 * len(self._space.crates)
        while steps < min(len(movers), max_steps):
            block, cause = movers[steps]
            steps += 1
            self._carry_riders(block, cause, movers)
            shares = [(self._push(rider, block, cause, movers), rider) for rider in self._near(block)]
            tightest = min([share for share, _ in shares] + [1.0])
            if tightest < 1.0:
                self._shorten_move(cause, tightest, [rider for share, rider in shares if share <= tightest + SKIN])
                return False
        for block, cause in movers:
            for rider in self._near(block):
                if _is_newly_inside(rider, block):
                    self._shorten_move(cause, 0.0, [rider])
                    return False
        return True

    def _near(self, block: Block) -> list[Rider]:
        near = self._riders.query(block.left, block.bottom, block.right, block.top)
        return [rider for rider in near if rider.is_stopped_by(block)]

    def _carry_riders(self, block: Block, cause: Block, movers: list[tuple[Block, Block]]) -> None:
        for rider in self._near(block):
            if rider.floor_entity != block.entity or rider.carried or (block.one_way and rider.body.dropping):
                continue
            if abs(rider.start_y - rider.half_height - block.top + block.dy) > 2.0 * SKIN:
                continue  # it was teleported off
            rider.carried = True
            # Up first and down last, so that a second platform alongside is never in the way.
            self._displace(rider, 0.0, max(block.dy, 0.0), block, cause, movers)
            self._displace(rider, block.dx, 0.0, block, cause, movers)
            self._displace(rider, 0.0, min(block.dy, 0.0), block, cause, movers)

    def _push(self, rider: Rider, block: Block, cause: Block, movers: list[tuple[Block, Block]]) -> float:
        """Push a rider out of a moving block. Returns the fraction of the platform `cause`'s move that fits."""
        reach_x = (block.right - block.left) * 0.5 + rider.half_width
        reach_y = (block.top - block.bottom) * 0.5 + rider.half_height
        x, y = rider.x - (block.left + block.right) * 0.5, rider.y - (block.bottom + block.top) * 0.5
        dx, dy = rider.x - rider.start_x - block.dx, rider.y - rider.start_y - block.dy
        if time_of_entry(x - dx, y - dy, dx, dy, reach_x - SKIN, reach_y - SKIN) == INFINITY:
            return 1.0
        entry_x, entry_y = slab_entry(x - dx, dx, reach_x - SKIN), slab_entry(y - dy, dy, reach_y - SKIN)
        if max(entry_x, entry_y) < 0.0:
            return 1.0  # it began inside, so depenetration will move it
        sideways = entry_x > entry_y + SKIN or entry_y < 0.0
        if block.one_way and (sideways or dy > 0.0 or rider.body.dropping):
            return 1.0
        if sideways:
            goal = rider.x - x + (reach_x if dx < 0.0 else -reach_x)
            self._displace(rider, goal - rider.x, 0.0, block, cause, movers)
            shortfall, movement = abs(goal - rider.x), abs(cause.dx)
        else:
            goal = rider.y - y + (reach_y if dy < 0.0 else -reach_y)
            self._displace(rider, 0.0, goal - rider.y, block, cause, movers)
            shortfall, movement = abs(goal - rider.y), abs(cause.dy)
        if shortfall <= SKIN or block.one_way:
            return 1.0
        return 1.0 - shortfall / movement if movement > shortfall + SKIN else 0.0

    def _displace(
        self, rider: Rider, dx: float, dy: float, by: Block, cause: Block, movers: list[tuple[Block, Block]]
    ) -> None:
        if dx == 0.0 and dy == 0.0:
            return
        crates = self._space.crates
        crate = crates.get(rider.entity)
        reach = abs(dx) + abs(dy) + MARGIN
        around = self._space.blocks_around(
            rider.entity, rider.body.mask, rider.x, rider.y, rider.half_width + reach, rider.half_height + reach
        )
        sweep = self._sweep
        # A crate ignores other crates here: it pushes them when it is taken from `movers`.
        sweep.blocks = [block for block in around if block is not by and (crate is None or block.entity not in crates)]
        sweep.sloped, sweep.side, sweep.dropping, sweep.grounded = True, 0, rider.body.dropping, False
        sweep.x, sweep.y, sweep.half_width, sweep.half_height = rider.x, rider.y, rider.half_width, rider.half_height
        sweep.travel(dx, dy)
        if crate is not None and (sweep.x != rider.x or sweep.y != rider.y) and (crate, cause) != movers[-1]:
            movers.append((crate, cause))
        self._put(rider, sweep.x, sweep.y)

    def _put(self, rider: Rider, x: float, y: float) -> None:
        crate = self._space.crates.get(rider.entity)
        if crate is not None:
            crate.shift(x - rider.x, y - rider.y)
            self._space.moving.insert(crate)
        rider.x, rider.y = x, y

    def _shorten_move(self, platform: Block, share: float, pinned: list[Rider]) -> None:
        """Cut a platform's move to a fraction of its length or, the second time, to nothing."""
        if platform.entity in self._blocked:
            share = 0.0
        self._blocked.add(platform.entity)
        platform.shift(platform.dx * share - platform.dx, platform.dy * share - platform.dy)
        self._space.moving.insert(platform)
        for rider in pinned:
            rider.pinned_by = rider.pinned_by or platform.entity


def _root(parents: dict[int, int], entity: int) -> int:
    while parents.setdefault(entity, entity) != entity:
        parents[entity] = parents[parents[entity]]
        entity = parents[entity]
    return entity


def _is_newly_inside(rider: Rider, block: Block) -> bool:
    wide, high = rider.half_width, rider.half_height
    x, y = rider.start_x + block.dx, rider.start_y + block.dy
    return (
        not block.one_way
        and block.overlaps(rider.x - wide, rider.y - high, rider.x + wide, rider.y + high)
        and not block.overlaps(x - wide, y - high, x + wide, y + high)
    )
