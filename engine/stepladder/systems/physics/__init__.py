"""The geometry behind the collision, ladder and trigger systems."""
