"""Splits a .yarn file into nodes, and reads their headers."""

import re
import zlib

from stepladder.content.files.error_list import ErrorList
from stepladder.core.errors import ContentError
from stepladder.features.dialogue.yarn.compiler import BodyCompiler, Row, reporting
from stepladder.features.dialogue.yarn.expressions import NAME, Expression, Tokens
from stepladder.features.dialogue.yarn.program import Condition, Node, Place, Program
from stepladder.features.dialogue.yarn.values import YarnError

_HEADER = re.compile(rf"({NAME})\s*:\s*(.*)")
_DELIMITER = re.compile(r"(---|===)[-=]*\s*(?://.*)?")
_TAB_WIDTH = 8  # spaces, as Yarn Spinner counts it


def compile_file(text: str, file: str, program: Program, errors: ErrorList) -> None:
    """Add a file's nodes to the program, and its mistakes to `errors`."""
    headers: list[Row] = []
    body: list[Row] | None = None
    for number, line in enumerate(text.split("\n"), 1):
        margin = line[: len(line) - len(line.lstrip())]
        row = Row(Place(file, number), len(margin.replace("\t", " " * _TAB_WIDTH)), line.strip())
        delimiter = found[1] if (found := _DELIMITER.fullmatch(row.text)) else ""
        if row.text.startswith("//"):
            continue
        if body is None and delimiter == "---":
            body = []
            headers = headers or [row._replace(text="tags:")]
        elif body is None:
            if row.text and not row.text.startswith("#"):
                headers.append(row)
        elif delimiter == "===":
            with errors.collecting():
                _add_node(headers, body, program, errors)
            headers, body = [], None
        elif delimiter and any(each.text.startswith("title:") for each in body):
            errors.add(row.place.error('a node begins here, but the one before has no "===" at its end'))
        else:
            body.append(row)
    if headers:
        missing = '"---" after its headers' if body is None else '"===" at its end'
        errors.add(headers[0].place.error(f'this node has no {missing}; a node is "title: Name", "---", lines, "==="'))


def _add_node(rows: list[Row], body: list[Row], program: Program, errors: ErrorList) -> None:
    headers: dict[str, str] = {}
    clauses: list[tuple[bool, Expression | None]] = []
    place = rows[0].place
    for row in rows:
        with reporting(row.place):
            found = _HEADER.fullmatch(row.text)
            if not found:
                raise YarnError(f'expected a header such as "title: Start", or "---", not "{row.text}"')
            key, value = found[1], found[2].partition("//")[0].strip()
            if key == "when":
                clauses.append(_when_clause(found[2]))
                program.uses += [(row.place, test, "bool") for _, test in clauses[-1:] if test]
                continue
            if key in ("title", "subtitle") and key in headers:
                raise YarnError(f'this node has a {key} already; is a "---" missing?')
            if key in ("title", "subtitle") and not re.fullmatch(NAME, value):
                raise YarnError(f'"{value}" can\'t be a {key}: use letters, digits and "_", and no digit first')
            place = row.place if key == "title" else place
            headers.setdefault(key, value)
    if "title" not in headers:
        raise place.error('this node has no title; begin it with a line like "title: Start"')
    title = name = headers["title"]
    group = program.by_title.setdefault(title, [])
    condition = None
    if clauses:
        name = f"{title}.{headers.get('subtitle', len(group) + 1)}"
        condition = Condition(name, tuple(test for _, test in clauses if test), any(once for once, _ in clauses))
    if group and not (clauses and group[0].condition):
        raise _duplicate(place, title, group[0], 'rename one, or give each a "when:" header')
    if name in program.nodes:
        raise _duplicate(place, name, program.nodes[name], "change its subtitle")
    node = program.nodes[name] = Node(place, title, name, headers, condition)
    group.append(node)
    BodyCompiler(node, body, program, errors).compile()
    node.shape = zlib.crc32(" ".join(type(each).__name__ for each in node.instructions).encode())


def _duplicate(place: Place, name: str, first: Node, fix: str) -> ContentError:
    return place.error(f'there is a node "{name}" already, at line {first.place.line} of {first.place.file}; {fix}')


def _when_clause(text: str) -> tuple[bool, Expression | None]:
    """Read `always`, `once`, `once if TEST` or `TEST`, and return whether it has `once`, and its test."""
    tokens = Tokens(text)
    once = tokens.accept("once")
    has_test = tokens.accept("if") if once else not tokens.accept("always")
    test = tokens.expression() if has_test else None
    if tokens.kind != "end" and tokens.text != "//":
        raise tokens.unexpected("the end of the line")
    return once, test
