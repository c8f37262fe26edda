"""Classifies each character, tile, IntGrid value and object of a level as a terrain kind, a prefab or nothing.

One order of precedence holds throughout: the game's rules, an explicit class, a game's prefab by name, and then the
naming conventions. It is applied to the tile or object itself, and then to its layer.

docs/levels.md gives that order in full. On a layer that has a rule, a tile of the class `spikes` stays a hazard, with a
warning. The rule "air" makes everything on the layer count for nothing.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from stepladder.components.terrain import AIR, STOCK_KINDS, Part, TileKind
from stepladder.content.building.naming_conventions import (
    is_background,
    is_decor,
    match_convention,
    normalize_name,
    words_of,
)
from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.validation import unknown_name
from stepladder.content.model.level import Layer, LevelObject, Properties, Tile, Value, ValueLayer
from stepladder.content.prefabs.prefab import Prefab, Prefabs
from stepladder.core.errors import ContentError

Classification: TypeAlias = TileKind | Prefab

STOCK_LEGEND = {
    **{"#": "solid", "-": "one_way", "H": "ladder", "|": "rope", "/": "slope_up", "\\": "slope_down"},
    **{"^": "hazard", "o": "Pickup", "E": "Exit", "@": "Player", ".": "air", " ": "air"},
}
_NAMING_PROPERTIES = ("terrain", "kind", "type", "collision")
_TEXT_FLAGS = {"true": True, "yes": True, "1": True, "false": False}
_LAYER_RULE = "the rule for the layer in [terrain.layers]"
_PRIORITY = ("hazard", "ladder", "rope", "one_way")
_RANGE = re.compile(r"(?:(?P<tileset>.+):)?\s*(?P<first>\d{1,9})\s*(?P<dash>-\s*(?P<last>\d{1,9})?)?\s*")


@dataclass(frozen=True, slots=True, kw_only=True)
class TerrainRules:
    """The `[terrain]` table of a game's settings. Values name a terrain kind or a prefab, except in `kinds`."""

    layers: Mapping[str, str] = field(default_factory=dict)
    classes: Mapping[str, str] = field(default_factory=dict)
    properties: Mapping[str, str] = field(default_factory=dict)
    tiles: Mapping[str, str] = field(default_factory=dict)
    values: Mapping[str, str] = field(default_factory=dict)
    kinds: Mapping[str, Part | tuple[Part, ...]] = field(default_factory=dict)


class Verdict(NamedTuple):
    """What something was taken for, and why. `by_layer_name` says that only its layer's name suggested it."""

    found: Classification | None = None
    reason: str = "no rule, class or name says anything"
    by_layer_name: bool = False
    against_rule: bool = False  # whether it is a guess, and the game's rule for the layer says otherwise


class Classifier:
    """Maps tiles, IntGrid values and objects to a terrain kind or a prefab.

    Invalid rules are added to `errors`. A Verdict has found None if nothing matches, and AIR if something is
    explicitly empty.
    """

    def __init__(
        self,
        rules: TerrainRules,
        legend: Mapping[str, str],
        prefabs: Prefabs,
        *,
        topdown: bool,
        file: str,
        errors: ErrorList,
        legend_in_toml: bool = False,
    ) -> None:
        self.legend_in_toml = legend_in_toml  # and not in Python; it decides the advice for an unknown character
        self.prefabs = prefabs
        self.topdown = topdown
        own = {name: (parts,) if isinstance(parts, Part) else parts for name, parts in rules.kinds.items()}
        self.kinds = {**STOCK_KINDS, **{name: TileKind(name, parts) for name, parts in own.items()}}
        self._exact: dict[str, Classification] = {**self.kinds, **prefabs.by_name}

        def table(place: str, entries: Mapping[str, str]) -> dict[str, Classification]:
            for key, name in entries.items():
                if name not in self._exact:
                    cause = unknown_name("terrain kind or prefab", name, self._exact)
                    errors.add(ContentError(file, f'{place}."{key}"', cause))
            return {key: self._exact.get(name, AIR) for key, name in entries.items()}

        self.legend = table("legend", {**STOCK_LEGEND, **legend})
        self._layers = _by_normalized_name(table("terrain.layers", rules.layers))
        self._classes = _by_normalized_name(table("terrain.classes", rules.classes))
        self._properties = _by_normalized_name(table("terrain.properties", rules.properties))
        self._values = _by_normalized_name(table("terrain.values", rules.values))
        guessable = {name: prefab for name, prefab in prefabs.by_name.items() if prefab.guessable}
        self._kinds_first = _by_normalized_name({**guessable, **self.kinds})
        self._prefabs_first = _by_normalized_name({**self.kinds, **guessable})
        self._game_prefabs = _by_normalized_name({n: each for n, each in guessable.items() if not each.stock})
        self._ranges: list[tuple[str, range, Classification]] = []
        for key, classification in table("terrain.tiles", rules.tiles).items():
            found = _RANGE.fullmatch(key)
            ids = _ids(found) if found else range(0)
            if found and ids:
                self._ranges.append((normalize_name(found["tileset"] or ""), ids, classification))
            else:
                cause = 'expected tile ids such as "191", "10-20", "128-" or "tileset name:3-5"'
                errors.add(ContentError(file, f'terrain.tiles."{key}"', cause))
        self._ranges.sort(key=lambda rule: (len(rule[1]), not rule[0]))

    def of_tile(self, tile: Tile, layer: Layer) -> Verdict:
        """Classify a tile by its id, class and properties. Solid tiles on a background layer don't collide."""
        rule = self.layer_rule(layer)
        if rule is AIR:
            return Verdict(AIR, _LAYER_RULE)
        verdict = _first(self._tile_verdicts(tile, rule))
        behind = layer.parallax != (1.0, 1.0) or any(map(is_background, (layer.name, *layer.groups)))
        if behind and rule is None and has_role(verdict.found, "solid", "one_way"):
            return Verdict(AIR, "its layer is background")
        return verdict

    def of_value(self, value: int, layer: ValueLayer) -> Verdict:
        """Classify an IntGrid value by its number, its name, its group or its layer."""
        if self.layer_rule(layer) is AIR:
            return Verdict(AIR, _LAYER_RULE)
        names = (layer.names.get(value, ""), layer.group_names.get(value, ""))
        for name in (f"{layer.name}:{value}", *names, str(value)):
            if normalize_name(name) in self._values:
                return Verdict(self._values[normalize_name(name)], f'the rule for "{name}" in [terrain.values]')
        for name in names:
            if found := self._kinds_first.get(normalize_name(name)):
                return Verdict(found, f'its name "{name}"')
            if found := self._by_name(name):
                return self._under_rule(Verdict(found, f'its name "{name}"'), self.layer_rule(layer))
        passable = {"water", "floor", "empty", "air", "none", "path", "grass", "ground", "background", "bg"}
        if passable.isdisjoint(words_of(names[0])):
            return self.of_layer(layer)
        return Verdict(None, f'its name "{names[0]}" suggests open ground')

    def of_object(self, item: LevelObject, tile: Tile | None, layer: Layer) -> Verdict:
        """Classify an object by what is stated of it: the game's rules and its class. `tile` is a tile object's."""
        if self.layer_rule(layer) is AIR:
            return Verdict(AIR, _LAYER_RULE)
        name = item.class_name
        verdict = _first(self._rules(tile, name, item.properties))
        if verdict.found:
            return verdict
        exact, alike = self.prefabs.by_name.get(name), self._prefabs_first.get(normalize_name(name))
        if found := exact if exact and exact.guessable else alike or exact:
            return Verdict(found, f'its class "{name}"')
        found = self._by_name(name, whole=True)
        guess = Verdict(found, f'its class "{name}", by convention') if found else Verdict()
        return self._under_rule(guess, self.layer_rule(layer))

    def guess_object(self, item: LevelObject, layer: Layer) -> Verdict:
        """Classify an object that `of_object` doesn't know. Its name counts only if it has no class."""
        return _first(self._object_guesses(item, layer))

    def of_properties(self, properties: Properties) -> Verdict:
        """Classify by a true property such as `collides` or `ladder`, or by one such as `terrain = "ice"`."""
        if (rule := _first(self._rules(None, "", properties))).found:
            return rule
        verdicts: list[Verdict] = []
        otherwise = Verdict()
        for key, value in properties.items():
            name, flag = key, _as_flag(value)
            if isinstance(value, str) and key.casefold() in _NAMING_PROPERTIES and flag is None:
                name, flag = value, True
            found = self.kinds.get(name.casefold()) or self._by_name(name, whole=True)
            if found and flag and not (value == "1" and isinstance(found, Prefab)):
                verdicts.append(Verdict(found, f'the property "{key}"'))
            elif found is self.kinds["solid"] and flag is False:
                otherwise = Verdict(AIR, f'the property "{key}" is false')
        order = {name: rank for rank, name in enumerate((*_PRIORITY, "", "solid"))}
        return min(verdicts, key=lambda each: order.get(getattr(each.found, "name", ""), order[""]), default=otherwise)

    def numbers_like_flags(self, properties: Properties) -> Iterator[str]:
        """The names of the properties that are the number 1, and would have given terrain if they were true."""
        for name, value in properties.items():
            if type(value) in (int, float) and value == 1 and has_role(self.of_properties({name: True}).found):
                yield name

    def of_layer(self, layer: Layer) -> Verdict:
        """The default classification for everything on a layer."""
        return _first(self._layer_verdicts(layer))

    def _rules(self, tile: Tile | None, class_name: str, properties: Properties) -> Iterator[Verdict]:
        if tile:
            yield Verdict(self._in_ranges(tile), "a rule in [terrain.tiles]")
        yield Verdict(
            self._classes.get(normalize_name(class_name)), f'the rule for "{class_name}" in [terrain.classes]'
        )
        for name, value in properties.items() if self._properties else ():
            if _as_flag(value):
                yield Verdict(
                    self._properties.get(normalize_name(name)), f'the rule for "{name}" in [terrain.properties]'
                )

    def _tile_verdicts(self, tile: Tile, rule: Classification | None) -> Iterator[Verdict]:
        name = tile.class_name
        yield from self._rules(tile, name, tile.properties)
        yield Verdict(self._kinds_first.get(normalize_name(name)), f'its class "{name}"')
        stated = self.of_properties(tile.properties)
        yield self._under_rule(stated, rule) if stated.found is self.kinds["solid"] else stated
        yield self._under_rule(Verdict(self._by_name(name), f'its class "{name}", by convention'), rule)

    def _under_rule(self, guess: Verdict, rule: Classification | None) -> Verdict:
        """A layer's rule says what its plain ground is. A ladder or a spike among it stays one."""
        if rule is None or guess.found is None or guess.found is rule:
            return guess
        return Verdict(rule, _LAYER_RULE) if guess.found is self.kinds["solid"] else guess._replace(against_rule=True)

    def _object_guesses(self, item: LevelObject, layer: Layer) -> Iterator[Verdict]:
        name = "" if item.class_name or item.shape.kind == "polyline" else item.name
        yield Verdict(self.layer_rule(layer), _LAYER_RULE)
        yield Verdict(self._game_prefab(name), f'its name "{name}" is that of the game\'s prefab')
        if item.properties.get("platform") is True and "speed" in item.properties:
            yield Verdict(self.prefabs.get("Lift"), 'the properties "platform" and "speed"')
        if words := words_of(name):
            found = self._prefabs_first.get("".join(words)) or self._by_name(name, whole=True)
            if found is None and item.cell and not self.is_decoration(layer):
                found = self._by_name(words[-1], whole=True)
            yield Verdict(found, f'its name "{name}", by convention')
        yield self.of_properties(item.properties)
        yield self.of_layer(layer)

    def _layer_verdicts(self, layer: Layer) -> Iterator[Verdict]:
        name = layer.class_name
        yield Verdict(self.layer_rule(layer), _LAYER_RULE)
        yield from self._rules(None, name, layer.properties)
        stated = self.of_properties(layer.properties)
        if stated.found is not AIR:
            yield Verdict(self._kinds_first.get(normalize_name(name)), f'the layer\'s class "{name}"')
        yield Verdict(stated.found, f"{stated.reason} on the layer")
        yield Verdict(self._by_name(name), f'the layer\'s class "{name}", by convention')
        for name in () if self.is_decoration(layer) else (layer.name, *reversed(layer.groups)):
            found = self.kinds.get(name.casefold()) or self._by_name(name)
            yield Verdict(found, f'the layer\'s name "{name}", by convention', by_layer_name=True)

    def layer_rule(self, layer: Layer) -> Classification | None:
        """The game's `[terrain.layers]` rule for a layer or for a group that contains it, if any."""
        names = ("/".join((*layer.groups, layer.name)), layer.name, *reversed(layer.groups))
        return next((self._layers[name] for name in map(normalize_name, names) if name in self._layers), None)

    def is_decoration(self, layer: Layer) -> bool:
        return layer.parallax != (1.0, 1.0) or any(map(is_decor, (layer.name, *layer.groups)))

    def _in_ranges(self, tile: Tile) -> Classification | None:
        tileset = normalize_name(tile.tileset)
        fits = (
            classification for name, ids, classification in self._ranges if tile.id in ids and name in ("", tileset)
        )
        return next(fits, None)

    def _game_prefab(self, name: str) -> Classification | None:
        """The game's own prefab of this name, or of this name without its number and plural."""
        return self._game_prefabs.get(normalize_name(name)) or self._game_prefabs.get("".join(words_of(name)))

    def _by_name(self, name: str, *, whole: bool = False) -> Classification | None:
        """What the conventions make of a name. The game's own "Coin" comes before the stock prefab for "Coins"."""
        match = match_convention(name, topdown=self.topdown, whole=whole)
        found = self._exact[match] if match else None
        return (self._game_prefab(name) or found) if isinstance(found, Prefab) else found


def has_role(found: Classification | None, *roles: str) -> bool:
    """Whether it is a terrain kind with a part in one of these roles or, if none are given, with any part."""
    return isinstance(found, TileKind) and any(not roles or part.role in roles for part in found.parts)


def _first(verdicts: Iterator[Verdict]) -> Verdict:
    return next((verdict for verdict in verdicts if verdict.found), Verdict())


def _as_flag(value: Value) -> bool | None:
    """A bool, or text that stands for one, as Tiled saved them before it had types. A number is neither."""
    if isinstance(value, str):
        return _TEXT_FLAGS.get(value.casefold())
    return value if isinstance(value, bool) else None


def _by_normalized_name(rules: Mapping[str, Classification]) -> dict[str, Classification]:
    return {normalize_name(name): classification for name, classification in rules.items() if normalize_name(name)}


def _ids(found: re.Match[str]) -> range:
    last = found["last"] or (1 << 30 if found["dash"] else found["first"])
    return range(int(found["first"]), int(last) + 1)
