"""Combat: health, damage, stomping and projectiles."""
