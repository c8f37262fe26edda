import runpy
from pathlib import Path

import pytest
from cut_levels import hero_in_world, ldtk_world

import stepladder as sl
from stepladder.testing import Sandbox, assert_deterministic


def puzzle(level, mover=None, **settings):
    prefabs = {"Player": [mover or sl.GridMover()]}
    return sl.Game("Test", mode="topdown", levels=[level + "\n"], legend={"c": "Crate"}, prefabs=prefabs, **settings)


def row_of(world):
    """The bottom row, as text. Anything that is off its cell's centre is an error."""
    cells = ["."] * world.resource(sl.Terrain).columns
    for kind, letter in ((sl.Pushable, "c"), (sl.GridMover, "@")):
        for _, (at, _) in world.query(sl.Position, kind):
            assert (at.x % 16, at.y % 16) == (8, 8)
            cells[int(at.x // 16)] = letter
    return "".join(cells)


def tap(run, *actions):
    for action in actions:
        run.step([action])
        for _ in range(10):
            run.step([])


@pytest.mark.parametrize("rate", [30, 60, 144])
@pytest.mark.parametrize(("seconds", "expected"), [(0.04, ".@......"), (0.16, ".@......"), (0.4, "...@....")])
def test_a_tap_is_one_step_and_a_held_key_repeats(rate, seconds, expected):
    box = Sandbox(game=puzzle("@.......", rate=rate))
    box.hold("right", ticks=round(seconds * rate))
    box.step(rate)
    assert row_of(box.world) == expected


def test_a_press_during_a_step_is_kept_and_the_newest_direction_wins():
    box = Sandbox(game=puzzle("...\n...\n@.."))
    box.hold("right", ticks=2)
    box.hold("right", "up")
    box.step(30)
    assert [(moved.column, moved.row) for moved in box.events(sl.GridMoved)] == [(1, 0), (1, 1)]


@pytest.mark.parametrize("size", [12, 16])
@pytest.mark.parametrize(
    ("level", "push", "expected"),
    [
        ("@c..#", 1, "..@c."),
        ("@cc..", 1, "@cc.."),
        ("@cc..", 2, "..@cc"),
        ("@c.c..", 1, ".@cc.."),
        ("@.c..", 0, ".@c.."),
        ("@.#..", 1, ".@..."),
    ],
)
def test_it_pushes_as_many_crates_as_it_may_until_something_is_in_the_way(level, push, expected, size):
    box = Sandbox(game=puzzle(level, sl.GridMover(push=push)))
    box.world.add(box.player, sl.Collider(size, size))
    box.world.get(box.player, sl.Position).teleport(8, 8)
    box.hold("right", ticks=90)
    assert row_of(box.world) == expected


def test_two_movers_never_take_one_cell():
    box = Sandbox(game=puzzle("@.."))
    box.world.spawn(sl.Position(40, 8), sl.Velocity(), sl.Collider(8, 8), sl.Body(), sl.Intent(-1), sl.GridMover())
    box.hold("right", ticks=60)
    assert row_of(box.world) == ".@@"


def test_a_crate_that_vanishes_or_a_teleport_in_mid_step_leaves_nothing_moving():
    box = Sandbox(game=puzzle("@c......"))
    box.hold("right", ticks=2)
    box.world.despawn(box.world.query(sl.Pushable)[0][0])
    box.step(10)
    assert box.events(sl.GridMoved) == [sl.GridMoved(box.player, 1, 0, ())]
    box.hold("right", ticks=2)
    box.world.get(box.player, sl.Position).teleport(104, 8)
    box.step(10)
    assert row_of(box.world) == "......@."


def test_undo_takes_back_one_move_at_a_time_and_a_bump_is_no_move():
    with sl.Playthrough(puzzle("@c..", undo=9)) as run:
        tap(run, "right", "right", "right", "up")
        seen = [row_of(run.world)]
        for _ in range(3):
            tap(run, "undo")
            seen.append(row_of(run.world))
        assert seen == ["..@c", ".@c.", "@c..", "@c.."]


def test_undo_repeats_while_held_and_keeps_only_so_many_moves():
    with sl.Playthrough(puzzle("@......", undo=4)) as run:
        for action in ["right"] * 90 + ["undo"] * 90:
            run.step([action])
        assert row_of(run.world) == "..@...."


def test_an_undone_move_that_was_pressed_early_is_not_made_again():
    with sl.Playthrough(puzzle("@...", undo=9)) as run:
        for held in (["right"], [], ["right"], *[[]] * 30):
            run.step(held)
        tap(run, "undo")
        assert row_of(run.world) == ".@.."


def test_a_restart_or_a_rewind_forgets_moves_and_a_snapshot_keeps_them():
    with sl.Playthrough(puzzle("@....", undo=9, rewind=5)) as run:
        tap(run, "right", "right")
        saved = run.snapshot()
        tap(run, "restart", "undo")
        assert row_of(run.world) == "@...."
        run.restore(saved)
        assert run.undoable == 2
        for _ in range(11):
            run.step(["rewind"])
        assert (run.undoable, row_of(run.world)) == (1, ".@...")


def test_moves_and_undos_are_deterministic_and_replay():
    game = puzzle("......\n.c.c..\n@.c...", undo=20)
    assert_deterministic(game, ticks=120)
    sl.Replay.record(game, [["right"]] * 40 + [["undo"]] * 30 + [["up"]] * 60).verify(game)


def test_the_solver_pushes_a_crate_home():
    def is_home(world):
        return any((at.x, at.y) == (56, 40) for _, (at, _) in world.query(sl.Position, sl.Pushable))

    game = puzzle(".....\n.c...\n@....", undo=9)
    assert sl.solve(game, goal=sl.Goal(reached=is_home))


def test_a_game_saved_in_the_middle_of_a_push_goes_on_the_same(tmp_path):
    game = puzzle("@c..", undo=9)
    with sl.Playthrough(game) as run:
        run.step(["right"])
        run.save(tmp_path / "save")
        with sl.Playthrough.load(game, tmp_path / "save") as loaded:
            for each in (run, loaded):
                tap(each, "down", "right")
            assert (row_of(loaded.world), loaded.checksum()) == ("..@c", run.checksum())


def test_the_sokoban_example_can_be_won():
    game = runpy.run_path(str(Path(__file__).parents[3] / "examples" / "sokoban.py"))["game"]
    keys = {name[0]: name for name in ("left", "right", "up", "down")}
    with sl.Playthrough(game) as run:
        tap(run, *[keys[letter] for letter in "rdrrlu" + "rrruullulddurrrddlllrddllurdrulllluuurrurd"])
        assert run.finished


@pytest.mark.parametrize("end", ["dies", "is despawned", "is teleported"])
def test_a_crate_reaches_its_cell_whatever_becomes_of_its_pusher(end):
    box = Sandbox(game=puzzle("@c....."))
    box.hold("right", ticks=3)
    if end == "dies":
        box.world.emit(sl.Kill(box.player))
    elif end == "is despawned":
        box.world.despawn(box.player)
    else:
        box.world.get(box.player, sl.Position).teleport(101, 8)
    box.step(60)
    assert row_of(box.world) == {"dies": "@.c....", "is despawned": "..c....", "is teleported": "..c...@"}[end]


def test_a_step_into_a_cell_that_shuts_meanwhile_goes_back():
    box = Sandbox(game=puzzle("@.."))
    box.hold("right")
    box.world.spawn(sl.Position(28, 8), sl.Collider(8, 16), sl.Solid())
    box.step(20)
    assert (row_of(box.world), box.events(sl.GridMoved)) == ("@..", [])


@pytest.mark.parametrize("step_time", [0.0, 0.12])
def test_steps_pushes_and_undos_go_across_the_edges_of_rooms(tmp_path, step_time):
    path = ldtk_world(tmp_path / "w.ldtk", ["@C....."], [2, 4])
    with sl.Playthrough(puzzle("@", sl.GridMover(step_time), undo=9), f"{path}#R0_0") as run:
        arrivals, places = [], []
        run.subscribe(sl.GridMoved, arrivals.append)
        for action in ["right"] * 5 + ["undo"] * 5:
            tap(run, action)
            [(_, (_, crate))], [(_, (_, hero))] = (
                run.world.query(kind, sl.Position) for kind in (sl.Pushable, sl.Player)
            )
            places.append((hero_in_world(run)[0], crate.x - hero.x))
        assert places == [(8 + 16 * column, 16) for column in (1, 2, 3, 4, 5, 4, 3, 2, 1, 0)]
        assert [len(each.pushed) for each in arrivals] == [1] * 5


def test_an_enemy_that_walks_freely_leaves_a_grid_heros_crate_on_its_cell():
    prefabs = {
        "Player": {"GridMover": {}},
        "Walker": {"TopDown": {}, "Body": {}, "Collider": {"width": 10, "height": 10}},
    }
    game = sl.Game("Grid", mode="topdown", prefabs=prefabs, legend={"C": "Crate", "w": "Walker"})
    world = game.load("@....\nw.C..\n")
    [(_, (intent, _))] = world.query(sl.Intent, sl.TopDown, without=(sl.Player,))
    intent.move_x = 1
    world.step(60)
    assert [(at.x, at.y) for _, (at, _) in world.query(sl.Position, sl.Pushable)] == [(40, 8)]
    assert [at.x for _, (at, _) in world.query(sl.Position, sl.TopDown, without=(sl.Player,))] == [pytest.approx(27)]


def test_a_press_towards_a_closed_cell_bumps_once_and_names_what_is_there():
    prefabs = {"Player": {"without": ["TopDown"], "GridMover": {"push": 0}}, "Rat": [sl.GridMover(), sl.Collider(8, 8)]}
    game = sl.Game("Bump", mode="topdown", prefabs=prefabs, legend={"r": "Rat", "c": "Crate"})
    box = Sandbox(".#.\nc@r\n...", game=game)
    for direction in ("right", "up", "left", "down"):
        box.hold(direction, ticks=30)
    rat, crate = box.world.query(sl.GridMover, without=(sl.Player,))[0][0], box.world.query(sl.Pushable)[0][0]
    assert [(each.column, each.row, each.other) for each in box.events(sl.GridBumped)] == [
        (2, 1, rat),
        (1, 2, 0),
        (0, 1, crate),
    ]
