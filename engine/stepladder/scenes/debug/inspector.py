"""The inspector: lists an entity's components, and edits their numbers and flags by dragging or typing."""

import copy
import dataclasses
import math
import reprlib
from collections.abc import Callable
from typing import Any, NamedTuple

from stepladder.content.codec.annotations import field_types
from stepladder.core.errors import StepladderError
from stepladder.core.state_types import CACHE
from stepladder.core.world import World

_SHORT_REPR = reprlib.Repr()
_SHORT_REPR.maxstring = _SHORT_REPR.maxother = 40
_PIXELS_TO_DOUBLE = 100  # of dragging


class EditError(StepladderError):
    """An edit is refused. The game goes on."""


class Field(NamedTuple):
    """One field of an entity's component. The class goes by its name, which outlasts a reload."""

    entity: int
    component: str
    name: str

    def owner(self, world: World) -> Any:
        """The component, or None if it has gone."""
        held = world.components(self.entity) if world.exists(self.entity) else ()
        return next((each for each in held if type(each).__name__ == self.component and hasattr(each, self.name)), None)


class Cell(NamedTuple):
    text: str
    widest: str  # that it has been; it is laid out by this, so that the fields stay still under the mouse
    field: Field | None  # if it can be edited
    is_active: bool = False  # it is being edited, or has been


class Inspector:
    """`edit` is given each change as a function of the world. `unsaved` are the values not yet written back."""

    def __init__(self, edit: Callable[[Callable[[World], None]], None]) -> None:
        self.unsaved: dict[Field, bool | float] = {}
        self.typing_in: Field | None = None
        self.typed = ""
        self._edit = edit
        self._widest: dict[tuple[str, str], str] = {}
        self._dragged: tuple[Field, float] | None = None  # with its value before the drag

    def describe(self, world: World, entity: int) -> list[tuple[str, list[Cell]]]:
        """Return each component's name and its fields as `name=value`, with Position and Velocity first."""
        components = sorted(world.components(entity), key=lambda c: type(c).__name__ not in ("Position", "Velocity"))
        return [
            (type(each).__name__, [self._cell(entity, each, name) for name in _field_names(each)])
            for each in components
        ]

    def click(self, world: World, field: Field) -> None:
        """Flip a flag, or get ready to type or to drag a number."""
        self.typing_in = self._dragged = None
        if (owner := field.owner(world)) is None:
            return
        value = getattr(owner, field.name)
        if isinstance(value, bool):
            self._set(world, field, not value)
        else:
            self.typing_in, self.typed, self._dragged = field, "", (field, value or 0)

    def drag(self, world: World, pixels: float) -> None:
        """The mouse is this far to the right of where it was pressed."""
        if self._dragged is None or (owner := self._dragged[0].owner(world)) is None:
            return
        (field, start), self.typing_in = self._dragged, None
        step = (abs(start) or 10) / _PIXELS_TO_DOUBLE
        if _holds_ints(owner, field.name):
            value: float = round(start + pixels * max(step, 0.1))
        else:
            value = _shortest(round(start + pixels * step, -math.floor(math.log10(step))))
        if value != self.unsaved.get(field, start):
            self._set(world, field, value)

    def press(self, world: World, key: str) -> None:
        """A key, while a number is being typed."""
        if key == "backspace":
            self.typed = self.typed[:-1]
        elif key in ("enter", "num_enter", "escape") and (field := self.typing_in):
            self.typing_in = None
            if key != "escape" and self.typed and (owner := field.owner(world)) is not None:
                self._set(world, field, _parse(self.typed, field, whole=_holds_ints(owner, field.name)))

    def _set(self, world: World, field: Field, value: bool | float) -> None:
        _check(field.owner(world), field, value)

        def change(edited: World) -> None:
            if (owner := field.owner(edited)) is None:
                raise EditError(f"entity {field.entity} has no {field.component} yet when the loop starts")
            if isinstance(owner, tuple):
                edited.add(field.entity, owner._replace(**{field.name: value}))  # type: ignore[attr-defined]
            elif getattr(getattr(owner, "__dataclass_params__", None), "frozen", False):
                edited.add(field.entity, dataclasses.replace(owner, **{field.name: value}))
            else:
                is_float = type(value) is int and not _holds_ints(owner, field.name)
                setattr(owner, field.name, float(value) if is_float else value)

        self._edit(change)
        self.unsaved[field] = value

    def _cell(self, entity: int, component: object, name: str) -> Cell:
        value, field = getattr(component, name, None), Field(entity, type(component).__name__, name)
        shown = f"{round(value, 3) + 0.0:g}" if isinstance(value, float) else _SHORT_REPR.repr(value)
        is_number = type(value) in (bool, int, float) or (
            value is None and _annotation(component, name) == float | None
        )
        text = f"{name}={self.typed}_" if field == self.typing_in and self.typed else f"{name}={shown}"
        widest = self._widest[field[1:]] = max(self._widest.get(field[1:], ""), text, key=len)
        return Cell(text, widest, field if is_number else None, field == self.typing_in or field in self.unsaved)


def _field_names(component: object) -> list[str]:
    if dataclasses.is_dataclass(component):
        return [field.name for field in dataclasses.fields(component) if field.metadata != CACHE]
    named = (getattr(component, name, ()) for name in ("__dict__", "__slots__", "_fields"))
    return [name for names in named for name in names]


def _annotation(component: object, name: str) -> object:
    kind: type = type(component)
    return field_types(kind).get(name) if dataclasses.is_dataclass(component) else None


def _holds_ints(component: object, name: str) -> bool:
    return type(getattr(component, name)) is int and _annotation(component, name) not in (float, float | None)


def _parse(text: str, field: Field, *, whole: bool) -> float:
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number) or (whole and not number.is_integer()):
        raise EditError(f'{field.component}.{field.name} takes a {"whole " * whole}number, not "{text}"')
    return _shortest(number)


def _shortest(number: float) -> float:
    """As a person would write it in a prefab."""
    return int(number) if number % 1 == 0 and abs(number) < 1e15 else number


def _check(component: Any, field: Field, value: object) -> None:
    """Refuse what the component would refuse in a prefab."""
    try:
        if _annotation(component, field.name) is not None:
            trial = dataclasses.replace(copy.deepcopy(component), **{field.name: value})
            getattr(trial, "__validate__", lambda: None)()
    except (ValueError, StepladderError) as error:
        raise EditError(f"{field.component}.{field.name} can't be {value}: {error}") from None
