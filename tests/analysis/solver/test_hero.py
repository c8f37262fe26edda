from stepladder import Game, Kill, LevelCompleted, Playthrough
from stepladder.runtime.goal import Goal
from stepladder.runtime.hero import has_lost, has_won, hero_of


def test_dying_on_the_tick_that_meets_the_goal_is_a_loss():
    with Playthrough(Game("Test", levels=["@.\n##"])) as run:
        assert has_won(run, Goal(reached=lambda world: True))
        run.world.emit(Kill(hero_of(run.world)))
        run.world.emit(LevelCompleted())
        run.step()
        assert run.completed and has_lost(run)
        assert not has_won(run, Goal()) and not has_won(run, Goal(reached=lambda world: True))


def test_a_level_completed_between_ticks_is_won():
    with Playthrough(Game("Test", levels=["@.\n##", "@..\n###"])) as run:
        first = run.level
        run.step()
        run.world.emit(LevelCompleted())
        run.step()
        assert has_won(run, Goal())
        run.step()
        assert run.level != first and not run.completed
