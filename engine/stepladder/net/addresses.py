"""Reads the addresses that players type, and opens the transport that each stands for."""

import re
import unicodedata

from stepladder.core.errors import StepladderError
from stepladder.core.translation import tr
from stepladder.net.invitations import room_in
from stepladder.net.relay_protocol import CODE_PATTERN
from stepladder.net.transport import Transport
from stepladder.net.wire import printable

DEFAULT_PORT = 7777
EVERY_INTERFACE = "0.0.0.0"
EXAMPLE_CODE = "K7QM2X"

_MAX_SHOWN = 60  # characters of what was typed, in an error
_ADDRESS = re.compile(r"(?:\[(?P<v6>[0-9A-Fa-f:.%\w]+)\]|(?P<name>[\w.-]*))(?::(?P<port>[0-9]{1,9}))?")


def open_host(text: str) -> Transport:
    """`text` is PORT, ADDRESS:PORT or a relay's URL."""
    text = _clean(text)
    if "://" in text:
        from stepladder.net.relay_client import RelayTransport

        return RelayTransport(relay_url(text), None)
    from stepladder.net.udp import UdpTransport

    return UdpTransport.listen(*parse_address(text, EVERY_INTERFACE))


def open_guest(text: str, relay: str = "") -> Transport:
    """`text` is ADDRESS:PORT, a relay's URL with a room code after it or, given a `relay`, only the code.

    It may also be an invitation link.
    """
    typed, text = _clean(text), _clean(room_in(_clean(text)))
    if text != typed and "://" not in text and not relay:
        raise StepladderError(tr("That link doesn't name its relay. Open it in a browser."))
    if "://" in text or (relay and not re.search(r"\.\w|:|^localhost$", text)):
        from stepladder.net.relay_client import RelayTransport

        url, _, code = text.rstrip("/").rpartition("/")
        code = re.sub(r"[\s-]|\W+$", "", code).upper()  # a chat may take the end of a sentence into a link
        if not re.fullmatch(CODE_PATTERN, code) or url.endswith("/"):
            raise StepladderError(
                tr('"{text}" does not end in a room code, such as {code}.', text=_shown(text), code=EXAMPLE_CODE)
                if url
                else tr('"{text}" is not a room code, such as {code}.', text=_shown(text), code=EXAMPLE_CODE)
            )
        return RelayTransport(relay_url(url or relay), code)
    from stepladder.net.udp import UdpTransport

    return UdpTransport.connect(*parse_address(text, None))


def parse_address(text: str, default_address: str | None) -> tuple[str, int]:
    """Split ADDRESS:PORT. A listener, which has a `default_address`, may give only a port, and 0 for any free one."""
    text = _clean(text)
    found = _ADDRESS.fullmatch(f":{text}" if text.isdigit() else text)
    if found and text:
        address, port = found["v6"] or found["name"] or default_address, int(found["port"] or DEFAULT_PORT)
        if address and (0 if default_address else 1) <= port <= 65535:
            return address, port
    text = _shown(text)
    raise StepladderError(tr('"{text}" is not an address, such as {address}.', text=text, address="192.168.1.20:7777"))


def format_address(address: str, port: int) -> str:
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def relay_url(text: str) -> str:
    """Check a relay's URL, and return it in its usual form."""
    scheme, _, rest = _clean(text).partition("://")
    if scheme.lower() not in ("ws", "wss") or not re.fullmatch(r"[^\s#/][^\s#]*", rest):
        text = _shown(text)
        raise StepladderError(tr('"{text}" is not a relay\'s address, which starts with ws:// or wss://.', text=text))
    return f"{scheme.lower()}://{rest.rstrip('/')}"


def _shown(text: str) -> str:
    return printable(text[:_MAX_SHOWN]) + "..." * (len(text) > _MAX_SHOWN)


def _clean(text: str) -> str:
    """As typed with an input method, or pasted from a chat, an address has full-width signs or spaces round it."""
    return unicodedata.normalize("NFKC", text).strip()
