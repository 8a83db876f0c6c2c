"""The analysis of one board: a look-ahead, a sure win, and then the proof."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from solver.search.board import Status
from solver.search.engine import Budget, Engine, Steps, finish
from solver.search.position import Position
from solver.search.ranking import Ranking, rank, stages_of
from solver.search.single.book import book_verdict, second_guess
from solver.search.single.openings import (
    GLANCE_WIDTH,
    SURE_WIN_WORK,
    OpenerSearch,
    fingerprint,
    has_fixed_opener,
    has_openers,
    kept_openers,
    quick_heats,
    rechecked,
    shipped_openers,
    with_proven_best,
    with_sure_win_first,
)
from solver.search.single.rounds import EVERY_GUESS
from solver.search.single.search import Search
from solver.search.snapshot import Advice
from solver.search.stream import Analysis
from solver.search.verdict import Openers, Verdict
from solver.words.corpus import Indexes

# Ranking every guess can take longer than the proof, so on up to this many answers the proof goes
# first for a moment.
HEAD_START_ANSWERS = 3000
HEAD_START_SECONDS = 0.15
# A chosen word is played out exactly if this much work will do, and else by a look-ahead.
GLANCE_WORK = 10**8
# Playing for the app, the ordinary words get this much work whatever the budget.
SECURING_WORK = 10**10
# Past this many answers, a proof over every first guess would never end.
MOST_ANSWERS_TO_PROVE = 6000


class SingleAnalysis(Analysis):
    def __init__(
        self, position: Position, engine: Engine, remembered: Sequence[Openers] = ()
    ) -> None:
        super().__init__(position, engine)
        self.board = board = position.focus
        self._search = Search(board, engine)
        self._openers: Openers | None = None
        self._new_openers: Openers | None = None
        self._heats: OpenerSearch | None = None
        self._needs_heats, self._needs_proof = False, True
        self._book = None if board.is_opening else book_verdict(board)
        self._reply = second_guess(board)
        if has_openers(board):
            self._openers = kept = kept_openers(board, remembered)
            self._needs_heats = not kept or kept.fingerprint != fingerprint(board)
            provable = len(board.candidates) <= MOST_ANSWERS_TO_PROVE and not board.sampled
            final = shipped_openers(board) or (kept and kept.proven)
            self._needs_proof = provable and not final

    def best_guess(self, budget: Budget, words: Sequence[str] = ()) -> Iterator[Advice]:
        # Chosen words need their rows, which only the full ranking is sure to have.
        if not words and self._gets_head_start:
            head_start = self._find_best(budget.part(HEAD_START_SECONDS), words)
            yield from self._stream(head_start, budget, self._stages[:1])
        yield from self._stream(self._find_best(budget, words), budget)
        if self._reply and self._search.ended and not self._search.settled:
            yield from self.values_of([self._reply], budget)

    def first_suggestion(self, budget: Budget) -> tuple[str, bool]:
        """A kept opener is played even if the weights have changed since it was searched."""
        search, unlimited = self._search, Budget(cancel=budget.cancel)
        if self._needs_heats and not self._openers:
            list(self._rank(self._stages, budget))
            finish(self._run_heats(unlimited))
        finish(self._adopt_reply(unlimited))
        if self._openers:
            self._openers = finish(with_sure_win_first(self._openers, search, unlimited))
        elif not search.ended:
            # The first look-ahead has no time limit.
            finish(search.look_ahead(unlimited.part(work=budget.work)))
            finish(search.secure(Budget(budget.seconds_left, SECURING_WORK, budget.cancel)))
            finish(search.settle(budget))
        best = self._best
        return best.word if best else self.board.words(self.board.candidates)[0], self._proven

    def snapshot(self) -> Advice:
        assert self._ranking
        search = self._search
        kept = {each.word: each for each in self._openers.verdicts} if self._openers else {}
        fresh = {
            word: verdict
            for word, verdict in search.evaluated.items()
            if verdict.exact or word not in kept
        }
        searched, left = kept | fresh, self.board.guesses_left
        for word in searched.keys() & filter(search.sure_wins.get, search.sure_wins):
            searched[word] = searched[word].with_sure_win(left)
        return Advice(
            self.position,
            self._ranking,
            searched,
            self._best,
            frozenset(kept or self._shortlist),
            self._proven,
            self._needs_heats or (self._needs_proof and not search.ended),
            self._search_seconds,
            self._new_openers,
            frozenset(word for word, sure in search.sure_wins.items() if not sure),
        )

    @property
    def _best(self) -> Verdict | None:
        search = self._search
        if search.ended:
            return search.best
        if not self._openers:
            return self._book or search.best
        return min(filter(None, (self._openers.verdicts[0], search.best)), key=search.terms.cost)

    @property
    def _proven(self) -> bool:
        return self._search.proven or bool(self._openers and self._openers.proven)

    @property
    def _gets_head_start(self) -> bool:
        if self._ranking or has_openers(self.board):
            return False
        return len(self._stages) > 1 and len(self.board.candidates) <= HEAD_START_ANSWERS

    @cached_property
    def _stages(self) -> list[Indexes]:
        board = self.board
        guesses = board.legal if board.status is Status.OPEN else board.candidates
        kept = [verdict.word for verdict in self._openers.verdicts] if self._openers else []
        return stages_of(board, guesses, kept)

    def _measure(self, guesses: Indexes, budget: Budget) -> Steps[Ranking | None]:
        return rank(self.board, guesses, self._engine, budget)

    def _find_best(self, budget: Budget, words: Sequence[str]) -> Steps[None]:
        search = self._search
        yield from self._adopt_reply(budget)
        if not (search.ended or has_openers(self.board)):
            yield from self._timed(search.look_ahead(budget))
            yield from self._timed(search.secure(budget))
        elif self._openers and self._needs_heats:
            self._openers = yield from with_sure_win_first(self._openers, search, budget)
        yield from self._glance(words, budget)
        yield from self._timed(self._run_heats(budget))
        if self._needs_heats or search.ended or not self._needs_proof:
            return
        yield from self._timed(search.prove(budget))
        yield from search.settle(budget)
        if self._openers and search.proven and search.best and not self._openers.proven:
            self._openers = self._new_openers = with_proven_best(self._openers, search.best)

    def _adopt_reply(self, budget: Budget) -> Steps[None]:
        if self._reply and not self._search.ended:
            yield from self._timed(self._search.adopt(self._reply, budget))

    def _run_heats(self, budget: Budget) -> Steps[None]:
        if not self._needs_heats or not self._ranking or budget.spent:
            return
        # They are a fixed amount of work already.
        budget = Budget(budget.seconds_left, cancel=budget.cancel)
        # The heats have a search of their own, which no typed word can reach.
        search, kept = Search(self.board, self._engine), self._openers
        if kept and kept.verdicts[0].ordinary_guaranteed_in and has_fixed_opener(self.board):
            openers = yield from rechecked(kept, search, budget)
        else:
            openers = yield from self._search_openers(search, self._ranking, budget)
        if openers and not budget.spent:
            self._openers = self._new_openers = openers
            self._needs_heats = False

    def _search_openers(
        self, search: Search, ranking: Ranking, budget: Budget
    ) -> Steps[Openers | None]:
        if not self._heats:
            shipped = shipped_openers(self.board)
            seeds = [verdict.word for verdict in shipped.verdicts] if shipped else []
            self._heats = OpenerSearch(search, ranking, quick_heats(self.board), seeds)
        openers = yield from self._heats.run(budget)
        return (yield from with_sure_win_first(openers, search, budget)) if openers else None

    def _glance(self, words: Sequence[str], budget: Budget) -> Steps[None]:
        """Give these words a first verdict."""
        if not words:
            return
        yield from self._search.check_sure_wins(words, budget.part(work=SURE_WIN_WORK))
        unseen = [word for word in words if word not in self.snapshot().searched]
        yield from self._search.evaluate(unseen, budget.part(work=GLANCE_WORK))
        yield from self._search.evaluate(unseen, budget, GLANCE_WIDTH)

    def _evaluate(self, words: Sequence[str], budget: Budget) -> Steps[None]:
        yield from self._glance(words, budget)
        known = self.snapshot().searched
        inexact = [word for word in words if word not in known or not known[word].exact]
        yield from self._search.evaluate(inexact, budget, EVERY_GUESS)

    def _evaluate_shortlist(self, budget: Budget) -> Steps[None]:
        if not self._openers:
            yield from self._search.evaluate(self._shortlist, budget)
        elif self.board.rules.hard and has_fixed_opener(self.board):
            # Most good openers can lose in hard mode, and the list should say which.
            kept = {verdict.word for verdict in self._openers.verdicts}
            others = [word for word in self._shortlist if word not in kept]
            yield from self._search.check_sure_wins(others, budget)
