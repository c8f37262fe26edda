"""Rollback netplay: the lobby, a match's session, and the events that say who is in it."""

from stepladder.components.players import PlayerJoined, PlayerLeft
from stepladder.net.driver import session_of
from stepladder.net.lobby import Lobby, can_play_online
from stepladder.net.session import Session

__all__ = ["Lobby", "PlayerJoined", "PlayerLeft", "Session", "can_play_online", "session_of"]
