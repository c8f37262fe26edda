import copy
import gc
import subprocess
import sys
import tracemalloc
from dataclasses import dataclass
from math import inf, nan
from random import Random

import esper
import pytest
from hypothesis import given, strategies as st
from pytest import approx

from stepladder import (
    Body,
    Collider,
    Controls,
    Gravity,
    GravitySystem,
    Intent,
    Kill,
    Pickup,
    Platformer,
    Player,
    Pose,
    Position,
    Score,
    Sprite,
    StepladderError,
    System,
    Timer,
    Velocity,
    Waypoints,
    World,
    current_tick,
    default_systems,
    requires,
)
from stepladder.core.columns import columns, component_lists, sparse_columns
from stepladder.testing import Sandbox


@dataclass
class Red:
    shade: int = 0


@dataclass
class Blue:
    pass


def doing(action, phase="gameplay", priority=0):
    """A system of a class of its own that calls `action(tick)`."""
    members = {"process": lambda self, tick: action(tick), "phase": phase, "priority": priority}
    return type("Doing", (esper.Processor,), members)()


def ids(rows):
    return [entity for entity, _ in rows]


def test_one_system_is_tested_alone_in_four_lines():
    world = World(GravitySystem())
    rock = world.spawn(Velocity(), Gravity(900))
    world.step(10)
    assert world.get(rock, Velocity).y == approx(-150)


def test_simulating_never_imports_arcade():
    code = (
        "import sys; from stepladder.testing import Sandbox; Sandbox('@.\\n##').step(5);"
        "sys.exit('arcade' in sys.modules or 'pyglet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_rows_are_shaped_like_espers():
    world = World()
    entity = world.spawn(Red(1), Blue())
    assert world.query(Red, Blue) == esper.get_components(Red, Blue) == [(entity, (Red(1), Blue()))]
    assert world.query(Red) == [(entity, (Red(1),))]
    assert world.query(Red, without=(Blue,)) == []


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(1, 12)), max_size=60))
def test_queries_follow_any_changes_in_id_order(changes):
    with World() as world:
        snapshot = world.snapshot()
        for change, entity in changes:
            alive = world.exists(entity)
            match change:
                case 0:
                    world.spawn(Red())
                case 1:
                    world.spawn(Red(), Blue())
                case 2:
                    esper.create_entity(Blue(), Red())
                case 3:
                    world.despawn(entity)
                case 4:
                    esper.delete_entity(entity)
                case 5 if alive:
                    world.add(entity, Blue(), Red(entity))
                case 6:
                    world.remove(entity, Blue)
                case 7 if alive:
                    esper.add_component(entity, Blue())
                case 8:
                    snapshot = world.snapshot()
                case 9:
                    world.restore(snapshot)
            assert world.query(Red, Blue) == sorted(esper.get_components(Red, Blue))
            assert list(zip(*columns(world, Red, Blue), strict=True)) == [
                (e, *parts) for e, parts in world.query(Red, Blue)
            ]
            assert ids(world.query(Red, without=(Blue,))) == [e for e in world.entities() if not world.has(e, Blue)]


def test_a_spawn_updates_the_rows_in_place_of_rebuilding_them():
    world = World()
    world.spawn(Red())
    first_row = world.query(Red)[0]
    world.despawn(world.spawn(Red()))
    assert world.query(Red)[0] is first_row


def test_a_loop_meets_no_new_entity_and_no_dead_one_and_skips_none():
    world = World()
    for _ in range(5):
        world.spawn(Red())
    met = []
    for entity, _ in world.query(Red):
        met.append(entity)
        world.despawn(entity)
        world.despawn(3)
        world.spawn(Red())
        assert entity not in ids(world.query(Red))
    assert met == [1, 2, 4, 5]


def test_many_despawns_at_once_leave_the_right_rows():
    world = World()
    entities = [world.spawn(Red(shade), Blue()) for shade in range(1500)]
    columns(world, Red, Blue)
    world.query(Red)
    for entity in entities[::-3]:
        world.despawn(entity)
    world.add(1, Red(-1))
    assert world.query(Red) == sorted(esper.get_components(Red))
    assert columns(world, Red, Blue)[1] == [red for _, (red,) in world.query(Red)]
    for entity in entities:
        world.despawn(entity)
    assert len(world.query(Red)) == 0


def test_rows_cannot_be_shuffled_by_accident():
    world = World()
    world.spawn(Red())
    with pytest.raises(StepladderError, match="copy"):
        world.query(Red).sort()


def test_plain_esper_calls_work_from_a_system():
    def meddle(tick):
        if tick.number == 1:
            entity = esper.create_entity(Gravity(60))
            tick.world.query(Gravity)
            esper.add_component(entity, Velocity())
        elif tick.number == 3:
            esper.delete_entity(1)
            esper.delete_entity(99)

    world = World(doing(meddle), GravitySystem())
    world.step(2)
    assert world.get(1, Velocity).y == approx(-1)
    world.step(2)
    assert world.query(Velocity) == []


def test_a_failed_esper_add_component_does_not_corrupt_queries():
    world = World()
    world.spawn(Red())
    with pytest.raises(KeyError):
        esper.add_component(7, Red())
    assert ids(world.query(Red)) == [1]
    with pytest.raises(StepladderError, match="entity 7 does not exist"):
        world.add(7, Red())


def test_a_component_added_before_switching_worlds_is_seen_after():
    first, second = World(), World()
    entity = first.spawn(Red())
    assert first.query(Red, Blue) == []
    esper.add_component(entity, Blue())
    assert second.spawn(Blue()) == 1
    assert ids(first.query(Red, Blue)) == [entity]
    assert second.query(Red) == []


def test_a_system_can_step_another_world_and_keep_its_own_context():
    ghost, log = World(GravitySystem()), []
    ghost.spawn(Velocity(), Gravity())

    def haunt(tick):
        ghost.step()
        ghost.spawn(Blue())
        log.append(len(esper.get_component(Red)))
        esper.switch_world("default")

    world = World(doing(haunt), doing(lambda tick: log.append(current_tick() is tick)))
    world.spawn(Red())
    world.step(2)
    assert log == [1, True, 1, True]
    assert ghost.tick.number == 2


def test_closed_and_forgotten_worlds_free_their_contexts():
    World().close()
    gc.collect()
    World().close()
    before = set(esper.list_worlds())
    closed = World()
    closed.close()
    for _ in range(5):
        World()
    gc.collect()
    World().close()
    assert set(esper.list_worlds()) <= before
    with pytest.raises(StepladderError, match="closed"):
        closed.step()


def test_systems_run_by_phase_then_priority_then_order_of_adding():
    log = []
    specs = [("d", "cleanup", 9), ("b", "gameplay", 0), ("c", "gameplay", 0), ("a", "gameplay", 1), ("0", "input", 0)]
    World(*[doing(lambda tick, n=name: log.append(n), phase, priority) for name, phase, priority in specs]).step()
    assert "".join(log) == "0abcd"


def test_editing_the_schedule_takes_effect_on_the_next_tick():
    log = []
    second = doing(lambda tick: log.append("second"))

    def edit(tick):
        log.append("first")
        if tick.number == 1:
            tick.world.remove_system(type(second))
            esper.add_processor(doing(lambda tick: log.append("new")), priority=5)

    World(doing(edit), second).step(2)
    assert log == ["first", "second", "new", "first"]


def test_an_exception_names_its_system_and_tick_and_the_world_goes_on():
    world = World(doing(lambda tick: 1 / (tick.number - 2)))
    with pytest.raises(ZeroDivisionError) as raised:
        world.step(5)
    assert raised.value.__notes__ == ["in Doing, on tick 2"]
    world.step()
    assert world.tick.number == 3


def test_a_users_system_can_extend_one_of_the_engines():
    class Doubled(GravitySystem):
        def process(self, tick):
            super().process(tick)
            super().process(tick)

    world = World(Doubled())
    rock = world.spawn(Velocity(), Gravity(60))
    world.step()
    assert world.get(rock, Velocity).y == approx(-2)


def test_values_that_plain_python_takes_are_taken_by_both_builds():
    box = Sandbox("@.o..\n#####")
    world = box.world
    lift = box.add_platform(0, 60, 8, 8, one_way=1)
    world.add(lift, Waypoints([[4, 64], [40, 64]], speed=60, moving=1), Timer(1, name=7, repeat=1))
    world.add(box.player, Intent(move_x=1, jump=0, dash=None), Platformer(air_jumps=1.0, jump_table=[2, 1]))
    world.remove(box.player, Controls)
    world.get(box.player, Player).respawn_at = [8, 23]
    world.get(box.player, Sprite).visible = world.get(box.player, Body).dropping = 0
    world.get(box.player, Gravity).enabled = 1
    world.get(world.query(Pickup)[0][0], Pickup).value = 0.5
    box.step(20)
    world.get(box.player, Intent).jump = 1
    world.get(box.player, Sprite).frame = 0.25 // 0.1
    world.get(box.player, Pose).override = None
    world.remove(None, Red)
    assert copy.deepcopy(world.get(box.player, Body)).on_floor
    world.emit(Kill(box.player))
    box.step(60)
    assert (world.resource(Score).points, world.resource(Score).deaths) == (0.5, 1)
    assert world.get(lift, Position).x != 4


@requires(Red)
@dataclass
class Shiny:
    pass


class NoTick(System):
    def process(self):
        pass


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda w: w.spawn(Position), r"Position is a class.*write Position\(\)"),
        (lambda w: w.spawn([Position()]), r"spawn\(\*components\)"),
        (lambda w: w.spawn(Red(), Red()), "Red is given twice"),
        (lambda w: w.spawn(Position(), Body()), r"Body needs Velocity and Collider.*Collider\(width, height\)"),
        (lambda w: w.spawn(Shiny()), r"Shiny needs Red.*add Red\(\)"),
        (lambda w: w.remove(w.spawn(Shiny(), Red()), Red), "Shiny needs Red"),
        (lambda w: (esper.create_entity(Shiny()), w.step()), "Shiny needs Red"),
        (lambda w: w.get(w.spawn(Red()), Blue), r"no Blue \(it has Red\).*world.find"),
        (lambda w: w.get(w.spawn(Red()), Red()), "write Red, with no brackets"),
        (lambda w: w.query(Red()), "write Red, with no brackets"),
        (lambda w: w.query([Red, Blue]), "one by one"),
        (lambda w: w.get(Red, 1), "the entity comes before it"),
        (lambda w: w.subscribe(Red, None), "takes a function"),
        (lambda w: w.get(Red(), Red), "the int that spawn returned"),
        (lambda w: w.resource(Red), r"set_resource\(Red\(\)\)"),
        (lambda w: w.add_systems(GravitySystem), r"write GravitySystem\(\)"),
        (lambda w: w.add_systems(NoTick()), r"def process\(self, tick\)"),
        (lambda w: w.add_systems(lambda tick: None), "is not a system"),
        (lambda w: w.add_systems(doing(print, "contrl")), 'did you mean "control"'),
        (lambda w: w.step(1 / 60), "count of ticks"),
        (lambda w: w.spawn(Position(nan, 0)), "entity 1: Position.x is nan"),
        (lambda w: w.spawn(Velocity(0, -inf)), "entity 1: Velocity.y is -inf"),
        (lambda w: w.spawn(Position(), Collider(-4, 4)), "entity 1: Collider.width is -4"),
    ],
)
def test_a_mistake_gets_an_error_that_shows_the_fix(mistake, message):
    with pytest.raises(StepladderError, match=message):
        mistake(World())


@pytest.mark.parametrize(
    ("kind", "field", "value"),
    [
        (Velocity, "x", nan),
        (Velocity, "y", inf),
        (Position, "y", nan),
        (Collider, "width", -1),
        (Collider, "height", inf),
    ],
)
def test_a_value_that_goes_bad_during_play_is_refused_by_entity_and_field(kind, field, value):
    world = World(*default_systems())
    entity = world.spawn(Position(), Velocity(), Collider(4, 4), Body())
    world.step()
    setattr(world.get(entity, kind), field, value)
    with pytest.raises(StepladderError, match=f"entity {entity}: {kind.__name__}.{field}"):
        world.step()


def test_sparse_columns_and_component_lists_hold_the_rows_of_a_query_however_entities_come_and_go():
    world, random = World(), Random(1)
    for _ in range(600):
        entity = random.choice([0, *world.entities()])
        if not entity or random.random() < 0.35:
            world.spawn(Position(random.random()), Velocity())
        else:
            random.choice(
                [world.despawn, lambda each: world.remove(each, Velocity), lambda each: world.add(each, Velocity(1))]
            )(entity)
        rows = [
            (e, (p, v)) for e, p, v in zip(*sparse_columns(world, Position, Velocity), strict=True) if p is not None
        ]
        assert rows == list(world.query(Position, Velocity))
        pairs = list(zip(*component_lists(world, Position, Velocity), strict=True))
        spares = {(id(p), id(v)) for p, v in pairs if p == Position()}
        assert [(id(p), id(v)) for p, v in pairs if p != Position()] == [(id(p), id(v)) for _, (p, v) in rows]
        assert len(spares) <= 1


@pytest.mark.parametrize("changes", [3, 30, 900])
def test_every_kind_of_query_catches_up_with_any_number_of_changes_between_readings(changes):
    world, random = World(), Random(changes)
    spawned = [world.spawn(Red(), Blue()) for _ in range(300)]
    edits = [
        world.despawn,
        lambda _: spawned.append(world.spawn(Red(), Blue())),
        lambda entity: world.remove(entity, Blue),
        lambda entity: world.exists(entity) and world.add(entity, Blue()),
        lambda entity: world.exists(entity) and world.add(entity, Red()),
    ]

    def identities(rows):
        return [(entity, *map(id, parts)) for entity, *parts in rows if parts[0] is not None]

    snapshot = world.snapshot()
    for turn in range(12):
        for _ in range(changes):
            random.choice(edits)(random.choice(spawned))
        if turn == 8:
            world.restore(snapshot)
        both = identities((e, world.get(e, Red), world.get(e, Blue)) for e in world.entities() if world.has(e, Blue))
        assert identities((entity, *parts) for entity, parts in world.query(Red, Blue)) == both
        assert identities(zip(*columns(world, Red, Blue), strict=True)) == both
        assert identities(zip(*sparse_columns(world, Red, Blue), strict=True)) == both
        assert ids(world.query(Red, without=(Blue,))) == [e for e in world.entities() if not world.has(e, Blue)]


def test_a_query_that_nobody_reads_does_not_remember_every_entity_that_passed_through_it():
    world = World()
    world.query(Red, Blue)
    tracemalloc.start()
    for _ in range(10_000):
        entity = world.spawn(Red())
        world.add(entity, Blue())
        world.remove(entity, Blue)
        world.despawn(entity)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size < 200_000


def test_an_add_or_a_remove_of_several_that_is_refused_changes_nothing():
    world = World()
    entity = world.spawn(Red(), Velocity(), Gravity())
    with pytest.raises(StepladderError, match="Collider needs Position"):
        world.add(entity, Blue(), Collider(4, 4))
    with pytest.raises(StepladderError, match="Gravity needs Velocity"):
        world.remove(entity, Red, Velocity)
    assert world.components(entity) == (Red(), Velocity(), Gravity())


def test_espers_own_queries_see_what_a_system_adds_and_removes():
    seen = []

    class Toggle(System):
        def process(self, tick):
            seen.append(len(esper.get_component(Blue)))
            tick.world.add(1, Blue())
            seen.append(len(esper.get_component(Blue)))
            esper.create_entity(Blue())
            tick.world.remove(1, Blue)
            seen.extend([ids(esper.get_component(Blue)), ids(tick.world.query(Blue))])

    world = World(Toggle())
    world.spawn(Red())
    world.query(Blue)
    world.step()
    assert seen == [0, 1, [2], [2]]
