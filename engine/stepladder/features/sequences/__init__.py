"""Sequences: "do this, wait, then that" as data, which saves and rewinds in mid-step."""
