"""The geometry behind the collision, ladder and trigger systems.

Tiles, slopes and solid entities all become `Block`s, and one `Sweep` moves a box among them an axis at a time. On each
tick, moving platforms go first and carry or push bodies. If that would crush a body, the platform is held back and the
step is worked out again. Then crates move, front first, and then the other bodies. Triggers come last. Triggers and
damage share `touches.py`: the smaller of two sets of colliders goes into a spatial hash, the larger is looked up in it,
and the paths of each pair are tested. Colliders are first sorted by mask and layer, or by team, so a crowd is never
tested against itself.
"""
