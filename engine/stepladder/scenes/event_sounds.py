"""The `sounds` setting: which sound answers an event, and where it is heard from."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace

from stepladder.components.motion import Position
from stepladder.components.sound import PlaySound
from stepladder.core.errors import ContentError
from stepladder.core.loaded_classes import check_event_name, every_class
from stepladder.core.world import World
from stepladder.scenes.audio import SoundFiles

_VARIATION = 0.04  # of a sound that is given only by its name


class EventSounds:
    def __init__(self, setting: Mapping[str, str | PlaySound]) -> None:
        self._by_class: dict[str, dict[str, PlaySound]] = {}
        for key, sound in setting.items():
            name, _, word = key.partition(":")
            request = PlaySound(sound, variation=_VARIATION) if isinstance(sound, str) else sound
            self._by_class.setdefault(name, {})[word] = request

    def problems(self, files: SoundFiles) -> Iterator[ContentError]:
        """The unknown events and missing files, found without waiting for each event."""
        known = {kind.__name__ for kind in every_class()} if self._by_class else set()
        for name, sounds in self._by_class.items():
            for word, sound in sounds.items():
                try:
                    if name not in known:
                        check_event_name(name, "sounds")
                    files.find(sound.name, "sounds")
                except ContentError as error:
                    place = f"sounds.{name}:{word}" if word else f"sounds.{name}"
                    yield ContentError("", place, str(error)) if name in known else error

    def sound_for(self, event: object, world: World) -> PlaySound | None:
        """The sound for a text that the event holds, as in "Collected:heart", or else for its class."""
        sounds = self._by_class.get(type(event).__name__)
        if not sounds:
            return None
        names = ["kind", *(field.name for field in (fields(event) if is_dataclass(event) else ()))]
        words = [word for name in names if isinstance(word := getattr(event, name, None), str) and word]
        sound = next((sounds[word] for word in (*words, "") if word in sounds), None)
        if sound is None or not sound.max_distance or sound.x is not None:
            return sound
        at = event if hasattr(event, "x") else world.find(getattr(event, "entity", 0), Position)
        return replace(sound, x=getattr(at, "x", None), y=getattr(at, "y", None))
