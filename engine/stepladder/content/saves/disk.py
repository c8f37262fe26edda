"""Atomic writes, and reads and renames that wait for a virus scanner to let go of the file."""

import contextlib
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_RETRY_DELAYS = (0.01, 0.02, 0.04, 0.08, 0.1, 0.15, 0.2, 0.2, 0.2)  # seconds; one in all
_STALE_SECONDS = 3600  # a temporary file this old was left by a killed process


def retry_while_locked(operation: Callable[[], T]) -> T:
    """Call `operation`, and again for up to a second if it is refused, as Windows refuses a file that is open."""
    for delay in _RETRY_DELAYS:
        try:
            return operation()
        except PermissionError:
            time.sleep(delay)
    return operation()


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file so that, whenever the process dies, it holds all of the old bytes or all of the new.

    If `path` is a link, its target is replaced.
    """
    target = Path(os.path.realpath(path))
    # Not the tempfile module: on Windows, in a folder that can't be written, it tries other names almost for ever.
    temporary = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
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
