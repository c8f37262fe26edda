"""The options menu: the engine's, plus three toggles."""

from functools import partial

from lanternfall.screens.progress import progress_file
from lanternfall.screens.style import style_of
from stepladder import MenuItem, OptionsMenu, Toggle, tr


class Options(OptionsMenu):
    """Adds the ghost, the clock and the rewind assist."""

    def on_enter(self) -> None:
        super().on_enter()
        self._progress = progress_file(self.stage).load()

    def items(self) -> list[MenuItem]:
        words, chosen = style_of(self.stage.game).words, self._progress
        *settings, controls, back = super().items()
        return [
            *settings,
            Toggle(words.timer, chosen.timer, partial(self._set, "timer")),
            Toggle(words.ghost, chosen.ghost, partial(self._set, "ghost")),
            Toggle(
                tr(words.assist, rewind=self.stage.label("rewind")),
                chosen.assist,
                partial(self._set, "assist"),
            ),
            controls,
            back,
        ]

    def _set(self, option: str, value: bool) -> None:
        self._progress = progress_file(self.stage).load()
        setattr(self._progress, option, value)
        progress_file(self.stage).save(self._progress)
