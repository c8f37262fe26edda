import random
from dataclasses import dataclass
from pathlib import Path

import pytest
from cut_levels import hero_in_world, ldtk_world, start_room, tiled_world

import stepladder as sl
from stepladder import (
    Body,
    Collider,
    Died,
    EditorId,
    Game,
    Hazard,
    LevelStarted,
    Player,
    Playthrough,
    Position,
    Pushable,
    Replay,
    Score,
    Solid,
    System,
    Terrain,
    Tween,
    Waypoints,
    raycast,
)
from stepladder.analysis.checks.game import check_game
from stepladder.steps import emit, repeat, tween, wait
from stepladder.testing import assert_deterministic

SAMPLES = Path(__file__).parents[2] / "samples" / "rooms"


def follow_both(folder, game, rows, columns_cut, rows_cut, inputs, things=None, write=ldtk_world):
    """Play the drawing whole and cut until the hero dies, and assert that it goes the same way. Returns its rooms."""
    suffix = ".ldtk" if write is ldtk_world else ".world"
    (folder / "whole").mkdir(exist_ok=True)
    whole = Playthrough(game, write(folder / "whole" / f"w{suffix}", rows, things=things))
    path = write(folder / f"cut{suffix}", rows, columns_cut, rows_cut, things)
    cut = Playthrough(game, f"{path}#{start_room(rows, columns_cut, rows_cut)}")
    rooms = []
    cut.subscribe(LevelStarted, lambda event: rooms.append(event.level.rpartition("#")[2]))
    for tick, actions in enumerate(inputs):
        whole.step(actions)
        cut.step(actions)
        shown = "\n".join((f"tick {tick}, cut at {columns_cut} and {rows_cut}, in {rooms[-3:]}", *rows))
        assert hero_in_world(cut) == pytest.approx(hero_in_world(whole), abs=1e-6), shown
        if hero_in_world(whole)[1] > -16 * len(rows):  # below that it is falling out of the world
            assert bool(cut.world.events(Died)) == bool(whole.world.events(Died)), shown
        if whole.world.events(Died) or cut.world.events(Died):
            break
    return rooms


def random_case(seed, mode):
    rng = random.Random(seed)
    wide, high = rng.randint(6, 10), rng.randint(5, 8)
    cells = "." * 40 + ("####DDCC~x" if mode == "topdown" else "####--HHH//\\\\~~DDCCSL" + "^x" * (seed % 3 == 0))
    grid = [[rng.choice(cells) for _ in range(wide)] for _ in range(high)]
    grid[-1] = [rng.choice("########~~" + "." * (seed % 4 == 0)) for _ in range(wide)]
    grid[rng.randrange(high - 1)][rng.randrange(wide)] = "@"
    cuts = [sorted(rng.sample(range(1, size), rng.randint(1, 3))) for size in (wide, high)]
    inputs = []
    while len(inputs) < 240:
        held = [rng.choice(["left", "right", "left", "right", ""]), rng.choice(["up", "down", "", ""])]
        held += [name for name, odds in (("jump", 0.4), ("dash", 0.1)) if rng.random() < odds]
        inputs += [list(filter(None, held))] * rng.randint(2, 30)
    return ["".join(row) for row in grid], *cuts, inputs


@pytest.mark.parametrize("mode", ["platformer", "acrobat", "topdown"])
def test_any_drawing_cut_anywhere_stops_and_carries_the_hero_as_it_does_whole(tmp_path, mode):
    crossings = sum(len(follow_both(tmp_path, Game("Test", mode=mode), *random_case(n, mode))) for n in range(8))
    assert crossings > 10


@pytest.mark.parametrize("write", [ldtk_world, tiled_world])
def test_a_shut_door_just_beyond_the_edge_stops_the_hero_with_no_change_of_room(tmp_path, write):
    rows = ["....D...", ".@..D...", "########"]
    inputs = [["right"]] * 30 + [[]] * 2 + [["right"]] * 60
    assert follow_both(tmp_path, Game("Test"), rows, [4], [], inputs, write=write) == []


def test_a_row_of_crates_is_pushed_through_several_rooms_and_stays_there(tmp_path):
    rows = ["@.CC.............#", "##################"]
    inputs = [["right"]] * 300 + [["left"]] * 150 + [["right"]] * 150
    rooms = follow_both(tmp_path, Game("Test"), rows, [3, 6, 13], [], inputs)
    assert rooms == ["R1_0", "R2_0", "R3_0", "R2_0", "R1_0", "R0_0", "R1_0", "R2_0", "R3_0"]


def test_a_crate_that_drops_through_two_rooms_is_found_at_the_bottom(tmp_path):
    rows = ["@C.#", *["##.#"] * 14, "####"]
    inputs = [["right"]] * 20 + [[]] * 100 + [["right"]] * 120
    assert follow_both(tmp_path, Game("Test"), rows, [], [2, 8, 12], inputs)[-1] == "R0_3"


@pytest.mark.parametrize("step", [(1, 0), (0, 1)])
def test_a_lift_carries_the_hero_through_rooms_and_back(tmp_path, step):
    def set_path(world):
        for _, (path, at) in world.query(Waypoints, Position):
            x, y = at.x, at.y
            path.points, path.speed = ((x, y), (x + 200 * step[0], y + 200 * step[1])), 100

    rows = [*["." * 16] * 14, ".@" + "." * 14, ".T" + "." * 14, "#" * 16]
    game = Game("Test", setup=set_path)
    rooms = follow_both(tmp_path, game, rows, [3, 9, 12], [3, 6, 12], [[]] * 240, {"T": "Lift"})
    assert (len(rooms), rooms[-1]) == (6, "R0_3")


@dataclass
class Lock:
    needs: int = 1


class OpenWithCoin(System):
    def process(self, tick):
        world = tick.world
        for _, (_, body) in world.query(Player, Body):
            if (lock := world.find(body.wall_entity, Lock)) and world.resource(Score).points >= lock.needs:
                world.despawn(body.wall_entity)


def test_a_door_beyond_the_edge_is_opened_by_the_games_own_system_and_stays_open(tmp_path):
    door = {"Solid": {}, "Lock": {}}
    game = Game("Test", components=[Lock], prefabs={"Door": door}, systems=[OpenWithCoin()])
    inputs = [["right"]] * 70 + [["left"]] * 70 + [["right"]] * 70
    rooms = follow_both(tmp_path, game, ["@o..K...", "########"], [4], [], inputs, {"K": "Door"})
    assert rooms == ["R1_0", "R0_0", "R1_0"]


def test_terrain_and_solids_that_changed_in_a_room_are_met_so_from_next_door(tmp_path):
    run = Playthrough(Game("Test"), ldtk_world(tmp_path / "w.ldtk", ["@...........", "#" * 12], [6]))
    play(run, 70, "right")
    run.world.spawn(Position(8, 8 + 16 * 3), Collider(16, 16), Solid())
    run.world.resource(Terrain).set(0, 0, "ice")
    play(run, 70, "left")
    assert run.level.endswith("R0_0")
    assert any(at.y == 56 and at.x == 104 for _, (at, _) in run.world.query(Position, Solid))
    while run.level.endswith("R0_0"):
        run.step(["right"])
    assert run.world.query(Body)[0][1][0].floor_tile == "ice"


def test_a_restart_and_a_rewind_bring_a_borrowed_crate_back(tmp_path):
    level = ldtk_world(tmp_path / "w.ldtk", ["@...C.....", "#" * 10], [4])
    run = Playthrough(Game("Test", rewind=5), level)
    start = run.world.checksum()
    play(run, 90, "right")
    assert run.level.endswith("R1_0")
    play(run, 90, "rewind")
    assert run.world.checksum() == start
    play(run, 30, "right")
    play(run, 1, "restart")
    assert [at.x for _, (at, _) in run.world.query(Position, Pushable)] == [72]
    assert_deterministic(Game("Test", levels=[level]), ticks=200)


def test_queries_see_the_terrain_of_the_next_room(tmp_path):
    level = ldtk_world(tmp_path / "w.ldtk", [".#....@.", "########"], [4])
    world = Game("Test").load(f"{level}#R1_0")
    assert raycast(world, 8, 24, -60, 24, mask=["terrain"]).x == pytest.approx(-32)


@pytest.mark.parametrize("write", [ldtk_world, tiled_world])
def test_a_room_of_open_air_is_not_warned_about(tmp_path, write):
    path = write(tmp_path / ("w.ldtk" if write is ldtk_world else "w.world"), ["...", "@..", "###"], [], [1])
    game = Game("Test", levels=[path])
    assert not [each for each in check_game(game, None, lambda _: game).warnings if "solid" in each]


def test_a_hero_who_falls_fast_into_the_room_below_lives(tmp_path):
    game = Game("Test", rate=10, prefabs={"Player": {"Platformer": {"max_fall_speed": 900}}})
    assert follow_both(tmp_path, game, ["@", *"." * 30, "#"], [], [20, 21, 27], [[]] * 20)[-1] == "R0_3"


def test_a_replay_of_format_1_crosses_the_rooms_that_it_was_recorded_in():
    replay, entered = Replay.load(SAMPLES / "9bb49b6.replay"), []
    with replay.start(Game("Rooms")) as run:
        run.subscribe(LevelStarted, lambda event: entered.append(event.level.rpartition("#")[2]))
        for actions in replay.inputs():
            run.step(actions)
        assert list(dict.fromkeys(entered)) == ["R1_0", "R0_0", "R1_1"]
        assert (run.ticks, entered[-1], run.world.resource(Score)) == (319, "R1_1", Score(points=2, deaths=0))


def play(run, ticks, *actions):
    for _ in range(ticks):
        run.step(actions)


def test_an_event_from_the_tick_on_which_a_room_is_left_is_heard_once(tmp_path):
    @dataclass
    class Footstep:
        tick: int

    heard = []

    class Listening(System):
        def process(self, tick):
            heard.extend(event.tick for event in tick.events(Footstep))

    class Walking(System):  # after Listening, which therefore hears each event on the next tick
        def process(self, tick):
            tick.emit(Footstep(run.ticks))

    rows = ["..@...", "######"]
    path = ldtk_world(tmp_path / "w.ldtk", rows, [3], [])
    run = Playthrough(Game("Echo", systems=[Listening(), Walking()]), f"{path}#{start_room(rows, [3], [])}")
    crossings = []
    run.subscribe(LevelStarted, crossings.append)
    for action, count in (("right", 1), ("left", 2)):
        while len(crossings) < count:
            run.step([action])
            assert run.ticks < 200
    run.step()
    run.step()
    assert heard == list(range(run.ticks - 1))


@pytest.mark.parametrize("motion", ["pingpong", "loop", "once", "tween", "sequence"])
def test_lifts_in_distant_rooms_are_where_they_would_be_in_one_level_with_what_stands_on_them(tmp_path, motion):
    def set_moving(world):
        for lift, (path, at) in world.query(Waypoints, Position):
            if motion == "tween":
                world.add(lift, Tween({"Position.y": at.y + 10}, 1.9, mode="pingpong"))
            elif motion == "sequence":
                up, down = tween({"Position.y": 9}, 0.7, relative=True), tween({"Position.y": at.y}, 0.9)
                world.add(lift, sl.Sequencer(repeat(up, emit(sl.Shake(1)), wait(0.13), down)))
            else:
                path.points, path.mode, path.wait = ((at.x, at.y), (at.x, at.y + 9), (at.x + 7, at.y + 9)), motion, 0.1
        for _, (_, at) in world.query(Pushable, Position):
            lift, (_, below) = min(world.query(Waypoints, Position), key=lambda row: abs(row[1][1].x - at.x))
            at.teleport(below.x, below.y + world.get(lift, Collider).height / 2 + 8)

    def places(run):
        left = run.game.level(run.level).world_position[0]
        return {each.id: (at.x + left, at.y) for _, (each, at, _) in run.world.query(EditorId, Position, Solid)}

    rows = [*["." * 36] * 2, "." * 32 + "C...", "..T" + "." * 13 + "T" + "." * 15 + "T...", "." * 36]
    rows += [".@" + "." * 34, "#" * 36]
    game, things = Game("Test", setup=set_moving), {"T": "Lift"}
    whole = Playthrough(game, ldtk_world(tmp_path / "whole.ldtk", rows, things=things))
    cut = Playthrough(game, f"{ldtk_world(tmp_path / 'cut.ldtk', rows, [9, 18, 27], things=things)}#R0_0")
    seen = set()
    for actions in [[]] * 100 + [["right"]] * 330 + [["left"]] * 330:
        whole.step(actions)
        cut.step(actions)
        for name, place in places(cut).items():
            assert place == pytest.approx(places(whole)[name], abs=1e-4), (name, cut.ticks)
            seen.add(name)
    assert (len(seen), cut.level[-4:]) == (4, "R0_0")


def test_what_is_attached_to_a_borrowed_lift_moves_with_it(tmp_path):
    prefabs = {"Lift": {"Waypoints": {"points": [[8, 40], [40, 40]]}, "children": [{"Hazard": {}, "Attached": {}}]}}
    path = ldtk_world(tmp_path / "w.ldtk", ["...T...", ".......", "@......", "#######"], [3], things={"T": "Lift"})
    run = Playthrough(Game("Test", prefabs=prefabs), f"{path}#R0_0")
    for _ in range(20):
        run.step()
    [(_, (_, lift))], [(_, (_, spikes))] = run.world.query(Waypoints, Position), run.world.query(Hazard, Position)
    assert spikes.y == lift.y < 45


@pytest.mark.parametrize(
    "thing",
    [
        [sl.Sequencer([tween({"Position.x": -200}, 1, relative=True)])],
        [sl.Sequencer([repeat(tween({"Position.x": -50}, 0.2, relative=True), times=4)])],
        [Collider(16, 16, shape="polygon", points=[(8, -8), (8, 8), (-200, 0)])],
        [Collider(4, 400, angle=90)],
    ],
    ids=["sequence", "repeat", "polygon", "turned"],
)
def test_a_hazard_that_reaches_in_from_far_beyond_the_edge_kills(tmp_path, thing):
    path = ldtk_world(tmp_path / "w.ldtk", [".@...........x..", "#" * 16], [3])
    run = Playthrough(Game("Test", prefabs={"Hazard": thing}), f"{path}#R0_0")
    for _ in range(70):
        run.step()
    assert run.world.resource(Score).deaths
