"""A game's Python program, which can be run again from its newest source as far as its call of `run`."""

import ast
import importlib
import linecache
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.util import cache_from_source
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NoReturn

from stepladder.core.errors import StepladderError
from stepladder.core.own_files import is_the_games
from stepladder.runtime.game import Game
from stepladder.runtime.game_modules import defining_modules, imported_names, root_and_file
from stepladder.scenes.debug.stale_classes import all_classes, forget
from stepladder.scenes.launch import Launch, take_over_run


@dataclass(slots=True)
class Version:
    """What one run of the program has made."""

    game: Game
    launch: Launch
    modules: dict[str, ModuleType]
    classes: list[type] = field(default_factory=list)  # with those that functions have defined

    def find(self, module: str, name: str) -> Any:
        """The class or function with this qualified name, or None."""
        found: Any = self.modules.get(module)
        for part in name.split("."):
            found = getattr(found, part, None)
        local = (kind for kind in reversed(self.classes) if (kind.__module__, kind.__qualname__) == (module, name))
        return next(local, None) if found is None else found


class _ReachedRun(BaseException):
    """Ends the program at its call of `run`. It is no Exception, so that the game's own handlers let it by."""


class Program:
    """`start` makes a new version. The game's modules are all imported afresh, so none is left with an old name."""

    def __init__(self, game: Game, launch: Launch, entry: str, function: str = "") -> None:
        self._entry, self._function = entry, function
        self._roots = {root_and_file(name)[0] for name in (entry, *defining_modules(game))}
        self.packages = {entry.partition(".")[0]}
        self.files: set[Path] = set()
        self._module_count = 0
        self._parsed: set[Path] = set()
        self.current = Version(game, launch, {})
        self.follow_imports()

    @classmethod
    def calling(cls, game: Game, launch: Launch, frame: FrameType | None) -> "Program | None":
        """The program whose `frame` has called `run`. None if it is not the game's own, as in a test runner."""
        frames: list[FrameType] = []
        while frame is not None and not (frames and frames[-1].f_code.co_name == "<module>"):
            frames.append(frame)
            frame = frame.f_back
        own = [each for each in frames if _is_source(each.f_code.co_filename)]
        if not own or own[0] is not frames[0] or own[-1].f_globals.get("__name__") not in sys.modules:
            return None
        name, code = own[-1].f_globals["__name__"], own[-1].f_code
        if own[-1] is frames[-1] and (own == frames or own[0].f_globals is own[-1].f_globals):
            return cls(game, launch, name)
        if own == frames[:-1] and code.co_qualname in own[-1].f_globals:  # an installed command has called it
            return cls(game, launch, name, code.co_qualname)
        return None

    def follow_imports(self) -> None:
        """Take in the modules that were imported since the last call: those beside the game, and what they import."""
        if self._module_count == len(sys.modules):
            return
        self._module_count = len(sys.modules)
        files = {name: vars(each).get("__file__") for name, each in sys.modules.copy().items() if _is_module(each)}
        sources = {name: Path(file).absolute() for name, file in files.items() if file and _is_source(file)}
        self.packages |= {name.partition(".")[0] for name in sources if root_and_file(name)[0] in self._roots}
        while unread := {file for name, file in sources.items() if self._owns(name)} - self._parsed:
            self._parsed |= unread
            imported = {name.partition(".")[0] for file in unread for name in _imports_in(file)}
            self.packages |= imported & {name.partition(".")[0] for name in sources}
        self.files |= {file for name, file in sources.items() if self._owns(name)}
        self.current.modules = self._loaded()

    @contextmanager
    def start(self, changed: Collection[Path]) -> Iterator[Version]:
        """Run the newest source. If that raises, or the block does, the current version stays."""
        self._module_count = 0
        self.follow_imports()
        old, old_classes = self.current, self.classes()
        old_modules, entry = old.modules, old.modules[self._entry]
        for file in self.files.intersection(changed):  # bytecode goes by whole seconds, so it may miss a save
            with suppress(OSError):
                Path(cache_from_source(str(file))).unlink()
        importlib.invalidate_caches()
        linecache.clearcache()
        self._install({})
        self._parsed.clear()
        try:
            game, launch = self._run_again(entry)
            self.current = Version(game, launch, {})
            self._module_count = 0
            self.follow_imports()
            self.current.classes = [kind for kind in self.classes() if kind not in old_classes]
            yield self.current
        except BaseException:
            self._module_count = 0
            self.follow_imports()  # the mistake may be in a module that is new
            self._install(old_modules)
            old.modules, self.current = old_modules, old
            forget({kind for kind in self.classes() if kind not in old_classes}, old.game)
            raise

    @contextmanager
    def going_back_to(self, version: Version) -> Iterator[None]:
        newest = self._loaded()
        self._install(version.modules)
        try:
            yield
        finally:
            self._install(newest)

    def _run_again(self, entry: ModuleType) -> tuple[Game, Launch]:
        def stop(game: Game, launch: Launch) -> NoReturn:
            raise _ReachedRun(game, launch)

        file, writes_none = Path(entry.__file__ or "").absolute(), sys.dont_write_bytecode
        sys.dont_write_bytecode = True
        try:
            with take_over_run(stop):
                self._starter(entry, file)()
        except _ReachedRun as reached:
            return reached.args[0], reached.args[1]
        except SystemExit as exit_:
            raise StepladderError(f"{file} exits with {exit_.code!r} before it calls run") from None
        finally:
            sys.dont_write_bytecode = writes_none
            sys.path[:] = dict.fromkeys(sys.path)  # a script may add its folder each time
        raise StepladderError(f"{file} ends without calling run")

    def _starter(self, entry: ModuleType, file: Path) -> Callable[[], object]:
        if self._function:
            starter: Callable[[], object] = getattr(importlib.import_module(self._entry), self._function)
            return starter
        sys.modules[self._entry] = module = ModuleType(self._entry)
        for name in ("__file__", "__package__", "__spec__", "__loader__", "__path__"):
            vars(module).update({name: vars(entry)[name]} if name in vars(entry) else {})
        if module.__package__:
            importlib.import_module(module.__package__)
        code = compile(file.read_bytes(), file, "exec", dont_inherit=True)
        return lambda: exec(code, vars(module))

    def _owns(self, module: str) -> bool:
        return module.partition(".")[0] in self.packages

    def _loaded(self) -> dict[str, ModuleType]:
        """Compiled modules can't be loaded twice, so they are not among them."""
        modules = sys.modules.copy()  # another thread may be importing
        owned = ((name, each) for name, each in modules.items() if self._owns(name) and _is_module(each))
        return {name: each for name, each in owned if not (file := vars(each).get("__file__")) or _is_source(file)}

    def _install(self, modules: dict[str, ModuleType]) -> None:
        for name in self._loaded():
            del sys.modules[name]
        sys.modules.update(modules)

    def classes(self) -> dict[type, None]:
        return dict.fromkeys(kind for kind in all_classes() if self._owns(str(vars(kind).get("__module__"))))


def _is_module(value: object) -> bool:
    return type(value) is ModuleType


@cache
def _is_source(file: str) -> bool:
    is_installed = "site-packages" in file or "dist-packages" in file
    return file.endswith((".py", ".pyw")) and not is_installed and is_the_games(str(Path(file).absolute()))


def _imports_in(file: Path) -> list[str]:
    try:
        return _imports_of(file.read_bytes())
    except (OSError, SyntaxError, ValueError):  # running it reports that
        return []


@lru_cache(maxsize=512)
def _imports_of(source: bytes) -> list[str]:
    return [name for node in ast.walk(ast.parse(source)) for name in imported_names(node, ("",))]
