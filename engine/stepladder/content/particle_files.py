"""Reads particle effect definitions from a game's `particles.toml`."""

from stepladder.components.rendering import Particles
from stepladder.content.assets import Assets
from stepladder.content.codec.decode import from_data
from stepladder.content.files.read import check_version, read_toml

PARTICLES_FILE = "particles.toml"

_VERSION = 1


def read_particles(assets: Assets) -> dict[str, Particles]:
    """The effects in `particles.toml` by name, or none if there is no such file."""
    path = assets.find(PARTICLES_FILE)
    if path is None:
        return {}
    tables = read_toml(path)
    check_version(tables, _VERSION, path)
    return {
        name: from_data(Particles, table, file=str(path), place=name)
        for name, table in tables.items()
        if name != "version"
    }
