"""The saved file: its typed values, its database and its older formats."""
