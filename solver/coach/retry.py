"""Another try at a turn that went badly."""

from typing import NamedTuple

from solver.coach.grades import grade_of
from solver.coach.reasons import reason_for
from solver.coach.scores import BEST_SCORE
from solver.game.letters import capitals
from solver.search.snapshot import Advice


class Mistake(NamedTuple):
    skill: int
    turn: int  # from 0
    word: str


def verdict_on(word: str, mistake: Mistake, advice: Advice | None) -> str:
    """It never names the best word, which is the player's to find."""
    if not (advice and advice.is_searched(word) and (grade := grade_of(advice, word))):
        return f"{capitals(word)}: thinking…"
    if grade.skill == BEST_SCORE:
        outcome = "You found it!"
    elif grade.skill > mistake.skill and word != mistake.word:
        outcome = f"That beats {capitals(mistake.word)}."
    else:
        outcome = "Try another word."
    parts = f"{capitals(word)}: skill {grade.skill}.", f"{grade.name}."
    return " ".join(filter(None, (*parts, reason_for(advice, word, grade).known, outcome)))
