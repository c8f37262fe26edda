"""The component registry: the classes that a game's data may name, and what tools need to know of each."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from stepladder.core.world import World

HurtTest: TypeAlias = "Callable[[World, int, int], bool]"  # of a world, a harmful entity and a hero

ROLES = {
    "harmful": "Touching it hurts or kills a hero.",
    "health": "It has `current` and `maximum` hit points.",
    "collectible": "A hero takes it by entering its Trigger, and then it is gone.",
    "checkpoint": "A hero who enters its Trigger comes back there after a death.",
    "exit": "A hero ends the level by entering its Trigger, unless it has a field `locked` that is true.",
    "grid_mover": "It takes a hero one whole cell for each press of a direction.",
    "projectile": "It is placed by its centre, and its Collider fits its picture.",
    "fitted": "Its Collider fits its picture, unless the prefab or the editor gives a size.",
    "tumbling": "It turns about its Position, so its Sprite is centred there, and does not stand on its Collider.",
    "blocking": "Its shape stops projectiles, and paths go round it, if their layer is in its `mask` or it has none.",
    "visual": "It is only seen or heard, so a level's property goes to another component first.",
    "portable": "It holds no place and no entity of its own room, so a neighbouring room may simulate it.",
    "linked": "It may rest on or be tied to any other that has this role, so a neighbouring room takes all or none.",
    "local": "It means nothing outside its own room, so a neighbouring room leaves it out.",
}
"""The roles that the engine and its tools ask about."""


def is_stock(kind: object) -> bool:
    """Whether a class or a function is the engine's own."""
    return str(getattr(kind, "__module__", "")).startswith("stepladder.")


class ComponentRegistry:
    """A game's component classes. Of two with one name, the later is the one that data means."""

    def __init__(self) -> None:
        self.by_name: dict[str, type] = {}
        self.roles: dict[type, frozenset[str]] = {}
        self.lengths: dict[type, tuple[str, ...]] = {}  # the fields that scale with a level's tile size
        self.texts: dict[type, tuple[str, ...]] = {}  # the fields that a player reads
        self.hurt_tests: dict[type, HurtTest] = {}  # of the harmful classes that don't always hurt
        self._by_role: dict[str, tuple[type, ...]] = {}

    def add(self, kind: type, roles: Iterable[str] = ()) -> None:
        self.by_name[kind.__name__] = kind
        self.roles[kind] = self.roles.get(kind, frozenset()).union(roles)
        self._by_role.clear()

    def with_role(self, role: str) -> tuple[type[Any], ...]:
        if role not in self._by_role:
            self._by_role[role] = tuple(kind for kind, roles in self.roles.items() if role in roles)
        return self._by_role[role]

    def roles_of(self, kinds: Iterable[type]) -> frozenset[str]:
        """Every role that one of these classes has."""
        return frozenset(role for kind in kinds for role in self.roles.get(kind, ()))

    def hurts(self, world: "World", entity: int, hero: int) -> bool:
        """Whether touching an entity, as it is now, is bad for a hero. `hero` is 0 in a world that has none."""
        return entity != hero and any(
            kind not in self.hurt_tests or self.hurt_tests[kind](world, entity, hero)
            for kind in map(type, world.components(entity))
            if "harmful" in self.roles.get(kind, ())
        )

    def traits(self, world: "World", entity: int, hero: int) -> set[type | str]:
        """An entity's component classes and their roles. "harmful" is among them only if it `hurts`."""
        kinds = [type(component) for component in world.components(entity)]
        traits: set[type | str] = {*kinds, *self.roles_of(kinds)}
        return traits - {"harmful"} if "harmful" in traits and not self.hurts(world, entity, hero) else traits

    def query(self, world: "World", role: str) -> list[tuple[int, Any]]:
        """Each component of a world that has a role, after its entity, in id order."""
        rows = [(entity, component) for kind in self.with_role(role) for entity, (component,) in world.query(kind)]
        return sorted(rows, key=lambda row: row[0])
