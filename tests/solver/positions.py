"""Short ways to write positions."""

from collections import deque
from dataclasses import replace

import resources
from solver.game.feedback import Row
from solver.game.rules import Rules
from solver.search.analyse import analyse
from solver.search.board import Board
from solver.search.engine import Budget, finish
from solver.search.position import Position
from solver.search.single.search import Search
from solver.words.pools import DAILY, OwnWords, PoolChoice, make_pool, shipped_past


def row_of(text):
    word, colours = text.split("=")
    return Row.across(word, colours.replace("-", "").split(","))


def rows_of(text):
    return tuple(map(row_of, text.split()))


def choice_of(pool=DAILY):
    return PoolChoice(pool, shipped_past() if pool == DAILY else frozenset())


def with_nyt_guesses(board):
    """A board of the original answers, with all the words that the NYT accepts."""
    choice = PoolChoice("classic", own=OwnWords(guesses=resources.accepted_words()))
    return replace(board, pool=make_pool(choice))


def board_of(text="", pool=DAILY, hard=False):
    return Board(make_pool(choice_of(pool)), Rules(hard=hard), rows_of(text))


def own_pool(answers, guesses=(), weights=()):
    own = OwnWords(tuple(answers), tuple(weights), tuple(guesses))
    return make_pool(PoolChoice("own", own=own))


def random_lexicon(dice):
    """Words so alike that guesses run out, or real ones with a common ending."""
    if dice.random() < 0.3:
        ending = dice.choice(["ght", "tch", "ill", "ker", "ed", "und", "er"])
        family = [word for word in resources.accepted_words() if word.endswith(ending)]
        return dice.sample(family, min(len(family), 26))
    columns = [dice.sample("abcdefghijkl", dice.choice([1, 2, 2, 3, 9])) for _ in range(5)]
    words = {"".join(map(dice.choice, columns)) for _ in range(dice.randint(8, 32))}
    words |= {"".join(dice.choices("abcdefghijkl", k=5)) for _ in range(4)}
    return dice.sample(sorted(words), len(words))


def some_unlikely(dice, weights, how_often=0.5, always=()):
    """Often none, and otherwise any share of the answers. The others then get a least weight."""
    share = dice.choice([0.3, 0.6, 0.9]) * (dice.random() < how_often)
    unlikely = {word for word in weights if dice.random() < share or word in always}
    if unlikely:
        weights.update({word: max(weights[word], 128) for word in weights.keys() - unlikely})
    return unlikely


def own_board(weights, guesses, depth, hard, unlikely=(), everyday=False):
    """With `depth` guesses left, on the daily pool's terms if some answers are unlikely."""
    pool = own_pool(weights, guesses, weights.values())
    pool = replace(
        pool, shipped=bool(unlikely), ordinary=pool.ordinary & ~pool.corpus.mask(unlikely)
    )
    # Its letter is in no word, so it uses up a turn and tells nothing.
    rules = Rules(pool.corpus.length, max(depth, 6), hard=hard)
    wasted = (Row("ç" * rules.length, "B" * rules.length),) * (rules.guesses - depth)
    return Board(pool, rules, wasted, everyday=everyday)


def settled(board, engine):
    search = Search(board, engine)
    finish(search.settle(Budget()))
    assert search.proven
    return search


def totals(search, word=None):
    """The weight lost and the weighted sum of the guesses, of the best word by default."""
    verdict = search.evaluated[word] if word else search.best
    values = 1 - verdict.win_chance, verdict.expected_guesses
    return tuple(round(value * search.total_weight) for value in values)


def last(stream):
    return deque(stream, maxlen=1)[0]


def whole(board):
    """The game that has just this board."""
    return Position(board.pool, board.rules, board.rows, board.notes, board.everyday)


def analysis_on(board, engine, remembered=()):
    return analyse(whole(board), engine, remembered)


def advice_on(board, engine, words=()):
    analysis = analysis_on(board, engine)
    advice = last(analysis.best_guess(Budget()))
    return last(analysis.values_of(words, Budget())) if words else advice
