"""The player's saved options: volumes, fullscreen, scaling, reduced shake, language and rebound inputs."""

from dataclasses import dataclass, field
from typing import ClassVar

from stepladder.runtime.settings import Scaling

MASTER = "master"


@dataclass(slots=True)
class Preferences:
    """The player's options, kept in `settings.json`. Changes apply at once.

    The file is written at the next change of scene, and on quitting. A bad value in it resets that value alone, with a
    message.
    """

    volumes: dict[str, float] = field(default_factory=lambda: {MASTER: 1.0, "music": 0.8, "effects": 1.0})
    """Each bus's volume from 0 to 1; "master" scales them all, and a bus that is not listed is at 1.

    A volume is squared before it is applied, so that a slider's steps sound even.
    """
    fullscreen: bool = False
    reduced_shake: bool = False
    bindings: dict[str, list[str]] = field(default_factory=dict)
    """The actions that the player has rebound, as last saved. Change them through `Stage.bindings`."""
    scaling: Scaling | None = None
    """The player's choice, which overrides the game's `scaling` setting. None until they have made one."""
    language: str = ""
    """The code of the language that the player chose. While it is empty, the game follows their system's."""

    __reset_bad_values__: ClassVar[bool] = True  # options are independent, so one bad value is not a damaged file

    def __post_init__(self) -> None:
        self.volumes = {bus: min(max(volume, 0.0), 1.0) for bus, volume in self.volumes.items()}
