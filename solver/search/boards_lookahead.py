"""Estimates from games that are played out, in heats among the most promising guesses."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solver.kernel.boards_native import Playouts, Stop
from solver.search.boards import Boards
from solver.search.boards_kernel import Sample, by_fame, kernel_words, run, sample_of
from solver.search.engine import Budget, Engine, Steps
from solver.search.ranking import Ranking
from solver.search.verdict import LOSS_PRICE, Verdict
from solver.words.corpus import Indexes

# The words that go into each heat, and the games that each has played by its end.
HEATS = ((32, 128), (16, 256), (8, 512), (4, 1024), (2, 2048))
# The heats after which a word has a fair estimate, even if it did not qualify.
FAIR_HEATS = 3
# The answers that stand for a whole pool, and for all the boards that have some colours.
POOL_SAMPLE, BOARDS_SAMPLE = 2400, 1000
PROBES = 160
# An estimate is never shown as a sure win.
BEST_WIN_CHANCE = 0.999
PRIOR = [100]


class LookAhead:
    """Every word meets the same answers, so most of their luck cancels when they are compared."""

    def __init__(self, boards: Boards, ranking: Ranking, engine: Engine) -> None:
        self._boards, self._ranking, self._engine = boards, ranking, engine
        self._playouts: Playouts | None = None
        # For each word and each heat that it played: the guesses taken and the games lost.
        self._results: dict[str, list[NDArray[np.float64]]] = {}
        self._promising = promising_rows(boards, ranking)
        self._heat = 0
        self._entrants = [boards.sure_word] if boards.sure_word else self._shortlist()
        self._heats = len(HEATS) if len(self._entrants) > 1 else FAIR_HEATS

    @property
    def settled(self) -> bool:
        return self._heat == self._heats

    @property
    def progress(self) -> float:
        return self._heat / self._heats

    @property
    def leader(self) -> str:
        return self._entrants[0]

    def settle(self, budget: Budget) -> Steps[None]:
        while not self.settled:
            entrants = self._entrants[: HEATS[self._heat][0]]
            if not (yield from self._play(entrants, self._heat, budget)):
                return
            self._entrants = sorted(entrants, key=self._cost)
            self._heat += 1
            yield

    def evaluate(self, words: Sequence[str], budget: Budget) -> Steps[None]:
        for heat in range(FAIR_HEATS):
            yield from self._play([self.leader, *words], heat, budget)

    def verdicts(self) -> dict[str, Verdict]:
        """Each word is measured against the leader, over the games that both have played."""
        lead = self._results.get(self.leader)
        if not lead:
            return {}
        verdicts = {}
        for word, own in self._results.items():
            both = min(len(own), len(lead))
            guesses, loss = _mean(lead) + _mean(own[:both]) - _mean(lead[:both])
            verdicts[word] = Verdict(
                word,
                min(max(float(guesses), 1), self._boards.guesses_left),
                min(max(float(1 - loss), 0), BEST_WIN_CHANCE),
            )
        return verdicts

    def _cost(self, word: str) -> float:
        guesses, loss = _mean(self._results[word][: self._heat + 1])
        rough = self._ranking.rough_guesses[self._boards.pool.corpus.index(word)]
        prior = PRIOR[0] / HEATS[self._heat][1]
        return round(float(guesses + LOSS_PRICE * loss + prior * rough), 6)

    def _shortlist(self) -> list[str]:
        rows = self._promising[: HEATS[0][0]]
        return [self._boards.pool.corpus.words[word] for word in self._ranking.guesses[rows]]

    def _play(self, words: Sequence[str], heat: int, budget: Budget) -> Steps[bool]:
        """False if the budget ran out first."""
        waiting = [
            word for word in dict.fromkeys(words) if len(self._results.get(word, ())) == heat
        ]
        if not waiting:
            return True
        if not self._playouts:
            if not (made := (yield from run(self._engine, [self._make_playouts], budget))):
                return False
            [self._playouts] = made
        letters = np.array([self._boards.pool.corpus.encode(word) for word in waiting])
        first = HEATS[heat - 1][1] if heat else 0
        shares = np.array_split(letters, min(self._engine.threads, len(waiting)))
        tasks = [
            partial(self._playouts.play, share, first, HEATS[heat][1] - first) for share in shares
        ]
        if not (parts := (yield from run(self._engine, tasks, budget))):
            return False
        for word, sums in zip(waiting, np.concatenate(parts, axis=1).T, strict=True):
            self._results.setdefault(word, []).append(sums)
        return True

    def _make_playouts(self, _: Stop) -> Playouts:
        boards, corpus = self._boards, self._boards.pool.corpus
        order = (*boards.shown, *(board for board in boards.open if board not in boards.shown))
        positions = [boards.positions[board] for board in order]
        share = BOARDS_SAMPLE // max(len({each for each in positions if each.rows}), 1)
        samples = {each: sample_of(each, share if each.rows else POOL_SAMPLE) for each in positions}
        answers = np.unique(np.concatenate([sample.words for sample in samples.values()]))
        placed = [
            Sample(np.searchsorted(answers, words).astype(np.int32), weights)
            for words, weights in map(samples.__getitem__, positions)
        ]
        words = np.concatenate([answers, np.setdiff1d(self._probes(), answers)])
        marks = self._marks(answers)
        shown, left = len(boards.shown), boards.guesses_left
        return Playouts(kernel_words(corpus), words, marks, placed, shown, left)

    def _probes(self) -> Indexes:
        """The best words now are much alike, so later turns also get a spread of the others."""
        places = np.geomspace(1, len(self._promising), PROBES).astype(np.intp) - 1
        return self._ranking.guesses[self._promising[places]]

    def _marks(self, answers: Indexes) -> Indexes:
        """Numbers the answers by the colours that a hidden board would show for them."""
        boards = self._boards
        if not boards.hidden:
            return np.zeros(len(answers), np.int32)
        patterns = [boards.pool.corpus.patterns(row.word, answers) for row in boards.rows]
        return np.unique(patterns, axis=1, return_inverse=True)[1].ravel().astype(np.int32)


def promising_rows(boards: Boards, ranking: Ranking) -> NDArray[np.intp]:
    """The words that may be advised, by a ranking of all words: best first, then best known."""
    words = by_fame(boards.pool.corpus)
    words = words[boards.advisable[words]].astype(np.intp)
    return words[np.argsort(ranking.rough_guesses[words].round(5), kind="stable")]


def _mean(heats: Sequence[NDArray[np.float64]]) -> NDArray[np.float64]:
    return np.add.reduce(heats) / HEATS[len(heats) - 1][1]
