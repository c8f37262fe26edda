"""The one converter between typed values and plain data."""
