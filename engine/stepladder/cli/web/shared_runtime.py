"""The folder of `--runtime`: one copy of Python and the engine, which the pages of several games load.

Such a build has no zip. The folder only gains files, so earlier games keep working.
"""

import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from stepladder.cli.web.bundle import Bundle, short_hash
from stepladder.cli.web.compiled_engine import SUFFIX
from stepladder.cli.web.game_files import LIBRARIES
from stepladder.content.saves.disk import write_atomically
from stepladder.core.errors import ContentError


class SharedRuntime:
    """Each file's name has its version or its hash. So a build only adds files, and earlier games keep working."""

    def __init__(self, folder: Path, game_folder: Path) -> None:
        if folder.resolve().is_relative_to(game_folder.resolve()):
            raise ContentError(folder, "", f"each build replaces {game_folder}; choose a --runtime outside it")
        if folder.exists() and not folder.is_dir():
            raise ContentError(folder, "", "this is a file; give --runtime a folder")
        try:
            way = os.path.relpath(folder, game_folder)
        except ValueError:
            raise ContentError(
                folder, "", f"it is not on the drive of {game_folder}, so no link can reach it"
            ) from None
        self._folder = folder
        self.url = f"{quote(Path(way).as_posix())}/"
        """The folder's address, from the game's page."""

    def add(self, files: Mapping[str, bytes]) -> None:
        for name, content in files.items():
            file = self._folder / name
            if not (file.is_file() and file.read_bytes() == content):
                file.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(file, content)


def take_engine(bundle: Bundle) -> dict[str, bytes]:
    """Move the engine's code out of a bundle, into an archive of its own, and return that by its name."""
    code = [
        path
        for path in bundle.contents
        if path.endswith(SUFFIX) or (path.startswith(f"{LIBRARIES}/stepladder/") and path.endswith(".pyc"))
    ]
    archive = Bundle({path: bundle.contents.pop(path) for path in code}).archive()
    return {f"engine-{short_hash(archive)}.data": archive}
