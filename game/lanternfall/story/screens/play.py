"""The scene in which the story is played."""

from dataclasses import dataclass

from lanternfall.screens.hud import draw_rewind
from lanternfall.screens.painter import Painter
from lanternfall.screens.sign_bubble import SignBubbles
from lanternfall.screens.sounds import LevelSounds
from lanternfall.screens.style import FADE
from lanternfall.story.components import Bearer, Journey, Spirit
from lanternfall.story.screens.cutscenes import StoryEnding
from lanternfall.story.screens.finish import Finish, record_finish
from lanternfall.story.screens.hud import StoryHud
from lanternfall.story.screens.map_screen import MapScreen, room_title
from lanternfall.story.screens.pause import StoryPause
from lanternfall.story.screens.story_scene import StoryScene
from lanternfall.story.screens.wires import draw_wires
from lanternfall.story.systems.journey import room_of
from stepladder import Canvas, DialogueBox, Died, Light, PlayScene, PlaySound, Position, Scene, TileMap, tr
from stepladder.dialogue import Dialogue

_BLAZE_FROM = 220  # pixels of the Flame's light; the shader is at its full at twice that
_LESSON_PAUSE = 0.7  # seconds before a jump can dismiss the lesson, since she may have died pressing it


@dataclass(slots=True)
class Lessons:
    """The save file of what the player has been shown."""

    rewind: bool = False


class StoryPlay(StoryScene, PlayScene):
    """Adds the HUD, sound and the map, and holds the first death still until the player has seen the rewind."""

    uses_pointer = False
    _lesson_age: float | None = None
    _map_held = _has_begun = False

    def on_enter(self) -> None:
        self.dialogue_box = DialogueBox(continue_actions=["lantern"])
        super().on_enter()

    def on_level_start(self) -> None:
        world = self.world
        is_news = not self._has_begun or room_of(world) not in world.resource(Journey).rooms
        self._hud, self._signs, self._has_begun = StoryHud(room_title(world) * is_news), SignBubbles(), True
        self._sounds = LevelSounds(self.stage, world, str(world.resource(TileMap).level.properties.get("area", "")))

    def pause_menu(self) -> Scene:
        self.stage.audio.play(PlaySound("pause"))
        return StoryPause(self)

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
        self._hud.watch(self.playthrough)
        is_played = self.script is None and not self.playthrough.rewinding
        if is_played and any(death.by != death.player for death in self.world.events(Died)):
            if self.stage.save_file("story lessons", Lessons).load().rewind:
                self._hud.show("rewind")
            else:
                self._lesson_age = 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        seconds = min(seconds, 0.1)
        if self._lesson_age is not None:
            self._lesson_age += seconds
        self._hud.update(seconds, self.autosaved_ticks)
        self._sounds.update(seconds, rewinding=self.playthrough.rewinding)
        self._signs.update(self.stage, self.world, seconds)

    def draw(self, canvas: Canvas) -> None:
        if self._lesson_age is None:
            super().draw(canvas)
            return
        canvas.world(self.world)
        canvas.shade("shaders/rewind", amount=min(self._lesson_age / 0.4, 1.0))
        ((_, (_, at)),) = self.world.query(Bearer, Position)
        is_low = canvas.to_screen(self.world, at.x, at.y)[1] > 130 and self.stage.safe_area.width == canvas.width
        lines = [tr("Hold {rewind} to turn back time"), tr("or press {jump} to go back to the last lamp")]
        Painter(canvas, self.stage).faded(self._lesson_age / 0.4).panel(lines, canvas.width // 2, 24 if is_low else 156)

    def draw_hud(self, canvas: Canvas) -> None:
        painter, run, world = Painter(canvas, self.stage), self.playthrough, self.world
        for _, (_, at, light) in world.query(Spirit, Position, Light):
            if (blaze := min(light.radius / _BLAZE_FROM - 1, 1.0)) > 0:
                motion = float(not self.stage.preferences.reduced_shake)
                canvas.shade("shaders/eclipse", sun=canvas.to_screen(world, at.x, at.y), amount=blaze, motion=motion)
        draw_wires(painter, world)
        if self.stage.scenes[-1] is not self:
            return
        if run.rewinding:
            draw_rewind(painter, run.rewindable / run.game.settings.rewind)
        if not world.resource(Dialogue).active:
            self._signs.draw(painter, world)
            self._hud.draw(painter, world)

    def on_level_complete(self) -> None:
        if self.script is None and self.stage.may_autosave:
            record_finish(self.stage, Finish.of(self.playthrough))

    def on_finish(self) -> None:
        self.stage.replace(StoryEnding(Finish.of(self.playthrough)), fade=2 * FADE, everything=True)
