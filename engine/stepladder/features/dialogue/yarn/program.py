"""What a script is compiled to: nodes of instructions, and tables of lines, declarations and enums."""

from dataclasses import dataclass, field
from typing import NamedTuple

from stepladder.core.errors import ContentError
from stepladder.features.dialogue.components import Cursor, Value
from stepladder.features.dialogue.yarn.expressions import Expression, Operation, walk
from stepladder.features.dialogue.yarn.values import LOGICAL


class Place(NamedTuple):
    file: str
    line: int

    def error(self, cause: object) -> ContentError:
        return ContentError(self.file, f"line {self.line}", str(cause))


@dataclass(frozen=True, slots=True)
class SourceLine:
    """A line or an option as a translator sees it: `text` has its markup, and `{0}`, `{1}` for its expressions.

    `id` is its `#line:` tag, or else its node and its number there. `file` and `line` say where it is written.
    """

    id: str
    text: str
    tags: tuple[str, ...]
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Condition:
    """Holds if all its `tests` are true and, with `once`, the content named `key` has not been run."""

    key: str = ""
    tests: tuple[Expression, ...] = ()
    once: bool = False

    @property
    def complexity(self) -> int:
        """How specific it is: 1 for `once`, and 1 for each test and each and, or and xor."""
        parts = (part for test in self.tests for part in walk(test))
        return self.once + len(self.tests) + sum(isinstance(p, Operation) and p.symbol in LOGICAL for p in parts)


@dataclass(slots=True)
class Say:
    place: Place
    id: str
    values: tuple[Expression, ...]


@dataclass(slots=True)
class Member:
    """An option, or one line of a line group. `target` is the index of its first instruction."""

    say: Say
    condition: Condition
    target: int


@dataclass(slots=True)
class Group:
    """Options for the player to choose from, or a line group. `end` is the index of what follows it."""

    place: Place
    is_options: bool
    members: list[Member] = field(default_factory=list)
    end: int = 0


@dataclass(slots=True)
class Branch:
    """Goes to `target` unless the condition holds. With no condition, it always goes."""

    place: Place
    condition: Condition | None
    target: int = 0


@dataclass(slots=True)
class RunCommand:
    place: Place
    parts: tuple[str | Expression, ...]
    tags: tuple[str, ...]


@dataclass(slots=True)
class Assign:
    """Evaluates an expression, and stores it unless `variable` is empty."""

    place: Place
    variable: str
    value: Expression


@dataclass(slots=True)
class Jump:
    place: Place
    node: Expression
    returns: bool


@dataclass(slots=True)
class Leave:
    """Returns from this node, or from `everything`."""

    place: Place
    everything: bool


Instruction = Say | Group | Branch | RunCommand | Assign | Jump | Leave


@dataclass(slots=True)
class Node:
    """`name` is its title or, in a node group, "Title.subtitle" or "Title.2". Only those have a `condition`."""

    place: Place
    title: str
    name: str
    headers: dict[str, str]
    condition: Condition | None
    instructions: list[Instruction] = field(default_factory=list)
    shape: int = 0


@dataclass(frozen=True, slots=True)
class Declaration:
    place: Place
    value: Expression
    type_name: str


@dataclass(slots=True)
class Program:
    """`uses` has each expression, with what it is used as: "bool", "string", a variable's name, or "" for anything.

    `once_spans` has the instructions that each `once` covers, by node. `types` has each variable's type or enum.
    """

    nodes: dict[str, Node] = field(default_factory=dict)
    by_title: dict[str, list[Node]] = field(default_factory=dict)
    lines: dict[str, SourceLine] = field(default_factory=dict)
    enums: dict[str, dict[str, Value]] = field(default_factory=dict)
    declarations: dict[str, Declaration] = field(default_factory=dict)
    uses: list[tuple[Place, Expression, str]] = field(default_factory=list)
    initial_values: dict[str, Value] = field(default_factory=dict)
    smart_variables: dict[str, Expression] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)
    once_spans: dict[str, dict[str, range]] = field(default_factory=dict)

    def has_places(self, cursor: Cursor) -> bool:
        """Whether the nodes that a cursor is in have the shapes that they had."""
        return all(frame.node in self.nodes and self.nodes[frame.node].shape == frame.shape for frame in cursor.stack)
