"""The valley behind the title and the ending, with a little life in it."""

import math

from lanternfall.screens.pen import Pen

_STARS = ((34, 198), (129, 162), (189, 198), (218, 171), (253, 186), (287, 161), (183, 135), (363, 168))
_FIREFLIES = 14


def draw_valley(pen: Pen, age: float, dawn: float) -> None:
    """`dawn` runs from 0, with the beacon dark, to 1."""
    colors = pen.style.colors
    if dawn < 1:
        pen.backdrop("pictures/title")
        for index, (x, y) in enumerate(_STARS):
            glint = pen.faded(math.sin(age * (0.9 + 0.17 * index) + 2.4 * index) * 4 - 3)
            glint.box(x - 2, y, 5, 1, pen.style.theme.text)
            glint.box(x, y - 2, 1, 5, pen.style.theme.text)
    if dawn > 0:
        pen.faded(dawn).backdrop("pictures/ending")
    for index in range(_FIREFLIES):
        rise = (age * (0.035 + index % 4 * 0.012) + index * 0.618) % 1
        across = index * 97 % pen.canvas.width + 9 * math.sin(age * 0.7 + index * 1.7)
        light = pen.faded(math.sin(rise * math.pi) * (0.65 + 0.35 * math.sin(age * 3 + index)))
        light.faded(0.2).box(round(across) - 1, round(8 + rise * 90) - 1, 3, 3, pen.style.theme.accent)
        light.box(across, 8 + rise * 90, 1, 1, colors.bright)


def draw_logo(pen: Pen, y: float) -> None:
    """The game's name, centred at this height."""
    width = pen.game.assets.image("pictures/logo").width
    pen.picture("pictures/logo", (pen.canvas.width - width) // 2 + width / 2, round(y))
