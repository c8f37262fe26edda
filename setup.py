"""What pyproject.toml can't say: compile the hot modules, and carry the assets and the web engine.

An editable install compiles nothing. Nor does a machine without a C compiler, or one that sets STEPLADDER_COMPILE=0.
With STEPLADDER_COMPILE=1, a failed compile fails the install.
All work is done in temporary folders, because a compiled file in the checkout would shadow edits to its source.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

# Don't mark their classes `acyclic`: mypyc 2.5 then corrupts memory when it frees one at the end of a long chain.
HOT_MODULES = """
    core/is_compiled core/columns core/events core/validators core/query core/query_index
    core/esper_context core/store core/run_tick
    core/state/checksum core/state/entity_table core/state/records components/packers
    components/animation components/collision components/contact_events components/motion
    components/platformer components/sprite components/attachment components/timing components/waypoints core/easing
    components/intent
    systems/animation systems/collision systems/gravity systems/input systems/integration systems/ladder
    systems/lifetime systems/platformer systems/pose systems/top_down systems/triggers
    systems/push systems/timers systems/tweens systems/waypoints
    systems/rules/death systems/rules/crush_and_fall systems/rules/spikes systems/rules/touch systems/rules/farewell
    systems/physics/bodies systems/physics/boxes systems/physics/depenetration systems/physics/spatial_hash
    systems/physics/jump_arc systems/physics/platforms systems/physics/space systems/physics/nearby_tiles
    systems/physics/sweep systems/physics/ray systems/physics/collider_search
    features/seek/components features/seek/seeking features/seek/obstacles features/seek/clearance_grid
    features/seek/flow_field features/seek/top_down_paths features/seek/jump_trial
    features/seek/platform_graph features/seek/platform_steering
    math/trigonometry features/rigid/components features/rigid/solver_body features/rigid/manifold
    features/rigid/contact features/rigid/fixture features/rigid/narrow_phase features/rigid/broad_phase
    features/rigid/terrain_outline features/rigid/actor features/rigid/attachments features/rigid/characters
    features/rigid/scene features/rigid/collide features/rigid/link features/rigid/joint_links features/rigid/fastening
    features/rigid/solver features/rigid/islands features/rigid/tunnelling features/rigid/step features/rigid/system
    features/rigid/buckling
    systems/physics/resizing systems/physics/box_cast systems/physics/convex systems/physics/shapes
    systems/attachment features/combat/damage features/combat/health features/combat/projectiles features/combat/teams
    scenes/light_patch features/lighting/edges features/lighting/visibility features/lighting/shadows
    features/lighting/brightness shell/render/lights
    features/combat/components features/combat/contacts features/combat/facing systems/physics/touches
    shell/render/frame_context shell/render/inheritance shell/render/sorting_groups shell/render/shape_quads
    shell/render/meshes shell/render/line_quads systems/trails shell/render/typeface shell/render/text_layout
    shell/render/text_quads shell/render/particles shell/render/particle_keyframes shell/render/emitters
    features/steering/components features/steering/chase features/steering/separation
    shell/render/z_buckets shell/render/y_sort shell/render/quads shell/render/sprites
""".split()  # noqa: SIM905

# The components that stay interpreted are left untyped, so that compiled systems take from them whatever plain
# Python would, such as a list in place of a tuple.
MYPY_SETTINGS = """
[mypy]
ignore_missing_imports = True
follow_imports = silent
[mypy-stepladder.components.*,stepladder.features.*.components]
follow_imports = skip
[mypy-stepladder.components.terrain,stepladder.components.clips]
follow_imports = silent
"""

COMPILER = Path(__file__).resolve().parent / "tools/compile_modules.py"
WEB_ENGINE = Path("dist/stepladder-wasm32-emscripten.zip")  # from `python make.py wheels`
SYSTEM_CLASS = "class System(esper.Processor):\n"

TOO_NEW = """
Stepladder can't be installed by pip alone on Python {}.{}: Arcade 3.3 asks for a Pymunk that needs a C compiler.
Do one of these:
  - Get Python 3.13, and install with that.
  - Run `python make.py play` in Stepladder's folder. It sets up .venv there, which works for your own games too.
  - If you have a C compiler, set STEPLADDER_ANY_PYTHON=1 and install again.
"""

if sys.version_info >= (3, 14) and sys.platform in ("win32", "darwin") and not os.environ.get("STEPLADDER_ANY_PYTHON"):
    sys.exit(TOO_NEW.format(*sys.version_info))


def declare_system_abstract(schedule: Path) -> None:
    """Let games subclass the compiled systems: a method of a class that isn't abstract refuses a subclass as `self`.

    Only the compiler reads this copy of the file, and only for its types.
    """
    before, after = schedule.read_text(encoding="utf-8").split(SYSTEM_CLASS)
    never_defined = "    @abc.abstractmethod\n    def never_defined(self) -> None: ...\n"
    schedule.write_text(f"import abc\n{before}{SYSTEM_CLASS}{never_defined}{after}", encoding="utf-8")


class CompileHotModules(build_ext):
    def run(self) -> None:
        if self.editable_mode or self.inplace or os.environ.get("STEPLADDER_COMPILE") == "0":
            return
        with tempfile.TemporaryDirectory() as folder:
            work, output = Path(folder, "source"), Path(folder, "output")
            shutil.copytree("engine/stepladder", work / "stepladder")
            (work / "stepladder/__init__.py").write_text("")  # it leads to Arcade, which the build doesn't need
            declare_system_abstract(work / "stepladder/core/schedule.py")
            (work / "mypy.ini").write_text(MYPY_SETTINGS)
            files = [f"stepladder/{module}.py" for module in HOT_MODULES]
            if subprocess.call([sys.executable, COMPILER, output, *files], cwd=work) == 0:
                shutil.copytree(output, self.build_lib, dirs_exist_ok=True)
            elif os.environ.get("STEPLADDER_COMPILE") == "1":
                sys.exit("Stepladder could not be compiled here, and STEPLADDER_COMPILE=1 requires that it is.")
            else:
                print("Stepladder could not be compiled here, and is installed as plain Python.", file=sys.stderr)


class CarryAssets(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            sources = shutil.ignore_patterns("source", "__pycache__")
            shutil.copytree("assets", Path(self.build_lib, "lanternfall/assets"), ignore=sources, dirs_exist_ok=True)
            templates = Path(self.build_lib, "stepladder/templates/examples")
            templates.mkdir(parents=True, exist_ok=True)
            for name in ("survivors", "roguelike"):
                shutil.copy(f"examples/{name}.py", templates)
            if WEB_ENGINE.exists():
                shutil.copy(WEB_ENGINE, Path(self.build_lib, "stepladder/cli/web"))


class MayBeCompiled(Distribution):
    def has_ext_modules(self) -> bool:
        return os.environ.get("STEPLADDER_COMPILE") != "0"


with tempfile.TemporaryDirectory() as scratch:
    setup(
        distclass=MayBeCompiled,
        cmdclass={"build_ext": CompileHotModules, "build_py": CarryAssets},
        options={"build": {"build_base": scratch}},
    )
