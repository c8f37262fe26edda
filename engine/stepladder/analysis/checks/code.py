"""The part of `check` that reads a game's Python: unused events, and misspelt actions, anchors and layers."""

import ast
import contextlib
import dataclasses
import io
from collections.abc import Iterator
from functools import partial
from types import ModuleType

from stepladder.analysis.checks.first_ticks import check_first_ticks
from stepladder.analysis.checks.game import Report
from stepladder.analysis.checks.layers import Layers
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.game_source import parsed_modules, strings_in
from stepladder.runtime.plugin import stock_app
from stepladder.scenes.ui import anchors
from stepladder.scenes.ui.menu import Menu

# The methods of Actions, and how many of their first arguments are actions.
_ACTION_ARGUMENTS = {"value": 1, "held": 1, "pressed": 1, "released": 1, "axis": 2, "vector": 4}


def check_code(game: Game, report: Report) -> None:
    """Add what is wrong in the game's modules to the report. Only names that are written out can be checked."""
    sources = list(parsed_modules(game))
    for module, tree in sources:
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and (cause := _dropped_value(module, node.value)):
                report.warnings[f"{module.__file__}: line {node.lineno}: {cause}"] = None
            elif isinstance(node, ast.Call) and (anchor := _anchor_of(module, node)) is not None:
                with report.collecting(str(module.__file__), f"line {node.lineno}"):
                    anchors.anchor_point(anchor)
    if report.loaded and any(any(_actions_read(tree)) for _, tree in sources):
        loaded_by, level = report.loaded[0]
        with loaded_by.load(level) as world:
            _check_actions(world, sources, report)
    if report.loaded:
        layers = Layers(game)
        for module, tree in sources:
            for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
                layers.add_call(call, partial(_resolve, module))
        check_first_ticks(report, layers)
        report.warnings |= dict.fromkeys(layers.misspelt())


def _resolve(module: ModuleType, node: ast.expr) -> object:
    """What a name such as `PlaySound` or `sl.ui.draw` stands for in a module, or None."""
    if isinstance(node, ast.Name):
        return vars(module).get(node.id)
    if isinstance(node, ast.Attribute) and isinstance(owner := _resolve(module, node.value), ModuleType):
        return getattr(owner, node.attr, None) if owner.__name__.startswith("stepladder") else None
    return None


def _dropped_value(module: ModuleType, statement: ast.expr) -> str:
    """Describe a statement that only makes one of the engine's events or components."""
    if not isinstance(statement, ast.Call):
        return ""
    kind = _resolve(module, statement.func)
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind) and kind.__module__.startswith("stepladder.")):
        return ""
    made = f"{ast.unparse(statement.func)}(...)"
    if kind in stock_app().components.roles:
        fix = f"give it to an entity: world.add(entity, {made})"
    else:
        fix = f"an event must be emitted: tick.emit({made})"
        fix += f", or in a scene self.stage.audio.play({made})" * kind.__module__.endswith(".sound")
    return f"{made} does nothing on a line of its own; {fix}"


def _anchor_of(module: ModuleType, call: ast.Call) -> str | None:
    function = _resolve(module, call.func)
    if function is not anchors.draw and function is not Menu:
        return None
    given = [*call.args[2:3], *(each.value for each in call.keywords if each.arg in ("anchor", "position"))]
    return next(strings_in(given), None)


def _check_actions(world: World, sources: list[tuple[ModuleType, ast.Module]], report: Report) -> None:
    """An unknown action is a problem if the first tick fails on it. Otherwise its line may never run: a warning."""
    running = {(kind.__module__, kind.__name__) for system in world.systems for kind in type(system).__mro__}
    unknown = {}
    for module, tree in sources:
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef) and (module.__name__, node.name) in running:
                for line, action in _actions_read(node):
                    try:
                        world.tick.actions.value(action)
                    except StepladderError as error:
                        unknown[f"{module.__file__}: line {line}: {error}"] = str(error)
    failure = _first_tick_failure(world) if unknown else ""
    for message, cause in unknown.items():
        (report.problems if cause == failure else report.warnings)[message] = None


def _actions_read(code: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(code):
        match node:
            case ast.Call(func=ast.Attribute(value=ast.Attribute(attr="actions") | ast.Name(id="actions"), attr=name)):
                yield from ((node.lineno, each) for each in strings_in(node.args[: _ACTION_ARGUMENTS.get(name, 0)]))


def _first_tick_failure(world: World) -> str:
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # a system's prints would spoil --json
            world.step()
    except Exception as error:
        return str(error)
    return ""
