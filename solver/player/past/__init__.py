"""Past answers, and their download."""
