"""A title screen, a HUD, a results screen and an option of the game's own."""

import stepladder as sl

LEVELS = [
    """
    ..........o.........
    .........---........
    ..@...o.........E...
    ####################
    """,
    """
    ..............o.E...
    ..........H#######..
    ..........H.........
    ..@..^^...H...o.....
    ####################
    """,
]


class Options(sl.OptionsMenu):
    hints = True

    def items(self) -> list[sl.MenuItem]:
        items = super().items()
        items.insert(-1, sl.Toggle("Hints", Options.hints, lambda on: setattr(Options, "hints", on)))
        return items


class Play(sl.PlayScene):
    def draw_hud(self, canvas: sl.Canvas) -> None:
        super().draw_hud(canvas)
        if Options.hints:
            hint = f"{self.stage.label('jump')} jumps, {self.stage.label('pause')} pauses"
            canvas.text(hint, canvas.width - 4, canvas.height - 14, align="right", outline=(0, 0, 0))

    def on_level_complete(self) -> None:
        self.stage.push(sl.Menu("Level complete", [sl.Button("Go on", self.stage.pop)]))

    def pause_menu(self) -> sl.Scene:
        return sl.PauseMenu(self, options=Options())


class Title(sl.Menu):
    def __init__(self) -> None:
        super().__init__(position=(0.5, 0.35))

    def items(self) -> list[sl.MenuItem]:
        return [
            sl.Button("Play", self.stage.play),
            sl.Button("Options", lambda: self.stage.push(Options())),
            sl.Button("Quit", self.stage.quit),
        ]

    def draw(self, canvas: sl.Canvas) -> None:
        canvas.rect(0, 0, canvas.width, canvas.height, (30, 44, 72))
        canvas.text("Two Rooms", canvas.width / 2, canvas.height * 0.62, align="center", scale=3)
        super().draw(canvas)


if __name__ == "__main__":
    sl.run(sl.Game("Two Rooms", levels=LEVELS), title_scene=Title, play_scene=Play)
