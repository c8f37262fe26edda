"""Calls a function in new interpreters. Pickles go only through the pipes between this process and its own children."""

import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from typing import TypeVar

from stepladder.core.errors import StepladderError

T = TypeVar("T")

_CHILD_VARIABLE = "STEPLADDER_CHILD"
_CALL = (
    "import os, pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    "reply = os.fdopen(os.dup(1), 'wb'); os.dup2(2, 1); "  # what the game prints must not get into the reply
    "pickle.dump(pickle.load(sys.stdin.buffer)(), reply); reply.flush()"
)


def call_with_hash_seed(function: Callable[[], T], hash_seed: int) -> T:
    """Call a function in an interpreter whose sets of text have an order of their own."""
    if getattr(sys, "frozen", False) or os.environ.get(_CHILD_VARIABLE):
        raise StepladderError("there is no interpreter to start")
    done = subprocess.run(
        [sys.executable, "-c", _CALL],
        input=pickle.dumps(sys.path) + pickled(function),
        capture_output=True,
        env={**os.environ, "PYTHONHASHSEED": str(hash_seed), _CHILD_VARIABLE: "1"},
        check=False,
    )
    if done.returncode:
        raise StepladderError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    result: T = pickle.loads(done.stdout)
    return result


def pickled(value: object) -> bytes:
    """Pickle by value whatever is defined in a module that is still being run, since importing it would get here."""
    import cloudpickle

    running = {
        frame.f_globals.get("__name__") for frame, _ in traceback.walk_stack(None) if frame.f_code.co_name == "<module>"
    }
    modules = [module for name, module in list(sys.modules.items()) if name in running and module.__name__ == name]
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(value))
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)
