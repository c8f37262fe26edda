"""Playtests the story a room at a time: `python -m lanternfall.story.playtest_rooms [ROOM]...`.

Each room's solution is its walkthrough. A search ends wherever the room is left, so all of its time goes to that room.
The rooms that the way home passes are played once more, as "04_well again".
"""

import argparse
import json
import sys
from dataclasses import dataclass, replace

from lanternfall.story.components import Journey
from lanternfall.story.game import STORY, story_game
from lanternfall.story.record_run import FOUND, Walker
from lanternfall.story.screens.map_screen import rooms_of
from lanternfall.story.solver_goal import ROOM_GOAL
from lanternfall.story.systems.journey import room_of
from lanternfall.story.walkthrough import centre_of, walkthrough_of
from stepladder import (
    App,
    Collider,
    LevelCompleted,
    Player,
    PlaytestReport,
    Plugin,
    Position,
    Replay,
    Solid,
    StepladderError,
    Talker,
    Terrain,
    World,
    playtest,
    spawn_prefab,
)

MIN_WINDOW = 6  # ticks


def _has_left(world: World) -> bool:
    rooms = world.resource(Journey).rooms
    return bool(world.events(LevelCompleted) or (rooms and rooms[0] != room_of(world)))


@dataclass
class _Staging(Plugin):
    """Sets up a room to be played alone."""

    room: str
    entry: str

    def build(self, app: App) -> None:
        app.add_setup(self._come_home if self.entry != self.room else self._shut_the_way_back)

    def _come_home(self, world: World) -> None:
        if room_of(world) == self.room:
            door = centre_of(world, walkthrough_of(STORY.assets).steps(self.entry)[0].cells[0])
            world.query(Player, Position)[0][1][1].teleport(*door)
            spawn_prefab(world, "Companion", *door)

    def _shut_the_way_back(self, world: World) -> None:
        """Going back counts as leaving, which would hide a talk that shuts the way on. So fill in the earlier rooms."""
        rooms, terrain = rooms_of(STORY), world.resource(Terrain)
        if room_of(world) == self.room and world.query(Talker):
            (left, top), tile = rooms[self.room].at, terrain.tile_width
            earlier = [room for name, room in rooms.items() if name < self.room]
            for room in earlier[-1:] if self.room == max(rooms) else earlier:  # the last one leads on into an old room
                (x, y), (width, height) = room.at, room.size
                centre = Position((x - left + width / 2) * tile, terrain.height - (y - top + height / 2) * tile)
                world.spawn(centre, Collider(width * tile, height * tile), Solid())


def playtest_room(entry: str, seconds: float, workers: int | None = None) -> PlaytestReport:
    """Playtest one entry of the walkthrough, from its room's own start or from where the way home comes in."""
    room = entry.split()[0]
    game = story_game(replace(ROOM_GOAL, reached=_has_left), _Staging(room, entry)).with_settings(rewind=0)
    level, found = f"mine.world#{room}", json.loads(FOUND.read_bytes())
    walker = Walker(found, room, game=game)
    walker.walk_room()
    solution = Replay.record(game, walker.inputs, level=level)
    return playtest(game, level, seconds=seconds, workers=workers, solutions=[solution])


def _print_report(room: str, report: PlaytestReport) -> None:
    window = f"{report.presses[0].ticks} ticks" if report.presses else "none"
    effort = f"{report.states:,} states in {report.seconds:.0f} s, {'finished' if report.finished else 'cut short'}"
    print(
        f"{room:<20}{len(report.findings)} findings; the tightest of {len(report.presses)} presses: {window}; {effort}"
    )
    for label, findings in (("", report.findings), ("not confirmed: ", report.unconfirmed)):
        for each in findings:
            print(f"  {label}{each.kind} at x {each.x:.0f}, y {each.y:.0f}: {each.message}")
    for press in report.presses:
        if press.ticks < MIN_WINDOW:
            print(f"  {press.action} at x {press.x:.0f}, y {press.y:.0f} works on only {press.ticks} ticks")
    print("".join(f"  {note}\n" for note in report.notes), end="", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m lanternfall.story.playtest_rooms", description=__doc__)
    parser.add_argument("rooms", nargs="*", metavar="ROOM", help="such as 04_well; by default, all")
    parser.add_argument("--seconds", type=float, default=900.0, help="the time limit for each room")
    parser.add_argument("--workers", type=int, help="processes; by default, one for each core")
    options, failed = parser.parse_args(), False
    try:
        for room in options.rooms or walkthrough_of(STORY.assets).rooms:
            _print_report(room, report := playtest_room(room, options.seconds, options.workers))
            failed |= not (report.passed and report.finished) or any(each.ticks < MIN_WINDOW for each in report.presses)
    except StepladderError as error:
        print(error, file=sys.stderr)
        return 2
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
