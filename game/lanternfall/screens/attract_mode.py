"""Attract mode: plays a bundled replay when the title screen is idle."""

from lanternfall.screens.painter import Painter
from lanternfall.screens.style import style_of
from lanternfall.screens.title_backdrop import draw_logo
from stepladder import Canvas, Replay, Scene, tr


class AttractMode(Scene):
    """Plays under the title's music until it is over or anything is pressed."""

    touch_controls = ()

    def __init__(self, run: Replay) -> None:
        self._replay = run
        self._inputs = run.inputs()
        self._elapsed = 0.0

    def on_enter(self) -> None:
        self.playthrough = self._replay.start(self.stage.game)

    def on_exit(self) -> None:
        self.playthrough.close()

    def on_press(self, name: str) -> bool:
        self.stage.pop(fade=style_of(self.stage.game).pace.fade / 2)
        return True

    def update(self, seconds: float) -> None:
        pace, run = style_of(self.stage.game).pace, self.playthrough
        self._elapsed += seconds
        for _ in run.clock.advance(seconds):
            actions = next(self._inputs, None)
            if actions is None or run.completed or run.world.tick.elapsed > pace.attract_lasts:
                self.stage.pop(fade=pace.fade)
                return
            run.step(actions)

    def draw(self, canvas: Canvas) -> None:
        canvas.world(self.playthrough.world, self.playthrough.clock.alpha)
        painter = Painter(canvas, self.stage.game)
        draw_logo(painter, canvas.height - 30)
        if self._elapsed % 1.4 < 0.95:
            painter.text(
                tr(painter.style.words.tap if self.stage.uses_touch else painter.style.words.attract),
                canvas.width // 2,
                20,
                painter.style.colors.bright,
                align="center",
            )
