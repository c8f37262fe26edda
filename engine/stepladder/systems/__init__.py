"""The rules that move a world on by one tick, one system a file."""
