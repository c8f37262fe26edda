"""The stock plugins, a folder each: its components, systems, prefabs, checks and view."""
