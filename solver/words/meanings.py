"""What the NYT's words mean."""

import resources


def meaning_of(word: str) -> str:
    """One short sense of an English word of five letters, or nothing."""
    return resources.meanings().get(word.lower(), "")
