"""Makes new objects from recorded contents: for restoring in another world, for loading, and for copying."""

import sys
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from stepladder.core.state.builtin_types import Items
from stepladder.core.state.layout import Layout, layout_of
from stepladder.core.state.records import Node, Recorder
from stepladder.core.state.unsupported import reporting_unsupported

T = TypeVar("T")


class Entry(NamedTuple):
    """One object to make. In any entry's `contents`, `original` stands for it."""

    original: Any
    layout: Layout
    contents: Items
    view: Items | None = None  # where it lies in another object's memory: see `Views`


def entries_of(nodes: list[Node]) -> list[Entry]:
    return [Entry(node.value, node.layout, node.contents) for node in nodes]


def rebuild(entries: list[Entry]) -> Callable[[Any], Any]:
    """Make each entry's object. The function returned maps an original to that, and any other value to itself."""
    graph = {id(entry.original): entry for entry in entries}
    views = _views_in(graph) if "numpy" in sys.modules else {}
    made: dict[int, Any] = {}
    for key, entry in sorted(graph.items(), key=lambda item: (item[0] in views, not item[1].layout.has_dict)):
        _, layout, contents, _ = entry
        if not layout.immutable and key not in made:
            if key in views and layout.builtin and layout.builtin.views:
                owner, *place = views[key]
                made[key] = layout.builtin.views.new(layout.kind, contents[layout.width :], [made[id(owner)], *place])
            else:
                made[key] = layout.new(contents[layout.width :])
            if layout.has_dict:
                made.setdefault(id(contents[layout.width - 1]), vars(made[key]))

    def new_values(values: Items) -> Items:
        return [made.get(id(value), value) for value in values]

    def unmade(values: Items) -> Iterator[Entry]:
        return (graph[id(value)] for value in values if id(value) in graph and id(value) not in made)

    def make_immutables(values: Items) -> None:
        """A tuple needs its items first. It needs no more than that they exist, so cycles are no obstacle."""
        needed = _post_order(unmade(values), lambda entry: unmade(entry.contents[entry.layout.width :]))
        for original, layout, contents, _ in needed:
            old, new = contents[layout.width :], new_values(contents[layout.width :])
            if any(unmade(new)):
                raise ValueError(f"a {layout.name} holds itself")
            same = (
                type(original) is layout.kind
                and not layout.width
                and all(a is b for a, b in zip(old, new, strict=True))
            )
            made[id(original)] = original if same else layout.new(new)

    filled: set[int] = set()

    def children(entry: Entry) -> Iterator[Entry]:
        return (graph[id(value)] for value in entry.contents if id(value) in graph and id(value) not in filled)

    hashed: list[tuple[Any, Layout, Items]] = []
    for key, (_, layout, contents, _) in graph.items():  # most hold only plain values, and need no order
        if not layout.immutable and key not in views and graph.keys().isdisjoint(map(id, contents)):
            layout.refill(made[key], new_values(contents))
            filled.add(key)
    unfilled = (entry for key, entry in graph.items() if key not in filled)
    for original, layout, contents, _ in _post_order(unfilled, children):
        make_immutables([original, *contents])
        if id(original) in views or (
            layout.builtin
            and layout.builtin.hashed
            and not layout.immutable
            and _has_object_keys(layout, contents, graph)
        ):
            hashed.append((made[id(original)], layout, new_values(contents)))  # last: after its keys, or its owner
        elif layout.width or not layout.immutable:
            layout.refill(made[id(original)], new_values(contents))
    for value, layout, contents in hashed:
        layout.refill(value, contents)
    return lambda value: made.get(id(value), value) if graph else value


def _views_in(graph: dict[int, Entry]) -> dict[int, Items]:
    """The description of each view that shares memory with another entry. Their owners are added to `graph`."""
    found = {key: entry.view for key, entry in graph.items() if entry.view}
    arrays = [
        e for e in graph.values() if e.layout.builtin and e.layout.builtin.views and type(e.original) is not object
    ]
    if arrays and (builtin := arrays[0].layout.builtin) and builtin.views:
        for key, view in builtin.views.find([entry.original for entry in arrays]).items():
            if view:
                found[key], layout = view, layout_of(view[0])
                if id(view[0]) not in graph:
                    graph[id(view[0])] = Entry(view[0], layout, layout.contents(view[0]))
    return found


def _has_object_keys(layout: Layout, contents: Items, graph: dict[int, Entry]) -> bool:
    keys = contents[layout.width :] if issubclass(layout.kind, set) else contents[-2::-2]
    return any(id(key) in graph for key in keys)


def _post_order(roots: Iterator[Entry], children: Callable[[Entry], Iterator[Entry]]) -> Iterator[Entry]:
    """Depth first, each entry once, and after its children unless they lead back to it."""
    seen: set[int] = set()
    stack: list[tuple[Entry | None, Iterator[Entry]]] = [(None, roots)]
    while stack:
        for child in stack[-1][1]:
            if id(child) not in seen:
                seen.add(id(child))
                stack.append((child, children(child)))
                break
        else:
            if (entry := stack.pop()[0]) is not None:
                yield entry


def frozen_copy(value: T) -> Callable[[], T]:
    """Capture a value now. Each call of the result makes a deep copy of it as it was, which shares Static content."""
    recorder = Recorder()
    recorder.begin()
    with reporting_unsupported(lambda: [("", value)]):
        entries = entries_of(recorder.record_values([value]))
    return lambda: rebuild(entries)(value)


def copy_state(value: T) -> T:
    """A deep copy of any state, which shares Static content."""
    return frozen_copy(value)()
