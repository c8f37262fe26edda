"""The valley above the mine: dark for the title, and with its beacon lit again for the ending."""

from __future__ import annotations

from math import sqrt

from art.grids import Grids
from art.logo import whole
from art.noise import banded, chance, hills
from art.picture import CLEAR, Picture

WIDTH, HEIGHT = 384, 216
_BEACON = (322, 84)


def valley(parts: Grids, sprites: Grids, lit: bool) -> Picture:
    picture = _sky(lit)
    _range(picture, 142, 62, "peaks", "pPq" if lit else "234")
    _range(picture, 166, 34, "ridges", "2pp" if lit else "122")
    _village(picture, parts, lit)
    front = _mine_mouth()
    hero_x, floor = 84, 184
    _warm(front, hero_x + 18, floor - 4, 62)
    picture.paste(front)
    for name in ("hero", "lantern"):
        sheet = sprites.sheets[name]
        picture.paste(sheet.frames[sheet.clips["cheer" if lit else "idle"].frames[0]], hero_x, floor - 24)
    return picture


def _sky(lit: bool) -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    for x, y in picture.places():
        picture.put(x, y, banded("12pPRoy" if lit else "011tuv", y / 150, x, y, 0.6))
    for star in range(110):
        x, y = int(chance("star x", star) * WIDTH), int(chance("star y", star) * (50 if lit else 110))
        if star % 14 == 0:
            picture.box(x - 1, y, 3, 1, "4")
            picture.box(x, y - 1, 1, 3, "4")
        picture.put(x, y, "7" if star % 14 == 0 else "5" if star % 3 == 0 else "3")
    for x, y, length in ((150, 88, 70), (250, 70, 50), (330, 104, 60), (90, 66, 44)):
        for dx, dy, share in ((0, 0, 1), (-8, -3, 0.5), (22, 3, 0.7)):
            picture.oval(x + dx, y + dy, length * share / 2, 2.2, "q" if lit and y > 80 else "P" if lit else "2")
    return picture


def _range(picture: Picture, base: int, height: int, seed: str, ramp: str) -> None:
    """Mountains, each with a face in shadow, a lit face and a bright crest."""
    for peak in sorted(range(9), key=lambda number: -chance(seed, number)):
        middle = int(peak * 50 + chance(seed, "x", peak) * 30 - 15)
        top = int(base - height * (0.4 + 0.6 * chance(seed, peak)))
        for y in range(top, HEIGHT):
            down = y - top
            left, crest, right = (hills(down / 5, 64, f"{seed} {peak} {side}") for side in range(3))
            start = round(middle - down * 1.1 - left * min(down, 5))
            fold = round(middle + (crest - 0.5) * min(down, 9) + down * 0.2)
            end = round(middle + down * 1.1 + right * min(down, 5))
            picture.box(start, y, end - start + 1, 1, ramp[0])
            for x in range(fold, end + 1):
                picture.put(
                    x, y, ramp[2] if down < 7 + chance(seed, x // 2) * 7 else banded(ramp[1::-1], down / 70, x, y)
                )


def _pine(picture: Picture, x: int, base: int, height: int, colour: str) -> None:
    for down in range(height):
        half = round(down * 0.2 + down % 4 * min(0.6, down / 14))
        picture.box(x - half, base - height + down, half * 2 + 1, 1, colour)


def _village(picture: Picture, parts: Grids, lit: bool) -> None:
    x, y = _BEACON
    if lit:
        _shine(picture, x, y)
    ground = [
        round(190 - 42 / (1 + (at - x) * (at - x) / 3600) + hills(at / 12, 64, "hill") * 3) for at in range(WIDTH)
    ]
    for at in range(0, WIDTH, 5):
        _pine(picture, at, ground[at] + 4, int(7 + chance("pine", at) * 11), "1" if lit else "0")
    for row in range(y + 9, ground[x] + 4):
        half, band = 7 + (row - y) // 14, (row - y) // 11 % 2
        colours = ("356", "mrR")[band] if lit else ("234", "122")[band]
        picture.box(x - half, row, half * 2, 1, colours[0])
        picture.box(x - half + 3, row, half * 2 - 3, 1, colours[1])
        picture.box(x + half - 4, row, 3, 1, colours[2])
    for row in (y + 24, y + 46):
        picture.box(x - 1, row, 2, 4, "Y" if lit else "0")
    lamp = whole(parts.drawings["beacon_half"])
    picture.paste(lamp if lit else lamp.recoloured("yY7", "00t"), x - 12, y - 10)
    for at, top in enumerate(ground):
        picture.box(at, top, 1, HEIGHT - top, "1" if lit else "0")
    for number, (at, down) in enumerate(
        ((248, 3), (272, 3), (294, 4), (340, 3), (362, 4), (284, 22), (312, 24), (346, 26), (258, 24))
    ):
        house = parts.drawings["hall" if number in (1, 6) else "cottage"]
        house = house.mirrored() if number % 2 else house
        picture.paste(
            house.recoloured("21", "c2") if lit else house.recoloured("y2", "03"), at, ground[at + 8] + down - 13
        )


def _shine(picture: Picture, x: int, y: int) -> None:
    brighter = dict(zip("123pPqRoy45", "2ppPqffyYqf", strict=True))
    for px, py in picture.places():
        dx, dy = px - x, py - y
        distance = sqrt(dx * dx + dy * dy)
        beam = 1 - abs(dy - dx * 0.07) / (3 + abs(dx) * 0.11)
        strength = max(1 - distance / 44, min(1, beam * 2.5) * 0.5 * (1 - distance / 420))
        for _ in range(int(banded("0123", strength, px, py, 0.6))):
            picture.put(px, py, brighter.get(picture.get(px, py), "Y"))


def _mine_mouth() -> Picture:
    cliff = Picture(WIDTH, HEIGHT)
    for y in range(60, HEIGHT):
        edge = sqrt(y - 60) * 6.6 if y < 184 else 136 + (y - 184) * 0.9
        cliff.box(0, y, round(edge + chance("cliff", y // 6) * 6), 1, "1")
    for stone in range(150):
        x, y = chance("stone x", stone) * 160, 66 + chance("stone y", stone) * 150
        radius = 3 + chance("stone", stone) * 5
        if CLEAR not in (cliff.get(int(x + radius), int(y)), cliff.get(int(x), int(y - radius))):
            cliff.oval(x, y, radius + 1, radius * 0.6 + 1, "1")
            cliff.oval(x, y, radius, radius * 0.6, "2")
    cliff = cliff.rim_lit([(1, 0), (0, -1)], "12", "33")
    for x, base, height in ((6, 66, 30), (20, 74, 24), (36, 92, 20)):
        _pine(cliff, x, base, height, "0")
    cliff.box(24, 146, 40, 38, "0")
    cliff.line((28, 158), (36, 148), "b", 3)
    cliff.line((57, 158), (49, 148), "b", 3)
    for left, top, width, height in ((22, 146, 6, 38), (60, 146, 6, 38), (17, 140, 54, 7)):
        cliff.box(left - 1, top - 1, width + 2, height + 2, "0")
        cliff.box(left, top, width, height, "b")
        cliff.box(left + 1, top, width - 1, height - 2, "c")
        cliff.box(left + 2, top + 3, min(2, width), 2, "4")
    for x in range(139):
        cliff.box(x, 184, 1, 3 + int(hills(x / 3, 64, "turf") * 4), "u")
        blade = int(chance("blade", x) * 5) if x > 68 and chance("tuft", x) < 0.3 else 0
        cliff.box(x, 184 - blade, 1, 2 + blade, "g")
    return cliff


def _warm(picture: Picture, x: int, y: int, radius: int) -> None:
    """Lantern light on whatever is near."""
    warmer = dict(zip("123ugGabcd", "abcgGhbcde", strict=True))
    for px, py in list(picture.pixels):
        distance = sqrt((px - x) * (px - x) + (py - y) * (py - y) * 1.4)
        for _ in range(int(banded("0112", 1.15 - distance / radius, px, py, 0.6))):
            picture.put(px, py, warmer.get(picture.get(px, py), picture.get(px, py)))
