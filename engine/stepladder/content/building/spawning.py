"""Spawns a prefab, and its children."""

from stepladder.components.animation import Animation, Pose
from stepladder.components.attachment import Attached
from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.components.sprite import Sprite
from stepladder.content.building.fitting import fit_to_picture
from stepladder.content.prefabs.prefab import Prefab, Prefabs
from stepladder.core.errors import StepladderError
from stepladder.core.state_types import Static
from stepladder.core.world import World
from stepladder.systems.attachment import follow_parent

_FITTED = frozenset({"projectile", "fitted"})


class SpawnLog(Static):
    """Resource: the prefab of each entity that was spawned from one, so that a saved game can follow a patch to it.

    No rule reads it, so it is not rewound.
    """

    def __init__(self, prefabs: dict[int, str]) -> None:
        self.prefabs = prefabs

    def note(self, world: World, entity: int, prefab: str) -> None:
        if len(self.prefabs) > 2 * len(world.store.entities) + 64:
            self.prefabs = {each: name for each, name in self.prefabs.items() if world.exists(each)}
        self.prefabs[entity] = prefab


def spawn_prefab(world: World, name: str, x: float, y: float, /, *components: object) -> int:
    """Spawn one of the game's prefabs with its centre at `x`, `y` in pixels, and return the entity.

    `components` are added to the prefab's own, and replace those of the same class. Its children are spawned too.
    """
    prefabs = world.find_resource(Prefabs)
    if prefabs is None:
        raise StepladderError("this world has no prefabs; make it with game.load() or Sandbox(game=game)")
    entity = _spawn(world, prefabs, name, Position(x, y), components)
    prefab = prefabs.get(name)
    given = [type(component) for component in components]
    is_projectile = "projectile" in prefab.roles
    if is_projectile and prefab.stock_sprite and Shape in given and Sprite not in given:
        world.remove(entity, Sprite, Animation, Pose)  # a Shape replaces the stock picture
    if prefab.children or prefab.roles & _FITTED:
        complete(world, entity, prefab, sized=Collider in given)
    return entity


def complete(world: World, entity: int, prefab: Prefab, *, sized: bool, by_feet: bool = False) -> None:
    """Finish a new entity: spawn its children and, if its role says so, fit a Collider that is not `sized`.

    One that was placed `by_feet` keeps its bottom edge.
    """
    if not sized and prefab.roles & _FITTED:
        fit_to_picture(world, entity, prefab, by_feet=by_feet)
    for name in prefab.children:
        prefabs = world.resource(Prefabs)
        child = _spawn(world, prefabs, name, Position(), ())
        if not world.has(child, Attached):
            world.add(child, Attached())
        world.get(child, Attached).parent = entity
        follow_parent(world, child)
        complete(world, child, prefabs.get(name), sized=False)


def _spawn(world: World, prefabs: Prefabs, name: str, position: Position, components: tuple[object, ...]) -> int:
    given: dict[type, object] = {Position: position, **{type(component): component for component in components}}
    own = [template.instantiate() for template in prefabs.templates(name, tuple(given))]
    entity = world.spawn(*own, *given.values())
    (world.find_resource(SpawnLog) or world.set_resource(SpawnLog({}))).note(world, entity, name)
    return entity
