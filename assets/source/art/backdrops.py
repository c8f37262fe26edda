"""Each area's parallax layers, from far to near. All join side to side; `near` joins top to bottom too."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from art.cave_shapes import crystal_cluster, pillar, ridge, stalactite, stalactite_row, toadstool
from art.indexed_image import IndexedImage
from art.noise import band_offset, dithered_ramp, hash_noise, value_noise_1d

WIDTH, HEIGHT, NEAR_HEIGHT = 512, 216, 288
_HORIZON_SHIFT = 36


def backdrops() -> Iterator[tuple[str, IndexedImage]]:
    for area, (far, middle, near), overlay in (
        ("mine", _mine(), _light_shafts("f")),
        ("caverns", _caverns(), _light_shafts("x")),
        ("ruins", _ruins(), _smoke()),
        ("roots", _roots(), _light_shafts("X")),
    ):
        for name, picture in (("far", _raised(far)), ("middle", _raised(middle)), ("veil", overlay), ("near", near)):
            yield f"{area}_{name}", picture


def _raised(picture: IndexedImage) -> IndexedImage:
    """Lift the horizon: the camera keeps the hero's floor near the middle, and that hides most of what is lower."""
    result = _layer()
    for x, y in result.coordinates():
        result.put(x, y, picture.get(x, min(y + _HORIZON_SHIFT, HEIGHT - 1)))
    return result


def _layer(height: int = HEIGHT) -> IndexedImage:
    return IndexedImage(WIDTH, height, wrap=True)


def _haze(ramp: str, brightest: int, reach: int, seed: str) -> IndexedImage:
    picture = _layer()
    for x in range(WIDTH):
        drift = (value_noise_1d(x / 64, 8, seed) - 0.5) * 14
        for y in range(HEIGHT):
            picture.put(x, y, dithered_ramp(ramp, 1 - abs(y + drift + band_offset(x, y) - brightest) / reach, x, y, 0))
    return picture


def _light_shafts(colour: str) -> IndexedImage:
    """Slanting light shafts, for the translucent "veil" layer."""
    picture = _layer()
    for x, width, length in ((150, 26, 200), (184, 7, 150), (134, 4, 120), (420, 16, 170), (442, 5, 200)):
        for y in range(length):
            for across in range(width + y // 20):
                at = x - y // 2 + across
                if dithered_ramp("..01", 1.25 - y / length, at, y, 1) != ".":
                    picture.put(at, y, colour)
    return picture


def _smoke() -> IndexedImage:
    picture = _layer()
    for wisp in range(14):
        x, y = hash_noise("smoke x", wisp) * WIDTH, 50 + hash_noise("smoke y", wisp) * 140
        for dx, dy, length in ((0, 0, 46), (-14, -4, 22), (24, 4, 34)):
            picture.oval(x + dx, y + dy, length * (0.6 + hash_noise("smoke", wisp)), 3, "o")
    return picture


def _cave_roof_and_floor(
    picture: IndexedImage, roof: int, floor: int, length: int, seed: str, colour: str
) -> list[int]:
    """Draw a cave's roof and floor with stalactites and stalagmites. Returns the floor's y for each x."""
    top = ridge(picture, roof, 36, seed + "roof", colour, roof=True)
    bottom = ridge(picture, floor, 30, seed + "floor", colour, roof=False)
    stalactite_row(picture, top, 34, length, seed + "down", colour)
    stalactite_row(picture, bottom, 20, -length * 2 // 3, seed + "up", colour)
    return bottom


def _joined_stalactite(picture: IndexedImage, x: int, width: int, colour: str) -> None:
    stalactite(picture, x, 10, 160, width, colour)
    stalactite(picture, x + 1, HEIGHT - 10, -150, width * 1.1, colour)


def _trestle(picture: IndexedImage, left: int, bays: int, deck: int, span: int, colour: str) -> None:
    picture.box(left - 4, deck, bays * span + 10, 3, colour)
    for bay in range(bays + 1):
        x = left + bay * span
        picture.box(x, deck - 5, 2, HEIGHT - deck + 5, colour)
        for y in range(deck + 2, HEIGHT - span, span) if bay < bays else ():
            picture.box(x, y + span, span, 1, colour)
            picture.line((x, y), (x + span, y + span), colour)
            if hash_noise("brace", x, y) < 0.7:
                picture.line((x + span, y), (x, y + span), colour)


def _mine() -> list[IndexedImage]:
    far = _haze("234", 118, 135, "mine haze")
    _cave_roof_and_floor(far, 66, 164, 56, "mine far", "3")
    for x, width in ((60, 60), (215, 44), (400, 70)):
        _joined_stalactite(far, x, width, "3")
    _trestle(far, 80, 10, 122, 12, "3")
    for x, y in ((104, 118), (164, 118), (290, 160), (455, 150), (330, 64)):
        far.box(x, y, 1, 2, "e")

    middle = _layer()
    _cave_roof_and_floor(middle, 40, 196, 70, "mine middle", "2")
    _joined_stalactite(middle, 20, 90, "2")
    _joined_stalactite(middle, 300, 70, "2")
    _trestle(middle, 318, 9, 140, 22, "2")
    middle.polygon([(392, 127), (414, 127), (411, 137), (395, 137)], "2")
    middle.oval(403, 127, 8, 4, "2")
    for x in (398, 408):
        middle.oval(x, 138, 2.5, 2.5, "2")
    for foot in (128, 172):
        middle.line((foot, 200), (150 + (foot - 150) // 4, 96), "2", 3)
    for y, half in ((112, 8), (136, 12), (160, 16), (184, 19)):
        middle.box(151 - half, y, half * 2, 2, "2")
        middle.line((151 - half, y), (154 + half, y + 24), "2")
    wheel = IndexedImage(30, 30)
    wheel.oval(15, 15, 14, 14, "2")
    wheel.oval(15, 15, 11.5, 11.5, "7")
    for start, end in (((15, 2), (15, 27)), ((2, 15), (27, 15)), ((6, 6), (23, 23)), ((23, 6), (6, 23))):
        wheel.line(start, end, "2")
    middle.paste(wheel.recoloured("7", "."), 136, 76)
    middle.line((163, 84), (240, 196), "2")
    for x, y in ((340, 131), (450, 131), (151, 116)):
        middle.box(x - 1, y, 4, 3, "c")
        middle.box(x, y - 1, 2, 5, "c")
        middle.box(x, y, 2, 3, "y")

    near = _layer(NEAR_HEIGHT)
    pillar(near, 90, 30, "mine a", "12")
    pillar(near, 370, 22, "mine b", "12")
    return [far, middle, near]


def _caverns() -> list[IndexedImage]:
    far = _haze("uvw", 150, 190, "cavern haze")
    floor = _cave_roof_and_floor(far, 70, 178, 64, "cavern far", "v")
    for x, height in ((40, 70), (130, 44), (270, 84), (350, 40), (450, 58)):
        crystal_cluster(far, x, floor[x] + 6, height, "vvv")
    _joined_stalactite(far, 195, 50, "v")
    top = ridge(far, 50, 30, "cavern vault", "u", roof=True)
    stalactite_row(far, top, 40, 44, "cavern vault", "u")
    for number in range(70):
        x, y = int(hash_noise("worm", number) * WIDTH), int(hash_noise("worm y", number) * 70)
        far.put(x, y + 36, "x" if number % 4 == 0 else "w")

    middle = _layer()
    floor = _cave_roof_and_floor(middle, 34, 202, 76, "cavern middle", "u")
    for x, height, lean in ((70, 104, 0.1), (112, 60, 0.22), (330, 84, -0.14), (300, 48, -0.25), (470, 56, 0.1)):
        toadstool(middle, x, min(floor[x] + 8, HEIGHT), height, lean, "uuuuv")
    for x, height in ((200, 78), (410, 50)):
        crystal_cluster(middle, x, min(floor[x] + 8, HEIGHT), height, "uuv")

    near = _layer(NEAR_HEIGHT)
    for x, y, height in ((138, 90, 30), (402, 220, 26)):
        toadstool(near, x, y, height, 0.7, "ttttu")
    pillar(near, 130, 26, "cavern a", "tu")
    pillar(near, 396, 20, "cavern b", "tu")
    return [far, middle, near]


def _aqueduct(left: int, arches: int, top: int, span: int, colour: str) -> IndexedImage:
    """An aqueduct, broken off at both ends."""
    picture, width = _layer(), arches * span + span // 4
    for x in range(width):
        worn = max(0, 14 - min(x, width - x) // 3 * 3) + (hash_noise("worn", left, x // 6) < 0.3) * 3
        picture.box(left + x, top + worn, 1, HEIGHT - top - worn, colour)
    for arch in range(arches):
        x, radius = left + span // 4 + arch * span, span * 3 // 8
        picture.oval(x + radius, top + span * 0.7, radius, radius, "7")
        picture.box(x, round(top + span * 0.7), radius * 2, HEIGHT - round(top + span * 0.7), "7")
    return picture.recoloured("7", ".")


def _tower(picture: IndexedImage, x: int, top: int, width: int, colour: str, windows: str) -> None:
    picture.box(x - width // 2, top, width, HEIGHT - top, colour)
    picture.box(x - width // 2 - 2, top, width + 4, 3, colour)
    picture.oval(x, top, width / 2 - 1, width / 2 + 1, colour)
    picture.box(x - 1, top - width, 1, width, colour)
    for y in range(top + 8, HEIGHT - 40, 16):
        for column in range(x - width // 2 + 3, x + width // 2 - 3, 6):
            if hash_noise("window", column, y) < 0.45:
                picture.box(column, y, 2, 5, windows)


def _ruins() -> list[IndexedImage]:
    far = _haze("2pprRo", 190, 210, "ruin haze")
    for x, top, width in ((30, 120, 16), (58, 96, 22), (150, 132, 14), (250, 84, 30), (284, 124, 16), (420, 108, 20)):
        _tower(far, x, top, width, "r" if top > 115 else "m", "y")
    far.paste(_aqueduct(300, 7, 150, 16, "r"))
    ridge(far, 192, 20, "ruin far floor", "r", roof=False)
    stalactite_row(far, ridge(far, 56, 36, "ruin vault", "2", roof=True), 36, 60, "ruin vault", "2")

    middle = _layer()
    middle.paste(_aqueduct(20, 4, 128, 40, "m"))
    middle.paste(_aqueduct(330, 2, 156, 40, "m"))
    ridge(middle, 206, 18, "ruin floor", "m", roof=False)
    stalactite_row(middle, ridge(middle, 38, 30, "ruin roof", "1", roof=True), 30, 56, "ruin roof", "1")

    near = _layer(NEAR_HEIGHT)
    for x, band in ((110, 40), (380, 120)):
        near.box(x, 0, 26, NEAR_HEIGHT, "1")
        for flute, width in ((0, 2), (5, 2), (11, 1)):
            near.box(x + flute, 0, width, NEAR_HEIGHT, "m")
        for y in (band, band + NEAR_HEIGHT // 2):
            near.box(x - 2, y - 3, 30, 14, "1")
            near.box(x - 4, y, 34, 8, "1")
            near.box(x - 4, y + 7, 34, 1, "m")
    return [far, middle, near]


def _hanging_root(picture: IndexedImage, x: float, top: float, length: int, width: float, colour: str) -> None:
    """It wanders as it tapers, and forks."""
    seed = f"root {x:.0f} {top:.0f}"
    for down in range(length):
        thick = 1 + width * (1 - down / length)
        x += (value_noise_1d(down / 11, 64, seed) - 0.5) * 1.7
        picture.box(round(x - thick / 2), round(top + down), round(thick), 1, colour)
        if thick > 3 and down % 19 == 18:
            _hanging_root(picture, x, top + down, (length - down) * 2 // 3, thick / 2 - 1, colour)


def _roots() -> list[IndexedImage]:
    """The rock is thin here, and the night sky shows through its cracks."""
    far = _haze("ttuu", 110, 170, "root haze")
    for x, y, length in ((20, 74, 120), (170, 100, 76), (270, 72, 140), (430, 112, 64)):
        for across in range(length):
            half = min(across, length - across) / 2.6 * (0.6 + value_noise_1d(across / 6, 64, f"crack {x}") * 0.6)
            level = y + across * (0.25 if length > 80 else -0.25) + value_noise_1d(across / 14, 64, f"rift {x}") * 8
            far.box(x + across, round(level - half), 1, round(half * 2) + 2, "L")
            for row in range(round(level - half), round(level + half)):
                star = hash_noise("sky", x + across, row)
                far.put(x + across, row, "7" if star < 0.012 else "L" if star < 0.025 else "B")
    floor = ridge(far, 176, 30, "root far floor", "u", roof=False)
    stalactite_row(far, floor, 20, -30, "root far", "u")
    for number in range(22):
        _hanging_root(far, number * 23.3, 30, 40 + int(hash_noise("far root", number) * 70), 3, "t")

    middle = _layer()
    ridge(middle, 204, 20, "root floor", "t", roof=False)
    ridge(middle, 44, 20, "root roof", "t", roof=True)
    for number in range(9):
        length = 60 + int(hash_noise("middle root", number) * 110)
        _hanging_root(middle, number * 57 + hash_noise("root x", number) * 24, 36, length, length / 14, "t")

    near = _layer(NEAR_HEIGHT)
    for x, strand, y in product((120, 390), range(3), range(NEAR_HEIGHT)):
        left = round(x + (value_noise_1d(y / 48, 6, f"strand {x} {strand}") - 0.5) * 44)
        near.box(left, y, 11 - strand * 3, 1, "1")
        near.box(left, y, 2 - strand // 2, 1, "3")
    return [far, middle, near]
