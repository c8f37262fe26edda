"""The backdrop of the title and the cutscenes: a valley with a beacon, stars and fireflies."""

import math

from lanternfall.screens.painter import Painter

Point = tuple[float, float]

MINE, SHOULDER, BEACON = (44, 48), (90, 58), (322, 137)  # in the pictures
FLIGHT = 3.0  # seconds that the flame takes to cross the valley

_FLAME = "sprites/lost_light"
_STARS = ((34, 198), (129, 162), (189, 198), (218, 171), (253, 186), (287, 161), (183, 135), (363, 168))
_FIREFLIES, _SMALL_LIGHTS, _MOTHS = 14, 70, 9
_BLINK_EVERY, _SHUT_FROM, _SHUT_UNTIL = 5.4, 1.8, 4.0  # seconds


def draw_valley(painter: Painter, elapsed: float, light: float, dark: str = "title", lit: str = "ending") -> None:
    """`light` runs from 0, which shows the picture `dark`, to 1."""
    style, middle = painter.style, (painter.canvas.width / 2, painter.canvas.height / 2)
    painter.faded(light < 1).picture(f"pictures/{dark}", *middle)
    for index, (x, y) in enumerate(_STARS):
        painter.faded(math.sin(elapsed * (0.9 + 0.17 * index) + 2.4 * index) * 4 - 3).star(x, y, 2, style.theme.text)
    painter.faded(light).picture(f"pictures/{lit}", *middle)
    for index in range(_FIREFLIES):
        rise = (elapsed * (0.035 + index % 4 * 0.012) + index * 0.618) % 1
        across = index * 97 % painter.canvas.width + 9 * math.sin(elapsed * 0.7 + index * 1.7)
        firefly = painter.faded(math.sin(rise * math.pi) * (0.65 + 0.35 * math.sin(elapsed * 3 + index)))
        firefly.faded(0.2).box(round(across) - 1, round(8 + rise * 90) - 1, 3, 3, style.theme.accent)
        firefly.box(across, 8 + rise * 90, 1, 1, style.colors.bright)


def draw_blinking_valley(painter: Painter, elapsed: float, home_for: float, *, moths: bool) -> None:
    """The flame has been home for so many seconds. Whenever it shuts its eyes, the stars come out."""
    phase = max(home_for, 0) % _BLINK_EVERY
    shut = max(0.0, min((phase - _SHUT_FROM) / 0.4, (_SHUT_UNTIL - phase) / 0.4, 1.0))
    draw_valley(painter, elapsed, min(home_for / 0.5, 1 - shut), lit="beacon")
    for index in range(_SMALL_LIGHTS if shut else 0):
        x, y = 70 + index * 0.618 % 1 * 310, 150 + index * index * 0.377 % 1 * 64
        star = painter.faded(shut * (0.7 + 0.3 * math.sin(elapsed * 3 + index)))
        star.star(x, y, index % 7 == 0, painter.style.theme.text)
    painter.faded(0.6 * shut).picture(_FLAME, *BEACON)
    if moths and home_for >= 0:
        _draw_moths(painter, BEACON, elapsed, spread=min(0.5 + home_for / 2, 1.0))


def draw_flight(painter: Painter, start: Point, end: Point, elapsed: float, leaves: float, *, moths: bool) -> None:
    """The flame, which sets off at the time `leaves`, dips over the village and climbs again."""

    def place(ago: float) -> Point:
        share = (1 - math.cos(math.pi * min(max(elapsed - leaves - ago, 0) / FLIGHT, 1))) / 2
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        return round(x), round(y + 22 * math.sin(2 * math.pi * share) + math.sin(4 * elapsed))

    for behind in range(12, 0, -1):
        painter.faded(1 - behind / 13).box(*place(behind * 0.05), 1, 1, painter.style.colors.bright)
    painter.picture(_FLAME, *place(0), frame=int(elapsed * 9) % len(painter.stage.game.assets.sheet(_FLAME).frames))
    if moths:
        _draw_moths(painter, place(0), elapsed, spread=0.5)


def _draw_moths(painter: Painter, centre: Point, elapsed: float, spread: float) -> None:
    for index in range(_MOTHS):
        angle, reach = elapsed * (1.0 + index % 3 * 0.3) + index * 2.4, spread * (30 + index * 7 % 19)
        x, y = centre[0] + reach * math.cos(angle), centre[1] + 0.5 * reach * math.sin(angle + index % 3 * 0.5)
        x, y, colors = round(x), round(y), painter.style.colors
        painter.faded(0.3).star(x, y, 3, colors.good)
        for side in (-2, 1):
            painter.box(x + side, y, 2, 1 + int(elapsed * 10 + index) % 2, colors.good)
        painter.box(x, y - 1, 1, 2, painter.style.theme.text)
