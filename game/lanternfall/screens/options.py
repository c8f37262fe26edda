"""The options menu: the engine's, plus three toggles."""

from functools import partial

from lanternfall.screens.progress import progress_file
from stepladder import MenuItem, OptionsMenu, Toggle, tr


class Options(OptionsMenu):
    """Adds the time trials' ghost, clock and rewind assist."""

    def on_enter(self) -> None:
        super().on_enter()
        self._progress = progress_file(self.stage).load()

    def items(self) -> list[MenuItem]:
        *settings, controls, back = super().items()
        assist = tr("Time trials: hold {rewind} to rewind", rewind=self.stage.label("rewind"))
        labels = {"timer": tr("Time trials: show clock"), "ghost": tr("Time trials: show ghost"), "assist": assist}
        toggles = (
            Toggle(label, getattr(self._progress, key), partial(self._set, key)) for key, label in labels.items()
        )
        return [*settings, *toggles, controls, back]

    def _set(self, option: str, value: bool) -> None:
        self._progress = progress_file(self.stage).load()
        setattr(self._progress, option, value)
        progress_file(self.stage).save(self._progress)
