"""The rules that the time trials and the story share: a plugin a folder. Units are pixels and seconds."""
