"""The rooms show her what is coming, and put her back somewhere safe."""

import pytest

import stepladder as sl
from lanternfall.components.hero import Tally
from lanternfall.features.creatures.crawlers import Crawler
from lanternfall.game import return_to_lamp
from lanternfall.story.components import Bearer, Lantern, Spirit
from lanternfall.story.game import STORY
from lanternfall.story.record_run import Walker
from lanternfall.story.systems.journey import room_of
from lanternfall.story.walkthrough import Step, centre_of
from stepladder.dialogue import Dialogue


def walk(room, cell, steps=""):
    walker = Walker({}, room)
    of_hero(walker.run, sl.Position).teleport(*centre_of(walker.run.world, cell))
    for verb, *words in map(str.split, filter(None, steps.split(";"))):
        walker.take(Step(verb, tuple(words)))
    return walker.run


def of_hero(run, kind):
    return run.world.query(Bearer, kind)[0][1][1]


@pytest.mark.parametrize(
    ("room", "cell", "way", "column"),
    [
        ("03_weigh_house", (46, 10), "right", 2),
        ("04_well", (1, 10), "left", 45),
        ("04_well", (1, 40), "left", 33),
        ("09_moth_gallery", (50, 7), "right", 2),
        ("21_great_chain", (1, 45), "left", 19),
    ],
)
def test_she_comes_back_well_inside_the_room_that_she_walked_into(room, cell, way, column):
    run = walk(room, cell, f"wait 0.1; leave {way}; wait 0.05")
    entered = room_of(run.world)
    run.send(*return_to_lamp(run.world))
    for _ in range(90):
        run.step([])
    assert (room_of(run.world), of_hero(run, sl.Position).x // 16) == (entered, column)
    assert not of_hero(run, sl.Player).dead


@pytest.mark.parametrize("column", [9, 13, 16])
def test_the_wells_first_lamp_is_lit_wherever_she_lands(column):
    run = walk("04_well", (column, 15), "wait 0.6")
    assert of_hero(run, sl.Player).respawn_at == pytest.approx(centre_of(run.world, (12, 19)), abs=2)


@pytest.mark.parametrize(
    ("room", "pen"), [("04_well", (7, 10)), ("09_moth_gallery", (37, 42)), ("10_chequer", (7, 12))]
)
def test_a_crawler_keeps_away_from_ropes_ladders_and_doorways(room, pen):
    run, columns = walk(room, (2, 7 if room != "09_moth_gallery" else 20)), set()
    for _ in range(480):
        run.step([])
        columns |= {at.x // 16 for _, (_, at) in run.world.query(Crawler, sl.Position)}
    assert (min(columns), max(columns)) == pen


@pytest.mark.parametrize(
    ("steps", "down"),
    [("hold down 0.7", True), ("hold down 0.3; wait 0.5", True), ("hold down 0.5; hold up 0.7", False)],
)
def test_the_view_looks_down_a_rope_that_she_goes_down(steps, down):
    assert (of_hero(walk("04_well", (4, 30), steps), sl.Camera).offset_y < -40) == down


def test_the_view_is_steady_while_the_lantern_swings():
    run, views, places = walk("21_great_chain", (48, 26), "wait 0.1; throw right; wait 0.6"), [], []
    for _ in range(240):
        run.step([])
        views.append((of_hero(run, sl.Camera).offset_x, of_hero(run, sl.Camera).offset_y))
        places.append(run.world.query(Lantern, sl.Position)[0][1][1].x)
    assert max(places) - min(places) > 128
    assert all(view == pytest.approx(views[0], abs=1) for view in views)


def test_the_view_follows_the_flame_until_it_has_blazed_and_then_comes_back():
    run, shown = walk("12_eclipse", (64, 13), "wait 0.1"), []
    ((_, (_, view, light)),) = run.world.query(Spirit, sl.Camera, sl.Light)
    while run.world.resource(Dialogue).active:
        run.step(["interact"] * (run.ticks % 2))
        shown += [light.radius] * (view.priority > 0)
    run.step([])
    assert (shown[0], view.priority) == (100, -1)
    assert shown.count(440) > 40


def test_each_flame_has_sprites_of_its_own_for_every_pose(room):
    box, seen = room(".@...\n#####"), set()
    for flame in box.world.get(box.player, Bearer).flames:
        box.world.resource(Tally).gems = flame.gems
        box.step(20)
        seen |= set(box.world.get(box.player, sl.Sprite).overlays)
    assert len({STORY.assets.path(f"{name}.png").read_bytes() for name in seen}) == 4
    assert len({STORY.assets.path(f"{name}.toml").read_text("utf-8") for name in seen}) == 1
