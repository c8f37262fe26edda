"""A part of a saved game as one compressed string, which can be passed from file to file without being read."""

import base64
import json
import zlib
from typing import Any

from stepladder.core.state.portable import DamagedState

_MAX_BYTES = 1 << 29  # when unpacked


def pack(data: object) -> str:
    """Its CRC-32 in eight hex digits, and then Base64 of zlib of JSON."""
    text = json.dumps(data, separators=(",", ":"), allow_nan=False, check_circular=False)
    packed = base64.b64encode(zlib.compress(text.encode(), 4))
    return f"{zlib.crc32(packed):08x}{packed.decode()}"


def is_whole(packed: object) -> bool:
    return isinstance(packed, str) and packed.isascii() and packed[:8] == f"{zlib.crc32(packed[8:].encode()):08x}"


def unpack(packed: str, file: str) -> Any:
    try:
        return json.loads(zlib.decompressobj().decompress(base64.b64decode(packed[8:]), _MAX_BYTES))
    except (ValueError, RecursionError, zlib.error) as error:
        raise DamagedState(file, "", f"the state in it is damaged: {error!r:.200}") from None
