"""The opening, in which the flame leaves the beacon, and the ending, in which it learns to blink."""

from collections.abc import Callable, Sequence

from lanternfall.screens.ending import Cutscene, Ending
from lanternfall.screens.painter import Painter, ease_out
from lanternfall.screens.style import FADE, format_time
from lanternfall.screens.valley import BEACON, FLIGHT, MINE, draw_blinking_valley, draw_flight, draw_valley
from lanternfall.story.screens.finish import Finish
from lanternfall.story.screens.map_screen import gem_count
from stepladder import Canvas, Scene, tr


class Opening(Cutscene):
    """Three lines over the valley, and then the scene that `then` makes. Any press skips it."""

    chime = 3.6

    def __init__(self, then: Callable[[], Scene]) -> None:
        self._then = then

    def lines(self) -> Sequence[str]:
        return (
            tr("For three hundred years, the beacon kept the valley lit."),
            tr("One night its flame climbed out, and went down the old mine."),
            tr("Somebody had to go and ask why."),
        )

    def on_press(self, name: str) -> bool:
        self.stage.replace(self._then(), fade=FADE, everything=True)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.overtime > 0:
            self.on_press("")

    def draw(self, canvas: Canvas) -> None:
        painter, flown = Painter(canvas, self.stage), self.elapsed - self.chime
        draw_valley(painter, self.elapsed, 1 - ease_out(flown / 1.5), "opening_dark", "opening_lit")
        flame = painter.faded((flown > 0) * (FLIGHT + 0.6 - flown) / 0.6)
        draw_flight(flame, BEACON, MINE, self.elapsed, self.chime, moths=False)
        super().draw(canvas)
        skip = tr("A tap skips") if self.stage.uses_touch else tr("Any key skips")
        painter.text(skip, 6, canvas.height - 4, painter.style.theme.muted)


class StoryEnding(Ending):
    """The flame goes home and sees the stars, with the moths if it was let bring them."""

    def __init__(self, finish: Finish, *, unattended: bool = False) -> None:
        totals = {"clock": format_time(finish.seconds, hundredths=False), "gem": gem_count(finish.gems)}
        super().__init__(totals, unattended=unattended)
        self.moths = finish.moths

    def lines(self) -> Sequence[str]:
        return (
            tr("They climbed out while it was still night."),
            tr("The flame went home, took a breath, and blinked."),
            tr('"Oh," it said. "All those small lights. And we brought our own!"')
            if self.moths
            else tr('"Oh," it said. "Look at all the small lights."'),
            tr("And that is why beacons blink."),
        )

    def draw_backdrop(self, painter: Painter, home_for: float) -> None:
        draw_blinking_valley(painter, self.elapsed, home_for, moths=self.moths)
