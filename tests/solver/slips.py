"""Seeded games in which the player got one tile wrong."""

import random

from solver.advice.repair import repairs
from solver.game.feedback import COLOURS, Row, feedback
from solver.game.rules import Rules
from solver.search.board import Board, Status


def repair_places(pool, games, seed):
    """For each game, where the true board stands among the offers, or None."""
    dice, start = random.Random(seed), Board(pool, Rules())
    words = start.words(start.candidates)
    while games:
        [answer] = dice.choices(words, start.weights.tolist())
        board = start
        for _ in range(dice.randint(2, 4)):
            # Half the guesses fit the colours so far, and half only test letters.
            source = board if dice.random() < 0.5 else start
            [guess] = dice.choices(source.words(source.candidates[:2500]))
            if guess != answer:
                board = board.after(Row(guess, feedback(guess, answer)))
        if not board.rows:
            continue
        rows = list(board.rows)
        index, column = dice.randrange(len(rows)), dice.randrange(5)
        colours = list(rows[index].colours)
        colours[column] = dice.choice(COLOURS.replace(colours[column], ""))
        rows[index] = Row(rows[index].word, "".join(colours))
        slipped = Board(pool, Rules(), tuple(rows))
        if slipped.status is Status.NO_WORD:
            offers = [offer.board.rows for offer in repairs(slipped)]
            yield offers.index(board.rows) if board.rows in offers else None
            games -= 1
