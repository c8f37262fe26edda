import runpy
from pathlib import Path

import stepladder as sl
from stepladder.testing import Sandbox

SOURCE = Path(__file__).parents[2] / "examples" / "roguelike.py"
EXAMPLE = runpy.run_path(str(SOURCE))


def turn(box, action):
    box.hold(action)
    box.step(20)


def test_monsters_move_only_when_the_hero_does_and_fight_by_bumping():
    box = Sandbox("#######\n#@...s#\n#######", game=EXAMPLE["game"])
    ((slime, (_, at)),) = box.world.query(EXAMPLE["Fighter"], sl.Position, without=(sl.Player,))
    box.step(60)
    turn(box, "up")
    assert at.x == 88
    turn(box, "right")
    turn(box, "wait")
    assert at.x == 56
    turn(box, "right")
    assert [box.world.get(each, sl.Health).current for each in (box.player, slime)] == [9, 1]
    turn(box, "right")
    assert not box.world.exists(slime) and box.world.get(box.player, sl.Health).current == 9


def test_a_potion_is_picked_up_and_drunk_and_what_is_left_goes_downstairs():
    run = sl.Playthrough(EXAMPLE["game"], "@!>\n###")
    run.world.query(sl.Health)[0][1][0].current = 2
    run.send(EXAMPLE["Drink"]())
    while not run.completed:
        run.step(["right"])
    run.enter_next()
    ((_, (bag, health)),) = run.world.query(EXAMPLE["Bag"], sl.Health)
    assert (bag.potions, health.current, run.world.resource(sl.TileMap).level.number) == (1, 7, 2)
    assert len(SOURCE.read_text(encoding="utf-8").splitlines()) < 150


def test_the_playtester_fights_its_way_past_a_monster_in_a_corridor():
    report = sl.playtest(EXAMPLE["game"], "########\n#@..S.>#\n########", workers=1)
    assert report.goal_reached and report.finished and not report.findings + report.unconfirmed
