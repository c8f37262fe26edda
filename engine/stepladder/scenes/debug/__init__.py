"""What `--debug` adds to a game: the debugger and hot reload."""
