"""Writes a component's value into the TOML file of an entity's prefab, and leaves the rest of the file as it is."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from stepladder.components.motion import Position
from stepladder.content.building.spawning import SpawnLog
from stepladder.content.codec.annotations import field_types
from stepladder.content.prefabs.prefab import Prefab, Prefabs
from stepladder.content.saves import write_atomically
from stepladder.core.errors import StepladderError
from stepladder.core.own_files import is_the_games
from stepladder.runtime.hero import heroes_of
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.rooms.borrowing import Loans
from stepladder.runtime.rooms.origin import Origin
from stepladder.runtime.rooms.travel import origin_of
from stepladder.runtime.world_builder import build_world
from stepladder.scenes.debug.error_text import short_path


def write_back(run: Playthrough, entity: int, kind: type, field: str, value: bool | float) -> str:
    """Return what was written where. A StepladderError says why it can't be, and what to type."""
    component, prefab, game = kind.__name__, prefab_of(run, entity), run.game
    call = f"{component}({field}={value!r})"
    if field not in field_types(kind) or kind is Position:
        raise StepladderError(f"{component}.{field} is set by the level or by play, and not by a prefab")
    if prefab is None or kind not in prefab.component_data:
        raise StepladderError(
            f"This entity's {component} comes from code, not a prefab. Where it is made, type: {call}"
        )
    if prefab.file.endswith("...)"):
        raise StepladderError(f'The prefab "{prefab.name}" is written in Python, in {prefab.file}. There, type: {call}')
    file, extends = Path(prefab.file), None
    if not (file.is_file() and is_the_games(str(file.absolute()))):  # it is built in, or an installed plugin's
        if game.folder is None:
            fix = f'In Game(prefabs=...), type: "{prefab.name}": [{call}]'
            raise StepladderError(f'The prefab "{prefab.name}" is built in, and the game has no assets folder. {fix}')
        file, extends = game.folder / "prefabs.toml", None if prefab.guessable else prefab.name
    for added in game.app.prefabs:
        if added.source == file and added.tile_size and field in game.app.components.lengths.get(kind, ()):
            value = value * added.tile_size / run.world.resource(Prefabs).tile_size
    set_value(file, prefab.name, component, field, value, extends)
    return f"Wrote {prefab.name}.{component}.{field} = {str(value).lower()} to {short_path(file)}"


def prefab_of(run: Playthrough, entity: int) -> Prefab | None:
    game, world, level = run.game, run.world, run.level
    prefabs, origin = world.resource(Prefabs), origin_of(game, run.level_progress, level)
    if entity in heroes_of(world) and (hero := game.content.mode_and_hero(level)[1]):
        return prefabs.get(hero)
    if name := (world.find_resource(SpawnLog) or SpawnLog({})).prefabs.get(entity):
        return prefabs.by_name.get(name)
    if (loans := world.find_resource(Loans)) and entity in loans.by_entity:
        level, entity = loans.by_entity[entity].home
        origin = run.level_progress.origins.get(level, Origin())
    for index, (prefab, _) in enumerate(game.content.unchecked_template(level).spawns()):
        if origin.number_at(index) == entity:
            return prefab
    with build_world(game, level, run.seed, {}, origin) as built:  # a child, or what a setup has spawned
        return prefabs.by_name.get((built.find_resource(SpawnLog) or SpawnLog({})).prefabs.get(entity, ""))


def set_value(file: Path, prefab: str, component: str, field: str, value: object, extends: str | None = None) -> None:
    import tomlkit

    data = file.read_bytes() if file.exists() else b""
    text = data.decode("utf-8-sig")
    is_crlf = "\r\n" in text and text.count("\r\n") == text.count("\n")
    try:
        document = tomlkit.parse(text.replace("\r\n", "\n") if is_crlf else text)
    except tomlkit.exceptions.TOMLKitError as error:
        raise StepladderError(f"{short_path(file)} is not valid TOML: {error}") from None
    name, *children = re.split(r"\.children\[(\d+)\]", prefab)
    if name not in document:
        document[name] = {"extends": extends} if extends else {}
    table = _child(document[name], children)
    if component not in table:
        table[component] = tomlkit.value(f"{{ {field} = {tomlkit.item(value).as_string()} }}")
    elif field not in table[component] and isinstance(table[component], tomlkit.items.InlineTable):
        table[component] = _with_field(table[component].as_string(), f"{field} = {tomlkit.item(value).as_string()}")
    else:
        table[component][field] = value
    text = tomlkit.dumps(document)
    try:
        is_right = _child(tomllib.loads(text)[name], children)[component][field] == value
    except (tomllib.TOMLDecodeError, LookupError):
        is_right = False
    if not is_right:
        raise StepladderError(f"{short_path(file)} has a layout that can't be kept. There, type: {field} = {value}")
    mark = codecs.BOM_UTF8 * data.startswith(codecs.BOM_UTF8)
    write_atomically(file.resolve(), mark + (text.replace("\n", "\r\n") if is_crlf else text).encode())


def _child(table: Any, indexes: list[str]) -> Any:
    for index in filter(None, indexes):
        table = table["children"][int(index)]
    return table


def _with_field(inline_table: str, field: str) -> Any:
    """Spaced as the table is, which tomlkit's own append is not."""
    import tomlkit

    start = inline_table[:-1].rstrip()
    end = inline_table[len(start) :]
    return tomlkit.value(f"{{ {field} }}" if start == "{" else f"{start}, {field}{end}")
