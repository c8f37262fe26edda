"""The six levels as they ship. If a run has gone stale, `python -m lanternfall.record_replays` makes it again."""

import string
from functools import cache
from pathlib import Path

import pytest
from replays import played

import stepladder
from lanternfall.features.creatures.spitters import Spitter
from lanternfall.features.escape.rising_lava import Flood
from lanternfall.features.finds.secret_rooms import Secret
from lanternfall.features.finds.signs import Sign
from lanternfall.features.machines.circuits import Powered, Switch
from lanternfall.features.machines.doors import Door
from lanternfall.game import GAME
from lanternfall.handicap import SHORT_REACH, handicapped_game
from lanternfall.record_replays import REPLAYS
from stepladder import Checkpoint, Collider, Died, Kill, Pickup, Player, Playthrough, Position, Replay, raycast
from stepladder.testing import assert_deterministic, assert_replay_verifies

# The checkout's, since a wheel leaves the sources out.
SHORT_REACH_REPLAYS = Path(__file__).parents[2] / "assets" / "source" / "short_reach"

each_level = pytest.mark.parametrize("level", GAME.levels)


@cache
def short_reach():
    return handicapped_game(reach=SHORT_REACH)


def test_check_finds_nothing_wrong(capsys):
    stepladder.run(GAME, args=["check"])
    printed = capsys.readouterr()
    assert "no problems, no warnings" in printed.out + printed.err


def test_the_levels_span_three_areas_and_each_has_a_title():
    properties = [GAME.level(level).properties for level in GAME.levels]
    assert len({each["area"] for each in properties}) >= 3
    assert len({each["title"] for each in properties}) == len(GAME.levels) >= 6


@each_level
def test_the_bundled_run_reaches_the_exit_with_no_death(level):
    assert_replay_verifies(GAME, REPLAYS / f"{level}.replay", completes=True)
    with played(Replay.load(REPLAYS / f"{level}.replay"), GAME) as run:
        assert run.world.resource(stepladder.Score).deaths == 0


@each_level
def test_a_hero_with_four_fifths_of_the_reach_finishes_with_no_blind_leap(level):
    with Playthrough(short_reach(), level) as run:
        for actions in Replay.load(SHORT_REACH_REPLAYS / f"{level}.replay").inputs():
            run.step(actions)
            assert not run.world.events(Died)
        assert run.completed


@each_level
def test_the_level_is_deterministic(level):
    assert_deterministic(GAME, level, inputs=Replay.load(REPLAYS / f"{level}.replay"), ticks=90)


@each_level
def test_she_is_safe_for_three_seconds_wherever_she_respawns(level):
    with GAME.load(level) as world:
        ((hero, (her, _)),) = world.query(Position, Player)
        for _, (post, size, _) in world.query(Position, Collider, Checkpoint):
            her.teleport(post.x, post.y - size.height / 2 + 7)
            world.step()
            world.emit(Kill(hero))
            world.step()
            for _ in range(210):
                world.step()
                assert not world.events(Died), f"at {post}"


@each_level
def test_no_spitter_can_hit_a_checkpoint(level):
    with GAME.load(level) as world:
        for _, (spitter, mouth) in world.query(Spitter, Position):
            wall = raycast(world, mouth.x, mouth.y, mouth.x + spitter.facing * 2000, mouth.y, mask=["terrain"])
            for _, (_, post) in world.query(Checkpoint, Position):
                in_line = min(mouth.x, wall.x) < post.x < max(mouth.x, wall.x) and abs(post.y - mouth.y) < 32
                assert not in_line


@each_level
def test_every_door_has_a_key_and_every_circuit_has_both_ends(level):
    with GAME.load(level) as world:
        assert sum(pickup.kind == "key" for _, (pickup,) in world.query(Pickup)) == len(world.query(Door))
        switched = {switch.circuit for _, (switch,) in world.query(Switch)}
        assert switched == {powered.circuit for _, (powered,) in world.query(Powered)}


@each_level
def test_each_hidden_room_holds_a_rare_gem(level):
    with GAME.load(level) as world:
        gems = [place for _, (pickup, place) in world.query(Pickup, Position) if pickup.kind == "rare_gem"]
        rooms = world.query(Secret, Position, Collider)
        assert len(rooms) >= 2
        for _, (_, room, size) in rooms:
            assert any(abs(gem.x - room.x) < size.width / 2 and abs(gem.y - room.y) < size.height / 2 for gem in gems)


@each_level
def test_signs_name_only_real_actions(level):
    with GAME.load(level) as world:
        texts = [sign.text for _, (sign,) in world.query(Sign)]
    named = {field for text in texts for _, field, _, _ in string.Formatter().parse(text) if field}
    assert texts and all(texts)
    assert named <= set(GAME.settings.actions)


def test_the_lava_spans_the_last_level():
    with GAME.load(GAME.levels[-1]) as world:
        middles = sorted(place.x for _, (_, place) in world.query(Flood, Position))
    assert middles == list(range(64, int(GAME.level(GAME.levels[-1]).width), 128))
