"""Letters as they are compared, and as they are shown."""

import unicodedata


def normalise(text: str) -> str:
    """Lower case with accents composed, so that one letter is one character."""
    return unicodedata.normalize("NFC", text.lower())


def capitals(text: str) -> str:
    """Upper case, letter for letter: ``str.upper`` would turn ß into two letters."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)
