"""Dialogue's component, resources and events. They name nodes and lines, and hold none of a script's text."""

from dataclasses import dataclass, field
from typing import final

from stepladder.components.motion import Position
from stepladder.core.requirements import requires
from stepladder.core.state_types import SINCE_FORMAT_3
from stepladder.core.validators import not_negative

Value = bool | int | float | str

INTERACT = "interact"
"""The action that starts a conversation and moves it on."""


@final
@requires(Position)
@dataclass(slots=True)
class Talker:
    """Starts the dialogue at `node` when a hero within `reach` pixels of its edge presses "interact".

    `prompt` is shown above it meanwhile. An `automatic` one has no prompt, and starts as the hero comes within reach.

    The hero can't talk through a wall.
    """

    node: str = "Start"
    reach: float = 12.0
    prompt: str = "Talk"
    automatic: bool = False

    def __validate__(self) -> None:
        not_negative("reach", self.reach)


@final
@dataclass(slots=True)
class DialogueMemory:
    """The resource that holds the script's variables. It is carried from level to level.

    `variables` are by name, with the `$`. `visits` counts how often each node was left, and `views` how often each
    `once` block or member of a group was run. `saliency` is how a group picks its member. `once_bookmarks` is private.
    """

    variables: dict[str, Value] = field(default_factory=dict)
    visits: dict[str, int] = field(default_factory=dict)
    views: dict[str, int] = field(default_factory=dict)
    saliency: str = "random_best_least_recently_seen"
    # The place in each `once` block that isn't finished.
    once_bookmarks: dict[str, "Cursor"] = field(default_factory=dict, repr=False, metadata=SINCE_FORMAT_3)


@final
@dataclass(slots=True)
class Frame:
    """A place in a script: a node, and the index of its next instruction. `shape` tells if the node was edited."""

    node: str
    shape: int
    index: int = 0


@final
@dataclass(slots=True)
class Cursor:
    """Where a conversation is: the node to start at, or else the call stack of its detours."""

    start: str = ""
    stack: list[Frame] = field(default_factory=list)
    choosing: bool = False
    open_once: list[str] = field(default_factory=list, metadata=SINCE_FORMAT_3)  # the `once` blocks that it is in


@final
@dataclass(frozen=True, slots=True)
class ShownLine:
    """A line or an option on show: its id in the script, and the values of its placeholders."""

    id: str
    values: tuple[Value, ...] = ()
    available: bool = True


@final
@dataclass(slots=True)
class Dialogue:
    """The resource that holds a world's conversation.

    While it is `active`, `talker` and `listener` are the entities that talk, or 0. `selected` is the index of the
    highlighted option. Otherwise `nearby` is the Talker within a hero's reach, or 0. The other fields are private.

    A conversation is cut short if the listener dies or leaves the level, and its node then doesn't count as visited. A
    `once` that is cut short goes on from the line that was being read when it is next reached, so each of its rewards
    is given once. That covers the nodes that it detours to, and those that it jumps to if nothing else does.
    """

    active: bool = field(default=False, init=False)
    talker: int = field(default=0, init=False)
    listener: int = field(default=0, init=False)
    nearby: int = field(default=0, init=False)
    selected: int = field(default=0, init=False)
    cursor: Cursor = field(default_factory=Cursor, init=False)
    line: ShownLine | None = field(default=None, init=False)
    options: tuple[ShownLine, ...] = field(default=(), init=False)
    reading: bool = field(default=False, init=False)  # whether it waits for the player to read `line`
    line_age: float = field(default=0.0, init=False)  # seconds
    wait_left: float = field(default=0.0, init=False)  # seconds
    pauses: int = field(default=0, init=False)
    commands_in_a_row: int = field(default=0, init=False)
    stale: bool = field(default=False, init=False)  # whether `options` were worked out with an older script
    ignores_jump: bool = field(default=False, init=False)  # until the press that closed the box is released
    within_reach: tuple[int, ...] = field(default=(), init=False)  # the automatic Talkers that have had their turn

    def start(self, node: str, talker: int = 0, listener: int = 0) -> None:
        """Begin a conversation at a node, in place of any that is going on."""
        self.stop()
        self.cursor.start, self.talker, self.listener, self.active, self.nearby = node, talker, listener, True, 0

    def stop(self) -> None:
        """End the conversation."""
        self.cursor, self.line, self.options, self.reading = Cursor(), None, (), False
        self.wait_left, self.pauses, self.commands_in_a_row, self.stale = 0.0, 0, 0, False

    def pause(self) -> None:
        """Make the conversation wait until `resume`, as while a command is carried out. Pauses add up."""
        self.pauses += 1

    def resume(self) -> None:
        """Undo one `pause`."""
        self.pauses = max(self.pauses - 1, 0)


@final
@dataclass(frozen=True, slots=True)
class DialogueStarted:
    """A conversation began at `node`."""

    node: str
    talker: int = 0
    listener: int = 0


@final
@dataclass(frozen=True, slots=True)
class DialogueEnded:
    """The conversation is over."""

    talker: int = 0
    listener: int = 0


@final
@dataclass(frozen=True, slots=True)
class DialogueCommand:
    """A script ran a command: `<<give "old key" 2>>` has the name "give" and the arguments ("old key", "2")."""

    name: str
    arguments: tuple[str, ...] = ()
    talker: int = 0
    listener: int = 0


@final
@dataclass(frozen=True, slots=True)
class SelectOption:
    """Send this to highlight the option at `index`, as the mouse does."""

    index: int


@final
@dataclass(frozen=True, slots=True)
class ContinueDialogue:
    """Send this to go past the line on show, or to take the highlighted option, as a click does."""
