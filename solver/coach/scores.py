"""The scales from 0 to 99. The list and the review use the same ones."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

BEST_SCORE = 99
BEST_UNSAFE_SCORE = 45
# Colours that save this many guesses score 87, and those that cost as many score 12.
LUCK_SCALE = 0.75


def skill_score(regret: ArrayLike, gives_up_sure_win: ArrayLike) -> NDArray[np.int64]:
    """Giving up a tenth of a guess scores 90, and giving up a whole one scores 36."""
    most = np.where(gives_up_sure_win, BEST_UNSAFE_SCORE, BEST_SCORE)
    scores: NDArray[np.int64] = np.rint(most * np.exp(-np.asarray(regret))).astype(np.int64)
    return scores


def luck_score(guesses_saved: float) -> int:
    return round(BEST_SCORE * (1 + math.tanh(guesses_saved / LUCK_SCALE)) / 2)
