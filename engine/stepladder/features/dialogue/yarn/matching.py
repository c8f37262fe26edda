"""Matches the nodes, instructions and `once` blocks of two versions of a script by what they say and do."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple, TypeVar

from stepladder.features.dialogue.yarn.flow import counted_spans, member_spans
from stepladder.features.dialogue.yarn.markup import MarkedText
from stepladder.features.dialogue.yarn.program import (
    Assign,
    Branch,
    Group,
    Instruction,
    Node,
    Program,
    RunCommand,
    Say,
)

_Name = TypeVar("_Name", str, int)
_SAME_TAG = 100.0  # a #line: tag outweighs any likeness


def effect_of(instruction: Instruction) -> str:
    """What a `set`, a `call` or a command does, as text. It is empty for any other instruction."""
    if isinstance(instruction, RunCommand):
        words = [word for part in instruction.parts for word in (part.split() if isinstance(part, str) else [part])]
        return "" if words[:1] == ["wait"] else repr(words)
    return f"{instruction.variable} {instruction.value!r}" if isinstance(instruction, Assign) else ""


def without_amounts(effect: str) -> str:
    """The same for a toll of 40 and a toll of 50."""
    return re.sub(r"(?<![\w$])[0-9][0-9.]*", "#", effect) + " #" if effect else ""


class _Content(NamedTuple):
    words: Counter[str]
    effects: Counter[str]

    def likeness(self, other: "_Content") -> float:
        """From 0 to 2."""
        return _dice(self.words, other.words) + _dice(self.effects, other.effects)


class _Part(NamedTuple):
    """Something whose views are counted. `label` is its condition, and `start` its first instruction."""

    node: str
    start: int
    label: str
    content: _Content


class Matching:
    """`nodes`, `titles` and `views` give each old name's new one, unless the patch has removed what it named."""

    def __init__(self, old: Program, new: Program) -> None:
        self.old, self.new = old, new
        self._versions = before, after = _Version(old), _Version(new)
        self.unchanged = {name for name in old.nodes if before.listings[name] == after.listings.get(name)}
        edited = [[name for name in each.nodes if name not in self.unchanged] for each in (old, new)]
        self.nodes = {name: name for name in self.unchanged} | _best_pairs(edited[0], edited[1], self._node_score)
        self.titles = {old.nodes[name].title: new.nodes[to].title for name, to in sorted(self.nodes.items())}
        self.titles |= {title: title for title in old.by_title if len(new.by_title.get(title, ())) > 1}
        self.instructions = cache(self._match_instructions)
        self._parts = before.parts(edited[0]), after.parts(edited[1])
        self.counted = {each.key for node in old.nodes.values() for each, _ in counted_spans(node)}
        self.views = _best_pairs(self._parts[0], self._parts[1], self._part_score)
        self.views |= {name: to for name, to in self.nodes.items() if name in self.counted and new.nodes[to].condition}
        for name in self.unchanged:
            pairs = zip(counted_spans(old.nodes[name]), counted_spans(new.nodes[name]), strict=True)
            self.views |= {first.key: second.key for (first, _), (second, _) in pairs}

    def options(self, old: tuple[Node, Group], new: tuple[Node, Group]) -> dict[int, int]:
        """Each option's index in the new group, by its words and else by what follows from it."""
        before, after = self._versions
        spans = member_spans(old[1]), member_spans(new[1])

        def score(first: int, second: int) -> float:
            label = self._line_score(old[1].members[first].say, new[1].members[second].say)
            body = before.content(old[0], spans[0][first]).likeness(after.content(new[0], spans[1][second]))
            in_place = first == second and len(spans[0]) == len(spans[1])
            return 3 * label * label + body + 0.01 * in_place if max(label, body) >= 0.6 or in_place else 0

        return _best_pairs(range(len(spans[0])), range(len(spans[1])), score)

    def elsewhere(self, node: Node, index: int) -> list[tuple[Node, int]]:
        """The same instruction in the other nodes that were edited, in case it was moved to one."""
        text, listings = self._versions[0].listings[node.name][index], self._versions[1].listings
        names = (name for name in listings if name not in self.unchanged and name != self.nodes.get(node.name))
        return [(self.new.nodes[name], n) for name in names for n, each in enumerate(listings[name]) if each == text]

    def _node_score(self, first: str, second: str) -> float:
        old, new = self.old.nodes[first], self.new.nodes[second]
        before, after = self._versions[0].whole(first), self._versions[1].whole(second)
        likeness = before.likeness(after)
        numbered = bool(old.condition and new.condition) and "subtitle" not in old.headers
        if numbered and old.title == new.title:
            same_test = self._versions[0].listings[first][-1] == self._versions[1].listings[second][-1]
            return likeness + 0.4 * same_test + 0.01 * (first == second) if likeness >= 0.5 or same_test else 0
        if first == second or (old.title == new.title and not (old.condition and new.condition)):
            return likeness + 0.7
        return likeness if likeness >= 0.6 or (before.effects and before.effects <= after.effects) else 0

    def _part_score(self, first: str, second: str) -> float:
        if first == second and first.startswith("line:"):
            return _SAME_TAG
        old, new = self._parts[0][first], self._parts[1][second]
        words, effects = _dice(old.content.words, new.content.words), _dice(old.content.effects, new.content.effects)
        if self.nodes.get(old.node) != new.node:
            return words + effects if words + effects >= 1 else 0
        matched = self.instructions(old.node)
        in_place = matched.get(old.start) == new.start
        only_reworded = in_place and not (old.content.effects or new.content.effects)
        if words < 0.6 and effects < 0.5 and not only_reworded:
            return 0
        return words + effects + 0.3 + 0.1 * in_place + 0.1 * (old.label == new.label)

    def _match_instructions(self, name: str) -> dict[int, int]:
        """The index of each of an old node's instructions in the new node."""
        if name not in self.nodes:
            return {}
        before, after = self._versions
        old, new = self.old.nodes[name], self.new.nodes[self.nodes[name]]
        texts, paths = (before.listings[name], after.listings[new.name]), (before.paths(old), after.paths(new))
        opcodes = SequenceMatcher(None, *texts, autojunk=False).get_opcodes()
        aligned = {i: (tag, range(j1, j2), j1 + i - i1) for tag, i1, i2, j1, j2 in opcodes for i in range(i1, i2)}

        def score(i: int, j: int) -> float:
            first, second = old.instructions[i], new.instructions[j]
            if type(first) is not type(second):
                return 0
            if texts[0][i] == texts[1][j]:
                likeness = 1.0
            elif isinstance(first, Say) and isinstance(second, Say):
                likeness = 0.9 * self._line_score(first, second)
            elif isinstance(first, Group) and isinstance(second, Group):
                if first.is_options != second.is_options:
                    return 0
                contents = before.content(old, range(i, first.end)), after.content(new, range(j, second.end))
                likeness = min(contents[0].likeness(contents[1]), 0.9)
            elif effect_of(first) or effect_of(second):
                if without_amounts(effect_of(first)) != without_amounts(effect_of(second)):
                    return 0
                likeness = 0.8
            else:
                likeness = 0.0
            tag, block, place = aligned[i]
            if likeness < 0.5 and not (tag == "replace" and j in block):
                return 0
            return 2 * likeness + 0.5 * (paths[0][i] == paths[1][j]) + 0.3 / (1 + abs(j - place))

        return _best_pairs(range(len(old.instructions)), range(len(new.instructions)), score)

    def _line_score(self, first: Say, second: Say) -> float:
        if first.id == second.id and first.id.startswith("line:"):
            return _SAME_TAG
        return _dice(self._versions[0].words(first.id), self._versions[1].words(second.id))


class _Version:
    """`listings` has each node's instructions as text that doesn't depend on their places, and then its condition."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self.listings = {
            name: [*map(self._text, node.instructions), repr(node.condition and node.condition.tests)]
            for name, node in program.nodes.items()
        }
        self.words = cache(self._words)
        self.whole = cache(lambda name: self.content(program.nodes[name], range(len(self.listings[name]) - 1)))

    def content(self, node: Node, span: range, *says: Say) -> _Content:
        found = _Content(Counter(), Counter())
        for each in (*says, *(node.instructions[index] for index in span)):
            options = [member.say for member in each.members] if isinstance(each, Group) and each.is_options else []
            for say in [each] if isinstance(each, Say) else options:
                found.words.update(self.words(say.id))
            if effect := effect_of(each):
                found.effects.update((effect, without_amounts(effect)))
        return found

    def parts(self, names: Iterable[str]) -> dict[str, _Part]:
        found = {}
        for node in (self._program.nodes[name] for name in names):
            groups = (each for each in node.instructions if isinstance(each, Group) and each.is_options)
            labels = {member.condition.key: [member.say] for group in groups for member in group.members}
            for condition, span in counted_spans(node):
                if condition is not node.condition:
                    content = self.content(node, span, *labels.get(condition.key, ()))
                    found[condition.key] = _Part(node.name, span.start, repr(condition.tests), content)
        return found

    def paths(self, node: Node) -> list[str]:
        """For each instruction, the option or the condition that it is directly under."""
        found = [""] * len(node.instructions)
        for index, each in enumerate(node.instructions):
            if isinstance(each, Branch) and each.condition:
                found[index + 1 : each.target] = [self._text(each)] * (each.target - index - 1)
            elif isinstance(each, Group):
                for member, span in zip(each.members, member_spans(each), strict=True):
                    found[span.start : span.stop] = [self._text(member.say)] * len(span)
        return found

    def _text(self, each: Instruction) -> str:
        match each:
            case Say():
                return f"say {self._program.lines[each.id].text} {each.values!r}"
            case Group(members=members):
                rows = [(self._text(member.say), member.condition.tests, member.condition.once) for member in members]
                return f"group {each.is_options} {rows!r} {[len(span) for span in member_spans(each)]}"
            case Branch(condition=condition):
                return f"branch {condition and (condition.tests, condition.once)!r}"
        return repr(each).replace(repr(each.place), "")

    def _words(self, line_id: str) -> Counter[str]:
        """A line's words, without its speaker, and its pairs of neighbouring words. A Chinese character is a word."""
        marked = MarkedText(self._program.lines[line_id].text)
        words = re.findall(r"[^\W\u2e80-\uffff]+|\w", marked.text[marked.body_start :].casefold()) or [marked.text]
        return Counter([*words, *map("{} {}".format, words, [*words[1:], ""])])


def _dice(first: Counter[str], second: Counter[str]) -> float:
    """The Sørensen-Dice coefficient: 1 if they are equal, and 0 if they share nothing."""
    return 2 * (first & second).total() / (first.total() + second.total() or 1)


def _best_pairs(
    olds: Sequence[_Name] | Mapping[_Name, object],
    news: Sequence[_Name] | Mapping[_Name, object],
    score: Callable[[_Name, _Name], float],
) -> dict[_Name, _Name]:
    """Greedy matching: the best pair first, and in order among equals. A score of 0 is no match."""
    scored = [(points, old, new) for old in olds for new in news if (points := score(old, new)) > 0]
    pairs: dict[_Name, _Name] = {}
    taken: set[_Name] = set()
    for _, old, new in sorted(scored, key=lambda each: -each[0]):
        if old not in pairs and new not in taken:
            pairs[old] = new
            taken.add(new)
    return pairs
