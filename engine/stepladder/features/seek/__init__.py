"""Pathfinding: a grid for top-down bodies, and a graph of walks, jumps and climbs for platformers."""
