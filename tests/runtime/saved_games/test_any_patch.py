"""After any patch a save is right, or it is refused and untouched.

Right is what the same play would have given, had the game been patched from the start.
"""

import copy
import enum
import warnings
from dataclasses import field, fields, make_dataclass
from random import Random
from types import SimpleNamespace

import pytest

import stepladder as sl
from stepladder.dialogue import DialogueMemory

CELLS = range(2, 9)  # where things may stand


class Ware(sl.Static):
    def __init__(self, name, price):
        self.name, self.price = name, price


def generate(random):
    return SimpleNamespace(
        rooms={f"{n}_room": "".join(random.choices("abc.,", k=len(CELLS))) for n in (2, 4, 6)},
        legend={"a": "Ant", "b": "Bee", "c": "Cat", ",": "air"},
        prefabs={
            "Player": {"Stats": {"power": 1}, "children": random.sample(["Hat", "Cape"], random.randrange(3))},
            "Ant": {"Stats": {"power": 2}, "Glow": {}},
            "Bee": {"Stats": {"power": 3}, "Collider": {"width": 4}, "children": ["Hat"]},
            "Cat": {"Stats": {"power": 4}, "ResetOnReturn": {}},
            "Egg": {"Stats": {"power": 5}},
            "Hat": {"Shape": {"width": 3}},
            "Cape": {"Shape": {"width": 5}},
            "Wing": {"Shape": {"width": 7}},
        },
        stats={"power": (int, 0), "speed": (float, 1.0), "target": (int, 0)},
        classes=["Glow"],
        skills=["SWIM", "CLIMB", "FLY"],
        moods=["CALM", "CROSS"],
        wares={"sword": 5, "spoon": 1},
        gold_type=int,
        script="Hello.",
        names={},  # the file of each room that was renamed
        unplayed=set(),  # the rooms that start afresh
    )


def build(spec, folder):
    (folder / "levels").mkdir(parents=True, exist_ok=True)
    for old in (folder / "levels").iterdir():
        old.unlink()
    for room, things in spec.rooms.items():
        (folder / "levels" / f"{spec.names.get(room, room)}.txt").write_text(f"@.{things}.\n{'#' * 10}\n")
    (folder / "talk.yarn").write_text(f"title: Start\n---\n<<declare $met = 0>>\n{spec.script}\n===\n")
    skill, mood = enum.Flag("Skill", spec.skills), enum.Enum("Mood", spec.moods)
    stats = make_dataclass("Stats", [(name, kind, field(default=value)) for name, (kind, value) in spec.stats.items()])
    bag = make_dataclass(
        "Bag",
        [
            ("gold", spec.gold_type, field(default_factory=spec.gold_type)),
            ("skills", skill, skill(0)),
            ("mood", mood, mood.CALM),
            ("held", object, None),
        ],
    )
    shop = make_dataclass("Shop", ["stock"])
    others = [make_dataclass(name, [("level", int, 1)]) for name in spec.classes]
    wares = {name: Ware(name, price) for name, price in spec.wares.items()}
    game = sl.Game(
        "Any",
        assets=folder,
        legend=spec.legend,
        prefabs=spec.prefabs,
        components=[stats, shop, *others],
        carry=[bag],
        setup=lambda world: world.set_resource(shop(list(wares.values()))),
        remember_levels=True,
    )
    return SimpleNamespace(game=game, spec=spec, stats=stats, bag=bag, skill=skill, mood=mood, wares=wares)


def go_to(run, made, room):
    run.send(sl.LevelCompleted(to=made.spec.names.get(room, room)))
    run.step([])
    run.enter_next()


def thing_in(world, column):
    things = world.query(sl.Position, without=(sl.Attached, sl.Solid, sl.Player))
    return next((entity for entity, (at,) in things if at.x // 16 == column), 0)


def play(made, original, seed):
    """What it does depends on the `original` game alone. Returns the run, and the rooms that it went to."""
    random, run = Random(seed), sl.Playthrough(made.game, made.spec.names.get("2_room", "2_room"))
    route = ["2_room", *random.sample(["4_room", "6_room"], random.randint(1, 2))]
    route += ["2_room"] * random.randrange(2)
    for number, room in enumerate(route):
        if number:
            go_to(run, made, room)
        world, bag = run.world, run.world.resource(made.bag)
        columns = [column for column, char in zip(CELLS, original.rooms[room], strict=True) if char in "abc"]
        for column in random.sample(columns, len(columns) // 2):
            deed, other = random.randrange(4), random.choice(columns)
            if room in made.spec.unplayed or not (entity := thing_in(world, column)):
                continue
            if deed == 0:
                world.despawn(entity)
            elif deed == 1:
                world.get(entity, made.stats).power = 100 + column
            elif deed == 2:
                world.get(entity, made.stats).target = thing_in(world, other)
            else:
                world.remove(entity, sl.Collider)
        if random.random() < 0.5 and room not in made.spec.unplayed:
            sl.spawn_prefab(world, "Egg", 200 + 16 * number, 24)
        bag.gold = made.spec.gold_type(7 + number) if made.spec.gold_type is not list else []
        bag.skills |= made.skill[random.choice(original.skills[:2])]
        bag.mood, bag.held = getattr(made.mood, "CROSS", None), made.wares.get("sword")
        world.resource(DialogueMemory).variables["$met"] = number
        run.step([])
    return run, route


def view(run, made):
    """The room and what is carried, with no entity's number and no class's identity in it."""
    world = run.world

    def plain(value, name=""):
        if name in ("target", "parent"):
            return world.exists(value) and world.get(value, sl.Position).x
        if isinstance(value, enum.Flag):
            return sorted(each.name for each in value)
        return vars(value) if isinstance(value, Ware) else repr(getattr(value, "name", value))

    def values(component):
        return sorted(
            (each.name, plain(getattr(component, each.name), each.name)) for each in fields(component) if each.init
        )

    shown = ("Stats", "Glow", "Aura", "Shape", "Collider", "Attached")
    entities = [
        (at.x, sorted((type(c).__name__, values(c)) for c in world.components(entity) if type(c).__name__ in shown))
        for entity, (at,) in world.query(sl.Position)
    ]
    met = world.resource(DialogueMemory).variables["$met"]
    return run.level, sorted(entities, key=repr), values(world.resource(made.bag)), met


def patch(spec, random):
    """Change the game in one way. Returns whether a save must now be refused."""
    prefab, room = spec.prefabs[random.choice(["Player", "Ant", "Bee", "Cat"])], random.choice(list(spec.rooms))
    match random.randrange(20):
        case 0:
            prefab["Stats"] = spec.prefabs["Egg"]["Stats"] = {"power": 50, "speed": 2.5}
        case 1 if "Aura" not in spec.classes:
            spec.classes.append("Aura")
            prefab["Aura"] = spec.prefabs["Egg"]["Aura"] = {"level": 3}
        case 2 if "Glow" in spec.classes:
            spec.classes.remove("Glow")
            del spec.prefabs["Ant"]["Glow"]
        case 3:
            prefab["children"] = ["Wing", *prefab.get("children", ())]
        case 4:
            prefab["children"] = prefab.get("children", [])[1:]
        case 5:
            spec.legend[","] = "Bee"
        case 6:
            spec.legend["z"] = random.choice(["Cat", "ladder"])
        case 7:
            spec.stats = {"luck": (int, 9), **spec.stats}
        case 8 if "DIG" not in spec.skills:
            spec.skills = ["DIG", *reversed(spec.skills)]
        case 9 if "GLAD" not in spec.moods:
            spec.moods = ["GLAD", *reversed(spec.moods)]
        case 10:
            spec.wares = {"shield": 2, **{name: price + 1 for name, price in reversed(spec.wares.items())}}
        case 11:
            spec.rooms = {"1_new": "a" * len(CELLS), "3_new": "b" * len(CELLS), **spec.rooms}
        case 12 if room not in spec.unplayed:
            spec.names[room] = f"{room}_renamed"
        case 13 if room not in spec.names:
            spec.rooms[room] += "a"
            spec.unplayed.add(room)
        case 14:
            spec.script = "<<once>>\nNew.\n<<endonce>>\nHello."
        case 15:
            spec.prefabs["Bee"]["Collider"]["width"], spec.prefabs["Hat"]["Shape"]["width"] = 6, 9
        case 16 if spec.gold_type is int:
            spec.gold_type = random.choice([float, list])
            return spec.gold_type is list
        case 17:
            spec.moods = [mood for mood in spec.moods if mood != "CROSS"]
            return True
        case 18:
            spec.wares.pop("sword", None)
            return True
        case 19:
            spec.rooms["2_room"] += "?"
            return True
    return False


@pytest.mark.parametrize("seed", range(40))
def test_a_save_is_right_after_any_patch_or_else_refused_and_untouched(seed, tmp_path):
    random, slot, folder = Random(seed), tmp_path / "saves" / "slot.json", tmp_path / "game"
    original = generate(random)
    before = build(original, folder)
    run, route = play(before, original, seed)
    run.save(slot)
    numbers, saved = {column: thing_in(run.world, column) for column in CELLS}, slot.read_bytes()
    spec = copy.deepcopy(original)
    must_refuse = [patch(spec, random) for _ in range(random.randint(1, 3))]
    after = build(spec, folder)
    if any(must_refuse):
        with pytest.raises(sl.ContentError, match=r"slot\.json.*(Bag\.gold|Mood\.CROSS|sword|unknown character)"):
            sl.Playthrough.load(after.game, slot)
        assert [each.read_bytes() for each in slot.parent.iterdir()] == [saved]
        return

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*no longer has these classes: Glow")
        loaded = sl.Playthrough.load(after.game, slot)
    if route[-1] not in spec.unplayed:
        assert all(thing_in(loaded.world, column) == entity for column, entity in numbers.items() if entity)
    if random.random() < 0.5:
        loaded.save(slot)
        loaded = sl.Playthrough.load(after.game, slot)
    expected = play(after, original, seed)[0]
    for room in [*route[:-1], route[-1], None]:
        loaded.step([])
        expected.step([])
        assert view(loaded, after) == view(expected, after)
        for each in (loaded, expected) if room else ():
            go_to(each, after, room)
