"""Field of view on the grid, fog of war and the minimap."""
