"""What standalone and web builds share: which files go in, and where the result is put. Start at `choose.py`."""
