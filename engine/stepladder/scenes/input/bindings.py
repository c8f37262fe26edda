"""The input map: which keys and buttons trigger each action, for each local player."""

import re
from collections.abc import Mapping, Sequence

from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.translation import tr
from stepladder.scenes.input.input_names import Device, device_of, input_name, is_input, label_of
from stepladder.scenes.input.keyboard_layout import KeyboardLayout

DEFAULTS: dict[str, tuple[str, ...]] = {
    "left": ("left", "a", "pad:dpad_left", "pad:lstick_left"),
    "right": ("right", "d", "pad:dpad_right", "pad:lstick_right"),
    "up": ("up", "w", "pad:dpad_up", "pad:lstick_up"),
    "down": ("down", "s", "pad:dpad_down", "pad:lstick_down"),
    "jump": ("space", "z", "pad:a"),
}
PAUSE = ("escape", "pad:start")
FULLSCREEN = "f11"
RESERVED = (*PAUSE, FULLSCREEN)  # can't be bound, so that a player can always pause or leave fullscreen
_WHOLE_GAME_ACTIONS = ("restart", "rewind", "pause")  # read for player 1 alone, so further players don't get them


def split_action(action: str) -> tuple[int, str]:
    """The player and the plain action: "p2.jump" is (2, "jump") and "jump" is (1, "jump")."""
    match = re.fullmatch(r"p([2-9])\.(.+)", action)
    return (int(match[1]), match[2]) if match else (1, action)


class Bindings:
    """The input map. The game's bindings override the engine's defaults, and the player's changes override both.

    Player 2's actions are named like "p2.jump". With one player every pad is theirs; with more, the first
    pad plugged in is player 1's, the second player 2's, and so on.

    A player who has any binding gets player 1's pad buttons too, except for "restart" and "rewind". Only the player's
    changes are saved, in `settings.json`, and an action that a patch adds gives way to them as in `rebind`.

    A key is named by its symbol without Shift in the player's layout, which may change during play. The number row is
    always "1" to "0", and a key of an alphabet such as Russian or Greek is named by its place on a US keyboard.

    On AZERTY, Dvorak and Colemak, default bindings and menus keep WASD's place. An action that was on one of those keys
    moves to a key that is now free: on AZERTY, Z becomes W and Q becomes A. Defaults move only if an action ending in
    "left" has A or one ending in "up" has W, and none ending in "left" has Q. A player's own bindings never move, nor
    do the names that `on_press` gets.
    """

    def __init__(
        self,
        game: Mapping[str, Sequence[str]] | None = None,
        changes: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.layout = KeyboardLayout()
        self._written_defaults = _merge_defaults(game or {})
        self._defaults = self._written_defaults  # for this keyboard layout
        self._chosen: dict[str, tuple[str, ...]] = {}  # these stay saved even where they match this layout's defaults
        # The saved bindings may be from an older version of the game, so unknown actions and inputs are ignored.
        for action, names in (changes or {}).items():
            usable = tuple(name for name in names if is_input(name) and name not in RESERVED)
            if action in self._defaults and (usable or not names):
                self._chosen[action] = usable
        self._apply_choices()
        self.players = max((split_action(action)[0] for action in self.input_map), default=1)

    @property
    def actions(self) -> tuple[str, ...]:
        """Every action that can be bound, player by player."""
        return tuple(self.input_map)

    def inputs(self, action: str, device: Device | None = None) -> tuple[str, ...]:
        """The names of an action's keys and buttons, on one device or on all."""
        if action not in self.input_map:
            raise StepladderError(unknown_name("action", action, self.input_map))
        return tuple(name for name in self.input_map[action] if device in (None, device_of(name)))

    def rebind(self, action: str, name: str, *, add: bool = False) -> tuple[str, ...]:
        """Make `name` the action's only input on its device or, with `add`, one more. Return the actions that lost it.

        An action that thereby loses its only input gets the ones that were replaced, unless a third has them too.
        """
        name = _parse_bindable(name)
        device = device_of(name)
        replaced = [old for old in self.inputs(action, device) if not (add or old == name or self._rivals(action, old))]
        if action in self._chosen:
            self._unchanged[action] = self._defaults[action]
        self._chosen = {other: self.input_map[other] for other in self._chosen if other != action}
        losers = self._rivals(action, name)
        for other in losers:
            self._take(name, other, replaced)
        own = self.input_map[action]
        others = (kept for kept in own if device_of(kept) != device)
        self.input_map[action] = tuple(dict.fromkeys((*own, name))) if add else (name, *others)
        return tuple(losers)

    def reset(self) -> None:
        """Forget the player's changes."""
        self._chosen = {}
        self._apply_choices()

    def use_layout(self, layout: KeyboardLayout) -> None:
        """Move default keys so that WASD keeps its place on the keyboard. The player's own choices stay as they are.

        :meta private:
        """
        self._chosen = {action: tuple(map(layout.name, names)) for action, names in self.changes().items()}
        move = layout.from_qwerty if _built_around_wasd(self._written_defaults) else str
        self.layout = layout
        self._defaults = {
            action: tuple(dict.fromkeys(move(layout.name(name)) for name in written))
            for action, written in self._written_defaults.items()
        }
        self._apply_choices()

    def changes(self) -> dict[str, list[str]]:
        """Return the bindings that differ from the defaults.

        Only these are saved, so later changes to the defaults still apply to the rest.

        :meta private:
        """
        changed = {key: names for key, names in self.input_map.items() if names != self._unchanged[key]}
        return {key: list(names) for key, names in (self._chosen | changed).items()}

    def actions_of(self, name: str, pad: int) -> list[str]:
        """The actions that an input on this pad triggers. :meta private:"""
        any_player = self.players == 1 or device_of(name) != "pad"
        return [
            action
            for action, names in self.input_map.items()
            if name in names and (any_player or split_action(action)[0] == pad + 1)
        ]

    def label(self, action: str, device: Device) -> str:
        """The display name of an action's first input, on that device if it has one. :meta private:"""
        names = PAUSE if action == "pause" and action not in self.input_map else self.inputs(action)
        on_device = [name for name in names if device_of(name) == device] or names
        return label_of(on_device[0]) if on_device else tr("(none)")

    def _apply_choices(self) -> None:
        """Lay the choices over the defaults. They may have been made where an action was missing, and so clash."""
        self.input_map = self._defaults | self._chosen
        for action in filter(self._chosen.__contains__, self._defaults):
            for name in self.input_map[action]:
                for other in self._rivals(action, name):
                    self._settle_clash(name, action, other)
        self._unchanged = dict(self.input_map)  # the inputs that need no saving

    def _settle_clash(self, name: str, action: str, other: str) -> None:
        """The other action gives the input up, unless that leaves it with none, and `action` can spare it."""
        device = device_of(name)
        own, others = ([each for each in self._defaults[key] if device_of(each) == device] for key in (action, other))
        if name not in self.input_map[action] or not set(own).isdisjoint(others):  # the game means them to share
            return
        unused = ([each for each in names if not self._rivals(other, each) and each != name] for names in (others, own))
        spare = next(filter(None, unused), [])
        can_give = spare or len(self.inputs(other, device)) > 1 or len(self.inputs(action, device)) == 1
        self._take(name, other if can_give else action, spare)

    def _rivals(self, action: str, name: str) -> list[str]:
        """The other actions that an input of this one triggers. Each player has a pad of their own."""
        player, is_shared = split_action(action)[0], device_of(name) != "pad"
        return [
            other
            for other, names in self.input_map.items()
            if other != action and name in names and (is_shared or split_action(other)[0] == player)
        ]

    def _take(self, name: str, action: str, spare: Sequence[str]) -> None:
        """Take an input from an action, which gets the `spare` ones if it was its last on that device."""
        is_last = self.inputs(action, device_of(name)) == (name,)
        kept = tuple(each for each in self.input_map[action] if each != name)
        self.input_map[action] = (*kept, *spare) if is_last else kept


def _built_around_wasd(defaults: Mapping[str, Sequence[str]]) -> bool:
    """False for a game that steers by other keys, or that is written for AZERTY already."""
    left, up = (
        {name for action in defaults if action.endswith(way) for name in defaults[action]} for way in ("left", "up")
    )
    return ("a" in left or "w" in up) and "q" not in left


def _parse_bindable(text: str) -> str:
    name = input_name(text)
    if name in RESERVED:
        job = "switches to fullscreen" if name == FULLSCREEN else "opens the pause menu"
        raise StepladderError(f'"{name}" always {job}; choose another key or button')
    return name


def _merge_defaults(game: Mapping[str, Sequence[str]]) -> dict[str, tuple[str, ...]]:
    chosen = {}
    for action, text in game.items():
        try:
            chosen[action] = tuple(map(_parse_bindable, [text] if isinstance(text, str) else text))
        except StepladderError as error:
            raise ContentError("", f"bindings.{action}", str(error)) from None
    # A key that the game gives to another player is no longer one of player 1's defaults.
    taken = {name for action, names in chosen.items() if split_action(action)[0] > 1 for name in names}
    table = {
        action: tuple(name for name in names if name not in taken or device_of(name) == "pad")
        for action, names in DEFAULTS.items()
    }
    _override(table, {action: names for action, names in chosen.items() if split_action(action)[0] == 1})
    first_player = {action: names for action, names in table.items() if action not in _WHOLE_GAME_ACTIONS}
    for player in sorted({split_action(action)[0] for action in chosen} - {1}):
        own = {action: names for action, names in chosen.items() if split_action(action)[0] == player}
        stated = {name for names in own.values() for name in names}
        for action, names in first_player.items():
            # A button that the game gives this player for something else is not also copied from player 1's bindings.
            if on_pad := [name for name in names if device_of(name) == "pad"]:
                kept = (name for name in on_pad if name not in stated or name in DEFAULTS.get(action, ()))
                table[f"p{player}.{action}"] = tuple(kept)
        _override(table, own)
    return table


def _override(table: dict[str, tuple[str, ...]], chosen: Mapping[str, tuple[str, ...]]) -> None:
    for action, names in chosen.items():
        # Naming only keys leaves the pad's defaults alone, and the other way round.
        devices = {device_of(name) for name in names}
        table[action] = (*names, *(name for name in table.get(action, ()) if device_of(name) not in devices))
        if not names:
            del table[action]
