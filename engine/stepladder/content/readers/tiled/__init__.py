"""Reads Tiled maps, in XML and JSON.

An object's own properties override its template's, which override its tile's, which override its class's defaults.

A missing image or tileset is an error if the map uses it, or else a warning. For an absolute path from another
computer, the file of that name beside the map or tileset is used, with a warning. A tileset's image that has changed
size is cut into tiles at its new size, as Tiled does, with a warning.
"""
