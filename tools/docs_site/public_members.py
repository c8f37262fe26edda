"""A Griffe extension that leaves mkdocstrings only what is public, and spells out other aliases and constants."""

import dataclasses
from typing import Any

import griffe

from public_api import ALIASES, GIVEN, public_paths


class PublicMembers(griffe.Extension):
    def on_package(self, *, pkg: griffe.Module, **_: Any) -> None:
        public = {path: pkg[path].final_target if pkg[path].is_alias else pkg[path] for path in public_paths()}
        classes = {thing.path: thing for thing in public.values() if thing.is_class}
        family = {each.path: each for kind in classes.values() for each in (kind, *kind.mro())}.values()
        for kind in family:
            if "NamedTuple" in map(str, kind.bases):
                kind.set_member("__init__", _constructor_of_tuple(kind))
        # All is decided before anything is deleted, as a member's fate depends on those that it overrides.
        hidden = [(kind, name) for kind in family for name in kind.members if not _is_shown(kind, name)]
        for kind in family:
            _settle_attributes(kind)
        for kind, name in hidden:
            kind.del_member(name)
        for path, thing in public.items():
            if path.removeprefix("testing.") in GIVEN:
                thing.members.pop("__init__", None)
        for thing in (*public.values(), *(member for kind in family for member in kind.members.values())):
            _spell_out(thing, pkg)


def _constructor_of_tuple(kind: griffe.Class) -> griffe.Function:
    usual = griffe.ParameterKind.positional_or_keyword
    fields = [
        griffe.Parameter(name, annotation=member.annotation, default=member.value, kind=usual)
        for name, member in kind.members.items()
        if isinstance(member, griffe.Attribute) and "property" not in member.labels
    ]
    return griffe.Function("__init__", parameters=griffe.Parameters(griffe.Parameter("self", kind=usual), *fields))


def _settle_attributes(kind: griffe.Class) -> None:
    """An override has its base's type. What the constructor assigns is only a first value, and no default."""
    constructor = kind.members.get("__init__")
    for name, member in kind.members.items():
        if isinstance(member, griffe.Attribute):
            versions = (each.members.get(name) for each in (kind, *kind.mro()))
            member.annotation = next(filter(None, (getattr(each, "annotation", None) for each in versions)), None)
            if constructor and (constructor.lineno or 0) < (member.lineno or 0) <= (constructor.endlineno or 0):
                member.value = None


def _is_shown(kind: griffe.Class, name: str) -> bool:
    """A method or an argument needs a docstring. Any other attribute must be in its class's docstring, or its repr."""
    member = kind.members[name]
    if member.is_alias:
        return False
    # What is hidden uncovers its base's version, with the base's arguments or value.
    covers = any(name in base.members and _is_shown(base, name) for base in kind.mro())
    if name == "__init__":
        return covers or len(kind.parameters) > 1
    versions = [each.members[name] for each in (kind, *kind.mro()) if name in each.members]
    if any(each.docstring and ":meta private:" in each.docstring.value for each in versions):
        return False
    if member.is_function or "property" in member.labels:
        return member.has_docstring  # without one, the method that it overrides is shown
    if covers:
        return True
    value = str(member.value) if isinstance(member, griffe.Attribute) else ""
    printed = value.startswith("field(") and "repr=False" not in value
    described = kind.docstring is not None and f"`{name}`" in kind.docstring.value
    if name in kind.parameters:
        return member.has_docstring and kind.name not in GIVEN  # as each of GameSettings' fields has
    return printed or described


def _spell_out(thing: griffe.Object, package: griffe.Module) -> None:
    if isinstance(thing, griffe.Function):
        thing.returns = _spelt_out(thing.returns, package)
        for parameter in thing.parameters:
            parameter.annotation = _spelt_out(parameter.annotation, package)
            parameter.default = _spelt_out(parameter.default, package)
    elif isinstance(thing, griffe.Attribute) and thing.name not in ALIASES:
        thing.annotation = _spelt_out(thing.annotation, package)
        if not isinstance(thing.value, str):  # only a literal means anything to a reader
            thing.value = None


def _spelt_out(part: Any, package: griffe.Module, inside: tuple[str, ...] = ()) -> Any:
    """An expression with each alias or constant that is not public, such as `LooseInt`, replaced by its value."""
    if isinstance(part, griffe.ExprName):
        path = part.canonical_path
        if part.name in ALIASES or path in inside or not path.startswith(f"{package.name}."):
            return part
        try:
            target = package.modules_collection[path]
        except KeyError:  # a type parameter
            return part
        # A call, such as TypeVar's, says less than its name does.
        is_plain = target.is_attribute and not isinstance(target.value, griffe.ExprCall | None)
        return _spelt_out(target.value, package, (*inside, path)) if is_plain else part
    if isinstance(part, list):
        return [_spelt_out(each, package, inside) for each in part]
    if isinstance(part, griffe.ExprBinOp | griffe.ExprSubscript | griffe.ExprTuple | griffe.ExprList):
        fields = {each.name: _spelt_out(getattr(part, each.name), package, inside) for each in dataclasses.fields(part)}
        return dataclasses.replace(part, **fields)
    return part
