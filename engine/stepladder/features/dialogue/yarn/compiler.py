"""Compiles the body of a node to instructions, by recursive descent over its lines."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from stepladder.content.files.error_list import ErrorList
from stepladder.features.dialogue.components import Value
from stepladder.features.dialogue.yarn.expressions import NAME, Call, Constant, Expression, Operation, Tokens, Variable
from stepladder.features.dialogue.yarn.program import (
    Assign,
    Branch,
    Condition,
    Declaration,
    Group,
    Jump,
    Leave,
    Member,
    Node,
    Place,
    Program,
    RunCommand,
    Say,
    SourceLine,
)
from stepladder.features.dialogue.yarn.scanner import scan_command, scan_end, scan_expression, scan_line
from stepladder.features.dialogue.yarn.values import YarnError, type_of

KEYWORD = re.compile(
    r"<<\s*(if|elseif|else|endif|once|endonce|set|call|declare|jump|detour|return|stop(?=\s*>>)|enum|case|endenum)"
    r"(?=[\s>($!]|$)"
)
_DESTINATION = re.compile(rf"\s*(?:({NAME})|\{{)")
_OPENER_OF = {"elseif": "if", "else": "if", "endif": "if", "endonce": "once", "case": "enum", "endenum": "enum"}
_MAX_NESTING = 60


class Row(NamedTuple):
    """A line of a file, without the white space around it. `indent` is in spaces."""

    place: Place
    indent: int
    text: str

    @property
    def keyword(self) -> str:
        found = KEYWORD.match(self.text)
        return found[1] if found else ""

    @property
    def after_keyword(self) -> int:
        return self.text.index(self.keyword) + len(self.keyword)


@contextmanager
def reporting(place: Place) -> Iterator[None]:
    """Give a YarnError from the block its file and line."""
    try:
        yield
    except YarnError as error:
        raise place.error(error) from None


class BodyCompiler:
    """A mistake is recorded and its line skipped, so that one run reports them all."""

    def __init__(self, node: Node, rows: list[Row], program: Program, errors: ErrorList) -> None:
        self._node = node
        self._code = node.instructions
        self._rows = rows
        self._next = 0
        self._program = program
        self._errors = errors
        self._lines = 0
        self._once_blocks = 0
        self._depth = 0

    def compile(self) -> None:
        self._block(-1, ())

    def _peek(self, margin: int) -> Row | None:
        """The next line that isn't blank, if it is indented by more than `margin`."""
        index = self._next
        while index < len(self._rows) and not self._rows[index].text:
            index += 1
        if index == len(self._rows) or self._rows[index].indent <= margin:
            return None
        self._next = index
        return self._rows[index]

    @contextmanager
    def _reading(self, row: Row) -> Iterator[None]:
        self._next += 1
        with self._errors.collecting(), reporting(row.place):
            yield

    @contextmanager
    def _keyword_command(self, row: Row) -> Iterator[Tokens]:
        """Give the block the tokens after the keyword, and then read the end of the command."""
        tokens = Tokens(row.text, row.after_keyword)
        yield tokens
        if row.keyword == "else" and tokens.text == "if":
            raise YarnError('write "elseif" as one word')
        tokens.require(">>")
        scan_end(row.text, tokens.position)

    def _block(self, margin: int, closers: tuple[str, ...]) -> None:
        """Compile statements until the indentation falls to `margin`, or one of the keywords `closers` is next."""
        self._depth += 1
        while (row := self._peek(margin)) and row.keyword not in closers:
            if self._depth > _MAX_NESTING:
                raise row.place.error(f"this is nested more than {_MAX_NESTING} deep; move some of it to another node")
            if row.text.startswith(("->", "=>")):
                self._group(row, closers)
            elif row.keyword in ("if", "once"):
                self._conditional(row, margin)
            elif row.keyword == "enum":
                self._enum(row, margin)
            else:
                with self._reading(row):
                    self._statement(row)
        self._depth -= 1

    def _statement(self, row: Row) -> None:
        if row.keyword in _OPENER_OF:
            raise YarnError(f"this <<{row.keyword}>> belongs to no <<{_OPENER_OF[row.keyword]}>>")
        if row.keyword in ("jump", "detour"):
            self._jump(row)
        elif row.keyword:
            with self._keyword_command(row) as tokens:
                self._simple_command(row, tokens)
        elif row.text.startswith("<<"):
            parts, tags = scan_command(row.text)
            self._program.uses += [(row.place, part, "") for part in parts if not isinstance(part, str)]
            self._code.append(RunCommand(row.place, parts, tags))
        else:
            say, condition = self._line(row.place, row.text)
            if condition.tests or condition.once:
                self._code.append(Branch(row.place, condition, len(self._code) + 2))
            self._code.append(say)

    def _simple_command(self, row: Row, tokens: Tokens) -> None:
        if row.keyword in ("stop", "return"):
            self._code.append(Leave(row.place, everything=row.keyword == "stop"))
        elif row.keyword == "call":
            call = self._use(row.place, tokens.expression(), "")
            if not isinstance(call, Call):
                raise YarnError("<<call>> takes a function, as in <<call ring_bell()>>")
            self._code.append(Assign(row.place, "", call))
        elif row.keyword == "set":
            name = tokens.require_kind("variable", "a variable such as $gold")
            if tokens.text not in ("=", "+=", "-=", "*=", "/=", "%="):
                raise tokens.unexpected('"to" or "="')
            symbol, value = tokens.take()[:-1], tokens.expression()
            value = Operation(symbol, (Variable(name), value)) if symbol else value
            self._code.append(Assign(row.place, name, self._use(row.place, value, name)))
        else:
            name = tokens.require_kind("variable", "a variable such as $gold")
            tokens.require("=")
            value = self._use(row.place, tokens.expression(), name)
            type_name = tokens.require_kind("name", "a type") if tokens.accept("as") else ""
            if first := self._program.declarations.get(name):
                raise YarnError(f"{name} is declared already, at line {first.place.line} of {first.place.file}")
            self._program.declarations[name] = Declaration(row.place, value, type_name)

    def _jump(self, row: Row) -> None:
        found = _DESTINATION.match(row.text, row.after_keyword)
        if not found:
            raise YarnError(f"<<{row.keyword}>> takes a node's title, or an expression in braces")
        node, position = (Constant(found[1]), found.end()) if found[1] else scan_expression(row.text, found.end())
        tokens = Tokens(row.text, position)
        tokens.require(">>")
        scan_end(row.text, tokens.position)
        self._code.append(Jump(row.place, self._use(row.place, node, "string"), returns=row.keyword == "detour"))

    def _line(self, place: Place, text: str) -> tuple[Say, Condition]:
        scanned = scan_line(text)
        self._lines += 1
        line_id = next((tag for tag in scanned.tags if tag.startswith("line:")), f"{self._node.name}-{self._lines}")
        if first := self._program.lines.get(line_id):
            raise YarnError(f"#{line_id} is used already, at line {first.line} of {first.file}")
        self._program.lines[line_id] = SourceLine(line_id, scanned.text, scanned.tags, *place)
        values = tuple(self._use(place, value, "") for value in scanned.values)
        tests = (self._use(place, scanned.test, "bool"),) if scanned.test else ()
        return Say(place, line_id, values), Condition(line_id, tests, scanned.once)

    def _group(self, first: Row, closers: tuple[str, ...]) -> None:
        arrow = first.text[:2]
        group, exits = Group(first.place, is_options=arrow == "->"), []
        self._code.append(group)
        while self._next < len(self._rows):
            row = self._rows[self._next]
            if not row.text.startswith(arrow) or row.indent != first.indent:
                break
            with self._reading(row):
                say, condition = self._line(row.place, row.text[2:])
                group.members.append(Member(say, condition, len(self._code)))
                self._code += [] if group.is_options else [say]
            body = self._peek(row.indent)
            self._block(row.indent, closers)
            exits.append(Branch(row.place, None))
            self._code.append(exits[-1])
            # A blank line ends the group, unless it is indented as part of the body above it.
            for blank in self._rows[self._next :] if body else ():
                if blank.text or (body and blank.indent < body.indent):
                    break
                self._next += 1
        group.end = len(self._code)
        for branch in exits:
            branch.target = group.end

    def _conditional(self, first: Row, margin: int) -> None:
        end = f"end{first.keyword}"
        closers: tuple[str, ...] = ("elseif", "else", end) if first.keyword == "if" else ("else", end)
        exits: list[Branch] = []
        row: Row | None = first
        while row and row.keyword != end:
            skip = Branch(row.place, Condition())
            with self._reading(row), self._keyword_command(row) as tokens:
                skip.condition = self._clause_condition(row, tokens)
            self._code.append(skip)
            self._block(margin, (end,) if row.keyword == "else" else closers)
            exits.append(Branch(row.place, None))
            self._code.append(exits[-1])
            skip.target = len(self._code)
            row = self._peek(margin)
        for branch in exits:
            branch.target = len(self._code)
        self._close(first, row, margin)

    def _clause_condition(self, row: Row, tokens: Tokens) -> Condition:
        once = row.keyword == "once"
        self._once_blocks += once
        has_test = tokens.accept("if") if once else row.keyword != "else"
        tests = (self._use(row.place, tokens.expression(), "bool"),) if has_test else ()
        return Condition(f"{self._node.name}-once-{self._once_blocks}" if once else "", tests, once)

    def _close(self, first: Row, last: Row | None, margin: int) -> None:
        if last and last.keyword == f"end{first.keyword}":
            with self._reading(last), self._keyword_command(last):
                return
        else:
            where = " within its option; check the indentation" if margin >= 0 else ""
            self._errors.add(first.place.error(f"this <<{first.keyword}>> has no <<end{first.keyword}>>{where}"))

    def _enum(self, first: Row, margin: int) -> None:
        cases: dict[str, Value] = {}
        explicit: set[bool] = set()
        with self._reading(first), self._keyword_command(first) as tokens:
            name = tokens.require_kind("name", "the enum's name")
            if self._program.enums.setdefault(name, cases) is not cases:
                raise YarnError(f'there is an enum "{name}" already')
        while (row := self._peek(margin)) and row.keyword == "case":
            with self._reading(row), self._keyword_command(row) as tokens:
                case = tokens.require_kind("name", "the case's name")
                explicit.add(has_value := tokens.accept("="))
                raw = tokens.expression() if has_value else Constant(len(cases))
                if not isinstance(raw, Constant) or isinstance(raw.value, bool):
                    raise YarnError("a case's value is a plain number or string")
                if len(explicit) > 1 or any(type_of(raw.value) != type_of(other) for other in cases.values()):
                    raise YarnError("give every case of an enum a number, or every case a string, or none a value")
                if case in cases or raw.value in cases.values():
                    raise YarnError("this enum has a case with that name or value already")
                cases[case] = raw.value
        self._close(first, row, margin)

    def _use(self, place: Place, expression: Expression, used_as: str) -> Expression:
        self._program.uses.append((place, expression, used_as))
        return expression
