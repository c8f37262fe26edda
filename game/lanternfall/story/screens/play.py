"""The scene in which the story is played."""

from dataclasses import dataclass
from math import inf

from lanternfall.components.hero import Tally
from lanternfall.game import return_to_lamp
from lanternfall.screens.hud import draw_rewind
from lanternfall.screens.painter import Painter, ease_out
from lanternfall.screens.sign_bubble import SignBubble, draw_keycap
from lanternfall.screens.sounds import LevelSounds, play_cue
from lanternfall.screens.style import style_of
from lanternfall.story.components import Bearer, Journey
from lanternfall.story.events import FlameChanged
from lanternfall.story.game import STORY
from lanternfall.story.screens.cutscenes import StoryEnding
from lanternfall.story.screens.map_screen import MapScreen, gem_count, room_title
from lanternfall.story.screens.story_scene import StoryScene
from lanternfall.story.screens.wires import draw_wires
from lanternfall.story.screens.words import words_of
from lanternfall.story.systems.journey import room_of
from stepladder import (
    Button,
    Canvas,
    Checkpoint,
    DialogueBox,
    Died,
    MenuItem,
    PauseMenu,
    PlayScene,
    Position,
    Scene,
    TileMap,
)
from stepladder.dialogue import Dialogue

SLOT = str(STORY.settings.autosave)

_CAPTION_SECONDS = 3.0
_REMINDER_SECONDS = 3.0  # for which the rewind's key is shown after a later death
_LESSON_PAUSE = 0.7  # seconds before a jump can dismiss the lesson, since she may have died pressing it


@dataclass(slots=True)
class Lessons:
    """The save file of what the player has been shown."""

    rewind: bool = False


class StoryPlay(StoryScene, PlayScene):
    """Adds the HUD, sound and the map, and holds the first death still until the player has seen the rewind."""

    uses_pointer = False
    _caption, _caption_age, _elapsed = "", inf, 0.0
    _reminder_age = inf
    _lesson_age: float | None = None
    _map_held = False

    def on_enter(self) -> None:
        self.dialogue_box = DialogueBox(speed=45, colors={"Flame": style_of(self.stage.game).theme.accent})
        super().on_enter()

    def save(self) -> bool:
        """Keep the run as it is now. False if it could not be written, which the player has been told."""
        return self.stage.saved_games.save(self.playthrough, SLOT)

    def on_level_start(self) -> None:
        world = self.world
        area = str(world.resource(TileMap).level.properties.get("area", ""))
        self._sign = SignBubble()
        self._sounds = LevelSounds(self.stage, world, area)
        is_new = room_of(world) not in world.resource(Journey).rooms and not self.playthrough.rewinding
        if is_new or not self._caption:
            self._caption, self._caption_age = room_title(world), 0.0

    def pause_menu(self) -> Scene:
        play_cue(self.stage, "pause")
        return _StoryPause(self)

    def step(self, actions: dict[str, float], dt: float) -> None:
        map_held = actions.pop("map", 0.0) > 0.5
        if map_held and not self._map_held:
            self.stage.push(MapScreen(self.world))
        self._map_held = map_held
        if self._lesson_age is not None:
            if not ("rewind" in actions or ("jump" in actions and self._lesson_age > _LESSON_PAUSE)):
                return
            self._lesson_age = None
            self.stage.save_file("story lessons", Lessons).save(Lessons(rewind=True))
        super().step(actions, dt)
        if self.playthrough.rewinding:
            self._reminder_age = inf
            return
        if self.world.events(FlameChanged):
            ((_, (bearer,)),) = self.world.query(Bearer)
            self._caption, self._caption_age = words_of(self.stage.game).new_flames[bearer.flame - 1], 0.0
        if self.script is None and any(death.by != death.player for death in self.world.events(Died)):
            if self.stage.save_file("story lessons", Lessons).load().rewind:
                self._reminder_age = 0.0
            else:
                self._lesson_age = 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        seconds = min(seconds, 0.1)
        self._elapsed += seconds
        self._caption_age += seconds
        self._reminder_age += seconds
        if self._lesson_age is not None:
            self._lesson_age += seconds
        self._sounds.update(seconds, rewinding=self.playthrough.rewinding)
        if self._sign.update(self.world, seconds, style_of(self.stage.game).pace.sign_lingers):
            play_cue(self.stage, "sign")

    def draw(self, canvas: Canvas) -> None:
        if self._lesson_age is None:
            super().draw(canvas)
        else:
            canvas.world(self.world)
            self._draw_lesson(Painter(canvas, self.stage.game).faded(self._lesson_age / 0.4))

    def draw_hud(self, canvas: Canvas) -> None:
        painter, run, top = Painter(canvas, self.stage.game), self.playthrough, canvas.height - 5
        draw_wires(painter, self.world)
        if run.rewinding:
            draw_rewind(painter, run.rewindable / run.game.settings.rewind, self._elapsed)
        if self.world.resource(Dialogue).active:
            return
        gems, (bearer,) = self.world.resource(Tally).gems, self.world.query(Bearer)[0][1]
        wanted = [flame.gems for flame in bearer.flames if flame.gems > gems]
        painter.icon("gem", 11, top - 6)
        count = f"{gems}/{wanted[0]}" if wanted else str(gems)
        painter.text(count, 20, top)
        if wanted:
            painter.icon("lantern", 28 + canvas.measure(count)[0], top - 6)
        if self.stage.scenes[-1] is not self:
            return
        self._sign.draw(painter, self.stage, self.world)
        if self._reminder_age < _REMINDER_SECONDS:
            self._draw_reminder(painter.faded((_REMINDER_SECONDS - self._reminder_age) / 0.5))
        caption = painter.faded(min(ease_out(self._caption_age / 0.4), (_CAPTION_SECONDS - self._caption_age) / 0.5))
        if caption.opacity and not run.rewinding:
            caption.text(self._caption, canvas.width // 2, top, painter.style.colors.bright, align="center")
            caption.divider(canvas.width // 2, top - 17, 50 * ease_out(self._caption_age / 0.8))
        if caption.opacity and not (run.rewinding or self.stage.uses_touch):  # which has a button called Map
            label = words_of(self.stage.game).map
            caption.text(label, canvas.width - 6, top, painter.style.theme.muted, align="right")
            right = canvas.width - 9 - round(canvas.measure(label)[0])
            draw_keycap(caption, self.stage.label("map"), right, top)

    def on_finish(self) -> None:
        fade = 2 * style_of(self.stage.game).pace.fade
        self.stage.replace(self.ending(), fade=fade, everything=True)

    def ending(self) -> Scene:
        """The scene that follows the last room."""
        return StoryEnding(self.playthrough.ticks / self.playthrough.clock.rate, gem_count(self.stage.game, self.world))

    def _draw_reminder(self, painter: Painter) -> None:
        key, text = self.stage.label("rewind"), words_of(self.stage.game).rewind_reminder
        key_width, text_width = (round(painter.canvas.measure(each)[0]) + 11 for each in (key, text))
        safe = self.stage.safe_area
        left = safe.left + (safe.width - key_width - text_width) // 2
        painter.panel(left, 4, key_width + text_width, 20)
        draw_keycap(painter, key, left + key_width + 1, 21)
        painter.text(text, left + key_width + 5, 21, painter.style.colors.bright)

    def _draw_lesson(self, painter: Painter) -> None:
        words, middle, colors = words_of(self.stage.game), painter.canvas.width // 2, painter.style.colors
        painter.fill_screen(colors.rewind)
        ((_, (_, at)),) = self.world.query(Bearer, Position)
        is_hero_high = painter.canvas.to_screen(self.world, at.x, at.y)[1] > 130
        bottom = 20 if is_hero_high and self.stage.safe_area.width == painter.canvas.width else 150
        painter.panel(middle - 126, bottom, 252, 46)
        painter.icon("rewind", middle - 113, bottom + 33)
        for y, action, text, color in (
            (bottom + 39, "rewind", words.rewind, colors.bright),
            (bottom + 20, "jump", words.respawn, painter.style.theme.muted),
        ):
            draw_keycap(painter, self.stage.label(action), middle - 46, y)
            painter.text(text, middle - 40, y, color)


class _StoryPause(PauseMenu):
    """The stock menu, with the map, saving and the last lamp in place of a restart."""

    def __init__(self, play: StoryPlay) -> None:
        super().__init__(play)
        self._story, self._has_saved = play, False

    def items(self) -> list[MenuItem]:
        words, story = words_of(self.stage.game), self._story
        resume, _, *rest = super().items()
        has_lit_lamp = any(lamp.active for _, (lamp,) in story.world.query(Checkpoint))
        is_players_own = story.script is None and self.stage.may_autosave
        return [
            resume,
            Button(words.map, lambda: self.stage.push(MapScreen(story.world))),
            Button(words.saved if self._has_saved else words.save, self._save, enabled=is_players_own),
            Button(words.last_lamp if has_lit_lamp else words.entrance, self._go_back, enabled=story.script is None),
            *rest,
        ]

    def _save(self) -> None:
        self._has_saved = self._story.save()

    def _go_back(self) -> None:
        for event in return_to_lamp(self._story.world):
            self._story.send(event)
        self.stage.pop()
