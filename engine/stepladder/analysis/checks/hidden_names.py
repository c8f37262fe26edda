"""Warns where a game's own class or prefab takes the name of a plugin's, since its maker may not know of that one."""

from collections.abc import Iterator

from stepladder.core.errors import ContentError
from stepladder.runtime.game import Game


def hidden_names(game: Game) -> Iterator[str]:
    registry = game.app.components
    for hidden in registry.roles:
        if (own := registry.by_name[hidden.__name__]) is not hidden:
            name, owner = own.__name__, hidden.__module__.partition(".")[0]
            yield (
                f'in prefabs and levels, "{name}" means the class in {own.__module__}, and not the one in {owner}, '
                f"whose systems ignore it; to use both, rename one"
            )
    for name, file, plugin in game.content.prefab_library.replaced():
        fix = f'to build on that one, write extends = "{name}"; to confirm this, extends = []'
        yield str(ContentError(file, name, f"this prefab replaces {plugin}'s of the same name; {fix}"))
