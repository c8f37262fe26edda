"""Steps that wait for their own entity's end."""

import pytest

import stepladder as sl
from stepladder.steps import emit, parallel, race, repeat, tween, wait, wait_for
from stepladder.testing import Sandbox, assert_conforms

LEVEL = "......#\n@...B.#\n#######"
DEFEAT = wait_for(sl.Defeated, entity="self")
ATTACK = repeat(wait(0.25), emit(sl.PlaySound("shot")))
FADE = [tween({"Sprite.opacity": 0}, 0.5), emit(sl.PlaySound("gone"))]


def game_with(*steps, **options):
    boss = [sl.Sprite("stock/enemy"), sl.Collider(8, 8), sl.Health(1), sl.Damage(), sl.Sequencer(steps)]
    return sl.Game("Boss", levels=[LEVEL], legend={"B": "Boss"}, prefabs={"Boss": boss}, **options)


def sounds(box):
    return [each.name for each in box.events(sl.PlaySound) if each.name in ("shot", "gone")]


@pytest.mark.parametrize(
    "steps",
    [[DEFEAT, FADE], [race(ATTACK, DEFEAT), FADE], [parallel(ATTACK, [DEFEAT, FADE])], [repeat(DEFEAT, FADE)]],
)
def test_a_harmless_stand_in_plays_what_follows_a_defeat_and_no_more(steps):
    box = Sandbox(LEVEL, game=game_with(*steps))
    world = box.world
    ((boss, (_, at)),) = world.query(sl.Damage, sl.Position)
    box.step(2)
    world.emit(sl.Hurt(boss, 1))
    box.step(15)
    ((stand_in, (_, sprite, place)),) = world.query(sl.Sequencer, sl.Sprite, sl.Position)
    assert not world.exists(boss) and not world.has(stand_in, sl.Collider)
    assert (place.x, place.y, sprite.flash) == (at.x, at.y, False) and 0 < sprite.opacity < 1
    box.step(60)
    assert sounds(box) == ["gone"] and not world.exists(stand_in)


@pytest.mark.parametrize("first", [wait_for(sl.Damaged, entity="self"), wait_for(sl.Defeated, entity="hero")])
def test_steps_that_wait_for_anything_else_end_with_their_entity(first):
    box = Sandbox(LEVEL, game=game_with(first, ATTACK))
    box.world.emit(sl.Hurt(box.world.query(sl.Damage)[0][0], 1))
    box.step(40)
    assert sounds(box) == []


@pytest.mark.parametrize("linger", [0, 0.01, 1 / 60, 0.02, 0.1])
def test_a_pickup_and_a_shot_hear_of_their_own_ends_once(linger):
    box, gone = Sandbox("......#\n@o....#\n#######"), emit(sl.PlaySound("gone"))
    box.world.add(box.world.query(sl.Pickup)[0][0], sl.Sequencer([wait_for(sl.Collected, pickup="self"), gone]))
    steps = sl.Sequencer([wait_for(sl.ProjectileStopped, entity="self"), gone])
    sl.spawn_prefab(box.world, "Projectile", 60, 40, sl.Velocity(200, 0), sl.Projectile(linger=linger), steps)
    box.hold("right", ticks=30)
    assert sounds(box) == ["gone", "gone"]


class Strike(sl.System):
    def process(self, tick):
        for boss, _ in tick.world.query(sl.Damage) if tick.number == 5 else ():
            tick.world.emit(sl.Hurt(boss, 1))


def test_a_stand_in_is_saved_and_rewound():
    assert_conforms(game_with(parallel([DEFEAT, FADE], [DEFEAT, wait(3)], ATTACK), systems=[Strike()]), ticks=60)
