"""A level passes only if its exits are reached, and health and lives count towards that."""

import pytest

import stepladder as sl

FIRES = """
    ##########
    #@.f...f.E
    #.###.####
    #.....####
    ##########
"""


def fires(level=FIRES, hero=(), **settings):
    prefabs = {"Player": hero or [sl.Health(2)], "Fire": [sl.Collider(16, 16), sl.Damage(knockback=0)]}
    return sl.Game("Fire", mode="topdown", levels=[level], legend={"f": "Fire"}, prefabs=prefabs, **settings)


def test_a_level_that_is_won_by_saving_hit_points_passes(monkeypatch):
    monkeypatch.setattr("stepladder.analysis.playtest.explorer._FIRST_SOLVE_TICKS", 60)
    report = sl.playtest(fires(), workers=1)
    assert report.goal_reached and report.finished and report.passed


def test_the_solver_goes_the_long_way_round_to_save_hit_points(cpu_clock):
    long_way = FIRES.replace("    #.###.####\n", "    #.###.####\n" * 8)
    assert sl.solve(fires(long_way), seconds=30).replay is not None


def test_a_level_that_takes_more_hit_points_than_the_hero_has_fails():
    report = sl.playtest(fires(hero=[sl.Health(1)]), workers=1)
    assert not (report.goal_reached or report.passed)


def test_hit_points_to_spare_add_no_states():
    def states(level):
        return sl.playtest(fires(level, [sl.Health(100)]), workers=1).states

    assert states(FIRES) == states(FIRES.replace("f", "."))


class Toll(sl.System):
    """The fire at the start costs a life, and the exit opens only to a hero with all three."""

    def process(self, tick):
        for _, (lives, at) in tick.world.query(sl.Lives, sl.Position):
            lives.left = 2 if (at.x // 16, at.y // 16) == (3, 3) else lives.left
            for _, (way_out,) in tick.world.query(sl.Exit):
                way_out.locked = lives.left < 3


def test_a_level_that_is_won_by_saving_lives_passes(monkeypatch):
    monkeypatch.setattr("stepladder.analysis.playtest.explorer._FIRST_SOLVE_TICKS", 60)
    game = fires(FIRES.replace("f", "."), [sl.Lives(3)], systems=[Toll()], goal=sl.Goal(state=lambda _: 0))
    assert sl.playtest(game, workers=1).goal_reached


@pytest.mark.parametrize("seconds", [1e-6, 0.5])
def test_an_exit_that_never_opens_fails_however_soon_time_runs_out(seconds):
    door = {"extends": "Exit", "Exit": {"locked": True}}
    game = sl.Game("Locked", levels=["@.x\n###"], legend={"x": "Door"}, prefabs={"Door": door})
    report = sl.playtest(game, seconds=seconds, workers=1)
    assert report.exit_missed and not report.passed


def test_a_second_exit_that_is_out_of_reach_fails():
    report = sl.playtest(sl.Game("Two", mode="topdown", levels=["E@#E"]), workers=1)
    assert report.goal_reached and report.exit_missed


class Password(sl.System):
    def process(self, tick):
        for _, (way_out,) in tick.world.query(sl.Exit):
            way_out.locked &= not any(push.x == tick.random.randrange(10**6) for push in tick.events(sl.Knockback))


def test_a_solution_is_played_with_its_own_seed_and_the_events_that_it_sent():
    door = {"extends": "Exit", "Exit": {"locked": True}}
    game = sl.Game("Safe", levels=["@.x\n###"], legend={"x": "Door"}, prefabs={"Door": door}, systems=[Password()])
    with sl.Playthrough(game, seed=5) as run, game.load(seed=5) as twin:
        run.send(sl.Knockback(0, twin.random.randrange(10**6), 0))
        for _ in range(40):
            run.step(["right"])
        solution = sl.Replay.of(run)
    assert solution.completed and sl.playtest(game, workers=1, solutions=[solution]).goal_reached


def test_a_game_that_fixes_its_seed_is_searched_with_it():
    game = sl.Game("Fixed", levels=["@.E#o"], mode="topdown", seed=7)
    assert sl.solve(game).replay.seed == 7
    crashing = sl.Game("Fixed", levels=["@.E"], mode="topdown", seed=7, systems=[Crash()])
    assert sl.playtest(crashing, workers=1).findings[0].replay.seed == 7


class Crash(sl.System):
    def process(self, tick):
        assert tick.number < 5


def scatter_gems(world):
    for _ in range(world.random.randrange(1, 9)):
        sl.spawn_prefab(world, "Pickup", 24, 8)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_later_level_is_judged_with_its_own_numbers_and_random_numbers(seed):
    levels = ["@.E", "@.oE", "@.E#o"]
    game = sl.Game("Three", levels=levels, mode="topdown", remember_levels=True, setup=scatter_gems)
    report = sl.playtest(game, seed=seed, workers=1)
    assert [(each.kind, each.level, each.x // 16) for each in report.findings] == [("unreached", game.levels[2], 4)]
