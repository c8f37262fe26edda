"""Pathfinding: a grid for top-down bodies, and a graph of walks, jumps and climbs for platformers.

Top-down, obstacles are grown by the body's size onto a grid with a node for each tile, or for each half tile if the
body is larger than one. Dijkstra's algorithm spreads from the goal, and string pulling straightens the result. If that
finds no way in a level of up to about 4,000 tiles that has solids or part tiles, it is tried again with a node for each
quarter tile.

For a platformer, the nodes are the spots in each column where the body can stand or hold on, and the edges are its
moves.
"""
