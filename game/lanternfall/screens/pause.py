"""A time trial's pause menu, which asks before it throws a lit lamp away."""

from collections.abc import Callable
from functools import partial

from lanternfall.features.hero_queries import living_hero
from lanternfall.game import return_to_lamp
from lanternfall.screens.options import Options
from lanternfall.screens.style import style_of
from stepladder import Button, Checkpoint, Menu, MenuItem, PauseMenu, PlayScene, Scene


class TrialPause(PauseMenu):
    """Adds the ways back to the last lamp and to the list of levels, which `open_list` opens."""

    def __init__(self, play: PlayScene, open_list: Callable[[], Scene]) -> None:
        super().__init__(play, options=Options())
        self._open_list = open_list

    def items(self) -> list[MenuItem]:
        words = style_of(self.stage.game).words
        resume, restart, options, *exits = super().items()
        can_return = self.play.script is None and bool(living_hero(self.play.world))
        to_lamp = words.last_lamp if self._has_lit_lamp() else words.to_start
        to_list = Button(words.levels, self._leave_for_list)
        return [
            resume,
            Button(to_lamp, self._return_to_lamp, detail=words.costs_death, enabled=can_return),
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
            words = style_of(self.stage.game).words
            self.stage.push(Menu(words.leave, [Button(words.stay, self.stage.pop), way], text=words.lamp_is_lost))
        else:
            way.on_press()

    def _leave_for_list(self) -> None:
        self.stage.replace(self._open_list(), fade=style_of(self.stage.game).pace.fade, everything=True)
