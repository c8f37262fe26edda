"""Where saves go: the user's folder, and the file for a slot's name."""

import hashlib
import os
import re
import unicodedata
from pathlib import Path

FOLDER_VARIABLE = "STEPLADDER_USER_FOLDER"

_MAX_NAME_BYTES = 160  # file systems allow 255, and copies and temporary files add to the name
_UNPORTABLE = re.compile(
    r"""[\x00-\x1f<>:"\\|?*\ud800-\udfff]  # characters that Windows refuses, and lone surrogates
    | (^|/) (con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) [ ]* ($|[./])  # Windows' devices
    | (^|/) [. ]* ($|/)  # an empty part, as in an absolute path, or ".."
    | ([. ]|\.json) /  # a folder that Windows would rename, or that has a save's name
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Another save's copies, and what is settings.json where letter case doesn't count.
_TAKEN = re.compile(r"(?i:.*\.(previous|damaged-\d+))|(?!settings$)(?i:settings)", re.DOTALL)


def user_folder(title: str) -> Path:
    """Where the platform keeps a game's files for this user. It is made on the first save."""
    name = _slug(title)[:80] or "game"
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen) / name
    import platformdirs

    return platformdirs.user_data_path(name, appauthor=False)


def slot_path(folder: Path, name: str) -> Path:
    """The file for a save's name, which may be any text. It is always inside `folder`.

    It is `<name>.json` if every platform allows that beside the other saves, and otherwise its letters and a hash.
    """
    encoded, taken = name.encode(errors="surrogatepass"), _TAKEN.fullmatch(name)
    plain = Path(f"{name}.json")
    hashed = folder / f"{_slug(name)[:30] or 'slot'}-{hashlib.sha256(encoded).hexdigest()[:12]}.json"
    if not (taken or _UNPORTABLE.search(name) or len(encoded) > _MAX_NAME_BYTES):
        return hashed if os.path.isfile(hashed) or _differs_only_in_case(folder, plain) else folder / plain  # noqa: PTH113
    # A player may have a file under the name as it is. That stays in use, if it is inside the folder.
    inside = not plain.anchor and all(part.strip(". ") for part in plain.parts)
    spelt_as_is = str(plain) == f"{name}.json".replace("/", os.sep)  # "a//b" must not open the slot "a/b"
    if inside and spelt_as_is and not taken and not os.path.isfile(hashed) and os.path.isfile(folder / plain):  # noqa: PTH113
        return folder / plain
    return hashed


def _differs_only_in_case(folder: Path, file: Path) -> bool:
    """Whether Windows and macOS would take this for a file or a subfolder that is there under another name."""
    for part in file.parts:
        try:
            names = {unicodedata.normalize("NFC", each.name) for each in folder.iterdir()}
        except OSError:
            return False
        if (name := unicodedata.normalize("NFC", part)) not in names:
            return name.casefold() in map(str.casefold, names)
        folder /= part
    return False


def _slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text.casefold()).strip("-")
