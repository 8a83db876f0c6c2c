"""Widgets that show values and report clicks. They hold no game logic."""
