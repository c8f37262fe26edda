"""What a stage knows of the web page that it is in."""

from collections.abc import Callable
from dataclasses import dataclass

from stepladder.scenes.scene import Scene


@dataclass(slots=True)
class WebPage:
    address: str
    """With no options in it."""
    relay: str = ""
    """From `build --web --relay`."""
    lobby: Callable[[], Scene] | None = None
    """The game's "lobby" flag, which an invitation opens."""
    invited_to: str = ""
    """What the invitation that opened the page says to join, until a lobby has taken it."""
    invitation_link: str = ""
    """The link that the page offers to copy and share, while a host waits."""
    open_room: str = ""
    """What it takes to open that room again, in case a phone that is short of memory reloads the hidden page."""
