"""Replays a list of puzzles, each with the past answers that could be known on its day."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import repeat
from typing import NamedTuple

from solver.game.rules import Rules
from solver.player.past.known import known_before
from solver.search.autoplay import Autoplay
from solver.search.board import Status
from solver.search.engine import Engine
from solver.search.position import Position
from solver.words.entries import Entry
from solver.words.pools import Pool, PoolChoice, make_pool


@dataclass
class Tally:
    wins: Counter[int] = field(default_factory=Counter)  # by the number of guesses
    lost: list[str] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)  # of each answer, on the empty board

    def add(self, answers: Sequence[str], pool: Pool, won_in: int | None) -> None:
        """One game, with an answer for each board."""
        self.chances += map(pool.chance, answers)
        if won_in:
            self.wins[won_in] += 1
        else:
            self.lost.append(",".join(answers))

    @property
    def games(self) -> int:
        return self.wins.total() + len(self.lost)

    @property
    def mean(self) -> float | None:
        guesses = sum(length * games for length, games in self.wins.items())
        return guesses / self.wins.total() if self.wins else None

    @property
    def surprise_bits(self) -> float | None:
        """None if an answer had no chance at all."""
        if not self.chances or not all(self.chances):
            return None
        return sum(-math.log2(chance) for chance in self.chances) / len(self.chances)


@dataclass(frozen=True)
class Knowledge:
    """What the player of a replay knows of the past answers."""

    today: date  # the day of a puzzle that has none
    given: Sequence[Entry] = ()
    shipped: bool = True
    learn: bool = False  # each answer is added after its game

    def choices(self, puzzles: Sequence[Entry], choice: PoolChoice) -> Iterator[PoolChoice]:
        for number, puzzle in enumerate(puzzles):
            day = puzzle.day or self.today
            learnt = puzzles[:number] if self.learn else ()
            if not choice.weighs_past:
                yield choice
            elif self.shipped:
                # The games to come give no answer away. They only hide their undated twins.
                to_come = [other for other in puzzles if other.day and other.day >= day]
                past = known_before(day, [*self.given, *learnt, *to_come], today=day)
                yield replace(choice, past=past, day=day)
            else:
                past = frozenset(other for other in learnt if not other.day or other.day < day)
                yield replace(choice, past=past, day=puzzle.day)


class Style(NamedTuple):
    """How the player of a replay follows the advice."""

    everyday: bool = False
    opener: str | None = None


def replay(
    puzzles: Sequence[Entry],
    choice: PoolChoice,
    knowledge: Knowledge,
    rules: Rules,
    engine: Engine,
    style: Style,
) -> Iterator[Tally]:
    """Yields the tally after each game, which takes a word for each board."""
    if rules.boards == 1 and all(puzzle.day for puzzle in puzzles):
        puzzles = sorted(puzzles, key=lambda puzzle: puzzle.day or date.min)
    tally, player = Tally(), None
    # Only one board has past answers to learn from.
    choices = knowledge.choices(puzzles, choice) if rules.boards == 1 else repeat(choice)
    for first in range(0, len(puzzles) - rules.boards + 1, rules.boards):
        pool = make_pool(next(choices))
        if not player or player.start.pool.fingerprint != pool.fingerprint:
            start = Position(pool, rules, everyday=style.everyday)
            player = Autoplay(start, engine, opener=style.opener)
        answers = [_answer_of(puzzle, pool) for puzzle in puzzles[first : first + rules.boards]]
        end = player.play(answers)
        tally.add(answers, pool, len(end.rows) if end.status is Status.SOLVED else None)
        yield tally


def _answer_of(puzzle: Entry, pool: Pool) -> str:
    answer = pool.spell(puzzle.word)
    # If its length changes, it has a letter such as ß, and is no word of this game.
    return answer if len(answer) == pool.corpus.length else puzzle.word
