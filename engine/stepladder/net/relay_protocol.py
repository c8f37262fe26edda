"""What the relay and its clients say to each other.

A client's first message is text: "stepladder 1 host KEY", or "stepladder 1 join CODE KEY". The answer is "room CODE",
or a close with one of the codes below. The key is the client's own secret. Asking again with it gives the client its
place back, even from a relay that has been restarted. A client that gives none can't come back.

Every later binary message is one datagram. To and from the host, a byte in front of it numbers the guest. The text
"ping" is answered with "pong", since a page can't see WebSocket's own pings, and "leave" gives a place up for good.
"""

from enum import IntEnum

HOST_REQUEST = "stepladder 1 host"
JOIN_REQUEST = "stepladder 1 join "
ROOM_ANSWER = "room "
PING, PONG, LEAVE = "ping", "pong", "leave"

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that looks like another
CODE_LENGTH = 6
CODE_PATTERN = f"[0-9A-Z]{{{CODE_LENGTH}}}"
KEY_BYTES = 16
KEY_PATTERN = f"[0-9a-f]{{{2 * KEY_BYTES}}}"


class Closed(IntEnum):
    """WebSocket close codes, from the range that is kept for applications."""

    BAD_REQUEST = 4000
    NO_SUCH_ROOM = 4001
    ROOM_FULL = 4002
    RELAY_FULL = 4003
    HOST_LEFT = 4004
    IDLE = 4005
