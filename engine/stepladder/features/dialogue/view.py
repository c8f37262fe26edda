"""DialogueBox: shows a world's conversation, and the prompt above a Talker.

Typing belongs to the box and not to the world, so neither its speed nor the language changes a checksum.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from stepladder.components.collision import Collider
from stepladder.components.control import Controls
from stepladder.components.motion import Position
from stepladder.components.sound import PlaySound
from stepladder.components.sprite import Color
from stepladder.core.errors import StepladderError
from stepladder.core.input import action_key
from stepladder.core.world import World
from stepladder.features.dialogue.components import INTERACT, ContinueDialogue, Dialogue, SelectOption, Talker
from stepladder.features.dialogue.portraits import portrait_key, portraits_in, tagged_portrait
from stepladder.features.dialogue.reach import within_reach
from stepladder.features.dialogue.rich_text import Letter, Style, draw_row, styles_of, typing_times, wrap
from stepladder.runtime.translation.plurals import ordinal_category, plural_category
from stepladder.scenes.attribute_defaults import attributes_as_defaults
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.current_stage import current_stage
from stepladder.scenes.input.bindings import split_action
from stepladder.scenes.overlay import Overlay
from stepladder.scenes.ui.theme import Theme, draw_panel, ui_scale

if TYPE_CHECKING:
    from stepladder.features.dialogue.yarn.steps import Line, Option
    from stepladder.scenes.play import PlayScene

# In pixels, at a UI scale of 1.
_MARGIN = 6
_PADDING = 6
_MAX_WIDTH = 340
_PORTRAIT_SIZE = 32
_OPTION_INDENT = 10
_HUD_HEIGHT = 14

_MIN_ROWS = 3
_KEY_DELAY = 0.6  # seconds from a line's last letter until the key that goes on is shown
_COLORS: dict[str, Color] = {
    **{"red": (255, 112, 104), "orange": (255, 168, 80), "yellow": (255, 228, 110), "green": (128, 224, 128)},
    **{"cyan": (112, 224, 232), "blue": (120, 168, 255), "purple": (196, 144, 255), "pink": (255, 152, 204)},
    **{"white": (255, 255, 255), "gray": (156, 160, 176), "grey": (156, 160, 176), "black": (0, 0, 0)},
}


class _Row(NamedTuple):
    letters: list[Letter]
    option: int | None  # None in the line itself


@attributes_as_defaults("speed", "typing_sound", "theme", "colors", "shows_unavailable")
@dataclass(slots=True, kw_only=True)
class DialogueBox(Overlay):
    """The stock dialogue box, which a PlayScene has as `dialogue_box`.

    It types `speed` characters a second, or all at once if that is 0, and plays `typing_sound` meanwhile. `theme` is
    the stage's unless given. `colors` names more colours for `[color=...]`, and a speaker's name there is shown in its
    colour. With `shows_unavailable`, options that can't be chosen are greyed and not left out.

    "interact", "jump" and a click go on, and so do the `continue_actions`, whose press the world then doesn't get. Once
    a line has stood for a moment the box shows the key: that of the first of those actions, or else of "interact".

    It goes to the top of the screen when the listener is in the lower part, grows to fit its text, and scrolls when the
    screen is full.
    """

    speed: float = 45.0
    typing_sound: str = ""
    theme: Theme | None = None
    colors: Mapping[str, Color] = field(default_factory=dict)
    shows_unavailable: bool = True
    continue_actions: Sequence[str] = ()
    _skipped: object = field(default=None, init=False, repr=False)  # the ShownLine that the player hurried
    _typed: int = field(default=0, init=False, repr=False)  # characters, when the sound last played
    _at_top: bool | None = field(default=None, init=False, repr=False)
    _option_areas: list[tuple[int, float, float, float, float]] = field(default_factory=list, init=False, repr=False)

    def __post_init__(self) -> None:
        if isinstance(self.continue_actions, str):
            raise StepladderError(f'continue_actions takes a list; write ["{self.continue_actions}"]')

    def localize(self, line: "Line") -> "Line":
        """All that the box shows passes through this: lines, options and prompts. By default it translates them."""
        stage = current_stage()
        if stage is None:
            return line
        found = stage.translations()
        text = found.find(line.id, line.source) or found.find("", line.source)
        language = found.language if text else stage.languages[0]
        return line.translated(
            text or line.source, plural=partial(plural_category, language), ordinal=partial(ordinal_category, language)
        )

    def draw(self, play: "PlayScene", canvas: Canvas) -> None:
        """Draw the box or the prompt."""
        dialogue = play.world.find_resource(Dialogue)
        if dialogue is None:
            return
        self._option_areas = []
        if dialogue.line or dialogue.options:
            self._draw_box(play, canvas, dialogue)
        else:
            self._at_top = None
            self._draw_prompt(play, canvas, dialogue.nearby)

    def _shown(self, play: "PlayScene") -> tuple["Line | None", tuple["Option", ...]]:
        from stepladder.features.dialogue.system import DialogueSystem

        system = next((each for each in play.world.systems if isinstance(each, DialogueSystem)), None)
        return system.shown(play.world) if system else (None, ())

    def _typing(self, dialogue: Dialogue, line: "Line | None") -> tuple[int, bool]:
        """How many characters of a localized line are typed, and whether more are to come."""
        hurried = dialogue.line is self._skipped or not (dialogue.reading or dialogue.options)
        times = typing_times(line, self.speed) if line else []
        count = bisect_right(times, inf if hurried else dialogue.line_age)
        return count, count < len(times)

    def _is_typing(self, play: "PlayScene", dialogue: Dialogue) -> bool:
        line, _ = self._shown(play)
        return self._typing(dialogue, line and self.localize(line))[1]

    def on_press(self, play: "PlayScene", name: str) -> bool:
        """Take a press that hurries the typing, a click, or one of `continue_actions`. The world gets any other."""
        dialogue = play.world.find_resource(Dialogue)
        if not (dialogue and (dialogue.reading or dialogue.options)) or play.script is not None:
            return False
        stage, theme = play.stage, self.theme or play.stage.theme
        actions = {
            split_action(action)[1] for action in stage.bindings.actions if name in stage.bindings.inputs(action)
        }
        clicked = name == "mouse:left"
        taken = clicked or any(name in stage.bindings.inputs(each) for each in _keys(play, self.continue_actions))
        confirmed = taken or not actions.isdisjoint((INTERACT, "jump"))
        moved = bool(dialogue.options) and not actions.isdisjoint(("up", "down"))
        if (confirmed or moved) and self._is_typing(play, dialogue):
            self._skipped = dialogue.line
            return True
        if clicked and dialogue.options:
            index = self._option_at(dialogue, stage.mouse)
            if index is None:
                return True
            play.send(SelectOption(index))
        if taken:
            play.send(ContinueDialogue())
        if sound := theme.confirm_sound if confirmed else theme.move_sound if moved else "":
            stage.audio.play(PlaySound(sound))
        return taken

    def on_mouse_move(self, play: "PlayScene", x: float, y: float) -> None:
        dialogue = play.world.find_resource(Dialogue)
        index = self._option_at(dialogue, (x, y)) if dialogue and play.script is None else None
        if dialogue and index is not None and index != dialogue.selected:
            play.send(SelectOption(index))

    def _option_at(self, dialogue: Dialogue, point: tuple[float, float] | None) -> int | None:
        for index, left, bottom, width, height in self._option_areas:
            if point and left <= point[0] < left + width and bottom <= point[1] < bottom + height:
                return index if index < len(dialogue.options) and dialogue.options[index].available else None
        return None

    def _draw_prompt(self, play: "PlayScene", canvas: Canvas, entity: int) -> None:
        from stepladder.features.dialogue.yarn.steps import make_line

        world, theme, scale = play.world, self.theme or play.stage.theme, ui_scale(canvas)
        talker, at, box = world.find(entity, Talker), world.find(entity, Position), world.find(entity, Collider)
        if not (talker and at and talker.prompt):
            return
        near = (action_key(INTERACT, each.player) for each in within_reach(world) if each.talker == entity)
        key = next((play.stage.label(name) for name in (*near, INTERACT) if name in play.stage.bindings.actions), "")
        words = self.localize(make_line("", talker.prompt, (), ())).full_text
        key_width, height = canvas.measure(key, scale=scale)
        width = key_width + canvas.measure(words, scale=scale)[0] + 13 * scale
        x, y = canvas.to_screen(world, at.x, at.y + (box.height / 2 if box else 8))
        safe = play.stage.touch_screen.area_on(canvas)
        left = round(max(min(x - width / 2, safe.right - width), safe.left))
        bottom = round(max(min(y + 5 * scale, safe.top - height - 3 * scale), safe.bottom))
        draw_panel(canvas, theme, left, bottom, width, height + 3 * scale)
        canvas.text(key, left + 4 * scale, bottom + 2 * scale, color=theme.accent, scale=scale)
        canvas.text(words, left + 9 * scale + key_width, bottom + 2 * scale, color=theme.text, scale=scale)

    def _draw_box(self, play: "PlayScene", canvas: Canvas, dialogue: Dialogue) -> None:
        theme, scale = self.theme or play.stage.theme, ui_scale(canvas)
        source, options = self._shown(play)
        line = source and self.localize(source)
        typed, typing = self._typing(dialogue, line)
        portrait = _portrait_of(play, source)
        padding, row_height = _PADDING * scale, canvas.measure("|", scale=scale)[1]
        safe = play.stage.touch_screen.area_on(canvas)
        width = min(safe.width - 2 * _MARGIN * scale, _MAX_WIDTH * scale)
        indent = padding + (_PORTRAIT_SIZE * scale + padding if portrait else 0)
        rows = self._rows(canvas, theme, line, options, width - indent - 2 * padding)

        tab = row_height + 2 * scale  # the height of the speaker's name
        room = safe.height - (_MARGIN + _HUD_HEIGHT) * scale - tab - 2 * padding
        row_count = max(min(max(len(rows), _MIN_ROWS), int(room // row_height)), 1)
        height = row_count * row_height + 2 * padding
        if self._at_top is None:
            self._at_top = _listener_is_low(play.world, canvas, dialogue)
        left = safe.left + (safe.width - width) // 2
        bottom = safe.top - _HUD_HEIGHT * scale - tab - height if self._at_top else safe.bottom + _MARGIN * scale
        top = bottom + height
        draw_panel(canvas, theme, left, bottom, width, height)
        if line and line.speaker and source:
            self._draw_name(canvas, theme, line.speaker, source.speaker or "", left + padding, top - scale)
        if portrait:
            _draw_portrait(play, canvas, theme, portrait, left + padding, top - padding - 2 * scale)

        x, y, seconds = left + indent, top - padding, play.world.tick.elapsed
        visible = [row for row in rows if not typing or (row.option is None and row.letters[0].index <= typed)]
        for row in _scrolled(visible, row_count, dialogue.selected):
            y -= row_height
            if row.option is None:
                draw_row(canvas, [each for each in row.letters if each.index < typed], x, y, scale, seconds)
                continue
            area = (x - 2 * scale, y - scale, width - indent - padding + 2 * scale, row_height)
            self._option_areas.append((row.option, *area))
            if row.option == dialogue.selected:
                canvas.rect(*area, theme.highlight)
                if not row.letters or row.letters[0].index == 0:
                    _draw_arrow(canvas, theme.accent, x + scale, y + row_height / 2 - scale, down=False)
            draw_row(canvas, row.letters, x + _OPTION_INDENT * scale, y, scale, seconds)
        if dialogue.reading and not typing:
            bob = int(seconds * 3) % 2 * scale
            _draw_arrow(canvas, theme.accent, left + width - padding - 2 * scale, bottom + padding + bob, down=True)
        if (dialogue.reading or options) and not typing and self._has_stood(dialogue, line):
            self._draw_key(play, canvas, left + width - padding - 8 * scale, bottom + padding)
        if self.typing_sound and typing and typed // 3 != self._typed // 3:
            play.stage.audio.play(PlaySound(self.typing_sound, variation=0.06))
        self._typed = typed

    def _has_stood(self, dialogue: Dialogue, line: "Line | None") -> bool:
        times = typing_times(line, self.speed) if line and dialogue.line is not self._skipped else []
        return dialogue.line_age > max(times, default=0.0) + _KEY_DELAY

    def _draw_key(self, play: "PlayScene", canvas: Canvas, right: float, top: float) -> None:
        """The key that goes on, on the box's lower edge, where no text reaches."""
        stage, scale = play.stage, ui_scale(canvas)
        actions = _keys(play, self.continue_actions) + _keys(play, (INTERACT, "jump"), optional=True)
        action = next((each for each in actions if stage.bindings.inputs(each, stage.device)), None)
        if action is None or play.script is not None:
            return
        theme, key = self.theme or stage.theme, stage.label(action)
        width, height = canvas.measure(key, scale=scale)
        left, bottom = right - width - 8 * scale, max(top - height - scale, 0)
        draw_panel(canvas, theme, left, bottom, width + 8 * scale, height + 2 * scale)
        canvas.text(key, left + 4 * scale, bottom + scale, color=theme.accent, scale=scale)

    def _rows(
        self, canvas: Canvas, theme: Theme, line: "Line | None", options: tuple["Option", ...], width: float
    ) -> list[_Row]:
        scale, colors, rows = ui_scale(canvas), self._colors(), []
        if line and line.text:
            styles = styles_of(line, theme.text, theme.accent, colors)
            rows += [_Row(letters, None) for letters in wrap(canvas, line.text, styles, width, scale)]
        for index, option in enumerate(options):
            if option.available or self.shows_unavailable:
                words = self.localize(option.line)
                styles = styles_of(words, theme.text, theme.accent, colors)
                styles = styles if option.available else [Style(theme.muted)] * len(styles)
                wrapped = wrap(canvas, words.text, styles, width - _OPTION_INDENT * scale, scale)
                rows += [_Row(letters, index) for letters in wrapped]
        return rows

    def _draw_name(self, canvas: Canvas, theme: Theme, name: str, source_name: str, left: float, bottom: float) -> None:
        scale = ui_scale(canvas)
        width, height = canvas.measure(name, scale=scale)
        draw_panel(canvas, theme, left, bottom, width + 10 * scale, height + 3 * scale)
        color = {key.lower(): each for key, each in self.colors.items()}.get(source_name.lower(), theme.accent)
        canvas.text(name, left + 5 * scale, bottom + 2 * scale, color=color, scale=scale)

    def _colors(self) -> dict[str, Color]:
        return _COLORS | {name.lower(): color for name, color in self.colors.items()}


def _keys(play: "PlayScene", actions: Sequence[str], *, optional: bool = False) -> list[str]:
    """These actions as the listener's bindings name them. `optional` ones that the game lacks are left out."""
    controls = play.world.find(play.world.resource(Dialogue).listener, Controls)
    bound = play.stage.bindings.actions
    own = {action: action_key(action, controls.player if controls else 1) for action in actions}
    names = [key if key in bound else action for action, key in own.items()]
    return [name for name in names if name in bound or not optional]


def _scrolled(rows: list[_Row], count: int, selected: int) -> list[_Row]:
    """The `count` rows to show: the last ones typed, or those that end with the option after the highlighted one."""
    end = len([row for row in rows if row.option is None or row.option <= selected]) + 1
    end = min(max(end, count), len(rows))
    return rows[max(end - count, 0) : end]


def _listener_is_low(world: World, canvas: Canvas, dialogue: Dialogue) -> bool:
    """Whether a box at the bottom of the screen might hide whoever is listening."""
    at = world.find(dialogue.listener, Position)
    return at is not None and canvas.to_screen(world, at.x, at.y)[1] < canvas.height * 0.45


def _portrait_of(play: "PlayScene", line: "Line | None") -> str:
    """The image that a `#portrait:` tag names, or else the speaker's, if there is one."""
    if line is None:
        return ""
    tagged = tagged_portrait(line.tags)
    name = (line.speaker or "") if tagged is None else tagged
    return portraits_in(play.playthrough.game.assets).get(portrait_key(name), "")


def _draw_portrait(play: "PlayScene", canvas: Canvas, theme: Theme, image: str, left: float, top: float) -> None:
    side = _PORTRAIT_SIZE * ui_scale(canvas)
    frame = play.playthrough.game.assets.sheet(image).frames[0]
    fit = side / max(frame.width, frame.height)
    canvas.rect(left, top - side, side, side, theme.highlight)
    canvas.sprite(image, left + side / 2, top - side / 2, scale=int(fit) or fit)


def _draw_arrow(canvas: Canvas, color: Color, x: float, y: float, *, down: bool) -> None:
    """A small triangle, made of rectangles because a game's font may have none."""
    scale = ui_scale(canvas)
    for step in range(3):
        if down:
            canvas.rect(x - step * scale, y + step * scale, (2 * step + 1) * scale, scale, color)
        else:
            canvas.rect(x + step * scale, y - (2 - step) * scale, scale, (5 - 2 * step) * scale, color)
