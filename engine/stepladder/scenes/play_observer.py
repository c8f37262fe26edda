"""PlayObserver, the base class of what follows every PlayScene of a stage, such as the recorder and the debugger."""

from typing import TYPE_CHECKING

from stepladder.runtime.playthrough import Playthrough

if TYPE_CHECKING:
    from stepladder.scenes.play import PlayScene


class PlayObserver:
    """Add one to `stage.play_observers`."""

    def before_tick(self, play: "PlayScene") -> None:
        """A tick is due. The scene may yet do something else in its place."""

    def after_tick(self, play: "PlayScene") -> None:
        """A tick has run."""

    def before_edit(self, run: Playthrough) -> None:
        """The debugger is about to change a run for the first time."""

    def before_close(self, run: Playthrough) -> None:
        """A playthrough is about to be closed, as its scene leaves or takes another."""
