"""How good a first word is: its pace, its safety in each mode, and what to play next."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from threading import Event

from solver.advice.colourings import Colouring, colourings_of
from solver.game.rules import InputError
from solver.game.wording import count
from solver.search.analyse import analyse
from solver.search.engine import Budget, Engine, finish
from solver.search.position import Position
from solver.search.single.openings import GLANCE_WIDTH, SURE_WIN_WORK
from solver.search.single.search import Search
from solver.search.verdict import Openers

POPULAR = ("adieu", "stare", "slate", "audio", "raise", "crane", "arise")
COLOURINGS = 6
REPLY_WORK = 2 * 10**9
MODES = {False: "Normal mode", True: "Hard mode"}


@dataclass(frozen=True)
class OpenerReport:
    word: str
    own: str  # the app's opener
    ordinary: int
    guesses: Mapping[str, float]  # estimates, on the ordinary words
    sure: Mapping[bool, bool | None] = field(default_factory=dict)  # by hard mode; None if unproven
    colourings: tuple[Colouring, ...] = ()

    def safety(self, hard: bool) -> str:
        words = count(self.ordinary, "ordinary word")
        found = {
            True: f"safe. You can still win all {words}.",
            False: "at risk. Even the best play after it can lose an ordinary word.",
            None: "the app could not settle whether it is safe.",
        }
        return f"{MODES[hard]}: {found[self.sure[hard]] if hard in self.sure else 'thinking…'}"


def study_opener(
    start: Position,
    word: str,
    engine: Engine,
    cancel: Event,
    openers: Sequence[Openers] = (),
    known: Mapping[str, float] | None = None,
) -> Iterator[OpenerReport]:
    """Ever fuller reports on a word, or on the app's own opener if none is given."""
    board, budget = start.focus, Budget(cancel=cancel)
    if start.rules.boards > 1:
        raise InputError("Openers are compared for games on one board.")
    if word and word not in board.pool.corpus:
        raise InputError(f"{board.pool.capitals(word)} is not in the word list.")
    own, _ = analyse(start, engine, openers).first_suggestion(budget.part(work=REPLY_WORK))
    word = word or own
    # Every word gets the same look-ahead, so that their figures can be compared.
    search = Search(board.ordinary_part, engine)
    popular = [each for each in POPULAR if board.pool.has_nyt_words and each in board.pool.corpus]
    guesses = dict(known or {})
    words = [each for each in dict.fromkeys([own, *popular, word]) if each not in guesses]
    finish(search.evaluate(words, Budget(cancel=cancel, repeatable=False), GLANCE_WIDTH))
    guesses |= {each: verdict.expected_guesses for each, verdict in search.evaluated.items()}
    yield (report := OpenerReport(word, own, len(board.ordinary), guesses))
    for hard in MODES:
        search = Search(replace(board, rules=replace(board.rules, hard=hard)), engine)
        finish(search.check_sure_wins([word], budget.part(work=SURE_WIN_WORK)))
        yield (report := replace(report, sure={**report.sure, hard: search.sure_wins.get(word)}))
    for each in [each for each in colourings_of(board, word) if not each.row.won][:COLOURINGS]:
        each = each.followed(start, engine, budget.part(work=REPLY_WORK))
        yield (report := replace(report, colourings=(*report.colourings, each)))
