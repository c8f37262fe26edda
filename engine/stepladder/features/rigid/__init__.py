"""Rigid bodies, by the method of Box2D version 3: soft steps, warm starting, speculative contacts and islands."""
