"""Dying at an exit or an edge."""

import pytest
from cut_levels import hero_in_world, ldtk_world

import stepladder as sl


def play(run, ticks, *actions):
    for _ in range(ticks):
        run.step(actions)


def heard(run, kind):
    events = []
    run.subscribe(kind, events.append)
    return events


@pytest.mark.parametrize("danger", [{"Hazard": {}}, {"Damage": {}}])
@pytest.mark.parametrize("lives", [1, 3])
def test_a_death_on_an_exit_costs_one_life_and_the_last_one_ends_the_game(danger, lives):
    prefabs = {"Player": [sl.Health(1), sl.Lives(lives)], "Trap": {"extends": "Exit", **danger}}
    levels = ["@.x\n###", "@...\n####"]
    run = sl.Playthrough(
        sl.Game("Last", levels=levels, legend={"x": "Trap"}, prefabs=prefabs, carry=[sl.Health, sl.Lives])
    )
    deaths, ends = heard(run, sl.Died), heard(run, sl.GameOver)
    play(run, 90, "right")
    [(_, (player, left))] = run.world.query(sl.Player, sl.Lives)
    assert (run.level, len(deaths), left.left) == (levels[1], 1, lives - 1)
    assert (len(ends), player.dead, run.game_over) == ((1, True, True) if lives == 1 else (0, False, False))


def test_a_run_that_is_loaded_or_restored_when_it_is_over_says_so_again(tmp_path):
    game = sl.Game("Over", levels=["@.^\n###"], prefabs={"Player": [sl.Lives(1)]})
    run, other = sl.Playthrough(game), sl.Playthrough(game)
    play(run, 90, "right")
    run.save(tmp_path / "save.json")
    other.restore(run.snapshot())
    for each in (other, sl.Playthrough.load(game, tmp_path / "save.json")):
        ends = heard(each, sl.GameOver)
        play(each, 5)
        assert (each.game_over, len(ends)) == (True, 1)


@pytest.mark.parametrize("cuts", [[4], [4, 5, 6, 7]])
@pytest.mark.parametrize("below", ["^^^^^^^^", "xxxxxxxx", "........"])
def test_a_hero_who_jumps_across_an_edge_to_its_death_comes_back_where_it_would_have_before(tmp_path, below, cuts):
    rows = [*["." * 13] * 4, ".@...........", f"###{below}##"]
    run = sl.Playthrough(sl.Game("Short"), f"{ldtk_world(tmp_path / 'w.ldtk', rows, cuts)}#R0_0")
    start, deaths = hero_in_world(run), heard(run, sl.Died)
    play(run, 14, "right")
    while not deaths:
        play(run, 1, "right", "jump")
    assert not run.level.endswith("R0_0")
    play(run, 200)
    assert (len(deaths), run.level[-4:], hero_in_world(run)) == (1, "R0_0", pytest.approx(start))


def test_a_hero_comes_back_many_rooms_away_if_no_nearer_place_is_safe(tmp_path):
    rows = ["@...", *["#..#"] * 15, "#^^#"]
    run = sl.Playthrough(sl.Game("Shaft"), f"{ldtk_world(tmp_path / 'w.ldtk', rows, [], [3, 9, 13])}#R0_0")
    start, deaths = hero_in_world(run), heard(run, sl.Died)
    while not deaths:
        play(run, 1, "right")
    play(run, 200)
    assert (len(deaths), run.level[-4:], hero_in_world(run)) == (1, "R0_0", pytest.approx(start))


def test_a_hero_who_came_in_over_safe_ground_comes_back_there(tmp_path):
    rows = [*["." * 10] * 4, ".@......^.", "#" * 10]
    run = sl.Playthrough(sl.Game("Safe"), f"{ldtk_world(tmp_path / 'w.ldtk', rows, [3])}#R0_0")
    while run.level.endswith("R0_0"):
        play(run, 1, "right", "jump")
    x, deaths = hero_in_world(run)[0], heard(run, sl.Died)
    while not deaths:
        play(run, 1, "right")
    play(run, 100)
    assert (len(deaths), hero_in_world(run)[0]) == (1, x)


def test_a_kill_that_is_sent_on_the_tick_of_a_crossing_is_not_lost(tmp_path):
    class Curse(sl.System):
        def process(self, tick):
            for hero, (_, at) in tick.world.query(sl.Player, sl.Position):
                if at.x > 48.001 >= at.previous_x and not tick.world.resource(sl.Score).deaths:
                    tick.emit(sl.Kill(hero))

    path = ldtk_world(tmp_path / "w.ldtk", [".@...", "#####"], [3])
    run = sl.Playthrough(sl.Game("Curse", systems=[Curse()]), f"{path}#R0_0")
    play(run, 60, "right")
    assert run.world.resource(sl.Score).deaths == 1


def test_trying_again_after_a_last_jump_across_an_edge_does_not_end_the_game_again(tmp_path):
    rows = [*["." * 13] * 4, ".@...........", "###^^^^^^^^##"]
    game = sl.Game("Short", prefabs={"Player": [sl.Lives(1)]})
    run = sl.Playthrough(game, f"{ldtk_world(tmp_path / 'w.ldtk', rows, [4])}#R0_0")
    start = hero_in_world(run)
    play(run, 14, "right")
    play(run, 120, "right", "jump")
    assert run.game_over and run.level.endswith("R1_0")
    play(run, 120, "restart")
    assert (run.game_over, hero_in_world(run)) == (False, pytest.approx(start))
