"""Queries for the few systems that loop over every body and add or remove no components.

Parallel lists take a tenth of the memory that rows do, and spare each body two cache misses in each system.
"""

from typing import Any, overload

from stepladder.core.world import A, B, C, D, World


@overload
def columns(world: World, a: type[A], b: type[B], /) -> tuple[list[int], list[A], list[B]]: ...
@overload
def columns(
    world: World, a: type[A], b: type[B], c: type[C], d: type[D], /
) -> tuple[list[int], list[A], list[B], list[C], list[D]]: ...
def columns(world: World, *kinds: type) -> Any:
    """The entities that have all of `kinds`, in id order, and then their components of each class."""
    return world.store.columns(kinds)


@overload
def sparse_columns(world: World, a: type[A], /) -> tuple[list[int], list[A | None]]: ...
@overload
def sparse_columns(world: World, a: type[A], b: type[B], /) -> tuple[list[int], list[A | None], list[B]]: ...
@overload
def sparse_columns(
    world: World, a: type[A], b: type[B], c: type[C], /
) -> tuple[list[int], list[A | None], list[B], list[C]]: ...
@overload
def sparse_columns(
    world: World, a: type[A], b: type[B], c: type[C], d: type[D], /
) -> tuple[list[int], list[A | None], list[B], list[C], list[D]]: ...
def sparse_columns(world: World, *kinds: type) -> Any:
    """As `columns`, with rows to pass over: those whose first component is None. It makes despawning cheap."""
    return world.store.columns(kinds, "sparse")


def component_lists(world: World, a: type[A], b: type[B], /) -> tuple[list[A], list[B]]:
    """Two lists side by side, of the components of every entity that has both. It is the quickest query to loop over.

    A despawned entity leaves a spare `a()` and `b()` in its place for a while, which belong to nobody. So the loop
    needs no test for gaps, but it must do nothing except update the components that it is given.
    """
    lists = world.store.columns((a, b), "padded")
    return lists[1], lists[2]


def holders_of(world: World, kind: type) -> set[Any]:
    """The entities that have such a component, in no order. It is for tests of membership; leave it as it is."""
    holders: set[Any] = world.store.entities_by_class.get(kind) or set()
    return holders


def has_any(world: World, kind: type) -> bool:
    """Whether any entity has such a component. It is cheaper than a query, for systems that most levels don't need."""
    return bool(world.store.entities_by_class.get(kind))
