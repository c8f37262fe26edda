"""The scene in which the time trials are played."""

from lanternfall.components.hero import Tally
from lanternfall.screens.ending import Ending, trial_totals
from lanternfall.screens.ghost import Ghost
from lanternfall.screens.hud import Hud, draw_rewind, draw_title_card
from lanternfall.screens.level_info import read_level_info, stars_of
from lanternfall.screens.painter import Painter, ease_out
from lanternfall.screens.pause import TrialPause
from lanternfall.screens.progress import Progress, Result, progress_file, total
from lanternfall.screens.results import Results
from lanternfall.screens.sign_bubble import SignBubbles
from lanternfall.screens.sounds import LevelSounds
from lanternfall.screens.spike_view import showing_spikes
from lanternfall.screens.style import FADE, style_of
from stepladder import Canvas, History, Player, PlayScene, PlaySound, Position, Scene, Score, tr

_MOVES = ("left", "right", "up", "down", "jump")  # any of these starts the clock
_TITLE_TOP = 72  # pixels; a level's title goes below the hero unless she is lower than this
_TITLE_PLACEMENT_SECONDS = 0.2  # seconds


class Play(PlayScene):
    """Adds the HUD, sound, the ghost and the rewind assist, and saves what the player achieves."""

    uses_pointer = False
    _title_card_level = ""

    @property
    def is_scripted(self) -> bool:
        """Whether the input is a script's or a replay's. Nothing is saved then, and no screen waits for a key."""
        return self.script is not None

    @property
    def deaths(self) -> int:
        """In this level."""
        return self.world.resource(Score).deaths - self._earlier_deaths

    @property
    def started_at(self) -> float:
        """The level's time at the player's first move, which the clock counts from. Until then, it is now."""
        now = self.world.tick.elapsed
        return now if self._first_move is None else min(self._first_move, now)

    def on_level_start(self) -> None:
        key, world = self.playthrough.level, self.world
        if key != self._title_card_level:
            self._title_card_level, self._elapsed, self._title_low = key, 0.0, True
        self.info = read_level_info(self.stage.game, key)
        self._signs, self._hud = SignBubbles(), Hud()
        self._sounds = LevelSounds(self.stage, world, self.info.music)
        self._earlier_deaths = world.resource(Score).deaths
        self._saves_progress = bool(self.info.number) and not (self.is_scripted or self.playthrough.edited)
        self._ghost = Ghost(self.stage, key) if self._saves_progress else None
        self._history: History | None = None
        self._rewinding = self._rewound = False
        self._first_move = 0.0 if self.is_scripted else None
        self._read_progress()
        if self._saves_progress and self._progress.current != key and key not in self._progress.records:
            self._progress.current = key
            progress_file(self.stage).save(self._progress)

    def on_resume(self) -> None:
        super().on_resume()
        self._read_progress()

    def pause_menu(self) -> Scene:
        from lanternfall.screens.level_select import LevelSelect  # which starts this scene in its turn

        self.stage.audio.play(PlaySound("pause"))
        return TrialPause(self, lambda: LevelSelect(self.info.key))

    def step(self, actions: dict[str, float], dt: float) -> bool:
        if self._first_move is None:
            if any(actions.get(move) for move in _MOVES):
                self._first_move = self.world.tick.elapsed
            elif self._saves_progress and self.stage.folder is not None and "restart" not in actions:
                return True  # where ghosts are kept, the level waits, so that every run meets the same lifts and bats
        asked = actions.pop("rewind", 0.0) > 0.5
        self._rewinding = asked and self._history is not None
        if self._rewinding and self._history is not None and "restart" not in actions:
            self._rewound |= self._history.rewind() > 0
            return True
        super().step(actions, dt)
        if self._history is not None and self.world.tick.number % style_of(self.stage.game).pace.rewind_speed == 0:
            self._history.record()  # only the moments that a rewind will show
        if self._ghost is not None:
            self._ghost.record(self.world)
        return False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._elapsed += min(seconds, 0.1)  # the frame that loads a level must not use up its title
        self._hud.update(self.world, seconds)
        self._sounds.update(seconds, rewinding=self._rewinding)
        self._signs.update(self.stage, self.world, seconds)
        if self._signs.shown and not self._title_low:  # a sign would overlap the title card, so end that early
            self._elapsed = max(self._elapsed, style_of(self.stage.game).pace.title_card - 0.3)

    def draw(self, canvas: Canvas) -> None:
        game, over = self.stage.game, self.playthrough.completed
        alpha = 1.0 if over or self._rewinding else self.playthrough.clock.alpha
        ghost = self._ghost if self._progress.ghost and not over else None
        with showing_spikes(self.world, canvas.height):
            canvas.world(self.world, alpha, extras=ghost.sprites(game, self.world, alpha) if ghost else ())
        if not over:
            self.draw_hud(canvas)

    def draw_hud(self, canvas: Canvas) -> None:
        painter = Painter(canvas, self.stage)
        if self._rewinding and self._history is not None and self.stage.scenes[-1] is self:
            seconds = self._history.behind * painter.style.pace.rewind_speed / self.playthrough.clock.rate
            draw_rewind(painter, seconds / painter.style.pace.rewind_seconds)
        if self.stage.scenes[-1] is self:
            if self._elapsed < painter.style.pace.title_card:
                self._draw_title(painter)
            self._signs.draw(painter, self.world)
        painter = painter.faded(ease_out(self._elapsed / 0.5))
        self._hud.draw(painter, self.world, self.deaths, timer=self._progress.timer, started_at=self.started_at)
        if self._first_move is None and self.stage.scenes[-1] is self:
            hint = painter.faded((self._elapsed - painter.style.pace.title_card) / 0.5)
            hint.text(tr("The clock starts when you move."), canvas.width // 2, canvas.height - 5, align="center")

    def result(self) -> Result:
        """How this level has gone so far."""
        tally, seconds = self.world.resource(Tally), round(self.world.tick.elapsed - self.started_at, 2)
        secrets = tally.secrets, tally.secrets_in_level
        return Result(seconds, tally.gems, tally.gems_in_level, self.deaths, *secrets, self._rewound)

    def on_level_complete(self) -> None:
        game, key, result = self.stage.game, self.info.key, self.result()
        self._read_progress()
        self._saves_progress &= not self.playthrough.edited
        record = self._progress.records.get(key) if self._saves_progress else None
        if self._saves_progress:
            if self._progress.add(key, result) and self._ghost is not None:
                self._ghost.save_as_best()
            if record is None:  # a second try at an earlier level leaves Continue where it was
                self._progress.current = (*game.levels, "")[self.info.number]
            progress_file(self.stage).save(self._progress)
        self.stage.push(Results(self, self.info, result, record))

    def on_finish(self) -> None:
        if not self.info.number:  # a map from outside the game doesn't end its story
            super().on_finish()
            return
        game = self.stage.game
        saved = {key: record for key, record in self._progress.records.items() if key in game.levels}
        records = saved if self._saves_progress else {self.info.key: self.result()}
        ending = Ending(trial_totals(total([*records.values()]), stars_of(game, records)))
        self.stage.replace(ending, fade=2 * FADE, everything=True)

    def _draw_title(self, painter: Painter) -> None:
        for _, (_, at) in self.world.query(Player, Position)[:1]:
            clearance = painter.canvas.to_screen(self.world, at.x, at.y)[1] - _TITLE_TOP
            if self._elapsed < _TITLE_PLACEMENT_SECONDS:
                self._title_low = clearance > 0
            if self._title_low:
                painter = painter.faded(min(1.0, max(0.3, 1 + clearance / 20)))  # she is never hidden by it
        draw_title_card(painter, self.info, self._elapsed, low=self._title_low)

    def _read_progress(self) -> None:
        self._progress: Progress = progress_file(self.stage).load()
        self.touch_controls = [*_MOVES, *["rewind"] * self._progress.assist, "pause"]
        if not self._progress.assist or self.is_scripted:
            self._history, self._rewinding = None, False
        elif self._history is None:
            pace = style_of(self.stage.game).pace
            self._history = History(self.playthrough, seconds=pace.rewind_seconds / pace.rewind_speed)
