"""Where the engine keeps its own prefabs, art and translations."""

from pathlib import Path

STOCK = Path(__file__).parents[2] / "stock"
