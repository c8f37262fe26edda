"""Writes engine/stepladder/components/packers.py. Run it after changing the fields of a compiled component."""

import dataclasses
from pathlib import Path

from stepladder import (
    Animation,
    Attached,
    Body,
    Collider,
    Gravity,
    Intent,
    Lifetime,
    Platformer,
    Position,
    Sprite,
    Timer,
    TopDown,
    Tween,
    Velocity,
    Waypoints,
)
from stepladder.core.state_types import CACHE

FILE = Path(__file__).parent.parent / "engine/stepladder/components/packers.py"
CLASSES = (
    Animation,
    Attached,
    Body,
    Collider,
    Gravity,
    Intent,
    Position,
    Velocity,
    Platformer,
    Sprite,
    Lifetime,
    Timer,
    TopDown,
    Tween,
    Waypoints,
)
HEAD = '''"""Reads and writes the compiled components' fields in bulk, for snapshots and checksums.

Written by tools/make_packers.py. Only the compiled build imports it: see Packer in core/state/layout.py.
"""

from typing import Any

from librt.strings import BytesWriter, read_f64_le, write_f64_le

{imports}
from stepladder.core.state.layout import Packer, packers
'''


def functions_for(kind: type) -> str:
    fields = [field for field in dataclasses.fields(kind) if field.metadata != CACHE]
    numbers = [field for field in fields if field.type in (float, bool)]
    others = [field.name for field in fields if field not in numbers]
    name = kind.__name__.lower()
    lines = ["", "", f"def _pack_{name}(items: list[{kind.__name__}], others: list[Any]) -> bytes:"]
    lines += ["    numbers = BytesWriter()", "    for item in items:"]
    for field in numbers:
        value = f"item.{field.name}" if field.type is float else f"1.0 if item.{field.name} else 0.0"
        lines.append(f"        write_f64_le(numbers, {value})")
    lines += [f"        others.append(item.{other})" for other in others]
    lines += ["    return numbers.getvalue()", "", ""]
    lines += [f"def _unpack_{name}(items: list[{kind.__name__}], numbers: bytes, others: list[Any]) -> None:"]
    lines += ["    for index, item in enumerate(items):"]
    for place, field in enumerate(numbers):
        value = f"read_f64_le(numbers, index * {8 * len(numbers)} + {8 * place})"
        lines.append(f"        item.{field.name} = {value}" + " != 0.0" * (field.type is bool))
    lines += [f"        item.{other} = others[index * {len(others)} + {place}]" for place, other in enumerate(others)]
    lines += ["", "", f"packers[{kind.__name__}] = Packer("]
    for names in ([field.name for field in numbers], others):
        lines += ["    (", *(f'        "{each}",' for each in names), "    ),"] if names else ["    (),"]
    return "\n".join([*lines, f"    _pack_{name},", f"    _unpack_{name},", ")", ""])


def source() -> str:
    modules = sorted({kind.__module__ for kind in CLASSES})
    names = {module: sorted(kind.__name__ for kind in CLASSES if kind.__module__ == module) for module in modules}
    imports = "\n".join(f"from {module} import {', '.join(names[module])}" for module in modules)
    return HEAD.format(imports=imports) + "".join(map(functions_for, CLASSES))


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
