"""The pytest plugin: the `world` fixture, a failed test's picture and trace, and the options that go with them.

Every pytest run in the environment imports this file, so it imports the engine only when that is used.
"""

import sys
from collections import deque
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from stepladder.testing.fixture_world import FixtureWorld

_MOST_KEPT = 8  # Sandboxes of the test that is run again, to open its trace


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("stepladder")
    group.addoption("--accept-screenshots", action="store_true", help="Store new and changed screenshots.")
    group.addoption("--open-trace", metavar="FILE", help="Open a failed test's trace in the debugger.")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("accept_screenshots"):
        patch = pytest.MonkeyPatch()
        patch.setenv("STEPLADDER_ACCEPT_SCREENSHOTS", "1")
        config.add_cleanup(patch.undo)


def pytest_collection_finish(session: pytest.Session) -> None:
    if session.config.getoption("open_trace") and len(session.items) > 1:
        raise pytest.UsageError("--open-trace goes with the one test that left the trace, which brings its game")


@pytest.fixture
def world() -> Iterator["FixtureWorld"]:
    """A new World with no systems and the stock prefabs, closed after the test. See FixtureWorld."""
    from stepladder.testing.fixture_world import FixtureWorld

    with FixtureWorld() as fresh:
        yield fresh


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item: pytest.Item) -> None:
    if item.config.getoption("open_trace"):
        from stepladder.testing import FixtureWorld, Sandbox

        Sandbox.made, FixtureWorld.made = deque(maxlen=_MOST_KEPT), deque(maxlen=1)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    if not (
        "stepladder.testing" in sys.modules and isinstance(item, pytest.Function) and hasattr(item.obj, "hypothesis")
    ):
        return (yield)
    from stepladder.testing.hypothesis_support import adapted

    with adapted(item):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """Add to a failure's report the picture, the events and the trace of what the test was playing.

    A slip with a query or an entity in the test itself gets the hint that it would get in a system.
    """
    error = call.excinfo.value if call.excinfo and "stepladder.core.world" in sys.modules else None
    if error is not None:
        from stepladder.core.attribute_hints import add_attribute_hint

        add_attribute_hint(error)
    report = yield
    if trace := item.config.getoption("open_trace"):
        if call.when == "call" or (call.when == "setup" and report.failed):  # while the test's fixtures still stand
            _open(item, trace, error)
    elif report.failed and error is not None:
        from stepladder.testing.failure_report import sections

        report.sections += sections(item, error)
    return report


def _open(item: pytest.Item, file: str, error: BaseException | None) -> None:
    """The test has run again only to make its game and its classes: a file never names code to run."""
    from stepladder.cli.trace import open_trace
    from stepladder.testing import FixtureWorld, Sandbox
    from stepladder.testing.failure_report import subjects_of

    subjects = [*(subjects_of(item, error) if error else ()), *reversed(Sandbox.made), *FixtureWorld.made]
    if problem := open_trace(item.config.invocation_params.dir / file, subjects):
        pytest.exit(problem, returncode=pytest.ExitCode.USAGE_ERROR)
