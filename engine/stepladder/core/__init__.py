"""The simulation's machinery: world, clock, input, events and snapshots."""
