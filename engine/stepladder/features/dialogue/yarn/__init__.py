"""The Yarn compiler and interpreter. Only a game with a script imports them."""
