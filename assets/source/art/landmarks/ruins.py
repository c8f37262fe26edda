"""The ruins' landmarks: what the keepers of the flame built."""

from __future__ import annotations

from art.indexed_image import Point
from art.landmarks.pen import (
    BLUE,
    BONE,
    BRASS,
    COPPER,
    IRON,
    STONE,
    VIOLET,
    WOOD,
    Landmark,
    Pen,
    arc,
    curve,
    mirror,
    polar,
    wave,
)
from art.noise import hash_noise
from art.stone_patterns import Lattice, bricks

_GILT = "acdey"


def _keeper(pen: Pen, phase: float) -> None:
    pen.tube(arc(68, 62, 36), 2.4, _GILT)
    for ray in range(-200, 21, 20):
        pen.tube([polar(68, 62, 39, ray), polar(68, 62, 48, ray)], 2, _GILT, tip=0.6)
    pen.lathe(68, [(44, 250), (48, 256), (48, 272)], STONE, flutes=12)
    pen.lathe(68, curve((12, 80), (36, 90), (34, 130), (32, 190), (44, 252)), VIOLET[:4], flutes=8)
    pen.slab([(62, 100), (74, 100), (78, 250), (58, 250)], _GILT[:4])
    for y in range(156, 244, 14):
        pen.body.polygon([(68, y - 4), (72, y), (68, y + 4), (64, y)], "b")
    pen.lathe(68, curve((1, 34), (16, 42), (24, 66), (24, 86), (12, 100)), VIOLET)
    pen.ball(68, 70, 14, "q011", 1.3)
    pen.lathe(68, curve((10, 74), (12, 88), (6, 106), (0, 116)), BONE, flutes=6)
    pen.ball(68, 71, 9, BONE, 1.1)
    pen.tube([(68, 69), (68, 75)], 1, BONE, tip=2)
    for x in (61, 71):
        pen.stroke([(x, 68), (x + 3, 68)], "X", glow="x")
    for side in (-1, 1):
        pen.tube(curve((68 + side * 30, 102), (68 + side * 44, 146), (68 + side * 16, 146)), 9, VIOLET[:4], tip=10)
    for ray in range(12):
        pen.tube([polar(68, 138, 8, ray * 30), polar(68, 138, 17, ray * 30)], 3, _GILT[:4], tip=0.6)
    pen.ball(68, 138, 10, _GILT[:4])
    for side in (-1, 1):
        pen.ball(68 + side * 14, 146, 5.5, BONE)
    pen.halo(68, 68, 11 + wave(phase) * 2, "tu", 0.6)


def _face(pen: Pen, x: int, y: int, ramp: str) -> None:
    for side in (-1, 1):
        pen.stroke(arc(x + side * 9, y - 5, 5, 20, 160, 0.6), ramp[0])
        pen.stroke(arc(x + side * 9, y - 8, 6, 210, 330, 0.6), ramp[1])
    pen.tube([(x, y - 5), (x, y + 4)], 1, ramp[1:], tip=2.8)
    pen.ball(x, y + 13, 4, ramp[1] + "00")


def _twin_fountains(pen: Pen, phase: float) -> None:
    for ray in range(12):
        bend = curve(polar(48, 42, 20, ray * 30), polar(48, 42, 30, ray * 30 + 10), polar(48, 42, 39, ray * 30))
        pen.tube(bend, 5.5, _GILT, tip=0.6)
    pen.ball(48, 42, 24, _GILT)
    pen.ball(144, 42, 25, BLUE)
    pen.slab([*arc(144, 42, 36, -110, 110), *arc(131, 42, 34, 88, -88)], "u5667")
    for x, ramp in ((48, _GILT), (140, BLUE)):
        _face(pen, x, 42, ramp)
        pen.lathe(x, [(6, 100), (5, 106), (14, 112)], STONE)
        pen.bowl(x, 88, 26, ramp)
        pen.body.oval(x, 89, 21, 3.5, "v")
        for across in range(-2, 2):
            for y in range(55, 88):
                colour = "vwx"[int((y / 16 - phase + hash_noise("pour", across)) % 1 * 3)]
                pen.stroke([(x + across, y)] * 2, colour, glow="v")
        for side in (-1, 1):
            pen.glow.put(round(x + side * (4 + phase * 8)), round(87 - phase * (1 - phase) * 24), "x")


def _ferry(pen: Pen, phase: float) -> None:
    """A wreck, down by the stern, so that nobody takes its deck for a floor."""
    pen.tube([(94, 136), (66, 6)], 3, WOOD, tip=2)
    for strip in range(6):
        left, top, belly = 34 + strip * 12, 34 - strip * 3, 8 + wave(phase - strip / 8) * 1.6
        length = 44 + hash_noise("sail", strip) * 22
        edge = curve((left, top), (left + belly + 5, top + length / 2), (left + 12, top + length))
        other = [(x + 12, y - 3 - (y - top) * 0.14) for x, y in edge]
        pen.slab([*edge, *other[::-1]], "1uvvw" if strip % 2 else "14556")
    pen.tube([(28, 35), (112, 14)], 2, BRASS)
    pen.stroke([(66, 8), (150, 76)], "b")
    pen.stroke([(66, 8), (12, 152)], "b")
    pen.tube(curve((140, 110), (164, 84), (140, 50), (152, 34)), 9, BRASS, tip=5, grain=0.5)
    for x, y in ((143, 58), (141, 48), (143, 39), (148, 32)):
        pen.slab([(x, y + 5), (x - 10, y - 5), (x + 2, y - 3)], COPPER)
    pen.tube([(154, 38), (168, 46)], 3, BRASS, tip=1.5)
    pen.tube([(152, 33), (171, 36)], 6, BRASS, tip=3)
    pen.stroke([(156, 31), (157, 31)], "y", 2, glow="oy"[phase < 0.5])
    for plank in range(5, -1, -1):
        line = curve(
            (6 + plank * 8, 156 + plank * 4),
            (70 + plank * 4, 140 + plank * 7),
            (130 + plank * 3, 116 + plank * 6),
            (154, 86 + plank * 2),
        )
        pen.tube(line, 4, BRASS if plank % 2 else WOOD, tip=2.5)
    for number, (x, y) in enumerate(((44, 147), (66, 140), (88, 132), (109, 122), (128, 110))):
        pen.ball(x, y, 7, COPPER if number % 2 else "1mrRo")
        pen.ball(x, y, 2, _GILT)
    for ember in range(12):
        age = (phase + hash_noise("ember", ember)) % 1
        across, foot = 20 + hash_noise("ember x", ember) * 120, 100 + hash_noise("ember y", ember) * 24
        pen.glow.put(round(across + age * 5), round(foot - age * 20), "yoRm"[int(age * 4)])


def _rose_window(pen: Pen, phase: float) -> None:
    def pane(outline: list[Point], colour: str, glow: str) -> None:
        pen.body.polygon(outline, colour)
        pen.glow.polygon(outline, glow)

    pen.slab(arc(72, 72, 62), "0112")
    for petal in range(12):
        angle, bright = petal * 30, int((petal / 12 - phase) % 1 > 0.74)
        colour, glows = (("B", "tu"), ("p", "2p"), ("v", "tv"))[petal % 3]
        sides = [
            [polar(72, 72, far, angle + side * half) for far, half in ((18, 12), (44, 16), (57, 0))] for side in (-1, 1)
        ]
        outline = [*curve(*sides[0]), *curve(*sides[1][::-1])]
        pane(outline, colour, glows[bright])
        pen.stroke([polar(72, 72, 18, angle), polar(72, 72, 40, angle)], "1", glow="0")
        pen.stroke(
            [polar(72, 72, 45, angle - 9), polar(72, 72, 39, angle), polar(72, 72, 45, angle + 9)], "1", glow="0"
        )
        pane(arc(*polar(72, 72, 54, angle + 15), 5), "r", "am"[bright])
        pen.tube(outline, 1.2, STONE)
    pane(arc(72, 72, 17), "r", "m")
    pen.fire(72, 83, 16, 24, phase)
    pen.tube(arc(72, 72, 17), 2, _GILT)
    for start in range(0, 360, 15):
        pen.slab([*arc(72, 72, 61, start, start + 14), *arc(72, 72, 70, start + 14, start)], STONE)


def _hearth(pen: Pen, phase: float) -> None:
    masonry = bricks(Lattice(5, 2), "hearth", 11)
    pen.slab([(44, -2), (132, -2), (160, 40), (160, 128), (16, 128), (16, 40)], "1mrR", masonry)
    pen.body.polygon([*arc(88, 76, 48, 180, 360, 0.75), (136, 128), (40, 128)], "0")
    pen.body.oval(88, 112, 42, 10, "2")
    for start, end in (((56, 111), (96, 104)), ((120, 111), (82, 105))):
        pen.tube([start, end], 4, WOOD, grain=0.8)
    for spark in range(22):
        age, x = (phase + hash_noise("spark", spark)) % 1, round(58 + hash_noise("spark x", spark) * 60)
        pen.glow.put(x + round(wave(age) * 2), round(104 - spark % 4 * 9 - age * 18), "Yyom"[int(age * 4)])
        pen.glow.box(x, 107 + spark % 4, 2, 1, "Royo"[int(age * 4)])
    for stone in range(11):
        first, last = 180 + stone * 180 / 11, 179 + (stone + 1) * 180 / 11
        pen.slab([*arc(88, 76, 48, first, last, 0.75), *arc(88, 76, 62, last, first, 0.8)], BONE)
    for x in (32, 144):
        pen.lathe(x, [(11, 74), (11, 78), (7, 84), (8, 104), (11, 108), (11, 128)], BONE, flutes=5)
        pen.fire(x - (88 - x) // 3, 62, 7, 12, phase + x / 7)
        pen.lathe(x - (88 - x) // 3, [(6, 62), (2, 68), (2, 104), (6, 112), (6, 128)], _GILT)
    for ray in range(12):
        pen.tube([polar(88, 17, 8, ray * 30), polar(88, 17, 16, ray * 30)], 2.6, _GILT, tip=0.6)
    pen.ball(88, 17, 9, _GILT)
    wing: list[Point] = [(70, 14), (52, 10), (56, 17), (62, 21), (70, 22)]
    for outline in (wing, mirror(wing, 88)):
        pen.slab(outline, _GILT)
    pen.halo(88, 104, 50, "amr", 0.9)


def _furnace(pen: Pen, phase: float) -> None:
    for side in (-1, 1):
        x = 88 + side * 62
        pen.tube(curve((88, 112), (x, 116), (x, 96), (x, 46)), 7, COPPER)
        pen.lathe(x, [(12, 34), (12, 38), (7, 46)], _GILT)
        pen.ball(x, 78, 9, _GILT, 0.3)
        for puff in range(3):
            age = (puff + phase) / 3
            pen.body.oval(x + wave(age) * 3, 31 - age * 26, 2 + wave(age / 2) * 6, 2 + wave(age / 2) * 4, "543"[puff])
    pen.lathe(88, [(13, 0), (15, 44)], COPPER)
    pen.lathe(88, [(36, 128), (44, 144)], IRON, flutes=9)
    pen.lathe(88, curve((15, 36), (20, 48), (46, 64), (48, 108), (34, 132)), COPPER)
    for y, half in ((14, 16), (38, 19), (130, 38)):
        pen.ball(88, y, half, _GILT, 3 / half)
    for side in (-1, 1):
        pen.ball(88 + side * 18, 73, 9, _GILT)
        pen.ball(88 + side * 18, 73, 6, "a667")
        pen.stroke([(87.5 + side * 18, 73), polar(87.5 + side * 18, 73, 5, 290 + side * 30 + wave(phase) * 25)], "r")
    mouth = [*arc(88, 120, 28, 180, 360), (116, 122), (60, 122)]
    pen.body.polygon(mouth, "m")
    pen.fire(88, 122, 44, 26, phase)
    for x in range(68, 109, 8):
        pen.tube([(x, 94 + abs(x - 88) / 3), (x, 122)], 1.2, IRON)
    pen.tube([*mouth, mouth[0]], 2.4, _GILT)


RUINS = {
    "keeper": Landmark(_keeper, 9, 17, 6, 0.4),
    "twin_fountains": Landmark(_twin_fountains, 12, 7, 4, 0.12),
    "ferry": Landmark(_ferry, 11, 10, 8, 0.2),
    "rose_window": Landmark(_rose_window, 9, 9, 12, 0.2),
    "hearth": Landmark(_hearth, 11, 8, 8, 0.2),
    "furnace": Landmark(_furnace, 11, 9),
}
