"""A whole game without a window: its definition, a playthrough, replays and the solver."""
