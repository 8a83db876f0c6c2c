"""The daily game's opener: of the quick ones that win every ordinary word, the safest."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from solver.advice.colourings import colourings_of
from solver.search.board import Board
from solver.search.engine import Budget, Engine, finish
from solver.search.ranking import rank
from solver.search.single.openings import KEPT, fingerprint, opening_key
from solver.search.single.search import Search
from solver.search.verdict import Openers, Verdict
from solver.words.pools import PoolChoice, make_pool

ENTRANTS, WIDTH = 90, 6
# How far behind the quickest an opener may be on the ordinary words. Saving unlikely words then
# costs the rest of the 0.05 guesses, or 0.08 in hard mode, that safety may take in all.
ALLOWANCE = 0.02
# The search of one second guess: while openers are compared, and for the one that is chosen.
TRIAL_WORK, FINAL_WORK = 15 * 10**8, 2 * 10**10
# A second guess that takes more work than this is stored.
SLOW_WORK = 4 * 10**8


class Trial(NamedTuple):
    verdict: Verdict
    replies: dict[str, str]


def safest_openers(board: Board, engine: Engine) -> Openers:
    paces = _paces(board, engine)
    search = Search(board, engine)
    finish(search.check_sure_wins(list(paces), Budget()))
    sure = [word for word in paces if search.sure_wins[word]]
    quick = [word for word in sure if paces[word] <= ALLOWANCE] or sure[:1]
    safest = Verdict("", 0, 0)
    for word in quick:
        if trial := _played(board, word, engine, TRIAL_WORK, safest.win_chance):
            print(f"  {word}: {paces[word]:.3f} behind,", trial.verdict, flush=True)
            safest = trial.verdict
    final = _played(board, safest.word, engine, FINAL_WORK, 0)
    assert final and not final.verdict.ordinary_loss
    best = final.verdict.with_sure_win(board.guesses_left)
    # These stand in if new past answers ever make the best one unsafe.
    spares = [
        replace(best, word=word, expected_guesses=best.expected_guesses + behind)
        for word in sure
        if (behind := paces[word] - paces[best.word]) > 0
    ]
    verdicts = (best, *spares[: KEPT - 1])
    return Openers(opening_key(board), fingerprint(board), verdicts, replies=final.replies)


def _paces(board: Board, engine: Engine) -> dict[str, float]:
    """The guesses by which each promising opener is behind the quickest, on the ordinary words.

    One opener serves every day, so this is a mean with the game that ignores past answers.
    """
    timeless = replace(board, pool=make_pool(PoolChoice()))
    parts = [replace(each, pool=each.pool.ordinary_part) for each in (board, timeless)]
    ranking = finish(
        rank(parts[0], np.flatnonzero(board.advisable).astype(np.int32), engine, Budget())
    )
    assert ranking
    words = board.words(ranking.guesses[np.argsort(ranking.rough_guesses)[:ENTRANTS]])
    means = np.zeros(len(words))
    for part, share in zip(parts, (0.8, 0.2), strict=True):
        search = Search(part, engine)
        finish(search.evaluate(words, Budget(), WIDTH))
        means += [share * search.evaluated[word].expected_guesses for word in words]
    return {words[place]: float(means[place] - means.min()) for place in np.argsort(means)}


def _played(board: Board, word: str, engine: Engine, work: int, to_beat: float) -> Trial | None:
    """Searches every second guess. None as soon as the opener is no safer than that."""
    guesses, loss, ordinary_loss, replies = 1.0, 0.0, 0.0, {}
    groups = sorted(colourings_of(board, word), key=lambda group: -len(group.unlikely))
    for group in groups:
        if 1 - loss <= to_beat:
            return None
        if group.row.won:
            continue
        search, budget = Search(board.after(group.row), engine), Budget(work=work)
        finish(search.look_ahead(Budget()))
        finish(search.settle(budget))
        assert search.best
        # A search that was cut short only bounds the losses.
        finish(search.evaluate([search.best.word], Budget(work=work)))
        best = search.evaluated.get(search.best.word, search.best)
        guesses += group.chance * best.expected_guesses
        loss += group.chance * (1 - best.win_chance)
        ordinary_loss += group.chance * best.ordinary_loss
        if work - budget.work > SLOW_WORK:
            replies[group.row.colours] = best.word
    return (
        Trial(Verdict(word, guesses, 1 - loss, ordinary_loss), replies)
        if 1 - loss > to_beat
        else None
    )
