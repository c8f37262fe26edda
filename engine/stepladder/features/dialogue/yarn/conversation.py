"""Conversation: runs a script, one line, set of choices or command at a time."""

from dataclasses import KW_ONLY, dataclass, field, replace
from random import Random
from typing import final

from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.features.dialogue.components import Cursor, DialogueMemory, Frame, ShownLine, Value
from stepladder.features.dialogue.yarn.evaluator import Evaluator, check_saliency
from stepladder.features.dialogue.yarn.expressions import Call
from stepladder.features.dialogue.yarn.flow import past_branches
from stepladder.features.dialogue.yarn.program import (
    Assign,
    Branch,
    Condition,
    Group,
    Instruction,
    Jump,
    Leave,
    Node,
    RunCommand,
    Say,
)
from stepladder.features.dialogue.yarn.script import Script
from stepladder.features.dialogue.yarn.steps import Choices, Command, Line, Option, make_command
from stepladder.features.dialogue.yarn.values import YarnError, as_text, expect, type_of

MAX_INSTRUCTIONS = 100_000  # between two steps
MAX_DETOURS = 1000  # that have not returned


@final
@dataclass(slots=True)
class Conversation:
    """A place in a script, with its variables and visit counts. It is plain state, so a snapshot can hold it.

    `seed` drives its random numbers, when `advance` is given no world.
    """

    script: Script
    _: KW_ONLY
    seed: int = 0
    memory: DialogueMemory = field(default_factory=DialogueMemory)
    _cursor: Cursor = field(default_factory=Cursor, init=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.script, Script):
            raise StepladderError('a Conversation takes a Script, as in Conversation(Script.load("cave.yarn"))')
        for name, value in self.script.program.initial_values.items():
            self.memory.variables.setdefault(name, value)

    @property
    def variables(self) -> dict[str, Value]:
        """The variables by name, with the `$`. The game may read and set them. Smart variables are not among them."""
        return self.memory.variables

    @property
    def saliency(self) -> str:
        """How a line group or a node group picks among the members whose conditions hold."""
        return self.memory.saliency

    @saliency.setter
    def saliency(self, name: str) -> None:
        check_saliency(name)
        self.memory.saliency = name

    def start(self, node: str = "Start") -> None:
        """Go to the top of a node. Variables and visit counts stay as they are."""
        self.script.headers(node)
        self._cursor.start, self._cursor.stack, self._cursor.choosing = node, [], False
        self._cursor.open_once = []

    def advance(self, world: World | None = None) -> Line | Choices | Command | None:
        """Run to the next step, or return None at the end. With a `world`, random numbers are that world's."""
        cursor = self._cursor
        if cursor.choosing:
            raise StepladderError("the conversation is waiting for an answer to its Choices; call choose() first")
        evaluator = Evaluator(self.script, self.memory, world.random.random if world else self._random, world)
        if cursor.start:
            self.script.headers(cursor.start)
        place = self.script.nodes_titled(cursor.start)[0].place if cursor.start else None
        self._take_out_bookmarks()
        try:
            if cursor.start:
                title, cursor.start = cursor.start, ""
                self._enter(title, evaluator)
            for _ in range(MAX_INSTRUCTIONS):
                if not cursor.stack:
                    cursor.open_once = []
                    return None
                frame = cursor.stack[-1]
                code = self._node(frame).instructions
                if frame.index >= len(code):
                    self._leave(1)
                    continue
                instruction = code[frame.index]
                place = instruction.place
                frame.index += 1
                if step := self._run(instruction, frame, evaluator):
                    self.put_in_bookmarks()
                    return step
            raise YarnError(f"endless loop: {MAX_INSTRUCTIONS:,} steps ran with no line, options or command")
        except (YarnError, RecursionError) as error:
            assert place is not None
            cursor.stack = []
            cause = error if isinstance(error, YarnError) else "endless loop: a condition or a function uses itself"
            raise place.error(cause) from None

    def choose(self, index: int | None) -> None:
        """Answer Choices with an option's index, from 0. None takes no option, and goes on after them all.

        As in Yarn Spinner, it is up to the game whether an option that isn't available can be chosen.
        """
        if not self._cursor.choosing:
            raise StepladderError("there is nothing to choose: call choose() once, after advance() returns Choices")
        frame = self._cursor.stack[-1]
        group = self._node(frame).instructions[frame.index - 1]
        assert isinstance(group, Group)
        if index is not None and (not isinstance(index, int) or not 0 <= index < len(group.members)):
            raise StepladderError(f"there is no option {index!r}; they are 0 to {len(group.members) - 1}")
        self._take_out_bookmarks()
        self._cursor.choosing = False
        frame.index = group.end if index is None else group.members[index].target
        if index is not None and group.members[index].condition.once:
            self._begin(group.members[index].condition)
        self.put_in_bookmarks()

    @property
    def cursor(self) -> Cursor:
        """Where it is in the script. :meta private:"""
        return self._cursor

    @cursor.setter
    def cursor(self, cursor: Cursor) -> None:
        self._cursor = cursor

    def options_are_next(self) -> bool:
        """Whether options follow the line that was just given. :meta private:"""
        frame = self._cursor.stack[-1]
        following = self._node(frame).instructions[frame.index : frame.index + 1]
        return any(isinstance(each, Group) and each.is_options for each in following)

    def _run(self, instruction: Instruction, frame: Frame, evaluator: Evaluator) -> Line | Choices | Command | None:
        match instruction:
            case Say():
                return self._line(instruction, evaluator)
            case Group(is_options=True):
                return self._offer(instruction, evaluator)
            case Group(members=members):
                index = evaluator.pick([member.condition for member in members])
                frame.index = instruction.end if index is None else members[index].target
                if index is not None:
                    self._begin(members[index].condition)
            case Branch(condition=condition):
                if condition is None or not evaluator.holds(condition):
                    frame.index = instruction.target
                elif condition.once:
                    self._begin(condition)
            case RunCommand(parts=parts):
                values = [as_text(evaluator.value(part)) for part in parts if not isinstance(part, str)]
                return make_command([part for part in parts if isinstance(part, str)], values, instruction.tags)
            case Assign(variable="", value=Call() as call):
                evaluator.call(call, {}, needs_result=False)
            case Assign(variable=name):
                value = evaluator.value(instruction.value)
                kind = type_of(self.script.program.initial_values.get(name, self.variables.get(name, value)))
                self.variables[name] = expect(kind, value, name)
            case Jump():
                title = expect("string", evaluator.value(instruction.node), "a jump")
                if not instruction.returns:
                    self._leave(len(self._cursor.stack))
                self._enter(title, evaluator)
            case Leave():
                self._leave(len(self._cursor.stack) if instruction.everything else 1)
        return None

    def _offer(self, group: Group, evaluator: Evaluator) -> Choices:
        options = []
        for member in group.members:
            try:
                options.append(Option(self._line(member.say, evaluator), evaluator.holds(member.condition)))
            except YarnError as error:
                self._cursor.stack = []
                raise member.say.place.error(error) from None
        self._cursor.choosing = True
        return Choices(tuple(options))

    def _line(self, say: Say, evaluator: Evaluator) -> Line:
        return self.script.line_of(ShownLine(say.id, tuple(evaluator.value(value) for value in say.values)))

    def _enter(self, title: str, evaluator: Evaluator) -> None:
        """Push a node, or the most salient member of a node group. A group with none to run is skipped."""
        nodes = self.script.nodes_titled(title)
        if len(self._cursor.stack) > MAX_DETOURS:
            raise YarnError(f"endless loop: {MAX_DETOURS:,} detours have begun, and none has returned")
        index = evaluator.pick([node.condition for node in nodes if node.condition]) if nodes[0].condition else 0
        if index is not None:
            node = nodes[index]
            self._cursor.stack.append(Frame(node.name, node.shape))
            if node.condition:
                self._begin(node.condition)

    def _leave(self, count: int) -> None:
        """Pop nodes from the call stack. A node counts as visited once it is left."""
        visits = self.memory.visits
        for _ in range(count):
            node = self._node(self._cursor.stack.pop())
            if node.headers.get("tracking") != "never":
                for name in (node.title, node.name) if node.condition and "subtitle" in node.headers else (node.title,):
                    visits[name] = visits.get(name, 0) + 1

    def _node(self, frame: Frame) -> Node:
        node = self.script.program.nodes.get(frame.node)
        if node is None or node.shape != frame.shape:
            raise StepladderError(f'the node "{frame.node}" has changed since this conversation began; call start()')
        return node

    def _begin(self, condition: Condition) -> None:
        """Count a view of what the cursor has just entered or, if that was interrupted, go on where it was left."""
        cursor, bookmark = self._cursor, self.memory.once_bookmarks.get(condition.key)
        if bookmark is None:
            self.memory.views[condition.key] = self.memory.views.get(condition.key, 0) + 1
            cursor.open_once += [condition.key] * condition.once
            return
        if bookmark.stack[0].node == cursor.stack[-1].node:
            cursor.stack.pop()
        else:  # it had jumped
            self._leave(len(cursor.stack))
        cursor.stack += map(replace, bookmark.stack)
        cursor.open_once += dict.fromkeys([condition.key, *bookmark.open_once])
        self._take_out_bookmarks()
        frame = cursor.stack[-1]
        code = self._node(frame).instructions
        frame.index -= bookmark.choosing
        last = code[max(frame.index - 2, 0) : frame.index]
        is_guarded = bookmark.choosing and any(isinstance(each, Branch) and each.target == frame.index for each in last)
        if last and isinstance(last[-1], Say) and not is_guarded:  # the line that was being read is said again
            frame.index -= 1

    def _take_out_bookmarks(self) -> None:
        """A block that is running can't be entered again. A bookmark from another script is of no use."""
        bookmarks = self.memory.once_bookmarks
        for key, bookmark in list(bookmarks.items()):
            if key in self._cursor.open_once or not self.script.program.has_places(bookmark):
                del bookmarks[key]

    def put_in_bookmarks(self) -> None:
        """Note the place in each `once` block that has more to come, since anything may interrupt it now.

        :meta private:
        """
        cursor = self._cursor
        if not cursor.open_once:
            return
        places = [(frame.node, frame.index - 1) for frame in cursor.stack]
        if not cursor.choosing:
            top = cursor.stack[-1]
            places[-1] = (top.node, past_branches(self._node(top), top.index))
        depths: dict[str, int] = {}
        for key in cursor.open_once:
            spans = self.script.program.once_spans.get(key, {})
            for depth, (node, index) in enumerate(places):
                if index in spans.get(node, ()):
                    depths.setdefault(key, depth)
        cursor.open_once = list(depths)
        for number, (key, depth) in enumerate(depths.items()):
            frames = [replace(frame) for frame in cursor.stack[depth:]]
            self.memory.once_bookmarks[key] = Cursor("", frames, cursor.choosing, cursor.open_once[number:])

    def _random(self) -> float:
        source = Random(self.seed)
        self.seed = source.getrandbits(48)
        return source.random()
