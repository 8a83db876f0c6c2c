"""What the app says about a position. No claim here goes beyond what the search established."""

from typing import NamedTuple

from solver.game.wording import about, count, percent
from solver.search.advice import Advice
from solver.search.position import Position, Status
from solver.search.verdict import TOLERANCE, Terms, Verdict
from solver.words.pools import CLASSIC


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
    return Headline(f"Play {advice.position.pool.capitals(best.word)}", lines)
