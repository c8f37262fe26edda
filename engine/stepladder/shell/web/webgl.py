"""The browser's GPU calls. They are queued, and `page/painter.js` carries them out in one call from Python."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import count

from stepladder.content.readers.shader_file import compile_error
from stepladder.core.errors import StepladderError
from stepladder.shell.render.atlas import Upload
from stepladder.shell.render.gpu import Blend, Box, Gpu, Handle, Size, Uniforms, attribute_types
from stepladder.shell.render.passes import View
from stepladder.shell.render.shaders import as_glsl_es

_encode = json.JSONEncoder(check_circular=False).encode


class WebGpu(Gpu):
    """A handle is a number. `paint` takes the commands as JSON, and the bytes that they give ranges of.

    If a shader can't be compiled, it returns the file and the log as JSON.
    """

    def __init__(self, paint: Callable[[str, bytes], object], largest_side: int) -> None:
        self.largest_side = largest_side
        self.size: Size = (1, 1)
        self.pixels: Size = (1, 1)
        self._paint = paint
        self._handles = count(1)
        self._commands: list[tuple[object, ...]] = []
        self._data: list[bytes] = []
        self._length = 0

    def window_size(self) -> Size:
        return self.size

    def window_pixels(self) -> Size:
        return self.pixels

    def program(
        self, vertex: str, fragment: str, layout: str = "", attributes: Sequence[str] = (), file: str = ""
    ) -> Handle:
        sources = map(as_glsl_es, (vertex, fragment))
        inputs = [(name, *kind) for name, kind in zip(attributes, attribute_types(layout), strict=True)]
        return self._create("program", *sources, inputs, file)

    def target(self, size: Size) -> Handle:
        return self._create("target", *size)

    def texture_array(self, side: int, layers: int) -> Handle:
        return self._create("textureArray", side, layers)

    def write(self, texture_array: Handle, upload: Upload) -> None:
        self._commands.append(("write", texture_array, upload[:5], self._range(upload.pixels)))

    def delete(self, handle: Handle) -> None:
        self._commands.append(("delete", handle))

    @contextmanager
    def drawing(self) -> Iterator[None]:
        yield

    def flush(self) -> None:
        """Carry out the queued calls. The page does this once a frame."""
        commands, data = self._commands, b"".join(self._data)
        self._commands, self._data, self._length = [], [], 0
        if failure := self._paint(_encode(commands), data):
            raise compile_error(*json.loads(str(failure)))

    def use(self, target: Handle | None, box: Box, scissor: Box | None = None) -> None:
        self._commands.append(("use", target, box, scissor or box))

    def clear(self, color: Sequence[float]) -> None:
        self._commands.append(("clear", *color))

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
        if instances != b"":
            self._commands.append(
                ("draw", program, uniforms, blend, texture, linear, instances and self._range(instances))
            )

    def read(self, target: Handle) -> bytes:
        raise StepladderError("a screenshot can't be taken in the browser")

    def direct(self, target: Handle, view: View) -> AbstractContextManager[None]:
        raise StepladderError("canvas.direct is for Arcade's own drawing, which the browser doesn't have")

    def _create(self, kind: str, *arguments: object) -> int:
        handle = next(self._handles)
        self._commands.append((kind, handle, *arguments))
        return handle

    def _range(self, data: bytes) -> tuple[int, int]:
        self._data.append(data)
        self._length += len(data)
        return self._length - len(data), self._length
