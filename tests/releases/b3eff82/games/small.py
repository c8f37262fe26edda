"""The small games whose replays and saves are frozen here: `python small.py NAME [ARGS]` runs one."""

import enum
import sys
from collections import Counter, deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

import stepladder as sl


def game(title, level, **keywords):
    return sl.Game(title, assets="assets", levels=[level], **keywords)


def add_point(world):
    world.resource(sl.Score).points += 1


plain = sl.Game(
    "Plain",
    legend={"C": "Checkpoint"},
    levels=[
        r"""
        ................
        .......o........
        .@.o./###\.C.o.E
        ################
        """,
        """
        ............
        .@.o..^..o.E
        ############
        """,
    ],
    carry=[sl.Score],
    rewind=2,
)


class Firing(sl.System):
    def process(self, tick):
        for hero, (_, at) in tick.world.query(sl.Player, sl.Position):
            if tick.actions.pressed("fire"):
                sl.spawn_prefab(tick.world, "Projectile", at.x, at.y, sl.Velocity(90, 0), sl.Projectile(owner=hero))


combat = game(
    "Combat",
    """
    #..............#
    #..............#
    #@..s....s..b..#
    ################
    """,
    legend={"s": "Slime", "b": "Boss"},
    prefabs={
        "Player": {"Health": {"maximum": 3, "blink": True}, "Lives": {"left": 3}},
        "Slime": {
            "anchor": "bottom",
            "Collider": {"width": 12, "height": 10},
            "Health": {"maximum": 1},
            "Damage": {},
            "Stompable": {},
        },
        "Boss": {"extends": "Slime", "Health": {"maximum": 9}},
    },
    bindings={"fire": ["x"]},
    systems=[Firing()],
)

grid = game(
    "Grid",
    """
    ########
    #......#
    #.@.c..#
    #...c.o#
    #......#
    ########
    """,
    mode="topdown",
    legend={"c": "Crate"},
    prefabs={"Player": [sl.GridMover()]},
    bindings={"undo": ["z"], "jump": []},
    undo=100,
)

seek = game(
    "Seek",
    """
    ############
    #@...#....s#
    #....#.##..#
    #.##...#...#
    #......#..s#
    ############
    """,
    mode="topdown",
    legend={"s": "Seeker"},
    prefabs={"Seeker": {"Seek": {}, "TopDown": {"speed": 50}, "Collider": {"width": 10, "height": 10}}},
)


class Scoring(sl.System):
    def process(self, tick):
        for _ in tick.events(sl.SliceEntered):
            add_point(tick.world)


slices = game(
    "Slices",
    """
    #........#
    #@..k....#
    ##########
    """,
    legend={"k": "Knight"},
    prefabs={"Knight": [sl.Sprite("knight"), sl.Animation(), sl.Pivot(), sl.SliceTrigger("sword", mask=["player"])]},
    systems=[Scoring()],
)


class Basking(sl.System):
    def process(self, tick):
        for _, (_, at) in tick.world.query(sl.Player, sl.Position):
            if sl.is_lit(tick.world, at.x, at.y):
                add_point(tick.world)


lights = game(
    "Lights",
    """
    ############
    #..L.#..L..#
    #@......p..#
    ############
    """,
    mode="topdown",
    legend={"L": "Lamp", "p": "Pillar"},
    prefabs={
        "Lamp": {"Light": {"radius": 48, "shadows": True, "flicker": 0.2}},
        "Pillar": {"Collider": {"width": 6, "height": 6}, "LightOccluder": {}},
    },
    setup=lambda world: world.set_resource(sl.Ambient((20, 20, 30))),
    systems=[Basking()],
)


def add_tweens(world):
    sl.spawn_prefab(world, "Pickup", 150, 24, sl.Tween({"Position.x": 60}, 2.5, easing="out_quad"))
    fading = sl.Tween({"Sprite.opacity": 0.2, "Position.y": 60}, 0.7, mode="pingpong", delay=0.2)
    lamp = world.spawn(sl.Position(100, 30), sl.Sprite("stock/pickup"), fading, sl.Timer(0.9, "blink", repeat=True))
    world.spawn(sl.Position(), sl.Shape(4, 4, "gold"), sl.Attached(lamp, offset_y=8), sl.Lifetime(10))


tweens = game("Tweens", "#..........#\n#@.........#\n############", setup=add_tweens)


def add_lift(world):
    route = sl.Waypoints([(24, 20), (120, 20), (120, 60)], speed=50, wait=0.2)
    sl.spawn_prefab(world, "Lift", 24, 20, route, sl.Collider(32, 8))


waypoints = game("Waypoints", "..........\n.......o..\n..........\n.@........\n..........\n##########", setup=add_lift)

corners = game(
    "Corners",
    """
    #########
    #...#...#
    #@.....o#
    #...#...#
    #########
    """,
    mode="topdown",
    prefabs={"Player": {"TopDown": {"corner_correction": 6}}},
)

rooms = game("Rooms", "rooms.ldtk")


@dataclass
class Drift:
    amount: int = 0


@dataclass(frozen=True)
class Say:
    text: str


class Drifting(sl.System):
    """From tick 77 on, the state depends on something outside the world."""

    def __init__(self, amount):
        self.amount = amount

    def process(self, tick):
        if tick.number == 77:
            tick.world.resource(Drift).amount = self.amount


def online_game(drift):
    return game(
        "Online",
        "#........#\n#@.o..o.2#\n##########",
        legend={"2": "Guest"},
        prefabs={"Guest": {"extends": "Player", "Controls": {"player": 2}}},
        bindings={"p2.jump": ["k"]},
        events=[Say],
        carry=[Drift],
        systems=[Drifting(drift)],
    )


online = online_game(0)


class Crashing(sl.System):
    def process(self, tick):
        if tick.events(sl.Collected):
            raise KeyError("no such coin")


crash = game("Crash", "#@....o#\n########", systems=[Crashing()])


class Rank(enum.Enum):
    SQUIRE = 1
    KNIGHT = 2


class Place(NamedTuple):
    room: str
    x: float


@dataclass(frozen=True)
class Sword:
    power: int = 1


@dataclass(frozen=True)
class Shield:
    power: int = 1


@dataclass
class Profile:
    """A save file with one of each kind of value."""

    name: str = ""
    gems: int = 0
    best: float | None = None
    rank: Rank = Rank.SQUIRE
    mode: Literal["easy", "hard"] = "easy"
    place: Place = Place("", 0.0)
    gear: list[Sword | Shield] = field(default_factory=list)
    times: dict[str, float] = field(default_factory=dict)
    by_cell: dict[tuple[int, int], str] = field(default_factory=dict)
    seen: set[str] = field(default_factory=set)
    recent: deque[int] = field(default_factory=deque)
    kills: Counter[str] = field(default_factory=Counter)
    picture: Path = Path("none.png")
    anything: Any = None


if __name__ == "__main__":
    sl.run(globals()[sys.argv.pop(1)])
