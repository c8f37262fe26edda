"""Widgets for menus and HUDs. A `Menu` gives them the focus, and `draw` puts them on a HUD, for the mouse."""

from stepladder.scenes.ui.anchors import draw
from stepladder.scenes.ui.containers import Column, Grid, Panel, Row
from stepladder.scenes.ui.text_field import TextField
from stepladder.scenes.ui.widget import Bar, Image, Label
from stepladder.scenes.ui.widgets import Button, Choice, Slider, Slot, Toggle

__all__ = [
    "Bar",
    "Button",
    "Choice",
    "Column",
    "Grid",
    "Image",
    "Label",
    "Panel",
    "Row",
    "Slider",
    "Slot",
    "TextField",
    "Toggle",
    "draw",
]
