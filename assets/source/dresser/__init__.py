"""Dresses a level's text sketch as a Tiled map: terrain, back walls, props, lights and objects."""
