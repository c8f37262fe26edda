"""Sound as events: a system emits one, and the scene plays it. Audio never affects the simulation."""

from dataclasses import KW_ONLY, dataclass
from math import isfinite
from typing import final

from stepladder.components.motion import Position
from stepladder.core.errors import StepladderError
from stepladder.core.requirements import requires
from stepladder.core.validators import not_negative


@final
@dataclass(slots=True)
class PlaySound:
    """An event: play the effect `sounds/<name>.wav` (or .ogg, .mp3, .flac) from the game's assets.

    `pitch` goes from 0.25 to 4. An effect that is asked for several times in one frame plays once, from the nearest
    place. One that is too far away is not played. On a split screen, the view in which it is loudest counts. Sound
    never affects the game's rules, and `variation` doesn't use the world's random numbers.
    """

    name: str
    _: KW_ONLY
    volume: float = 1.0
    """From 0 to 1, before the player's own volume settings."""
    pitch: float = 1.0
    """The speed of playback: 2 is an octave up, 0.5 an octave down."""
    variation: float = 0.0
    """How far the pitch strays each time, as a fraction of it. 0.05 keeps footsteps from droning."""
    bus: str = "effects"
    """Which of the player's volume settings applies."""
    loop: bool = False
    """Repeat it until `StopSound`, or the end of its level or scene. Asking again only changes its volume and place."""
    x: float | None = None
    y: float | None = None
    """Where in the world it is. It pans, and fades with its distance from the centre of the view."""
    max_distance: float = 0.0
    """Pixels at which it has faded to silence. 0 is one and a half times the view's width."""

    def __post_init__(self) -> None:
        place = [each for each in (self.x, self.y) if each is not None]
        if len(place) == 1 or not all(map(isfinite, place)):
            raise StepladderError(f"a PlaySound is at x={self.x}, y={self.y}; give two finite numbers, or neither")
        if not self.max_distance >= 0:
            raise StepladderError(f"a PlaySound's max_distance is {self.max_distance}; it must be 0 or more")


@final
@requires(Position)
@dataclass(slots=True)
class SoundEmitter:
    """Loops the effect `sound` at the entity's Position. If several share a sound, the loudest is heard.

    The other fields are as in PlaySound. A `volume` of 0 turns it off.
    """

    sound: str = ""
    volume: float = 1.0
    max_distance: float = 0.0
    bus: str = "effects"

    def __validate__(self) -> None:
        not_negative("volume", self.volume)
        not_negative("max_distance", self.max_distance)


@final
@dataclass(slots=True)
class StopSound:
    """An event: stop every playing copy of the effect `name`, looped or not. An empty name stops all effects."""

    name: str = ""


@final
@dataclass(slots=True)
class PlayMusic:
    """An event: loop `music/<name>.ogg` (or .wav, .mp3, .flac). An empty name fades to silence.

    Asking for the piece that is already playing does not restart it.
    """

    name: str
    _: KW_ONLY
    fade: float = 1.0
    """Seconds over which the old piece fades out and this one in."""
    volume: float = 1.0
    """From 0 to 1, before the player's own volume settings."""
