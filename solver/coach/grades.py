"""How good a turn was. It is decided and worded here alone, for the window and the command."""

from dataclasses import dataclass, replace

from solver.advice.traps import is_risky
from solver.coach.scores import BEST_SCORE, luck_score, skill_score
from solver.game.wording import Sureness, marked, percent
from solver.search.snapshot import Advice
from solver.search.verdict import Verdict

VERY_GOOD = 90
# Each name holds from its score upwards.
SKILL_NAMES = ((VERY_GOOD, "very good"), (75, "good"), (50, "fair"), (0, "weak"))
LUCK_NAMES = (
    (85, "very lucky"),
    (60, "lucky"),
    (40, "average"),
    (15, "unlucky"),
    (0, "very unlucky"),
)


@dataclass(frozen=True)
class Grade:
    best: str
    expected: float  # with best play from before this turn
    guesses_lost: float
    win_chance_lost: float
    skill_sureness: Sureness
    gave_up: bool  # a sure win
    risky: bool
    skill: int  # from 0 to 99
    luck: float  # guesses saved by the colours, once they are known
    luck_sureness: Sureness

    @property
    def is_mistake(self) -> bool:
        return self.risky or self.skill < VERY_GOOD

    @property
    def name(self) -> str:
        if self.gave_up:
            return "This gave up a sure win"
        if self.risky:
            return "A risky guess"
        if self.skill < BEST_SCORE:
            return f"A {_name_of(self.skill, SKILL_NAMES)} guess"
        exact = self.skill_sureness is Sureness.EXACT
        return "A perfect guess" if exact else "As good a guess as the app found"

    @property
    def luck_score(self) -> int:
        return luck_score(self.luck)

    @property
    def luck_text(self) -> str:
        return f"Luck {self.luck_score} ({_name_of(self.luck_score, LUCK_NAMES)})"

    @property
    def figures(self) -> str:
        cost = marked(f"{self.guesses_lost:z.2f}", self.skill_sureness)
        luck = marked(f"{abs(self.luck):.2f}", self.luck_sureness)
        text = f"The word cost {cost} guesses"
        if self.win_chance_lost > 0:
            chance = marked(percent(self.win_chance_lost), self.skill_sureness)
            text += f" and {chance} of the chance to win"
        return f"{text}. The colours {'cost' if self.luck < 0 else 'saved'} {luck}."


def best_play(advice: Advice, word: str = "") -> Verdict:
    """It is exact only if no guess is better. The word that was played wins a tie."""
    best, played = advice.best, advice.verdict(word)
    if played and not played.regret and played.win_chance >= best.win_chance:
        best = played
    return replace(best, sureness=Sureness.EXACT if advice.proven else Sureness.ESTIMATE)


def grade_of(advice: Advice, word: str, after: Verdict | None = None) -> Grade | None:
    """`after` is the best play once the word has its colours."""
    if not (played := advice.verdict(word)):
        return None
    best, gave_up = best_play(advice, word), advice.gives_up_sure_win(word)
    return Grade(
        advice.best.word,
        best.expected_guesses,
        played.expected_guesses - best.expected_guesses,
        best.win_chance - played.win_chance,
        min(played.sureness, best.sureness),
        gave_up,
        is_risky(advice, played),
        int(skill_score(played.regret, gave_up)),
        played.expected_guesses - 1 - after.expected_guesses if after else 0,
        min(played.sureness, after.sureness) if after else Sureness.ESTIMATE,
    )


def _name_of(score: int, names: tuple[tuple[int, str], ...]) -> str:
    return next(name for least, name in names if score >= least)
