"""Movement from cell to cell."""
