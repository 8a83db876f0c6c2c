"""The search and the policy, with no cleverness at all."""

from collections import defaultdict
from functools import cache

import numpy as np

from solver.game.feedback import Row, feedback, hard_mode_violation

colours_of = cache(feedback)


def demands(guess, colours):
    """The row without its grey letters, which demand nothing, so that more rows are the same."""
    tiles = zip(guess, colours, strict=True)
    return Row("".join("ç" if colour == "B" else letter for letter, colour in tiles), colours)


@cache
def still_legal(legal, row):
    return tuple(word for word in legal if not hard_mode_violation(word, [row]))


def tells_something(guess, answers):
    return guess in answers or len({colours_of(guess, answer) for answer in answers}) > 1


class Reference:
    """A state is the answers that fit, the legal guesses and the number of guesses left."""

    def __init__(
        self, weights, guesses, terms, scores=None, unfamiliar=(), offensive=(), doubtful=()
    ):
        self.weights, self.terms, self.offensive = weights, terms, set(offensive)
        self.doubtful = set(doubtful)
        self.unfamiliar = set(unfamiliar) if terms.everyday else set()
        self.guesses = tuple(sorted(guesses, key=lambda word: (-(scores or {}).get(word, 0), word)))
        self.least, self.advice = cache(self.least), cache(self.advice)

    def start(self, depth):
        return tuple(self.weights), self.guesses, depth

    def weight(self, answers):
        return sum(self.weights[answer] for answer in answers)

    def after(self, guess, answers, legal, left):
        groups = defaultdict(list)
        for answer in answers:
            if answer != guess:
                groups[colours_of(guess, answer)].append(answer)
        for colours, group in groups.items():
            later = still_legal(legal, demands(guess, colours)) if self.terms.hard else legal
            yield tuple(group), later, left - 1

    def advisable(self, answers, legal, left):
        allowed = set(legal) - self.offensive - self.unfamiliar
        if not allowed & set(answers) or (left <= 2 and len(answers) > left):
            allowed |= set(answers) - self.offensive or set(answers)
        return [word for word in self.accepted(answers, legal) if word in allowed]

    def accepted(self, answers, legal):
        return [word for word in legal if word not in self.doubtful or word in answers]

    def cost(self, guess, answers, legal, left):
        later = self.after(guess, answers, legal, left)
        return self.weight(answers) + sum(self.least(*state) for state in later)

    def least(self, answers, legal, left):
        if not left:
            return self.terms.price * self.weight(answers)
        words = (
            self.accepted(answers, legal)
            if self.terms.unfiltered
            else self.advisable(answers, legal, left)
        )
        telling = [word for word in words if tells_something(word, answers)]
        return min(self.cost(guess, answers, legal, left) for guess in telling)

    def play(self, guess, answers, legal, left):
        """The weight lost, the weighted guesses and the most guesses, following the advice."""
        lost, made, longest = 0, self.weight(answers), 1
        for state in self.after(guess, answers, legal, left):
            more_lost, more_made, more = self.advice(*state)[1]
            if self.terms.unfiltered and self.least(*state) // self.terms.price == more_lost:
                more_made = self.least(*state) % self.terms.price
            lost, made, longest = lost + more_lost, made + more_made, max(longest, 1 + more)
        return lost, made, longest

    def advice(self, answers, legal, left):
        if not left:
            return None, (self.weight(answers), 0, 0)
        state = answers, legal, left
        costs = {
            word: self.cost(word, *state)
            for word in self.advisable(*state)
            if tells_something(word, answers)
        }
        limit = min(costs.values()) + int(self.terms.tolerance * self.weight(answers))
        plays = {word: self.play(word, *state) for word in costs if costs[word] <= limit}

        def shortfall(word):
            lost, made, _ = plays[word]
            return max(made + self.terms.price * lost - limit, 0), lost

        word = min(plays, key=shortfall)
        return word, plays[word]


class WideReference(Reference):
    """The same costs for hundreds of words, by trying all the last-but-one guesses at once."""

    def __init__(self, weights, guesses, terms):
        super().__init__(weights, guesses, terms)
        codes = defaultdict(lambda: len(codes))
        self.table = {
            answer: np.array([codes[colours_of(guess, answer)] for guess in self.guesses])
            for answer in weights
        }
        self.columns = cache(lambda legal: np.searchsorted(self.guesses, legal))

    def least(self, answers, legal, left):
        weight, heaviest = self.weight(answers), max(map(self.weights.get, answers))
        if left == 1 or (left and len(answers) == 1):
            return weight + self.terms.price * (weight - heaviest)
        if left and len(answers) == 2:
            return 2 * weight - heaviest
        if left != 2:
            return super().least(answers, legal, left)
        # The last guess is the heaviest word of its group, and the other words are lost.
        patterns = np.array([self.table[answer] for answer in answers])
        weights = np.array([self.weights[answer] for answer in answers])
        order = np.argsort(-weights)
        patterns, weights = patterns[order], weights[order]
        repeats = [(patterns[:row] == patterns[row]).any(axis=0) for row in range(len(answers))]
        costs = 2 * weights.sum() + self.terms.price * (weights @ np.array(repeats))
        costs[np.searchsorted(self.guesses, answers)] -= [self.weights[word] for word in answers]
        return int(costs[self.columns(legal)].min())
