"""The order of a Game's systems decides every checksum, so it is pinned here."""

from yarn import talking_game

import stepladder as sl
from stepladder.runtime.saved_games.version_1 import upgrade_world
from stepladder.runtime.saved_games.writing import CLOCK

LEVEL = "@\n#"
STOCK = {
    "input": ["InputSystem", "PickingSystem"],
    "control": [
        "SeekSystem",
        "ChaseSystem",
        "WaypointSystem",
        "LadderSystem",
        "PlatformerSystem",
        "TopDownSystem",
        "PushSystem",
        "GridMoveSystem",
    ],
    "gravity": ["GravitySystem"],
    "integration": [
        "IntegrationSystem",
        "SeparationSystem",
        "TweenSystem",
        "SequenceSystem",
        "DragSystem",
        "AttachmentSystem",
    ],
    "collision": ["CollisionSystem", "GridMoveSystem", "ProjectileSystem", "AttachmentSystem", "TriggerSystem"],
    "gameplay": [
        "TimerSystem",
        "TouchSystem",
        "SpikeSystem",
        "PerilSystem",
        "HealthSystem",
        "DamageSystem",
        "DeathSystem",
        "SightSystem",
        "RespawnPlaceSystem",
    ],
    "animation": ["PoseSystem", "AnimationSystem", "SliceSystem"],
    "cleanup": ["LaunchSystem", "LifetimeSystem", "AttachmentSystem", "TrailSystem"],
}


def order_of(game):
    return [(system.phase, type(system).__name__) for system in game.load().systems]


def stock_with(**phases):
    return [(phase, name) for phase, names in (STOCK | phases).items() for name in names]


def system(name, **attributes):
    return type(name, (sl.System,), {"process": lambda self, tick: None, **attributes})()


def test_the_stock_systems_run_in_this_order():
    assert order_of(sl.Game("Plain", levels=[LEVEL])) == stock_with()


def test_dialogue_runs_after_the_input_is_read_and_before_a_games_own_systems(tmp_path):
    assert order_of(talking_game(tmp_path, "Hi.")) == stock_with(
        input=["InputSystem", "DialogueSystem", "PickingSystem"]
    )
    game = talking_game(tmp_path, "Hi.", systems=[system("Own", phase="input")])
    assert order_of(game) == stock_with(input=["InputSystem", "DialogueSystem", "PickingSystem", "Own"])


def test_a_games_systems_follow_the_stock_ones_of_their_phase_in_the_order_given():
    systems = [
        system("Zeta"),
        system("Steer", phase="control"),
        system("Alpha"),
        system("Wind", phase="gravity"),
        system("Splash", phase="collision"),
    ]
    assert order_of(sl.Game("Own", levels=[LEVEL], systems=systems)) == stock_with(
        control=[*STOCK["control"], "Steer"],
        gravity=["GravitySystem", "Wind"],
        collision=[*STOCK["collision"], "Splash"],
        gameplay=[*STOCK["gameplay"], "Zeta", "Alpha"],
    )


def test_a_higher_priority_runs_first_within_its_phase_alone():
    systems = [
        system("Late", priority=-1),
        system("Plain"),
        system("Early", priority=1),
        system("Earliest", priority=5),
        system("AlsoEarly", priority=1),
        system("Idle", phase="input", priority=-9),
        system("Eager", phase="animation", priority=9),
    ]
    assert order_of(sl.Game("Own", levels=[LEVEL], systems=systems)) == stock_with(
        input=["InputSystem", "PickingSystem", "Idle"],
        gameplay=["Earliest", "Early", "AlsoEarly", *STOCK["gameplay"], "Plain", "Late"],
        animation=["Eager", *STOCK["animation"]],
    )


def test_attached_entities_follow_their_parents_after_a_games_cleanup():
    systems = [system("Tidy", phase="cleanup"), system("LateTidy", phase="cleanup", priority=-10)]
    assert order_of(sl.Game("Own", levels=[LEVEL], systems=systems)) == stock_with(
        cleanup=["LaunchSystem", "LifetimeSystem", "Tidy", "LateTidy", "AttachmentSystem", "TrailSystem"]
    )


def test_an_event_in_a_version_1_saved_game_keeps_its_sender_though_stock_systems_have_been_added():
    objects = [
        {"items": ["resources", {"ref": 1}, "entities", {"ref": 1}, "events", {"ref": 2}]},
        {"items": []},
        {"items": [{"ref": 3}, {"ref": 4}]},
        {"items": [23, "died"]},
        {"items": [24, "own"]},
    ]
    objects[0]["items"] += [part for name in (*CLOCK, "actions", "previous_actions", "random") for part in (name, 0)]
    game = sl.Game("Own", levels=[LEVEL], systems=[system("Own")])
    upgraded = upgrade_world({"objects": objects, "root": {"ref": 0}}, game)
    assert [(sender, event) for sender, _, event in upgraded["events"]] == [("DeathSystem", "died"), ("Own", "own")]
