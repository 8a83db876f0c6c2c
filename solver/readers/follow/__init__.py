"""Follow a game on the screen: frames in, rows out. docs/screenshots.md describes the method."""
