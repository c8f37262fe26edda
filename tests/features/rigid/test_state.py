"""One future, however a game comes back to a tick."""

from dataclasses import dataclass

import busy_yard
import pytest
from cut_levels import ldtk_world, tiled_map
from pytest import approx
from rigid_worlds import box, is_all_asleep, place_of, pyramid, rigid, rigid_game

from stepladder import Controls, Game, Playthrough, Position, Static, StepladderError, spawn_prefab
from stepladder.features.rigid.components import RigidMemory
from stepladder.features.rigid.gizmos import AWAKE, JOINT
from stepladder.rigid import DistanceJoint, PinJoint, RigidBodies, RigidBody, apply_impulse
from stepladder.testing import SimulatedNetwork, assert_conforms

ROCK = {"RigidBody": {}, "Gravity": {}}


def test_a_busy_scene_has_its_pinned_checksum():
    assert busy_yard.checksum_of_a_run() == busy_yard.CHECKSUM


def test_a_busy_scene_conforms():
    assert_conforms(busy_yard.game, ticks=60)


def test_no_result_depends_on_the_solvers_caches():
    kept, dropped = (rigid_game(setup=lambda world: pyramid(world, 3)).load() for _ in range(2))
    for tick in range(130):
        for world in (kept, dropped):
            if tick == 60:
                assert is_all_asleep(world)
                apply_impulse(world, world.query(RigidBody)[0][0], 200, 100)
            world.step()
        dropped.resource(RigidMemory).scene = None
        assert kept.checksum() == dropped.checksum()


def test_a_pile_that_is_saved_or_restored_asleep_wakes_just_as_it_would_have(tmp_path):
    def future(run):
        assert is_all_asleep(run.world)
        run.world.despawn(run.world.query(RigidBody)[1][0])
        return [run.step([]) or run.checksum() for _ in range(30)]

    game = rigid_game(setup=lambda world: pyramid(world, 3))
    run = Playthrough(game)
    for _ in range(60):
        run.step([])
    run.save(tmp_path / "pile.json")
    before = run.snapshot()
    expected = future(run)
    assert not is_all_asleep(run.world)
    run.restore(before)
    assert future(run) == expected == future(Playthrough.load(game, tmp_path / "pile.json"))


def test_two_players_shove_a_stack_online_and_agree_on_it():
    def set_up(world):
        pyramid(world, 2, 80)
        spawn_prefab(world, "Player", 136, 24, Controls(player=2))

    game = rigid_game("#........#\n#........#\n#@.......#\n##########", setup=set_up)
    inputs = [[["right"]] * 50 + [["left", "jump"]] * 20, [["left"]] * 30 + [["jump"]] * 10 + [["left"]] * 30]
    replay = SimulatedNetwork(0.1, jitter=0.02, loss=0.05).play(game, 70, inputs=inputs)
    run = replay.start(game)
    for frame in replay.inputs():
        run.step(frame)
    assert run.world.query(RigidBody, Position)[0][1][1].x != approx(71.75, abs=0.5)


def rooms(tmp_path, rows, cuts, **prefabs):
    path = ldtk_world(tmp_path / "w.ldtk", rows, cuts, things={name[0]: name for name in prefabs})
    return Playthrough(Game("Rooms", prefabs=prefabs, plugins=[RigidBodies()]), f"{path}#R0_0")


def bodies_in_whole(run):
    left = run.game.level(run.level).world_position[0]
    return [(at.x + left, at.y) for _, (_, at) in run.world.query(RigidBody, Position)]


def test_a_body_is_pushed_through_rooms_and_stays_there(tmp_path):
    run = rooms(tmp_path, ["@.R..............#", "##################"], [4, 11], Rock=ROCK)
    for direction in ["right"] * 240 + ["left"] * 150 + ["right"] * 130:
        run.step([direction])
    assert run.level.endswith("R2_0")
    assert bodies_in_whole(run) == [approx((264, 24), abs=0.1)]


def test_a_body_in_the_next_room_comes_with_its_joints_and_its_further_shapes(tmp_path):
    foot = {"Attached": {"offset_y": -12}, "Collider": {"width": 16, "height": 8}}
    prefabs = {
        "Table": {**ROCK, "children": [foot]},
        "Bob": {**ROCK, "DistanceJoint": {"offset_y": 20}},
        "Flap": {**ROCK, "children": [{"PinJoint": {}, "Attached": {"offset_y": 6}}]},
    }
    rows = [".........B.F", "......T.....", "@...........", "############"]
    run = rooms(tmp_path, rows, [5], **prefabs)
    for actions in [[]] * 60 + [["right", "jump"]] * 45 + [["left"]] * 60:
        run.step(actions)
        assert len(run.world.query(DistanceJoint)) == len(run.world.query(PinJoint)) == 1
        assert sorted(bodies_in_whole(run))[1:] == [approx((152, 56), abs=0.1), approx((184, 56), abs=0.1)]
    assert min(bodies_in_whole(run))[1] == approx(32, abs=0.1)


def test_a_body_in_the_next_room_comes_with_the_plain_entity_that_it_hangs_from(tmp_path):
    sign = {**ROCK, "PinJoint": {"offset_y": 6}, "Attached": {"offset_y": -6}}
    rows = ["...P........", "............", "@...........", "############"]
    run = rooms(tmp_path, rows, [5], Post={"Shape": {}, "children": [sign]})
    for actions in [[]] * 40 + [["right"]] * 60 + [["left"]] * 90 + [["right"]] * 70:
        run.step(actions)
        assert bodies_in_whole(run) == [approx((56, 50), abs=0.1)]
    assert run.level.endswith("R1_0")


def test_bodies_and_joints_come_from_an_editors_shapes(tmp_path):
    objects = """
        <object id="1" type="Rock" x="20" y="20" width="20" height="20"><ellipse/></object>
        <object id="2" type="Rock" x="60" y="40"><polygon points="0,0 30,0 15,-10"/></object>
        <object id="3" type="Rock" x="120" y="10" width="30" height="6" rotation="20"/>
        <object id="4" type="Rock" x="170" y="30" width="10" height="10"/>
        <object id="5" type="Hook" x="175" y="5"><point/>
          <properties><property name="body" type="object" value="4"/></properties></object>"""
    path = tiled_map(tmp_path / "m.tmx", ["." * 14] * 5 + ["#" * 14], objects)
    prefabs = {"Rock": ROCK, "Hook": {"DistanceJoint": {"rope": True}}}
    world = Game("Map", hero="", prefabs=prefabs, plugins=[RigidBodies()]).load(path)
    world.step(120)
    disc, wedge, plank, weight = (entity for entity, _ in world.query(RigidBody))
    assert [place_of(world, each)[1] for each in (disc, wedge, plank, weight)] == approx([26, 21, 19, 61], abs=0.1)
    assert (rigid(world, wedge).angle, rigid(world, plank).angle) == approx((0, -20), abs=0.1)


def test_the_debugger_draws_bodies_and_joints():
    from stepladder.scenes.debug.gizmos import Gizmos  # here, since a page has no debugger

    lines = []

    class Lines:
        def line(self, *ends_and_color, width):
            lines.append(ends_and_color)

        def rect(self, *_):
            pass

    world = rigid_game().load()
    bob = box(world, 100, 200, angle=90)
    world.spawn(Position(100, 250), DistanceJoint(bob))
    world.step()
    Gizmos(Lines(), world, (0, 0, 640, 480), (0, 0, 640, 480), 1).draw([], 0)
    rounded = [(*(round(each) for each in line[:4]), line[4]) for line in lines]
    assert (100, 250, 100, 200, JOINT) in rounded and (100, 200, 100, 192, AWAKE) in rounded


@dataclass
class Physics:
    space: object


def pymunk():
    """Imported late, so that this file's other tests run in a page too."""
    import pymunk

    return pymunk


class HiddenPhysics(Static):
    def __init__(self):
        self.spaces = {"main": pymunk().Space()}


@pytest.mark.parametrize("make", [lambda: Physics(pymunk().Space()), lambda: Physics([pymunk().Body()]), HiddenPhysics])
def test_a_pymunk_space_is_never_saved_frozen_and_its_error_points_here(tmp_path, make):
    run = Playthrough(Game("Fruit", levels=["@\n#"], setup=lambda world: world.set_resource(make())))
    with pytest.raises(StepladderError, match=r"Physics.* holds a Pymunk object.*stepladder\.rigid"):
        run.save(tmp_path / "fruit.json")
    assert not (tmp_path / "fruit.json").exists()
