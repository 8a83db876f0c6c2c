"""The search, with no cleverness at all."""

from collections import defaultdict
from functools import cache

from solver.game.feedback import Row, feedback, hard_mode_violation


def brute_force(weights, guesses, depth, hard):
    """For each first guess: the weight lost, and the weighted sum of the guesses made."""
    colours_of = cache(feedback)

    @cache
    def cost_of(guess, answers, legal, left):
        groups = defaultdict(list)
        for answer in answers:
            groups[colours_of(guess, answer)].append(answer)
        lost, made = 0, sum(weights[answer] for answer in answers)
        for colours, group in groups.items():
            if colours != "GGGGG":
                later = still_legal(legal, Row(guess, colours)) if hard else legal
                more_lost, more_made = best(tuple(group), later, left - 1)
                lost, made = lost + more_lost, made + more_made
        return lost, made

    @cache
    def still_legal(legal, row):
        return tuple(word for word in legal if not hard_mode_violation(word, [row]))

    @cache
    def best(answers, legal, left):
        if not left:
            return sum(weights[answer] for answer in answers), 0
        return min(cost_of(guess, answers, legal, left) for guess in legal)

    return {guess: cost_of(guess, tuple(weights), tuple(guesses), depth) for guess in guesses}
