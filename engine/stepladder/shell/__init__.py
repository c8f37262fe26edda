"""Window, renderer, audio and devices: the only importer of Arcade and pyglet."""
