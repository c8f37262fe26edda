"""The reference scene, in Stepladder and in its peers: 12x14 bodies that walk, fall and jump among ledges.

Each crowd has `steer`, which picks directions and jumps and is never timed, and `tick`, which is.
"""

from random import Random

from stepladder import Body, Collider, Gravity, Position, Terrain, Velocity, World, default_systems

COLUMNS, ROWS, TILE = 200, 60, 16
WIDTH, HEIGHT = 12, 14
GRAVITY, WALK, JUMP, RATE = 900.0, 60.0, 300.0, 60
JUMP_SHARE = 0.15  # of the standing bodies, each time that they are steered


def is_solid(column: int, row: int) -> bool:
    border = column in (0, COLUMNS - 1) or row in (0, ROWS - 1)
    return border or (row % 6 == 0 and (column + row * 2) % 16 < 11)


def free_place(random: Random) -> tuple[float, float]:
    return random.uniform(2, COLUMNS - 2) * TILE, (random.randrange(9) * 6 + random.uniform(2, 5)) * TILE


class Ours:
    def __init__(self, count: int) -> None:
        self.random = Random(1)
        self.world = World(*default_systems())
        rows = [["solid" if is_solid(column, row) else "air" for column in range(COLUMNS)] for row in range(ROWS)]
        self.world.set_resource(Terrain.from_kinds(rows, TILE))
        self.entities = [self.spawn() for _ in range(count)]

    def spawn(self) -> int:
        x, y = free_place(self.random)
        return self.world.spawn(Position(x, y), Velocity(WALK), Gravity(GRAVITY), Collider(WIDTH, HEIGHT), Body())

    def steer(self) -> None:
        for _, (velocity, body) in self.world.query(Velocity, Body):
            if velocity.x == 0 or self.random.random() < 0.05:
                velocity.x = self.random.choice((-WALK, WALK))
            if body.on_floor and self.random.random() < JUMP_SHARE:
                velocity.y = JUMP

    def tick(self) -> None:
        self.world.step()


class Balls(Ours):
    """They bounce for ever, so none rests, and each keeps coming near other tiles."""

    def spawn(self) -> int:
        place, velocity = free_place(self.random), Velocity(self.random.uniform(-120, 120), self.random.uniform(0, 200))
        return self.world.spawn(Position(*place), velocity, Gravity(GRAVITY), Collider(WIDTH, HEIGHT), Body(bounce=1))

    def steer(self) -> None:
        pass


class Arcades:
    """One PhysicsEnginePlatformer a body, over walls in a spatial hash."""

    def __init__(self, count: int) -> None:
        import arcade

        self.random = Random(1)
        walls = arcade.SpriteList(use_spatial_hash=True, spatial_hash_cell_size=2 * TILE, lazy=True)
        for row in range(ROWS):
            for column in range(COLUMNS):
                if is_solid(column, row):
                    walls.append(arcade.SpriteSolidColor(TILE, TILE, (column + 0.5) * TILE, (row + 0.5) * TILE))
        bodies = [arcade.SpriteSolidColor(WIDTH, HEIGHT, *free_place(self.random)) for _ in range(count)]
        self.engines = [
            arcade.PhysicsEnginePlatformer(body, walls=walls, gravity_constant=GRAVITY / RATE**2) for body in bodies
        ]

    def steer(self) -> None:
        for engine in self.engines:
            body = engine.player_sprite
            if body.change_x == 0 or self.random.random() < 0.05:
                body.change_x = self.random.choice((-WALK, WALK)) / RATE
            if self.random.random() < JUMP_SHARE and engine.can_jump():
                body.change_y = JUMP / RATE

    def tick(self) -> None:
        for engine in self.engines:
            engine.update()


class Pymunks:
    """Boxes that can't turn and ignore each other, over ledges merged into long boxes. Positions are read back."""

    def __init__(self, count: int) -> None:
        import pymunk

        self.random = Random(1)
        self.space = space = pymunk.Space()
        space.gravity = (0, -GRAVITY)
        space.iterations = 4
        for row in range(ROWS):
            start = None
            for column in range(COLUMNS + 1):
                solid = column < COLUMNS and is_solid(column, row)
                if solid and start is None:
                    start = column
                elif not solid and start is not None:
                    box = pymunk.BB(start * TILE, row * TILE, column * TILE, (row + 1) * TILE)
                    space.add(pymunk.Poly.create_box_bb(space.static_body, box))
                    start = None
        self.bodies = [pymunk.Body(1, float("inf")) for _ in range(count)]
        for body in self.bodies:
            body.position = free_place(self.random)
            shape = pymunk.Poly.create_box(body, (WIDTH, HEIGHT))
            shape.filter = pymunk.ShapeFilter(group=1)
            space.add(body, shape)

    def steer(self) -> None:
        for body in self.bodies:
            x, y = body.velocity
            if abs(x) < 1 or self.random.random() < 0.05:
                x = self.random.choice((-WALK, WALK))
            body.velocity = x, JUMP if abs(y) < 1 and self.random.random() < JUMP_SHARE else y

    def tick(self) -> None:
        self.space.step(1 / RATE)
        self.positions = [body.position for body in self.bodies]
