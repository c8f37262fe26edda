"""Fetches what compiles for Windows and WebAssembly on Linux, from conda-forge, and keeps it in the user's cache.

Emscripten's Clang compiles for both. A toolchain is a Python of the target's version whose `sysconfig` describes the
target, which is how setuptools cross-compiles. So `setup.py` builds for every platform in the same way.
"""

import ast
import hashlib
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import tomllib
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from stepladder.cli.web import compiled_engine, pyodide
from stepladder.cli.web.npm import cache_folder

EMSCRIPTEN = "4.0.9"
WEB_PYTHON = "3.14"
PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8"))
PIP = ("-m", "pip", "install", "-qq", "--disable-pip-version-check", "--root-user-action=ignore")


@dataclass
class Toolchain:
    python: Path
    variables: dict[str, str]
    """For the environment of a build."""


def for_windows(version: str, scratch: Path) -> Toolchain:
    """MinGW's headers and start-up code, on the Universal C Runtime that Python itself uses."""
    target = _environment("win-64", f"python={version}", "m2w64-sysroot_win-64=12", "libgcc-devel_win-64=15")
    sysroot = target / "Library/x86_64-w64-mingw32/sysroot/usr"
    [libgcc] = target.glob("Library/lib/gcc/*/*")
    clang = [_emscripten() / "bin/clang", "--no-default-config", "--target=x86_64-w64-mingw32", f"--sysroot={sysroot}"]
    tag = version.replace(".", "")
    link = ["-shared", "-s", "-fuse-ld=lld", "-static-libgcc", f"-L{libgcc}", target / f"libs/python{tag}.lib"]
    settings = {
        "CC": _command(*clang),
        "CFLAGS": _command("-DMS_WIN64", f"-I{target / 'include'}"),
        "LDSHARED": _command(*clang, *link),
        "EXT_SUFFIX": f".cp{tag}-win_amd64.pyd",
    }
    return _toolchain(version, "win-amd64", settings, scratch)


def for_web(scratch: Path) -> Toolchain:
    """Side modules for Pyodide. Its npm package has no headers, so they are Linux's, with Pyodide's configuration."""
    emscripten, headers = _emscripten(), scratch / "include"
    sysroot = emscripten / f"lib/emscripten-{EMSCRIPTEN}/cache/sysroot"
    pyodide.Pyodide(scratch / "pyodide", print)
    with zipfile.ZipFile(scratch / "pyodide/python_stdlib.zip") as archive:
        description = archive.extract("_sysconfigdata__emscripten_wasm32-emscripten.py", scratch / "pyodide")
    values = runpy.run_path(description)["build_time_vars"]
    shutil.copytree(_python(WEB_PYTHON).parent.parent / f"include/python{WEB_PYTHON}", headers)
    (headers / "pyconfig.h").write_text(_configured((headers / "pyconfig.h").read_text(), values))
    clang = [emscripten / "bin/clang", "--no-default-config", "--target=wasm32-unknown-emscripten"]
    link = ["--experimental-pic", "-shared", "--unresolved-symbols=import-dynamic", "--import-memory", "--strip-all"]
    link += ["--export-dynamic", "--export-if-defined=__wasm_apply_data_relocs", "--export=__wasm_call_ctors"]
    settings = {
        "CC": _command(*clang, f"--sysroot={sysroot}"),
        "CFLAGS": _command("-fPIC", f"-I{headers}", "-isystem", sysroot / "include/compat"),
        "LDSHARED": _command(emscripten / "bin/wasm-ld", *link),
        "EXT_SUFFIX": compiled_engine.SUFFIX,
        "SIZEOF_SIZE_T": values["SIZEOF_SIZE_T"],  # mypyc writes it into the C; with Linux's, lengths are misread
    }
    return _toolchain(WEB_PYTHON, compiled_engine.PLATFORM, settings, scratch)


def _configured(header: str, values: Mapping[str, object]) -> str:
    """A pyconfig.h with another platform's values. In sysconfig, 0 stands for a macro that is not defined."""

    def line(found: re.Match[str]) -> str:
        name = found[1] or found[2]
        if name not in values:
            return found[0]
        return f"#define {name} {values[name]}" if values[name] else f"/* #undef {name} */"

    return re.sub(r"^(?:#define (\w+) .*|/\* #undef (\w+) \*/)$", line, header, flags=re.MULTILINE)


def _toolchain(version: str, platform: str, settings: Mapping[str, object], scratch: Path) -> Toolchain:
    python = _python(version)
    subprocess.run([python, *PIP, "build", *PROJECT["build-system"]["requires"]], check=True)
    own = subprocess.check_output([python, "-c", "import sysconfig; print(sysconfig.get_config_vars())"], text=True)
    values = {**ast.literal_eval(own), "CCSHARED": "", "Py_ENABLE_SHARED": 0, **settings}
    (scratch / "_sysconfigdata_target.py").write_text(f"build_time_vars = {values!a}\n")
    for_this_machine = ("CC", "CPP", "CFLAGS", "CPPFLAGS", "LDFLAGS", "LDSHARED")
    variables = {name: value for name, value in os.environ.items() if name not in for_this_machine}
    variables |= {"_PYTHON_SYSCONFIGDATA_NAME": "_sysconfigdata_target", "PYTHONPATH": str(scratch)}
    return Toolchain(python, variables | {"_PYTHON_HOST_PLATFORM": platform})


def _emscripten() -> Path:
    return _environment("linux-64", f"emscripten={EMSCRIPTEN}")


def _python(version: str) -> Path:
    return _environment("linux-64", f"python={version}", "pip") / "bin/python"


def _environment(platform: str, *packages: str) -> Path:
    """The folder that has these packages. They are fetched the first time."""
    root = cache_folder() / "toolchains"
    folder = root / hashlib.sha256(" ".join([platform, *packages]).encode()).hexdigest()[:12]
    if not (folder / "complete").exists():
        if not shutil.which("micromamba"):
            sys.exit("Compiling for Windows or the web needs micromamba on PATH: see https://mamba.readthedocs.io")
        print(f"Fetching {', '.join(packages)} for {platform}, this once ...", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        options = ["--root-prefix", str(root), "--prefix", str(folder), "--platform", platform]
        options += ["--quiet", "--yes", "--channel", "conda-forge", "--override-channels"]
        subprocess.run(["micromamba", "create", *options, *packages], check=True)
        (folder / "complete").touch()
    return folder


def _command(*words: object) -> str:
    return shlex.join(map(str, words))
