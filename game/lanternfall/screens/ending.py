"""Cutscenes over the valley, and the one that ends the time trials."""

from collections.abc import Mapping, Sequence

from lanternfall.screens.painter import Painter, ease_out, icon_widget
from lanternfall.screens.progress import Result
from lanternfall.screens.style import format_time, style_of
from lanternfall.screens.valley import BEACON, FLIGHT, SHOULDER, draw_flight, draw_valley
from stepladder import Canvas, PlayMusic, PlaySound, Scene, tr, ui

_LEAVES = 2.6  # seconds into an ending at which the flame sets off
_MIN_LINE_SECONDS = 0.8  # for which a line is up before a press moves on
_UNATTENDED_SECONDS = 6.0  # for which the totals stay up


class Cutscene(Scene):
    """Shows its `lines` in turn. The beacon chimes at the time `chime`."""

    touch_controls = ()
    elapsed = 0.0
    chime = _LEAVES + FLIGHT

    def lines(self) -> Sequence[str]:
        raise NotImplementedError

    @property
    def overtime(self) -> float:
        """Seconds since the last line; negative until then."""
        return self.elapsed - style_of(self.stage.game).pace.story_line * len(self.lines())

    def update(self, seconds: float) -> None:
        self.pass_time(min(seconds, 0.1))

    def pass_time(self, seconds: float) -> None:
        if self.elapsed < self.chime <= self.elapsed + seconds:
            self.stage.audio.play(PlaySound("light"))
        self.elapsed += seconds

    def draw(self, canvas: Canvas) -> None:
        painter, lasts = Painter(canvas, self.stage), style_of(self.stage.game).pace.story_line
        index, age = divmod(self.elapsed, lasts)
        for line in self.lines()[int(index) :][:1]:
            painter.faded(min(age, lasts - age) / 0.4).text(line, 160, canvas.height - 24, align="center", width=236)


class Ending(Cutscene):
    """The flame goes home. Then come the `totals`, by their icons' names. An `unattended` one quits by itself."""

    moths = False

    def __init__(self, totals: Mapping[str, str], *, unattended: bool = False) -> None:
        self.totals, self._unattended = totals, unattended

    def lines(self) -> Sequence[str]:
        return (
            tr("She climbed out as the night was ending,\nwith the lost light at her shoulder."),
            tr("It knew the rest of the way by itself."),
            tr("And one by one, the valley's windows answered."),
        )

    def on_enter(self) -> None:
        self.stage.audio.play(PlayMusic("ending", fade=2.0))

    def on_press(self, name: str) -> bool:
        lasts = style_of(self.stage.game).pace.story_line
        if self.overtime > _MIN_LINE_SECONDS:
            self.stage.back_to_title() if self.stage.title_scene else self.stage.quit()
        elif self.overtime < 0 and self.elapsed % lasts > _MIN_LINE_SECONDS:
            self.pass_time(lasts - self.elapsed % lasts)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._unattended and self.overtime > _UNATTENDED_SECONDS:
            self.stage.quit()

    def draw_backdrop(self, painter: Painter, home_for: float) -> None:
        draw_valley(painter, self.elapsed, ease_out(home_for / 2))

    def draw(self, canvas: Canvas) -> None:
        painter, game = Painter(canvas, self.stage), self.stage.game
        self.draw_backdrop(painter, self.elapsed - self.chime)
        if self.elapsed < self.chime:
            draw_flight(painter, SHOULDER, BEACON, self.elapsed, _LEAVES, moths=self.moths)
        super().draw(canvas)
        painter, colors = painter.faded(self.overtime / 0.8), painter.style.colors
        painter.text(tr("Thank you for playing"), 176, canvas.height - 14, colors.bright, align="center", scale=2)
        painter.text(tr("Made with Stepladder"), 176, canvas.height - 40, colors.key, align="center")
        if self.overtime > _MIN_LINE_SECONDS:
            totals = (ui.Row([icon_widget(game, icon), value]) for icon, value in self.totals.items())
            ui.draw(canvas, ui.Panel(ui.Row(totals, gap=10)), "bottom_right", margin=17)
        if self.overtime > 2 and self.overtime % 1.4 > 0.5:
            hint = tr("Tap the screen") if self.stage.uses_touch else tr("Press any key")
            painter.text(hint, canvas.width - 18, 15, painter.style.theme.muted, align="right")


def trial_totals(total: Result, stars: Sequence[bool]) -> dict[str, str]:
    """The whole game's numbers, for the Ending."""
    gems, earned = f"{total.gems}/{total.gems_in_level}", f"{sum(stars)}/{len(stars)}"
    return {"clock": format_time(total.seconds), "gem": gems, "skull": str(total.deaths), "star": earned}
