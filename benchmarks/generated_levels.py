"""Generated levels, fog and the minimap, in a cave of the usual size and in one with ten times its cells."""

import tempfile
from pathlib import Path
from random import Random

import stepladder as sl
from benchmarks.harness import median, report, take_turns
from stepladder.shell.render.context import hidden_window


def measure(width: int, height: int, radius: int) -> None:
    def cave(random: Random, _number: int) -> str:
        cells = random.choices(".#o", (85, 13, 2), k=width * height)
        cells[height // 2 * width + width // 2] = "@"
        return "\n".join("".join(cells[row * width : (row + 1) * width]) for row in range(height))

    art = {"solid": "stock/cave_wall", "air": "stock/cave_floor"}
    game = sl.Game("Caves", mode="topdown", levels=[cave], tile_art=art, prefabs={"Player": [sl.Sight(radius)]})
    run, renderer, chance = sl.Playthrough(game), sl.Renderer(resolution=(320, 180)), Random(1)

    def descend() -> None:
        run.send(sl.LevelCompleted(to="cave"))
        run.step([])
        run.enter_next()

    def look() -> None:
        at = run.world.query(sl.Sight, sl.Position)[0][1][1]
        at.teleport(chance.randrange(width) * 16 + 8, chance.randrange(height) * 16 + 8)
        sl.SightSystem().process(run.world.tick)

    def draw() -> None:
        canvas = renderer.begin()
        canvas.world(run.world)
        sl.draw_minimap(canvas, run.world, 0, 0, size=1)

    size = f"{width}×{height}"
    report(f"Entering a generated level of {size}", f"{median(take_turns({'': descend}, 5)['']) * 1e3:.1f} ms")
    report(f"… a new field of view of radius {radius}", f"{median(take_turns({'': look}, 100)['']) * 1e3:.2f} ms")
    report("… preparing a frame with fog and a minimap", f"{median(take_turns({'': draw}, 30)['']) * 1e3:.2f} ms")
    with tempfile.TemporaryDirectory() as folder:
        run.save(file := Path(folder, "slot.json"))
        report("… its saved game", f"{file.stat().st_size / 1e3:.0f} kB")


if __name__ == "__main__":
    hidden_window()
    measure(60, 40, 8)
    measure(190, 127, 25)
