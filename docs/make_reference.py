"""Writes docs/reference.md from the docstrings of the public API. Run it after changing one."""

import dataclasses
import inspect
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import stepladder

PAGE = Path(__file__).with_name("reference.md")
SECTIONS = {
    "core": "Worlds and time",
    "components": "Components, resources and events",
    "systems": "Systems and spatial queries",
    "features": "The stock plugins",
    "content": "Content",
    "runtime": "Games, plugins and replays",
    "analysis": "The solver and the playtester",
    "scenes": "Scenes and menus",
    "shell": "Drawing in your own window",
    "cli": "The command line",
    **{name: f"stepladder.{name}" for name in stepladder._SUBMODULES},
}
# A type alias has no docstring of its own.
ALIASES = {
    "MenuItem": ("scenes", "The type of a menu's row: a Button, a Toggle, a Slider or any other widget."),
    "Color": ("components", "The type of a colour: red, green, blue and optionally alpha, each from 0 to 255."),
}
# A compiled component's fields are annotated with aliases that mean nothing to a reader.
SPELT_OUT = {
    "_Points": "Sequence[tuple[float, float]]",
    "PathMode": "Literal['pingpong', 'loop', 'once']",
    "Timers": "Sequence[Timer]",
    "Tweens": "Sequence[Tween]",
    "TweenValues": "dict[str, float | Color]",
}
# A game gets these from the engine and never constructs them, so their constructors are not public.
GIVEN = {
    "Actions",
    "App",
    "Audio",
    "Bindings",
    "Divergence",
    "InputLatch",
    "Replay",
    "SavedGames",
    "SearchReport",
    "net.Session",
    "SimulatedMatch",
    "Snapshot",
    "steps.Step",
    "Tick",
    "TileMap",
}
INTRODUCTION = """# API reference

The public API is what this page lists: the names in `stepladder` and in the submodules below, with the members and the
fields that are shown or described here. Programs that keep to it keep working in later versions. Anything imported
from a deeper module, and any name that starts with `_`, may change. A class that is shown without brackets
takes no arguments, or is one that only the engine makes.

`python docs/make_reference.py` makes this page from the docstrings.
"""


def public_names() -> Iterator[tuple[str, Any]]:
    """A submodule's names start with its own, as in `math.sin`, except for those of `testing`."""
    for name in sorted({*stepladder.__all__, *stepladder._NEEDS_OPENGL}):
        yield name, getattr(stepladder, name)
    for submodule in stepladder._SUBMODULES:
        module = getattr(stepladder, submodule)
        for name in sorted(module.__all__):
            yield name if submodule == "testing" else f"{submodule}.{name}", getattr(module, name)


def section_of(name: str, thing: Any) -> str:
    if "." in name:
        return name.partition(".")[0]
    return "testing" if name in stepladder.testing.__all__ else thing.__module__.split(".")[1]


def members(kind: type) -> Iterator[tuple[str, Any]]:
    """A class's own public methods and properties. An override is left to the public class that it came from."""
    for name, member in vars(kind).items():
        member = property(member.func) if isinstance(member, cached_property) else getattr(member, "__func__", member)
        repeated = any(base.__name__ in stepladder.__all__ and hasattr(base, name) for base in kind.__mro__[1:])
        is_field = name in {*getattr(kind, "__dataclass_fields__", ()), *getattr(kind, "__caches__", ())}
        if inspect.isgetsetdescriptor(member) and dataclasses.is_dataclass(kind):  # a compiled class's property
            member = property(lambda _: None)
        for_engine = any(":meta private:" in (vars(base).get(name).__doc__ or "") for base in kind.__mro__)
        if not (name.startswith("_") or repeated or is_field or for_engine) and (
            inspect.isroutine(member) or isinstance(member, property)
        ):
            yield name, member


def signature(name: str, thing: Any, *, typed: bool = True) -> str:
    """How a call is written. Without types it is the same in both builds and in every Python."""
    if name in GIVEN:
        return name
    if isinstance(thing, property):
        returned = inspect.signature(thing.fget).return_annotation
        return f"{name}: {_tidy(inspect.formatannotation(returned))}" if typed else name
    try:
        whole = inspect.signature(thing)
    except ValueError:  # an exception that adds nothing to its base
        return name
    if isinstance(thing, type) and (not whole.parameters or getattr(thing, "_is_protocol", False)):
        return name
    parameters = [parameter for parameter in whole.parameters.values() if parameter.name not in ("self", "cls")]
    if not typed:
        parameters = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    returned = whole.return_annotation if typed and not isinstance(thing, type) else whole.empty
    return name + _tidy(str(whole.replace(parameters=parameters, return_annotation=returned)))


def _tidy(text: str) -> str:
    for alias, meaning in SPELT_OUT.items():
        text = re.sub(rf": '?{alias}\b'?", f": {meaning}", text)
    text = re.sub(r"\bLoose(Bool|Int|Str)\b", lambda found: found[1].lower(), text).replace("'Entity'", "int")
    text = re.sub(r"ForwardRef\('([^']*)'\)", r"\1", text)
    text = re.sub(r"(: |-> |^)'([A-Za-z][^']*)'", r"\1\2", text)
    text = re.sub(r"<function (\w+) at \w+>", r"\1", text)
    return re.sub(r"\b(?:stepladder|collections|typing|pathlib|os|arcade|PIL|random)(?:\.\w+)*\.(?=\w)|~", "", text)


def docstring(thing: Any) -> str:
    """Its own, and not one that was inherited or that dataclasses made up."""
    text = inspect.cleandoc(thing.__doc__ or "")
    made_up = dataclasses.is_dataclass(thing) and text.startswith(f"{thing.__name__}(")
    return "" if made_up else text


def entry(name: str, thing: Any) -> str:
    lines = [f"### {name}", "", f"`{signature(name, thing)}`", "", docstring(thing), ""]
    for member_name, member in members(thing) if isinstance(thing, type) else ():
        lines.append(f"- `{signature(member_name, member)}`: {' '.join(docstring(member).split())}")
    return "\n".join(lines).rstrip() + "\n"


def page() -> str:
    entries: dict[str, list[str]] = {package: [] for package in SECTIONS}
    for name, thing in public_names():
        if name in ALIASES:
            package, meaning = ALIASES[name]
            entries[package].append(f"### {name}\n\n{meaning}\n")
        else:
            entries[section_of(name, thing)].append(entry(name, thing))
    sections = [f"## {title}\n\n" + "\n".join(entries[package]) for package, title in SECTIONS.items()]
    return "\n".join([INTRODUCTION, *sections])


def pinned() -> str:
    """Every public name and signature, one a line."""
    lines = []
    for name, thing in public_names():
        lines.append(name if name in ALIASES else signature(name, thing, typed=False))
        if isinstance(thing, type) and name not in ALIASES:
            lines += sorted(signature(f"{name}.{key}", member, typed=False) for key, member in members(thing))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    if sys.argv[1:] == ["--pinned"]:
        print(pinned(), end="")
    else:
        PAGE.write_text(page(), encoding="utf-8", newline="\n")
