"""Builds the world of one of a game's levels."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from stepladder.components.terrain import Terrain
from stepladder.content.prefabs.prefab import Prefabs
from stepladder.core.state.rebuild import copy_state
from stepladder.core.translation import in_source_language
from stepladder.core.world import World
from stepladder.runtime.rooms.origin import Origin
from stepladder.runtime.rooms.travellers import mark_outfits

if TYPE_CHECKING:
    from stepladder.runtime.game import Game

_FIRST_LEVEL = Origin()


def build_world(
    game: "Game", key: str, seed: int, carried: Mapping[type, object], origin: Origin = _FIRST_LEVEL
) -> World:
    """`carried` holds the resources that are brought from the previous level. `seed` is the run's."""
    world = place_level(game, key, seed, origin)
    set_up_world(game, world, carried)
    return world


@in_source_language()
def place_level(game: "Game", key: str, seed: int, origin: Origin) -> World:
    """A world with what the level's files put in it, and nothing else."""
    app, content, settings = game.app, game.content, game.settings
    if (placed := content.placed_ahead.pop((key, seed, origin), None)) is not None:
        return placed
    template = content.level_template(key)
    world = app.new_world(origin.stream(seed, template.level.name), settings.rate)
    kept = dict(origin.kept)
    world.number_from(origin.first, [*origin.kept, *((at, kept.get(number, number)) for at, number in origin.moved)])
    world.clock.variable = settings.variable_timestep
    world.tick.actions.known = frozenset(settings.actions)
    template.fill(world)
    for wall in content.boundary_walls(key):
        world.spawn(*wall)
    world.resource(Terrain).grid = content.joined_grid(key)
    if origin.setup_first:
        world.number_from(origin.setup_first, origin.kept)
    return world


@in_source_language()
def set_up_world(game: "Game", world: World, carried: Mapping[type, object]) -> None:
    """Add the settings and what is carried, and run the setups."""
    app = game.app
    heroes = [each.component_data for each in world.resource(Prefabs).by_name.values() if each.is_hero]
    kinds = (*game.carry, *app.default_resources)
    defaults = _default_instances(kind for kind in kinds if not any(kind in hero for hero in heroes))
    brought = copy_state(list(carried.values()))
    for resource in (*map(game.plugin_settings, app.settings.values()), *defaults, *brought):
        world.set_resource(resource)
    for setup in app.setups:
        setup(world)
    for resource in brought:  # set again, in case a setup replaced one of them
        world.set_resource(resource)
    for setup in app.late_setups:
        setup(world)
    world.number_from(world.store.next_id)
    mark_outfits(world)


def _default_instances(kinds: Iterable[type]) -> Iterator[object]:
    """Yield a default instance of each class that can be constructed without arguments."""
    for kind in kinds:
        try:
            yield kind()
        except TypeError:
            continue
