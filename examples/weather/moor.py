"""A walk into the wind, with the weather plugin. From elsewhere, `pip install` this folder first."""

from stepladder_weather import WeatherPlugin

import stepladder as sl

MOOR = """
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ...............o.o............
    .........o....-----...........
    ........---...........*.......
    .@..........*.......#####...E.
    ######..######################
"""

game = sl.Game(
    "Moor",
    levels=[MOOR],
    plugins=[WeatherPlugin()],
    weather={"wind": -24, "rain": 0.8},
    legend={"*": "Tumbleweed"},
    background=(70, 82, 104),
)

if __name__ == "__main__":
    sl.run(game)
