"""Where light reaches. The renderer and the queries share this geometry, so the picture and the rules agree.

What a light reaches is cut into patches: wedges of open space, and a strip in each wall that they meet. The renderer
draws those patches and `is_lit` clips a box against them. Each light's latest are kept with the terrain's version, so a
light that stands still costs little.
"""
