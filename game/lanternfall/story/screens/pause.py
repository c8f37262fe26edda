"""The story's pause menu."""

from lanternfall.game import return_to_lamp
from lanternfall.story.screens.map_screen import MapScreen
from stepladder import Button, Checkpoint, MenuItem, PauseMenu, tr


class StoryPause(PauseMenu):
    """The stock menu, with the map and the last lamp in place of a restart. It says whether pausing has saved."""

    def items(self) -> list[MenuItem]:
        play, (resume, _, *rest) = self.play, super().items()
        self.text = tr("Your place is saved.") if play.autosaved_ticks == play.playthrough.ticks else ""
        has_lit_lamp = any(lamp.active for _, (lamp,) in play.world.query(Checkpoint))
        way_back = tr("Back to the last lamp") if has_lit_lamp else tr("Back to the room's entrance")
        to_map = Button("Map", lambda: self.stage.push(MapScreen(play.world)))
        return [resume, to_map, Button(way_back, self._go_back, enabled=play.script is None), *rest]

    def _go_back(self) -> None:
        for event in return_to_lamp(self.play.world):
            self.play.send(event)
        self.stage.pop()
