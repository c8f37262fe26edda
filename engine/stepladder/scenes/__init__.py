"""Screens and menus. They draw through a Canvas, so they run without a window too."""
