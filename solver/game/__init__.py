"""The game itself: its rules, its feedback, its clues, and the board as a value."""
