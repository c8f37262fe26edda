"""Invitation links: a page's address, with the room to join."""

from urllib.parse import parse_qs, quote

VIA_MENU = "menu"
"""In a link: the guest must open the lobby from the game's menus, since the page can't tell which it is."""


def invitation_link(page_address: str, room: str, *, via_menu: bool) -> str:
    """`room` is a code on the page's own relay, or else a relay's URL with a code after it."""
    return f"{page_address}?{f'{VIA_MENU}&' * via_menu}join={quote(room, safe=':/')}"


def room_in(text: str) -> str:
    """The room that a pasted link names. Any other text is returned as it is."""
    return parse_qs(text.partition("?")[2].partition("#")[0]).get("join", [text])[0]
