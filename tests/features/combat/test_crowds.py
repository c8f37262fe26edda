"""The broad phase against a test of every pair."""

from random import Random

import pytest

import stepladder as sl
from stepladder import Collider, Damage, Health, Position, Velocity
from stepladder.features.combat.contacts import hostile_touches
from stepladder.features.combat.teams import team_of_attack, team_of_health
from stepladder.systems.physics.boxes import INFINITY, SKIN, time_of_entry
from stepladder.systems.physics.shapes import sweep_shapes


def scattered(world, random, count, parts):
    """Mostly small and slow, with some that are large, fast, round or far away."""
    for _ in range(count):
        size = random.choice([0, 4, 10, 10, 10, 12]) if random.random() < 0.9 else random.uniform(30, 400)
        speed = 100 if random.random() < 0.9 else 5000
        spread = 150 if random.random() < 0.97 else 1e7
        collider = Collider(size, size, random.choice("aaabc"), shape=random.choice(["box", "box", "circle"]))
        place = Position(random.uniform(-spread, spread), random.uniform(-spread, spread))
        world.spawn(place, Velocity(random.uniform(-speed, speed), random.uniform(-speed, speed)), collider, *parts())


def touch(world, a, b):
    at, own, other_at, other = (world.get(each, kind) for each in (a, b) for kind in (Position, Collider))
    x, y = at.previous_x - other_at.previous_x, at.previous_y - other_at.previous_y
    reach = (own.width + other.width) / 2 - SKIN
    if a == b or time_of_entry(x, y, at.x - other_at.x - x, at.y - other_at.y - y, reach, reach) == INFINITY:
        return False
    return own.shape == other.shape == "box" or sweep_shapes(world, a, at, own, b, other_at, other)[0] != INFINITY


@pytest.mark.parametrize("teams", [[""] * 30 + ["player"], ["red", "blue"], [str(n) for n in range(12)]])
@pytest.mark.parametrize("shots", [3, 200])
def test_damage_finds_just_the_touches_between_teams(teams, shots):
    random, world = Random(shots), sl.World(sl.IntegrationSystem())

    def fighter():
        damage = Damage(team=random.choice(["", "", "", "", *teams[-1:]]), enabled=random.random() < 0.9)
        return [Health(team=random.choice(teams)), damage][: random.choice([1, 2, 2])]

    scattered(world, random, 120, fighter)
    scattered(world, random, shots, lambda: [Damage(), sl.Projectile(random.choice([0, 1, 2]))])
    world.spawn(Position(), Collider(90, 90), Health(), Damage(), sl.Attached(3))
    world.spawn(Position(), Collider(90, 90), Health(), Damage(), sl.Player())
    hostile_touches(world)
    for entity in random.sample(range(4, 120), 20):
        world.despawn(entity) if entity % 2 else world.remove(entity, Health)
    world.step()
    attacks = [(each, team_of_attack(world, each)) for each, (damage,) in world.query(Damage) if damage.enabled]
    defences = [(each, team_of_health(world, each, health)) for each, (health,) in world.query(Health)]
    expected = [(a, b) for a, own in attacks for b, other in defences if own != other and touch(world, a, b)]
    assert sorted((a, b) for _, a, b, _ in hostile_touches(world)) == expected != []


def test_packed_armies_hurt_only_where_they_meet():
    world = sl.World()
    for n in range(200):
        world.spawn(Position(n % 5 * 100, n % 3), Collider(10, 10), Health(team=str(n % 5)), Damage())
    spy = world.spawn(Position(400, 0), Collider(10, 10), Health(team="2"), Damage())
    army = range(5, 201, 5)
    assert {touch[1:3] for touch in hostile_touches(world)} == {pair for n in army for pair in ((spy, n), (n, spy))}


@pytest.mark.parametrize("triggers", [2, 150])
def test_triggers_find_just_the_touches_on_their_layers(triggers):
    random, world = Random(triggers), sl.World(sl.IntegrationSystem(), sl.TriggerSystem())
    scattered(world, random, 150, tuple)
    scattered(world, random, triggers, lambda: [sl.Trigger(random.choice([None, ["a"], ["b", "c", "b"], []]))])
    world.spawn(Position(), Collider(50, 50), sl.Trigger(["a"]))
    world.step()
    expected = [
        (a, b)
        for a, (trigger,) in world.query(sl.Trigger)
        for b, (collider,) in world.query(Collider)
        if (trigger.mask is None or collider.layer in trigger.mask) and touch(world, a, b)
    ]
    assert sorted((each.trigger, each.other) for each in world.events(sl.TriggerEntered)) == expected != []
