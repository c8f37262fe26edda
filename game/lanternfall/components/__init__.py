"""Data that belongs to no one feature."""
