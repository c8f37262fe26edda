"""Runs the playtester's jobs in several processes.

`multiprocessing` is no use here: where it can't fork, it imports the user's script again, and a script with no main
guard would start another playtest. So on Linux a worker is forked, and elsewhere it is a new interpreter that is sent
the game by cloudpickle. Pickles go only through the pipes between this process and its own children.
"""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from typing import IO, NamedTuple

from stepladder.analysis.other_process import pickled
from stepladder.analysis.playtest.jobs import Job, Result
from stepladder.analysis.playtest.simulator import Simulator
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game

_CAN_FORK = sys.platform == "linux"  # macOS has fork, but its system libraries don't survive it
_WORKER_VARIABLE = "STEPLADDER_PLAYTEST_WORKER"
_START_WORKER = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    "from stepladder.analysis.playtest.workers import serve_on_stdio; serve_on_stdio()"
)


class _Worker(NamedTuple):
    requests: IO[bytes]
    replies: IO[bytes]
    stop: Callable[[], object]


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Workers:
    """A pool of `count` processes. With a count of 1, or if none can be started, jobs run in this process."""

    def __init__(self, count: int, game: Game, level: str, seed: int, follow_exits: bool) -> None:
        if os.environ.get(_WORKER_VARIABLE):
            raise StepladderError("a module that the game needs starts a playtest when it is imported")
        self.note = ""
        self._workers: list[_Worker] = []
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        with silenced():
            self._simulator = Simulator(game, level, seed, follow_exits)
            self.first_state = self._simulator.first_state()
        try:
            if count > 1 and _CAN_FORK:
                self._workers.extend(_fork(self._simulator, self._workers) for _ in range(count))
            elif count > 1:
                self._spawn(count, pickled((game.reloaded(), level, seed, follow_exits)))
        except Exception as error:
            self._stop_workers()
            self.note = f"It ran on one core, because its worker processes could not be started: {error}"
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(max(len(self._workers), 1))

    def run(self, jobs: Sequence[Job], deadline: float) -> Iterator[Result]:
        """Yield the jobs' results, in order. Those that aren't done by `deadline` are marked as cut short."""
        if self._workers:
            yield from self._threads.map(lambda job: self._ask(job, deadline), jobs)
            return
        for job in jobs:
            with silenced():
                result = self._simulator.do(job, deadline - time.monotonic())
            yield result

    def close(self) -> None:
        self._stop_workers()
        self._threads.shutdown(cancel_futures=True)
        self._simulator.close()

    def _ask(self, job: Job, deadline: float) -> Result:
        worker = self._idle.get()
        try:
            _send(worker.requests, (job, deadline - time.monotonic()))
            result: Result = _receive(worker.replies)
            return result
        finally:
            self._idle.put(worker)

    def _spawn(self, count: int, arguments: bytes) -> None:
        if getattr(sys, "frozen", False):
            raise StepladderError("a standalone game has no interpreter to start")
        for _ in range(count):
            child = subprocess.Popen(
                [sys.executable, "-c", _START_WORKER],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, _WORKER_VARIABLE: "1"},
            )
            assert child.stdin
            assert child.stdout
            self._workers.append(_Worker(child.stdin, child.stdout, partial(_kill, child)))
            _send(child.stdin, sys.path)
        for worker in self._workers:
            _send(worker.requests, arguments)
        for worker in self._workers:
            _receive(worker.replies)

    def _stop_workers(self) -> None:
        for worker in self._workers:
            worker.stop()
            for pipe in (worker.requests, worker.replies):
                with contextlib.suppress(OSError):
                    pipe.close()
        self._workers = []


def serve_on_stdio() -> None:
    """The main function of a worker that was not forked."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what the game prints must not get into the replies
    try:
        simulator = Simulator(*pickle.loads(pickle.load(requests)))
    except Exception as error:
        _send(replies, StepladderError(f"{type(error).__name__}: {error}"))
        return
    _send(replies, Result())
    _serve(simulator, requests, replies)


def _fork(simulator: Simulator, others: list[_Worker]) -> _Worker:
    assert sys.platform != "win32"
    (request_out, request_in), (reply_out, reply_in) = os.pipe(), os.pipe()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # of the progress bar's thread, which the child never meets
        pid = os.fork()
    if pid == 0:
        try:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            for pipe in (request_in, reply_out, *(end.fileno() for other in others for end in other[:2])):
                os.close(pipe)  # so that each worker sees the end of its requests if the parent is killed
            with silenced():
                _serve(simulator, os.fdopen(request_out, "rb"), os.fdopen(reply_in, "wb"))
        finally:
            os._exit(0)
    os.close(request_out)
    os.close(reply_in)
    return _Worker(
        os.fdopen(request_in, "wb"),
        os.fdopen(reply_out, "rb"),
        partial(_kill_forked, pid),
    )


def _kill_forked(pid: int) -> None:
    os.kill(pid, signal.SIGTERM)
    os.waitpid(pid, 0)


def _kill(child: "subprocess.Popen[bytes]") -> None:
    child.kill()
    child.wait()


def _serve(simulator: Simulator, requests: IO[bytes], replies: IO[bytes]) -> None:
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            job, seconds = pickle.load(requests)
            try:
                reply = pickle.dumps(simulator.do(job, seconds))
            except StepladderError as error:
                reply = pickle.dumps(StepladderError(str(error)))
            except Exception:
                reply = pickle.dumps(RuntimeError(f"in a playtest worker:\n{traceback.format_exc()}"))
            replies.write(reply)
            replies.flush()


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _receive(pipe: IO[bytes]) -> Result:
    try:
        reply: Result | Exception = pickle.load(pipe)
    except EOFError:
        raise StepladderError("a playtest worker stopped without an answer; run with one worker to see why") from None
    if isinstance(reply, Exception):
        raise reply
    return reply


@contextlib.contextmanager
def silenced() -> Iterator[None]:
    """Drop what the game prints, which would come thousands of times over."""
    with open(os.devnull, "w", encoding="utf-8") as nowhere, contextlib.redirect_stdout(nowhere):  # noqa: PTH123
        yield
