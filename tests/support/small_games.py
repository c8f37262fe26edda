"""Generates small games that mix the stock features, with room edges and exits, and says what must hold in each."""

import math
from dataclasses import dataclass
from itertools import islice, pairwise
from random import Random

import pytest
from cut_levels import hero_in_world, ldtk_world, start_room

import stepladder as sl
from stepladder.core.tick import INSTANT
from stepladder.rigid import RigidBodies, RigidBody
from stepladder.steps import repeat, tween, wait
from stepladder.testing import assert_conforms

LIVES = 50
THINGS = {"E": "Exit", "k": "Checkpoint", "b": "Blinker", "s": "Chaser", "t": "Turret", "f": "Fire", "T": "Sage"}
THINGS |= {"l": "Ferry", "g": "Lamp", "q": "Shuttle", "p": "Blade", "w": "Bat", "r": "Barrel", "d": "Card"}
SCRIPT = """title: Start
---
Sage: Hello.
<<once>>
Sage: Take this.
<<set $gifts to $gifts + 1>>
<<endonce>>
-> Stay
    <<wait 0.1>>
-> Go
===
"""


@dataclass
class Wields:
    sword: int = 0


@dataclass
class Blinks:
    pass


@dataclass
class Ferries:
    pass


class Arm(sl.System):
    """Turrets fire, and a hero with no sword is given one, which it knows by a plain int."""

    def process(self, tick):
        world = tick.world
        for hero, (wields,) in world.query(Wields):
            if not wields.sword:
                wields.sword = world.spawn(sl.Position(), sl.Collider(6, 4), sl.Damage(), sl.Attached(hero, 8))
        for fired in tick.events(sl.TimerFired):
            at, speed = world.get(fired.entity, sl.Position), tick.random.choice([-90, 90])
            sl.spawn_prefab(world, "Projectile", at.x, at.y, sl.Velocity(speed, 0), sl.Projectile(owner=fired.entity))


def set_moving(world):
    for entity, (_, at) in world.query(Blinks, sl.Position):
        world.add(entity, sl.Tween({"Position.x": at.x + 64}, 1.0, mode="loop"))
    for _, (_, at, path) in world.query(Ferries, sl.Position, sl.Waypoints):
        path.points = ((at.x, at.y), (at.x + 24, at.y))


@dataclass
class SmallGame:
    """With `actors`, it has things that act only once their room is entered, so it plays otherwise when cut."""

    seed: int
    kind: str
    actors: bool
    rows: list[str]
    cuts: tuple[list[int], list[int]]
    game: sl.Game
    cut: str
    whole: str
    extras: bool

    def __str__(self):
        title = f"small_game({self.seed}, extras={self.extras}): {self.kind}, cut at {self.cuts}"
        return "\n".join((title, *self.rows))

    def inputs(self, ticks):
        random = Random(self.seed)

        def frames():
            while True:
                held = [random.choice(["left", "right", "right", ""]), random.choice(["up", "down", "", ""])]
                held += [name for name, odds in (("jump", 0.4), ("interact", 0.2)) if random.random() < odds]
                yield from [list(filter(None, held))] * random.randint(1, 24)

        return list(islice(frames(), ticks))


def _scatter_extras(random, grid, kind, actors):
    """Into empty cells, with random numbers of their own, so that the rest of a seed's game is the same without."""
    for row in grid[:-1]:
        for column, cell in enumerate(row):
            if cell == "." and random.random() < 0.12:
                row[column] = random.choice("p" + "q" * (kind != "grid") + "wwrrd" * actors)


def _extra_prefabs(random, falls):
    slide = [tween({"Position.x": way}, 0.61, relative=True) for way in (24, -24)]
    spin = repeat(tween({"Collider.angle": 90}, 0.5, "linear", relative=True))
    blade = sl.Collider(4, 4, shape="polygon", points=[(-9, -2), (9, -2), (0, 3)], angle=0)
    shape, falls = random.choice(["box", "circle"]), [sl.Gravity()] * falls
    handle = [sl.Shape(), sl.Pickable(), sl.Draggable(snap_back=random.random() < 0.5)]
    return {
        "Shuttle": [sl.Collider(16, 6), sl.Solid(), sl.Sequencer(repeat(slide, wait(0.13)))],
        "Blade": [blade, sl.Damage(), sl.Sequencer(spin)],
        "Bat": [sl.Collider(8, 8, shape="circle"), sl.Body(), sl.Chase(), sl.Separation(), sl.Damage(), sl.Trail()],
        "Barrel": [sl.Collider(12, 12, shape=shape), RigidBody(), *falls, *handle],
        "Card": [sl.Collider(12, 12), sl.Body(), *falls, *handle],
    }


def small_game(seed, folder, extras=False):
    """`extras` are sequences, shapes, crowds, rigid bodies, things to drag, trails and fog."""
    random = Random(seed)
    kind, actors = random.choice(["platformer", "platformer", "topdown", "grid"]), random.random() < 0.6
    wide, high = random.randint(7, 12), random.randint(4, 7)
    cells = "." * 50 + {"platformer": "####--HH/\\DCSl^^x", "topdown": "####DCC^x", "grid": "###DCCCC^x"}[kind]
    cells += "oooEkbstfTg" * actors
    grid = [[random.choice(cells) for _ in range(wide)] for _ in range(high - 1)] + [["#"] * wide]
    if kind == "platformer":
        grid[-1] = [random.choice("########^.") for _ in range(wide)]
    x, y = random.randrange(wide), random.randrange(high - 1)
    grid[y][x] = "@"
    for row, column in ((row, column) for row in range(high - 1) for column in range(wide)):
        if grid[row][column] in "@k" and kind == "platformer" and grid[row + 1][column] != "@":
            grid[row + 1][column] = "#"  # a maker puts these on the ground
        elif grid[row][column] == "k" and kind == "platformer":
            grid[row][column] = "."
    if extras:
        _scatter_extras(Random(-seed - 1), grid, kind, actors)
    rows = ["".join(row) for row in grid]
    cuts = tuple(
        sorted(random.sample(range(1, size), random.randint(least, 2))) for size, least in ((wide, 1), (high, 0))
    )

    hero = {"Health": {"maximum": random.choice([1, 3])}, "Lives": {"left": LIVES}, "Player": {"respawn_time": 0.1}}
    hero |= {"GridMover": {}} if kind == "grid" else {}
    hero |= {"Wields": {}} if random.random() < 0.5 else {}
    hero |= {"children": [{"Attached": {"offset_y": 8}, "Shape": {}}]} if random.random() < 0.5 else {}
    hero |= {"Sight": {"radius": 3}, "Trail": {}} if extras else {}
    box, falls = {"Collider": {"width": 10, "height": 10}}, {"Gravity": {}} if kind == "platformer" else {}
    walks = {"Platformer" if kind == "platformer" else "TopDown": {}}
    prefabs = {
        "Player": hero,
        "Blinker": box | {"Damage": {}, "Blinks": {}},
        "Chaser": box | falls | walks | {"Seek": {}, "Health": {"maximum": 2}, "Damage": {}, "Stompable": {}},
        "Turret": box | {"Timer": {"seconds": 0.7, "repeat": True}},
        "Fire": box | {"Damage": {}},
        "Sage": box | {"Talker": {"automatic": random.random() < 0.3}},
        "Ferry": {"extends": "Lift", "Ferries": {}},
        "Lamp": {"Light": {"shadows": True}},
    }
    prefabs |= _extra_prefabs(Random(seed), kind == "platformer") if extras else {}
    (folder / "whole").mkdir(parents=True)
    (folder / "talk.yarn").write_text(SCRIPT)
    whole = ldtk_world(folder / "whole" / "land.ldtk", rows, things=THINGS)
    cut = f"{ldtk_world(folder / 'land.ldtk', rows, *cuts, THINGS)}#{start_room(rows, *cuts)}"
    prefabs["Exit"] = {"Exit": {"to": cut}} if random.random() < 0.5 else {}
    game = sl.Game(
        "Small",
        assets=folder,
        levels=[cut, "#......#\n#.@.o.E#\n########\n", "#....#\n#@..E#\n######\n"],
        mode="platformer" if kind == "platformer" else "topdown",
        prefabs=prefabs,
        components=[Wields, Blinks, Ferries],
        systems=[Arm()],
        plugins=[RigidBodies()] if extras else [],
        setup=set_moving,
        carry=[sl.Lives, sl.Health, Wields],
        remember_levels=random.random() < 0.5,
        rewind=random.choice([0, 0, 1]),
        undo=random.choice([0, 5]) if kind == "grid" else 0,
    )
    return SmallGame(seed, kind, actors, rows, cuts, game, cut, whole, extras)


def hero_of(world):
    [(hero, _)] = world.query(sl.Player)
    return hero


def check_rules(small, ticks):
    """Play it, and assert on each tick what must always hold. Returns the names of the events that were seen."""
    seen, coins = set(), 0
    with sl.Playthrough(small.game, small.cut, small.seed) as run:
        events = []
        run.subscribe(object, events.append)
        deaths, family, hand = 0, None, _Hand(small.seed)
        for actions in small.inputs(ticks):
            if run.finished:
                break
            run.enter_next()
            events.clear()
            before, explored = _places(run.world), getattr(run.world.find_resource(sl.Fog), "explored", ())
            old_world = run.world
            is_instant = small.extras and run.ticks % 23 == 22
            if is_instant:
                run.step(dict(run.world.tick.actions.now), INSTANT)
            else:
                run.step(dict.fromkeys(actions, 1.0) | hand.move(run.world) if small.extras else actions)
            world, hero, where = run.world, hero_of(run.world), f"on tick {run.ticks} of {small}"
            kinds = [type(event) for event in events]
            seen |= {kind.__name__ for kind in kinds}

            deaths += kinds.count(sl.Died)
            coins += kinds.count(sl.Collected)
            assert world.get(hero, sl.Lives).left == max(LIVES - deaths, 0), f"one death costs one life, {where}"
            assert world.resource(sl.Score) == sl.Score(coins, deaths), f"the score follows the events, {where}"

            held = [entity for entity, (attached,) in world.query(sl.Attached) if attached.parent == hero]
            family = len(held) if family is None else family
            assert len(held) == family, f"nothing that the hero holds is made or lost, {where}"
            if wields := world.find(hero, Wields):
                assert wields.sword in held and world.has(wields.sword, sl.Damage), f"the sword is known, {where}"

            if (
                small.kind == "grid"
                and not world.get(hero, sl.GridMover).moving
                and not world.get(hero, sl.Player).dead
            ):
                for entity, (at, _) in [
                    *world.query(sl.Position, sl.GridMover),
                    *world.query(sl.Position, sl.Pushable),
                ]:
                    assert (at.x % 16, at.y % 16) == (8, 8), f"entity {entity} rests on a cell's centre, {where}"

            if world is old_world:
                _check_touches_are_near(world, events, before, where)
            if small.extras and world is old_world:
                _check_extras(world, explored, where)
                if is_instant and sl.Respawned not in kinds:
                    moved = {each for each, at in _places(world).items() if math.dist(before.get(each, at), at) > 0.01}
                    moved -= {*held, *(each for each, (handle,) in world.query(sl.Draggable) if handle.dragged)}
                    assert not moved, f"nothing moves on an instant tick, but {moved} did, {where}"
            if sl.Respawned in kinds and not run.completed:
                _check_respawn_is_safe(run, events, where)
    return seen


def _places(world):
    return {entity: (at.x, at.y) for entity, (at,) in world.query(sl.Position)}


class _Hand:
    """Now and then it takes hold of something, drags it a little way, and lets go."""

    def __init__(self, seed):
        self.random, self.x, self.y, self.ticks_left = Random(seed), 0.0, 0.0, 0

    def move(self, world):
        things = world.query(sl.Position, sl.Draggable)
        if self.ticks_left:
            self.x, self.y = self.x + self.random.randint(-4, 4), self.y + self.random.randint(-2, 4)
            self.ticks_left -= 1
        elif things and self.random.random() < 0.05:
            _, (at, _) = self.random.choice(list(things))
            self.x, self.y, self.ticks_left = at.x, at.y, 20
        return {"pointer_x": self.x, "pointer_y": self.y} | ({"pointer_down": 1.0} if self.ticks_left else {})


def _check_extras(world, explored, where):
    terrain, hero = world.resource(sl.Terrain), world.get(hero_of(world), sl.Position)
    fog, (column, row) = world.resource(sl.Fog), terrain.cell_at(hero.x, hero.y)
    if 0 <= column < terrain.columns and 0 <= row < terrain.rows:
        assert fog.is_visible(column, row) and fog.is_explored(column, row), f"the hero sees its own cell, {where}"
    assert all(old & ~new == 0 for old, new in zip(explored, fog.explored, strict=False)), f"fog remembers, {where}"
    for entity, (at, _) in world.query(sl.Position, sl.Chase):
        assert not sl.is_blocked(world, at.x, at.y, mask=["terrain"]), f"a crowd keeps {entity} out of walls, {where}"
    for entity, (speed, _) in world.query(sl.Velocity, RigidBody):
        assert math.hypot(speed.x, speed.y) < 2000, f"nothing shoots body {entity} away, {where}"
    for entity, (trail,) in world.query(sl.Trail):
        points = list(zip(trail.path[::2], trail.path[1::2], strict=True))
        assert all(math.dist(*pair) < 24 for pair in pairwise(points)), f"the trail of {entity} has no jump, {where}"
        assert len(points) <= 20, f"a trail keeps its length, {where}"
    for entity, (draggable, shape) in world.query(sl.Draggable, sl.Shape):
        assert shape.z == draggable.lift * draggable.dragged, f"{entity} is raised only while it is dragged, {where}"
        assert not draggable.dragged or world.tick.actions.held("pointer_down"), f"{entity} is let go, {where}"


def _check_touches_are_near(world, events, before, where):
    """A jump in place is never swept as a path: what touches was near at the start of the tick, or is at its end."""
    pairs = [(each.trigger, each.other) for each in events if isinstance(each, sl.TriggerEntered)]
    pairs += [(each.entity, each.by) for each in events if isinstance(each, sl.Damaged)]
    for pair in pairs:
        now = {entity: (at.x, at.y) for entity in pair if (at := world.find(entity, sl.Position))}
        places = [[known[entity] for known in (before, now) if entity in known] for entity in pair]
        if all(places):
            gap = min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a in places[0] for b in places[1])
            assert gap < 24, f"entities {pair} touched from {gap} pixels apart, {where}"


def _check_respawn_is_safe(run, events, where):
    """No place of respawn kills at once: a hero who does nothing meets no spikes, hazard or pit."""
    moment, heard = run.snapshot(), list(events)
    for _ in range(40):
        events.clear()
        run.step(())
        if run.completed or any(isinstance(each, sl.Damaged | sl.Crushed) for each in events):
            break  # something came for it
        if run.world.get(hero_of(run.world), sl.Body).floor_entity:
            break  # or carries it off
        assert not any(isinstance(each, sl.Died) for each in events), f"it died again at once, {where}"
    run.restore(moment)
    events[:] = heard


def check_cut_plays_as_whole(small, ticks):
    with sl.Playthrough(small.game, small.whole) as whole, sl.Playthrough(small.game, small.cut) as cut:
        for actions in small.inputs(ticks):
            whole.step(actions)
            cut.step(actions)
            where = f"on tick {cut.ticks} of {small}"
            assert hero_in_world(cut) == pytest.approx(hero_in_world(whole), abs=1e-6), f"cut and whole agree, {where}"
            deaths = [run.world.resource(sl.Score).deaths for run in (whole, cut)]
            if any(deaths):  # after which they come back at different places
                assert all(deaths) or hero_in_world(whole)[1] < -16 * len(small.rows), f"both die, {where}"
                break


def check_everything(seed, folder, ticks=300, conforms=True, extras=False):
    small = small_game(seed, folder, extras)
    seen = check_rules(small, ticks)
    if not small.actors:
        check_cut_plays_as_whole(small, ticks)
    if conforms:
        try:
            assert_conforms(small.game, small.cut, ticks=ticks // 2, seed=seed)
        except AssertionError as error:
            raise AssertionError(f"{error}\nin {small}") from None
    return seen
