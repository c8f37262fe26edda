"""Finds what a failed test was playing, and writes its picture, its events and its trace for pytest's report.

That is each Sandbox or `world` in the test's variables and fixtures, or else its open Playthrough or Stage. The trace
is a replay, which has what the test changed by hand for its last 200 calls. A system that the test adds to a running
world, or removes, counts from the start.
"""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from traceback import walk_tb
from typing import TypeAlias

import pytest

from stepladder.core.digest import digest
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.verifier import shell_join
from stepladder.scenes.play import PlayScene
from stepladder.scenes.stage import Stage
from stepladder.testing.fixture_world import FixtureWorld
from stepladder.testing.sandbox import Sandbox

Subject: TypeAlias = Sandbox | FixtureWorld

_MOST_SUBJECTS = 3
_MAX_NAME = 60  # characters of a test's name in a file's


def subjects_of(item: pytest.Item, error: BaseException) -> list[Subject]:
    """Those among the variables of the frames that an error passed through, and the test's fixtures and attributes."""
    errors = list(_leaves(error))
    frames = [frame for each in errors for frame, _ in walk_tb(each.__traceback__)]
    scopes = [frame.f_locals for frame in frames if not frame.f_globals.get("__name__", "").startswith("stepladder.")]
    scopes += [frame.f_locals for frame in frames if frame.f_code.co_name in ("hold", "step", "play", "__init__")]
    values = [value for scope in (*scopes, getattr(item, "funcargs", None) or {}) for value in scope.values()]
    values += getattr(getattr(item, "instance", None), "__dict__", {}).values()
    values += [each for value in values if type(value) in (list, tuple) for each in value[:_MOST_SUBJECTS]]
    found = {id(each): each for each in values if issubclass(type(each), Sandbox | FixtureWorld)}
    subjects = [each for each in found.values() if _has_been_used(each)]
    return (subjects or [Sandbox(run) for run in _runs_among(values)])[:_MOST_SUBJECTS]


def sections(item: pytest.Item, error: BaseException) -> Iterator[tuple[str, str]]:
    """A title and a text for each subject. Nothing that goes wrong here may hide the test's own failure."""
    try:
        subjects = subjects_of(item, error)
    except Exception:  # such as a PlayScene whose level won't load, which is what the test has failed on
        return
    for number, subject in enumerate(subjects, 1):
        try:
            title, text = subject.explain()
        except Exception as problem:
            yield type(subject).__name__, f"It can't be drawn: {problem}"
            continue
        try:
            yield title, f"{text}\n\n{_leave_trace(item, subject, number, error)}"
        except Exception as problem:
            yield title, f"{text}\n\nThere is no trace: {problem}"


def _has_been_used(subject: Subject) -> bool:
    """A Sandbox that failed to load has nothing to show, and nor has a world that was never touched."""
    return hasattr(subject, "path") if isinstance(subject, Sandbox) else bool(subject.entities() or subject.tick.number)


def _leave_trace(item: pytest.Item, subject: Subject, number: int, error: BaseException) -> str:
    replay, config = subject.make_replay(), item.config
    if replay.recording.end.outcome != "crashed":
        first = next(_leaves(error))
        replay = replay.with_note(f"{item.name}: {str(first).partition(chr(10))[0][:300] or type(first).__name__}")
    cache = getattr(config, "cache", None)
    folder = cache.mkdir("stepladder") if cache else Path(tempfile.mkdtemp(prefix="stepladder-"))
    name = re.sub(r"[^\w-]+", "_", item.name, flags=re.ASCII)[:_MAX_NAME].strip("_")
    path = folder / f"{name}-{digest(item.nodeid)[:4]}-{number}.replay"
    replay.save(path)

    here, arguments = config.invocation_params.dir, config.invocation_params.args
    found = shutil.which("python")
    python = "python" if found and Path(found).parent == Path(sys.executable).parent else sys.executable
    test = f"{_shown(item.path, here)}::{item.nodeid.partition('::')[2]}"
    kept = [word for at, each in enumerate(arguments) if each in ("-p", "-c") for word in arguments[at : at + 2]]
    kept += ["-n0"] * hasattr(config, "workerinput")
    command = shell_join([python, "-m", "pytest", *map(str, kept), test, f"--open-trace={_shown(path, here)}"])
    return f"To open its trace in the debugger, at tick {replay.recording.end.tick}:\n    {command}"


def _shown(path: Path, here: Path) -> str:
    return os.fspath(path.relative_to(here) if path.is_relative_to(here) else path)


def _leaves(error: BaseException) -> Iterator[BaseException]:
    """Hypothesis reports several distinct failures as a group."""
    if isinstance(error, BaseExceptionGroup):
        for each in error.exceptions:
            yield from _leaves(each)
    else:
        yield error


def _runs_among(values: Iterable[object]) -> list[Playthrough]:
    """Those that were made whole and are still open, on their own or in a Stage."""
    values = list(values)
    scenes = [scene for each in values if issubclass(type(each), Stage) for scene in each.scenes]  # type: ignore[attr-defined]
    runs = [each for each in values if type(each) is Playthrough]
    runs += [scene.playthrough for scene in scenes if isinstance(scene, PlayScene)]
    return [run for run in dict.fromkeys(runs) if hasattr(run, "visited_levels") and run.world.resources()]
