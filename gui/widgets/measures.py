"""The measures of a guess that the list can show, each as a column."""

from collections.abc import Callable
from typing import Any, NamedTuple

from numpy.typing import NDArray

from solver.coach.scores import skill_score
from solver.game.letters import capitals
from solver.game.wording import marked, percent, rough_percent
from solver.search.snapshot import Advice


class Measure(NamedTuple):
    key: str
    title: str
    tip: str
    widest: str
    values: Callable[[Advice], NDArray[Any]]
    text: Callable[[Advice, int, Any], str]
    more_is_better: bool = False


def _word(advice: Advice, row: int, word: int) -> str:
    return capitals(advice.position.pool.corpus.words[word])


def _answer_chance(advice: Advice, row: int, chance: float) -> str:
    if not chance:
        return "–"
    used = advice.position.pool.used[advice.ranking.guesses[row]]
    return f"used, {rough_percent(chance)}" if used else rough_percent(chance)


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
        "99 ....",
        lambda advice: skill_score(advice.verdicts.regret, advice.verdicts.gives_up),
        lambda advice, row, score: f"{score}",
        more_is_better=True,
    ),
    Measure(
        "answer",
        "Could be it",
        "The chance that this word is the answer. A dash marks a word that only tests letters.",
        "used, <1%",
        lambda advice: advice.ranking.answer_chance,
        _answer_chance,
        more_is_better=True,
    ),
    Measure(
        "left",
        "Leaves about",
        "How many words still fit after this guess, on average.",
        "888",
        lambda advice: advice.ranking.words_left,
        _rough_count,
    ),
)
DETAILED_MEASURES = (
    Measure(
        "expected",
        "Guesses",
        "The guesses that it takes from here on average, this one included. ~ marks an estimate.",
        "~8.888",
        lambda advice: advice.verdicts.expected_guesses,
        lambda advice, row, guesses: marked(f"{guesses:.3f}", advice.verdicts.sureness[row]),
    ),
    Measure(
        "win",
        "Wins",
        "The chance to win in the guesses left. ~ marks an estimate.",
        "~99.99%",
        lambda advice: advice.verdicts.win_chance,
        lambda advice, row, chance: marked(percent(chance), advice.verdicts.win_sureness[row]),
        more_is_better=True,
    ),
    Measure(
        "worst",
        "At worst",
        "How many words still fit after this guess, at worst.",
        "888",
        lambda advice: advice.ranking.worst_case,
        _rough_count,
    ),
    Measure(
        "bits",
        "Bits",
        "The information that the colours give. Each bit halves the possibilities.",
        "8.88",
        lambda advice: advice.ranking.bits,
        lambda advice, row, bits: f"{bits:.2f}",
        more_is_better=True,
    ),
    Measure(
        "letters",
        "Letter score",
        "For each place, the share of the words left that have this letter there, multiplied.",
        "8.8e-08",
        lambda advice: advice.ranking.letter_score,
        lambda advice, row, score: f"{score:.2g}",
        more_is_better=True,
    ),
    Measure(
        "rank",
        "Rank",
        "The word's place in the app's own order.",
        "888",
        lambda advice: advice.verdicts.places,
        lambda advice, row, place: f"{place + 1}",
    ),
)
MEASURES = PLAIN_MEASURES + DETAILED_MEASURES
WORD_COLUMN, SCORE_COLUMN = 0, 1
