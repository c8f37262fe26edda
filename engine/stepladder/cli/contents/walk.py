"""Lists the files in a folder that a build might take."""

from collections.abc import Iterator
from pathlib import Path

from stepladder.cli.contents.output_folder import BUILD_MARKER
from stepladder.content.files.paths import listing

_CACHES = ("__pycache__", "node_modules")


def walk(path: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Yield the files at or under a path, skipping hidden files, caches, virtual environments and earlier builds.

    `above` are the real folders that lead to `path`. A link back to one of them is not followed.
    """
    if path.is_file():
        yield path
    elif names := listing(path):
        real = path.resolve()
        if "pyvenv.cfg" in names or (path / BUILD_MARKER).exists() or any(each.is_relative_to(real) for each in above):
            return
        for name in names:
            if not (name.startswith(".") or name in _CACHES):
                yield from walk(path / name, (*above, real))
