import pytest

import stepladder as sl
from stepladder import Collider, Damage, Damaged, Defeated, Health, Hurt, Position, Velocity
from stepladder.testing import Sandbox, assert_deterministic

GAME = sl.Game(
    "Fight",
    legend={"s": "Slime", "b": "Boss", "f": "Fire"},
    prefabs={
        "Player": {"Health": {"maximum": 2}, "Lives": {"left": 2}},
        "Slime": {
            "anchor": "bottom",
            "Collider": {"height": 10},
            "Health": {"maximum": 1},
            "Damage": {},
            "Stompable": {},
        },
        "Boss": {"extends": "Slime", "Health": {"maximum": 3}},
        "Fire": {"Damage": {"amount": 2}},
    },
)


def target(world, x=0, **health):
    return world.spawn(Position(x, 0), Collider(8, 8), Health(**health))


def test_hurt_takes_hit_points_and_flashes_and_is_then_ignored_for_a_while():
    world = sl.World(sl.HealthSystem())
    entity = world.spawn(Position(), sprite := sl.Sprite(), health := Health(5))
    seen = []
    for _ in range(31):
        world.emit(Hurt(entity, 2))
        world.step()
        seen.append((health.current, sprite.flash))
    assert seen == [(3, True)] * 5 + [(3, False)] * 25 + [(1, True)]


@pytest.mark.parametrize("pellets", [1, 3])
@pytest.mark.parametrize("gap", [2, 6])
@pytest.mark.parametrize("gun", [None, (), (Damage(),)])
def test_every_shot_of_a_hitscan_gun_counts(gun, gap, pellets):
    world = sl.World(sl.HealthSystem())
    entity, by = target(world, maximum=99), 0 if gun is None else world.spawn(Position(), Collider(1, 1), *gun)
    for _ in range(10):
        for _ in range(pellets):
            world.emit(Hurt(entity, by=by))
        world.step(gap)
    assert world.get(entity, Health).lost == 10 * pellets


@pytest.mark.parametrize("safe", [(sl.Player(), Health(9)), (Health(9, invulnerable_time=0.4),)])
def test_quick_hurts_do_not_get_past_safety_from_everything(safe):
    world = sl.World(sl.HealthSystem())
    entity = world.spawn(Position(), Collider(8, 8), *safe)
    for _ in range(4):
        world.emit(Hurt(entity))
        world.step(6)
    assert world.get(entity, Health).lost == 1


def test_an_attackers_touch_and_its_shots_both_count():
    world = sl.World(sl.HealthSystem(), sl.DamageSystem())
    entity, by = target(world, maximum=99), world.spawn(Position(), Collider(8, 8), Damage(10))
    for _ in range(10):
        world.emit(Hurt(entity, by=by))
        world.step(6)
    assert world.get(entity, Health).lost == 10 * 1 + 2 * 10


def test_a_blinking_sprite_ends_up_visible():
    world = sl.World(sl.HealthSystem())
    world.emit(Hurt(world.spawn(Position(), sprite := sl.Sprite(), Health(blink=True))))
    seen = [world.step() or sprite.visible for _ in range(32)]
    assert False in seen
    assert seen[-1]


def test_a_negative_hurt_is_refused():
    world = sl.World(sl.HealthSystem())
    world.emit(Hurt(target(world), -1))
    with pytest.raises(sl.StepladderError, match=r"Hurt\.amount is -1"):
        world.step()


@pytest.mark.parametrize("how", ["hurt", "set"])
def test_the_defeated_can_be_read_on_that_tick_and_are_gone_after_it(how):
    world, seen = sl.World(*sl.default_systems()), []
    entity = target(world)
    world.subscribe(Defeated, lambda event: seen.append(world.get(event.entity, Health).current))
    if how == "hurt":
        world.emit(Hurt(entity, 99))
    else:
        world.get(entity, Health).current = -4
    world.step(2)
    assert (seen, world.entities()) == ([0], [])


@pytest.mark.parametrize(("team", "lost"), [("", [1, 1]), ("enemy", [0, 1]), ("red", [1, 0])])
def test_damage_spares_its_team(team, lost):
    world = sl.World(sl.DamageSystem())
    victims = [target(world), target(world, team="red")]
    world.spawn(Position(), Collider(4, 4), Damage(team=team))
    world.step()
    assert [world.get(each, Health).lost for each in victims] == lost


def test_a_sword_hurts_enemies_and_throws_them_away_from_its_wielder():
    box = Sandbox("@....", game=GAME, mode="topdown")
    slime = box.world.spawn(Position(18, 7), Collider(6, 6), Health(), sl.TopDown(), sl.Intent(), Velocity())
    sword = box.world.spawn(Position(), Collider(24, 4), Damage(), sl.Attached(box.player, 12))
    box.step(2)
    assert [(each.entity, each.by) for each in box.events(Damaged)] == [(slime, sword)]
    assert box.world.get(slime, Velocity) == Velocity(150, 0)


def test_walking_into_an_enemy_hurts_and_throws_the_hero_back_and_up():
    box = Sandbox("......\n.@.s..\n######", game=GAME)
    box.hold("right", until=Damaged)
    box.hold("right")
    velocity = box.world.get(box.player, Velocity)
    assert (velocity.x, velocity.y > 0, box.world.get(box.player, Health).current) == (-150, True, 1)


@pytest.mark.parametrize("drop", [1, 8])
@pytest.mark.parametrize("enemies", ["s.", "b.", "ss"])
def test_a_stomp_hurts_the_enemy_alone_and_bounces_the_hero(drop, enemies):
    box = Sandbox("@.\n" + "..\n" * drop + f"{enemies}\n##", game=GAME)
    box.world.get(box.player, Position).x = 16
    box.step(until=Damaged)
    assert box.world.get(box.player, Velocity).y == 240
    box.step(10)
    assert [each.stomped for each in box.events(Damaged)] == [True] * len(enemies.strip("."))
    assert len(box.events(Defeated)) == enemies.count("s")


def test_a_stomp_gives_back_the_air_jump():
    box = Sandbox("@\n.\n.\nb\n#", game=GAME)
    box.world.get(box.player, sl.Platformer).air_jumps = 1
    velocity = box.world.get(box.player, Velocity)

    def jumps_while_falling():
        while velocity.y >= 0:
            box.step()
        box.hold("jump", ticks=1)
        return velocity.y > 0

    box.step(10)
    assert [jumps_while_falling(), jumps_while_falling()] == [True, False]
    box.step(until=Damaged)
    assert [jumps_while_falling(), len(box.events(Damaged))] == [True, 1]


def test_a_hero_respawns_healed_until_its_lives_run_out_and_again_when_given_one():
    box = Sandbox("@.f\n###", game=GAME)
    box.hold("right", ticks=300)
    assert [len(box.events(kind)) for kind in (sl.Died, sl.Respawned, sl.GameOver)] == [2, 1, 1]
    box.world.get(box.player, sl.Lives).left = 1
    box.step()
    assert (box.world.get(box.player, sl.Player).dead, box.world.get(box.player, Health).current) == (False, 2)


def test_the_game_is_over_only_when_every_player_is_out():
    box = Sandbox("@@\n##", game=GAME)
    for over, (hero, (lives,)) in enumerate(box.world.query(sl.Lives)):
        lives.left = 1
        box.world.emit(sl.Kill(hero))
        box.step(60)
        assert len(box.events(sl.GameOver)) == over


def test_the_stock_screen_tries_the_level_again():
    with sl.Stage(GAME, play := sl.PlayScene("@.f\n###")) as stage:
        stage.press("right")
        stage.run_for(5)
        assert stage.scenes[-1].title == "Game over"
        stage.release("right")
        stage.tap("enter")
        stage.run_for(1)
        assert stage.scenes[-1] is play
        assert [lives.left for _, (lives,) in play.world.query(sl.Lives)] == [2]


def test_a_fight_is_solved_replayed_and_deterministic():
    game = GAME.with_settings(levels=["..........\n..........\n@..s..f..E\n##########"])
    replay = sl.solve(game).replay
    assert replay.completed
    assert_deterministic(game, inputs=[["right"]] * 90)


def arena(*components):
    world = sl.World(*sl.default_systems())
    return world, world.get(world.spawn(Position(), Collider(8, 8), *components), Health)


def shoot(world):
    world.spawn(Position(), Velocity(), Collider(2, 2), Damage(), sl.Projectile())


def swing(world):
    world.spawn(Position(), Collider(2, 2), Damage(), sl.Lifetime(0.08))


@pytest.mark.parametrize("attack", [shoot, swing])
@pytest.mark.parametrize(
    ("keywords", "more", "lost"),
    [({}, [], 5), ({}, [sl.Player], 1), ({"invulnerable_time": 1}, [], 1), ({"invulnerable_time": 0.5}, [], 1)],
)
def test_every_quick_hit_counts_unless_it_is_on_a_hero_or_safety_was_asked_for(attack, keywords, more, lost):
    world, health = arena(Health(10, **keywords), *[kind() for kind in more])
    for _ in range(5):
        attack(world)
        world.step(6)
    assert health.lost == lost


@pytest.mark.parametrize(("fields", "lost"), [({}, 2), ({"invulnerable_time": 0.5}, 1)])
def test_a_prefab_can_ask_for_the_usual_safety(fields, lost):
    world = sl.Game("Boss", prefabs={"Boss": {"Health": fields, "Collider": {}}}).load()
    boss = sl.spawn_prefab(world, "Boss", 0, 0)
    shoot(world), shoot(world), world.step()
    assert world.get(boss, Health).lost == lost


def test_a_fire_burns_twice_a_second_however_often_its_victim_is_shot():
    world, health = arena(Health(99))
    world.spawn(Position(), Collider(8, 8), Damage())
    for _ in range(10):
        shoot(world)
        world.step(6)
    assert health.lost == 10 + 2


def test_a_weapon_that_is_turned_off_and_on_hits_on_each_swing():
    world, health = arena(Health(9))
    world.spawn(Position(), Collider(8, 8), blade := Damage())
    for blade.enabled in [True, False] * 3:
        world.step(4)
    assert health.lost == 3


def test_safety_that_the_game_gives_an_enemy_stops_shots():
    world, health = arena(Health(9))
    shoot(world), world.step(2)
    health.invulnerable = 0.2
    shoot(world), world.step(2)
    assert health.lost == 1


def test_a_harmless_push_throws_a_hero_once_and_gives_no_safety():
    world, health = arena(Health(3), sl.Player())
    world.spawn(Position(-1, 0), Collider(8, 8), Damage(0))
    pushes = []
    world.subscribe(sl.Knockback, pushes.append)
    world.step(10)
    assert (len(pushes), health.invulnerable) == (1, 0)
    shoot(world), world.step()
    assert health.lost == 1


@pytest.mark.parametrize(("lost", "maximum", "left"), [(3, 3, 2), (1, 3, 3), (0, 2, 2), (3, 7, 4), (5, 3, 0)])
def test_lowering_the_maximum_takes_only_the_points_above_it(lost, maximum, left):
    world, health = arena(Health(5, lost))
    moment = world.snapshot()
    health.maximum = maximum
    assert health.current == left
    world.restore(moment)
    assert (health.maximum, health.lost) == (5, lost)


@pytest.mark.parametrize("pace", [0, -10])
@pytest.mark.parametrize("gravity", [False, True])
def test_a_body_with_no_controller_is_knocked_back_and_then_goes_on_as_before(gravity, pace):
    box = Sandbox("........\n........\n########")
    slime = box.add_body(40, 16, 8, 8, gravity=gravity)
    box.world.add(slime, Health(), velocity := Velocity(pace, 0))
    box.world.spawn(Position(30, 20), Velocity(300, 0), Collider(2, 2), Damage(), sl.Projectile())
    box.step(30)
    flight = (18 if gravity else 12) / 60  # until it lands, or for 0.2 s
    assert box.bounds(slime).left == pytest.approx(40 + 150 * flight + pace * (0.5 - flight), abs=0.5)
    assert (velocity.x, box.bounds(slime).bottom) == (pace, 16)


def test_a_crate_is_knocked_back():
    box = Sandbox("..c.....\n########", game=sl.Game("Crates", legend={"c": "Crate"}, hero=""))
    ((crate, (at, _)),) = box.world.query(Position, sl.Pushable)
    box.step()
    box.world.emit(sl.Knockback(crate, 120, 0))
    box.step(60)
    assert at.x == pytest.approx(40 + 30)


def test_a_grid_movers_crate_is_not_knocked_off_its_cell():
    game = sl.Game("Crates", mode="topdown", legend={"c": "Crate"}, prefabs={"Player": [sl.GridMover()]})
    box = Sandbox("@.c.....", game=game)
    ((crate, (at, _)),) = box.world.query(Position, sl.Pushable)
    box.world.emit(sl.Knockback(crate, 120, 0))
    box.step(30)
    assert at.x == 40


def test_a_harmless_push_does_not_ward_off_a_real_blow_from_the_same_source():
    world = sl.World(sl.HealthSystem())
    entity = target(world)
    for amount in (0, 1):
        world.emit(Hurt(entity, amount))
        world.step()
    assert world.get(entity, Health).current == 2


def test_each_swing_counts_when_a_weapon_has_damage_only_while_it_swings():
    world = sl.World(sl.HealthSystem(), sl.DamageSystem())
    entity, sword = target(world, maximum=9), world.spawn(Position(), Collider(8, 8))
    for _ in range(4):
        world.add(sword, Damage())
        world.step(3)
        world.remove(sword, Damage)
        world.step(3)
    assert world.get(entity, Health).current == 5


@pytest.mark.parametrize("ticks", range(1, 16, 2))
def test_a_new_health_leaves_the_picture_neither_white_nor_hidden(ticks):
    world = sl.World(sl.HealthSystem())
    world.emit(Hurt(boss := world.spawn(Position(), sprite := sl.Sprite(), Health(blink=True))))
    world.step(ticks)
    world.add(boss, Health(20))
    world.step(10)
    assert (sprite.flash, sprite.visible, world.get(boss, Health).current) == (False, True, 20)


def test_every_stomp_counts_however_low_the_bounce():
    box = Sandbox("....\n....\n@...\n####")
    box.world.spawn(Position(40, 22), Collider(12, 12), health := Health(50), sl.Stompable(bounce=120))
    box.world.get(box.player, Position).teleport(40, 50)
    bounces = sum(box.step() or box.world.get(box.player, Velocity).y == 120 for _ in range(120))
    assert health.lost == bounces > 5


@pytest.mark.parametrize("rising", [False, True])
def test_a_graze_on_the_way_up_is_harmless_and_is_a_stomp_only_if_rising_counts(rising):
    box = Sandbox("....\n....\n@...\n####")
    box.world.add(box.player, Health(1))
    box.world.spawn(Position(40, 22), Collider(12, 12), Health(1), sl.Damage(), sl.Stompable(rising=rising))
    box.world.get(box.player, Position).teleport(40, 30)
    box.world.get(box.player, Velocity).y = 100
    box.step(2)
    assert [each.stomped for each in box.events(Damaged)] == [True] * rising
