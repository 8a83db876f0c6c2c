"""Readers of what players type, paste and save, and of their screens."""
