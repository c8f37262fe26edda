"""Writes the run so far as a pytest file, which plays it in a Sandbox."""

import ast
import inspect
import itertools
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from stepladder.components.motion import Position
from stepladder.content.files.paths import find_file
from stepladder.core.errors import StepladderError
from stepladder.core.registry import is_stock
from stepladder.runtime.game import Game
from stepladder.runtime.hero import hero_of
from stepladder.runtime.level_list import is_inline_level
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.as_code import POINTER, Code, input_lines
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.sent_events import RecordedInput


def write_test(run: Playthrough) -> tuple[Path, list[str]]:
    """Write a new file among the game's tests. Returns it, and a sentence for each thing that its author must mend."""
    if run.edited:
        raise StepladderError("this run was edited or reloaded, so its input no longer makes it; start it again")
    if run.game.chosen_systems is not None:
        raise StepladderError("this is the run of a test already, with systems of its choosing")
    module, name, game = _where_defined(run.game)
    stem = "test_" + (re.sub(r"\W+", "_", run.game.level(run.level).name.lower(), flags=re.ASCII).strip("_") or "level")
    folder = _test_folder(module)
    names = (folder / f"{stem}_run_{number}.py" for number in itertools.count(1))
    path = next(each for each in names if not each.exists() and not each.with_suffix(".replay").exists())

    replay, code, problems = Replay.of(run), Code(), list(_import_problems(module, name))
    frames, is_faithful = _needed_input(run, replay)
    if not is_faithful:
        problems.append("Its input alone doesn't make this run: a scene changes the world, or it is not deterministic.")
    imports = {("stepladder.testing", "Sandbox")}
    if module is not None:
        imports.add((_import_name(module), name or "game"))
    else:
        code.of(Game)
    given = (name or "game") if module else f"Game({code.of(game.title)}, strict=False)"
    if run.loaded_from or run.edits:  # it can't be made from a level
        with Playthrough.from_saved_state(run.game, run.loaded_from or run.saved_state()) as start:
            (replay if run.edits else Replay.of(start)).save(path.with_suffix(".replay"))
        frames = [] if run.edits else frames
        arguments = [f'{code.of(Replay)}.load({code.of(Path)}(__file__).with_suffix(".replay"))', f"game={given}"]
    else:
        arguments = [_level(run, game, given, folder, code), f"game={given}"]
        differing = (
            each for each in ("mode", "rate") if getattr(run.game.settings, each) != getattr(game.settings, each)
        )
        arguments += [f"{each}={code.of(getattr(run.game.settings, each))}" for each in differing]
        arguments += [f"seed={run.first_seed}"] * bool(run.first_seed)

    body = [f"box = Sandbox({', '.join(arguments)})", *input_lines(frames, run.game.app.events, code), ""]
    body.append(f"# This is how tick {run.ticks} was. Put what should be true here in its place.")
    if at := run.world.find(hero_of(run.world), Position):
        imports.add(("pytest", "approx"))
        body.append(f"hero = box.world.get(box.player, {code.of(Position)})")
        body.append(f"assert (hero.x, hero.y) == approx(({round(at.x, 2)}, {round(at.y, 2)}), abs=0.01)")
    else:
        body.append(f"assert len(box.world.entities()) == {len(run.world.entities())}")
    imports |= {(_module_of(kind), kind.__qualname__.partition(".")[0]) for kind in code.classes}
    lines = [*(f"# To mend: {each}" for each in problems), *_import_lines(imports), "", "", f"def {path.stem}():"]
    with path.open("x", encoding="utf-8") as file:
        file.write("\n".join((*lines, *(f"    {line}".rstrip() for line in body), "")))
    return path, problems


def _needed_input(run: Playthrough, replay: Replay) -> tuple[list[RecordedInput], bool]:
    """Each tick's input, without the mouse if that changed nothing; and whether it leads to the run's present state."""
    frames = [each for each in replay.inputs() if isinstance(each, RecordedInput)]
    keys = [RecordedInput({k: v for k, v in each.items() if k not in POINTER}, each.events, each.dt) for each in frames]
    for attempt in (keys, frames) if keys != frames else (frames,):
        with suppress(Exception), replay.start(run.game) as again:
            for frame in attempt:
                again.step(frame)
            if again.level != run.level:
                again.enter_next()
            again.world.tick.actions.now = run.world.tick.actions.now
            if again.world.checksum() == run.world.checksum():
                return attempt, True
    return frames, False


def _where_defined(game: Game) -> tuple[ModuleType | None, str, Game]:
    """The module that made the game, if not the engine; its variable there, if it has one; and that variable's Game."""
    if game.module.startswith("stepladder."):
        return None, "", Game(game.title)
    modules = [module for name in (game.module, "__main__") if (module := sys.modules.get(name))]
    found = [(module, *row) for module in modules for row in vars(module).items() if type(row[1]) is Game]
    alike = [row for row in found if row[2].title == game.title and row[2].systems == game.systems]
    alike.sort(key=lambda row: sum(game.keyword_settings.get(k) != v for k, v in row[2].keyword_settings.items()))
    return alike[0] if alike else (modules[0], "", game)


def _import_problems(module: ModuleType | None, name: str) -> Iterator[str]:
    if module is None:
        return
    if not name:
        yield f"A test needs the Game as a variable at the top of {_import_name(module)}; call it game."
    with suppress(OSError, TypeError):
        calls = (each.value for each in ast.parse(inspect.getsource(module)).body if isinstance(each, ast.Expr))
        if any(isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2] == "run" for call in calls):
            yield f'Importing {_import_name(module)} starts the game; put its run(...) under if __name__ == "__main__".'


def _import_name(module: ModuleType) -> str:
    if module.__name__ != "__main__":
        return module.__name__
    return module.__spec__.name if module.__spec__ else Path(getattr(module, "__file__", None) or "main").stem


def _module_of(kind: type) -> str:
    if is_stock(kind):
        public = (each for each in ("stepladder", "stepladder.dialogue") if each in sys.modules)
        return next((each for each in public if kind.__name__ in sys.modules[each].__all__), kind.__module__)
    return "pathlib" if kind is Path else _import_name(sys.modules[kind.__module__])


def _import_lines(imports: Iterable[tuple[str, str]]) -> Iterator[str]:
    def order(row: tuple[str, str]) -> tuple[int, str, str]:
        package = row[0].partition(".")[0]
        return (0 if package in sys.stdlib_module_names else 1 if package in ("pytest", "stepladder") else 2, *row)

    for number, (_, section) in enumerate(itertools.groupby(sorted(map(order, imports)), key=lambda row: row[0])):
        yield from [""] * bool(number)
        for module, rows in itertools.groupby(section, key=lambda row: row[1]):
            yield f"from {module} import {', '.join(row[2] for row in rows)}"


def _test_folder(module: ModuleType | None) -> Path:
    """The project's `tests` folder or, if it has none, the one from which its game is imported."""
    file = Path(getattr(module, "__file__", None) or "main.py").absolute()
    depth = _import_name(module).count(".") + (file.stem == "__init__") if module else 0
    root = Path.cwd() if "-packages" in str(file) else file.parents[depth]
    nearby = [root, *[Path.cwd()] * root.is_relative_to(Path.cwd())]
    return next((each / "tests" for each in nearby if (each / "tests").is_dir()), root)


def _level(run: Playthrough, game: Game, given: str, folder: Path, code: Code) -> str:
    key = run.first_level
    if key in game.levels and is_inline_level(key):
        return f"{given}.levels[{game.levels.index(key)}]"
    if key and key not in game.levels and not is_inline_level(key):
        name, mark, inner = (key, "", "") if find_file(key) or "#" not in key else key.rpartition("#")
        if name not in game.levels and (file := find_file(name)):
            with suppress(ValueError):  # it is on another drive
                relative = Path(os.path.relpath(file, folder)).as_posix() + mark + inner
                return f"{code.of(Path)}(__file__).parent / {code.of(relative)}"
    return code.of(key or None)
