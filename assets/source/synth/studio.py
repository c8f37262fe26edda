"""Reads the sources in sound/ and writes the Ogg Vorbis files that the game plays."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from stepladder import Assets, ContentError
from synth.effect import Effect
from synth.signal import RATE, Signal, gain
from synth.song import Song
from synth.tone import Tone

CEILING = gain(-1.5)  # leaves room for the encoder's overshoot
_COMPRESSION = 0.78  # 0 is the largest file and 1 the smallest


@dataclass(frozen=True)
class Take:
    """One file to make. It carries a `stamp` of its source, since the encoder never writes the same bytes twice."""

    source: Path
    target: Path
    stamp: str
    render: Callable[[], Signal]

    def is_made(self) -> bool:
        try:
            with soundfile.SoundFile(self.target) as file:
                return bool(file.comment == self.stamp)
        except soundfile.LibsndfileError:
            return False

    def make(self) -> None:
        try:
            stereo = self.render()
        except ValueError as error:
            raise ContentError(self.source, "", str(error)) from None
        if (peak := float(np.abs(stereo).max())) > CEILING:
            cause = f"it would clip; make its loudest part {20 * np.log10(peak / CEILING):.1f} dB quieter"
            raise ContentError(self.source, self.target.stem, cause)
        self.target.parent.mkdir(parents=True, exist_ok=True)
        scratch = self.target.with_suffix(".new")
        with soundfile.SoundFile(scratch, "w", RATE, 2, format="OGG", compression_level=_COMPRESSION) as file:
            file.comment = self.stamp
            for start in range(0, stereo.shape[1], RATE):  # one large block overflows the encoder's stack
                file.write(stereo.T[start : start + RATE])
        scratch.replace(self.target)


def takes(source: Path, assets: Path) -> Iterator[Take]:
    """Every effect, then every piece of music."""
    sources = Assets(source)
    for name, effect in sources.data("effects", dict[str, Effect]).items():
        yield Take(source / "effects.toml", assets / "sounds" / f"{name}.ogg", _stamp(effect), effect.render)
    instruments = sources.data("instruments", dict[str, tuple[Tone, ...]])
    for path in sorted((source / "music").glob("*.toml")):
        song = sources.data(f"music/{path.name}", Song)
        stamp = _stamp((song, [instruments.get(part.instrument) for part in song.parts.values()]))
        yield Take(path, assets / "music" / f"{path.stem}.ogg", stamp, partial(song.render, instruments))


def record(source: Path, assets: Path) -> None:
    """Make each file that is missing or older than its source."""
    for take in takes(source, assets):
        if not take.is_made():
            take.make()


def _stamp(description: object) -> str:
    return hashlib.sha256(repr(description).encode()).hexdigest()[:16]
