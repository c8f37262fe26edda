"""Keeps the dresser from overwriting a map that somebody has edited.

A dressed map ends in a comment with a digest of the rest. Tiled drops comments when it saves, and any other
edit changes the digest, so an unbroken seal means that nothing is lost by writing the map again.
"""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path

_OPENING = "<!-- Dressed from its sketch; seal "


def write_sealed(path: Path, text: str, *, force: bool = False) -> bool:
    """Write the map, or return False and leave alone one that was edited."""
    if path.exists() and not force:
        old = path.read_text(encoding="utf-8-sig", errors="replace")
        if old != _sealed(old.rpartition(_OPENING)[0]):
            return False
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_text(_sealed(text), encoding="utf-8", newline="\n")
    draft.replace(path)
    return True


def _sealed(text: str) -> str:
    return f"{text}{_OPENING}{sha256(text.encode()).hexdigest()[:16]} -->\n"
