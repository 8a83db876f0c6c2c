"""First guesses, which take too long to search on every empty board and so are kept."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec
import numpy as np

import resources
from solver.game.rules import Rules
from solver.search.engine import Budget, Steps
from solver.search.position import Position
from solver.search.ranking import Ranking
from solver.search.search import Search
from solver.search.verdict import Terms, Verdict
from solver.words.familiarity import familiarity
from solver.words.languages import ENGLISH
from solver.words.pools import DAILY

# A list of up to this many answers has its first guess searched like any other.
FEW_ANSWERS = 1000
KEPT = 12
# Each heat plays out that many of the best words so far, with that many guesses at later turns.
Heats = Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Openers:
    """The best first guesses that were found for one game."""

    key: str  # names the game, whatever its weights
    fingerprint: int  # of the words and weights that the verdicts hold for
    verdicts: tuple[Verdict, ...]  # best first
    proven: bool = False  # no other first guess is better


def has_openers(position: Position) -> bool:
    return position.is_opening and len(position.candidates) > FEW_ANSWERS


def opening_key(position: Position) -> str:
    pool, rules = position.pool, position.rules
    parts = [pool.name if pool.shipped else "own"]
    if pool.name == DAILY and not pool.used.any():
        parts.append("ignore-past")
    if pool.language != ENGLISH:
        parts.append(pool.language)
    if replace(rules, hard=False) != Rules():
        parts.append(f"{rules.length}x{rules.guesses}")
    parts.append("hard" if rules.hard else "normal")
    if position.everyday:
        parts.append("everyday")
    return "-".join(parts)


def fingerprint(position: Position) -> int:
    pool, terms = position.pool, Terms.of(position)
    score, everyday, offensive = familiarity(pool.corpus)
    result = zlib.crc32(f"{terms.price} {terms.tolerance}".encode(), pool.fingerprint)
    for values in (
        pool.corpus.letters,
        score.astype("<i4"),
        everyday,
        offensive,
        pool.corpus.probes,
    ):
        result = zlib.crc32(values.tobytes(), result)
    return result


def shipped_openers(position: Position) -> Openers | None:
    """Those for this game, though perhaps for other weights."""
    entry = resources.openings().get(opening_key(position))
    return msgspec.convert(entry, Openers) if entry else None


def kept_openers(position: Position, remembered: Sequence[Openers]) -> Openers | None:
    """The openers for these very weights. Failing that, the latest for this game as estimates."""
    key, wanted = opening_key(position), fingerprint(position)
    kept = [each for each in (shipped_openers(position), *remembered) if each and each.key == key]
    for openers in kept:
        if openers.fingerprint == wanted and openers.verdicts:
            return openers
    # One own list says nothing of another.
    if not (kept and position.pool.shipped):
        return None
    estimates = tuple(
        Verdict(verdict.word, verdict.expected_guesses, verdict.win_chance)
        for verdict in kept[-1].verdicts
        if verdict.word in position.pool.corpus
    )
    return Openers(key, kept[-1].fingerprint, estimates) if estimates else None


def with_proven_best(openers: Openers, best: Verdict) -> Openers:
    others = [verdict for verdict in openers.verdicts if verdict.word != best.word]
    return replace(openers, verdicts=(best, *others), proven=True)


class OpenerSearch:
    """Heats among the most promising first guesses. Their result depends on the position alone."""

    def __init__(
        self, search: Search, ranking: Ranking, heats: Heats, seeds: Sequence[str] = ()
    ) -> None:
        """The seeds enter ahead of the words that the ranking favours."""
        position = search.position
        self._search, self._heats, self._heat_count = search, list(heats), len(heats)
        self._played: dict[str, Verdict] = {}
        order = np.argsort(ranking.rough_guesses, kind="stable")
        promising = ranking.guesses[order[position.advisable[ranking.guesses[order]]]]
        entrants = heats[0][0]
        words = [*seeds[: entrants * 2 // 3], *position.words(promising[:entrants])]
        self._words = list(dict.fromkeys(words))[:entrants]

    @property
    def progress(self) -> float:
        return 1 - len(self._heats) / self._heat_count

    def _standing(self, word: str) -> tuple[float, ...]:
        verdict, terms = self._played[word], self._search.terms
        if terms.safety_first and len(self._heats) > 1:
            # A narrow look-ahead loses games that a wider one saves, so only its pace counts.
            return (verdict.expected_guesses,)
        return terms.cost(verdict)

    def run(self, budget: Budget) -> Steps[Openers | None]:
        """None if the budget ran out, and then the next run carries on."""
        search = self._search
        while self._heats:
            count, width = self._heats[0]
            earlier, words = self._words, self._words[:count]
            waiting = [word for word in words if word not in self._played]
            for word in waiting:
                search.evaluated.pop(word, None)
            try:
                yield from search.evaluate(waiting, budget, width)
            finally:
                self._played |= {w: search.evaluated[w] for w in waiting if w in search.evaluated}
            if len(self._played) < len(words):
                return None
            self._words = sorted(words, key=self._standing)
            self._played = {}
            del self._heats[0]
            # Those that dropped out of the last heat fill the rows behind its words.
            self._words += [word for word in earlier if word not in words]
        verdicts = tuple(search.evaluated[word] for word in self._words[:KEPT])
        return Openers(opening_key(search.position), fingerprint(search.position), verdicts)


def quick_heats(position: Position) -> Heats:
    """Some seconds' worth, however long the lists are."""
    answers, _ = position.sample
    # A word costs a table of all the answers, and about as much again as 1,500 more would.
    entrants = 3 * 10**9 // ((len(answers) + 1500) * position.row_bytes)
    entrants = min(max(entrants, 4), 48)
    return (entrants, 2), (entrants // 3, 6)
