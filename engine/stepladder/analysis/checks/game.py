"""Collects every error and warning in a level or a whole game, without playing it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from stepladder.analysis.checks.asset_names import AssetNameChecker
from stepladder.analysis.checks.generated_levels import DEFAULT_SEEDS, descent, walled_off_exits
from stepladder.analysis.checks.hidden_names import hidden_names
from stepladder.analysis.checks.likely_mistakes import likely_mistakes
from stepladder.analysis.checks.rooms import check_exit, unlisted_worlds, unused_level_settings
from stepladder.analysis.checks.translation import translation_errors
from stepladder.components.animation import Animation
from stepladder.components.rendering import Emitter, Text
from stepladder.components.rules import Exit
from stepladder.components.sprite import Sprite
from stepladder.content.building.level_template import LevelTemplate
from stepladder.content.files.error_list import each_error
from stepladder.content.model.level import Level
from stepladder.content.particle_files import read_particles
from stepladder.content.prefabs.prefab import ComponentData
from stepladder.content.readers.bitmap_font import FONT_SUFFIXES, split_font_name
from stepladder.core.errors import ContentError, StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.generated_levels import generated_from


@dataclass(slots=True)
class Report:
    """The levels that could be read, and the messages, each "file: place: cause". The dicts are ordered sets."""

    levels: list[Level] = field(default_factory=list)
    problems: dict[str, None] = field(default_factory=dict)
    warnings: dict[str, None] = field(default_factory=dict)
    templates: dict[Level, LevelTemplate] = field(default_factory=dict)  # what was built from each level
    loaded: list[tuple[Game, str]] = field(default_factory=list)  # each level that loads, after the game in its mode

    @contextmanager
    def collecting(self, file: str = "", place: str = "") -> Iterator[None]:
        """Catch an error from the block and add it to `problems`, prefixed with `file` and `place` if given."""
        try:
            yield
        except StepladderError as error:
            for each in each_error(error) if isinstance(error, ContentError) else (error,):
                self.problems[str(ContentError(file, place, str(each)))] = None


def check_game(
    game: Game, key: str | None, game_for_level: Callable[[str], Game], seeds: int = DEFAULT_SEEDS
) -> Report:
    """Check the levels that `key` names, or all the game's levels if it is None.

    `game_for_level` returns the game to load a level with, since the mode may depend on the level. A level that
    is a function is made with so many `seeds`.
    """
    report = Report()
    keys: list[str] = []
    with report.collecting():
        content = game.content
        with report.collecting():
            content.classifier(16)
        with report.collecting():
            content.errors.raise_if_any()
        with report.collecting():
            read_particles(game.assets)
        with report.collecting():
            game.assets.bitmap_font(game.settings.font)
        if fallback := game.settings.fallback_font:
            with report.collecting():
                game.assets.bitmap_font(fallback) or game.assets.path(split_font_name(fallback)[0], FONT_SUFFIXES)
        for check in game.app.checks:
            with report.collecting():
                for warning in check(game) or ():
                    report.warnings[str(warning)] = None
        report.warnings |= dict.fromkeys(hidden_names(game))
        _check_prefabs(game, report)
        for listed in (game.levels or ("",)) if key is None else (key,):
            with report.collecting():
                keys += content.levels.expand(listed)
    for each in keys:
        with report.collecting():
            if game.content.levels.is_function(each):
                _check_function(game, each, seeds, game_for_level, report)
            else:
                report.levels.append(game.level(each))
                _check_level(game_for_level(each), each, report)
    if key is None and keys and not report.problems:
        with report.collecting():
            problems, warnings = translation_errors(game)
            report.problems |= dict.fromkeys(map(str, problems))
            report.warnings |= dict.fromkeys(map(str, warnings))
        report.warnings |= dict.fromkeys(unlisted_worlds(game))
        report.warnings |= dict.fromkeys(unused_level_settings(game, keys))
    return report


def level_errors(game: Game, level: str | None) -> list[str]:
    """Return the errors that `check` reports for a level and for the files that all levels share."""
    return list(check_game(game, game.level_key(level), lambda _: game).problems)


def _check_prefabs(game: Game, report: Report) -> None:
    prefabs = game.content.classifier(16).prefabs
    for name, prefab in prefabs.by_name.items():
        if not prefab.stock:
            with report.collecting(prefab.file, name):
                _check_names(game, prefab.component_data)
            _check_components(game, prefab.component_data, report, prefab.file, name)


def _check_function(game: Game, key: str, seeds: int, game_for_level: Callable[[str], Game], report: Report) -> None:
    """Only its first level is listed, and only the first that has a problem or a warning is reported."""
    warned = False
    for index, made in enumerate(each for seed in range(seeds) for each in descent(game, key, seed)):
        own = Report([game.level(made)])
        _check_level(game_for_level(made), made, own)
        if index == 0:
            report.levels += own.levels
            report.templates |= own.templates
            report.loaded += own.loaded
        report.problems |= own.problems
        report.warnings |= {} if warned else own.warnings
        warned = warned or bool(own.warnings)
        if own.problems:
            return


def _check_level(game: Game, key: str, report: Report) -> None:
    template = game.content.unchecked_template(key)
    report.templates[report.levels[-1]] = template
    file = template.diagnostics.file
    report.warnings |= dict.fromkeys(map(str, (*template.level.warnings, *template.diagnostics.warnings)))
    errors_before = len(report.problems)
    with report.collecting():
        template.diagnostics.errors.raise_if_any()
    for image in dict.fromkeys(tile.image for tile in template.level.tiles.values()):
        with report.collecting():
            game.assets.image(image)
    for kind, art in template.level.tile_art.items():
        if not isinstance(art, tuple):
            with report.collecting(file, f"tile_art.{kind}"):
                for frame in art.frames or (0,):
                    game.assets.frame(art.image, frame)
    for place, prefab, components in template.placed():
        data = {type(component.instance): component.fields for component in components}
        if any(
            _asset_names(data)[index] not in (name, "")
            for index, name in enumerate(_asset_names(prefab.component_data))
        ):
            with report.collecting(file, place):
                _check_names(game, data)
        if Exit in data:
            with report.collecting(file, place):
                check_exit(game.content, key, data[Exit]["to"], data[Exit]["at"])
        _check_components(game, data, report, file, place, given=prefab.component_data)
    if len(report.problems) == errors_before:
        with report.collecting():
            _check_loaded_world(game, key, report)


def _check_loaded_world(game: Game, key: str, report: Report) -> None:
    """Load the level and check the resulting world, including whatever `setup` added."""
    made = generated_from(key)
    with game.load(key, seed=made.seed if made else 0) as world:
        report.loaded.append((game, key))
        report.warnings |= dict.fromkeys(walled_off_exits(world) if made else ())
        report.warnings |= dict.fromkeys(likely_mistakes(game, key, world))
        if (game.setup or game.plugins) and not report.problems:  # a prefab's error is already reported, with its file
            names = AssetNameChecker(game.assets)
            names.check_world(world)
            names.check_clips(world)
            for entity in world.entities():
                components = world.components(entity)
                if not game.app.component_checks.keys().isdisjoint(map(type, components)):
                    data = {type(each): _fields_of(each) for each in components if is_dataclass(each)}
                    _check_components(game, data, report, "", "")


def _check_components(
    game: Game, data: ComponentData, report: Report, file: str, place: str, given: ComponentData | None = None
) -> None:
    """Run the plugins' checks of these components. A fault that is in the prefab, `given`, is reported there alone."""
    for kind in data:
        for check in game.app.component_checks.get(kind, ()):
            of_prefab = Report()
            if given and kind in given:
                with of_prefab.collecting(file, place):
                    check(game, given)
            own = Report()
            with own.collecting(file, place):
                check(game, data)
            report.problems |= {each: None for each in own.problems if each not in of_prefab.problems}


def _fields_of(component: Any) -> dict[str, Any]:
    return {each.name: getattr(component, each.name) for each in fields(component)}


def _asset_names(data: Mapping[type, Mapping[str, Any]]) -> tuple[Any, ...]:
    named = ((Sprite, "image"), (Animation, "clip"), (Emitter, "effect"))
    return tuple(data.get(kind, {}).get(name, "") for kind, name in named)


def _check_names(game: Game, data: Mapping[type, Mapping[str, Any]]) -> None:
    """Check that the sheets, clips and particle effects that these components name exist."""
    image, clip, effect = _asset_names(data)
    for sheet in filter(None, (image, *data.get(Sprite, {}).get("overlays", ()))):
        game.assets.frame(sheet, data[Sprite].get("frame", 0))
    names = AssetNameChecker(game.assets)
    names.check_clip(image, clip)
    names.check_effect(effect)
    game.assets.bitmap_font(data.get(Text, {}).get("font", ""))
