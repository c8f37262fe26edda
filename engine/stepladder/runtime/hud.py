"""The default HUD: one line of text with the level's name, the score, the deaths, health and lives."""

import re

from stepladder.components.rules import Lives, Pickup, Player, Score
from stepladder.content.building.tilemap import TileMap
from stepladder.core.translation import localize, tr
from stepladder.runtime.playthrough import Playthrough


def hud_line(playthrough: Playthrough, *, vitals: bool = True) -> str:
    """Return the HUD's text, leaving out parts that don't apply, such as the score in a level with no pickups.

    `vitals` are health and lives.
    """
    world = playthrough.world
    level, score = world.resource(TileMap).level, world.resource(Score)
    nameless = not level.files and len(playthrough.game.levels) < 2
    parts = [] if nameless else [level_label(level.name)]
    if level.number:  # a function's name is not for the player
        parts = [level_label(str(level.number))]
    if score.points or world.query(Pickup):
        parts.append(tr("Score {points}", points=score.points))
    healths = playthrough.game.app.components.query(world, "health") if vitals else ()
    for health in (health for entity, health in healths if world.has(entity, Player)):
        parts.append(tr("Health {current}/{maximum}", current=f"{health.current:g}", maximum=f"{health.maximum:g}"))
    lives = [tr("Lives {n}", n=each.left) for _, (each,) in world.query(Lives)]
    parts += lives if vitals else []
    if score.deaths and not lives:
        parts.append(tr("Deaths {n}", n=score.deaths))
    return "   ".join(parts)


def level_label(name: str) -> str:
    """A level's name as the player sees it, translated."""
    number = level_number(name)
    return tr("Level {number}", number=number) if number else localize(level_title(name))


def level_number(name: str) -> str:
    """The number of a level that is called nothing else, as "2", "level2" and "Level_02" are; otherwise ""."""
    found = re.fullmatch(r"level[ _-]?0*([0-9]+)", name, re.IGNORECASE)
    return found[1] if found else name if name.isdigit() else ""


def level_title(name: str) -> str:
    return name.replace("_", " ")


def display_name(name: str) -> str:
    """An action's or a volume's name as the menus show it."""
    return name.replace("_", " ").capitalize()
