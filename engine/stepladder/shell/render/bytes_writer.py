"""librt's BytesWriter, which compiled code fills without making objects. A browser may have no librt."""

from io import BytesIO
from struct import Struct
from typing import TYPE_CHECKING

try:
    from librt.strings import BytesWriter as BytesWriter, write_f32_le as write_f32_le
except ImportError:
    if not TYPE_CHECKING:
        BytesWriter = BytesIO
        _pack_f32 = Struct("<f").pack

        def write_f32_le(writer: BytesIO, value: float) -> None:
            writer.write(_pack_f32(value))
