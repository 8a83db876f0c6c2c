"""First guesses, which take too long to search on every empty board and so are kept."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

import msgspec
import numpy as np

import resources
from solver.game.rules import Rules
from solver.search.board import Board
from solver.search.engine import Budget, Steps
from solver.search.ranking import Ranking
from solver.search.single.search import Search
from solver.search.terms import Terms
from solver.search.verdict import Openers, Verdict
from solver.words.familiarity import familiarity
from solver.words.languages import ENGLISH

# A list of up to this many answers has its first guess searched like any other.
FEW_ANSWERS = 1000
KEPT = 12
# An opener gets this much work to show that it wins every ordinary word.
SURE_WIN_WORK = 10**9
# A word that takes too long to play out exactly gets a look-ahead of this width.
GLANCE_WIDTH = 4
# Each heat plays out that many of the best words so far, with that many guesses at later turns.
Heats = Sequence[tuple[int, int]]


def has_openers(board: Board) -> bool:
    return board.is_opening and len(board.candidates) > FEW_ANSWERS


def opening_key(board: Board) -> str:
    pool, rules = board.pool, board.rules
    parts = [pool.name if pool.shipped else "own"]
    if pool.language != ENGLISH:
        parts.append(pool.language)
    if replace(rules, hard=False) != Rules():
        parts.append(f"{rules.length}x{rules.guesses}")
    parts.append("hard" if rules.hard else "normal")
    if board.everyday:
        parts.append("everyday")
    return "-".join(parts)


def fingerprint(board: Board) -> int:
    pool, terms = board.pool, Terms.of(board)
    score, everyday, offensive = familiarity(pool.corpus)
    result = zlib.crc32(
        f"{terms.price} {terms.precedence} {terms.tolerance}".encode(), pool.fingerprint
    )
    for values in (
        pool.corpus.letters,
        score.astype("<i4"),
        everyday,
        offensive,
        pool.corpus.probes,
    ):
        result = zlib.crc32(values.tobytes(), result)
    return result


def shipped_openers(board: Board) -> Openers | None:
    """Those for this game, though perhaps for other weights."""
    entry = resources.openings().get(opening_key(board))
    return msgspec.convert(entry, Openers) if entry else None


def kept_openers(board: Board, remembered: Sequence[Openers]) -> Openers | None:
    """The openers for these very weights. Failing that, others for this game as estimates."""
    key, wanted = opening_key(board), fingerprint(board)
    kept = [each for each in (shipped_openers(board), *remembered) if each and each.key == key]
    for openers in kept:
        if openers.fingerprint == wanted and openers.verdicts:
            return openers
    # One own list says nothing of another.
    if not (kept and board.pool.shipped):
        return None
    corpus = board.pool.corpus
    estimates = tuple(each.as_estimate() for each in kept[0].verdicts if each.word in corpus)
    return Openers(key, kept[0].fingerprint, estimates) if estimates else None


def has_fixed_opener(board: Board) -> bool:
    """The daily game keeps its opener whatever the weights, while that wins the ordinary words."""
    return board.pool.has_unlikely_words and shipped_openers(board) is not None


def with_sure_win_first(openers: Openers, search: Search, budget: Budget) -> Steps[Openers]:
    """The first of them that is shown to win every ordinary word goes to the front."""
    for verdict in openers.verdicts:
        if not verdict.ordinary_guaranteed_in:
            check = Budget(budget.seconds_left, SURE_WIN_WORK, budget.cancel)
            yield from search.check_sure_wins([verdict.word], check)
        if verdict.ordinary_guaranteed_in or search.sure_wins.get(verdict.word):
            others = (each for each in openers.verdicts if each is not verdict)
            best = verdict.with_sure_win(search.board.guesses_left)
            return replace(openers, verdicts=(best, *others))
    return openers


def rechecked(openers: Openers, search: Search, budget: Budget) -> Steps[Openers | None]:
    """Stored estimates, all moved by as much as a look-ahead finds that the best one has."""
    best = openers.verdicts[0]
    yield from search.evaluate([best.word], budget, GLANCE_WIDTH)
    if best.word not in search.evaluated:
        return None
    shift = search.evaluated.pop(best.word).expected_guesses - best.expected_guesses
    moved = (replace(v, expected_guesses=v.expected_guesses + shift) for v in openers.verdicts)
    return replace(openers, fingerprint=fingerprint(search.board), verdicts=tuple(moved))


def with_proven_best(openers: Openers, best: Verdict) -> Openers:
    others = [verdict for verdict in openers.verdicts if verdict.word != best.word]
    return replace(openers, verdicts=(best, *others), proven=True)


class OpenerSearch:
    """Heats among the most promising first guesses. Their result depends on the board alone."""

    def __init__(
        self, search: Search, ranking: Ranking, heats: Heats, seeds: Sequence[str] = ()
    ) -> None:
        """The seeds enter ahead of the words that the ranking favours."""
        board = search.board
        self._search, self._heats = search, list(heats)
        self._played: dict[str, Verdict] = {}
        order = np.argsort(ranking.rough_guesses, kind="stable")
        promising = ranking.guesses[order[board.advisable[ranking.guesses[order]]]]
        entrants = heats[0][0]
        words = [*seeds[: entrants * 2 // 3], *board.words(promising[:entrants])]
        self._words = list(dict.fromkeys(words))[:entrants]

    def _standing(self, word: str) -> tuple[float, ...]:
        verdict, terms = self._played[word], self._search.terms
        if len(self._heats) > 1:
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
        return Openers(opening_key(search.board), fingerprint(search.board), verdicts)


def quick_heats(board: Board) -> Heats:
    """Some seconds' worth, however long the lists are."""
    answers = board.sample.words
    # A word costs a table of all the answers, and about as much again as 1,500 more would.
    entrants = 3 * 10**9 // ((len(answers) + 1500) * board.row_bytes)
    entrants = min(max(entrants, 4), 48)
    return (entrants, 2), (entrants // 3, 6)
