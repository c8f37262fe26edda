"""The stock rules of play, one system a file."""
