"""Saving anywhere: a whole Playthrough in a file, which outlives a patch of the game.

A saved game is a three-way merge: `writing.py` stores how a snapshot differs from its newly placed level, and
`reading.py` applies that to the level as it is placed today. `loading.py` first renumbers each level's `Origin` by its
entities' names, so that they keep their numbers.
"""
