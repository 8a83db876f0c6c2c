"""The Solve tab, and each thing that it can show."""
