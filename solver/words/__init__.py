"""Which words may be guessed, and how likely each is to be the answer."""
