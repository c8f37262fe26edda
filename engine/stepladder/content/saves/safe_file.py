"""A JSON file that survives crashes, corruption, downgrades and full disks. It knows nothing of what it holds."""

import contextlib
import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from stepladder.content.saves.disk import remove_stale_temporaries, retry_while_locked, write_atomically
from stepladder.core.translation import tr

Document = dict[str, Any]


class Damaged(Exception):
    """The file is corrupt."""


class Incompatible(Exception):
    """The file is valid, but this version of the game can't use it and must not overwrite it."""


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
    """

    def __init__(
        self,
        path: Path | None,
        *,
        tell: Callable[[str], None],
        check: Callable[[Document], object] = lambda _: None,
        indent: int | None = 2,
    ) -> None:
        self.path = path
        self._tell = tell
        self._indent = indent
        self._check = check
        self._checked: bytes | None = None  # the latest bytes known to be sound
        self.unwritten: bytes | None = None  # the latest save, if it is not on disk
        self._load_failed = False  # the file exists but could not be loaded, so saving would lose what it holds

    def load(self) -> Document | None:
        """The saved document; else the previous copy if the file is damaged; else None."""
        content = self.unwritten
        if content is None and self.path is not None:
            try:
                content, self._load_failed = self._recover(self.path, writing=False), False
            except (OSError, Incompatible) as error:
                self._load_failed = True
                name, cause = self.path.name, _reason(error)
                self._tell(tr("Could not load {file}: {cause}. It is left as it is.", file=name, cause=cause))
        return None if content is None else parse_document(content)

    def peek(self) -> Document | None:
        """What `load` would give, with no message and no repair."""
        content = self.unwritten
        if content is None and self.path is not None:
            with contextlib.suppress(OSError, Incompatible):
                try:
                    content = self._read(self.path)
                except Damaged:
                    content = self._read_previous(self.path)
        return None if content is None else parse_document(content)

    def save(self, document: Document) -> bool:
        """Write the document, keeping the previous copy. False, with a message, if it could not be written."""
        self.unwritten = content = dump_document(document, self._indent)
        if self.path is None:
            return True
        try:
            previous = self._recover(self.path, writing=True)
            if self._load_failed and previous is not None:
                raise Incompatible("it could not be loaded earlier, and saving would replace it")
            if previous != content:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                remove_stale_temporaries(self.path)
                if previous is not None:
                    write_atomically(_sibling(self.path, "previous"), previous)
                write_atomically(self.path, content)
        except (OSError, Incompatible) as error:
            self._tell(tr("Could not save {file}: {cause}.", file=self.path.name, cause=_reason(error)))
            return False
        self.unwritten, self._load_failed = None, False
        return True

    def _read(self, path: Path) -> bytes | None:
        """Return a file's bytes, checked, or None if there is no such file."""
        try:
            content = retry_while_locked(path.read_bytes)
        except (FileNotFoundError, NotADirectoryError):
            return None
        if content != self._checked:
            self._check(parse_document(content))
            self._checked = content
        return content

    def _read_previous(self, path: Path) -> bytes | None:
        try:
            return self._read(_sibling(path, "previous"))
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
        outcome = tr("Starting afresh" if previous is None else "The previous copy is used")
        values = {"file": path.name, "cause": cause, "fate": fate, "outcome": outcome}
        self._tell(tr("{file} is damaged ({cause}) and {fate}. {outcome}.", **values))
        return previous


def _set_aside(path: Path, replacement: bytes | None) -> Path:
    """Keep a damaged file under another name, and return that."""
    damaged = retry_while_locked(path.read_bytes)
    names = (_sibling(path, f"damaged-{number}") for number in itertools.count(1))
    # An attempt that then ran out of space may have made the copy already.
    kept = next(name for name in names if not name.exists() or (name.is_file() and name.read_bytes() == damaged))
    if replacement is None:
        retry_while_locked(lambda: path.replace(kept))
    else:  # Copied, not moved, so that there is a file at `path` at every moment.
        write_atomically(kept, damaged)
        write_atomically(path, replacement)
    return kept


def _sibling(path: Path, tag: str) -> Path:
    return path.with_name(f"{path.stem}.{tag}{path.suffix}")


def _reason(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
