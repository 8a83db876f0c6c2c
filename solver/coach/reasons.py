"""Why a guess was good, or why another was better, in a sentence."""

from typing import NamedTuple

import numpy as np

from solver.advice.safety import family_of
from solver.advice.traps import risk_of
from solver.coach.grades import Grade
from solver.coach.scores import BEST_SCORE
from solver.game.clues import pattern_of
from solver.game.wording import count, ordinal, rough_percent
from solver.search.board import Board
from solver.search.snapshot import Advice

# Fewer look-alikes than this are not worth a name.
LEAST_FAMILY = 3


class Reason(NamedTuple):
    """The first gives nothing away, and the second may."""

    known: str = ""
    lesson: str = ""


def reason_for(advice: Advice, word: str, grade: Grade) -> Reason:
    board, best = advice.position.only_board, advice.position.pool.capitals(grade.best)
    equal = ", which is about as good" if grade.skill == BEST_SCORE else ""
    choice = "" if word == grade.best else f"The app would have played {best}{equal}."
    if not board:
        return Reason("", _fewer_words(advice, word, grade) or choice)
    if not grade.is_mistake:
        return Reason("", f"{_merit(board, word)} {choice}".strip())
    # A good test word ignores clues too, so only a kind of clue that the best word heeds counts.
    slips = zip(_overlooked(board, word), _overlooked(board, grade.best), strict=True)
    known = next((own[0] for own, its in slips if own and not its), "")
    lesson = (
        _family_split(board, word, grade.best)
        or _danger(advice, word, grade)
        or _fewer_words(advice, word, grade)
        or _likelier(board, word, grade.best)
        or f"{best} would have left words that are easier to tell apart."
    )
    return Reason(known and f"You knew that {known}.", lesson)


def _groups(board: Board, guess: str) -> int:
    return len(np.unique(board.pool.corpus.patterns(guess, board.words_left)))


def _merit(board: Board, word: str) -> str:
    words, chance, groups = board.words_left, board.chance_of(word), _groups(board, word)
    if board.words(words) == [word]:
        return "It was the only word left."
    if chance and (groups == 1 or chance >= 1 / 3 or board.guesses_left == 1):
        return f"Its chance of being the answer was {rough_percent(chance)}."
    if groups == 1:
        return "It tested for unlikely words."
    if groups == len(words):
        return "Each word left would have given it different colours."
    return f"It splits those {len(words):,} into {groups} groups by their colours."


def _overlooked(board: Board, word: str) -> tuple[list[str], ...]:
    """The clues that a word goes against, kind by kind."""
    clues, capitals = board.clues, board.pool.capitals
    tried = [(n, each) for n, each in enumerate(word) if pattern_of(n, each) in clues.misplaced]
    moved = [(n, each) for n, each in sorted(clues.greens) if word[n] != each]
    return (
        [f"there was no {capitals(each)}" for each in word if clues.at_most.get(each) == 0],
        [f"the {ordinal(n)} letter was not {capitals(each)}" for n, each in tried],
        [f"the {ordinal(n)} letter was {capitals(each)}" for n, each in moved],
        [f"the answer contained {capitals(each)}" for each in clues.at_least if each not in word],
    )


def _family_split(board: Board, word: str, best: str) -> str:
    words = board.words_left
    family = family_of(board, words, board.words(words[:1])[0], max(len(words), LEAST_FAMILY))
    better, own = _groups(board, best), _groups(board, word)
    if not family or better <= own or board.guesses_left == 1:
        return ""
    return (
        f"{board.pool.capitals(best)} would have split these {family.size} {family.name} words "
        f"into {better} groups, not {own}."
    )


def _danger(advice: Advice, word: str, grade: Grade) -> str:
    if not grade.risky:
        return ""
    best = advice.position.pool.capitals(grade.best)
    text = f"{best} would have {'kept the sure win' if grade.gave_up else 'won more often'}."
    if (risk := risk_of(word, advice)) and (trap := risk.trap):
        guesses = count(risk.guesses_after, "guess", "guesses")
        return f"It could leave {trap.size} {trap.name} words and {guesses}. {text}"
    return text


def _fewer_words(advice: Advice, word: str, grade: Grade) -> str:
    rows = advice.row_of(grade.best), advice.row_of(word)
    if None in rows or not grade.is_mistake or advice.position.guesses_left == 1:
        return ""
    fewer, own = (round(float(advice.ranking.words_left[row])) for row in rows)
    best, word = map(advice.position.pool.capitals, (grade.best, word))
    text = f"On average {word} leaves {own:,} words here, and {best} only {max(fewer, 1):,}."
    return text if own > max(fewer, 1) else ""


def _likelier(board: Board, word: str, best: str) -> str:
    chance, own = board.chance_of(best), board.chance_of(word)
    if chance <= own or rough_percent(chance) == rough_percent(own):
        return ""
    text = f"had more chance of being the answer: {rough_percent(chance)}, not {rough_percent(own)}"
    if board.words(board.words_left) == [best]:
        text = "was the only word left"
    return f"{board.pool.capitals(best)} {text}."
