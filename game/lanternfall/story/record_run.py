"""Records the story's bundled run: `python -m lanternfall.story.record_run [--fresh] [ROOM]...`.

It follows assets/story/walkthrough.toml. The solver finds each stretch that takes more than one held key; the others,
the lantern's button, the waits and the talk are scripted. Given rooms, it only tries each from its own start.
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from itertools import groupby, repeat

from lanternfall.story.components import Bearer, Lantern
from lanternfall.story.game import BUNDLED_RUN, STORY, STORY_ASSETS
from lanternfall.story.solver_goal import lantern_state
from lanternfall.story.systems.journey import room_of
from lanternfall.story.walkthrough import Step, centre_of, entry_of, walkthrough_of
from stepladder import (
    Body,
    Climber,
    Died,
    Game,
    Goal,
    Playthrough,
    Position,
    Replay,
    StepladderError,
    Terrain,
    World,
    solve,
)
from stepladder.dialogue import Dialogue

FOUND = STORY_ASSETS / "stretches.json"
"""What the solver found for each stretch, as [ticks, "actions"]. It is used again for as long as it gets there."""

Stretches = dict[str, list[tuple[int, str]]]

_PATIENCE = 1500  # ticks for which a step may wait
_READING = 130  # ticks for each line of dialogue
_NEAR = 7.0  # pixels
_GAME = STORY.with_settings(rewind=0)  # the same play, without a snapshot on every tick
_AIMS = {"toss": ("up",), "drop": ("down",), "throw": ()}


class Walker:
    """Plays a walkthrough's steps, and keeps the `inputs`. `seconds` limits each search."""

    def __init__(self, found: Stretches, room: str | None = None, seconds: float = 60.0, game: Game = _GAME) -> None:
        self.run = Playthrough(game, room and f"mine.world#{room}")
        self._found = found
        self.inputs: list[tuple[str, ...]] = []
        self._seconds = seconds

    def walk_room(self) -> None:
        """Take the steps of the room that the hero is in."""
        room = room_of(self.run.world)
        for step in walkthrough_of(_GAME.assets).steps(entry := entry_of(self.run.world)):
            try:
                self.take(step)
            except StepladderError as error:
                place = _cell_of_hero(self.run.world)
                raise StepladderError(f'walkthrough.toml: {entry}: "{step}": {error}, at {place}') from None
        if room_of(self.run.world) == room and not self.run.finished:
            raise StepladderError(f"walkthrough.toml: {entry}: the steps end before the room is left")

    def take(self, step: Step) -> None:
        """Carry out one step."""
        room, points = room_of(self.run.world), [centre_of(self.run.world, cell) for cell in step.cells]
        match step.verb, step.words:
            case "go", _ if points:
                self._go(points, f"{room}: {_cell_of_hero(self.run.world)}: {step}")
            case "leave", (direction, *_):
                self._hold_until([direction], lambda world: room_of(world) != room or self.run.finished)
            case "hold", (action, seconds):
                self._hold([action], round(float(seconds) * 60))
            case "wait", (seconds,):
                self._hold([], round(float(seconds) * 60))
            case verb, directions if verb in _AIMS:
                self._hold([], 8)
                self._hold([*_AIMS[verb], *directions, "lantern"])
                self._hold([], 8)
            case "call", ():
                self._hold(["lantern"])
                self._hold_until([], lambda world: not world.query(Lantern))
            case "until", ("at", _):
                self._hold_until([], lambda world: _is_near(_hero(world), points[0]))
            case "talk", (direction,):
                self._hold_until([direction], lambda world: world.resource(Dialogue).active)
                while self.run.world.resource(Dialogue).active:
                    self._hold([], _READING if self.run.world.resource(Dialogue).line else 4)
                    self._hold(["interact"])
            case _:
                raise StepladderError("there is no such step")

    def _go(self, points: list[tuple[float, float]], key: str) -> None:
        room = room_of(self.run.world)

        def arrived(world: World) -> bool:
            ((_, (_, at, body, climber)),) = world.query(Bearer, Position, Body, Climber)
            return (body.on_floor or climber.climbing) and _is_near(at, points[-1]) and room_of(world) == room

        at, (x, y) = _hero(self.run.world), points[-1]
        across, along = abs(x - at.x), abs(y - at.y)
        one_key = ("right" if x > at.x else "left") if along < _NEAR else "up" if y > at.y else "down"
        straight = all(abs(each[1] - at.y) < _NEAR for each in points) or across < _NEAR
        if arrived(self.run.world) or (straight and self._try(repeat((one_key,), round(across + along) + 20), arrived)):
            return
        if self._try((tuple(held.split()) for ticks, held in self._found.get(key, ()) for _ in range(ticks)), arrived):
            return
        goal = Goal(reached=arrived, state=lantern_state, waypoints=points, actions=())
        replay = solve(self.run.game, start=self.run, goal=goal, seconds=self._seconds).replay
        inputs = [tuple(actions) for actions in replay.inputs()] if replay else []
        if not self._try(inputs, arrived):
            raise StepladderError("the solver found no way")
        self._found[key] = [(len(list(ticks)), " ".join(held)) for held, ticks in groupby(inputs)]

    def _try(self, inputs: Iterable[tuple[str, ...]], done: Callable[[World], bool]) -> bool:
        """Play the inputs until `done`. If they run out or kill her first, undo them."""
        before, played = self.run.snapshot(), []
        for actions in inputs:
            played.append(actions)
            self.run.step(actions)
            if self.run.world.events(Died):
                break
            if done(self.run.world):
                self.inputs += played
                return True
        self.run.restore(before)
        return False

    def _hold(self, actions: Iterable[str], ticks: int = 1) -> None:
        for _ in range(ticks):
            self.inputs.append(tuple(actions))
            self.run.step(self.inputs[-1])
            if self.run.world.events(Died):
                raise StepladderError("the hero died")

    def _hold_until(self, actions: Iterable[str], done: Callable[[World], bool]) -> None:
        for _ in range(_PATIENCE):
            if done(self.run.world):
                return
            self._hold(actions)
        raise StepladderError("it never happened")


def _hero(world: World) -> Position:
    return world.query(Bearer, Position)[0][1][1]


def _cell_of_hero(world: World) -> str:
    at, terrain = _hero(world), world.resource(Terrain)
    column, row = terrain.cell_at(at.x, at.y)
    return f"{column},{terrain.rows - 1 - row}"


def _is_near(at: Position, point: tuple[float, float]) -> bool:
    return abs(at.x - point[0]) < _NEAR and abs(at.y - point[1]) < _NEAR


def _walk_and_report(walker: Walker) -> None:
    room, before = entry_of(walker.run.world), walker.run.ticks
    walker.walk_room()
    print(f"{room:<20}{(walker.run.ticks - before) / 60:6.1f} s", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m lanternfall.story.record_run", description=__doc__)
    parser.add_argument("rooms", nargs="*", metavar="ROOM", help="such as 04_well")
    parser.add_argument("--seconds", type=float, default=60.0, help="the longest search for each stretch")
    parser.add_argument("--fresh", action="store_true", help="search again, even where an old stretch would do")
    options = parser.parse_args()
    found: Stretches = {} if options.fresh or not FOUND.exists() else json.loads(FOUND.read_bytes())
    try:
        for room in options.rooms:
            _walk_and_report(Walker(found, room, options.seconds))
        if not options.rooms:
            walker = Walker(found, seconds=options.seconds)
            while not walker.run.finished:
                _walk_and_report(walker)
            replay = Replay.record(_GAME, walker.inputs)
            replay.save(BUNDLED_RUN)
            print(f"{BUNDLED_RUN.name}: {replay.seconds:.1f} s of play")
    except (StepladderError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    finally:
        if not (options.fresh and options.rooms):
            lines = (f"{json.dumps(key)}: {json.dumps(found[key])}" for key in sorted(found))
            FOUND.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
