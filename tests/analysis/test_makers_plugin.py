"""The tools act on a maker's components by their roles, and on a maker's minigame by its SearchGuide."""

import re
import subprocess
import sys
from dataclasses import dataclass
from io import BytesIO

import esper
import pytest
from PIL import Image

import stepladder as sl
from stepladder.analysis.ascii_view import render_ascii
from stepladder.analysis.checks.likely_mistakes import likely_mistakes
from stepladder.analysis.extract.messages import SourceMessages
from stepladder.analysis.playtest.maneuvers import Maneuver, perform
from stepladder.analysis.playtest.watched_run import WatchedRun
from stepladder.analysis.solver.nav_grid import NavGrid, jump_range_of
from stepladder.analysis.solver.route import route_of
from stepladder.analysis.solver.search import Search
from stepladder.analysis.solver.state_key import FlagReader, phase_near
from stepladder.cli.playtest_picture import draw_playtest
from stepladder.gym import GameEnv
from stepladder.runtime.hero import hero_of
from stepladder.scenes.debug.gizmos import COLORS, Gizmos


@dataclass
class Saw:
    spinning: bool = True


@dataclass
class Gem:
    pass


@dataclass
class Portal:
    locked: bool = False


@dataclass
class Shrine:
    pass


@dataclass
class Armour:
    current: int = 1
    maximum: int = 4


@dataclass
class Plaque:
    size: int = 1
    words: str = ""


class Touches(sl.System):
    def process(self, tick):
        world = tick.world
        for touch in tick.events(sl.TriggerEntered):
            if (saw := world.find(touch.trigger, Saw)) and saw.spinning:
                tick.emit(sl.Kill(touch.other))
            elif (portal := world.find(touch.trigger, Portal)) and not portal.locked:
                tick.emit(sl.LevelCompleted())
            elif world.has(touch.trigger, Gem):
                world.despawn(touch.trigger)


def thing(*components):
    return [*components, sl.Collider(16, 16), sl.Trigger()]


class Mill(sl.Plugin):
    def build(self, app):
        app.add_component(Saw, roles={"harmful"}, hurts=lambda world, entity, hero: world.get(entity, Saw).spinning)
        app.add_component(Gem, roles={"collectible"})
        app.add_component(Portal, roles={"exit"})
        app.add_component(Shrine, roles={"checkpoint"})
        app.add_component(Armour, roles={"health"})
        app.add_component(Plaque, texts=["words"])
        app.add_system(Touches())
        app.add_prefabs({kind.__name__: thing(kind()) for kind in (Saw, Gem, Portal, Shrine)})
        app.add_prefabs(
            {
                "Spike": thing(sl.Hazard()),
                "Fire": [sl.Damage(), sl.Collider(16, 16)],
                "Stopped": [Saw(spinning=False), sl.Collider(16, 16)],
                "Ashes": [sl.Damage(enabled=False), sl.Collider(16, 16)],
                "Feather": [sl.Damage(amount=0), sl.Collider(16, 16)],
                "Ally": [sl.Damage(team="player"), sl.Collider(16, 16)],
            }
        )


def mill(level, x="Saw", **keywords):
    legend = {"x": x, "g": "Gem", "P": "Portal", "s": "Shrine"}
    return sl.Game("Mill", levels=[level], plugins=[Mill()], legend=legend, **keywords)


HARMFUL = ("Saw", "Spike", "Fire")
each_thing = pytest.mark.parametrize(
    ("x", "hurts"), [(name, name in HARMFUL) for name in (*HARMFUL, "Stopped", "Ashes", "Feather", "Ally")]
)


@each_thing
def test_the_guessed_start_is_clear_of_what_hurts(x, hurts):
    with mill("xxx...\n######", x).load() as world:
        assert (world.get(hero_of(world), sl.Position).x > 48) == hurts


def test_the_guessed_start_is_clear_of_what_hurts_by_a_resource_and_setup_may_still_use_esper():
    class Powered(sl.Plugin):
        def build(self, app):
            app.add_component(Saw, hurts=lambda world, *_: world.resource(Armour).current > 0, roles={"harmful"})
            app.add_prefabs({"Saw": [Saw(), sl.Collider(16, 16)]})
            app.add_setup(lambda world: (esper.create_entity(Gem()), world.set_resource(Armour())))

    with sl.Game("Mill", levels=["xxx...\n######"], legend={"x": "Saw"}, plugins=[Powered()]).load() as world:
        assert (world.get(hero_of(world), sl.Position).x > 48, len(world.query(Gem))) == (True, 1)


@each_thing
def test_the_text_picture_marks_what_hurts(x, hurts):
    with mill("@.x\n###", x).load() as world:
        assert render_ascii(world, []) == ("..!\n###" if hurts else "...\n###")


@each_thing
def test_the_gizmos_outline_what_hurts_as_a_hazard(x, hurts):
    colors = set()

    class Lines:
        def line(self, x, y, to_x, to_y, color, **_):
            colors.add(color)

        def rect(self, *_):
            pass

    with mill("@.x\n###", x).load() as world:
        Gizmos(Lines(), world, (0, 0, 48, 32), (0, 0, 48, 32), 1).draw([], 0)
    assert (COLORS["hazard"] in colors) == hurts


@each_thing
def test_the_nav_grid_avoids_what_hurts(x, hurts):
    with mill("@.x\n###", x).load() as world:
        grid = NavGrid(world, hero_of(world), jump_range_of(world, hero_of(world), 16))
        assert (grid.cost[grid.cell(40, 24)] > grid.cost[grid.cell(24, 24)]) == hurts


@pytest.mark.parametrize(("x", "hurts"), [("Saw", True), ("Fire", True), ("Stopped", False)])
def test_the_playtests_picture_shows_what_hurts(x, hurts):
    game = mill("@E#x\n", x, mode="topdown")
    picture = Image.open(BytesIO(draw_playtest(game, game.levels[0], 0, sl.playtest(game, workers=1))))
    assert (picture.getpixel((28 + 3 * 32 + 16, 56 + 16)) == (0xB2, 0x3A, 0x3A)) == hurts


def test_the_heros_own_weapon_and_shot_do_not_hurt_it_but_an_enemys_do():
    game = mill("@.x\n###")
    with game.load() as world:
        hero, ((enemy, _),) = hero_of(world), world.query(Saw)

        def hurts(*components):
            weapon = world.spawn(sl.Position(0, 0), sl.Velocity(), sl.Collider(4, 4), sl.Damage(), *components)
            return game.app.components.hurts(world, weapon, hero)

        assert [hurts(sl.Attached(hero)), hurts(sl.Projectile(owner=hero))] == [False, False]
        assert [hurts(sl.Attached(enemy)), hurts(sl.Projectile(owner=enemy))] == [True, True]


def test_the_solver_goes_round_a_saw_as_it_does_round_a_hazard():
    level = ".......\n@..x..E\n...x..."
    saw, spike = (sl.solve(mill(level, x, mode="topdown")) for x in ("Saw", "Spike"))
    assert saw.replay.completed
    assert any("up" in frame for frame in saw.replay.inputs())
    assert (saw.ticks, list(saw.replay.inputs())) == (spike.ticks, list(spike.replay.inputs()))


@pytest.mark.parametrize(("x", "touched"), [("Saw", False), ("Gem", True)])
def test_a_waypoint_on_a_small_trigger_must_be_touched_unless_that_hurts(x, touched):
    with mill("@.x\n###", x).load() as world:
        (stop,) = route_of(world, sl.Goal(waypoints=[(40, 24)]))
    assert (stop.box[2] - stop.box[0] < 16) == touched


def test_a_moving_saw_is_in_the_solvers_phase_and_its_fields_are_no_flags():
    with mill("@.x\n###").load() as world:
        ((entity, (saw,)),), reader = world.query(Saw), FlagReader(world, sl.Goal(), hero_of(world))
        world.add(entity, sl.Velocity(5, 0))
        saw.spinning = False
        assert (phase_near(world, 8, 24, 16), reader.read(world)) == (((entity, 2, 1, True, False),), ())


def test_wearing_down_a_makers_health_is_progress():
    with mill("@..\n###").load() as world:
        boss = world.spawn(Armour(current=4))
        reader = FlagReader(world, sl.Goal(), hero_of(world))
        world.get(boss, Armour).current = 3
        assert [value for _, value in reader.read(world)] == [3]


def test_a_makers_gem_exit_and_checkpoint_are_drawn_and_headed_for_as_the_stock_ones_are():
    with mill("@gPs\n####").load() as world:
        assert render_ascii(world, []) == ".oEC\n####"
    own, stock = (sl.solve(mill(f"{way_out}......@.....\n{'#' * 13}")) for way_out in "PE")
    assert (own.replay.completed, own.ticks) == (True, stock.ticks)


@pytest.mark.parametrize(("x", "word"), [("Gem", "pickup"), ("Shrine", "checkpoint"), ("Portal", "exit")])
def test_the_playtester_reports_a_makers_thing_that_is_out_of_reach(x, word):
    (finding,) = sl.playtest(mill("@gP#x\n", x, mode="topdown"), workers=1).findings
    assert (finding.kind, finding.x, word in finding.message) == ("unreached", 72, True)


def test_gym_flags_a_makers_components_as_their_own_and_as_the_stock_ones_with_their_roles():
    def flags(x):
        env = GameEnv(mill("...@x...\n########", x, setup=lambda world: world.add(hero_of(world), Armour())))
        seen, names = env.reset(seed=0)[0], env.feature_names["entities"]
        env.close()
        assert seen["hero"][-1] == 0.25
        return [name for name, flag in zip(names[7:], seen["entities"][0][7:], strict=True) if flag]

    assert [flags(x) for x in ("Saw", "Stopped", "Gem", "Fire")] == [
        ["Hazard", "Saw"],
        ["Saw"],
        ["Pickup", "Gem"],
        ["Damage"],
    ]


def test_gyms_flags_are_the_stock_nine_and_the_games_components_alone():
    game = sl.Game("Old", levels=["@\n#"], components=[Gem], prefabs={"Shrine": [Shrine()]})
    stock = ("Player", "Pickup", "Exit", "Checkpoint", "Hazard", "Damage", "Solid", "Ladder", "Body")
    assert GameEnv(game).feature_names["entities"][7:] == (*stock, "Gem")


def test_check_warns_of_a_saws_picture_that_is_far_too_large_but_not_of_scenerys(tmp_path):
    Image.new("RGBA", (128, 128), "red").save(tmp_path / "big.png")

    def warnings(component):
        game = mill("@x\n##", "Big", assets=tmp_path, prefabs={"Big": thing(component, sl.Sprite("big"))})
        with game.load() as world:
            return [each for each in likely_mistakes(game, game.levels[0], world) if "far larger" in each]

    assert (len(warnings(Saw())), warnings(Plaque())) == (1, [])


def test_the_texts_of_a_makers_component_are_gathered_from_code(tmp_path):
    (tmp_path / "main.py").write_text(
        'Plaque(2, "Keep out")\nPlaque(words="Mind the saw")\nTalker("Guard", prompt="Ask")'
    )
    found = SourceMessages(tmp_path / "main.py", mill("@\n#").app.components.texts)
    assert [each.text for each in found.messages] == ["Keep out", "Mind the saw", "Ask"]


COMBINATION = ("left", "left", "down", "right", "left", "down")


@dataclass
class Lock:
    """Its fields are floats, which no search takes for flags by itself."""

    pins: float = -1.0  # how many are set, or -1 while nobody is picking it
    click_left: float = 0.0
    jammed: float = 0.0


def is_at_lock(world):
    return world.get(hero_of(world), sl.Position).x < 16 and not world.resource(Lock).jammed


class Picking(sl.System):
    """At the left wall, "jump" takes out the picks. A wrong key starts again, and "up" may jam the lock for good."""

    def __init__(self, can_jam):
        self.can_jam = can_jam

    def process(self, tick):
        lock, pressed = tick.world.resource(Lock), tick.actions.pressed
        if lock.pins < 0:
            lock.pins += is_at_lock(tick.world) and pressed("jump")
            return
        tick.world.get(hero_of(tick.world), sl.Position).x = 8
        if lock.click_left > 0:
            lock.click_left -= tick.dt
        elif self.can_jam and pressed("up"):
            lock.pins, lock.jammed = -1.0, 1.0
        elif lock.pins == len(COMBINATION):
            tick.emit(sl.LevelCompleted())
        elif key := next(filter(pressed, COMBINATION), None):
            lock.pins = lock.pins + 1 if key == COMBINATION[int(lock.pins)] else 0.0
            lock.click_left = 0.5 * (lock.pins in (3, len(COMBINATION)))


class PickingGuide(sl.SearchGuide):
    def facts(self, world):
        return {"the jam": world.resource(Lock).jammed}

    def has_input(self, world):
        return world.resource(Lock).pins >= 0

    def actions(self, world):
        if not self.has_input(world):
            return ["jump"] * is_at_lock(world)
        lock = world.resource(Lock)
        return [] if lock.click_left > 0 or lock.pins == len(COMBINATION) else ["left", "right", "down", "up"]

    def position(self, world):
        return world.resource(Lock).pins, world.resource(Lock).click_left > 0


@dataclass
class LockPicking(sl.Plugin):
    guided: bool = True
    can_jam: bool = False

    def build(self, app):
        app.add_system(Picking(self.can_jam))
        app.add_setup(lambda world: world.set_resource(Lock()))
        if self.guided:
            app.add_search_guide(PickingGuide)


def vault(**options):
    goal = sl.Goal(reached=lambda world: bool(world.events(sl.LevelCompleted)))
    return sl.Game("Vault", levels=["..@\n"], mode="topdown", plugins=[LockPicking(**options)], goal=goal)


@pytest.mark.parametrize("guided", [True, False])
def test_the_solver_picks_a_lock_only_with_the_plugins_guide(guided):
    with sl.Playthrough(game := vault(guided=guided)) as run:
        search = Search(run, game.goal)
        while not search.found and search.ticks < 3000 and search.advance():
            pass
        assert bool(search.found) == guided


@pytest.mark.parametrize(("can_jam", "messages"), [(False, []), (True, ["once the jam changes"])])
def test_the_playtester_picks_a_lock_by_itself_and_finds_that_it_can_be_jammed(can_jam, messages, monkeypatch):
    monkeypatch.setattr("stepladder.analysis.playtest.explorer._FIRST_SOLVE_TICKS", 0)
    monkeypatch.setattr("stepladder.analysis.playtest.unreached._GOAL_TICKS", 0)
    monkeypatch.setattr("stepladder.analysis.playtest.traps.SOLVER_TICKS", 300)
    report = sl.playtest(vault(can_jam=can_jam), workers=1)
    assert report.goal_reached
    assert [each.message.partition(" here")[0] for each in report.findings] == messages


@pytest.mark.parametrize(
    ("add", "message"),
    [
        (lambda app: app.add_search_guide(PickingGuide()), "write PickingGuide, with no brackets"),
        (lambda app: app.add_component(Saw, hurts=lambda *_: True), 'add roles={"harmful"}'),
    ],
)
def test_a_misused_hook_names_the_fix(add, message):
    with pytest.raises(sl.StepladderError, match=message):
        add(sl.App())


@dataclass
class Hopper:
    pass


class Hopping(sl.System):
    """Each press, however long, is one cell."""

    def process(self, tick):
        for _, (at, _) in tick.world.query(sl.Position, Hopper):
            at.x = min(max(at.x + 16 * (tick.actions.pressed("right") - tick.actions.pressed("left")), 8), 72)


def test_the_playtester_taps_once_for_each_step_of_a_makers_grid_mover():
    class Hoppers(sl.Plugin):
        def build(self, app):
            app.add_component(Hopper, roles={"grid_mover"})
            app.add_system(Hopping())

    def hop(world):
        world.remove(hero_of(world), sl.TopDown)
        world.add(hero_of(world), Hopper())

    game = sl.Game("Hop", levels=["@....\n"], mode="topdown", plugins=[Hoppers()], setup=hop)
    with WatchedRun(game, game.levels[0], 0) as run:
        steps = []
        for step in perform(run, Maneuver("step", 1, 0)):
            run.play(step)
            steps.append(step)
        assert (run.x, steps) == (24, [("right",), ()])


def test_check_warns_of_a_system_that_a_plugins_module_never_adds_but_not_of_one_that_is_left_out(tmp_path):
    (tmp_path / "weather.py").write_text(
        "from stepladder import Plugin, System\n"
        + "".join(f"class {name}(System):\n    def process(self, tick): ...\n" for name in ("Wind", "Rain", "Snow"))
        + "class Weather(Plugin):\n    def build(self, app):\n"
        + "        app.add_system(Wind()); app.add_system(Snow()); app.remove_system(Snow)\n"
    )
    (tmp_path / "main.py").write_text(
        "import stepladder, weather\n"
        "stepladder.run(stepladder.Game('Sky', levels=['@E\\n##'], plugins=[weather.Weather()]))\n"
    )
    said = subprocess.run([sys.executable, "main.py", "check"], cwd=tmp_path, capture_output=True, text=True)
    assert re.findall(r"the system (\w+) is not running", said.stdout + said.stderr) == ["Rain"]
