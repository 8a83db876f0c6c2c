"""The line that heads a shared game of the NYT's puzzle, such as ``Wordle 1,010 4/6*``."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# A replay site puts the day after the number, and the score on a line of its own.
HEADER = re.compile(
    r"[Ww](?i:ordle(?P<archive> archive)?:?[ #]+(?P<number>\d[,. '’]?\d{3}|\d{1,3})"
    r"(?:(?:[^\w\n]|:\w+:){1,20}(?P<score>[1-6x])/6(?![\d/])(?P<stars>(?: ?\\?\*)*)"
    r"| [\d-]{10}\s+guesses: (?P<replayed>[1-6x])\b))"
)
_WORD_BEFORE = re.compile(r"[^\W\d_][ -]?\Z")
_ARCHIVE_ABOVE = re.compile(r"(?i)\barchive \w+ \w+,? \d{4}\s+\Z")
_LOOK_BACK = 80


class Header(NamedTuple):
    number: int
    guesses: int | None  # None for a loss
    hard: bool
    archive: bool  # It says that the game was played after its day.
    replay_site: bool
    lead: str  # what stands before it on its line

    @property
    def renamed(self) -> bool:
        """A word just before "Wordle" may name another game, whose numbers are not the NYT's."""
        return bool(_WORD_BEFORE.search(self.lead))


def headers(text: str) -> Iterator[Header]:
    for match in HEADER.finditer(text):
        before = text[max(match.start() - _LOOK_BACK, 0) : match.start()]
        lead, score = before.rpartition("\n")[2], match["score"] or match["replayed"]
        replay_site = bool(match["archive"] or match["replayed"])
        yield Header(
            int("".join(filter(str.isdecimal, match["number"]))),
            int(score) if score.isdecimal() else None,
            marks_hard_mode(lead + (match["stars"] or "")),
            replay_site or bool(_ARCHIVE_ABOVE.search(before)),
            replay_site,
            lead,
        )


def marks_hard_mode(line: str) -> bool:
    """Emphasis takes stars in pairs, and a bullet's star stands before a space."""
    return line.endswith("*") and line.lstrip().removeprefix("* ").count("*") % 2 == 1
