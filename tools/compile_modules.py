"""Turns modules into C with mypyc, and compiles that on every core. `setup.py` runs it, for every platform.

python compile_modules.py OUTPUT_FOLDER FILE...

In a module that is compiled:

- A `System` has a decorator, `only_with` or else `ordinary_class`. mypyc then compiles its methods and leaves it an
  ordinary class, and the decorator gives it back its docstring and signature. `setup.py` tells the compiler that
  `System` is abstract, or those methods would refuse a game's subclass as `self`.
- A module of dataclasses ends by calling `native_dataclasses`. Compiled, a `float` field converts whatever it is given.
  Interpreted, it converts only when the component is made, so that setting a field costs nothing extra.
- So a game may leave an int or a NumPy number in such a field. Checksums, saves and `World.state` read it as a float.
  An int gives the same sums, but a `float32` doesn't, so where NumPy is loaded the interpreted build converts its
  numbers between a game's systems and the engine's.
- A number that comes from an event or from an interpreted component goes through `float()` on its way into a compiled
  one.
- A field to which games may give a value of a similar type, such as 1 for a bool, takes its type from
  `components/field_types.py`.
- Components that stay interpreted are untyped to the compiler, so they take whatever plain Python would.
- Code that mypy thinks is unreachable crashes if it is reached, as after `self.x = None` and a call that sets it. Lint
  warns of that.
- A tuple of known length is copied whenever it is stored, so never compare such tuples with `is`.
- A dataclass field's annotation is a plain class or a quoted alias. mypyc keeps no other kind, and prefabs are checked
  against them.
- A component's decorators of our own are called after the class, as in `requires(Velocity)(Gravity)`, or it would not
  be native.
- A component that a built-in prefab changes or scales calls `note_restated`, so that a game's list can set a default
  back.
- Nothing is allocated per body per tick. The loops over every body read parallel lists in place of rows:
  `component_lists`, or `sparse_columns` where they need the entity too.
"""

import os
import re
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext

OPTIMIZATION = "2"  # 3 takes twice as long to compile
# Fused multiply-add would round differently from the interpreter, and checksums would differ between builds.
MSVC_FLAGS = ["/fp:strict"]
GCC_AND_CLANG_FLAGS = ["-ffp-contract=off", "-fwrapv", "-DNDEBUG", "-Wno-error", "-Werror=implicit"]

# A module's top level is a fifth of its C, and runs once.
TOP_LEVEL = re.compile(r"^(?=char CPyDef_\w+___top_level__\(void\) \{)", re.MULTILINE)
RUNS_ONCE = """
#if defined(__GNUC__) && !defined(__clang__)
__attribute__((optimize("O0")))
#elif defined(__clang__)
__attribute__((minsize))
#endif
"""


def join_by_package(sources: list[str]) -> list[str]:
    """Make one C file of each package's modules, so that their calls can be inlined. The largest comes first."""
    packages = defaultdict(list)
    for source in map(Path, sources):
        source.write_text(TOP_LEVEL.sub(RUNS_ONCE, source.read_text(encoding="utf-8")), encoding="utf-8")
        packages[source.stem.rpartition("___")[0] or "runtime"].append(source)  # a dot is three underscores
    joined = []
    for name, files in sorted(packages.items(), key=lambda each: -sum(file.stat().st_size for file in each[1])):
        joined.append(f"{name}.c")
        Path(joined[-1]).write_text("".join(f'#include "{file.as_posix()}"\n' for file in files), encoding="utf-8")
    return joined


class BuildOnEveryCore(build_ext):  # type: ignore[misc]
    """Setuptools builds extensions side by side, but all the code is in the first. The others only load it."""

    def build_extensions(self) -> None:
        is_msvc = self.compiler.compiler_type == "msvc"
        if is_msvc and not self.compiler.initialized:
            self.compiler.initialize()
        for extension in self.extensions:
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                *(MSVC_FLAGS if is_msvc else GCC_AND_CLANG_FLAGS),
            ]
        self.parallel = os.cpu_count() or 1
        library = self.extensions[0]
        library.include_dirs.append("build/stepladder")  # where mypyc puts its headers

        def compile_one(source: str) -> str:
            options = {"include_dirs": library.include_dirs, "extra_postargs": library.extra_compile_args}
            return str(self.compiler.compile([source], self.build_temp, **options)[0])

        with ThreadPoolExecutor(self.parallel) as pool:
            library.extra_objects = list(pool.map(compile_one, join_by_package(library.sources)))
        library.sources = []
        super().build_extensions()


def main(output: str, *files: str) -> None:
    extensions = mypycify(
        list(files), opt_level=OPTIMIZATION, debug_level="0", group_name="stepladder._native", multi_file=True
    )
    setup(
        name="hot",
        packages=[],
        ext_modules=extensions,
        cmdclass={"build_ext": BuildOnEveryCore},
        script_args=["--quiet", "build_ext", "--build-lib", output],
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
