"""Field types that the compiled build doesn't enforce.

mypyc checks a value whenever it is stored in a compiled class. This module is not compiled, so to mypyc these aliases
are `Any`, and the fields take what plain Python would: `visible = count % 2`, or `frame = time // 0.1`. To a type
checker, and in prefabs, they are the plain types.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

Entity: TypeAlias = int
LooseBool: TypeAlias = bool
LooseInt: TypeAlias = int
LooseStr: TypeAlias = str
OptionalFloat: TypeAlias = float | None
PathMode: TypeAlias = Literal["pingpong", "loop", "once"]

if TYPE_CHECKING:  # it takes a str, and yet lets a colour that is read back be used as numbers
    ColorName: TypeAlias = Sequence[Any]
else:  # to prefabs and saves a colour is numbers, into which they turn a name
    ColorName = Sequence[int]

TweenValues: TypeAlias = dict[str, float | Sequence[int] | ColorName]
