"""Where light reaches. The renderer and the queries share this geometry, so the picture and the rules agree."""
