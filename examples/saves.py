"""A best time that is still there on the next start."""

from dataclasses import dataclass

import stepladder as sl

TRACK = """
    ..@....^....^^....E.
    ####################
"""


@dataclass
class Record:
    runs: int = 0
    best_seconds: float | None = None


class Race(sl.PlayScene):
    def on_enter(self) -> None:
        super().on_enter()
        self.file = self.stage.save_file("record", Record)
        self.record = self.file.load()

    def on_finish(self) -> None:
        seconds = self.playthrough.ticks / self.stage.game.settings.rate
        self.record.runs += 1
        self.record.best_seconds = min(seconds, self.record.best_seconds or seconds)
        self.file.save(self.record)
        self.stage.notify(f"{seconds:.2f} s")
        self.stage.replace(Race(), fade=0.5)

    def draw_hud(self, canvas: sl.Canvas) -> None:
        best = self.record.best_seconds
        line = "Reach the door" if best is None else f"Best of {self.record.runs}: {best:.2f} s"
        canvas.text(line, 4, canvas.height - 14, outline=(0, 0, 0))


if __name__ == "__main__":
    sl.run(sl.Game("Best Time", levels=[TRACK]), play_scene=Race)
