"""The playtester: explores the real simulation for soft locks, crashes and the like. Start at `playtest.py`."""
