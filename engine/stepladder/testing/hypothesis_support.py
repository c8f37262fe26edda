"""Fits the pytest plugin's fixture to Hypothesis, which calls one test many times."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from inspect import signature
from typing import Any

import pytest
from hypothesis import HealthCheck, settings

from stepladder.testing.fixture_world import FixtureWorld

_SETTINGS = "_hypothesis_internal_use_settings"  # where `@settings` leaves them, and Hypothesis's own plugin looks
_STRATEGIES = "stepladder.testing.strategies"


@contextmanager
def adapted(item: pytest.Function) -> Iterator[None]:
    """Give each example a world of its own, and a test that plays a game all the time that it needs."""
    test: Any = getattr(item.obj, "__func__", item.obj)
    has_world = type(item.funcargs.get("world")) is FixtureWorld and "world" in signature(item.obj).parameters
    names = {getattr(each, "__module__", None) or getattr(each, "__name__", "") for each in vars(item.module).values()}
    if not (has_world or _STRATEGIES in names) or not hasattr(test, _SETTINGS):
        yield
        return
    inner, chosen = test.hypothesis.inner_test, getattr(test, _SETTINGS)

    @wraps(inner)
    def with_new_world(*arguments: object, **keywords: object) -> object:
        __tracebackhide__ = True
        world = keywords["world"] = FixtureWorld()
        result = inner(*arguments, **keywords)
        world.close()  # a failing example's stays open, for the report
        return result

    changes: dict[str, Any] = {"deadline": None} if chosen.deadline == settings.default.deadline else {}  # type: ignore[union-attr]
    if has_world and _is_only_fixture_to_reset(item):
        test.hypothesis.inner_test = with_new_world
        changes["suppress_health_check"] = {*chosen.suppress_health_check, HealthCheck.function_scoped_fixture}
    setattr(test, _SETTINGS, settings(chosen, **changes))
    try:
        yield
    finally:
        test.hypothesis.inner_test = inner
        setattr(test, _SETTINGS, chosen)


def _is_only_fixture_to_reset(item: pytest.Function) -> bool:
    """Whether `world` is the plugin's own, as it made it, and the test takes no other fixture that lasts one test."""
    world: Any = item.funcargs["world"]
    definitions = item._fixtureinfo.name2fixturedefs  # noqa: SLF001 (pytest has no public way to a fixture's scope)
    parametrized = getattr(getattr(item, "callspec", None), "params", {})
    others = signature(item.obj).parameters.keys() & definitions.keys() - {"world", *parametrized}
    is_untouched = not (world.entities() or world.systems)
    return is_untouched and all(definitions[name][-1].scope != "function" for name in others)
