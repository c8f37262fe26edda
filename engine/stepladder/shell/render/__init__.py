"""Drawing: from a world and a scene's calls to pixels."""
