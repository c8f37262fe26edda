"""Reads particle effect definitions from a game's `particles.toml`."""

from pathlib import Path

from stepladder.components.rendering import Particles
from stepladder.content.assets import Assets
from stepladder.content.codec.decode import from_data
from stepladder.content.files.read import check_version, read_toml

PARTICLES_FILE = "particles.toml"

_VERSION = 1


def read_particles(assets: Assets) -> dict[str, Particles]:
    """The effects by name, from the `particles.toml` in each assets folder. Of two with one name, the first wins."""
    paths: list[Path] = []
    return assets.cached("particles", lambda: _read_effects(assets, paths), lambda _: paths)


def _read_effects(assets: Assets, paths: list[Path]) -> dict[str, Particles]:
    """The files that it reads are added to `paths`."""
    effects: dict[str, Particles] = {}
    paths += filter(None, (assets.find(root / PARTICLES_FILE) for root in assets.roots or (Path.cwd(),)))
    for path in paths:
        tables = read_toml(path)
        check_version(tables, _VERSION, path)
        for name in tables:
            if name != "version" and name not in effects:
                effects[name] = from_data(Particles, tables[name], file=str(path), place=name)
    return effects
