"""The beacon's flame, which keeps ahead of the hero and sometimes stops to talk."""

from lanternfall.features.hero_queries import living_hero
from lanternfall.story.components import Spirit
from lanternfall.story.events import SpiritFled, SpiritVanished
from stepladder import Light, Position, System, Talker, Tick, Waypoints, spawn_prefab
from stepladder.dialogue import DialogueCommand, DialogueEnded, DialogueMemory

_BLAZE_SPEED = 500.0  # pixels of radius a second
_BLAZE_INTENSITY = 0.014  # for each pixel of radius, so that a blaze is bright to its rim
_LAST_TALK = "Hearth"
_REACH = 48.0  # pixels, as the prefab TalkingSpirit has it


class SpiritSystem(System):
    """Sends each Spirit on its way, and carries out the script's <<join>>, which makes it follow her."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        hero = world.find(living_hero(world), Position)
        for entity, (spirit, at, path, light) in world.query(Spirit, Position, Waypoints, Light):
            if any(command.name == "join" and command.talker == entity for command in tick.events(DialogueCommand)):
                spawn_prefab(world, "Companion", at.x, at.y)
                tick.emit(SpiritVanished(at.x, at.y))
                world.despawn(entity)
            elif not path.points:  # the last one has nowhere to go, so it talks until it has joined her
                path.moving = False
                if not world.has(entity, Talker):  # in a saved game
                    world.add(entity, Talker(_LAST_TALK, _REACH, automatic=True))
            elif not path.moving:
                startled = hero and abs(hero.x - at.x) < spirit.shy and abs(hero.y - at.y) < spirit.shy
                if startled or _has_had_its_say(tick, entity):
                    path.moving = True
                    world.remove(entity, Talker)
                    tick.emit(SpiritFled(at.x, at.y))
            elif abs(at.x - path.points[-1][0]) + abs(at.y - path.points[-1][1]) < 1:
                if spirit.blaze:
                    light.radius = min(light.radius + _BLAZE_SPEED * tick.dt, spirit.blaze)
                    light.intensity = max(light.intensity, light.radius * _BLAZE_INTENSITY)
                else:
                    tick.emit(SpiritVanished(at.x, at.y))
                    world.despawn(entity)


def _has_had_its_say(tick: Tick, entity: int) -> bool:
    """A talk that is cut short ends too, but its node doesn't count as visited."""
    talker = tick.world.find(entity, Talker)
    ended = any(talk.talker == entity for talk in tick.events(DialogueEnded))
    return ended and talker is not None and talker.node in tick.world.resource(DialogueMemory).visits
