"""The window. It holds no game logic."""
