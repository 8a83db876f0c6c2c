"""Hands boards to their kernel, and runs it on the engine's threads."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

import numpy as np

from solver.kernel.boards_native import Stop, Words
from solver.search.engine import Budget, Engine, Steps
from solver.search.position import Position
from solver.words.corpus import Corpus, Indexes
from solver.words.familiarity import familiarity
from solver.words.pools import Weights

Result = TypeVar("Result")


class Sample(NamedTuple):
    """Possible answers, heaviest first."""

    words: Indexes
    weights: Weights


@lru_cache(maxsize=1)
def kernel_words(corpus: Corpus) -> Words:
    return Words(corpus.letters)


@lru_cache(maxsize=1)
def by_fame(corpus: Corpus) -> Indexes:
    """Every word, the best known first."""
    return np.argsort(-familiarity(corpus).score, kind="stable").astype(np.int32)


def sample_of(position: Position, most: int) -> Sample:
    """The candidates, or up to `most` that stand for them."""
    order = np.argsort(-position.weights.astype(np.int64), kind="stable")
    words, weights = position.candidates[order], position.weights[order]
    if len(words) <= most:
        return Sample(words, weights)
    # The heavy words stay. Of the others, one is taken at each equal step of their weight.
    remaining = np.cumsum(weights[::-1], dtype=np.float64)[::-1]
    steps = remaining[:most] / np.arange(most, 0, -1)
    heavy = int(np.argmax(weights[:most] < steps))
    marks = (np.arange(most - heavy) + 0.5) * steps[heavy]
    light = heavy + np.searchsorted(np.cumsum(weights[heavy:], dtype=np.float64), marks)
    each = np.full(len(light), int(steps[heavy]), np.uint32)
    return Sample(words[np.r_[:heavy, light]], np.concatenate([weights[:heavy], each]))


def run(
    engine: Engine, tasks: Sequence[Callable[[Stop], Result]], budget: Budget
) -> Steps[list[Result] | None]:
    """Run kernel calls side by side. None if the budget ran out, which cuts them short."""
    if budget.spent:
        return None
    stop, stopped = Stop(), False
    # The engine's own flag belongs to the other kernel, so the budget is watched here.
    steps = engine.run([partial(_call, task, stop) for task in tasks], Budget())
    try:
        while True:
            next(steps)
            if budget.spent:
                stop.set()
                stopped = True
            else:
                yield
    except StopIteration as end:
        return None if stopped else list(end.value)
    finally:
        stop.set()
        steps.close()


def _call(task: Callable[[Stop], Result], stop: Stop, _: object) -> Result:
    return task(stop)
