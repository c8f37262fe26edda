"""Turns the pixel grids and drawing programs into sheets, tilesets and pictures."""
