"""Pivots and hitboxes that follow the slices of a sprite's sheet."""
