"""Reads a game's fragment shader: its code, and its uniforms with their defaults."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import isfinite
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from stepladder.content.files.read import read_text
from stepladder.content.files.validation import unknown_name
from stepladder.core.colors import parse_color
from stepladder.core.errors import ContentError

SHADER_SUFFIXES = (".glsl", ".frag")
_COMPONENTS = {"float": 1, "int": 1, "bool": 1, "vec2": 2, "vec3": 3, "vec4": 4}
_MAX_ARRAY = 128
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_UNIFORM = re.compile(r"\buniform\b[^;]*;")
_PARTS = re.compile(r"uniform\s+(?:\w+p\s+)?(\w+)\s+(\w+)\s*(?:\[\s*(\d{1,9})\s*\])?\s*(?:=([^;]*))?;")
_SECOND_NAME = re.compile(r",\s*[A-Za-z_]\w*\s*(=|$)")
_NUMBER = r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|true|false)[fF]?\s*"
_EXAMPLE = "vec4 fragment(vec2 uv) { return image(uv); }"
_GIVEN = {"time": "float", "image_size": "vec2"}  # the engine declares these
_ADVICE = (
    (
        r"implicitly convert|type int cannot be assigned|'(const|highp) int'",
        "an int is never taken for a float, so write 1.0 and not 1",
    ),
    (r"\b(image|iChannel0|TEXTURE)\W+undeclared", "the picture is read with image(uv)"),
    (r"\b(iTime|u_time|TIME)\W+undeclared", "the seconds are in time"),
    (r"\b(iResolution|u_resolution)\W+undeclared", "the size in pixels is in image_size"),
)
_LOG_LINE = re.compile(r"\d+[:(](\d+)\)?(?:\(\d+\))?\s*:\s*(.*)")  # as Mesa, NVIDIA, Apple and browsers write it


class Uniform(NamedTuple):
    kind: str
    length: int  # of an array, or else 1
    default: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class ShaderFile:
    """`code` has each line where the file has it, without comments and defaults."""

    path: Path
    code: str
    uniforms: Mapping[str, Uniform]

    def numbers(self, values: Mapping[str, Any], read: Callable[[str], Any]) -> dict[str, tuple[float, ...]]:
        """The numbers of every uniform. `read` gives the value of a text such as "Health.current"."""
        found = {name: uniform.default for name, uniform in self.uniforms.items()}
        for name, value in values.items():
            if name not in self.uniforms:
                raise ContentError(self.path, "", unknown_name("uniform", name, self.uniforms))
            kind, length, default = self.uniforms[name]
            try:
                given = tuple(_numbers(value, _COMPONENTS[kind], read))
                if len(given) % _COMPONENTS[kind] or not (length > 1 or given) or len(given) > len(default):
                    raise ValueError(
                        f"it is {f'up to {length} of ' * (length > 1) or 'a '}{kind}, and was given {value!r}"
                    )
            except ValueError as error:
                raise ContentError(self.path, f'uniform "{name}"', str(error)) from None
            found[name] = (*map(int if kind in ("int", "bool") else float, given), *default[len(given) :])
        return found


def _numbers(value: Any, components: int, read: Callable[[str], Any]) -> Iterator[float]:
    if isinstance(value, str) and "." in value:
        value = read(value)
    if isinstance(value, str):
        yield from (part / 255 for part in (*parse_color(value), 255)[: min(max(components, 3), 4)])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _numbers(each, components, read)
    elif isinstance(value, Real) and isfinite(value):
        yield float(value)
    else:
        raise ValueError(f"{value!r} is not a finite number, a flag, a colour or a list of them")


def read_shader(path: Path) -> ShaderFile:
    code = _COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), read_text(path))
    uniforms: dict[str, Uniform] = {}

    def line_of(match: re.Match[str]) -> str:
        return f"line {match.string.count(chr(10), 0, match.start()) + 1}"

    def without_default(declared: re.Match[str]) -> str:
        try:
            name, uniform = _parse_uniform(declared[0])
        except ValueError as error:
            raise ContentError(path, line_of(declared), str(error)) from None
        if _GIVEN.get(name) == uniform.kind:
            return "\n" * declared[0].count("\n")
        uniforms[name] = uniform
        return f"{declared[0].partition('=')[0].removesuffix(';')};" + "\n" * declared[0].partition("=")[2].count("\n")

    if own := re.search(r"#\s*version\b|\bvoid\s+main\b", code):
        fix = "leave that line out" if own[0].startswith("#") else f"in its place, write a function like {_EXAMPLE}"
        raise ContentError(path, line_of(own), f'the engine adds "{own[0]}"; {fix}')
    if not re.search(r"\bvec4\s+fragment\s*\(", code):
        raise ContentError(path, "", f"a shader needs a function like {_EXAMPLE}")
    return ShaderFile(path, _UNIFORM.sub(without_default, code), uniforms)


def _parse_uniform(text: str) -> tuple[str, Uniform]:
    if not (parts := _PARTS.fullmatch(text)) or _SECOND_NAME.search(parts[4] or ""):
        raise ValueError("declare one uniform at a time, as in: uniform float width = 1.0;")
    kind, name, length, default = parts[1], parts[2], int(parts[3] or 1), parts[4]
    if kind not in _COMPONENTS:
        raise ValueError(f"a uniform is one of {', '.join(_COMPONENTS)}, not {kind}")
    if not 1 <= length <= _MAX_ARRAY:
        raise ValueError(f"an array's length must be from 1 to {_MAX_ARRAY}")
    count, numbers = _COMPONENTS[kind], [0.0]
    if default is not None:
        inside = re.sub(rf"^\s*{kind}\s*\((.*)\)\s*$", r"\1", default, flags=re.DOTALL)
        words = [re.fullmatch(_NUMBER, each) for each in inside.split(",")]
        if length > 1 or not all(words) or len(words) not in (1, count):
            raise ValueError("a default is plain numbers, as in = 0.5 or = vec2(1.0, 0.0); an array has none")
        numbers = [float({"true": "1", "false": "0"}.get(word[1], word[1])) for word in words if word]
    whole = map(int if kind in ("int", "bool") else float, numbers * (count * length // len(numbers)))
    return name, Uniform(kind, length, tuple(whole))


def compile_error(file: str, log: str) -> ContentError:
    """The first error in a driver's log."""
    lines = [line for line in log.splitlines() if "error" in line.lower() and "warning:" not in line.lower()]
    if found := next(filter(None, map(_LOG_LINE.search, lines)), None):
        advice = "".join(f"; {fix}" for pattern, fix in _ADVICE if re.search(pattern, found[2]))
        return ContentError(file, f"line {found[1]}", found[2].removeprefix("error: ") + advice)
    return ContentError(file, "", log.strip().partition("\n----")[0])
