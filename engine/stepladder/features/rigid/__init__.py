"""Rigid bodies, by the method of Box2D version 3: soft steps, warm starting, speculative contacts and islands.

`step.py` is one tick in order. The solver works on `Actor`s, which are a cache: each tick checks them against the
components, and writes back all that the next depends on, down to the contacts' forces, which are packed as bytes in
each `RigidBody`. Terrain is outlined as one-sided segments, a chunk at a time. Fast pairs are advanced to the moment at
which they meet, and get a speculative contact there. A hero makes its own move first; the solver repeats that move with
the hero as a mass, and the difference is swept.
"""
