"""One reader for each file format: text levels, Tiled, LDtk and sprite sheets.

The map readers are our own, on the standard library's parsers, because the existing ones reject many ordinary Tiled and
LDtk files.
"""
