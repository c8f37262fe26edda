"""Reads Tiled maps, in XML and JSON.

A tileset's image that has changed size is cut into tiles at its new size, as Tiled does, with a warning.
"""
