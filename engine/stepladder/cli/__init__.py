"""The command line that every game gets: one file a command."""
