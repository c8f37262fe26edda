"""The landmarks: one large picture in the background of each of the story's rooms."""
