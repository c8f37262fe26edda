"""The race's lobby, and the race itself."""

import math

from lanternfall.race.game import PLAYERS, RACE, Heat, Held, WantsRematch
from lanternfall.race.racer import COUNTDOWN, Racer
from lanternfall.screens.hud import Hud
from lanternfall.screens.level_info import read_level_info
from lanternfall.screens.options import Options
from lanternfall.screens.painter import Painter
from lanternfall.screens.progress import progress_file
from lanternfall.screens.sounds import LevelSounds
from lanternfall.screens.style import format_time
from stepladder import Button, Canvas, MenuItem, PauseMenu, PlayScene, Scene, Score, World, net, tr, ui

_GO_TICKS = 45  # for which "Go!" stays
_RIVAL_BUFFER = 3  # ticks of the rival's input that are kept in hand, so that uneven packets don't show


class RaceLobby(net.Lobby):
    """The stock lobby, with a choice among the levels that the host has opened."""

    def __init__(self) -> None:
        super().__init__(Race, players=len(PLAYERS), game=RACE)
        self.title = tr("Race a friend")

    def on_enter(self) -> None:
        super().on_enter()
        game, progress = self.stage.game, progress_file(self.stage).load()
        opened = [key for key in game.levels if progress.is_open(key, game.levels)]
        self._titles = {key: read_level_info(game, key).title for key in opened}
        self.level = opened[0]

    def items(self) -> list[MenuItem]:
        host, *others = super().items()
        return [host, ui.Choice(tr("Level"), self.level, self._titles, self._choose), *others] if others else [host]

    def _choose(self, level: str) -> None:
        self.level = level


class RaceMenu(PauseMenu):
    def __init__(self, race: "Race") -> None:
        super().__init__(race, options=Options())
        self._race = race
        self.selected = int(race.own.run.completed)

    def items(self) -> list[MenuItem]:
        resume, _, *others = super().items()
        return [resume, Button(tr("Race again"), self._race_again, enabled=not self._race.why_alone), *others]

    def _race_again(self) -> None:
        self._race.restart()
        self.stage.pop()


class Race(PlayScene):
    """It shows this player's run, and not the match's own world, which is empty."""

    uses_pointer = False
    touch_controls = ("left", "right", "up", "down", "jump", "pause")
    _heard: World | None = None

    def on_enter(self) -> None:
        session = net.session_of(self)
        assert session is not None
        self._session = session
        game, level = self.stage.game, self.playthrough.level
        self.own, self.rival = (Racer(game, level, n) for n in sorted(PLAYERS, key=lambda n: n != session.player))
        self._music, self._hud = read_level_info(game, level).music, Hud()
        self.playthrough.subscribe(Held, self.own.waiting.append, once=True)  # one's own input is never a guess
        stop_hearing_the_rival = session.subscribe(Held, self.rival.waiting.append)
        session.subscribe(net.PlayerLeft, lambda _: stop_hearing_the_rival())  # what follows is nobody's input
        super().on_enter()

    def on_exit(self) -> None:
        super().on_exit()
        self.own.run.close()
        self.rival.run.close()

    def pause_menu(self) -> Scene:
        return RaceMenu(self)

    def restart(self) -> None:
        """Ask for a rematch, which begins once both have."""
        if self._session.player not in self.world.resource(Heat).asking:
            self.send(WantsRematch(self._session.player))

    @property
    def why_alone(self) -> str:
        return "".join(map(self._session.why_left, PLAYERS))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        ticks = len(self.own.waiting)
        self.own.advance(ticks)
        self.rival.advance(ticks + (len(self.rival.waiting) > ticks + _RIVAL_BUFFER))
        world = self.own.run.world
        if world is not self._heard:
            self._heard, self._sounds = world, LevelSounds(self.stage, world, self._music)
            self.listen_to(self.own.run)
        self._sounds.update(seconds, rewinding=False)
        self._hud.update(world, seconds)

    def verdict(self) -> str:
        """Who has won, or "" while that is open or this player is still running. The rival's ticks are confirmed."""
        own, rival = self.own.run, self.rival.run
        if not own.completed:
            return ""
        if not (rival.completed or rival.ticks >= own.ticks):
            return tr("No result") if self.why_alone and not self.rival.waiting else ""
        if rival.completed and rival.ticks <= own.ticks:
            return tr("A dead heat!") if rival.ticks == own.ticks else tr("Your friend wins!")
        return tr("You win!")

    def draw(self, canvas: Canvas) -> None:
        own, rival, alpha = self.own.run, self.rival.run, self.playthrough.clock.alpha
        shown = len(self._session.connected) > 1 and not rival.completed
        ghost = self.rival.as_ghost(alpha, own.world) if shown else []
        canvas.world(own.world, 1.0 if own.completed else alpha, extras=ghost)
        painter = Painter(canvas, self.stage)
        self._hud.draw(painter, own.world, own.world.resource(Score).deaths, timer=True)
        if self.stage.scenes[-1] is self:
            self._draw_standing(painter)

    def _draw_standing(self, painter: Painter) -> None:
        canvas, colors, to_go = painter.canvas, painter.style.colors, COUNTDOWN - self.own.number
        own, rival = (format_time(each.seconds) for each in (self.own, self.rival))
        if to_go > -_GO_TICKS:
            count = str(math.ceil(to_go / self.playthrough.clock.rate)) if to_go > 0 else tr("Go!")
            painter.text(count, canvas.width // 2, canvas.height - 40, colors.bright, align="center", scale=4)
        elif self.own.run.completed:
            pause = self.stage.label("pause")
            lines = [
                ui.Label(self.verdict(), color=colors.bright, scale=2),
                ui.Label(tr("You: {time}", time=own)),
                ui.Label(tr("Your friend: {time}", time=rival if self.rival.run.completed else "...")),
                ui.Label(self._news() or tr("{key}: race again, or leave", key=pause), color=colors.key),
            ]
            ui.draw(canvas, ui.Panel(ui.Column([*lines], align="center")), "center")
        else:
            text = self._news() or (tr("Your friend: {time}", time=rival) if self.rival.run.completed else "")
            painter.text(text, canvas.width // 2, canvas.height - 20, colors.key, align="center")

    def _news(self) -> str:
        asking, pause = self.world.resource(Heat).asking, self.stage.label("pause")
        if self.why_alone:
            return f"{self.why_alone} {tr('{key}: leave', key=pause)}"
        if self._session.player in asking:
            return tr("Waiting for your friend to race again...")
        return tr("Your friend wants to race again. {key}: answer", key=pause) if asking else ""
