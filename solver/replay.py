"""Plays the app's own first suggestion against known answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from solver.daily import SHIPPED_PAST_ENDS
from solver.engine import Budget, Engine, finish
from solver.openings import stored_opening
from solver.pools import PoolChoice, make_pool
from solver.position import Position, Status
from solver.readers import Entry
from solver.rules import SOLVED, Row, feedback
from solver.search import Search

# A few seconds of one core.
WORK_PER_GUESS = 6 * 10**9


def first_suggestion(position: Position, engine: Engine, budget: Budget) -> tuple[str, bool]:
    """The guess that the app would advise, and whether it is proven best.

    The first look-ahead has no time limit.
    """
    if opening := stored_opening(position):
        return opening.best, False
    [likeliest] = position.words(position.candidates[:1])
    if len(position.candidates) <= 2:
        return likeliest, True
    search = Search(position, engine)
    finish(search.look_ahead(Budget(work=budget.work, cancel=budget.cancel)))
    finish(search.prove(budget))
    return search.best or likeliest, search.proven


@dataclass
class Player:
    """Remembers its guesses, so each position is searched once for many answers."""

    start: Position
    engine: Engine
    work: int = WORK_PER_GUESS
    budget: Budget = field(default_factory=Budget)
    _guesses: dict[tuple[Row, ...], str | None] = field(default_factory=dict)

    def play(self, answer: str) -> tuple[Row, ...]:
        position = self.start
        while guess := self._guess(position):
            position = position.after(Row(guess, feedback(guess, answer)))
        return position.rows

    def _guess(self, position: Position) -> str | None:
        if position.rows not in self._guesses:
            guess = None
            if position.status is Status.OPEN:
                guess, _ = first_suggestion(position, self.engine, self.budget.part(work=self.work))
            self._guesses[position.rows] = guess
        return self._guesses[position.rows]


@dataclass
class Tally:
    wins: Counter[int] = field(default_factory=Counter)  # by the number of guesses
    lost: list[str] = field(default_factory=list)

    def add(self, answer: str, rows: Sequence[Row]) -> None:
        if rows and rows[-1].colours == SOLVED:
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
    puzzles: Sequence[Entry], choice: PoolChoice, hard: bool, learn: bool, engine: Engine
) -> Iterator[Tally]:
    """Yields the tally after each game."""
    if all(puzzle.day for puzzle in puzzles):
        puzzles = sorted(puzzles, key=lambda puzzle: puzzle.day or date.min)
    tally = Tally()
    players: dict[int, Player] = {}
    for number, puzzle in enumerate(puzzles):
        used = known_before(puzzle, choice.used, puzzles[:number] if learn else ())
        pool = make_pool(replace(choice, used=used))
        if pool.fingerprint not in players:
            players = {pool.fingerprint: Player(Position(pool, hard=hard), engine)}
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
