"""Dialogue: conversations from Yarn scripts, in a world and on screen."""
