"""Fetches packages of a fixed version and hash through the maker's npm, and keeps them in a cache.

That is the user's cache, or the folder that STEPLADDER_CACHE names.
"""

import base64
import hashlib
import io
import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

from stepladder.content.saves.disk import write_atomically
from stepladder.core.errors import StepladderError

CACHE_VARIABLE = "STEPLADDER_CACHE"


def package_files(name: str, version: str, integrity: str, report: Callable[[str], None]) -> dict[str, bytes]:
    """A package's files, by their paths in it. It is downloaded once, and its hash is checked on every use."""
    with tarfile.open(fileobj=io.BytesIO(_package(name, version, integrity, report))) as archive:
        return {each.name.partition("/")[2]: file.read() for each in archive if (file := archive.extractfile(each))}


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_path("stepladder", False)).absolute()


def find_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise StepladderError(f'building for the web needs Node.js, and "{name}" is not on PATH; get it from nodejs.org')


def last_lines(done: "subprocess.CompletedProcess[bytes]") -> str:
    return "\n".join(line[:200] for line in done.stderr.decode(errors="replace").splitlines()[-10:])


def _package(name: str, version: str, integrity: str, report: Callable[[str], None]) -> bytes:
    cached, spec = cache_folder() / f"{name.lstrip('@').replace('/', '-')}-{version}.tgz", f"{name}@{version}"
    if cached.is_file() and _integrity(package := cached.read_bytes()) == integrity:
        return package
    report(f"Fetching {spec} with npm, this once ...")
    with tempfile.TemporaryDirectory(prefix="stepladder-") as folder:
        command = [find_program("npm"), "pack", spec, "--ignore-scripts"]
        done = subprocess.run(command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
        if done.returncode or not Path(folder, cached.name).is_file():
            raise StepladderError(f"npm could not fetch {spec}:\n{last_lines(done)}")
        package = Path(folder, cached.name).read_bytes()
    if _integrity(package) != integrity:
        found = f"its hash is {_integrity(package)}, and should be {integrity}"
        raise StepladderError(f"the {spec} that npm fetched is not the published one: {found}")
    cached.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(cached, package)
    return package


def _integrity(data: bytes) -> str:
    return "sha512-" + base64.b64encode(hashlib.sha512(data).digest()).decode()
