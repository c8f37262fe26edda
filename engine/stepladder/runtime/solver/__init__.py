"""Searches the real simulation for inputs that finish a level."""
