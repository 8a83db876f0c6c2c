"""The measures of a guess that the list can show, each as a column."""

from collections.abc import Callable
from typing import Any, NamedTuple

from numpy.typing import NDArray

from solver.coach.scores import skill_score
from solver.game.letters import capitals
from solver.game.wording import marked, percent, rough_percent
from solver.search.snapshot import Advice

GIVES_UP = "gives up the sure win"


class Measure(NamedTuple):
    key: str
    title: str  # A narrow list leaves out what follows a bar.
    tip: str
    widest: str
    values: Callable[[Advice], NDArray[Any]]
    text: Callable[[Advice, int, Any], str]
    more_is_better: bool = False

    def heading(self, brief: bool = False) -> str:
        return self.title.partition("|")[0] if brief else self.title.replace("|", "")


def _word(advice: Advice, row: int, word: int) -> str:
    return capitals(advice.position.pool.corpus.words[word])


def _score(advice: Advice, row: int, score: int) -> str:
    return f"{score} {GIVES_UP}" if advice.verdicts.gives_up[row] else f"{score}"


def _rough_count(advice: Advice, row: int, words: float) -> str:
    return f"{max(words, 1):,.0f}" if words else "0"


PLAIN_MEASURES = (
    Measure(
        "word",
        "Word",
        "Double-click a word to put it on the board.",
        "WOMANS",
        lambda advice: advice.ranking.guesses,
        _word,
    ),
    Measure(
        "score",
        "Score",
        "99 is the best guess. Words that are slower or riskier score less.",
        "99 ....... risky",
        lambda advice: skill_score(advice.verdicts.regret, advice.verdicts.gives_up),
        _score,
        more_is_better=True,
    ),
    Measure(
        "answer",
        "Chance| it's the answer",
        "The chance that this word is the answer. A dash marks a word that only tests letters.",
        ">99%",
        lambda advice: advice.ranking.answer_chance,
        lambda advice, row, chance: rough_percent(chance) if chance else "–",
        more_is_better=True,
    ),
    Measure(
        "left",
        "Words after",
        "How many words still fit after this guess, on average.",
        "888",
        lambda advice: advice.ranking.words_left,
        _rough_count,
    ),
)
DETAILED_MEASURES = (
    Measure(
        "expected",
        "Guesses| needed",
        "The guesses that it takes from here on average, this one included. ~ marks an estimate.",
        "~8.888",
        lambda advice: advice.verdicts.expected_guesses,
        lambda advice, row, guesses: marked(f"{guesses:.3f}", advice.verdicts.sureness[row]),
    ),
    Measure(
        "win",
        "Wins| in time",
        "The chance to win in the guesses left. ~ marks an estimate.",
        "~99.99%",
        lambda advice: advice.verdicts.win_chance,
        lambda advice, row, chance: marked(percent(chance), advice.verdicts.win_sureness[row]),
        more_is_better=True,
    ),
    Measure(
        "worst",
        "Words at worst",
        "How many words still fit after this guess, at worst.",
        "888",
        lambda advice: advice.ranking.worst_case,
        _rough_count,
    ),
    Measure(
        "bits",
        "Narrows to",
        "The share of the possibilities that its colours typically leave.",
        "1 in 888",
        lambda advice: advice.ranking.bits,
        lambda advice, row, bits: f"1 in {2**bits:,.{int(bits < 3)}f}",
        more_is_better=True,
    ),
    Measure(
        "letters",
        "Letter match",
        "How often the words left have its letters in the same places. The best match has 100.",
        "100",
        lambda advice: advice.ranking.letter_score / (advice.ranking.letter_score.max() or 1),
        lambda advice, row, score: f"{100 * score:.0f}",
        more_is_better=True,
    ),
)
MEASURES = PLAIN_MEASURES + DETAILED_MEASURES
WORD_COLUMN, SCORE_COLUMN = 0, 1
