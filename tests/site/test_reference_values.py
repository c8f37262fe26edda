"""What the reference shows is read from the source without running it. This compares it with what runs."""

import ast
import dataclasses
import html
import inspect
import re
import sys
from operator import attrgetter

import pytest

import stepladder
from public_api import ALIASES

_ENTRY = re.compile(
    r'<h\d id="stepladder\.([^"]+)"(?:(?!<h\d).)*?<div class="[^"]*doc-signature[^"]*">(.*?)</div>', re.S
)


@pytest.fixture(scope="module")
def signatures(folder):
    return {
        name: html.unescape(re.sub("<[^>]+>", "", code)).strip()
        for page in folder.glob("reference/*.html")
        for name, code in _ENTRY.findall(page.read_text(encoding="utf-8"))
    }


def owner_of(name):
    owner = name.rpartition(".")[0]
    return attrgetter(owner)(stepladder) if owner else stepladder


def value_of(expression, *places):
    """An expression's value in the modules that define `places`."""
    names = {}
    for place in places:
        for each in reversed(getattr(place, "__mro__", [place])):
            names |= vars(sys.modules[getattr(each, "__module__", "stepladder")])
    return eval(ast.unparse(expression), names)


def default_of(kind, name):
    field = getattr(kind, "__dataclass_fields__", {}).get(name)
    if field is None:
        return getattr(kind, "_field_defaults", {}).get(name, getattr(kind, name, inspect.Parameter.empty))
    return field.default if field.default_factory is dataclasses.MISSING else field.default_factory()


def test_each_default_of_an_argument_is_the_one_at_run_time(signatures):
    wrong, compared = [], 0
    for name, code in signatures.items():
        if not re.match(r"[\w.]+\(", code):
            continue
        thing = attrgetter(name)(stepladder)
        given = ast.parse(f"def f({code.partition('(')[2]}: ...").body[0].args
        shown = dict(zip(reversed([*given.posonlyargs, *given.args]), reversed(given.defaults), strict=False))
        shown |= {each: default for each, default in zip(given.kwonlyargs, given.kw_defaults, strict=True) if default}
        values = {each.arg: value_of(default, owner_of(name), thing) for each, default in shown.items()}
        for each in inspect.signature(thing).parameters.values():
            real = default_of(thing, each.name) if repr(each.default) == "<factory>" else each.default
            compared += each.name in values
            if values.pop(each.name, each.empty) != real:
                wrong.append(f"{name}: {each.name} is {real!r}")
        wrong += [f"{name} takes no {each}" for each in values]
    assert wrong == [] and compared > 500


def test_each_value_of_an_attribute_is_the_one_at_run_time(signatures):
    wrong, compared = [], []
    for name, code in signatures.items():
        if name not in ALIASES and not re.match(r"[\w.]+\(", code) and "=" in code:
            owner, member = owner_of(name), name.rpartition(".")[2]
            compared.append(name)
            if value_of(ast.parse(code).body[0].value, owner) != (real := default_of(owner, member)):
                wrong.append(f"{name}: {code} is {real!r}")
    assert wrong == [] and {"GravitySystem.phase", "GameSettings.rate"} <= set(compared)
