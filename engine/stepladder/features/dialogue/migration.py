"""Brings dialogue's state up to date with a patched script.

That state counts lines and blocks by their places. So a saved game also holds the script that it was played with, and
each place is found again by what is written there.

The docstring of Script gives the rules. A save with no copy is taken to be of today's script. Its conversation ends,
with a warning, if that node's statements differ.
"""

import base64
import json
import warnings
import zlib
from collections.abc import Sequence
from dataclasses import replace

from stepladder.core.errors import ContentError
from stepladder.core.translation import tr
from stepladder.features.dialogue.components import Cursor, Dialogue, DialogueMemory, ShownLine, Talker
from stepladder.features.dialogue.yarn.conversation import Conversation
from stepladder.features.dialogue.yarn.matching import Matching
from stepladder.features.dialogue.yarn.program import Group, Program, Say
from stepladder.features.dialogue.yarn.relocation import relocate
from stepladder.features.dialogue.yarn.script import Script
from stepladder.features.dialogue.yarn.values import type_of

_MAX_SCRIPT = 50_000_000  # bytes


def migrate_saved_state(script: Script, packed: str | None, values: Sequence[object]) -> None:
    """`packed` is the saved script. A save with none is taken to be of this one, as far as its nodes' shapes agree."""
    matching = Matching(_unpacked(packed) or script.program, script.program)
    talks = [each for each in values if isinstance(each, Conversation)]
    foreign = [talk for talk in talks if sorted(talk.script.sources) != sorted(script.sources)]
    for each in values:
        if isinstance(each, DialogueMemory) and not any(each is talk.memory for talk in foreign):
            migrate_memory(each, matching)
        elif isinstance(each, Dialogue):
            _migrate_dialogue(each, matching)
        elif isinstance(each, Conversation) and not any(each is talk for talk in foreign):
            _migrate_cursor(each.cursor, matching)
        elif isinstance(each, Talker) and each.node in matching.old.by_title and each.node not in script.titles:
            each.node = matching.titles.get(each.node, "")
            each.prompt *= bool(each.node)
    if packed is None:
        _fill_in_scriptless(script, values)


def migrate_memory(memory: DialogueMemory, matching: Matching) -> None:
    old, new = matching.old, matching.new
    names = {**matching.nodes, **matching.titles}
    kept = {name: count for name, count in memory.visits.items() if name not in old.nodes and name not in old.by_title}
    memory.visits = kept | {names[name]: count for name, count in memory.visits.items() if name in names}
    kept = {key: n for key, n in memory.views.items() if key not in matching.counted or key.startswith("line:")}
    memory.views = kept | {matching.views[key]: count for key, count in memory.views.items() if key in matching.views}
    bookmarks, memory.once_bookmarks = memory.once_bookmarks, {}
    for key, bookmark in bookmarks.items():
        if matching.views.get(key) in new.once_spans:
            _migrate_cursor(bookmark, matching, key)
            if bookmark.stack:
                memory.once_bookmarks[matching.views[key]] = bookmark
    for name in new.smart_variables:
        memory.variables.pop(name, None)
    for name, initial in new.initial_values.items():
        value = memory.variables.get(name, initial)
        cases = old.enums.get(old.types.get(name, ""), {}), new.enums.get(new.types.get(name, ""), {})
        if cases[0] != cases[1] and name in memory.variables:  # a case with no value of its own is a position too
            value = next((cases[1].get(case, initial) for case, raw in cases[0].items() if raw == value), initial)
        memory.variables[name] = value if type_of(value) == type_of(initial) else initial


def _migrate_cursor(cursor: Cursor, matching: Matching, within: str = "") -> bool:
    """Returns whether it is at the same step."""
    cursor.start = matching.titles.get(cursor.start, "" if cursor.start in matching.old.by_title else cursor.start)
    if not cursor.stack:
        return True
    title = cursor.stack[0].node.partition(".")[0]
    if matching.old.has_places(cursor):
        same_step = relocate(cursor, matching, within)
    else:
        cursor.stack, cursor.choosing, same_step = [], False, False
    cursor.open_once = [matching.views[key] for key in cursor.open_once if key in matching.views]
    if not cursor.stack:
        text = tr('The conversation "{title}" has changed since the game was saved, so it has ended.', title=title)
        warnings.warn(text, stacklevel=2)
    return same_step


def _migrate_dialogue(dialogue: Dialogue, matching: Matching) -> None:
    cursor = dialogue.cursor
    was = replace(cursor.stack[-1]) if cursor.stack else None
    if not _migrate_cursor(cursor, matching):
        dialogue.line, dialogue.options, dialogue.reading, dialogue.selected = None, (), False, 0
        cursor.stack[-1:] = [replace(frame, index=frame.index - cursor.choosing) for frame in cursor.stack[-1:]]
        cursor.choosing = False
    elif was:
        frame = cursor.stack[-1]
        old, new = matching.old.nodes[was.node], matching.new.nodes[frame.node]
        before, after = old.instructions[was.index - 1], new.instructions[frame.index - 1]
        if dialogue.reading and dialogue.line and isinstance(before, Say) and isinstance(after, Say):
            dialogue.line = _shown_as(dialogue.line, before, after)
            if dialogue.line is None:  # its values must be worked out, so it is run again
                dialogue.reading, frame.index = False, frame.index - 1
        else:
            dialogue.line = dialogue.line and _line_today(dialogue.line, matching)
        if dialogue.options and isinstance(before, Group) and isinstance(after, Group):
            order = matching.options((old, before), (new, after))
            shown = {
                to: _shown_as(dialogue.options[n], before.members[n].say, after.members[to].say)
                for n, to in order.items()
            }
            dialogue.options = tuple(
                shown.get(index) or ShownLine(member.say.id) for index, member in enumerate(after.members)
            )
            dialogue.selected, dialogue.stale = order.get(dialogue.selected, -1), was.node not in matching.unchanged


def _line_today(line: ShownLine, matching: Matching) -> ShownLine | None:
    for name, node in matching.old.nodes.items():
        for index, each in enumerate(node.instructions):
            if isinstance(each, Say) and each.id == line.id and index in (matched := matching.instructions(name)):
                today = matching.new.nodes[matching.nodes[name]].instructions[matched[index]]
                return _shown_as(line, each, today) if isinstance(today, Say) else None
    return None


def _shown_as(line: ShownLine, old: Say, new: Say) -> ShownLine | None:
    """None if the new line has an expression that the old one didn't."""
    values = dict(zip(map(repr, old.values), line.values, strict=False))
    if old.values == new.values:
        return replace(line, id=new.id)
    known = all(repr(each) in values for each in new.values)
    return replace(line, id=new.id, values=tuple(values[repr(each)] for each in new.values)) if known else None


def _fill_in_scriptless(script: Script, values: Sequence[object]) -> None:
    """A save with no script has no bookmarks in the `once` blocks that are open, and spells out another default."""
    for each in values:
        if isinstance(each, DialogueMemory) and each.saliency == "best_least_recently_seen":
            each.saliency = DialogueMemory().saliency
        elif isinstance(each, dict) and {Dialogue, DialogueMemory} <= each.keys() and each[Dialogue].cursor.stack:
            talk = Conversation(script, memory=each[DialogueMemory])
            talk.cursor = each[Dialogue].cursor
            talk.cursor.open_once = [key for key in script.program.once_spans if key in talk.memory.views]
            talk.put_in_bookmarks()


def _unpacked(packed: str | None) -> Program | None:
    try:
        sources = json.loads(zlib.decompressobj().decompress(base64.b64decode(packed or ""), _MAX_SCRIPT))
        return Script({str(number): text for number, text in enumerate(sources)}).program
    except (ValueError, TypeError, AttributeError, zlib.error, ContentError):
        return None
