"""Reads and parses text, JSON, TOML and XML files. Every failure is a ContentError that names the file.

Text is UTF-8, or UTF-16 or UTF-32 with a byte order mark. XML may instead declare a single-byte encoding such as
Windows-1252. A file that declares XML entities is refused.
"""

import json
import re
import tomllib
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from stepladder.content.files.paths import PathLike, exists, locate, similar_file
from stepladder.content.files.size_limits import MAX_FILE_BYTES, MAX_NESTING
from stepladder.content.files.toml_hints import python_spellings
from stepladder.content.files.validation import wrong_type
from stepladder.core.errors import ContentError

_LOOKALIKES = (
    ("\u00a0", "a no-break space, where it needs a plain one"),
    ("\u201c\u201d\u2018\u2019", 'curly quotes, where it needs straight ones (")'),
    ("\\", 'a backslash; write paths with "/"'),
)
_CUT_OFF = (
    expat.errors.XML_ERROR_NO_ELEMENTS,
    expat.errors.XML_ERROR_UNCLOSED_TOKEN,
    expat.errors.XML_ERROR_PARTIAL_CHAR,
)
_SAVE_AS_UTF8 = "save the file as UTF-8"


def read_bytes(path: PathLike) -> bytes:
    """Read a file, within the size limit."""
    found = locate(path)
    if not exists(found):
        raise ContentError(path, "", f"there is no such file{similar_file(found)}")
    try:
        if not found.is_file():
            raise ContentError(path, "", "this is a folder or a device, not a file")
        if (size := found.stat().st_size) > MAX_FILE_BYTES:
            raise ContentError(path, "", f"it is {size >> 20} MB, and the limit is {MAX_FILE_BYTES >> 20} MB")
        return found.read_bytes()
    except OSError as error:
        raise ContentError(path, "", f"it can't be read: {error.strerror}") from None


def read_text(path: PathLike) -> str:
    """A file's text, as `decode_text` gives it."""
    return decode_text(read_bytes(path), path)


def decode_text(data: bytes, file: PathLike) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, honouring a byte order mark, and turn every line end into "\\n"."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise _wrong_encoding(error, file) from None
    if "\0" in text:
        cause = f"this is not a text file, or its encoding is UTF-16 with no byte order mark; {_SAVE_AS_UTF8}"
        raise ContentError(file, "", cause)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def text_start(data: bytes) -> str:
    """The first characters after any white space, for telling formats apart. It never fails."""
    return data[:4096].decode(json.detect_encoding(data), "replace").lstrip()


def read_json(path: PathLike) -> Any:
    """The value in a JSON file."""
    return parse_json(read_bytes(path), path)


def read_toml(path: PathLike) -> dict[str, Any]:
    """The table in a TOML file."""
    text = read_text(path)
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise _too_deep(path) from None
    except ValueError as error:
        cause, _, place = str(error).removesuffix(")").partition(" (at ")
        raise ContentError(path, place, f"this is not valid TOML: {cause}{_lookalike(text, place)}") from None
    _check_nesting(table, path)
    return table


def check_version(data: dict[str, Any], newest: int, file: PathLike) -> int:
    """Return the `version` of one of Stepladder's own formats (1 if absent), or raise if it is too new."""
    version = data.get("version", 1)
    if type(version) is not int or version < 1:
        raise ContentError(file, "version", wrong_type(f"a whole number such as {newest}", version).cause)
    if version > newest:
        cause = f"this file is version {version}, and this Stepladder reads up to {newest}; upgrade it"
        raise ContentError(file, "version", cause)
    return version


def parse_json(data: bytes | str, file: PathLike) -> Any:
    """Parse JSON. `file` is for error messages."""
    try:
        value = json.loads(data, strict=False)
    except UnicodeDecodeError as error:
        raise _wrong_encoding(error, file) from None
    except RecursionError:
        raise _too_deep(file) from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise ContentError(file, "", "the file is empty") from None
        cut_off = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the file is cut off" if cut_off else f"this is not valid JSON: {error.msg}"
        raise ContentError(file, f"line {error.lineno}, column {error.colno}", cause) from None
    except ValueError:
        raise ContentError(file, "", "a number in it has too many digits") from None
    return value


def parse_xml(data: bytes, file: PathLike, builder: TreeBuilder) -> Element:
    """Parse XML and return its root. Entity declarations are refused, which rules out entity expansion attacks."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    declared: list[str | None] = [None]

    def refuse_entity(*_: object) -> None:
        raise ContentError(file, f"line {parser.CurrentLineNumber}", "XML entities are not allowed")

    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entity
    parser.XmlDeclHandler = lambda _version, encoding, _standalone: declared.append(encoding)
    # A byte order mark overrides the declaration: Notepad saves as UTF-16 and leaves encoding="UTF-8" in place.
    source = data if json.detect_encoding(data) == "utf-8" else decode_text(data, file)
    try:
        parser.Parse(source, True)
    except (LookupError, ValueError):  # expat reads only Unicode and the single-byte encodings
        raise ContentError(file, "line 1", f'the encoding "{declared[-1]}" is not supported; {_SAVE_AS_UTF8}') from None
    except expat.ExpatError as error:
        reason = expat.ErrorString(error.code)
        if reason == expat.errors.XML_ERROR_INVALID_TOKEN:
            # expat reports a byte that is wrong for the encoding as a syntax error.
            _check_encoding(source, declared[-1] or "utf-8", file)
        cause = "the file is cut off" if reason in _CUT_OFF else f"this is not valid XML: {reason}"
        raise ContentError(file, f"line {error.lineno}, column {error.offset + 1}", cause) from None
    return builder.close()


def _lookalike(text: str, place: str) -> str:
    """A suffix for a TOML error, if the line at `place` has a likely culprit such as a curly quote."""
    number = re.match(r"line (\d+)", place)
    line = text.split("\n")[int(number[1]) - 1] if number else text.rstrip().rpartition("\n")[2]
    found = (f"; the line has {name}" for marks, name in _LOOKALIKES if any(mark in line for mark in marks))
    return next(found, "") or python_spellings(line)


def _check_nesting(value: object, file: PathLike) -> None:
    level: Iterable[object] = [value]
    for _ in range(MAX_NESTING + 1):
        inner = (item.values() if isinstance(item, dict) else item for item in level)
        level = [each for items in inner if isinstance(items, Iterable) for each in items]
        level = [each for each in level if isinstance(each, dict | list)]
        if not level:
            return
    raise _too_deep(file)


def _too_deep(file: PathLike) -> ContentError:
    return ContentError(file, "", f"it is nested too deeply; the limit is {MAX_NESTING} levels")


def _check_encoding(source: bytes | str, encoding: str, file: PathLike) -> None:
    try:
        if isinstance(source, bytes):
            source.decode(encoding)
    except UnicodeDecodeError as error:
        raise _wrong_encoding(error, file, encoding) from None


def _wrong_encoding(error: UnicodeDecodeError, file: PathLike, encoding: str = "") -> ContentError:
    line = error.object.count(b"\n", 0, error.start) + 1
    cause = f"wrong encoding: this is not {(encoding or error.encoding).upper()} text; {_SAVE_AS_UTF8}"
    return ContentError(file, f"line {line}", cause)
