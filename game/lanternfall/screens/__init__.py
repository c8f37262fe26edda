"""Everything around the play: the title, the HUD, the menus, the results and the ending. None of it is simulated."""
