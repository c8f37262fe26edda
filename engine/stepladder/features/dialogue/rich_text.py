"""Lays out and draws a line of dialogue with its markup: colour, emphasis, movement and pauses."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from typing import TYPE_CHECKING

from stepladder.components.sprite import Color
from stepladder.content.images.line_breaking import unbreakable_runs
from stepladder.scenes.canvas import Canvas

if TYPE_CHECKING:
    from stepladder.features.dialogue.yarn.steps import Line

_HEX_COLOR = re.compile(r"#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})")
_WAVE = (0, 1, 1, 1, 0, -1, -1, -1)  # pixels
_SHAKE = (0, 1, 0, -1, 1, 0, -1)
_STEPS_PER_SECOND = 14
_SENTENCE_PAUSE = 5  # characters' worth of time


@dataclass(frozen=True, slots=True)
class Style:
    color: Color
    bold: bool = False
    underline: bool = False
    motion: str = ""


@dataclass(frozen=True, slots=True)
class Letter:
    """A character, with its `index` in the text and its distance `x` from the start of its row."""

    index: int
    character: str
    style: Style
    x: float
    width: float


def typing_times(line: "Line", speed: float) -> list[float]:
    """The seconds after which each character appears. Typing rests after a sentence, and at `[pause=500/]`."""
    text = line.text
    if speed <= 0:
        return [0.0] * len(text)
    delays = [1 / speed] * len(text)
    for found in re.finditer(r"(?:[.!?…] +|[。！？])(?=.)", text):
        delays[found.end()] += _SENTENCE_PAUSE / speed
    for span in line.spans:
        milliseconds = span.properties.get("pause", 1000)
        if span.name == "pause" and span.start < len(text) and not isinstance(milliseconds, str):
            delays[span.start] += max(milliseconds, 0) / 1000
    return list(accumulate(delays))


def styles_of(line: "Line", color: Color, accent: Color, colors: Mapping[str, Color]) -> list[Style]:
    """Each character's style. The fonts have no italics, so `[i]` is in the accent colour, as an unknown colour is."""
    styles = [Style(color)] * len(line.text)
    for span in line.spans:
        for index in range(span.start, span.end):
            if span.name in ("color", "colour"):
                named = _color_of(str(span.properties.get(span.name, "")), colors)
                styles[index] = replace(styles[index], color=named or accent)
            elif span.name in ("i", "em"):
                styles[index] = replace(styles[index], color=accent)
            elif span.name in ("b", "strong"):
                styles[index] = replace(styles[index], bold=True)
            elif span.name == "u":
                styles[index] = replace(styles[index], underline=True)
            elif span.name in ("wave", "shake"):
                styles[index] = replace(styles[index], motion=span.name)
    return styles


def wrap(canvas: Canvas, text: str, styles: list[Style], width: float, scale: int) -> list[list[Letter]]:
    """Break the whole text into rows, so that no word moves as it is typed. A word too long for a row is split."""
    between_bars = canvas.measure("||", scale=scale)[0]
    advances = {each: canvas.measure(f"|{each}|", scale=scale)[0] - between_bars for each in set(text)}
    widths = [advances[each] + scale * style.bold for each, style in zip(text, styles, strict=True)]
    rows: list[list[Letter]] = [[]]
    x, end = 0.0, 0
    for run in unbreakable_runs(text):
        end += len(run)
        word_start = end - len(run.lstrip(" "))
        word_width = sum(widths[word_start:end])
        for index in range(end - len(run), end):
            needed = word_width if index == word_start and word_width <= width else widths[index]
            if x + needed > width and rows[-1] and text[index] != " " and not unicodedata.combining(text[index]):
                rows.append([])
                x = 0.0
            rows[-1].append(Letter(index, text[index], styles[index], x, widths[index]))
            x += widths[index]
    return rows


def draw_row(canvas: Canvas, letters: list[Letter], left: float, bottom: float, scale: int, seconds: float) -> None:
    """Draw letters of one row. `seconds` moves those that wave or shake."""
    step = int(seconds * _STEPS_PER_SECOND)
    for style, group in groupby(letters, key=lambda letter: letter.style):
        run = list(group)
        if style.underline:
            canvas.rect(left + run[0].x, bottom, sum(letter.width for letter in run) - scale, scale, style.color)
        if not (style.bold or style.motion):
            text = "".join(letter.character for letter in run)
            canvas.text(text, left + run[0].x, bottom, color=style.color, scale=scale)
            continue
        for letter in run:
            offsets = {"wave": _WAVE[(step - letter.index) % 8], "shake": _SHAKE[(2 * step + 3 * letter.index) % 7]}
            y = bottom + scale * offsets.get(style.motion, 0)
            for x in (letter.x, letter.x + scale) if style.bold else (letter.x,):
                canvas.text(letter.character, left + x, y, color=style.color, scale=scale)


def _color_of(name: str, colors: Mapping[str, Color]) -> Color | None:
    if name.lower() not in colors and (found := _HEX_COLOR.fullmatch(name)):
        red, green, blue = bytes.fromhex(found[1] if len(found[1]) == 6 else "".join(2 * each for each in found[1]))
        return red, green, blue
    return colors.get(name.lower())
