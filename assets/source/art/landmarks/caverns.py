"""The caverns' landmarks: what has grown there, and what those who studied the dark left behind."""

from __future__ import annotations

from itertools import pairwise

from art.indexed_image import Point
from art.landmarks.pen import BLUE, BONE, BRASS, STONE, VIOLET, Landmark, Pen, arc, curve, mirror, polar, wave
from art.noise import hash_noise
from art.stone_patterns import Lattice, boulders

_IVORY = "bdef7"


def _rune(pen: Pen, x: float, y: float, number: int, phase: float) -> None:
    """A few strokes, through which a pulse of light passes."""
    pulse = "uvwx"[int(max(0, wave(phase - number / 9)) * 3.9)]
    points = [
        (x + int(hash_noise("rune", number, step) * 3) * 2 - 2, y + down) for step, down in enumerate((-3, 0, 3, -1))
    ]
    pen.stroke([(x, y + 3), (x, y - 3), *points], "x", glow=pulse)


def _blue_arch(pen: Pen, phase: float) -> None:
    pen.body.polygon([*arc(80, 70, 46, 180, 360), (126, 176), (34, 176)], "t")
    for star in range(26):
        x, y = 42 + int(hash_noise("arch x", star) * 76), 44 + int(hash_noise("arch y", star) * 124)
        pen.glint(x, y, phase + star * 0.29 if star % 5 == 0 else 0, "BL")
    for x in (27, 133):
        pen.lathe(x, [(10, 80), (11, 164)], BLUE, flutes=7)
        pen.lathe(x, [(11, 160), (15, 166), (15, 176)], BLUE)
        pen.lathe(x, [(16, 70), (16, 74), (10, 84)], BLUE)
        for side in (-1, 1):
            pen.ball(x + side * 13, 77, 4, BLUE)
    for stone in range(9):
        start, outer = 180 + stone * 20, 69 if stone == 4 else 64
        pen.slab([*arc(80, 70, 43, start + 1, start + 19), *arc(80, 70, outer, start + 19, start + 1)], BLUE)
    for stone in range(9):
        _rune(pen, *polar(80, 70, 54, 190 + stone * 20), stone, phase)
    moon = [*arc(80, 52, 15, 50, 310), *arc(88, 52, 11.5, 280, 80)]
    pen.body.polygon(moon, "L")
    pen.glow.polygon(moon, "B")
    pen.halo(78, 52, 30, "tu")


def _sundial(pen: Pen, phase: float) -> None:
    pen.lathe(56, [(9, 84), (7, 104), (12, 110), (8, 114), (20, 124), (22, 128)], STONE, flutes=5)
    for ray in range(16):
        angle = ray * 22.5
        pen.slab(
            [polar(56, 52, 38, angle - 10), polar(56, 52, 50 - ray % 2 * 5, angle), polar(56, 52, 38, angle + 10)],
            BRASS,
        )
    pen.slab(arc(56, 52, 38), "1eff")
    pen.tube(arc(56, 52, 38), 2.6, BRASS)
    pen.stroke(arc(55.5, 51.5, 25), "c")
    for hour in range(12):
        for mark in range(1 + hour % 3):
            angle = hour * 30 + (mark - hour % 3 / 2) * 5
            pen.stroke([polar(55.5, 51.5, 28, angle), polar(55.5, 51.5, 33, angle)], "b")
    pen.body.polygon([(55, 56), (57, 36), polar(56, 52, 37, 30 + wave(phase) * 7)], "2")
    pen.slab([(58, 34), (58, 58), (32, 66)], "tuvwx")
    pen.ball(57, 35, 3.5, "tuvwx")


def _cocoon(pen: Pen, phase: float) -> None:
    for x, y, sag in ((2, 4, 22), (22, 0, 12), (106, 0, 12), (126, 6, 22), (0, 40, 20), (127, 44, 20)):
        pen.stroke(curve((x, y), ((x + 64) / 2, y + sag + 14), (64, 30 + y)), "4")
    for radius in (26, 38, 50):
        for start, end in pairwise((190, 212, 238, 270, 302, 328, 350)):
            inner = polar(64, 44, radius * 0.85, (start + end) / 2)
            pen.stroke(curve(polar(64, 44, radius, start), inner, polar(64, 44, radius, end)), "3")
    for x, y in ((20, 30), (108, 36)):
        pen.stroke([(x, y), (x, y + 14)], "4")
        pen.lathe(x, curve((1, y + 12), (9, y + 24), (6, y + 38), (0, y + 42)), VIOLET[:4])
    profile = curve((9, 0), (2, 8), (4, 20), (24, 44), (28, 80), (14, 108), (1, 122))
    pen.lathe(64, profile, "34567")
    pulse = int((wave(phase) + 1) * 1.49)
    for wing in (curve((63, 58), (44, 40), (42, 74), (62, 74)), curve((62, 75), (46, 78), (52, 102), (63, 82))):
        for outline in (wing, mirror(wing, 64)):
            pen.body.polygon(outline, "p")
            pen.glow.polygon(outline, "2pP"[pulse])
    pen.tube([(64, 58), (64, 88)], 3, "221", tip=1.5)
    for side in (-1, 1):
        pen.ball(64 + side * 12, 61, 3, "2Pq")
        pen.stroke(curve((64, 56), (64 + side * 2, 48), (64 + side * 7, 45)), "2")
    for number, ((upper, top), (lower, bottom)) in enumerate(zip(profile[17::3], profile[21::3], strict=False)):
        side = 1 if number % 3 else -1
        pen.stroke(
            curve((64 - side * upper, top), (64, bottom + 3), (64 + side * (lower - 1), bottom)), "76"[number % 2]
        )
    pen.halo(64, 70, 46 + pulse * 2, "12", 1.2)


def _chessmen(pen: Pen, phase: float) -> None:
    def foot(x: int, top: int, half: int, ramp: str) -> None:
        pen.lathe(x, [(half - 6, top), (half - 2, top + 5), (half - 4, top + 8), (half, top + 12), (half, 112)], ramp)

    pen.block(38, 1, 4, 16, _IVORY)
    pen.block(34, 5, 12, 4, _IVORY)
    pen.lathe(40, [(3, 14), (13, 18), (14, 21), (8, 35), (6, 42), (7, 60), (13, 80), (15, 84)], _IVORY)
    for y, half in ((36, 11), (41, 14)):
        pen.ball(40, y, half, _IVORY, 0.22)
    foot(40, 80, 21, "1abc")
    mane = curve((114, 14), (136, 14), (146, 46), (136, 82))
    for at, level in mane[2::3]:
        pen.tube([(at - 6, level + 2), (at + 3, level - 2)], 3, BLUE[:4], tip=1.5)
    head: list[Point] = [(110, 5), (108, 17), (100, 24), (86, 42), (87, 48), (93, 50), (98, 45), (96, 51), (103, 47)]
    pen.slab([(116, 15), *head, *curve((112, 42), (114, 52), (98, 68), (102, 82)), *mane[::-1]], "tuBBL")
    pen.stroke(curve((106, 44), (120, 42), (119, 28)), "u")
    pen.stroke(curve((128, 30), (134, 52), (122, 76)), "u")
    pen.body.box(89, 42, 2, 2, "t")
    pen.body.box(104, 26, 5, 4, "t")
    pen.stroke([(105, 27), (106, 27)], "X", 2, glow="Bx"[phase < 0.8])
    foot(119, 80, 23, BLUE[:4])


def _ammonite(pen: Pen, phase: float) -> None:
    pen.crag(72, 68, 70, 74, "tu2", boulders(Lattice(13, 5), "fossil", 12, 14, 0.35))
    radius, whorl = 2.0, []
    for angle in range(-1020, 131, 9):
        whorl.append((polar(76, 56, radius, angle), radius * 0.42 + 0.6, angle))
        radius *= 1.0238
    for number in range(0, len(whorl) - 2, 2):
        (start, width, angle), (end, _, _) = whorl[number], whorl[number + 2]
        pen.ball(*end, width, _IVORY)
        if number % 12 == 0 and width > 4:
            pen.stroke(
                arc(*start, width - 2, angle + 200, angle + 250),
                "x",
                glow="uvwx"[int(wave(phase - number / 96) * 1.9 + 2)],
            )
    (x, y), width, _ = whorl[-1]
    pen.ball(x - 5, y - 3, width * 0.72, "f1aa", 1.05)


def _orrery(pen: Pen, phase: float) -> None:
    x, y = 112, 76
    pen.lathe(x, [(3, y), (4, 140), (10, 148), (5, 156), (8, 184), (26, 198), (30, 208)], BRASS[:4], flutes=3)
    pen.wheel(x - 22, 172, 13, 4, phase * 90, BRASS[:4], teeth=8)
    pen.wheel(x + 20, 178, 10, 4, -phase * 90, BRASS[:4], teeth=8)
    orbits = ((46, 7, "1mrRo", 200), (72, 10, "tuvwx", 335), (100, 12, VIOLET, 152))
    for radius, _, _, _ in orbits:
        pen.tube(_orbit(x, y, radius, 180, 360), 1.4, BRASS)
    pen.tube(arc(x, y, 62), 2.4, BRASS)
    for mark in range(24):
        pen.ball(*polar(x, y, 62, (mark + phase) * 15), 1.3, "bef")
    for ray in range(20):
        reach = 33 + ray % 2 * -5 + 2.5 * wave(phase + ray * 0.3)
        flare = [polar(x, y, 19, ray * 18 - 10), polar(x, y, reach, ray * 18), polar(x, y, 19, ray * 18 + 10)]
        pen.body.polygon(flare, "e")
        pen.glow.polygon(flare, "y")
    pen.glow.oval(x, y, 22, 22, "f")
    pen.halo(x, y, 56, "1ab")
    pen.ball(x + 1, y + 1, 19, "00012")
    for radius, size, ramp, angle in orbits:
        pen.tube(_orbit(x, y, radius, 0, 180), 1.4, BRASS)
        px, py = _orbit(x, y, radius, angle, angle + 1)[0]
        pen.ball(px, py, size, ramp)
    pen.tube(arc(px, py, 18, -30, 210, 0.25), 1, BONE)


def _orbit(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """Part of a ring, seen from a little above, and tipped."""
    return [(px, py - (px - x) * 0.2) for px, py in arc(x, y, radius, start, end, 0.3)]


CAVERNS = {
    "blue_arch": Landmark(_blue_arch, 10, 11, 9, 0.22),
    "sundial": Landmark(_sundial, 7, 8, 8, 0.5),
    "cocoon": Landmark(_cocoon, 8, 8, 6, 0.4),
    "chessmen": Landmark(_chessmen, 10, 7, 6, 0.5),
    "ammonite": Landmark(_ammonite, 9, 8, 8, 0.25),
    "orrery": Landmark(_orrery, 14, 13, 8, 0.18),
}
