"""How NumPy's arrays, scalars and random generators are taken apart. It is imported only by games that use NumPy."""

import ast
import json
from functools import cache
from math import prod
from typing import Any

import numpy
import numpy.random
from numpy.lib import format as npy

from stepladder.core.state.builtin_types import BuiltinType, Items, Views
from stepladder.core.state_types import UnsupportedValue

_WIDEST = {"b": "u1", "i": "<i8", "u": "<u8", "f": "<f8", "c": "<c16"}
_BIT_GENERATORS = ("PCG64", "PCG64DXSM", "MT19937", "Philox", "SFC64")


@cache
def _text_of(dtype: Any) -> str:
    """A dtype as a .npy file writes it."""
    return repr(npy.dtype_to_descr(dtype))


def _dtype_of(text: str) -> Any:
    return npy.descr_to_dtype(ast.literal_eval(text))


def _shape_of(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _read_array(value: Any) -> Items:
    plain = numpy.ndarray.view(value, numpy.ndarray)
    if plain.dtype.hasobject and plain.dtype.kind != "O":
        raise UnsupportedValue(value)
    items = list(plain.flat) if plain.dtype.hasobject else [plain.tobytes()]
    return [_text_of(plain.dtype), " ".join(map(str, plain.shape)), *items]


def _new_array(kind: Any, items: Items) -> Any:
    dtype, shape = _dtype_of(items[0]), _shape_of(items[1])
    if prod(shape) != (len(items) - 2 if dtype.hasobject else len(items[2]) // max(dtype.itemsize, 1)):
        raise ValueError(f"the data doesn't fill an array of shape {shape}")
    return numpy.ndarray.__new__(kind, shape, dtype)


def _write_array(value: Any, items: Items) -> None:
    dtype, shape = _dtype_of(items[0]), _shape_of(items[1])
    if dtype.hasobject:
        source = numpy.fromiter(items[2:], object, len(items) - 2).reshape(shape)
    else:
        source = (numpy.frombuffer(items[2], dtype) if items[2] else numpy.zeros(0, dtype)).reshape(shape)
    plain = numpy.ndarray.view(value, numpy.ndarray)
    if (plain.dtype, plain.shape) != (dtype, shape):
        del plain
        state: Any = source.__reduce__()[2]
        numpy.ndarray.__setstate__(value, state)
    elif plain.flags.writeable:
        plain[...] = source


def _find_views(arrays: Items) -> dict[int, Items]:
    """The offset and the strides are in bytes. They hold for a new owner too, as that is in C's order."""
    families: dict[int, Items] = {}
    for value in arrays:
        owner = value
        while isinstance(owner.base, numpy.ndarray):
            owner = owner.base
        families.setdefault(id(owner), [owner]).extend([value] * bool(value.size))
    found: dict[int, Items] = {}
    for owner, *family in families.values():
        for value in (each for each in family if each is not owner and len(family) > 1):
            offset = value.__array_interface__["data"][0] - owner.__array_interface__["data"][0]
            can_be_made = owner.flags.c_contiguous and not owner.dtype.hasobject
            found[id(value)] = [owner, offset, " ".join(map(str, value.strides))] if can_be_made else []
    return found


def _new_view(kind: Any, items: Items, view: Items) -> Any:
    owner, offset, strides = view
    dtype = _dtype_of(items[0])
    if dtype.hasobject or owner.dtype.hasobject:
        raise ValueError("a view of objects can't be made from data")
    return numpy.ndarray.__new__(kind, _shape_of(items[1]), dtype, owner, offset, _shape_of(strides))


def _canonical_array(value: Any) -> Items:
    """Numbers at their widest, since the default size of an integer depends on the platform."""
    plain = numpy.ndarray.view(value, numpy.ndarray)
    if plain.dtype.kind not in _WIDEST:
        return _read_array(plain)
    with numpy.errstate(all="ignore"):
        wide = plain.astype(_WIDEST[plain.dtype.kind])
        if plain.dtype.kind in "fc":
            wide = numpy.where(wide != wide, numpy.nan, wide + 0.0)
    return [plain.dtype.kind, " ".join(map(str, plain.shape)), wide.tobytes()]


def _new_scalar(kind: Any, items: Items) -> Any:
    dtype = _dtype_of(items[0])
    return kind(numpy.frombuffer(items[1], dtype)[0]) if dtype.itemsize else kind()


def _read_generator(bits: Any) -> Items:
    return [json.dumps(bits.state, default=numpy.ndarray.tolist)]


def _new_bit_generator(items: Items) -> Any:
    name = json.loads(items[0])["bit_generator"]
    return getattr(numpy.random, _BIT_GENERATORS[_BIT_GENERATORS.index(name)])(0)


NUMPY_TYPES = (
    BuiltinType(
        numpy.ndarray,
        _read_array,
        _new_array,
        _write_array,
        canonical=_canonical_array,
        views=Views(_find_views, _new_view),
    ),
    BuiltinType(
        numpy.generic,
        lambda value: [_text_of(value.dtype), value.tobytes()],
        _new_scalar,
        scalar=True,
        canonical=lambda value: _canonical_array(numpy.array(value)),
        opaque=True,
    ),
    BuiltinType(
        numpy.random.Generator,
        lambda generator: _read_generator(generator.bit_generator),
        lambda kind, items: kind(_new_bit_generator(items)),
        lambda generator, items: setattr(generator.bit_generator, "state", json.loads(items[0])),
        scalar=True,
    ),
)

NUMPY_CLASSES: dict[str, type] = {
    f"numpy.{kind.__name__}": kind for kind in (numpy.ndarray, numpy.random.Generator, *numpy.sctypeDict.values())
}
"""What a save may hold without the game declaring it."""
