"""Says what a build left out, and lists what it took."""

import os
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from stepladder.cli.contents.choose import Contents
from stepladder.cli.contents.entry_point import EntryPoint

_FEW = 8  # files; a folder with more, all left out, is named as a whole
_MOST_NAMES = 100


def summary(contents: Contents, entry: EntryPoint) -> Iterator[str]:
    """Yield the lines to print."""
    taken = [*contents.imports.modules, *contents.files]
    in_use = {folder for file in taken for folder in file.parents}
    for reason in dict.fromkeys(contents.left_out.values()):
        yield f"Left out, as {reason}:"
        yield from _wrapped([file for file, why in contents.left_out.items() if why == reason], in_use, entry)
    if contents.left_out:
        yield "If the game needs one of those, add it with --include."
    if contents.ignored:
        yield "Published although git ignores them, as they are named:"
        yield from _wrapped(contents.ignored, in_use, entry)


def file_list(contents: Contents, entry: EntryPoint) -> bytes:
    """Players can read this list, so it has no path of this machine, and nothing that was left out."""
    names = sorted(_shown(file, entry) for file in (*contents.imports.modules, *contents.files))
    lines = ["The game's files in this build, which also holds the engine and its libraries:", *names, ""]
    return "\n".join(lines).encode(errors="replace")


def _wrapped(files: Iterable[Path], in_use: set[Path], entry: EntryPoint) -> list[str]:
    unused = {file: next((each for each in reversed(file.parents) if each not in in_use), file) for file in files}
    counts = Counter(unused.values())
    shown = (
        f"{_shown(top, entry)}/ ({counts[top]} files)" if counts[top] > _FEW else _shown(file, entry)
        for file, top in unused.items()
    )
    names = [name.replace(" ", "\0") for name in dict.fromkeys(shown)]  # so that no line breaks in a name
    text = ", ".join(names[:_MOST_NAMES]) + f" and {len(names) - _MOST_NAMES} more" * (len(names) > _MOST_NAMES)
    lines = textwrap.wrap(text, 116, break_long_words=False, break_on_hyphens=False)
    return ["    " + line.replace("\0", " ") for line in lines]


def _shown(path: Path, entry: EntryPoint) -> str:
    package = entry.library_of(path)
    return Path(os.path.relpath(path, package.parent if package else entry.working_folder)).as_posix()
