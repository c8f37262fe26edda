"""The solver: searches the real simulation for inputs that finish a level. Start at `solve.py`."""
