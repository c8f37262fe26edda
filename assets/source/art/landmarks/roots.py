"""The landmarks of the way out, where roots and moonlight come down from the night above."""

from __future__ import annotations

from collections.abc import Callable

from art.indexed_image import IndexedImage, Point
from art.landmarks.pen import BONE, BRASS, COPPER, VIOLET, WOOD, Landmark, Pen, arc, curve, mirror, polar, wave
from art.noise import hash_noise
from art.stone_patterns import TILE

_BARK, _LEAF, _FEATHER = "0abc4", "0gGh", "1cdef"


def _root(pen: Pen, radius: float, *points: Point) -> None:
    """It tapers to nothing, and has rootlets and ivy."""
    line = curve(*points)
    for number, (x, y) in enumerate(line[4:-2:5]):
        way, long = number % 2 * 2 - 1, 10 + hash_noise("rootlet", int(x)) * 16
        pen.tube(curve((x, y), (x + way * long * 0.6, y + 5), (x + way * long / 2, y + long)), 1.8, _BARK, tip=0.5)
    pen.tube(line, radius, _BARK, tip=0.8, grain=0.7)
    for number, (x, y) in enumerate(line[1 : len(line) // 2]):
        pen.ball(*polar(x, y, radius * 0.7, number * 137), 2.6, _LEAF, 0.7)


def _rift(pen: Pen, x: float, y: float, radius: float, squash: float, phase: float) -> None:
    """A ragged hole in the rock, with the sky behind it."""
    rim = [(angle, radius * (0.8 + hash_noise("rift", angle) * 0.2)) for angle in range(0, 360, 15)]
    for angle, far in rim:
        pen.ball(*polar(x, y, far + 2, angle, squash), 4 + radius / 14, "01234")
    pen.night_sky([polar(x, y, far, angle, squash) for angle, far in rim], phase)


def _sieve(pen: Pen, phase: float) -> None:
    def hoop(radius: float, down: float = 0) -> list[Point]:
        return [(x, y + down + (x - 88) * 0.3) for x, y in arc(88, 66, radius, squash=0.42)]

    _rift(pen, 92, 10, 52, 0.42, phase)
    for down in (10, 7, 4):
        pen.tube(hoop(46, down), 2.4, BRASS, grain=0.5)
    mesh = IndexedImage(pen.body.width, pen.body.height)
    mesh.polygon(hoop(45), "t")
    for x, y in mesh.pixels:
        pen.body.put(x, y, "6" if (x + y) % 6 == 0 or (x - y) % 6 == 0 else "u")
    pen.tube(hoop(46), 2.4, _FEATHER)
    _root(pen, 7, (26, -4), (14, 26), (46, 44), (34, 76), (44, 116))
    _root(pen, 8, (150, -4), (166, 34), (128, 66), (146, 96), (136, 138))
    for ray in range(9):
        x, top = 58 + ray * 8, 90 + ray * 1.6 - abs(ray - 4.5) * abs(ray - 4.5) / 3
        for down in range(int(40 + hash_noise("sifted", ray) * 26)):
            bright = (down / 24 - phase + hash_noise("sifting", ray)) % 1 < 0.12
            pen.glow.box(round(x - down / 7), round(top + down), 2, 1, "L" if bright else "Bu"[down > 28])
    pen.halo(90, 44, 44, "tu", 0.8)


def _owl(pen: Pen, phase: float) -> None:
    pen.night_sky([(58, 0), (122, 0), (114, 14), (66, 14)], phase)
    pen.tube([(58, 0), (66, 14), (114, 14), (122, 0)], 2, WOOD)
    for plank in range(4):
        x, y = 120 - plank * 2.4, plank * 5
        pen.slab([(x, y), (x + 18, y + 28), (x + 14, y + 33), (x - 3, y + 5)], BRASS)
    pen.tube(arc(130, 38, 3), 1, BONE)
    _root(pen, 8, (6, -4), (4, 50), (30, 90), (70, 76), (112, 100))
    pen.tube([(52, 74), (46, 92)], 5, _FEATHER[:4], tip=3)
    pen.ball(54, 58, 17, _FEATHER, 1.25)
    for row in range(4):
        for x in range(47 + row % 2 * 3, 63, 6):
            pen.stroke([(x - 1, 55 + row * 5), (x, 57 + row * 5), (x + 1, 55 + row * 5)], "c")
    wing, tuft = curve((40, 46), (34, 62), (43, 80)), curve((44, 28), (42, 22), (36, 18))
    for line in (wing, mirror(wing, 54)):
        pen.tube(line, 6, BRASS, tip=2, grain=0.8)
    for line in (tuft, mirror(tuft, 54)):
        pen.tube(line, 4, BRASS, tip=0.8)
    pen.ball(54, 36, 17, BRASS, 0.82)
    for x in (47, 61):
        pen.ball(x, 37, 8, "bf77")
        pen.ball(x, 80, 3, "1dy", 0.7)
    pen.tube([(54, 39), (54, 46)], 2, "1oy", tip=0.6)
    pen.beam(90, 14, 96, (46, 70), -0.3, phase)
    for x in (47, 61):
        if phase > 0.9:
            pen.stroke(arc(x - 0.5, 36, 4, 20, 160, 0.6), "b")
            continue
        for picture in (pen.body, pen.glow):
            picture.oval(x, 37, 4.6, 4.6, "y")
            picture.oval(x + round(wave(phase)), 37, 2.4, 2.8, "0")


def _moon(pen: Pen, phase: float) -> None:
    _rift(pen, 116, 88, 84, 0.74, phase)
    pen.body.oval(122, 84, 36, 36, "B")
    pen.glow.oval(122, 84, 36, 36, "u")
    for picture, face, sea in ((pen.body, "7", "5"), (pen.glow, "6", "4")):
        picture.oval(122, 84, 28, 28, face)
        for x, y, size in ((112, 72, 7), (131, 76, 4), (134, 92, 8), (116, 98, 4), (104, 86, 3), (126, 64, 2)):
            picture.oval(x, y, size, size * 0.85, sea)
    _root(pen, 6, (196, 24), (176, 50), (204, 96), (180, 140), (192, 190))
    _root(pen, 4, (84, 20), (92, 44), (72, 60), (82, 84))
    trunk = [(46, 16), (18, 90), (52, 170), (14, 260), (64, 350), (20, 440), (58, 520), (30, 600)]
    _root(pen, 7, (44, 330), (84, 400), (70, 470), (104, 550))
    _root(pen, 15, *trunk)
    pen.beam(122, 146, 608, (70, 130), 0, phase)


def _glowcaps(pen: Pen, x: float, y: float, size: float, ramp: str, phase: float) -> None:
    """A clump of toadstools that stands at x, y. Their tilted caps shine, and spores rise from them."""
    for side, share in ((-1.0, 0.6), (0.1, 1.0), (0.9, 0.45)):
        tall, radius = size * share, size * share * 0.36
        top = (x + side * size * 0.45, y - tall)
        pen.tube(curve((x + side * 5, y + 4), (x + side * 4, y - tall / 2), top), 1.5 + radius / 6, BONE, tip=1.5)
        cap = [(px, py + (px - top[0]) * (side * 0.35 + 0.2)) for px, py in arc(*top, radius, 170, 370, 0.8)]
        pen.slab(cap, ramp)
        pen.glow.polygon(cap, ramp[2])
        for angle in (215, 262, 310):
            spot = polar(*top, radius * 0.55, angle, 0.8)
            pen.glow.oval(*spot, 1 + radius / 12, 1 + radius / 14, ramp[4])
        pen.glint(round(top[0] + radius), round(top[1] - radius - 6), phase + share * 3, ramp[3:])
    pen.halo(x, y - size * 0.7, size * 0.9, ramp[0] + ramp[1])


def _blossom(pen: Pen, start: Point, end: Point) -> None:
    """A vine that sags between two points, hung with pale violet flowers."""
    line = curve(start, ((start[0] + end[0]) / 2, max(start[1], end[1]) + 26), end)
    pen.tube(line, 2, _BARK)
    for x, y in line[::2]:
        long = 8 + int(hash_noise("blossom", int(x)) * 20)
        for down in range(2, long, 3):
            at = x + down % 2 * 2 - 1, y + down
            pen.ball(*at, 3.2 - 2 * down / long, VIOLET)
            pen.glow.oval(*at, 1.6, 1.4, "pP"[down > long / 2])
        pen.ball(x + 3, y - 1, 3, _LEAF, 0.7)


def _skylight(pen: Pen, x: int, y: int, bottom: int, phase: float) -> None:
    _rift(pen, x, y, 30, 0.5, phase)
    pen.beam(x, y + 10, bottom, (36, 64), -0.25, phase)


def _inset(pen: Pen, draw: Callable[[Pen, float], None], phase: float, column: int, row: int) -> None:
    part = Pen(pen.body.width, pen.body.height)
    draw(part, phase)
    pen.body.paste(part.body, column * TILE, row * TILE)
    pen.glow.paste(part.glow, column * TILE, row * TILE)


def _sieve_hall(pen: Pen, phase: float) -> None:
    """Its top left is the room's, as the chain hall's is."""
    _skylight(pen, 136, 70, 144, phase)
    _blossom(pen, (160, 84), (256, 92))
    _glowcaps(pen, 84, 144, 26, COPPER, phase)
    _root(pen, 9, (372, 136), (400, 190), (368, 240), (392, 300))
    _skylight(pen, 326, 156, 288, phase)
    _glowcaps(pen, 392, 288, 50, COPPER, phase)
    _blossom(pen, (128, 168), (204, 156))
    _glowcaps(pen, 164, 288, 40, VIOLET, phase)
    _blossom(pen, (632, 116), (724, 140))
    _blossom(pen, (690, 28), (800, 30))
    _glowcaps(pen, 690, 288, 30, VIOLET, phase)
    _inset(pen, _sieve, phase, 29, 7)


def _chain_hall(pen: Pen, phase: float) -> None:
    for x, y, radius, teeth in ((984, 480, 50, 18), (840, 288, 40, 16), (902, 304, 20, 9)):  # what wound the chains
        pen.wheel(x, y, radius, 6, teeth, BRASS, teeth)
    for x, y, radius in ((904, 58, 34), (760, 62, 24), (616, 78, 34), (472, 94, 24)):
        pen.wheel(x + 16, y, radius, 5, x, BRASS, radius // 3)
    _root(pen, 9, (1040, 470), (1076, 520), (1044, 580), (1070, 650))
    _root(pen, 8, (770, 260), (730, 320), (760, 370), (738, 440))
    for x, y, bottom in ((872, 506, 680), (1010, 292, 440), (1010, 40, 190), (700, 70, 230), (400, 110, 290)):
        _skylight(pen, x, y, bottom, phase)
    for start, end in (((700, 480), (820, 484)), ((690, 280), (790, 280)), ((790, 40), (880, 36))):
        _blossom(pen, start, end)
    _blossom(pen, (500, 76), (590, 70))
    _blossom(pen, (1040, 490), (1090, 560))
    for x, y, size in ((780, 560, 44), (1030, 448, 40)):
        _glowcaps(pen, x, y, size, COPPER, phase)
    _glowcaps(pen, 860, 688, 36, VIOLET, phase)
    _inset(pen, _moon, phase, 6, 6)


ROOTS = {
    "sieve": Landmark(_sieve_hall, 51, 19, 8, 0.2),
    "owl": Landmark(_owl, 9, 7, 12, 0.3),
    "moon": Landmark(_chain_hall, 70, 44, 6, 0.3),
}
