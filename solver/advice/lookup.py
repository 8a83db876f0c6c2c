"""Lists of words for the player to read: those that are left, and those that match a search."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solver.advice.summary import NOTABLE_CHANCE, last_use
from solver.game.clues import UNKNOWN, Clues, Notes, pattern_of
from solver.game.feedback import Row
from solver.game.letters import capitals
from solver.game.rules import InputError, Rules
from solver.game.wording import count, rough_percent
from solver.search.board import Board
from solver.search.snapshot import Advice
from solver.words.corpus import Indexes
from solver.words.familiarity import familiarity
from solver.words.languages import ENGLISH
from solver.words.meanings import meaning_of
from solver.words.pipeline import fitting
from solver.words.pools import Pool

WILDCARDS = "?._*- "
FEW = 10


class Listing(NamedTuple):
    ordinary: list[str]
    used: list[str]
    unlikely: list[str]


def words_left(board: Board) -> Listing:
    """Each part has the likeliest first, and offensive words come last of all."""
    return _listing(board.pool, board.candidates, np.zeros(len(board.candidates), bool))


def other_likely_words(advice: Advice) -> list[str]:
    """The few words left, beside the advised one, whose chance is large enough to matter."""
    if not (board := advice.position.only_board):
        return []
    words = board.words(board.ordinary[:FEW])
    return [word for word in words if word != advice.best.word and chance_caption(board, word)]


def meaning(pool: Pool | None, word: str, named: bool = False) -> str:
    text = meaning_of(word) if pool and pool.language == ENGLISH else ""
    return f"{capitals(word)}: {text}" if text and named else text


def unlikely_heading(pool: Pool, words: Sequence[str]) -> str:
    return count(len(words), "unlikely word" if pool.has_unlikely_words else "other word")


def chance_caption(board: Board, word: str) -> str:
    """A word's chance, where it is large enough to matter."""
    chance = board.chance_of(word)
    return rough_percent(chance) if chance >= NOTABLE_CHANCE else ""


def matches(pool: Pool, notes: Notes, boards: Sequence[Sequence[Row]]) -> Listing:
    """The words that fit the notes and one of the boards, each part in alphabetical order."""
    found = [fitting(pool.corpus, Clues.of(rows, notes)) for rows in boards or [()]]
    words = pool.corpus.everything[np.isin(pool.corpus.everything, np.concatenate(found))]
    return _listing(pool, words, pool.used[words])


def _listing(pool: Pool, words: Indexes, used: np.ndarray) -> Listing:
    order = np.argsort(familiarity(pool.corpus).offensive[words], kind="stable")
    text, ordinary, used = pool.corpus.text[words[order]], pool.ordinary[words[order]], used[order]
    return Listing(*(text[part].tolist() for part in (ordinary & ~used, used, ~ordinary & ~used)))


def notes_from(rules: Rules, pattern: str, has: str, lacks: str, not_at: Sequence[str]) -> Notes:
    """The clues of a typed search. A short pattern gives the start of the word."""
    greens = "".join(UNKNOWN if sign in WILDCARDS else sign for sign in pattern)
    if stray := [sign for sign in greens if sign != UNKNOWN and not sign.isalpha()]:
        raise InputError(f"A pattern holds letters, and ? for any letter, but not “{stray[0]}”.")
    if len(greens) > rules.length:
        raise InputError(f"The pattern has {len(greens)} places, but a word has {rules.length}.")
    misplaced = tuple(
        pattern_of(place, letter) for place, text in enumerate(not_at) for letter in _letters(text)
    )
    return Notes(greens.rstrip(UNKNOWN), _letters(has), _letters(lacks), misplaced)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def history_of(pool: Pool, word: str, complete: bool) -> str:
    """Whether a word has been the answer. `complete` says that no past answer is missing."""
    name = capitals(word)
    if word not in pool.corpus:
        return f"{name} is not in the word list."
    if used := last_use(pool, word):
        return f"{name}: {used[0].lower()}{used[1:]}."
    if not pool.used.any():
        return f"{name} is in the word list."
    if complete:
        return f"{name} has not been the answer before."
    return f"{name} is not among the past answers that the app has, but some are missing."
