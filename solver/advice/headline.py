"""What the app says about a position. No claim here goes beyond what the search established."""

from typing import NamedTuple

import numpy as np

from solver.game.letters import capitals
from solver.game.wording import about, count, ordinal, percent
from solver.search.advice import Advice
from solver.search.position import Position, Status
from solver.search.verdict import TOLERANCE, Terms, Verdict
from solver.words.pools import CLASSIC

HINT_STEPS = ("a letter", "its place", "the word")


class Headline(NamedTuple):
    title: str
    lines: tuple[str, ...] = ()


def words_left(position: Position) -> str:
    total, likely = len(position.candidates), position.likely_count
    if position.outside_pool:
        return (
            f"No {position.pool.title} word fits, but "
            f"{count(total, 'other accepted word does', 'other accepted words do')}"
        )
    if not likely:
        return f"{count(total, 'unlikely word fits', 'unlikely words fit')}, and no likely one"
    if others := len(position.fitting) - total:
        return f"{_pool_words(position)} of {total + others:,} accepted"
    return count(total, "word fits", "words fit")


def _pool_words(position: Position) -> str:
    kind = "Classic word" if position.pool.name == CLASSIC else "listed answer"
    return count(len(position.candidates), kind)


def covered_words(position: Position) -> str:
    """Names the words that a claim about the candidates covers."""
    number = len(position.candidates)
    if number < len(position.fitting):
        return f"the {_pool_words(position)} that {'fits' if number == 1 else 'fit'}"
    few = {1: "the one accepted word that fits", 2: "both words that fit"}
    return few.get(number, f"all {number:,} words that fit")


def streak_line(advice: Advice, verdict: Verdict) -> str:
    position = advice.position
    if verdict.win_exact and verdict.win_chance == 1:
        within = verdict.guaranteed_in or position.guesses_left
        return f"Guaranteed in {within} more for {covered_words(position)}."
    return f"Wins {about(percent(verdict.win_chance), verdict.win_exact)} of the time."


def pace_line(advice: Advice, verdict: Verdict) -> str:
    position = advice.position
    pace = f"{verdict.expected_guesses:.2f} guesses expected"
    if advice.proven and verdict.word == advice.best.word:
        terms = Terms.of(position)
        claim = "proven best" if terms.safety_first else f"proven within {TOLERANCE} of the best"
        if position.everyday:
            claim += " with everyday words"
        line = f"{pace}, {claim} over {covered_words(position)}."
        if not terms.safety_first:
            line += f" A lost game counts as {terms.price} guesses."
        return line
    if not verdict.exact:
        pace = f"About {pace}"
    if position.is_opening and advice.searched_best:
        return f"{pace}, the best of the openers tried."
    return f"{pace}, the best found so far."


def ending(position: Position) -> Headline | None:
    """The headline of a position that needs no advice."""
    if position.status is Status.SOLVED:
        turns = [word for word, _ in position.rows].index(position.answer or "") + 1
        return Headline(f"Solved in {turns}")
    if position.status is Status.OUT_OF_GUESSES:
        return Headline("Out of guesses")
    return Headline("No word fits") if position.status is Status.NO_WORD else None


def recommendation(advice: Advice) -> Headline:
    best = advice.best
    lines = streak_line(advice, best), pace_line(advice, best)
    return Headline(f"Play {capitals(best.word)}", lines)


def hint(advice: Advice, steps: int) -> Headline:
    """Advice that names no word until all of HINT_STEPS are taken."""
    position, best = advice.position, advice.best
    if steps >= len(HINT_STEPS):
        return recommendation(advice)
    row = advice.row_of(best.word)
    could_win = row is not None and advice.ranking.answer_chance[row] > 0
    likely = position.likely_count or len(position.candidates)
    kind = "likely word" if likely < len(position.candidates) else "word"
    plan = "try a word that fits" if could_win else "test letters now"
    if position.is_opening:
        plan = "start with common letters"
    guesses = count(position.guesses_left, "guess", "guesses")
    streak = streak_line(advice, best)
    lines = (
        f"{count(likely, kind)} left, {guesses}: {plan}.",
        f"With the best word: {streak[0].lower()}{streak[1:]}",
    )
    if not steps:
        return Headline("Hint", lines)
    column = _most_telling_column(position, best.word)
    letter = capitals(best.word[column])
    return Headline(
        f"Try a word with {letter}" if steps == 1 else f"Put {letter} {ordinal(column)}", lines
    )


def _most_telling_column(position: Position, word: str) -> int:
    """Of the word's letters, an untried one that about half of the candidates have."""
    corpus, clues = position.pool.corpus, position.clues
    letters = corpus.letters[position.candidates]

    def dullness(column: int) -> tuple[bool, bool, float]:
        letter = word[column]
        share = np.average((letters == corpus.code(letter)).any(axis=1), weights=position.weights)
        return (column, letter) in clues.greens, letter in clues.at_least, abs(share - 0.5)

    return min(range(len(word)), key=dullness)
