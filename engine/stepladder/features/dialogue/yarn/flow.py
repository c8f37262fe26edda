"""A program's control flow: what can run after what, and which instructions each `once` covers."""

from collections.abc import Iterator

from stepladder.features.dialogue.yarn.expressions import Constant
from stepladder.features.dialogue.yarn.program import Branch, Condition, Group, Instruction, Jump, Leave, Node, Program


def counted_spans(node: Node) -> Iterator[tuple[Condition, range]]:
    """Each part of a node whose views are counted, with the indexes of its instructions."""
    if node.condition:
        yield node.condition, range(len(node.instructions))
    for index, each in enumerate(node.instructions):
        if isinstance(each, Branch) and each.condition and each.condition.once:
            yield each.condition, range(index + 1, each.target)
        elif isinstance(each, Group):
            for member, span in zip(each.members, member_spans(each), strict=True):
                if member.condition.once or not each.is_options:
                    yield member.condition, span


def member_spans(group: Group) -> list[range]:
    starts = [member.target for member in group.members]
    return list(map(range, starts, [*starts[1:], group.end]))


def find_once_spans(program: Program) -> None:
    """Fill in `program.once_spans`. A `once` also covers the nodes that can't be jumped to from anywhere else."""
    entrances: dict[str, list[tuple[str, int]]] = {}
    for node in program.nodes.values():
        for index, each in enumerate(node.instructions):
            entrances.setdefault(destination(each), []).append((node.name, index))
    for node in program.nodes.values():
        for condition, span in (each for each in counted_spans(node) if each[0].once):
            spans = program.once_spans[condition.key] = {node.name: span}
            titles = [title for index in span if (title := destination(node.instructions[index]))]
            for title in titles:
                if title != node.title and all(index in spans.get(name, ()) for name, index in entrances[title]):
                    for other in (each for each in program.by_title.get(title, ()) if each.name not in spans):
                        spans[other.name] = range(len(other.instructions))
                        titles += filter(None, map(destination, other.instructions))


def destination(instruction: Instruction) -> str:
    """The title that a jump or a detour names. It is empty for an expression, and for any other instruction."""
    if isinstance(instruction, Jump) and isinstance(instruction.node, Constant):
        return str(instruction.node.value)
    return ""


def past_branches(node: Node, index: int) -> int:
    """The index of the first instruction from here that isn't just the end of a block."""
    code = node.instructions
    while index < len(code) and isinstance(branch := code[index], Branch) and branch.condition is None:
        index = branch.target
    return index


def reachable(program: Program, node: Node, index: int) -> Iterator[tuple[Node, int]]:
    """All that may run from a place on, in other nodes too, until its own node is entered again."""
    queue, seen = [(node, index)], set[tuple[str, int]]()
    for at, here in queue:
        if here < len(at.instructions) and (at.name, here) not in seen:
            seen.add((at.name, here))
            yield at, here
            each = at.instructions[here]
            queue += [(at, following) for following in _successors(each, here)]
            if destination(each) != node.title:
                queue += [(other, 0) for other in program.by_title.get(destination(each), ())]


def _successors(instruction: Instruction, index: int) -> list[int]:
    match instruction:
        case Branch(condition=condition, target=target):
            return [index + 1, target] if condition else [target]
        case Group(members=members, end=end):
            return [*(member.target for member in members), end]
        case Jump(returns=False) | Leave():
            return []
    return [index + 1]
