"""Draws shaded, outlined solids, lit from the upper left, and the light that they give off.

Pixels count from the top left, and degrees clockwise from the right. A ramp is palette letters from dark to light, and
its first is the outline.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import sqrt

from art.indexed_image import IndexedImage, Point
from art.noise import dithered_ramp, hash_noise, value_noise_2d
from art.stone_patterns import StonePattern
from stepladder.math import cos_sin_degrees

WOOD, BRASS, IRON, STONE = "1abcd", "abcde", "01234", "12345"
COPPER, BLUE, VIOLET, BONE = "tuvwx", "1tuBL", "12pPq", "13456"


@dataclass(frozen=True)
class Landmark:
    draw: Callable[[Pen, float], None]
    """Takes how far through its loop the frame is, from 0 to 1."""
    columns: int
    rows: int
    frames: int = 6
    seconds: float = 0.16


def polar(x: float, y: float, radius: float, degrees: float, squash: float = 1.0) -> Point:
    across, down = cos_sin_degrees(degrees)
    return x + across * radius, y + down * radius * squash


def wave(phase: float) -> float:
    """A sine wave that repeats at 1."""
    return cos_sin_degrees(phase * 360)[1]


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360, squash: float = 1.0) -> list[Point]:
    steps = max(4, int(abs(end - start) / 360 * (12 + radius)))
    return [polar(x, y, radius, start + (end - start) * step / steps, squash) for step in range(steps + 1)]


def curve(*points: Point) -> list[Point]:
    """A smooth line that is drawn towards the points, by Chaikin's corner cutting."""
    line = list(points)
    for _ in range(3):
        cuts = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairwise(line) for t in (0.25, 0.75)]
        line = [line[0], *cuts, line[-1]]
    return line


def mirror(points: Sequence[Point], x: float) -> list[Point]:
    return [(2 * x - px, py) for px, py in points]


class Pen:
    """`body` is lit like any scenery. `glow` is added to the picture, however dark the room is."""

    def __init__(self, width: int, height: int) -> None:
        self.body, self.glow = IndexedImage(width, height), IndexedImage(width, height)

    def ball(self, x: float, y: float, radius: float, ramp: str, squash: float = 1.0) -> None:
        part = self._blank()
        part.oval(x, y, radius, radius * squash, ramp[0])
        for px, py in part.pixels:
            part.put(px, py, _shade(ramp, (px + 0.5 - x) / radius, (py + 0.5 - y) / radius / squash, px, py))
        self._lay(part, ramp)

    def tube(self, line: Sequence[Point], radius: float, ramp: str, tip: float | None = None, grain: float = 0) -> None:
        """A rod along a line. It tapers to `tip`, and `grain` roughens it."""
        nearest: dict[tuple[int, int], Point] = {}
        taper = ((radius if tip is None else tip) - radius) / (len(line) - 1)
        for number, ((ax, ay), (bx, by)) in enumerate(pairwise(line)):
            reach, dx, dy = radius + taper * (number + (taper > 0)) + 1, bx - ax, by - ay
            columns = range(int(min(ax, bx) - reach), int(max(ax, bx) + reach) + 1)
            for x, y in product(columns, range(int(min(ay, by) - reach), int(max(ay, by) + reach) + 1)):
                along = max(0, min(1, ((x + 0.5 - ax) * dx + (y + 0.5 - ay) * dy) / (dx * dx + dy * dy or 1)))
                here = radius + taper * (number + along)
                across, down = (x + 0.5 - ax - dx * along) / here, (y + 0.5 - ay - dy * along) / here
                old = nearest.get((x, y), (1, 0))
                if across * across + down * down < old[0] * old[0] + old[1] * old[1]:
                    nearest[x, y] = across, down
        part = self._blank()
        for (x, y), (across, down) in nearest.items():
            rough = grain and grain * (value_noise_2d(x / 2, y / 9, "grain") - 0.5)
            part.put(x, y, _shade(ramp, across, down, x, y, rough))
        self._lay(part, ramp)

    def lathe(self, x: float, profile: Sequence[Point], ramp: str, flutes: int = 0, lean: float = 0) -> None:
        """An upright solid of revolution. The profile is (radius, y) from the top down."""
        part = self._blank()
        for (upper, top), (lower, bottom) in pairwise(profile):
            for y in range(round(top), round(bottom)):
                radius = max(0.5, upper + (lower - upper) * (y + 0.5 - top) / (bottom - top))
                middle, slope = x + lean * (y - profile[0][1]), max(-0.6, min(0.6, (upper - lower) / (bottom - top)))
                for px in range(round(middle - radius), round(middle + radius)):
                    across = (px + 0.5 - middle) / radius
                    groove = flutes and (across * (1 + across * across / 2) * flutes / 3) % 1 < 0.25
                    part.put(px, y, _shade(ramp, across * 0.95, slope * 0.6, px, y, -0.28 * groove))
        self._lay(part, ramp)

    def bowl(self, x: float, y: float, radius: float, ramp: str) -> None:
        """Seen from a little above, since a level rim would look like a ledge."""
        self.lathe(x, [(abs(px - x), py) for px, py in arc(x, y, radius, 0, 80, 0.66)], ramp)
        self.body.oval(x, y, radius, radius / 4, ramp[0])
        self.tube(arc(x, y, radius - 1, squash=0.25), 1.1, ramp)

    def slab(self, corners: Sequence[Point], ramp: str, stones: StonePattern | None = None) -> None:
        """A flat shape with a bevelled edge: mottled, or built of stones."""
        part = self._blank()
        part.polygon(corners, ramp[0])
        inside = part.pixels
        for x, y in inside:
            if (x - 1, y) not in inside or (x, y - 1) not in inside:
                colour = ramp[-1]
            elif (x + 2, y) not in inside or (x, y + 2) not in inside:
                colour = ramp[1]
            elif stones:
                colour = ramp[0] if stones.at(x, y).joint else ramp[min(len(ramp) - 1, 2 + stones.relief(x, y))]
            else:
                colour = dithered_ramp(ramp[-3:-1], 0.35 + value_noise_2d(x / 7, y / 5, "mottle") * 0.7, x, y)
            inside[x, y] = colour
        self._lay(part, ramp)

    def block(self, left: float, top: float, width: float, height: float, ramp: str) -> None:
        self.slab([(left, top), (left + width, top), (left + width, top + height), (left, top + height)], ramp)

    def stroke(self, line: Sequence[Point], colour: str, thickness: int = 1, glow: str = ".") -> None:
        for start, end in pairwise(line):
            self.body.line(start, end, colour, thickness)
            self.glow.line(start, end, glow, thickness)

    def chain(self, start: Point, end: Point, ramp: str) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        count = round(sqrt(dx * dx + dy * dy) / 3)
        for link in range(count + 1):
            x, y = round(start[0] + dx * link / count), round(start[1] + dy * link / count)
            self.body.box(x - link % 2, y - 1, 1 + link % 2 * 2, 3, ramp[-2 + link % 2])
            self.body.put(x, y, ramp[0] if link % 2 else ramp[-2])

    def wheel(self, x: float, y: float, radius: float, spokes: int, turn: float, ramp: str, teeth: int = 0) -> None:
        """`turn` is in degrees."""
        rim = 1.2 + radius / 16
        for tooth in range(teeth):
            angle, half = turn + tooth * 360 / teeth, 115 / teeth
            corners = ((0, -1), (rim + 5, -0.6), (rim + 5, 0.6), (0, 1))
            self.body.polygon([polar(x, y, radius + out, angle + side * half) for out, side in corners], ramp[2])
        for spoke in range(spokes):
            self.tube([(x, y), polar(x, y, radius, turn + spoke * 360 / spokes)], rim * 0.6, ramp)
        self.tube(arc(x, y, radius), rim, ramp)
        self.ball(x, y, 2 + radius / 7, ramp)
        self.body.oval(x, y, 1.5, 1.5, ramp[0])

    def crag(self, x: float, y: float, radius_x: float, radius_y: float, ramp: str, stones: StonePattern) -> None:
        """A patch of rock face, which ends raggedly between its stones."""
        for px, py in self.body.coordinates():
            spot = stones.at(px, py)
            across, down = (px + spot.to_x - x) / radius_x, (py + spot.to_y - y) / radius_y
            if across * across + down * down < 1 - spot.stone_value * 0.3:
                self.body.put(px, py, ramp[0] if spot.joint else ramp[1 + (stones.relief(px, py) > 0)])

    def halo(self, x: float, y: float, radius: float, ramp: str, squash: float = 1.0) -> None:
        """Light that fades outwards, under whatever glows already."""
        part = self._blank()
        part.oval(x, y, radius, radius * squash, ramp[0])
        for px, py in part.pixels.keys() - self.glow.pixels.keys():
            dx, dy = px + 0.5 - x, (py + 0.5 - y) / squash
            self.glow.put(px, py, dithered_ramp("." + ramp, 1 - sqrt(dx * dx + dy * dy) / radius, px, py, 0.9))

    def beam(self, x: float, top: int, bottom: int, widths: Point, lean: float, phase: float) -> None:
        """A shaft of moonlight, with dust sinking through it."""
        for y in range(top, bottom):
            down = (y - top) / (bottom - top)
            middle, half = x + lean * (y - top), (widths[0] + (widths[1] - widths[0]) * down) / 2
            for px in range(round(middle - half), round(middle + half)):
                across = (px + 0.5 - middle) / half
                ray = value_noise_2d(across * 4 + 9, 0, "rays") * 0.45
                strength = min(1, (1 - abs(across)) * 3) * (0.6 + ray) * min(1, (1 - down) * 2.5) * (1 - down / 3)
                self.glow.put(px, y, dithered_ramp(".tuB", strength, px, y, 0.9))
        for mote in range(9):
            age = (hash_noise("mote", mote) + phase) % 1
            fall = hash_noise("mote y", mote) * (bottom - top) * 0.7 + age * 8
            across = (hash_noise("mote x", mote) - 0.5) * widths[0]
            self.glow.put(round(x + lean * fall + across), round(top + fall), "BL6LB"[int(age * 5)])

    def night_sky(self, corners: Sequence[Point], phase: float) -> None:
        """The sky through an opening: deep blue, and paler further down, with stars that twinkle."""
        part = self._blank()
        part.polygon(corners, "t")
        top, bottom = min(y for _, y in corners), max(y for _, y in corners)
        for x, y in part.pixels:
            self.body.put(x, y, dithered_ramp("tuB", 0.2 + (y - top) / (bottom - top) * 0.6, x, y, 0.9))
            self.glow.put(x, y, "t")
        for x, y in part.pixels:
            if (luck := hash_noise("star", x, y)) < 0.0016:
                self.glint(x, y, phase + luck * 5000, "L7")
            elif luck < 0.012:
                self.glow.put(x, y, "7" if luck < 0.006 else "L")

    def glint(self, x: float, y: float, phase: float, ramp: str) -> None:
        """A point that twinkles once in each loop."""
        size = int(max(0, wave(phase)) * 2.9)
        self.glow.line((x - size, y), (x + size, y), ramp[0])
        self.glow.line((x, y - size), (x, y + size), ramp[0])
        self.glow.put(round(x), round(y), ramp[size > 0])

    def fire(self, x: float, base: float, width: float, height: float, phase: float) -> None:
        for colour, size in (("r", 1.0), ("R", 0.8), ("o", 0.55), ("y", 0.3)):
            for tongue in range(-2, 3):
                foot, sway = x + tongue * width * size / 5, wave(phase + tongue * 0.37)
                tall = height * size * (1 - abs(tongue) * 0.2 + 0.14 * wave(phase + tongue * 0.61 + 0.25))
                half, tip = width * size / 6, (foot + sway * width / 12, base - tall)
                sides = [(foot + side * half * 1.5 - sway, base - tall * 0.3) for side in (-1, 1)]
                outline = [*curve((foot - half, base), sides[0], tip), *curve(tip, sides[1], (foot + half, base))]
                self.body.polygon(outline, colour)
                self.glow.polygon(outline, colour)

    def _blank(self) -> IndexedImage:
        return IndexedImage(self.body.width, self.body.height)

    def _lay(self, part: IndexedImage, ramp: str) -> None:
        """What is in front hides the glow behind it."""
        part = part.outlined(ramp[0])
        self.body.paste(part)
        for at in part.pixels:
            self.glow.pixels.pop(at, None)


def _shade(ramp: str, across: float, down: float, x: int, y: int, lift: float = 0) -> str:
    """Lambert shading, for a surface whose normal leans so far right and down."""
    facing = sqrt(max(0, 1 - across * across - down * down))
    light = max(0, facing * 0.6 - across * 0.58 - down * 0.55)
    return dithered_ramp(ramp[1:], 0.1 + light * 0.78 + lift, x, y, 0.45)
