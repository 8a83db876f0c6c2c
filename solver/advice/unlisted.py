"""Help with an answer that is on none of the app's lists."""

from typing import NamedTuple

import numpy as np

from solver.game.clues import placed_letters
from solver.search.board import Board
from solver.words.familiarity import familiarity


class Unlisted(NamedTuple):
    known: tuple[str, ...]  # a line for each kind of clue
    guess: str | None  # the word that tests the most letters still open


def unlisted(board: Board) -> Unlisted:
    clues, corpus, capitals = board.clues, board.pool.corpus, board.pool.capitals
    greens = dict(clues.greens)
    shape = [greens.get(place, "_") for place in range(corpus.length)]
    wrong_places = {pair for pattern in clues.misplaced for pair in placed_letters(pattern)}
    free = [place for place in range(corpus.length) if place not in greens]
    loose = {
        letter: [n for n in free if (n, letter) not in wrong_places]
        for letter, copies in sorted(clues.at_least.items())
        if copies > shape.count(letter)
    }
    untried = [letter for letter in corpus.alphabet if not clues.letter_state(letter)]
    if sum(clues.at_least.values()) == corpus.length:
        untried = []
    known = [f"So far: {capitals(' '.join(shape))}"]
    for letter, places in loose.items():
        numbers = " or ".join(", ".join(str(n + 1) for n in places).rsplit(", ", 1))
        known.append(f"{capitals(letter)} goes in place {numbers}")
    if untried:
        known.append(f"Letters not tried: {capitals(' '.join(untried))}")
    if "_" not in shape:
        return Unlisted(tuple(known), "".join(shape))
    return Unlisted(tuple(known), _best_test(board, untried, loose))


def _best_test(board: Board, untried: list[str], loose: dict[str, list[int]]) -> str | None:
    """Untried letters count first, then new places for known ones, then how common letters are."""
    if board.guesses_left < 2:  # A test would use up the last chance to win.
        return None
    corpus = board.pool.corpus
    words = board.legal[board.advisable[board.legal]]
    letters = corpus.letters[words]
    tested, placed, usage = np.zeros((3, len(words)))
    for letter in untried:
        has = (letters == corpus.code(letter)).any(axis=1)
        tested += has
        usage += has * np.mean(corpus.letters == corpus.code(letter))
    for letter, places in loose.items():
        placed += (letters[:, places] == corpus.code(letter)).any(axis=1)
    if not (tested + placed).any():
        return None
    fame = familiarity(corpus).score[words]
    return board.words(words[np.lexsort((fame, usage, placed, tested))[-1:]])[0]
