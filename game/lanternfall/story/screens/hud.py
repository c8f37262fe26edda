"""The story's HUD: the gems found, and news that comes and goes."""

from math import inf

from lanternfall.components.hero import Tally
from lanternfall.screens.painter import Painter, ease_out
from lanternfall.story.components import Bearer
from lanternfall.story.events import FlameChanged
from stepladder import CheckpointReached, Collected, Playthrough, Position, World, tr

_SECONDS = {"caption": 3.0, "gem": 2.5, "saved": 2.0, "rewind": 3.0}  # for which each kind of news stays


class StoryHud:
    """For one stay in a room, which it names with a `caption` if there is one."""

    def __init__(self, caption: str) -> None:
        self._caption, self._ages = caption, {"caption": 0.0} if caption else {}
        self._lamp, self._lamp_lit_at = 0, inf  # the time is in the run's ticks, until that has been saved

    def show(self, news: str) -> None:
        self._ages[news] = 0.0

    def watch(self, run: Playthrough) -> None:
        """Call it after each tick. A rewind takes all news back."""
        if run.rewinding:
            self._ages, self._lamp_lit_at = {}, inf
            return
        for event in run.world.events(CheckpointReached):
            self._lamp, self._lamp_lit_at = event.checkpoint, run.ticks
        if run.world.events(FlameChanged):
            news = (
                tr("The gems turn your light rose!"),
                tr("The gems turn your light mint!"),
                tr("The gems turn your light to starlight!"),
            )
            self._caption, self._ages = news[run.world.query(Bearer)[0][1][0].flame - 1], {"caption": 0.0}
        elif run.world.events(Collected):
            self.show("gem")

    def update(self, seconds: float, saved_ticks: int | None) -> None:
        self._ages = {news: age + seconds for news, age in self._ages.items() if age < _SECONDS[news]}
        if saved_ticks is not None and saved_ticks >= self._lamp_lit_at:
            self._lamp_lit_at = inf
            self.show("saved")

    def draw(self, painter: Painter, world: World) -> None:
        canvas, colors, safe = painter.canvas, painter.style.colors, painter.stage.safe_area
        gems, top = world.resource(Tally).gems, canvas.height - 5
        painter.icon("gem", 11, top - 6)
        painter.text(str(gems), 20, top)
        goal = next((flame for flame in world.query(Bearer)[0][1][0].flames if flame.gems > gems), None)
        if goal and gems in (1, goal.gems - 3):  # at the first gem, and once when each colour is near
            (hint := self._fading(painter, "gem")).icon("lantern", 11, top - 20)
            hint.text(tr("{count} more: new colour", count=goal.gems - gems), 20, top - 14, goal.color)
        if "saved" in self._ages and (lamp := world.find(self._lamp, Position)):
            x, y = canvas.to_screen(world, lamp.x, lamp.y + 30 + 8 * ease_out(self._ages["saved"] / 0.6))
            self._fading(painter, "saved").text(tr("Saved"), x, y, colors.good, align="center")
        if "rewind" in self._ages:
            reminder = tr("Hold {rewind} to turn back time, whenever you like")
            self._fading(painter, "rewind").panel([reminder], safe.left + safe.width // 2, 4)
        if "caption" not in self._ages:
            return
        caption = self._fading(painter, "caption")
        caption.text(self._caption, canvas.width // 2, top, colors.bright, align="center")
        caption.divider(canvas.width // 2, top - 17, 50 * ease_out(self._ages["caption"] / 0.8))
        if not painter.stage.uses_touch:  # which has a button called Map
            caption.prompt("{map} " + tr("Map"), canvas.width - 6, top, painter.style.theme.muted, align=1)

    def _fading(self, painter: Painter, news: str) -> Painter:
        age = self._ages.get(news, 0.0)
        return painter.faded(min(ease_out(age / 0.3), (_SECONDS[news] - age) / 0.5))
