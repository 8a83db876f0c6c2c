"""Replays a list of puzzles, each with the past answers that could be known on its day."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from solver.game.feedback import Row
from solver.game.rules import Rules
from solver.readers import Entry
from solver.search.autoplay import Autoplay
from solver.search.engine import Engine
from solver.search.position import Position
from solver.words.daily import SHIPPED_PAST_ENDS
from solver.words.pools import PoolChoice, make_pool


@dataclass
class Tally:
    wins: Counter[int] = field(default_factory=Counter)  # by the number of guesses
    lost: list[str] = field(default_factory=list)

    def add(self, answer: str, rows: Sequence[Row]) -> None:
        if rows and rows[-1].won:
            self.wins[len(rows)] += 1
        else:
            self.lost.append(answer)

    @property
    def games(self) -> int:
        return self.wins.total() + len(self.lost)

    @property
    def mean(self) -> float | None:
        guesses = sum(length * games for length, games in self.wins.items())
        return guesses / self.wins.total() if self.wins else None


def replay(
    puzzles: Sequence[Entry], choice: PoolChoice, rules: Rules, learn: bool, engine: Engine
) -> Iterator[Tally]:
    """Yields the tally after each game."""
    if all(puzzle.day for puzzle in puzzles):
        puzzles = sorted(puzzles, key=lambda puzzle: puzzle.day or date.min)
    tally = Tally()
    players: dict[int, Autoplay] = {}
    for number, puzzle in enumerate(puzzles):
        used = known_before(puzzle, choice.used, puzzles[:number] if learn else ())
        pool = make_pool(replace(choice, used=used))
        if pool.fingerprint not in players:
            players = {pool.fingerprint: Autoplay(Position(pool, rules), engine)}
        tally.add(puzzle.word, players[pool.fingerprint].play(puzzle.word))
        yield tally


def known_before(puzzle: Entry, shipped: frozenset[str], played: Sequence[Entry]) -> frozenset[str]:
    """The past answers that a player could have known on the puzzle's day."""
    # The shipped list has no dates, so none of it is safe to use until after its last day.
    if puzzle.day and puzzle.day <= SHIPPED_PAST_ENDS:
        shipped = frozenset()
    earlier = [
        other.word for other in played if not (puzzle.day and other.day) or other.day < puzzle.day
    ]
    return shipped.union(earlier) if earlier else shipped
