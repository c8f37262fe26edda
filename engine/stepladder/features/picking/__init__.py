"""Picking: hovering over, clicking and dragging entities with the mouse or a finger."""
