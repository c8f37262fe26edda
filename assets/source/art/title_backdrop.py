"""The valley above the mine, with its beacon lit or dark, and the caver with her lantern or before she finds it."""

from __future__ import annotations

from math import sqrt

from art.indexed_image import CLEAR, IndexedImage
from art.logo import mirror_half
from art.noise import band_offset, dithered_ramp, hash_noise, value_noise_1d
from art.pixel_grids import PixelGrids
from art.stone_patterns import Lattice, boulders

WIDTH, HEIGHT = 384, 216
_BEACON = (322, 78)


def title_backdrop(parts: PixelGrids, sprites: PixelGrids, *, lit: bool, lantern: bool, dawn: bool) -> IndexedImage:
    picture = _sky(dawn)
    if lit and not dawn:
        _shine_on_night(picture)
    _mountains(picture, 146, 56, "peaks", "2pP" if dawn else "235")
    _mountains(picture, 166, 34, "ridges", "122")
    _village(picture, parts, lit)
    front = _mine_mouth()
    hero_x, floor = 92, 184
    if lantern:
        _add_lantern_light(front, hero_x + 18, floor - 4, 62)
    picture.paste(front)
    for name in ("hero", "lantern") if lantern else ("hero",):
        sheet = sprites.sheets[name]
        picture.paste(sheet.frames[sheet.clips["cheer" if dawn else "idle"].frames[0]], hero_x, floor - 24)
    return picture


def _sky(dawn: bool) -> IndexedImage:
    picture = IndexedImage(WIDTH, HEIGHT)
    for x, y in picture.coordinates():
        fraction = (y + band_offset(x, y)) / 150
        colour = (
            dithered_ramp("12prRoyY", fraction * 0.8 + _beacon_glow(x, y), x, y, 0.2)
            if dawn
            else dithered_ramp("111223BL", fraction, x, y, 0)
        )
        picture.put(x, y, colour)
    for star in range(110):
        x, y = int(hash_noise("star x", star) * WIDTH), int(hash_noise("star y", star) * (60 if dawn else 85))
        if star % 14 == 0:
            picture.box(x - 1, y, 3, 1, "4")
            picture.box(x, y - 1, 1, 3, "4")
        picture.put(x, y, "7" if star % 14 == 0 else "5" if star % 3 == 0 else "3")
    if not dawn:
        moon = IndexedImage(20, 20)
        moon.oval(10, 10, 9, 9, "6")
        moon.oval(11, 10, 7.5, 8, "7")
        moon.oval(6, 7, 8, 8, "0")
        picture.paste(moon.recoloured("0", CLEAR), 346, 18)
    for x, y, length in ((170, 100, 70), (255, 92, 50), (110, 76, 44)):
        for dx, dy, fraction in ((0, 0, 1), (-8, -3, 0.5), (22, 3, 0.7)):
            picture.oval(
                x + dx,
                y + dy,
                length * fraction / 2,
                2.2,
                "o" if dawn and y > 80 else "r" if dawn else "4" if y > 80 else "3",
            )
    return picture


def _mountains(picture: IndexedImage, base: int, height: int, seed: str, ramp: str) -> None:
    """Mountains, each with a face in shadow, a lit face and a bright crest."""
    for peak in sorted(range(9), key=lambda number: -hash_noise(seed, number)):
        middle = int(peak * 50 + hash_noise(seed, "x", peak) * 30 - 15)
        top = int(base - height * (0.4 + 0.6 * hash_noise(seed, peak)))
        for y in range(top, HEIGHT):
            down = y - top
            left, crest, right = (value_noise_1d(down / 5, 64, f"{seed} {peak} {side}") for side in range(3))
            start = round(middle - down * 1.1 - left * min(down, 5))
            fold = round(middle + (crest - 0.5) * min(down, 9) + down * 0.2)
            end = round(middle + down * 1.1 + right * min(down, 5))
            picture.box(start, y, end - start + 1, 1, ramp[0])
            for x in range(fold, end + 1):
                picture.put(
                    x,
                    y,
                    ramp[2] if down < 7 + hash_noise(seed, x // 2) * 7 else dithered_ramp(ramp[1::-1], down / 70, x, y),
                )


def _pine(picture: IndexedImage, x: int, base: int, height: int, colour: str) -> None:
    for down in range(height):
        half = round(down * 0.2 + down % 4 * min(0.6, down / 14))
        picture.box(x - half, base - height + down, half * 2 + 1, 1, colour)


def _village(picture: IndexedImage, parts: PixelGrids, lit: bool) -> None:
    x, y = _BEACON
    ground = [
        round(190 - 42 / (1 + (at - x) * (at - x) / 3600) + value_noise_1d(at / 12, 64, "hill") * 3)
        for at in range(WIDTH)
    ]
    for at in range(0, WIDTH, 5):
        _pine(picture, at, ground[at] + 4, int(7 + hash_noise("pine", at) * 11), "0")
    for row in range(y + 9, ground[x] + 4):
        half, band = 7 + (row - y) // 14, (row - y) // 11 % 2
        colours = ("356", "mrR")[band] if lit else ("134", "012")[band]
        picture.box(x - half, row, half * 2, 1, colours[0])
        picture.box(x - half + 3, row, half * 2 - 3, 1, colours[1])
        picture.box(x + half - 4, row, 3, 1, colours[2])
    for row in (y + 24, y + 46):
        picture.box(x - 1, row, 2, 4, "Y" if lit else "0")
    lamp = mirror_half(parts.drawings["beacon_half"])
    picture.paste(lamp if lit else lamp.recoloured("yY7123", "222011"), x - 12, y - 10)
    for at, top in enumerate(ground):
        picture.box(at, top, 1, HEIGHT - top, "0")
    for number, (at, down) in enumerate(
        ((248, 3), (272, 3), (294, 4), (340, 3), (362, 4), (284, 22), (312, 24), (346, 26))
    ):
        house = parts.drawings["hall" if number in (1, 6) else "cottage"]
        house = house.mirrored() if number % 2 else house
        picture.paste(
            house.recoloured("21", "c2") if lit else house.recoloured("y2", "03"), at, ground[at + 8] + down - 13
        )


def _beacon_glow(x: int, y: int) -> float:
    """The beacon's halo and rays on the sky."""
    dx, dy = x - _BEACON[0], y - _BEACON[1]
    distance = sqrt(dx * dx + dy * dy)
    in_ray = any(
        abs(dy - dx * slope) < 1 + abs(dx) * width
        for slope, width in ((0.02, 0.07), (0.5, 0.07), (-0.5, 0.07), (1.9, 0.2), (-1.9, 0.2))
    )
    return 0.9 / (1 + distance * distance / 420) + in_ray * max(0, 0.2 - distance / 1100)


def _shine_on_night(sky: IndexedImage) -> None:
    for x, y in sky.coordinates():
        under = sky.get(x, y)
        ramp = under + ("34efY7" if under in "12" else "45efY7" if under in "3B" else "66ffY7")
        sky.put(x, y, dithered_ramp(ramp, _beacon_glow(x, y) * 1.15, x, y, 0.5))


def _mine_mouth() -> IndexedImage:
    cliff = IndexedImage(WIDTH, HEIGHT)
    for y in range(60, HEIGHT):
        edge = sqrt(y - 60) * 8 if y < 184 else 136 - (y - 184) * 0.5
        cliff.box(0, y, round(edge + hash_noise("cliff", y // 6) * 6), 1, "1")
    stones = boulders(Lattice(13, 5), "cliff", 15, 9)
    for x, y in list(cliff.pixels):
        spot = stones.at(x, y)
        beside = cliff.get(int(x + spot.to_x + 10 + spot.stone_value * 40), int(y + spot.to_y))
        if not spot.joint and (beside == CLEAR or 184 < y + spot.to_y < 196 + spot.stone_value * 12):
            cliff.put(x, y, "3" if stones.relief(x, y) > 0 else "2")
    cliff = cliff.rim_lit([(1, 0), (0, -1)], "12", "33")
    for x, base, height in ((6, 64, 30), (22, 70, 24), (40, 86, 20)):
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
        cliff.box(x, 184, 1, 3 + int(value_noise_1d(x / 3, 64, "turf") * 4), "u")
        blade = int(hash_noise("blade", x) * 5) if x > 68 and hash_noise("tuft", x) < 0.3 else 0
        cliff.box(x, 184 - blade, 1, 2 + blade, "g")
    return cliff


def _add_lantern_light(picture: IndexedImage, x: int, y: int, radius: int) -> None:
    """Lantern light on whatever is near."""
    warmer = dict(zip("123ugGabcd", "abcgGhbcde", strict=True))
    for px, py in list(picture.pixels):
        distance = sqrt((px - x) * (px - x) + (py - y) * (py - y) * 1.4)
        for _ in range(int(dithered_ramp("0112", 1.15 - distance / radius, px, py, 0.6))):
            picture.put(px, py, warmer.get(picture.get(px, py), picture.get(px, py)))
