"""Every call and attribute that a release offered is still accepted, or has its upgrade step in CHANGELOG.md."""

import ast
import inspect
import re
from contextlib import suppress
from functools import cached_property
from inspect import Parameter
from pathlib import Path

import pytest

import public_api
import stepladder
import stepladder.testing

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/signatures.txt"))
CHANGELOG = HERE.parent.parent / "CHANGELOG.md"
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def parse(signature):
    """The parameters of "name(a, b=1)". A default that is no literal is kept as its source text."""

    def default(node):
        if node is None:
            return Parameter.empty
        with suppress(ValueError):
            return ast.literal_eval(node)
        return ast.unparse(node)

    brackets = signature[signature.index("(") :] if "(" in signature else "()"
    args = ast.parse(f"def f{brackets.replace('<factory>', 'factory')}: pass").body[0].args
    kinds = [Parameter.POSITIONAL_ONLY] * len(args.posonlyargs) + [Parameter.POSITIONAL_OR_KEYWORD] * len(args.args)
    rows = [
        *zip(
            args.posonlyargs + args.args, kinds, [None] * (len(kinds) - len(args.defaults)) + args.defaults, strict=True
        ),
        (args.vararg, Parameter.VAR_POSITIONAL, None),
        *((arg, Parameter.KEYWORD_ONLY, node) for arg, node in zip(args.kwonlyargs, args.kw_defaults, strict=True)),
        (args.kwarg, Parameter.VAR_KEYWORD, None),
    ]
    return [Parameter(arg.arg, kind, default=default(node)) for arg, kind, node in rows if arg]


def incompatibilities(old_signature, new_signature):
    """Each way in which a call that suited the old signature would fail, or mean something else, with the new one."""
    old, new = parse(old_signature), parse(new_signature)
    by_name = {parameter.name: parameter for parameter in new}
    for index, was in enumerate(old):
        now = by_name.get(was.name)
        if was.kind in VARIADIC:
            now = next((parameter for parameter in new if parameter.kind == was.kind), None)
        if now is None:
            yield f"{was.name} is gone"
        elif now.kind != was.kind and (now.kind != Parameter.POSITIONAL_OR_KEYWORD):
            yield f"{was.name} is now {now.kind.description}"
        elif was.kind in (*POSITIONAL, Parameter.VAR_POSITIONAL) and new.index(now) != index:
            yield f"{was.name} has moved"
        elif was.default is not Parameter.empty and now.default != was.default:
            yield f"the default of {was.name} has changed"
    for now in new:
        if now.name not in {was.name for was in old} and now.kind not in VARIADIC and now.default is Parameter.empty:
            yield f"{now.name} is new and required"


def public(name):
    """What a dotted name stands for today, or None."""
    parts = name.split(".")
    thing = stepladder.testing if parts[0] in stepladder.testing.__all__ else stepladder
    for part in parts:
        thing = thing and getattr(thing, part, None)
    return thing


def has_attribute(name):
    """Whether instances have it: as a slot, a field, a property or an assignment to `self`."""
    owner, attribute = name.rsplit(".", 1)
    if (kind := public(owner)) is None:
        return False
    if kind is stepladder.PlayScene and not hasattr(kind, attribute):  # an instance has its plugins' overlays too
        return hasattr(kind(), attribute)
    if hasattr(kind, attribute) or attribute in getattr(kind, "__dataclass_fields__", ()):
        return not inspect.isfunction(getattr(kind, attribute, None)) or attribute in kind.__annotations__
    if issubclass(kind, stepladder.System):  # compiled, it has neither slots nor source
        return hasattr(kind(), attribute)
    # Any other compiled class has no source to read, and needs none: all its attributes are slots.
    ours = [base for base in kind.__mro__ if base.__module__.startswith("stepladder.")]
    sources = [inspect.getsource(base) for base in ours if inspect.getfile(base).endswith(".py")]
    return any(re.search(rf"self\.{attribute}\b(: .+|(, self\.\w+)*) = ", source) for source in sources)


def broken_promises(line):
    """What is wrong today with one line of signatures.txt or attributes.txt."""
    name = line.partition("(")[0]
    if "." in name and name == line and not inspect.ismodule(public(name.rpartition(".")[0])):
        return [] if has_attribute(name) else ["it is no longer an attribute"]
    if (thing := public(name)) is None:
        return ["it is gone"]
    if name in public_api.ALIASES or (name == line and isinstance(thing, int | float)):
        return []
    if not callable(thing) or isinstance(thing, cached_property):
        return ["it can no longer be called"]
    return list(incompatibilities(line, public_api.signature(name, thing)))


def is_announced(line, complaint, changelog):
    """Whether one entry (a paragraph, a bullet or a table's row) has, as code, the name and the part that broke."""
    names = line.partition("(")[0].split(".")
    if public(owner := ".".join(names[:-1])) is None and owner:  # a member that went with its class
        names = names[:-1]
    parameters = set(re.findall(r"\w+", line.partition("(")[2]))
    needed = {*names[-2:], *(word for word in complaint.split() if word in parameters)}
    entries = re.split(r"\n\n|\n(?=\s*[-|])", changelog)
    return any(needed <= set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", each)))) for each in entries)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.parametrize("file", ["signatures.txt", "attributes.txt"])
@pytest.mark.parametrize("needs_opengl", [False, True], ids=["headless", "Renderer"])
def test_all_that_a_release_offered_is_still_accepted(release, file, needs_opengl, request):
    if needs_opengl:
        request.getfixturevalue("window")
    lines = (release / file).read_text(encoding="utf-8").splitlines()
    assert len(lines) > 100
    chosen = [line for line in lines if bool(re.match(r"Renderer\b", line)) == needs_opengl]
    changelog = CHANGELOG.read_text(encoding="utf-8") if CHANGELOG.exists() else ""
    broken = [(line, complaint) for line in chosen for complaint in broken_promises(line)]
    unannounced = [f"{line}: {complaint}" for line, complaint in broken if not is_announced(line, complaint, changelog)]
    assert not unannounced, "\n".join(["CHANGELOG.md has no upgrade step for:", *unannounced])


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("f(a, b=1)", "f(a)", "b is gone"),
        ("f(a, b=1)", "f(a, c=1)", "b is gone"),
        ("f(a, b)", "f(b, a)", "a has moved"),
        ("f(a, b=1)", "f(a, c=0, b=1)", "b has moved"),
        ("f(a, *rest)", "f(a, b=0, *rest)", "rest has moved"),
        ("f(a, b=1)", "f(a, *, b=1)", "b is now keyword-only"),
        ("f(a)", "f(a, /)", "a is now positional-only"),
        ("f(a=1)", "f(a=2)", "the default of a has changed"),
        ("f(*, a=<factory>)", "f(*, a)", "the default of a has changed"),
        ("f(a)", "f(a, *, b)", "b is new and required"),
        ("f", "f(a)", "a is new and required"),
        ("f(**options)", "f()", "options is gone"),
    ],
)
def test_the_checker_notices_a_breaking_change(old, new, complaint):
    assert complaint in incompatibilities(old, new)


@pytest.mark.parametrize("new", ["f(a, b=1, *, c=2)", "f(a, b=1, d=0, *, e=3, c=2)", "f(a=0, b=1.0, c=2, **more)"])
def test_the_checker_allows_new_optional_parameters(new):
    assert list(incompatibilities("f(a, b=1, *, c=2)", new)) == []


@pytest.mark.parametrize(
    "line",
    [
        "Gone",
        "ui.Gone",
        "PlayScene.gone",
        "dialogue.Script.gone()",
        "dialogue.Line.gone",
        "World.gone()",
        "World.gone",
        "Position.z",
        "World.step",
        "Actions.pointer()",
        "Velocity(y, x)",
    ],
)
def test_the_checker_notices_what_the_engine_does_not_offer(line):
    assert broken_promises(line)


@pytest.mark.parametrize(
    ("line", "complaint", "announced", "silent"),
    [
        ("Gone", "it is gone", "- `Gone` is gone; write `Here`.", "Gone is gone, and so is `GoneToo`."),
        ("Gone.member()", "it is gone", "| `sl.Gone` | Write `Here` |", "`member`"),
        ("World.gone()", "it is gone", "- Write `step` for\n  `World.gone()`.", "- `World` is faster.\n- `gone`"),
        ("Game(title, old=1)", "old is gone", "`Game(old=...)` is now `new`.", "`Game` takes `plugins`."),
    ],
)
def test_a_break_is_accepted_only_if_the_changelog_names_it(line, complaint, announced, silent):
    assert (is_announced(line, complaint, announced), is_announced(line, complaint, silent)) == (True, False)
