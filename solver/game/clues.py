"""What is known about the answer, whether it came from rows or from the player's memory."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from solver.game.feedback import GREEN, GREY, YELLOW, Row, revealed_letters

UNKNOWN = "."


@dataclass(frozen=True)
class Notes:
    """Clues entered without rows."""

    greens: str = ""  # a pattern such as "g.ea"; dots at its end may be left out
    required: str = ""
    ruled_out: str = ""
    misplaced: tuple[str, ...] = ()  # patterns such as ".r...": R is not second

    def __bool__(self) -> bool:
        return bool(self.greens.strip(UNKNOWN) or self.required or self.ruled_out or self.misplaced)


NO_NOTES = Notes()


@dataclass(frozen=True)
class Clues:
    at_least: Mapping[str, int]
    at_most: Mapping[str, int]
    greens: frozenset[tuple[int, str]]
    misplaced: frozenset[str]

    @classmethod
    def of(cls, rows: Iterable[Row], notes: Notes = NO_NOTES, surplus: bool = False) -> "Clues":
        """With `surplus`, the game may turn more copies of a letter yellow than the answer has."""
        greens = set(placed_letters(notes.greens))
        misplaced = set(filter(placed_letters, notes.misplaced))
        at_least = Counter(notes.required)
        at_most: dict[str, int] = {}
        for row in rows:
            at_least |= _sure_letters(row) if surplus else revealed_letters(row)
            for letter, limit in letter_limits(row).items():
                at_most[letter] = min(limit, at_most.get(letter, limit))
            for position, (letter, colour) in enumerate(zip(*row, strict=True)):
                if colour == GREEN:
                    greens.add((position, letter))
                else:
                    misplaced.add(pattern_of(position, letter))
        at_least |= Counter(letter for _, letter in greens)
        for letter in notes.ruled_out:
            at_most[letter] = min(at_least[letter], at_most.get(letter, at_least[letter]))
        return cls(dict(at_least), at_most, frozenset(greens), frozenset(misplaced))

    def hard_mode_demands(self) -> "Clues":
        """The part that hard mode enforces: grey letters and misplaced yellows stay legal."""
        return Clues(self.at_least, {}, self.greens, frozenset())

    def letter_state(self, letter: str) -> str | None:
        """The colour of a letter's key, or None if nothing is known of it."""
        if any(letter == green for _, green in self.greens):
            return GREEN
        if self.at_least.get(letter):
            return YELLOW
        return GREY if letter in self.at_most else None

    def settled_colours(self, letters: str) -> str:
        """The colours that a guess is already known to get at least."""
        greens = [(position, letter) in self.greens for position, letter in enumerate(letters)]
        unused = Counter(self.at_least)
        unused.subtract(letter for letter, green in zip(letters, greens, strict=True) if green)
        colours = ""
        for letter, green in zip(letters, greens, strict=True):
            colours += GREEN if green else YELLOW if unused[letter] > 0 else GREY
            unused[letter] -= not green
        return colours


def _sure_letters(row: Row) -> Counter[str]:
    """Several yellow copies count as one, unless a grey copy shows that the game counts them."""
    tiles, sure = Counter(zip(*row, strict=True)), revealed_letters(row)
    for letter in sure:
        if tiles[letter, YELLOW] and not tiles[letter, GREY]:
            sure[letter] = tiles[letter, GREEN] + 1
    return sure


def pattern_of(position: int, letter: str) -> str:
    return UNKNOWN * position + letter


def placed_letters(pattern: str) -> list[tuple[int, str]]:
    return [(position, letter) for position, letter in enumerate(pattern) if letter != UNKNOWN]


def misordered_letters(row: Row) -> list[str]:
    """Letters with a yellow copy after a grey one. The game gives yellows from the left."""
    tiles = list(zip(*row, strict=True))
    return [
        letter
        for position, (letter, colour) in enumerate(tiles)
        if colour == YELLOW and (letter, GREY) in tiles[:position]
    ]


def letter_limits(row: Row) -> dict[str, int]:
    """A grey copy shows that the answer has no more of its letter than the row reveals."""
    revealed = revealed_letters(row)
    limits = {
        letter: revealed[letter] for letter, colour in zip(*row, strict=True) if colour == GREY
    }
    # A limit below the revealed count leaves no word, which is right for impossible colours.
    return limits | {letter: revealed[letter] - 1 for letter in misordered_letters(row)}
