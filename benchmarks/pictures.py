"""Preparing a frame of each kind of picture, small and large, beside as many still sprites."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

import stepladder as sl
from benchmarks.harness import median, ratio, report, take_turns
from stepladder import ui
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.frame_canvas import FrameCanvas
from stepladder.shell.render.terrain_renderer import STOCK_FOLDER
from stepladder.shell.render.world_renderer import RenderResources

WIDTH, HEIGHT = 1600, 960
ASSETS = sl.Assets(STOCK_FOLDER)
STAR = ((0, 8), (2, 2), (8, 2), (3, -2), (5, -8), (0, -4), (-5, -8), (-3, -2), (-8, 2), (-2, 2))

Frame = Callable[[], object]


def new_canvas() -> FrameCanvas:
    resources = RenderResources(size=(WIDTH, HEIGHT), smooth=False, assets=ASSETS, atlas=Atlas())
    return FrameCanvas(resources, lambda view: None)  # type: ignore[arg-type, return-value]


def frame_of(world: sl.World, change: Frame = lambda: None) -> Frame:
    canvas = new_canvas()

    def draw() -> None:
        change()
        canvas.begin(1 / 60)
        canvas.world(world, 0.5)

    draw()
    return draw


def places(count: int) -> list[tuple[float, float]]:
    chance = random.Random(count)
    return [(chance.uniform(100, WIDTH - 100), chance.uniform(100, HEIGHT - 100)) for _ in range(count)]


def crowd(count: int, make: Callable[[], Any], change: Callable[[Any], object] | None = None) -> Frame:
    """A frame of entities that each have what `make` returns, which `change` is given before each frame."""
    world, parts = sl.World(*sl.default_systems()), [make() for _ in range(count)]
    world.set_resource(ASSETS)
    for (x, y), part in zip(places(count), parts, strict=True):
        world.spawn(sl.Position(x, y), sl.Velocity(40, 20), part)
    world.step(20)
    return frame_of(world, lambda: change and [change(part) for part in parts])


def turn(part: Any) -> None:
    part.angle += 1.37


def fade(part: Any) -> None:
    part.opacity = (part.opacity + 0.013) % 1


def count_up(text: sl.Text) -> None:
    text.text = str(random.randrange(99999))


def sprite() -> sl.Sprite:
    return sl.Sprite("stock/enemy")


def outlined() -> sl.Text:
    return sl.Text(str(random.randrange(9999)), outline=(0, 0, 0))


def children(count: int) -> Frame:
    world = sl.World(*sl.default_systems())
    world.set_resource(ASSETS)
    for x, y in places(count // 2):
        parent = world.spawn(sl.Position(x, y), sl.Sprite("stock/enemy", opacity=0.5))
        world.spawn(sl.Position(x, y), sprite(), sl.Attached(parent, relative_z=True))
    return frame_of(world)


def particles(count: int, spin: float = 0.0) -> Frame:
    world = sl.World()
    draw = frame_of(world)
    world.emit(sl.Burst(sl.Particles(count=count, life=(5, 6), drag=1, spin=spin), WIDTH / 2, HEIGHT / 2))
    world.step(3)
    return draw


def painted(paint: Callable[[FrameCanvas, float, float], object], count: int) -> Frame:
    canvas, points = new_canvas(), places(count)

    def draw() -> None:
        canvas.begin(1 / 60)
        for x, y in points:
            paint(canvas, x, y)

    return draw


def inventory(count: int) -> Frame:
    canvas = new_canvas()

    def draw() -> None:
        canvas.begin(1 / 60)
        slots = [ui.Slot(ui.Label("*"), count=number + 2) for number in range(count)]
        ui.draw(canvas, ui.Panel(ui.Grid(slots, columns=8)), "center")

    return draw


def lights(count: int, *, shadows: bool) -> Frame:
    """A tick and its frame, in a field with a pillar in every fourth cell each way."""
    rows = ["".join("#" if column % 4 == row % 4 == 1 else "." for column in range(100)) for row in range(60)]
    world = sl.Game("Lights", levels=["\n".join(rows)], mode="topdown").load()
    world.set_resource(sl.Ambient((30, 30, 60)))
    for x, y in places(count):
        world.spawn(sl.Position(x // 64 * 64 + 56, y), sl.Velocity(0, 30), sl.Light(120, shadows=shadows))
    return frame_of(world, world.step)


CASES: list[tuple[str, Callable[[int], Frame], tuple[int, int], str]] = [
    ("outlined Texts that change", partial(crowd, make=outlined, change=count_up), (20, 500), "at most 15×"),
    ("outlined Texts that stay", partial(crowd, make=outlined), (20, 500), ""),
    ("outlined Texts that fade", partial(crowd, make=outlined, change=fade), (20, 500), ""),
    ("particles", particles, (500, 10_000), ""),
    ("spinning particles", partial(particles, spin=180), (500, 10_000), ""),
    ("Emitters", partial(crowd, make=lambda: sl.Emitter(sl.Particles(), 20)), (20, 500), ""),
    ("turning Sprites", partial(crowd, make=sprite, change=turn), (100, 2000), ""),
    ("Sprites, of which half inherit", children, (100, 2000), ""),
    ("round Shapes", partial(crowd, make=lambda: sl.Shape(8, 8, kind="ellipse")), (100, 2000), ""),
    ("turning stars", partial(crowd, make=lambda: sl.Shape(kind="polygon", points=STAR), change=turn), (100, 2000), ""),
    ("Lines of ten points", partial(crowd, make=lambda: sl.Line(STAR)), (20, 500), ""),
    ("Trails", partial(crowd, make=sl.Trail), (20, 500), ""),
    ("calls of `canvas.rect`", partial(painted, lambda on, x, y: on.rect(x, y, x / 50, 2, "red")), (100, 2000), ""),
    ("calls of `canvas.line`", partial(painted, lambda on, x, y: on.line(x, y, y, x, "red")), (100, 2000), ""),
    ("calls of `canvas.text`", partial(painted, lambda on, x, y: on.text("Score", x, y)), (20, 500), ""),
    ("Slots in a Grid, built anew", inventory, (8, 64), ""),
]


def main() -> None:
    for name, make, counts, target in CASES:
        measured = []
        for count in counts:
            times = take_turns({"ours": make(count), "sprites": crowd(count, sprite)}, rounds=11)
            ours = times["ours"]
            measured.append(f"{count:,}: {median(ours) * 1e3:.2f} ms, {ratio(ours, times['sprites']):.1f}× sprites")
        report(f"Prepare a frame of {name}", "; ".join(measured), target)
    for count in (1, 16):
        times = take_turns({"ours": lights(count, shadows=True), "plain": lights(count, shadows=False)})
        measured = [f"{median(times['ours']) * 1e3:.2f} ms", f"{ratio(times['ours'], times['plain']):.1f}× no shadows"]
        report(f"A tick and a frame of moving lights with shadows: {count}", ", ".join(measured))


if __name__ == "__main__":
    main()
