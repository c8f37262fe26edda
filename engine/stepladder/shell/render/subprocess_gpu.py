"""Off-screen GPU calls that run in a child process, so that the caller has no OpenGL context and is safe to fork.

A driver's threads don't survive a fork, and a worker that inherits a context hangs on its first draw.
"""

import atexit
import contextlib
import itertools
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import IO, Any, NamedTuple

from stepladder.core.errors import StepladderError
from stepladder.shell.render.atlas import Upload
from stepladder.shell.render.gpu import Blend, Box, Gpu, Handle, Size, Uniforms
from stepladder.shell.render.passes import View

_MODULE = "stepladder.shell.render.subprocess_gpu"


class _Remote(NamedTuple):
    """Stands for an object in the child."""

    number: int


class _Call(NamedTuple):
    method: str
    arguments: tuple[object, ...]
    keywords: dict[str, object]
    result: _Remote | None


class _Child:
    """The process that draws. It ends when its input closes."""

    def __init__(self) -> None:
        command = [sys.executable, "-P", "-c", f"from {_MODULE} import serve; serve()"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._lock = threading.Lock()
        self.numbers = itertools.count()
        try:
            self.largest_side: int = self.run([])
        except StepladderError:
            self._stop()
            raise
        atexit.register(self._stop)

    def run(self, calls: list[_Call]) -> Any:
        """Make the calls, and return the last one's result."""
        assert self._process.stdin and self._process.stdout
        with self._lock:
            try:
                _send(calls, self._process.stdin)
                answer = pickle.load(self._process.stdout)
            except (EOFError, OSError):
                raise StepladderError(f"the process that draws has ended, with status {self._process.wait()}") from None
        if isinstance(answer, StepladderError):
            raise answer
        return answer

    def _stop(self) -> None:
        with contextlib.suppress(OSError), self._process:
            self._process.kill()


@cache
def _child_of(pid: int) -> _Child:
    """A forked process has another id, and so starts a child of its own."""
    return _Child()


class SubprocessGpu(Gpu):
    """Has no window, and gives `size` as that of one. Calls are kept until pixels are read, and then sent together."""

    def __init__(self, size: Size) -> None:
        self._size = size
        self._child = _child_of(os.getpid())
        self._calls: list[_Call] = []
        self.largest_side = self._child.largest_side

    def window_size(self) -> Size:
        return self._size

    def window_pixels(self) -> Size:
        return self._size

    def program(
        self, vertex: str, fragment: str, layout: str = "", attributes: Sequence[str] = (), file: str = ""
    ) -> Handle:
        return self._make("program", vertex, fragment, layout, attributes, file)

    def target(self, size: Size) -> Handle:
        return self._make("target", size)

    def texture_array(self, side: int, layers: int) -> Handle:
        return self._make("texture_array", side, layers)

    def write(self, texture_array: Handle, upload: Upload) -> None:
        self._call("write", texture_array, upload)

    def delete(self, handle: Handle) -> None:
        self._call("delete", handle)

    @contextlib.contextmanager
    def drawing(self) -> Iterator[None]:
        yield

    def use(self, target: Handle | None, box: Box, scissor: Box | None = None) -> None:
        self._call("use", target, box, scissor)

    def clear(self, color: Sequence[float]) -> None:
        self._call("clear", color)

    def draw(
        self,
        program: Handle,
        uniforms: Uniforms,
        blend: Blend,
        *,
        texture: Handle | None = None,
        linear: bool = False,
        instances: bytes | None = None,
    ) -> None:
        copied = None if instances is None else bytes(instances)
        self._call("draw", program, dict(uniforms), blend, texture=texture, linear=linear, instances=copied)

    def read(self, target: Handle) -> bytes:
        self._call("read", target)
        return bytes(self.flush())

    def direct(self, target: Handle, view: View) -> AbstractContextManager[None]:
        raise StepladderError("Arcade's own drawing calls need an OpenGL context in this process")

    def flush(self) -> Any:
        """Send the calls that are waiting."""
        calls, self._calls = self._calls, []
        return self._child.run(calls)

    def _call(self, method: str, *arguments: object, **keywords: object) -> None:
        self._calls.append(_Call(method, arguments, keywords, None))

    def _make(self, method: str, *arguments: object) -> _Remote:
        result = _Remote(next(self._child.numbers))
        self._calls.append(_Call(method, arguments, {}, result))
        return result


def serve() -> None:
    """The child's main loop. It answers an empty list of calls with the largest side of a texture."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a driver prints must stay out of the answers
    gpu: Gpu | None = None
    objects: dict[_Remote, Handle] = {}
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            calls = pickle.load(sys.stdin.buffer)
            try:
                gpu = gpu or _open_gpu()
                answer = _run(gpu, calls, objects)
            except StepladderError as error:
                answer = StepladderError(str(error))
            _send(answer, answers)


def _open_gpu() -> Gpu:
    from stepladder.shell.render.context import hidden_window

    window = hidden_window()
    from stepladder.shell.render.arcade_gpu import ArcadeGpu

    return ArcadeGpu(window)


def _run(gpu: Gpu, calls: list[_Call], objects: dict[_Remote, Handle]) -> object:
    def local(value: object) -> object:
        return objects[value] if isinstance(value, _Remote) else value

    answer: object = gpu.largest_side
    with gpu.drawing():
        for method, arguments, keywords, result in calls:
            answer = getattr(gpu, method)(*map(local, arguments), **{key: local(v) for key, v in keywords.items()})
            if result is not None:
                objects[result], answer = answer, None
            elif method == "delete" and isinstance(arguments[0], _Remote):
                del objects[arguments[0]]
    return answer


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
