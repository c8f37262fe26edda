"""Gathers a game's texts, and brings its translation catalogs up to date."""
