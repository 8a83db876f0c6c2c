"""Steps that the readers of boards and of word lists share."""

import re

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x1a]")
_LONGEST_QUOTE = 40


def visible(text: str) -> str:
    """Text without the unseen marks that editors, web pages and chat programs add."""
    return re.sub("[\u00a0\u2009\u202f]", " ", _INVISIBLE.sub("", text))


def unwrapped(text: str) -> str:
    """Text without Markdown's fences, and JSON without the comments above it. Lines keep count."""
    text = re.sub(r"```\w*(?=\s|$)", "", text)
    return re.sub(r"\A\s*(//.*\s*)++(?=[{[])", lambda above: "\n" * above[0].count("\n"), text)


def quoted(text: str) -> str:
    """A player's own text, made short and printable for a message."""
    text = text.strip()
    shown = "".join(sign if sign.isprintable() else " " for sign in text[:_LONGEST_QUOTE])
    return f"“{shown}…”" if len(text) > _LONGEST_QUOTE else f"“{shown}”"


def heading_words(heading: str) -> str:
    """``senderName``, ``sender_name`` and ``Sender name?`` are all ``sender name``."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z#])", " ", heading[:60])
    return re.sub(r"(\(.*\)|[\s_.:*?-])+", " ", spaced).strip().lower()
