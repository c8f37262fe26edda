"""Says what is public. Run it to print tests/manual/public_api.txt, which pins each name and signature."""

import dataclasses
import inspect
import re
from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from typing import Any

import stepladder

ALIASES = ("Color", "MenuItem")
"""The public names that stand for types."""

GIVEN = {
    *("Actions", "App", "Audio", "Bindings", "Divergence", "InputLatch", "Replay", "SavedGames", "SearchReport"),
    *("net.Session", "SimulatedMatch", "Snapshot", "steps.Step", "Tick", "TileMap"),
}
"""A game gets these from the engine and never constructs them, so their constructors are not public."""


def public_paths() -> list[str]:
    """Each public name, as it is written after `stepladder.`."""
    paths = sorted(stepladder._HOMES)
    for submodule in stepladder._SUBMODULES:
        paths += [f"{submodule}.{name}" for name in sorted(getattr(stepladder, submodule).__all__)]
    return paths


def public_names() -> Iterator[tuple[str, Any]]:
    """A submodule's names start with its own, as in `math.sin`, except for those of `testing`."""
    for path in public_paths():
        yield path.removeprefix("testing."), attrgetter(path)(stepladder)


def members(kind: type) -> Iterator[tuple[str, Any]]:
    """A class's own public methods and properties. An override is left to the public class that it came from."""
    for name, member in vars(kind).items():
        member = property(member.func) if isinstance(member, cached_property) else getattr(member, "__func__", member)
        repeated = any(base.__name__ in stepladder._HOMES and hasattr(base, name) for base in kind.__mro__[1:])
        is_field = name in {*getattr(kind, "__dataclass_fields__", ()), *getattr(kind, "__caches__", ())}
        if inspect.isgetsetdescriptor(member) and dataclasses.is_dataclass(kind):  # a compiled class's property
            member = property(lambda _: None)
        for_engine = any(":meta private:" in (vars(base).get(name).__doc__ or "") for base in kind.__mro__)
        if not (name.startswith("_") or repeated or is_field or for_engine) and (
            inspect.isroutine(member) or isinstance(member, property)
        ):
            yield name, member


def signature(name: str, thing: Any) -> str:
    """How a call is written. Without types it is the same in both builds and in every Python."""
    if name in GIVEN or name in ALIASES or isinstance(thing, property):
        return name
    try:
        whole = inspect.signature(thing)
    except ValueError:  # an exception that adds nothing to its base
        return name
    if isinstance(thing, type) and (not whole.parameters or getattr(thing, "_is_protocol", False)):
        return name
    given = (each for each in whole.parameters.values() if each.name not in ("self", "cls"))
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in given])
    return name + re.sub(r"<function (\w+) at \w+>", r"\1", str(bare))


def pinned() -> list[str]:
    lines = []
    for name, thing in public_names():
        lines.append(signature(name, thing))
        if isinstance(thing, type) and name not in ALIASES:
            lines += sorted(signature(f"{name}.{key}", member) for key, member in members(thing))
    return lines


if __name__ == "__main__":
    print(*pinned(), sep="\n")
