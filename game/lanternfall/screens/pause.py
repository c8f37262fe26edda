"""A time trial's pause menu, which asks before it throws a lit lamp away."""

from collections.abc import Callable
from functools import partial

from lanternfall.features.hero_queries import living_hero
from lanternfall.game import return_to_lamp
from lanternfall.screens.options import Options
from lanternfall.screens.style import FADE
from stepladder import Button, Checkpoint, Menu, MenuItem, PauseMenu, PlayScene, Scene, tr


class TrialPause(PauseMenu):
    """Adds the ways back to the last lamp and to the list of levels, which `open_list` opens."""

    def __init__(self, play: PlayScene, open_list: Callable[[], Scene]) -> None:
        super().__init__(play, options=Options())
        self._open_list = open_list

    def items(self) -> list[MenuItem]:
        resume, restart, options, *exits = super().items()
        can_return = self.play.script is None and bool(living_hero(self.play.world))
        to_lamp = tr("Return to the last lamp") if self._has_lit_lamp() else tr("Return to the start")
        to_list = Button("Time trials", lambda: self.stage.replace(self._open_list(), fade=FADE, everything=True))
        return [
            resume,
            Button(to_lamp, self._return_to_lamp, detail=tr("+1 death"), enabled=can_return),
            restart,
            options,
            *(Button(way.label, partial(self._leave, way)) for way in (to_list, *exits) if isinstance(way, Button)),
        ]

    def _has_lit_lamp(self) -> bool:
        return any(lamp.active for _, (lamp,) in self.play.world.query(Checkpoint))

    def _return_to_lamp(self) -> None:
        """It is a death, so that it earns no star that a jump into the spikes wouldn't."""
        for event in return_to_lamp(self.play.world):
            self.play.send(event)
        self.stage.pop()

    def _leave(self, way: Button) -> None:
        if self._has_lit_lamp() and self.play.script is None:
            text = tr(
                "A time trial is not saved. The lamps that you have lit will go out, and the level will start afresh."
            )
            self.stage.push(Menu("Leave this run?", [Button("Stay", self.stage.pop), way], text=text))
        else:
            way.on_press()
