import json
from dataclasses import dataclass
from itertools import count
from types import SimpleNamespace

import pytest

from stepladder import (
    Collected,
    Collider,
    Exit,
    Game,
    Goal,
    Hazard,
    Pickup,
    Player,
    Position,
    Pushable,
    Score,
    Solid,
    StepladderError,
    System,
    Waypoints,
    solve,
)
from stepladder.analysis.solver import search
from stepladder.analysis.solver.route import route_of

THREE_SCREENS = """
    ............................................................
    ..........................................................E.
    .................................................H##########
    .......................................---.......H##########
    ....H######...###................................H##########
    ....H######...###.........................^^.....H##########
    ....H######...###^^^####L..........#########################
    .@..H######...##########...........#########################
    ###########...##########...........#########################
"""
KEY_BEHIND = """
    ######################
    #k..............#....#
    ###H............#....#
    ###H............#....#
    ###H........@...D..E.#
    ######################
"""
WALLED = """
    .....#...
    .....#...
    .....#...
    .....#...
    .@...#.E.
    #########
"""


@dataclass
class Door:
    pass


class Unlock(System):
    def process(self, tick):
        if any(event.kind == "key" for event in tick.events(Collected)):
            for door, _ in tick.world.query(Door):
                tick.world.despawn(door)


def lay_rails(world):
    for _, (at, path) in world.query(Position, Waypoints):
        path.points = [(at.x + 16, at.y), (at.x + 144, at.y)]


def game_of(level, *, player=None, systems=(), **options):
    prefabs = {
        "Lift": {"Collider": {"width": 32, "height": 8}},
        "Key": {"extends": "Pickup", "Pickup": {"kind": "key"}},
        "Door": [Door(), Solid(), Collider(16, 16)],
        "Player": {"Platformer": player} if player else {},
    }
    legend = {"L": "Lift", "k": "Key", "D": "Door", "c": "Crate"}
    options = {"setup": lay_rails, "legend": legend, "prefabs": prefabs} | options
    return Game("Test", levels=[level], components=[Door], systems=[Unlock(), *systems], **options)


def solved(game, level=None, **options):
    """The replay, once it has been seen to verify and to get there alive."""
    replay = solve(game, level, seconds=600, **options).replay
    replay.verify(game)
    with replay.start(game) as run:
        for actions in replay.inputs():
            run.step(actions)
        assert run.world.resource(Score).deaths == 0
        assert run.completed == replay.completed
    return replay


def presses(replay):
    inputs = list(replay.inputs())
    return [name for before, now in zip([{}, *inputs], inputs, strict=False) for name in now if name not in before]


def test_three_screens_of_ladders_gaps_a_lift_and_spikes_are_solved_without_fidgeting():
    replay = solved(game_of(THREE_SCREENS))
    assert replay.completed
    assert len(presses(replay)) < 20
    assert "left" not in presses(replay)


def test_flat_ground_is_simply_run_along():
    assert presses(solved(game_of("E..........@\n############"))) == ["left"]


@pytest.mark.parametrize(
    "goal",
    [
        None,
        Goal(state=lambda world: {"doors": len(world.query(Door))}),
        Goal(waypoints=lambda world: [at for _, (at, _) in world.query(Position, Pickup)]),
    ],
    ids=["guessed", "named state", "waypoints"],
)
def test_it_goes_back_for_the_key_that_a_games_own_system_asks_for(goal):
    assert solved(game_of(KEY_BEHIND, goal=goal)).completed


def test_a_route_drawn_in_the_level_is_followed_in_order_and_says_how_far_the_search_got(tmp_path):
    def level(*route):
        things = [("Player", "", 88, 24), ("Exit", "", 136, 24), *(("", *stop) for stop in route)]
        objects = [
            {"id": number, "type": kind, "name": name, "x": x, "y": y, "point": True}
            for number, (kind, name, x, y) in enumerate(things, 1)
        ]
        objects.append({"id": 99, "type": "Solid", "x": 0, "y": 32, "width": 160, "height": 16})
        size = {"width": 10, "height": 3, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal"}
        layers = [{"type": "objectgroup", "name": "things", "objects": objects}]
        path = tmp_path / f"{len(route)}.tmj"
        path.write_text(json.dumps({"type": "map", **size, "tilesets": [], "layers": layers}))
        return path

    game = Game("Test")
    assert "left" not in presses(solved(game, level()))
    routed = level(("route 2", 70, 24), ("route 1", 10, 24))
    with game.load(routed) as world:
        assert [(stop.box[0] + stop.box[2]) / 2 for stop in route_of(world, Goal())] == pytest.approx([10, 70])
    report = solve(game, routed)
    assert (report.waypoints, report.replay.completed) == ((2, 2), True)


def test_a_crate_is_pushed_to_a_wall_that_is_too_high():
    level = "...........E\n" + "........####\n" * 3 + ".@.c....####\n############"
    assert solved(game_of(level)).completed


@pytest.mark.parametrize(
    ("ability", "level"),
    [
        ({"air_jumps": 1}, "......\n.....E\n" + "....##\n" * 4 + ".@..##\n######"),
        ({"wall_jump_height": 40, "wall_slide_speed": 40}, "#....E\n" + "#...##\n" * 8 + "#.@.##\n######"),
    ],
    ids=["double jump", "wall jump"],
)
def test_it_uses_what_the_hero_can_do(ability, level):
    assert solved(game_of(level, player=ability)).completed


def test_it_waits_out_a_hazard_that_comes_and_goes_without_moving():
    class Flame(System):
        def process(self, tick):
            for entity, _ in tick.world.query(Hazard) if tick.number == 150 else ():
                tick.world.despawn(entity)

    game = game_of("#######\n.@.!..E\n#######", systems=[Flame()], legend={"!": "Hazard"})
    assert solved(game).ticks > 150


def test_a_top_down_maze_is_solved():
    maze = "#########\n#@#...#E#\n#.#.#.#.#\n#...#...#\n#########"
    assert solved(game_of(maze, mode="topdown")).completed


def test_a_games_own_action_is_tried():
    class Knock(System):
        def process(self, tick):
            for door, _ in tick.world.query(Door) if tick.actions.pressed("knock") else ():
                tick.world.despawn(door)

    assert "knock" in presses(solved(game_of("######\n.@.D.E\n######", systems=[Knock()], bindings={"knock": ["k"]})))


def test_while_the_exit_is_locked_it_collects_the_pickups():
    class AllOrNothing(System):
        def process(self, tick):
            for _, (way_out,) in tick.world.query(Exit):
                way_out.locked = bool(tick.world.query(Pickup))

    level = "..........o....\n...............\no......@...E..o\n###############"
    assert solved(game_of(level, systems=[AllOrNothing()])).completed


def test_a_games_own_test_stands_in_for_the_exit():
    def far_left(world):
        return world.query(Player, Position)[0][1][1].x < 20

    replay = solved(game_of(".....@.E\n########", goal=far_left))
    assert not replay.completed
    assert "left" in presses(replay)


def test_when_time_runs_out_there_is_no_replay_and_the_area_reached_is_told(monkeypatch):
    seen, clock = [], count(step=0.01)
    monkeypatch.setattr("stepladder.analysis.solver.solve.time", SimpleNamespace(monotonic=lambda: next(clock)))
    report = solve(game_of(WALLED), seconds=0.6, progress=seen.append)
    assert report.replay is None
    assert report.reached
    assert all(column < 5 for column, _ in report.reached)
    assert len(seen) == 2
    assert all(each.replay is None and 0 <= each.share < 1 for each in seen)


def test_the_answer_is_the_same_each_time_however_few_snapshots_are_kept(monkeypatch):
    game = game_of("........\n........\n........\n.@..^..E\n########")
    usual = list(solve(game).replay.inputs())
    monkeypatch.setattr(search, "_MAX_SNAPSHOTS", 1)
    assert list(solve(game).replay.inputs()) == usual


def test_a_way_that_only_a_game_with_hidden_state_allows_is_not_passed_off_as_a_solution():
    class Once(System):
        used = False

        def process(self, tick):
            if tick.number == 170 and not self.used:
                self.used = True
                tick.world.despawn(tick.world.query(Door)[0][0])

    with pytest.raises(StepladderError, match="not deterministic"):
        solve(game_of("######\n.@.D.E\n######", systems=[Once()]))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seconds": 0}, "above 0"),
        ({"goal": 5}, "a goal is"),
        ({"goal": Goal(waypoints=[5])}, "a waypoint is"),
        ({"level": "...E\n####"}, "no hero"),
    ],
)
def test_mistakes_are_named(options, message):
    with pytest.raises(StepladderError, match=message):
        solve(Game("Test", levels=[WALLED], hero=""), **options)


def test_a_route_can_send_a_crate_to_a_place_and_wait_until_a_named_state_is_true(tmp_path):
    wishes = [{"name": "who", "value": "box"}, {"name": "until", "value": "open"}]
    objects = [
        {"id": 1, "type": "Player", "x": 104, "y": 24, "point": True},
        {"id": 2, "type": "Exit", "x": 136, "y": 16, "width": 16, "height": 16},
        {"id": 3, "type": "Crate", "name": "box", "x": 64, "y": 16, "width": 16, "height": 16},
        {"id": 4, "type": "Solid", "x": 0, "y": 32, "width": 160, "height": 16},
        {"id": 5, "name": "route", "x": 24, "y": 24, "point": True, "properties": wishes},
    ]
    size = {"width": 10, "height": 3, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal"}
    layers = [{"type": "objectgroup", "name": "things", "objects": objects}]
    (tmp_path / "map.tmj").write_text(json.dumps({"type": "map", **size, "tilesets": [], "layers": layers}))

    def is_open(world):
        return world.query(Position, Pushable)[0][1][0].x < 20

    class Plate(System):
        def process(self, tick):
            tick.world.query(Exit)[0][1][0].locked = not is_open(tick.world)

    game = Game("Test", systems=[Plate()], goal=Goal(state=lambda world: {"open": is_open(world)}))
    report = solve(game, tmp_path / "map.tmj")
    assert (report.waypoints, presses(report.replay)) == ((1, 1), ["left", "right"])
    assert report.ticks < 1500
    with pytest.raises(StepladderError, match='did you mean "opened"'):
        solve(game, tmp_path / "map.tmj", goal=Goal(state=lambda world: {"opened": False}))


@pytest.mark.parametrize(("ability", "gap"), [({"dashes": 1}, 8), ({"air_jumps": 1}, 9)])
def test_a_gap_too_wide_for_one_jump_takes_little_searching(ability, gap):
    level = f"{'.' * (gap + 8)}\n" * 6 + f".@{'.' * (gap + 5)}E\n#####{'.' * gap}###"
    report = solve(game_of(level, player=ability))
    assert (report.replay.completed, report.ticks < 1000) == (True, True)
