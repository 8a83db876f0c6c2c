"""Replays a list of puzzles, each with the past answers that could be known on its day."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from solver.game.feedback import Row
from solver.game.rules import Rules
from solver.player.past import known_before
from solver.search.autoplay import Autoplay
from solver.search.engine import Engine
from solver.search.position import Position
from solver.words.entries import Entry
from solver.words.pools import PoolChoice, make_pool


@dataclass
class Tally:
    wins: Counter[int] = field(default_factory=Counter)  # by the number of guesses
    lost: list[str] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)  # of each answer, on the empty board

    def add(self, answer: str, rows: Sequence[Row], chance: float) -> None:
        self.chances.append(chance)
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


def replay(
    puzzles: Sequence[Entry],
    choice: PoolChoice,
    knowledge: Knowledge,
    rules: Rules,
    engine: Engine,
    everyday: bool = False,
) -> Iterator[Tally]:
    """Yields the tally after each game."""
    if all(puzzle.day for puzzle in puzzles):
        puzzles = sorted(puzzles, key=lambda puzzle: puzzle.day or date.min)
    tally = Tally()
    players: dict[int, Autoplay] = {}
    pools = map(make_pool, knowledge.choices(puzzles, choice))
    for puzzle, pool in zip(puzzles, pools, strict=True):
        if pool.fingerprint not in players:
            players = {pool.fingerprint: Autoplay(Position(pool, rules, everyday=everyday), engine)}
        answer = pool.spell(puzzle.word)
        if len(answer) != rules.length:  # It has a letter such as ß, and is no word of this game.
            answer = puzzle.word
        tally.add(answer, players[pool.fingerprint].play(answer), pool.chance(answer))
        yield tally
