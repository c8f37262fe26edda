"""The mine's landmarks: its machines, and what it was dug for."""

from __future__ import annotations

from art.landmarks.pen import BONE, BRASS, COPPER, STONE, WOOD, Landmark, Pen, arc, curve, polar, wave
from art.noise import dithered_ramp, hash_noise, value_noise_2d
from art.stone_patterns import Lattice, boulders, bricks

_RUST = "1mrRo"


def _ore(pen: Pen, x: float, y: float, half: int, ramp: str) -> None:
    """A heap of lumps whose foot is at `y`."""
    for row in reversed(range(half // 6 + 1)):
        for across in range(-half + 3 + row * 5, half - 2 - row * 5, 6):
            pen.ball(x + across, y - row * 4 - hash_noise("ore", row, across) * 2, 3.6, ramp)


def _headframe(pen: Pen, phase: float) -> None:
    pen.tube([(66, 36), (140, 128)], 3.5, WOOD, grain=0.5)
    pen.tube([(72, 84), (104, 84)], 2, WOOD)
    pen.stroke([(73, 12), (156, 128)], "4")
    for top, bottom, upper, lower in ((48, 74, 13, 18), (74, 102, 18, 23), (102, 128, 23, 28)):
        for side in (-1, 1):
            pen.tube([(56 + side * upper, top), (56 - side * lower, bottom)], 1.5, WOOD[:4])
        pen.tube([(56 - upper, top), (56 + upper, top)], 2, WOOD)
    pen.wheel(56, 27, 22, 8, phase * 45, _RUST)
    for side in (-1, 1):
        pen.tube([(56 + side * 2, 28), (56 + side * 13, 48), (56 + side * 29, 130)], 3.5, BRASS, grain=0.5)
        for across, y in ((13, 48), (18, 74), (23, 102)):
            pen.ball(56 + side * across, y, 2, STONE)
    pen.ball(56, 27, 5, STONE)
    pen.stroke([(32, 28), (32, 62)], "4")
    _ore(pen, 32, 69, 8, STONE)
    pen.lathe(32, [(9, 69), (9, 71), (8, 71), (6, 84)], COPPER[:4], flutes=4)
    _ore(pen, 116, 102, 19, "bcdey")
    pen.slab([(95, 102), (137, 102), (132, 121), (100, 121)], COPPER[:4])
    pen.tube([(95, 103), (137, 103)], 1.6, COPPER)
    for x in (106, 126):
        pen.stroke([(x, 106), (x, 118)], "t")
        pen.wheel(x, 122, 4.5, 4, 45, STONE)
    pen.glint(113, 92, phase, "dY")


def _gold_vein(pen: Pen, phase: float) -> None:
    pen.crag(84, 30, 82, 112, "123", boulders(Lattice(13, 5), "vein", 15, 9))
    seams = (
        (9, [(128, -6), (112, 16), (116, 30), (92, 48), (94, 66), (72, 84), (74, 104), (56, 128)]),
        (4, [(114, 24), (134, 42), (130, 58), (146, 76)]),
        (4, [(94, 52), (70, 44), (58, 26), (40, 22), (30, 4)]),
        (3, [(76, 82), (52, 74), (36, 82)]),
    )
    for swell, ramp in ((3.5, "2334"), (0, "cdyY")):
        for radius, line in seams:
            for step, (x, y) in enumerate(points := curve(*line)):
                size = radius * (1 - step / len(points) * 0.8) * (0.5 + hash_noise("lode", step // 2) * 0.6) + swell
                pen.body.oval(x, y, size, size, ramp[1])
        for (x, y), colour in list(pen.body.pixels.items()):
            if colour == ramp[1] and (swell == 0 or hash_noise("quartz", x // 2, y // 2) < 0.2):
                pen.body.put(x, y, dithered_ramp(ramp, 0.25 + value_noise_2d(x / 3, y / 3, "ore") * 0.75, x, y))
    for (x, y), colour in pen.body.pixels.items():
        sheen = (y / 144 - phase) % 1 < 0.12
        pen.glow.put(x, y, {"d": "ab", "y": "bd", "Y": "de"}.get(colour, "..")[sheen])
    for number, (x, y) in enumerate(((113, 14), (92, 50), (58, 27), (133, 44), (74, 88))):
        pen.glint(x, y, phase + number * 0.38, "e7")
    pen.tube([(108, 62), (128, 94)], 1.8, BRASS)
    for bend, tip in (((100, 64), (95, 74)), ((114, 56), (124, 56))):
        pen.tube(curve((108, 62), bend, tip), 2.8, BONE, tip=0.6)


def _scales(pen: Pen, phase: float) -> None:
    tilt = -11 + 2 * wave(phase)
    pen.tube(arc(88, 36, 26, 235, 305), 3, COPPER)
    for angle in range(240, 301, 10):
        pen.stroke([polar(88, 36, 24, angle), polar(88, 36, 27, angle)], "t")
    stem = [
        (3, 36),
        (7, 44),
        (4, 52),
        (5, 96),
        (10, 104),
        (5, 112),
        (6, 140),
        (13, 152),
        (9, 158),
        (22, 170),
        (28, 176),
    ]
    pen.lathe(88, stem, BRASS, flutes=3)
    pen.tube([(88, 36), polar(88, 36, 27, 270 + tilt)], 3, BRASS, tip=0.6)
    for way in (0, 180):
        x, y = polar(88, 36, 60, tilt + way)
        pen.tube(curve((88, 36), polar(88, 36, 34, tilt + way + (16 if way else -16)), (x, y)), 4.5, BRASS, tip=2)
        pen.ball(x, y, 4, COPPER)
        pen.bowl(x, y + 44, 24, COPPER)
        if way:
            _ore(pen, x, y + 44, 21, "bcdey")
            pen.glint(x - 3, y + 33, phase, "dY")
        else:
            pen.tube(arc(x, y + 23, 4), 1.4, STONE)
            pen.lathe(x, [(4, y + 26), (8, y + 29), (12, y + 45), (6, y + 48)], STONE)
        for side in (-1, 1):
            pen.chain((x, y + 5), (x + side * 23, y + 42), BRASS)
    pen.ball(88, 36, 8, BRASS)
    pen.ball(88, 36, 4, COPPER)


def _well_head(pen: Pen, phase: float) -> None:
    pen.beam(88, 0, 128, (16, 62), -0.08, phase)
    moonlight = dict(pen.glow.pixels)
    masonry = bricks(Lattice(5, 2), "well", 11)
    pen.slab([(36, 108), *arc(80, 108, 44, 180, 360, 0.16), (124, 128), (36, 128)], "1234", masonry)
    for x in (40, 120):
        pen.tube([(x, 44), (x, 128)], 3.5, BRASS, grain=0.6)
    pen.tube([(34, 66), (130, 66), (130, 80), (139, 80)], 1.5, STONE)
    pen.tube([(52, 66), (108, 66)], 5, WOOD)
    for x in range(66, 92, 4):
        pen.tube([(x, 61), (x + 1, 71)], 1.6, "bdef")
    sway = round(wave(phase) * 1.4)
    pen.stroke([(80, 72), (80 + sway, 82)], "e")
    pen.tube(arc(80 + sway, 92, 10, 180, 360), 0.9, STONE)
    pen.lathe(80 + sway, [(11, 92), (8, 110)], BRASS, flutes=6)
    for y, half in ((95, 10), (106, 8)):
        pen.tube([(80 + sway - half, y), (80 + sway + half, y)], 1, BRASS[:1] + "56")
    for side in (-1, 1):
        pen.slab([(80, 22), (80 + side * 56, 50), (80 + side * 40, 54), (80, 36)], "1mrR", masonry)
        pen.tube([(80, 37), (80 + side * 42, 55)], 1.6, BRASS)
    pen.ball(80, 20, 3.5, BRASS)
    pen.glow.pixels = moonlight


def _well(pen: Pen, phase: float) -> None:
    """The well's head, and beside it the shaft to the sky that is the way home."""
    head = Pen(144, 128)
    _well_head(head, phase)
    pen.body.paste(head.body, 0, 48)
    pen.glow.paste(head.glow, 0, 48)
    pen.beam(192, 72, 176, (40, 40), 0, phase)
    pen.night_sky([(160, 0), (224, 0), (224, 84), (200, 92), (186, 86), (160, 96)], phase)
    for picture in (pen.body, pen.glow):
        picture.polygon([*arc(185, 42, 7, 50, 310), *arc(189, 42, 5.4, 280, 80)], "7")


def _winding_drum(pen: Pen, phase: float) -> None:
    for side in (-1, 1):
        pen.tube([(68, 60), (68 + side * 42, 176)], 4, WOOD, grain=0.6)
        pen.tube([(68 - side * 22, 122), (68 + side * 38, 166)], 2, WOOD[:4])
    pen.stroke([(100, 56), (100, 0)], "c", 2)
    pen.wheel(68, 60, 42, 6, phase * 60, _RUST, teeth=24)
    for radius in range(31, 10, -4):
        pen.tube(arc(68, 60, radius), 2.2, BRASS)
        for twist in range(0, 360, 20):
            angle = twist + radius * 3 + phase * 60
            pen.stroke([polar(68, 60, radius - 1, angle), polar(68, 60, radius + 1, angle + 4)], "b")
    pen.ball(68, 60, 9, STONE)
    for bolt in range(6):
        pen.ball(*polar(68, 60, 6, (bolt + phase) * 60), 1.2, "356")
    pen.wheel(92, 126, 21, 6, 12 - phase * 120, COPPER, teeth=12)
    pen.wheel(57, 146, 13, 4, phase * 180, BRASS, teeth=8)


def _waterwheel(pen: Pen, phase: float) -> None:
    for x in range(120, 140):
        for y in range(224):
            streak = (y / 32 - phase + hash_noise("fall", x)) % 1
            pen.body.put(x, y, "L" if streak < 0.2 else "B" if streak < 0.7 else "u")
            pen.glow.put(x, y, "v" if streak < 0.1 else "u" if streak < 0.5 else "t")
    for side in (-1, 1):
        pen.tube([(72, 96), (72 + side * 50, 224)], 5, WOOD, grain=0.6)
    turn = phase * 22.5
    for paddle in range(16):
        angle = turn + paddle * 22.5
        corners = ((46, 0), (67, -12), (65, -2), (58, 6), (46, 12))
        pen.slab([polar(72, 96, far, angle + ahead) for far, ahead in corners], COPPER[:4])
        pen.tube([(72, 96), polar(72, 96, 46, angle)], 1.6, WOOD)
    for radius, thickness in ((47, 4), (22, 1.8)):
        pen.tube(arc(72, 96, radius), thickness, BRASS, grain=0.5)
    for stud in range(16):
        pen.ball(*polar(72, 96, 47, turn + stud * 22.5), 1.4, "356")
    pen.ball(72, 96, 11, COPPER)
    pen.ball(72, 96, 4, STONE)
    for drop in range(16):
        age = (phase + hash_noise("spray", drop)) % 1
        across, down = polar(128, 74, 4 + age * 16, 200 + hash_noise("way", drop) * 170)
        pen.glow.put(round(across), round(down + age * age * 12), "XLB"[int(age * 3)])


MINE = {
    "headframe": Landmark(_headframe, 10, 8),
    "gold_vein": Landmark(_gold_vein, 11, 9, 8, 0.22),
    "scales": Landmark(_scales, 11, 11, 8, 0.4),
    "well": Landmark(_well, 14, 11, 8, 0.3),
    "winding_drum": Landmark(_winding_drum, 8, 11, 12, 0.16),
    "waterwheel": Landmark(_waterwheel, 10, 14, 6, 0.12),
}
