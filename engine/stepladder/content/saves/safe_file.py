"""A JSON file that survives crashes, corruption, downgrades, full disks and other windows, whatever it holds.

A save is written to a temporary file, which is flushed to disk and then renamed over the save. The one before it is
kept as NAME.previous.json. A damaged file is set aside as NAME.damaged-1.json, and another window's save as
NAME.kept-1.json; neither is ever overwritten. A file that is too new, names an unknown class or enum member, or can't
be opened is left untouched, and saves then go to memory. While another program holds a file, each read or rename is
tried again for a second.
"""

import contextlib
import itertools
import json
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from stepladder.content.saves.disk import (
    HAS_THREADS,
    BackgroundSync,
    link_atomically,
    locked_folder,
    remove_stale_temporaries,
    retry_while_locked,
    write_atomically,
)
from stepladder.core.translation import tr

Document = dict[str, Any]


class Damaged(Exception):
    """The file is corrupt."""


class Incompatible(Exception):
    """The file is valid, but this version of the game can't use it and must not overwrite it."""

    path: Path | None = None


def dump_document(document: Document, indent: int | None = 2) -> bytes:
    """A document as the bytes of its file."""
    text = json.dumps(document, indent=indent, ensure_ascii=False, allow_nan=False)
    return (text + "\n").encode("utf-8", "surrogatepass")


def parse_document(content: bytes) -> Document:
    """The JSON object in a file's bytes, or raise Damaged."""
    try:
        document = json.loads(content)  # from bytes, so a BOM or UTF-16 from an editor is understood
    except json.JSONDecodeError as error:
        raise Damaged(f"line {error.lineno} is not JSON") from None
    except UnicodeDecodeError as error:
        raise Damaged(f"wrong encoding: it is not {error.encoding.upper()} text") from None
    except (ValueError, RecursionError):
        raise Damaged("it is not JSON") from None
    if not isinstance(document, dict):
        raise Damaged("it is not a JSON object")
    return document


class SafeFile:
    """One JSON object in a file, written atomically, with a previous copy to fall back on.

    `check` raises Damaged or Incompatible for a document that can't be used. File errors go to `tell`, and are never
    raised. With no `path`, or when writing fails, the document is kept in memory.

    An incompatible file is not saved over or, with `replaces_refused`, is first kept under another name. So is one
    that another window wrote since this last loaded or saved it or, before that, since the time `opened_at`.
    """

    def __init__(
        self,
        path: Path | None,
        *,
        tell: Callable[[str], None],
        check: Callable[[Document], object] = lambda _: None,
        indent: int | None = 2,
        replaces_refused: bool = False,
    ) -> None:
        self.path = path
        self.opened_at = time.time()
        self.seen: bytes | None = None  # what the file held when it was last loaded or saved; empty if there was none
        self.checked: bytes | None = None  # the latest bytes known to be sound
        self.unwritten: bytes | None = None  # the latest save, if it is not on disk
        self.worth_keeping: bytes | None = None  # if the file holds this, a save keeps a copy
        self.keeps_earlier = False  # whether the next save keeps a copy of any file, as "earlier"
        self._tell = tell
        self._indent = indent
        self._check = check
        self._replaces_refused = replaces_refused
        self._load_failed = False  # the file exists but could not be loaded, so saving would lose what it holds
        self._sync: BackgroundSync | None = None  # until the file is known to be on the disk
        self._sync_failed = False

    def load(self) -> Document | None:
        """The saved document; else the previous copy if the file is damaged; else None."""
        content = self.unwritten
        if content is None and self.path is not None:
            try:
                content = self._recover(self.path, writing=False)
                self.seen, self._load_failed = content or b"", False
            except (OSError, Incompatible) as error:
                self._load_failed = True
                name, cause = self.path.name, _reason(error)
                self._tell(tr("Could not load {file}: {cause}. It is left as it is.", file=name, cause=cause))
        return None if content is None else parse_document(content)

    def peek(self, check: Callable[[Document], object] | None = None) -> Document | None:
        """What `load` would give, with no message and no repair. `check` is a quicker one to use instead."""
        content = self.unwritten
        if content is None and self.path is not None:
            with contextlib.suppress(OSError, Incompatible):
                try:
                    content = self._read(self.path, check)
                except Damaged:
                    content = self._read_previous(self.path, check)
        return None if content is None else parse_document(content)

    def save(self, document: Document, *, wait: bool = True) -> bool:
        """Write the document, keeping the previous copy. False, with a message, if it could not be written.

        Without `wait`, a thread waits for the disk. Until it is done, the previous copy is one that is on the disk.
        """
        self.unwritten = content = dump_document(document, self._indent)
        if self.path is None:
            return True
        try:
            with locked_folder(self.path.parent):
                previous, notice = self._make_way(self.path, content)
                if previous != content:
                    self._write(self.path, content, previous, wait=wait or not HAS_THREADS)
        except (OSError, Incompatible) as error:
            self._tell_not_saved(self.path, error)
            return False
        self.seen = self.checked = content
        self.unwritten, self._load_failed, self.keeps_earlier = None, False, False
        if notice:
            self._tell(notice)
        return True

    def poll_sync(self) -> bool:
        """Return False if the latest save failed to reach the disk after `save` had returned. It says so once."""
        if self.path is not None and self._sync is not None and not self._sync.is_alive():
            error, self._sync = self._sync.error, None
            self._sync_failed = error is not None
            if error is not None:
                self._tell_not_saved(self.path, error)
        return not self._sync_failed

    def _tell_not_saved(self, path: Path, error: Exception) -> None:
        self._tell(tr("Could not save {file}: {cause}.", file=path.name, cause=_reason(error)))

    def _make_way(self, path: Path, content: bytes) -> tuple[bytes | None, str]:
        """Keep a file that a save must not destroy. Return the next previous copy, and what to tell the player."""
        try:
            previous = self._recover(path, writing=True)
            if self._load_failed and previous is not None:
                raise Incompatible("it could not be loaded earlier, and saving would replace it")
        except Incompatible as error:
            if not self._replaces_refused:
                raise
            kept = _keep(path, "kept")
            if error.path not in (None, path):  # the file is damaged, and it is the previous copy that was refused
                kept = _keep(path, "kept", source=error.path)
            message = tr(
                "The game that was in {file} can't be loaded, and is kept as {copy}.", file=path.name, copy=kept.name
            )
            return None, message
        if previous is None or previous == content:
            return previous, ""
        if not self._is_from_another_window(path, previous):
            if previous == self.worth_keeping or self.keeps_earlier:
                _keep(path, "kept" if previous == self.worth_keeping else "earlier")
            return previous, ""
        return previous, tr(
            "Another window saved {file} meanwhile. This window's save is now in use, and the other is kept as {copy}.",
            file=path.name,
            copy=_keep(path, "kept").name,
        )

    def _is_from_another_window(self, path: Path, content: bytes) -> bool:
        return path.stat().st_mtime > self.opened_at if self.seen is None else content != self.seen

    def _write(self, path: Path, content: bytes, previous: bytes | None, *, wait: bool) -> None:
        remove_stale_temporaries(path)
        is_on_disk = self.poll_sync() and self._sync is None
        if previous is not None and (wait or is_on_disk):
            copy = _sibling(path, "previous")
            if wait or not link_atomically(copy, path):
                write_atomically(copy, previous)
        write_atomically(path, content, sync=wait)
        self._sync, self._sync_failed = None if wait else BackgroundSync(path), False

    def _read(self, path: Path, check: Callable[[Document], object] | None = None) -> bytes | None:
        """Return a file's bytes, checked, or None if there is no such file."""
        try:
            content = retry_while_locked(path.read_bytes)
        except (FileNotFoundError, NotADirectoryError):
            return None
        if content != self.checked:
            try:
                (check or self._check)(parse_document(content))
            except Incompatible as error:
                error.path = path
                raise
            self.checked = self.checked if check else content
        return content

    def _read_previous(self, path: Path, check: Callable[[Document], object] | None = None) -> bytes | None:
        try:
            return self._read(_sibling(path, "previous"), check)
        except (Damaged, IsADirectoryError):
            return None

    def _recover(self, path: Path, *, writing: bool) -> bytes | None:
        """Return the file's bytes. A damaged file is set aside, and the previous copy takes its place."""
        try:
            return self._read(path)
        except Damaged as damage:
            cause = str(damage)
        previous = self._read_previous(path)
        try:
            fate = tr("was set aside as {file}", file=_set_aside(path, previous).name)
        except OSError as error:
            if writing:  # a damaged file is never overwritten
                raise
            fate = tr("could not be set aside ({cause})", cause=_reason(error))
        self.seen = previous or b""
        outcome = tr("Starting afresh" if previous is None else "The previous copy is used")
        values = {"file": path.name, "cause": cause, "fate": fate, "outcome": outcome}
        self._tell(tr("{file} is damaged ({cause}) and {fate}. {outcome}.", **values))
        return previous


def kept_from(path: Path) -> Path | None:
    """For a copy that was kept when another save took a file's place, that file."""
    found = re.fullmatch(r"(.+)\.(?:kept|earlier)-\d+", path.stem)
    return path.with_stem(found[1]) if found else None


def _set_aside(path: Path, replacement: bytes | None) -> Path:
    """Keep a damaged file under another name, and return that."""
    if replacement is None:
        kept = _free_name(path, "damaged", retry_while_locked(path.read_bytes))
        retry_while_locked(lambda: path.replace(kept))
    else:  # Copied, not moved, so that there is a file at `path` at every moment.
        kept = _keep(path, "damaged")
        write_atomically(path, replacement)
    return kept


def _keep(path: Path, tag: str, *, source: Path | None = None) -> Path:
    """Copy a file, or `source`, to a numbered name beside it that is never written again, and return that."""
    content = retry_while_locked((source or path).read_bytes)
    kept = _free_name(path, tag, content)
    write_atomically(kept, content)
    return kept


def _free_name(path: Path, tag: str, content: bytes) -> Path:
    names = (_sibling(path, f"{tag}-{number}") for number in itertools.count(1))
    # An attempt that then ran out of space may have made the copy already.
    return next(name for name in names if not name.exists() or (name.is_file() and name.read_bytes() == content))


def _sibling(path: Path, tag: str) -> Path:
    return path.with_name(f"{path.stem}.{tag}{path.suffix}")


def _reason(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
