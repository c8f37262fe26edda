"""Builds an sdist, and from it the WebAssembly engine and the compiled wheels, each of which carries that engine.

The target `linux` is for this Python, on systems as new as this one. `windows` is for 64-bit Windows, and this version
of Python or each --windows-python. `web` is for the Pyodide that `build --web` uses. `.ci/run` tests all three:
Windows' for 3.11 under Wine, and the web's in Chromium.

The first run fetches Clang, headers and Pythons from conda-forge, into `toolchains/` in the user's cache or in
STEPLADDER_CACHE. On a tag `v*`, `.github/workflows/ci.yml` is to build wheels for Python 3.11 to 3.14 on Linux, Windows
and macOS, with cibuildwheel. That workflow has not been run: `.ci/run` only checks it with actionlint.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

import toolchains
from stepladder.cli.web import compiled_engine
from toolchains import PIP, PROJECT, WEB_PYTHON, Toolchain

ROOT = Path(__file__).resolve().parent.parent
TARGETS = ("web", "linux", "windows")


def unpacked_sdist(output: Path, scratch: Path) -> Path:
    """Building from an sdist tries it too, and leaves nothing compiled in the checkout."""
    subprocess.run([sys.executable, "-m", "build", "--quiet", "--sdist", "--outdir", scratch, ROOT], check=True)
    [sdist] = scratch.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(scratch)
    shutil.copy(sdist, output)
    return scratch / sdist.name.removesuffix(".tar.gz")


def build_wheel(source: Path, scratch: Path, toolchain: Toolchain | None = None) -> Path:
    """With no toolchain it is for this machine, and is built just as `pip install` builds it."""
    python, variables = (toolchain.python, toolchain.variables) if toolchain else (sys.executable, dict(os.environ))
    options = ["--quiet", "--wheel", *(["--no-isolation"] if toolchain else []), "--outdir", str(scratch)]
    subprocess.run([python, "-m", "build", *options, source], env=variables | {"STEPLADDER_COMPILE": "1"}, check=True)
    [wheel] = scratch.glob("*.whl")
    return wheel


def build_web_engine(source: Path, scratch: Path) -> Path:
    with zipfile.ZipFile(build_wheel(source, scratch, toolchains.for_web(scratch))) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist() if name.endswith(compiled_engine.SUFFIX)}
    [librt] = [each for each in PROJECT["project"]["dependencies"] if each.startswith("librt")]
    options = [
        "--platform",
        compiled_engine.PLATFORM,
        "--python-version",
        WEB_PYTHON,
        "--only-binary",
        ":all:",
        "--no-compile",
    ]
    subprocess.run([sys.executable, *PIP, *options, "--target", scratch / "site", librt], check=True)
    strings = f"librt/strings{compiled_engine.SUFFIX}"  # the one part of it that the engine imports
    [licence] = scratch.glob("site/librt-*/licenses/LICENSE")
    files |= {strings: (scratch / "site" / strings).read_bytes(), "licences/librt/LICENSE": licence.read_bytes()}
    packed = source / "dist" / compiled_engine.FILE_NAME  # where setup.py looks for it
    packed.parent.mkdir(exist_ok=True)
    packed.write_bytes(compiled_engine.pack(files, source / "engine/stepladder"))
    return packed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python make.py wheels", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"any of {', '.join(TARGETS)}; all by default")
    parser.add_argument("--outdir", type=Path, default=ROOT / "dist", metavar="FOLDER", help="dist/ by default")
    parser.add_argument(
        "--windows-python", action="append", metavar="3.N", help="this Python's by default; repeat it for more wheels"
    )
    options = parser.parse_args()
    if unknown := [name for name in options.targets if name not in TARGETS]:
        parser.error(f'unknown target "{unknown[0]}"; they are {", ".join(TARGETS)}')
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        parser.error("it needs Linux on x86-64; `python make.py build` makes a wheel for this machine")
    targets, output = options.targets or TARGETS, options.outdir
    output.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as folder:
        source = unpacked_sdist(output, Path(folder))

        def begin(what: str) -> Path:
            print(f"Compiling for {what} ...", flush=True)
            return Path(tempfile.mkdtemp(dir=folder))

        def keep(file: Path) -> None:
            print(f"Built {shutil.copy(file, output)} ({file.stat().st_size / 1e6:.1f} MB)", flush=True)

        if "web" in targets:
            keep(build_web_engine(source, begin("the web")))
        elif (output / compiled_engine.FILE_NAME).exists():
            (source / "dist").mkdir()
            shutil.copy(output / compiled_engine.FILE_NAME, source / "dist")
        if "linux" in targets:
            keep(build_wheel(source, begin("Linux")))
        if "windows" in targets:
            for version in options.windows_python or ["{}.{}".format(*sys.version_info)]:
                scratch = begin(f"Python {version} on Windows")
                keep(build_wheel(source, scratch, toolchains.for_windows(version, scratch)))


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"This failed, for the reason above: {' '.join(map(str, error.cmd))}")
