"""A reviewed turn in a player's words."""

from solver.advice.traps import RISKY
from solver.coach.review import Turn
from solver.coach.scores import BEST_SCORE, luck_name
from solver.game.feedback import GREEN, GREY, Row
from solver.game.letters import capitals
from solver.game.wording import Sureness, count, marked, percent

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
    return f"{skill} · Luck {judged.luck_score} ({luck_name(judged.luck_score)})"


def figures(turn: Turn) -> str:
    if not (judged := turn.judgement):
        return ""
    cost = marked(f"{judged.guesses_lost:z.2f}", judged.skill_sureness)
    luck = marked(f"{abs(judged.luck):.2f}", judged.luck_sureness)
    text = f"The word cost {cost} guesses"
    if judged.win_chance_lost > 0:
        text += f" and {percent(judged.win_chance_lost)} of the chance to win"
    return f"{text}. The colours {'cost' if judged.luck < 0 else 'saved'} {luck}."


def solves_a_board(turn: Turn) -> bool:
    return GREEN * len(turn.row.word) in turn.row.colours


def tiles(turn: Turn) -> Row:
    """One row stands for several boards: green if it solved one, and otherwise grey."""
    word, colours = turn.row
    if len(colours) == len(word):
        return turn.row
    return Row(word, (GREEN if solves_a_board(turn) else GREY) * len(word))


def sentence(turn: Turn, spoilers: bool) -> str:
    if not (judged := turn.judgement):
        return "Thinking…"
    if judged.gave_up:
        grade = "This gave up a sure win"
    elif turn.is_opener:
        grade = "Your opener"
    elif judged.win_chance_lost >= RISKY:
        grade = "A risky guess"
    elif judged.skill == BEST_SCORE:
        grade = (
            "A perfect guess"
            if judged.skill_sureness is Sureness.EXACT
            else "As good a guess as the app found"
        )
    else:
        grade = next(name for least, name in _GRADES if judged.skill >= least)
    outcome = "solved the last board" if "," in turn.row.colours else "was the answer"
    if not turn.is_last_win and solves_a_board(turn):
        outcome = "solved a board"
    elif turn.ordinary_after:
        outcome = f"left {count(turn.ordinary_after, 'word')} of {turn.ordinary_before:,}"
    elif not turn.is_last_win:
        outcome = f"left only {count(turn.words_after, 'unlikely word')}"
    text = (
        f"{grade} {outcome}"
        if turn.is_opener and not judged.gave_up
        else f"{grade}, and it {outcome}"
    )
    if not spoilers:
        return f"{text}."
    if judged.best == turn.row.word:
        return f"{text}. The app would have played it too."
    return f"{text}. The app would have played {capitals(judged.best)}."
