"""The search and the policy, with no cleverness at all."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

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


class Play(NamedTuple):
    lost: int
    made: int
    longest: int
    ordinary_lost: int
    ordinary_longest: int


class Reference:
    """A state is the answers that fit, the legal guesses and the number of guesses left."""

    def __init__(
        self,
        weights,
        guesses,
        terms,
        scores=None,
        unfamiliar=(),
        offensive=(),
        doubtful=(),
        unlikely=(),
    ):
        self.weights, self.terms, self.offensive = weights, terms, set(offensive)
        self.doubtful, self.unlikely = set(doubtful), set(unlikely)
        self.unfamiliar = set(unfamiliar) if terms.everyday else set()
        self.guesses = tuple(sorted(guesses, key=lambda word: (-(scores or {}).get(word, 0), word)))
        self.least, self.advice = cache(self.least), cache(self.advice)
        if terms.everyday:
            known = scores, (), offensive, doubtful, unlikely
            self.any_word = Reference(weights, guesses, terms._replace(everyday=False), *known)

    def start(self, depth):
        return tuple(self.weights), self.guesses, depth

    def weight(self, answers):
        return sum(self.weights[answer] for answer in answers)

    def ordinary_weight(self, answers):
        return self.weight(set(answers) - self.unlikely)

    def stake(self, answers):
        return self.weight(answers) + (self.terms.precedence - 1) * self.ordinary_weight(answers)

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
            return self.terms.price * self.stake(answers)
        words = (
            self.accepted(answers, legal)
            if self.terms.unfiltered
            else self.advisable(answers, legal, left)
        )
        telling = [word for word in words if tells_something(word, answers)]
        return min(self.cost(guess, answers, legal, left) for guess in telling)

    def play(self, guess, answers, legal, left):
        """What comes of the guess, and of following the advice after it."""
        states = list(self.after(guess, answers, legal, left))
        plays = [self.advice(*state)[1] for state in states]
        made = self.weight(answers)
        for state, play in zip(states, plays, strict=True):
            losses, guesses = divmod(self.least(*state), self.terms.price)
            made += guesses if self.terms.unfiltered and losses == play.lost else play.made
        return Play(
            sum(play.lost for play in plays),
            made,
            1 + max((play.longest for play in plays), default=0),
            sum(play.ordinary_lost for play in plays),
            bool(self.ordinary_weight(answers))
            + max((play.ordinary_longest for play in plays), default=0),
        )

    def advice(self, answers, legal, left):
        if not left:
            return None, Play(self.weight(answers), 0, 0, self.ordinary_weight(answers), 0)
        state, terms = (answers, legal, left), self.terms
        words = [word for word in self.advisable(*state) if tells_something(word, answers)]
        costs = {word: self.cost(word, *state) for word in words}
        least = min(costs.values())
        limit = least + int(terms.tolerance * self.weight(answers))
        plays = {word: self.play(word, *state) for word in costs if costs[word] <= limit}

        def shortfall(word):
            play = plays[word]
            stake = play.lost + (terms.precedence - 1) * play.ordinary_lost
            unavoidable = (least - least % terms.loss_step) // terms.price
            return max(play.made + terms.price * stake - limit, 0), max(stake, unavoidable)

        word = min(plays, key=shortfall)
        if terms.everyday and left > 1:
            word = self.rescued(word, words, state)
        return word, self.play(word, *state)

    def rescued(self, word, everyday_words, state):
        """An unfamiliar word is played only if it is safer than every everyday one."""

        def danger(guess):
            play = self.play(guess, *state)
            unsafe = play.ordinary_lost or play.lost > int(0.01 * self.weight(state[0]))
            return play.ordinary_lost, bool(unsafe)

        safest = self.any_word.advice(*state)[0]
        if danger(word) <= danger(safest):
            return word
        matches = [each for each in everyday_words if danger(each) <= danger(safest)]
        return min(matches, key=lambda each: self.any_word.cost(each, *state), default=safest)


class WideReference(Reference):
    """The same costs for hundreds of words, by trying all the last-but-one guesses at once."""

    def __init__(self, weights, guesses, terms, unlikely=()):
        super().__init__(weights, guesses, terms, unlikely=unlikely)
        codes = defaultdict(lambda: len(codes))
        self.table = {
            answer: np.array([codes[colours_of(guess, answer)] for guess in self.guesses])
            for answer in weights
        }
        self.columns = cache(lambda legal: np.searchsorted(self.guesses, legal))

    def least(self, answers, legal, left):
        weight, heaviest = self.weight(answers), max(map(self.weights.get, answers))
        stakes = np.array([self.stake([answer]) for answer in answers])
        if left == 1 or (left and len(answers) == 1):
            return weight + self.terms.price * int(stakes.sum() - stakes.max())
        if left and len(answers) == 2:
            return 2 * weight - heaviest
        if left != 2:
            return super().least(answers, legal, left)
        # The last guess has the highest stake of its group, and the other words are lost.
        patterns = np.array([self.table[answer] for answer in answers])
        order = np.argsort(-stakes)
        patterns, stakes = patterns[order], stakes[order]
        repeats = [(patterns[:row] == patterns[row]).any(axis=0) for row in range(len(answers))]
        costs = 2 * weight + self.terms.price * (stakes @ np.array(repeats))
        costs[np.searchsorted(self.guesses, answers)] -= [self.weights[word] for word in answers]
        return int(costs[self.columns(legal)].min())
