"""Atomic writes, a lock for them, and reads and renames that wait for a virus scanner to let go of the file."""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_RETRY_DELAYS = (0.01, 0.02, 0.04, 0.08, 0.1, 0.15, 0.2, 0.2, 0.2)  # seconds; one in all
_LOCK_SECONDS = 5
_STALE_SECONDS = 3600  # a temporary file this old was left by a killed process

HAS_THREADS = sys.platform != "emscripten"


def retry_while_locked(operation: Callable[[], T]) -> T:
    """Call `operation`, and again for up to a second if it is refused, as Windows refuses a file that is open."""
    for delay in _RETRY_DELAYS:
        try:
            return operation()
        except PermissionError:
            time.sleep(delay)
    return operation()


@contextlib.contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    """Make a folder, and keep other windows from saving in it meanwhile.

    If the file system has no locks, or another window hangs while it has this one, the save goes ahead without it.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError, ImportError):
            if sys.platform == "win32":
                import msvcrt

                handle = os.open(folder / ".lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
                lock = partial(msvcrt.locking, handle, msvcrt.LK_NBLCK, 1)
                taken: type[OSError] = OSError  # Wine gives no particular error
            else:
                import fcntl

                handle = os.open(folder, os.O_RDONLY)
                lock = partial(fcntl.flock, handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                taken: type[OSError] = BlockingIOError
            stack.callback(os.close, handle)
            for delay in _RETRY_DELAYS * _LOCK_SECONDS if HAS_THREADS else ():
                with contextlib.suppress(taken):
                    lock()
                    break
                time.sleep(delay)
        yield


def write_atomically(path: Path, content: bytes, *, sync: bool = True) -> None:
    """Replace a file so that, whenever the process dies, it holds all of the old bytes or all of the new.

    With `sync` that holds through a power cut too, at the cost of waiting for the disk. If `path` is a link, its
    target is replaced.
    """
    with _replacing(path) as temporary, temporary.open("wb") as file:
        file.write(content)
        file.flush()
        if sync:
            os.fsync(file.fileno())


def link_atomically(path: Path, source: Path) -> bool:
    """Replace a file with a hard link, which needs no sync of its own. False where the file system has none."""
    try:
        with _replacing(path) as temporary:
            temporary.hardlink_to(os.path.realpath(source))
    except (OSError, NotImplementedError):
        return False
    return True


class BackgroundSync(threading.Thread):
    """Waits for a file to reach the disk, so that the frame needn't. The process doesn't exit before it."""

    def __init__(self, path: Path) -> None:
        super().__init__(name=f"sync {path.name}")
        self._path = path
        self.error: OSError | None = None
        self.start()

    def run(self) -> None:
        try:
            with contextlib.suppress(FileNotFoundError), retry_while_locked(lambda: self._path.open("r+b")) as file:
                os.fsync(file.fileno())
        except OSError as error:
            self.error = error


@contextlib.contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary name, and rename the file that is made under it over `path`."""
    target = Path(os.path.realpath(path))
    # Not the tempfile module: on Windows, in a folder that can't be written, it tries other names almost for ever.
    temporary = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        temporary.unlink(missing_ok=True)  # what a killed process left may be a link to a save
        yield temporary
        retry_while_locked(lambda: temporary.replace(target))
    except OSError as error:  # report the real file's name, not the temporary one
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def remove_stale_temporaries(path: Path) -> None:
    """Delete what killed processes left of their writes to this file and its copies."""
    for temporary in path.parent.glob(".*.tmp"):
        with contextlib.suppress(OSError):
            ours = temporary.name.startswith(f".{path.stem}.")
            if ours and time.time() - temporary.stat().st_mtime > _STALE_SECONDS:
                temporary.unlink()
