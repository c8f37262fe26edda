"""The fields of an LDtk entity or level, as properties."""

from collections.abc import Callable

from stepladder.content.ldtk.project import Project
from stepladder.content.level import ObjectRef, Point, Properties, Value
from stepladder.content.record import Record
from stepladder.content.sources import file_ref

CellCentre = Callable[[float, float], Point]


def read_fields(owner: Record, project: Project, centre_of: CellCentre) -> Properties:
    properties: Properties = {}
    for field in owner.children("fieldInstances"):
        name, kind = field.text("__identifier"), field.text("__type")
        field = field.at(f'{owner.place}, field "{name}"')
        if kind.startswith("Array<") and "__value" in field:
            items = [Record({"__value": item}, field.file, field.place) for item in field.items("__value")]
            properties[name] = [_value(item, kind[6:-1], project, centre_of) for item in items]
        else:
            properties[name] = _value(field, kind, project, centre_of)
    return properties


def _value(field: Record, kind: str, project: Project, centre_of: CellCentre) -> Value:
    if "__value" not in field:
        return None
    match kind:
        case "Int":
            return field.integer("__value")
        case "Float":
            return field.number("__value")
        case "Bool":
            return field.flag("__value")
        case "Color":
            return field.color("__value")
        case "FilePath":
            # A path in an external level is relative to the project, as all of LDtk's are.
            return file_ref(Record(field.data, project.document.file, field.place), "__value")
        case "Point":
            cell = field.child("__value")
            return centre_of(cell.number("cx"), cell.number("cy"))
        case "EntityRef":
            reference = field.child("__value")
            return ObjectRef(reference.text("entityIid"), project.name_of(reference.text("levelIid", "")))
        case "Tile":
            tile = field.child("__value")
            return {key: tile.integer(key) for key in ("tilesetUid", "x", "y", "w", "h")}
    return field.text("__value")  # text, or an enum's value
