"""Validates a game's content without playing it, for the `check` command and for hot reload."""
