"""The Wordle engine. It knows no Qt."""
