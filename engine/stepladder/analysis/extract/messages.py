"""Gathers the messages to translate from Python source, without running it."""

import ast
import dataclasses
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from stepladder.content.files.read import read_bytes
from stepladder.core.errors import ContentError
from stepladder.runtime.translation.message import Message, has_words

# The arguments that are translated as they are drawn: the name of the first, which may be positional, and the others.
_SHOWN = {
    **dict.fromkeys(("Toggle", "Slider", "Choice"), ("label",)),
    **dict.fromkeys(("Label", "notify"), ("text",)),
    "Button": ("label", "detail"),
    "Menu": ("title", "text"),
    "Slot": ("", "label"),
    "TextField": ("label", "placeholder"),
}
_NOT_THE_GAMES = ("tests", "build", "dist", "site-packages", "node_modules", "__pycache__")


class UnreadableSource(ContentError):
    """A module can't be parsed, so any message may be in it."""


def project_files(folder: Path, *suffixes: str) -> Iterator[Path]:
    """The files in and under a folder, even through links, without tests, builds and virtual environments."""
    seen = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        skipped = [name for name in folders if name in _NOT_THE_GAMES or Path(parent, name, "pyvenv.cfg").exists()]
        folders[:] = sorted(name for name in folders if name not in skipped and not name.startswith("."))
        files = (Path(parent, name) for name in sorted(names) if name.lower().endswith(suffixes) and name[0] != ".")
        yield from filter(Path.is_file, files)


class SourceMessages(ast.NodeVisitor):
    """A file's `messages`, and its `mistakes`: calls of `tr` whose text is put together before it can be looked up.

    `texts` are the components' fields that a player reads.
    """

    def __init__(self, file: Path, texts: Mapping[type, tuple[str, ...]]) -> None:
        self._components = {kind.__name__: (kind, names) for kind, names in texts.items()}
        self.messages: list[Message] = []
        self.mistakes: list[ContentError] = []
        self.translates_variables = False  # whether `tr` is given a text that is not written there
        self._file = file
        self._aliases: dict[str, str] = {}
        self._in_menu = False
        source = read_bytes(file)
        self._lines = source.decode(errors="replace").split("\n")
        try:
            self.visit(ast.parse(source))
        except (SyntaxError, ValueError) as error:
            cause = f"its messages can't be gathered: {getattr(error, 'msg', error)}"
            self.mistakes.append(UnreadableSource(file, f"line {getattr(error, 'lineno', None) or 1}", cause))

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        self._aliases |= {each.asname: each.name for each in node.names if each.asname}

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        outer, self._in_menu = self._in_menu, any(self._name(base).endswith("Menu") for base in node.bases)
        if self._in_menu and not any(getattr(each, "name", "") == "__init__" for each in node.body):
            self._aliases[node.name] = "Menu"  # it is made with a Menu's arguments
        for line in node.body if self._in_menu else ():
            if isinstance(line, ast.Assign | ast.AnnAssign):
                targets = line.targets if isinstance(line, ast.Assign) else [line.target]
                if any(getattr(each, "id", "") in _SHOWN["Menu"] for each in targets):
                    self._add_shown([line.value])
        self.generic_visit(node)
        self._in_menu = outer

    def visit_Assign(self, node: ast.Assign) -> None:
        if self._in_menu and any(getattr(each, "attr", "") in _SHOWN["Menu"] for each in node.targets):
            self._add_shown([node.value])
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        name, keywords = self._name(node.func), {each.arg: each.value for each in node.keywords}
        name = "Menu" if name == "__init__" and self._in_menu else name
        translated = not (isinstance(flag := keywords.get("translate"), ast.Constant) and not flag.value)
        if name == "tr" and node.args:
            self._add_call(node, _literal(keywords.get("context")))
        elif name in self._components and translated:
            kind, names = self._components[name]
            keywords.update(zip((each.name for each in dataclasses.fields(kind) if each.init), node.args, strict=False))
            self._add_shown([keywords.get(each) for each in names])
        elif name in _SHOWN and translated:
            shown = [*node.args[: bool(_SHOWN[name][0])], *(keywords.get(each) for each in _SHOWN[name])]
            listed = {"Choice": [*node.args[2:3], keywords.get("options")]}.get(name, [])
            self._add_shown([*shown, *listed])
        elif name in ("Row", "Column", "Grid", "Panel"):
            self._add_shown([*node.args[:1]])
        self.generic_visit(node)

    def _add_call(self, node: ast.Call, context: str) -> None:
        first = node.args[0]
        formatted = isinstance(first, ast.Call) and self._name(first.func) == "format"
        if formatted or isinstance(first, ast.JoinedStr | ast.BinOp):
            cause = 'this text changes, so it has no translation; give values by name: tr("Score {n}", n=score)'
            self.mistakes.append(ContentError(self._file, f"line {node.lineno}", cause))
        self.translates_variables |= not isinstance(first, ast.Constant)
        plural = _literal(node.args[1]) if len(node.args) > 1 else ""
        self.messages += [self._message(each, plural, context) for each in _constants(first) if each.value]

    def _add_shown(self, nodes: list[ast.expr | None]) -> None:
        found = (each for node in nodes for each in _constants(node))
        self.messages += [self._message(each) for each in found if has_words(_literal(each))]

    def _message(self, node: ast.Constant, plural: str = "", context: str = "") -> Message:
        above = self._lines[node.lineno - 2].strip() if 1 < node.lineno <= len(self._lines) else ""
        note = above.partition(":")[2].strip() if above.lower().startswith("# translators:") else ""
        return Message(_literal(node), str(self._file), node.lineno, plural, context, note)

    def _name(self, node: ast.expr) -> str:
        return self._aliases.get(node.id, node.id) if isinstance(node, ast.Name) else getattr(node, "attr", "")


def _literal(node: ast.expr | None) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _constants(node: ast.expr | None) -> Iterator[ast.Constant]:
    """The literal texts that an expression may give: itself, either side of an `if`, or a collection's values."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    elif isinstance(node, ast.IfExp):
        yield from (*_constants(node.body), *_constants(node.orelse))
    elif isinstance(node, ast.List | ast.Tuple | ast.Dict):
        for each in node.values if isinstance(node, ast.Dict) else node.elts:
            yield from _constants(each)
