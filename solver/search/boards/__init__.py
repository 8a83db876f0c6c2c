"""The search of several boards at once."""
