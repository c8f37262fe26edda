"""Lanternfall, the demo game."""
