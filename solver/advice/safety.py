"""How safe a guess is. It is decided and worded here alone, and claims only what was shown."""

import re
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from solver.advice.summary import is_whole_list, words_left
from solver.game.wording import Sureness, count, hedged, odds
from solver.search.board import Board
from solver.search.position import Position
from solver.search.snapshot import Advice
from solver.search.verdict import Verdict
from solver.words.corpus import Indexes

# Look-alikes differ in no more places than this.
OPEN_PLACES = 2
LEAST_CHANCE_QUOTED = 0.001


class Level(Enum):
    SAFE = auto()
    LIKELY = auto()  # No ordinary word is known to be lost, but that is short of safe.
    AT_RISK = auto()
    LOST = auto()


class Safety(NamedTuple):
    level: Level
    sentence: str


class Family(NamedTuple):
    shared_letters: int
    size: int
    name: str  # such as -OUND or SHA_E


def outlook(advice: Advice, searching: bool, spoilers: bool = True) -> str:
    safety = safety_of(advice, advice.best.word, searching, spoilers)
    left = words_left(advice.position)
    return f"{left} {safety.sentence}" if safety else left


def safety_of(
    advice: Advice,
    word: str,
    searching: bool = False,
    spoilers: bool = True,
) -> Safety | None:
    """None until the word is searched. While that goes on, only a guarantee is worth telling."""
    position, verdict = advice.position, advice.verdict(word)
    if not (verdict and advice.is_searched(word)):
        return None
    if not spoilers:
        verdict = replace(verdict, danger=None)
    if verdict.guaranteed_in or (
        verdict.win_chance == 1 and verdict.win_sureness is Sureness.EXACT
    ):
        return Safety(Level.SAFE, _whatever_the_word(position, verdict))
    board = position.focus
    no_ordinary = position.only_board and not len(board.ordinary) and verdict.exact
    if verdict.ordinary_guaranteed_in or (no_ordinary and verdict.nearly_sure):
        return _but_for_unlikely_words(board, verdict)
    if not verdict.exact and searching and advice.can_improve:
        return None
    if verdict.exact and not verdict.win_chance:
        return Safety(Level.LOST, "There are too few guesses left to win.")
    if not verdict.exact and verdict.nearly_sure and word not in advice.losing:
        hope = f"You should win{_if_listed(board)}, but that is an estimate and no guarantee."
        return Safety(Level.LIKELY, hope)
    return Safety(Level.AT_RISK, f"At risk{_danger(position, verdict)}. {_chance(board, verdict)}")


def _chance(board: Board, verdict: Verdict) -> str:
    if verdict.win_chance < LEAST_CHANCE_QUOTED:
        return "A win would take great luck."
    return f"You win {hedged(odds(verdict.win_chance), verdict.win_sureness)}{_if_listed(board)}."


def _if_listed(board: Board) -> str:
    """Other lengths and languages have answers that the app lacks, which no chance allows for."""
    guessed = board.pool.shipped and not board.pool.has_nyt_words
    return f", going by {board.pool.list_name}" if guessed else ""


def _whatever_the_word(position: Position, verdict: Verdict) -> str:
    most = verdict.guaranteed_in or position.guesses_left
    more = "" if position.is_opening else "more "
    answers = "the answer is" if position.only_board else "the answers are"
    covered = "whatever the word" if position.only_board else "whatever the words"
    for board in position.shown.values():
        if not is_whole_list(board):
            covered = f"if {answers} on {board.pool.list_name}"
    return f"Safe: {count(most, f'{more}guess', f'{more}guesses')} at most, {covered}."


def _but_for_unlikely_words(board: Board, verdict: Verdict) -> Safety:
    danger = board.pool.capitals(verdict.danger or "")
    if not verdict.nearly_sure:
        other = f"{danger}, an unlikely word" if danger else "an unlikely word"
        return Safety(Level.LIKELY, f"{_chance(board, verdict)} It could also be {other}.")
    number = len(board.ordinary)
    words = {0: "the likeliest words", 1: "the 1 word left", 2: "both words left"}.get(
        number, f"all {number:,} {'ordinary words' if board.is_opening else 'words left'}"
    )
    if not is_whole_list(board):
        words += f" on {board.pool.list_name}"
    other = f"an unlikely word such as {danger}" if danger else "an unlikely word"
    if not board.pool.has_unlikely_words or not is_whole_list(board):
        other = "another word"
    return Safety(Level.SAFE, f"Safe for {words}. Only {other} could beat you.")


def _danger(position: Position, verdict: Verdict) -> str:
    if not ((board := position.only_board) and verdict.danger):
        return ""
    guesses = count(position.guesses_left, "guess", "guesses")
    family = family_of(board, board.words_left, verdict.danger, position.guesses_left + 1)
    if family:
        return f": {family.size} {family.name} words and {guesses}"
    return f": a word such as {position.pool.capitals(verdict.danger)} could beat you"


def family_of(board: Board, words: Indexes, word: str, least: int) -> Family | None:
    """The word's closest look-alikes among these, if there are that many with it."""
    corpus = board.pool.corpus
    differs = corpus.letters[words] != corpus.encode(word)
    for places in range(1, OPEN_PLACES + 1):
        shapes = np.unique(differs[differs.sum(axis=1) <= places], axis=0)
        sizes = [int((differs <= shape).all(axis=1).sum()) for shape in shapes]
        if max(sizes, default=0) >= least:
            letters = zip(board.pool.capitals(word), shapes[np.argmax(sizes)], strict=True)
            name = "".join("_" if varies else letter for letter, varies in letters)
            return Family(
                len(name) - name.count("_"), max(sizes), re.sub("^_+(?=[^_]+$)", "-", name)
            )
    return None
