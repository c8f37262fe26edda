"""Tells which files have been saved. Polling is cheap, and works on every file system and with every editor."""

from collections.abc import Iterable
from pathlib import Path

_Signature = tuple[int, int, int] | None


class FileWatcher:
    """A file that doesn't exist may be watched too, and so may a folder."""

    def __init__(self) -> None:
        self._signatures: dict[Path, _Signature] = {}

    def watch(self, paths: Iterable[Path]) -> set[Path]:
        """Return those that are new to it."""
        new = {path for path in paths if path not in self._signatures}
        self._signatures |= {path: _signature(path) for path in new}
        return new

    def watch_their_folders(self) -> None:
        self.watch([path.parent for path in self._signatures if not path.is_dir()])

    def leave_folders(self) -> None:
        self._signatures = {path: signature for path, signature in self._signatures.items() if not path.is_dir()}

    def poll(self) -> set[Path]:
        """Return those that have changed since the last call."""
        changed = {path: now for path, before in self._signatures.items() if (now := _signature(path)) != before}
        self._signatures |= changed
        return set(changed)


def _signature(path: Path) -> _Signature:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
