"""The exact search of one board."""
