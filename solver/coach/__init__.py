"""What makes the player better: hints, and the review of a game."""
