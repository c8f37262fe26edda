"""Readies a build's sounds for every phone and host: a decoder for Ogg, and few enough files for itch.io.

itch.io takes 1,000 files, so a game with over 800 sounds has its effects joined into a few.
"""

from collections.abc import Callable, Collection

from stepladder.cli.web.bundle import Bundle, short_hash
from stepladder.cli.web.npm import package_files

_MOST_FILES = 1000  # in a zip that itch.io takes
_MOST_SOUND_FILES = 800  # which leaves room for the rest of the page
_PACK_BYTES = 1_000_000

_DECODER = (
    "@wasm-audio-decoders/ogg-vorbis",
    "0.1.20",
    "sha512-zaQPasU5usRjUDXtXOHYED5tfkR4QMXd+EH3Nrz1+4+M5pCsdD+s9YxJqb0oqnTyRu/KUujOmu5Z/m/NT47vwg==",
)
_PARSER = (  # which is inside the decoder's script
    "codec-parser",
    "2.5.0",
    "sha512-Ru9t80fV8B0ZiixQl8xhMTLru+dzuis/KQld32/x5T/+3LwZb0/YvQdSKytX9JqCnRdiupvAvyYJINKrXieziQ==",
)
_DECODER_URL = f"ogg-vorbis-decoder-{_DECODER[1]}.js"
_NOTICE = f"""{_DECODER_URL} is {_DECODER[0]}, unchanged. Only a browser that can't decode Ogg loads it.
Copyright Ethan Halsall, under the MIT License: https://opensource.org/license/mit
Its source is at https://github.com/eshaz/wasm-audio-decoders
It contains libvorbis and libogg, copyright the Xiph.Org Foundation, under the BSD License: https://xiph.org/licenses/bsd/
It contains {_PARSER[0]} {_PARSER[1]}, copyright Ethan Halsall, whose source is at https://github.com/eshaz/codec-parser
That is under the GNU Lesser General Public License, version 3 or later:

"""


def add_ogg_decoder(bundle: Bundle, report: Callable[[str], None]) -> None:
    """Add the script that `page/decoding.js` falls back on, if the game has Ogg sound."""
    if any(path.lower().endswith(".ogg") for path in bundle.sounds):
        bundle.ogg_decoder = _DECODER_URL
        bundle.downloads[_DECODER_URL] = package_files(*_DECODER, report)["dist/ogg-vorbis-decoder.min.js"]
        licence = package_files(*_PARSER, report)["LICENSE"]
        bundle.downloads["licences/ogg-vorbis-decoder.txt"] = _NOTICE.encode() + licence


def pack_effects(bundle: Bundle) -> None:
    """If there are too many sounds to have a file each, join those that are not streamed."""
    if len(bundle.downloads) <= _MOST_SOUND_FILES:
        return
    streamed = {sound["url"] for sound in bundle.sounds.values() if sound["streamed"]}
    packs: list[tuple[bytearray, dict[object, tuple[int, int]]]] = []
    for url in sorted(bundle.downloads.keys() - streamed):
        if not packs or len(packs[-1][0]) >= _PACK_BYTES:
            packs.append((bytearray(), {}))
        (pack, ranges), content = packs[-1], bundle.downloads.pop(url)
        ranges[url] = (len(pack), len(pack) + len(content))
        pack += content
    moved: dict[object, dict[str, object]] = {}
    for pack, ranges in packs:
        url = f"sounds/{short_hash(bytes(pack))}.data"
        bundle.downloads[url] = bytes(pack)
        moved |= {old: {"url": url, "range": place} for old, place in ranges.items()}
    for sound in bundle.sounds.values():
        sound.update(moved.get(sound["url"], {}))


def file_count_warning(paths: Collection[str]) -> str:
    """Why itch.io would refuse a zip of these files, or ""."""
    if len(paths) <= _MOST_FILES:
        return ""
    count = sum(path.startswith("sounds/") for path in paths)
    return (
        f"The zip has {len(paths):,} files, and itch.io takes {_MOST_FILES:,} at most. {count:,} are sounds: "
        "one that is in a music folder or is large is streamed, and needs a file of its own. Move short ones out of "
        "music folders, or use another host."
    )
