"""Reads LDtk projects."""
