"""The on-screen controls of a touch screen: what each is called, and which inputs it presses."""

from collections.abc import Iterable
from typing import NamedTuple

from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import StepladderError
from stepladder.core.translation import localize, tr
from stepladder.runtime.hud import display_name
from stepladder.scenes.input.bindings import Bindings, split_action
from stepladder.scenes.input.input_names import is_input, label_of

WAYS = ("left", "right", "up", "down")
UI_MOVE, UI_ACCEPT, UI_CANCEL = "ui_move", "ui_accept", "ui_cancel"
_PAUSE_LABEL = "II"
_TAP = "mouse:left"
_AIMING = "pad:rstick_"


class TouchButton(NamedTuple):
    name: str
    label: str
    input: str


class TouchControls(NamedTuple):
    """A stick has an input for each of its ways, and is left out if it has none."""

    moving: dict[str, str]
    aiming: dict[str, str]
    buttons: list[TouchButton]
    pause: TouchButton | None

    def inputs(self) -> set[str]:
        return {*self.moving.values(), *self.aiming.values(), *(button.input for button in self.buttons)}


def first_players_actions(bindings: Bindings) -> list[str]:
    return [action for action in bindings.actions if split_action(action)[0] == 1]


def touch_controls(bindings: Bindings, names: Iterable[str]) -> TouchControls:
    """The controls for these actions or keys, for "pause", and for a menu's "ui_move", "ui_accept" and "ui_cancel"."""
    names = list(dict.fromkeys(names))
    known = (*bindings.actions, "pause", UI_MOVE, UI_ACCEPT, UI_CANCEL)
    if unknown := [name for name in names if name not in known and not is_input(name)]:
        raise StepladderError(f"touch_controls: {unknown_name('action', unknown[0], known)}")
    inputs = _inputs_to_press(bindings, [name for name in names if name in bindings.actions])
    pause = TouchButton("pause", _PAUSE_LABEL, inputs.pop("pause", "pad:start")) if "pause" in names else None
    moving = {way: inputs.pop(way) for way in WAYS if way in inputs}
    if UI_MOVE in names:
        moving = {way: f"pad:dpad_{way}" for way in WAYS} | moving
    aiming = {name.removeprefix(_AIMING): name for name in inputs.values() if name.startswith(_AIMING)}
    buttons = [TouchButton(action, _name_of(action), name) for action, name in inputs.items()]
    for button in (TouchButton(UI_ACCEPT, tr("OK"), "pad:a"), TouchButton(UI_CANCEL, tr("Back"), "pad:b")):
        if button.name in names and button.input not in inputs.values():
            buttons.append(button)
    buttons = [each for each in buttons if not each.input.startswith(_AIMING)]
    buttons = _told_apart([*buttons, *(TouchButton(name, label_of(name), name) for name in names if name not in known)])
    return TouchControls(moving, aiming, buttons, pause)


def touch_label(bindings: Bindings, action: str, *, in_menu: bool) -> str:
    """What a hint calls an action's control, as `Stage.label` gives it."""
    if action == "pause":
        return tr("Back") if in_menu else _PAUSE_LABEL
    inputs = bindings.inputs(action)
    labels = {each.name: each.label for each in touch_controls(bindings, first_players_actions(bindings)).buttons}
    if action in labels:
        return labels[action]
    if not inputs or split_action(action)[0] != 1:
        return bindings.label(action, "pad")
    if action in WAYS:
        return label_of(action)
    if aiming := [name for name in inputs if name.startswith(_AIMING)]:
        return label_of(aiming[0])
    return tr("Tap")


def _inputs_to_press(bindings: Bindings, actions: list[str]) -> dict[str, str]:
    """For each action, an input that no other of them has, if there is one. A pad's is preferred."""
    inputs = {action: [name for name in bindings.inputs(action) if name != _TAP] for action in actions}
    every = [name for names in inputs.values() for name in names]
    return {
        action: min(names, key=lambda name: (every.count(name) > 1, not name.startswith("pad:")))
        for action, names in inputs.items()
        if names
    }


def _name_of(action: str) -> str:
    return localize(display_name(action))


def _told_apart(buttons: list[TouchButton]) -> list[TouchButton]:
    """Number the labels that are alike, as two may be in a translation."""
    labels = [button.label for button in buttons]
    return [
        button._replace(label=f"{button.label} {labels[: index + 1].count(button.label)}")
        if labels.count(button.label) > 1
        else button
        for index, button in enumerate(buttons)
    ]
