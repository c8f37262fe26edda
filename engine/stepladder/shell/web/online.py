"""`?host=URL` and `?join=URL/CODE` in a page's address, which are `--host` and `--join` on a relay."""

from collections.abc import Mapping

from stepladder.core.errors import StepladderError
from stepladder.net.addresses import open_guest, open_host
from stepladder.net.handshake import Hosting, Joining
from stepladder.net.waiting_room import WaitingRoom
from stepladder.scenes.launch import Launch
from stepladder.scenes.scene import Scene
from stepladder.scenes.stage import Stage


def waiting_room(stage: Stage, launch: Launch, level: str | None, options: Mapping[str, str]) -> Scene:
    if options.get("join"):
        return WaitingRoom(Joining(stage.game, open_guest(options["join"]), level), launch.play_scene)
    players = options.get("players")
    if players not in (None, "2", "3", "4"):
        raise StepladderError(f'the address asks for "{players}" players; a match has 2, 3 or 4')
    count = None if players is None else int(players)
    hosting = Hosting(stage.game, open_host(options["host"]), level, players=count, seed=stage.new_seed())
    return WaitingRoom(hosting, launch.play_scene)
