"""Finds the portrait that goes with a speaker or a line."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from stepladder.content.assets import Assets
from stepladder.content.files.paths import locate
from stepladder.content.readers.sheets.reader import SHEET_SUFFIXES

FOLDER = "portraits"


@lru_cache(maxsize=1)
def portraits_in(assets: Assets) -> dict[str, str]:
    """The asset name of each image in the portraits folder, by `portrait_key`."""
    files = (file for file in locate(FOLDER, assets.roots[0]).glob("*") if file.suffix.lower() in SHEET_SUFFIXES)
    return {portrait_key(file.stem): f"{FOLDER}/{file.stem}" for file in sorted(files)}


def portrait_key(name: str) -> str:
    """What is the same in a speaker's name and their portrait's: "Old Ada" and "old_ada.png" match."""
    return unicodedata.normalize("NFC", name).casefold().replace(" ", "_")


def tagged_portrait(tags: Iterable[str]) -> str | None:
    """The name in a line's `#portrait:` tag, if it has one."""
    return next((tag.partition(":")[2] for tag in tags if tag.startswith("portrait:")), None)
