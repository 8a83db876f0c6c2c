"""A reviewed turn in a player's words."""

from solver.advice.review import RISKY, Turn
from solver.advice.scores import BEST_SCORE, luck_name
from solver.game.letters import capitals
from solver.game.wording import count

_GRADES = (
    (90, "A very good guess"),
    (75, "A good guess"),
    (50, "A fair guess"),
    (0, "A weak guess"),
)


def scores(turn: Turn) -> str:
    if not (judged := turn.judgement):
        return ""
    skill = "Opener" if turn.is_opener else f"Skill {judged.skill}"
    return f"{skill} · {luck_name(judged.luck_score)} {judged.luck_score}"


def sentence(turn: Turn, spoilers: bool) -> str:
    if not (judged := turn.judgement):
        return "Thinking…"
    if turn.is_opener:
        grade = "Your opener"
    elif judged.win_chance_lost >= RISKY:
        grade = "A risky guess"
    elif judged.skill == BEST_SCORE:
        grade = "A best guess" if judged.skill_exact else "As good a guess as the app found"
    else:
        grade = next(name for least, name in _GRADES if judged.skill >= least)
    outcome = "solved it"
    if not turn.row.won:
        outcome = f"left {count(turn.shown_after, 'word')} of {turn.shown_before:,}"
    text = f"{grade} {outcome}" if turn.is_opener else f"{grade}, and it {outcome}"
    if not spoilers:
        return f"{text}."
    if judged.best == turn.row.word:
        return f"{text}. The app would have played it too."
    return f"{text}. The app would have played {capitals(judged.best)}."
