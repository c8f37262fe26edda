"""The built-in options, controls and rebinding menus."""

from functools import partial

from stepladder.core.translation import localize, tr
from stepladder.runtime.hud import display_name
from stepladder.runtime.translation.languages import language_name
from stepladder.scenes.input.bindings import PAUSE, RESERVED, Bindings, split_action
from stepladder.scenes.input.input_names import Device, device_of, label_of
from stepladder.scenes.input.touch_controls import UI_CANCEL
from stepladder.scenes.preferences import MASTER
from stepladder.scenes.ui.menu import Menu
from stepladder.scenes.ui.widget import Widget
from stepladder.scenes.ui.widgets import Button, Choice, Slider, Toggle

_MAX_INPUTS_SHOWN = 3


class OptionsMenu(Menu):
    """The volumes, fullscreen, filling the screen, reduced shake, the language and rebinding. Saved on leaving."""

    title = "Options"

    def __init__(self) -> None:
        super().__init__()

    def items(self) -> list[Widget]:
        preferences, settings = self.stage.preferences, self.stage.game.settings
        fill = Toggle("Fill screen", (preferences.scaling or settings.scaling) == "fill", self._set_fill)
        names = {code: language_name(code) for code in self.stage.languages}
        language = Choice("Language", self.stage.language, names, partial(setattr, self.stage, "language"))
        return [
            *(
                Slider(
                    "Volume" if bus == MASTER else display_name(bus),
                    level,
                    partial(preferences.volumes.__setitem__, bus),
                )
                for bus, level in preferences.volumes.items()
            ),
            Toggle("Fullscreen", preferences.fullscreen, partial(setattr, preferences, "fullscreen")),
            *([] if settings.smooth else [fill]),  # smooth art always fills
            Toggle("Reduced shake", preferences.reduced_shake, partial(setattr, preferences, "reduced_shake")),
            *([language] if len(names) > 1 else []),
            Button("Controls", lambda: self.stage.push(ControlsMenu())),
            Button("Back", self.stage.pop),
        ]

    def _set_fill(self, fill: bool) -> None:
        self.stage.preferences.scaling = "fill" if fill else "pixel_perfect"


class ControlsMenu(Menu):
    """Lists each action with its inputs on the device last used."""

    def __init__(self) -> None:
        super().__init__("Controls")
        self._adds = False

    def items(self) -> list[Widget]:
        ways = {False: tr("replaces the old one"), True: tr("joins the old one")}
        return [
            *map(self._row, self.stage.bindings.actions),
            Choice("A new key", self._adds, ways, partial(setattr, self, "_adds")),
            Button("Reset to defaults", self.stage.bindings.reset),
            Button("Back", self.stage.pop),
        ]

    def _row(self, action: str) -> Button:
        bindings = self.stage.bindings
        label, detail = _action_name(bindings, action), _input_names(bindings, action, self.stage.device)
        detail = self.stage.label(action) if self.stage.uses_touch else detail
        return Button(label, lambda: self.stage.push(RebindPrompt(action, label, add=self._adds)), detail=detail)


class RebindPrompt(Menu):
    """Binds the next key or button to an action, and says if another action lost it. A touch cancels."""

    touch_controls = (UI_CANCEL,)

    def __init__(self, action: str, label: str, *, add: bool = False) -> None:
        super().__init__(label)
        self._action = action
        self._add = add

    def on_enter(self) -> None:
        self.text = tr("Press a key or button.\n{key} cancels.", key=self.stage.label("pause"))

    def on_press(self, name: str) -> bool:
        is_touch = self.stage.uses_touch
        if name not in RESERVED and not is_touch:
            for loser in self.stage.bindings.rebind(self._action, name, add=self._add):
                self._announce(name, loser)
        theme = self.scene_runner.active_theme
        self.scene_runner.play_ui_sound(theme.back_sound if name in PAUSE or is_touch else theme.confirm_sound)
        self.stage.pop()
        return True

    def _announce(self, name: str, loser: str) -> None:
        bindings, key = self.stage.bindings, label_of(name)
        action, left = localize(_action_name(bindings, loser)), _input_names(bindings, loser, device_of(name))
        if bindings.inputs(loser, device_of(name)):
            notice = tr("{key} was taken from {action}, which now has {keys}.", key=key, action=action, keys=left)
        else:
            notice = tr("{key} was taken from {action}, which now has nothing.", key=key, action=action)
        self.stage.notify(notice)


def _action_name(bindings: Bindings, action: str) -> str:
    player, plain = split_action(action)
    if bindings.players == 1:
        return display_name(plain)
    return tr("P{player} {action}", player=player, action=localize(display_name(plain)))


def _input_names(bindings: Bindings, action: str, device: Device) -> str:
    """Of many, the last is among those shown, since it is the one just added."""
    names = [label_of(name) for name in bindings.inputs(action, device)]
    names[_MAX_INPUTS_SHOWN - 1 : -1] = ["…"] * (len(names) > _MAX_INPUTS_SHOWN)
    return f"  {tr('or')}  ".join(names) or tr("(none)")
