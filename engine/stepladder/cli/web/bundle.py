"""Turns the files that a game needs into what its page loads: one archive, and the sounds beside it."""

import gzip
import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from stepladder.cli.contents.kinds import OUTLINE_FONT_SUFFIXES, text_of
from stepladder.cli.web.fonts import bake_font
from stepladder.cli.web.game_files import LIBRARIES
from stepladder.cli.web.images import embedded_images, predecode
from stepladder.cli.web.pyodide import BYTECODE_SUFFIX, Pyodide
from stepladder.content.images import predecoded
from stepladder.content.images.aseprite_file import ASEPRITE_SUFFIXES
from stepladder.content.images.image_file import IMAGE_SUFFIXES
from stepladder.scenes.audio import SUFFIXES as SOUND_SUFFIXES
from stepladder.shell.web import glyphs

_STREAMED_BYTES = 300_000  # a compressed sound this large would decode to several megabytes
_STREAMED_WAV_BYTES = 3_000_000


@dataclass
class Bundle:
    contents: dict[str, bytes] = field(default_factory=dict)
    """The page's file system. A sound or an image is an empty file there, so that it is still found by name."""
    downloads: dict[str, bytes] = field(default_factory=dict)
    """The files that are fetched after the game has started, by URL."""
    sounds: dict[str, dict[str, object]] = field(default_factory=dict)
    fonts: dict[str, str] = field(default_factory=dict)
    ogg_decoder: str = ""

    def archive(self) -> bytes:
        """What `unpack` in `page/loader.js` reads."""
        paths = sorted(self.contents)
        index = json.dumps([(path, len(self.contents[path])) for path in paths]).encode()
        return gzip.compress(b"".join([index, b"\n", *(self.contents[path] for path in paths)]), 6, mtime=0)


def make_bundle(files: Mapping[str, Path], folders: Iterable[str], pyodide: Pyodide, *, script: str) -> Bundle:
    """`files` are by their paths in the page, and `folders` must exist there. The page runs `script` first."""
    # Arcade's folder must be there for `:resources:` names to be looked up. Nothing can be imported from it.
    bundle = Bundle({f"{folder}/.empty": b"" for folder in (*folders, f"{LIBRARIES}/arcade/resources")})
    text = "\n".join(
        text_of(file) for path, file in files.items() if not (path.startswith(LIBRARIES) and path.endswith(".py"))
    )
    for path, file in files.items():
        suffix = file.suffix.lower()
        content = bundle.contents[path] = file.read_bytes()
        if suffix in IMAGE_SUFFIXES:
            _add_image(bundle, path, file)
            if suffix not in ASEPRITE_SUFFIXES:  # whose tags and slices are read in the page
                bundle.contents[path] = b""
        elif suffix in SOUND_SUFFIXES:
            url = f"sounds/{short_hash(content)}{suffix}"
            large = len(content) > (_STREAMED_WAV_BYTES if suffix == ".wav" else _STREAMED_BYTES)
            bundle.sounds[path] = {"url": url, "streamed": large or file.parent.name.lower() == "music"}
            bundle.downloads[url], bundle.contents[path] = content, b""
        elif suffix in OUTLINE_FONT_SUFFIXES:
            bundle.fonts[glyphs.family_of(content)] = path
            bundle.contents |= {
                (glyphs.FOLDER / face.file_name).as_posix(): face.dump() for face in bake_font(file, text)
            }
    for data in embedded_images(text):
        _add_image(bundle, "", Path("embedded image"), data)
    _compile(bundle.contents, pyodide, script)
    return bundle


def short_hash(content: bytes) -> str:
    """Part of a file's name, so that a browser never takes an old copy from its cache."""
    return hashlib.sha256(content).hexdigest()[:16]


def _add_image(bundle: Bundle, path: str, file: Path, data: bytes = b"") -> None:
    name = predecoded.FOLDER / predecoded.predecoded_name(path, data)
    bundle.contents[name.as_posix()] = predecode(file, data).dump()


def _compile(contents: dict[str, bytes], pyodide: Pyodide, script: str) -> None:
    """Replace the libraries' source with bytecode. The game's stays too, for its tracebacks.

    A script is always run from its source. Leaving it out spares a game of one file the start of the compiler.
    """
    sources = {path: text for path, text in contents.items() if path.endswith(".py") and path != script}
    for path, bytecode in pyodide.compile(sources).items():
        if path.startswith(f"{LIBRARIES}/"):
            del contents[path]
            contents[f"{path}c"] = bytecode
        else:
            source = PurePosixPath(path)
            contents[f"{source.parent}/__pycache__/{source.stem}{BYTECODE_SUFFIX}"] = bytecode
