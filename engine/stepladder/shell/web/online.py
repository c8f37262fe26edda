"""A page's way into a match: an invitation's `?join=CODE`, and `?host=URL`, which is `--host` on a relay."""

import json
from collections.abc import Mapping

from stepladder.core.errors import StepladderError
from stepladder.core.translation import tr
from stepladder.net.driver import OnlineDriver
from stepladder.net.invitations import VIA_MENU
from stepladder.net.lobby import lobby_for_links
from stepladder.net.waiting_room import WaitingRoom
from stepladder.scenes.play import PlayScene
from stepladder.scenes.stage import Stage


def open_lobby(stage: Stage, level: str | None, options: Mapping[str, str]) -> None:
    """Open it over the title, so that a player who can't join has somewhere to go."""
    players = options.get("players")
    if players not in (None, "2", "3", "4"):
        raise StepladderError(f'the address asks for "{players}" players; a match has 2, 3 or 4')
    if stage.title_scene:
        stage.push(stage.title_scene())
    assert stage.web_page is not None
    stage.web_page.invited_to = options.get("join", "")
    if VIA_MENU in options and stage.scenes:
        stage.notify(tr("To join your friend, choose online play."))
        return
    lobby = lobby_for_links(stage)
    stage.push(lobby)
    if options.get("host") and not options.get("join"):
        lobby.level = level or lobby.level
        lobby.host_at(options["host"], None if players is None else int(players))


def reopen_room(stage: Stage, open_room: str) -> None:
    """The browser threw the page away while its host was sending the link, and has loaded it again."""
    relay, level, players, key = json.loads(open_room)
    if stage.title_scene:
        stage.push(stage.title_scene())
    stage.push(lobby := lobby_for_links(stage))
    lobby.level = level
    lobby.host_at(relay, players, key)


def leave_match(stage: Stage) -> None:
    """The page is closing for good. Say so, or the others would wait a minute for it."""
    for scene in stage.scenes:
        if isinstance(scene, WaitingRoom):
            scene.handshake.transport.close()
        elif isinstance(scene, PlayScene) and isinstance(scene.scene_runner.driver, OnlineDriver):
            scene.scene_runner.driver.session.leave()
