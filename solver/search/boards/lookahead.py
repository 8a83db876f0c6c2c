"""Estimates from games that are played out, in heats among the most promising guesses."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.kernel._native import Cancel, Playouts
from solver.search.board import Board, Sample
from solver.search.boards.ranking import rough_win_chance
from solver.search.engine import Budget, Engine, Steps
from solver.search.position import Position, entropy
from solver.search.ranking import Ranking
from solver.search.verdict import LOSS_PRICE, Verdict
from solver.words.corpus import Indexes
from solver.words.familiarity import familiarity

# The guesses taken and the games lost.
Sums = NDArray[np.float64]


class Plan(NamedTuple):
    most_answers: int
    entrants: int  # half of them go on from each heat, until one is left
    first_games: int  # each heat doubles the games played
    fair_heats: int  # give a fair estimate to a word that did not qualify
    ranking_games: int  # the ranking's formula is trusted as much as this many games


# Games take longer the more answers there are, and the formula does better.
MOST_ANSWERS = 2400
PLANS = (
    Plan(800, 64, 128, 3, 100),
    Plan(1500, 16, 128, 2, 200),
    Plan(MOST_ANSWERS, 4, 384, 1, 700),
)
# For one open board. With more boards, their own words make good probes for each other.
PROBES = 2400
GUESSES_A_BIT = 0.3
# So much fewer guesses keep the chance that is quoted for a sample below that of replays.
CAUTION = 0.25
# The word that wins the heats is never shown as worse than another.
LEAST_MARGIN = 0.001


def sure_word(position: Position) -> str | None:
    """The best known of the words that are the last on a shown board."""
    boards = (board.candidates for board in position.shown.values())
    last = sorted(int(words[0]) for words in boards if len(words) == 1)
    corpus = position.pool.corpus
    return corpus.words[max(last, key=familiarity(corpus).score.item)] if last else None


class LookAhead:
    """Every word meets the same answers, so most of their luck cancels when they are compared."""

    def __init__(self, position: Position, ranking: Ranking, engine: Engine) -> None:
        """The ranking is of all words."""
        self._position, self._ranking, self._engine = position, ranking, engine
        self._corpus = position.pool.corpus
        self._samples = _samples([position.boards[number] for number in position.open])
        self._answers = np.unique(np.concatenate([each.words for each in self._samples.values()]))
        self._plan = self._fitting_plan()
        self._playouts: Playouts | None = None
        self._sums: dict[str, list[Sums]] = {}  # for each heat that a word has played
        order = np.lexsort((-familiarity(self._corpus).score, ranking.rough_guesses.round(5)))
        self._promising = order[position.advisable[order]].astype(np.int32)
        self._entrants: list[str] = [
            self._corpus.words[word] for word in self._promising[: self._plan.entrants]
        ]
        self._heat, self._heats = 0, self._plan.entrants.bit_length() - 1
        if word := sure_word(position):
            self._entrants, self._heats = [word], self._plan.fair_heats

    @property
    def settled(self) -> bool:
        return self._heat == self._heats

    @property
    def leader(self) -> str:
        return self._entrants[0]

    def settle(self, budget: Budget) -> Steps[None]:
        while not self.settled:
            if not (yield from self._play(self._entrants, self._heat, budget)):
                return
            self._heat += 1
            order = sorted(self._entrants, key=lambda word: _price(self._behind(word, self._heat)))
            self._entrants = order[: max(len(order) // 2, 1)]
            yield

    def evaluate(self, words: Sequence[str], budget: Budget) -> Steps[None]:
        for heat in range(self._plan.fair_heats):
            yield from self._play([self.leader, *words], heat, budget)

    def verdicts(self) -> dict[str, Verdict]:
        if not (heats := len(self._sums.get(self.leader, ()))):
            return {}
        verdicts, unseen_loss = {}, self._unseen_loss(heats)
        for word, sums in self._sums.items():
            behind = self._behind(word, min(len(sums), heats))
            if word != self.leader and _price(behind) < LEAST_MARGIN:
                behind = np.array([LEAST_MARGIN, 0])
            guesses, loss = (self._mean(self.leader, heats) + behind).tolist()
            verdicts[word] = Verdict(
                word,
                min(max(guesses + self._unsampled_guesses, 1), self._position.guesses_left),
                min(max(1 - loss - unseen_loss, 0), 1),
            )
        return verdicts

    def _fitting_plan(self) -> Plan:
        shown = [
            self._samples[self._position.boards[number]].words for number in self._position.shown
        ]
        seen = len(np.unique(np.concatenate(shown)))
        # A hidden board has lost most of its words by the time that it is played.
        size = seen + (len(self._answers) - seen) // 2
        return next(plan for plan in PLANS if size <= plan.most_answers)

    @cached_property
    def _unsampled_guesses(self) -> float:
        """Samples are easier than the boards that they stand for, by about this much."""
        boards = [self._position.boards[number] for number in self._position.open]
        bits = [entropy(each.weights) - entropy(self._samples[each].weights) for each in boards]
        return GUESSES_A_BIT * sum(bits) / len(bits)

    def _unseen_loss(self, heats: int) -> float:
        """What the games may have missed: one loss more, and those that a sample is spared."""
        spare = self._position.guesses_left - self._mean(self.leader, heats)[0]
        sampled, whole = rough_win_chance(spare - CAUTION - np.array([0, self._unsampled_guesses]))
        return float(1 / self._games(heats) + sampled - whole)

    def _games(self, heats: int) -> int:
        return self._plan.first_games << heats >> 1 if heats else 0

    def _mean(self, word: str, heats: int) -> Sums:
        total: Sums = np.add.reduce(self._sums[word][:heats])
        return total / self._games(heats)

    def _behind(self, word: str, heats: int) -> Sums:
        """How much worse than the leader a word does, over the games of these heats."""
        behind = self._mean(word, heats) - self._mean(self.leader, heats)
        if word in self._corpus:
            rough = self._ranking.rough_guesses
            gap = rough[self._corpus.index(word)] - rough[self._corpus.index(self.leader)]
            trust = self._plan.ranking_games / (self._plan.ranking_games + self._games(heats))
            behind[0] += trust * (gap - behind[0])
        return behind

    def _play(self, words: Sequence[str], heat: int, budget: Budget) -> Steps[bool]:
        """False if the budget ran out first."""
        waiting = [word for word in dict.fromkeys(words) if len(self._sums.get(word, ())) == heat]
        if not waiting:
            return True
        if not self._playouts:
            if not (made := (yield from self._engine.run_whole([self._make_playouts], budget))):
                return False
            [self._playouts] = made
        letters = np.array([self._corpus.encode(word) for word in waiting])
        shares = np.array_split(letters, min(self._engine.threads, len(waiting)))
        first, count = self._games(heat), self._games(heat + 1) - self._games(heat)
        tasks = [partial(self._playouts.play, share, first, count) for share in shares]
        if not (parts := (yield from self._engine.run_whole(tasks, budget))):
            return False
        for word, sums in zip(waiting, np.concatenate(parts), strict=True):
            self._sums.setdefault(word, []).append(sums)
        return True

    def _make_playouts(self, _: Cancel) -> Playouts:
        position, answers = self._position, self._answers
        order = (
            *position.shown,
            *(number for number in position.open if number not in position.shown),
        )
        samples = (self._samples[position.boards[number]] for number in order)
        placed = [
            each._replace(words=np.searchsorted(answers, each.words).astype(np.int32))
            for each in samples
        ]
        words = np.concatenate([answers, np.setdiff1d(self._probes(), answers)])
        shown, left = len(position.open) - len(position.hidden), position.guesses_left
        kernel = self._engine.kernel(self._corpus)
        return Playouts(kernel, words, self._marks(), placed, shown, left)

    def _probes(self) -> Indexes:
        """The best words now are much alike, so later turns also get a spread of the others."""
        places = np.geomspace(1, len(self._promising), PROBES // len(self._position.open))
        return self._promising[places.astype(np.intp) - 1]

    def _marks(self) -> Indexes:
        """Numbers the answers by the colours that a hidden board would show for them."""
        if not (self._position.hidden and self._position.rows):
            return np.zeros(len(self._answers), np.int32)
        patterns = [self._corpus.patterns(row.word, self._answers) for row in self._position.rows]
        return np.unique(patterns, axis=1, return_inverse=True)[1].ravel().astype(np.int32)


def _samples(boards: Sequence[Board]) -> dict[Board, Sample]:
    """Up to MOST_ANSWERS words in all. Small boards keep theirs, and the others share the rest."""
    if len(np.unique(np.concatenate([each.candidates for each in boards]))) <= MOST_ANSWERS:
        return {each: each.sample_of(MOST_ANSWERS) for each in boards}
    waiting = sorted(dict.fromkeys(boards), key=lambda each: len(each.candidates))
    samples, room = {}, MOST_ANSWERS
    for done, board in enumerate(waiting):
        samples[board] = board.sample_of(room // (len(waiting) - done))
        room -= len(samples[board].words)
    return samples


def _price(outcome: Sums) -> float:
    # Rounding lets equal words keep their order, which has the better known one first.
    return round(float(outcome[0] + LOSS_PRICE * outcome[1]), 6)
