"""Finds a way to win every accepted word in six: ``python -m resources.build.winning_tree``.

The search is narrow, so its strategy is not known to be the quickest, and a failure proves nothing.
Games are lost in families of look-alikes such as _ILLS, so a guess is only searched if it leaves
each family winnable. That finds the guesses that are needed even where they rank far down.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from resources import WINNING_TREE
from solver.words.corpus import Corpus, Indexes
from solver.words.familiarity import familiarity
from solver.words.pipeline import accepted_corpus

Words = tuple[int, ...]

# It breaks up several of the largest families at once, such as _ILLS, _INES and _A_ES.
OPENER = "lants"
GUESSES = 6
# A position is left after this many guesses have won it, or after TRIES have been searched.
COMPARED, TRIES = 4, 12


class Plan(NamedTuple):
    total: int  # the guesses that it takes, summed over the words
    guess: int


class Planner:
    """Strategies for normal mode that guess an offensive word only when no other word fits."""

    def __init__(self, corpus: Corpus, answers: Indexes) -> None:
        self.corpus = corpus
        self.known = familiarity(corpus)
        self.patterns = np.zeros((len(corpus), len(corpus)), np.uint8)  # by answer, then guess
        for guess, word in enumerate(corpus.words):
            self.patterns[answers, guess] = corpus.patterns(word, answers)
        self.plans: dict[tuple[Words, int], Plan | None] = {}

    def groups(self, words: Words, guess: int) -> list[Words]:
        """What each colouring but the winning one leaves, the largest first."""
        groups = defaultdict(list)
        for word in words:
            if word != guess:
                groups[self.patterns.item(word, guess)].append(word)
        return sorted(map(tuple, groups.values()), key=len, reverse=True)

    def families(self, words: Words, larger_than: int) -> list[Words]:
        """The sets of these words that differ in one place only, the largest first."""
        families = defaultdict(list)
        for word in words:
            text = self.corpus.words[word]
            for place in range(len(text)):
                families[text[:place], text[place + 1 :]].append(word)
        large = [tuple(family) for family in families.values() if len(family) > larger_than]
        return sorted(large, key=len, reverse=True)

    def ranked(self, words: Words) -> list[int]:
        """The inoffensive guesses, by an estimate of their total and then by familiarity."""
        size = len(self.corpus)
        # In hundredths of a guess, the first word of a group takes one and later words ever more.
        costs = np.array([100, *(175 + 25 * n.bit_length() for n in range(1, len(words)))])
        counts = np.zeros(3**self.corpus.length * size, np.uint16)
        estimates = np.zeros(size, np.int64)
        for word in words:
            cells = self.patterns[word].astype(np.intp) * size + self.corpus.everything
            estimates += costs[counts[cells]]
            counts[cells] += 1
        estimates[list(words)] -= costs[0]
        order = np.lexsort((-self.known.score, estimates))
        return [int(guess) for guess in order[~self.known.offensive[order]]]

    def promising(self, words: Words, left: int) -> Iterator[int]:
        """Guesses that split the words in different ways, and leave every family winnable."""
        families = [family for family in self.families(words, left) if family != words]
        if not all(self.plan(family, left) for family in families):
            return
        seen = set()
        for guess in self.ranked(words):
            parts = (part for family in families for part in self.groups(family, guess))
            if all(len(part) < left or self.plan(part, left - 1) for part in parts):
                split = frozenset(self.groups(words, guess))
                if split not in seen:
                    seen.add(split)
                    yield guess

    def plan(self, words: Words, left: int) -> Plan | None:
        """The quickest way found to win all these words with the guesses left."""
        if (words, left) not in self.plans:
            self.plans[words, left] = self._search(words, left)
        return self.plans[words, left]

    def _search(self, words: Words, left: int) -> Plan | None:
        if left == 1 and len(words) > 1:
            return None
        polite = [word for word in words if not self.known.offensive[word]] or words
        for guess in sorted(polite, key=lambda word: -self.known.score[word]):
            if len(self.groups(words, guess)) == len(words) - 1:
                return Plan(2 * len(words) - 1, guess)
        if left == 2:
            guess = self.ranked(words)[0]
            apart = len(self.groups(words, guess)) == len(words)
            return Plan(2 * len(words), guess) if apart else None
        plans = []
        for guess in islice(self.promising(words, left), TRIES):
            if plan := self.after(words, guess, left):
                plans.append(plan)
                if len(plans) == COMPARED or plan.total <= 2 * len(words):
                    break
        return min(plans, key=lambda plan: plan.total, default=None)

    def after(self, words: Words, guess: int, left: int) -> Plan | None:
        total = len(words)
        for group in self.groups(words, guess):
            plan = self.plan(group, left - 1)
            if plan is None:
                return None
            total += plan.total
        return Plan(total, guess)

    def tree(self, words: Words, guess: int, left: int) -> dict[str, Any]:
        """The strategy that starts with this guess, as `resources.winning_tree` gives it."""
        tree: dict[str, Any] = {"guess": self.corpus.words[guess]}
        for group in self.groups(words, guess):
            colours = self.corpus.colours(self.patterns.item(group[0], guess))
            plan = self.plan(group, left - 1)
            if plan is None:
                raise ValueError(f"No way was found to win after {tree['guess']}={colours}")
            if len(group) > 1:
                tree[colours] = self.tree(group, plan.guess, left - 1)
        return tree


def main() -> None:
    corpus = accepted_corpus()
    planner = Planner(corpus, corpus.everything)
    tree = planner.tree(tuple(range(len(corpus))), corpus.index(OPENER), GUESSES)
    WINNING_TREE.write_bytes(json.dumps(tree, separators=(",", ":")).encode())


if __name__ == "__main__":
    main()
