"""Finds which component and field holds a value that is not plain data. The fast paths keep no track of that."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from stepladder.core.errors import StepladderError
from stepladder.core.state.layout import layout_of, leaf_types
from stepladder.core.state_types import UnsupportedValue

Roots: TypeAlias = Iterable[tuple[str, Any]]
"""Values, each with the words that name it in a message."""

_MAX_PATH = 200  # characters


def walk_with_paths(roots: Roots) -> Iterator[tuple[str, Any]]:
    """Each object that can be reached, once, with a path such as "entity 3: Bag.items"."""
    seen: dict[int, object] = {}
    for root in roots:
        queue = [root]
        for path, value in queue:
            if is_pymunk_state(value):
                raise pymunk_refusal(path or "the state")
            if id(value) in seen:
                continue
            seen[id(value)] = value
            path = path or type(value).__name__ * (type(value) not in (list, tuple, dict))
            yield path, value
            if type(value) not in leaf_types:
                try:
                    layout = layout_of(value)
                    contents = layout.contents(value)
                except UnsupportedValue as error:
                    raise _refusal(path, error) from None
                for name, item in layout.attributes(contents).items():
                    queue.append((f"{path}.{name}" if len(path) < _MAX_PATH else path, item))
                queue += [(path, item) for item in contents[layout.width :]]


def explain(error: UnsupportedValue, roots: Roots) -> StepladderError:
    """The error for a user, which names the place."""
    try:
        for _ in walk_with_paths(roots):
            pass
    except StepladderError as refusal:
        return refusal
    return _refusal("the state", error)


@contextmanager
def reporting_unsupported(roots: Callable[[], Roots]) -> Iterator[None]:
    try:
        yield
    except UnsupportedValue as error:
        raise explain(error, roots()) from None


def is_pymunk_state(value: object) -> bool:
    """Whether it is a space, or a part of one. Their state lies in C."""
    pymunk = sys.modules.get("pymunk")
    return pymunk is not None and isinstance(value, pymunk.Space | pymunk.Body | pymunk.Shape | pymunk.Constraint)


def pymunk_refusal(path: str) -> StepladderError:
    return StepladderError(
        f"{path} holds a Pymunk object, which can't be captured: a saved game, a replay or a rewind would leave its "
        "bodies behind, wherever you keep it. Use stepladder.rigid in its place, as in "
        "Game(plugins=[RigidBodies()]) with a RigidBody on each entity: see docs/rigid-bodies.md."
    )


def _refusal(path: str, error: UnsupportedValue) -> StepladderError:
    return StepladderError(
        f"{path} holds a {error.kind}, which can't be captured in a snapshot. State is plain data: numbers, text, "
        "enums, lists, dicts, sets and dataclasses. Keep all that changes in play as such data: a saved game or a "
        "rewind loses whatever changes in a global, a system or a Static. Only what never changes, such as a picture, "
        "may be kept by its name, or in a subclass of stepladder.Static."
    )
