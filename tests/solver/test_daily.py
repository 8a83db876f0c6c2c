"""The daily model, against made-up editors."""

import random
from datetime import date

import numpy as np
import pytest

import resources
from solver.game.puzzles import puzzle_day
from solver.words.daily import NEW_SHARE, REPEAT_SHARE, TOTAL_WEIGHT, UNUSED_ORIGINALS
from solver.words.entries import Entry
from solver.words.pools import OwnWords, PoolChoice, make_pool, shipped_past

ORIGINALS = random.Random(0).sample(resources.classic_answers(), 2315)
NEW_WORDS = random.Random(0).sample(sorted(set(resources.accepted_words()) - set(ORIGINALS)), 300)


def pool_after(answers, days_later=0):
    past = frozenset(Entry(word, day=puzzle_day(number)) for number, word in enumerate(answers))
    return make_pool(PoolChoice(past=past, day=puzzle_day(len(answers) + days_later)))


def undated_pool(words, day=None):
    return make_pool(PoolChoice(past=frozenset(map(Entry, words)), day=day))


def shares(pool):
    """Of repeats and of new words."""
    chances, original = pool.weights / pool.weights.sum(), pool.corpus.mask(ORIGINALS)
    return chances[pool.used].sum(), chances[~pool.used & ~original].sum()


def mean_chance(pool, words):
    return pool.weights[pool.corpus.mask(words)].mean() / pool.weights.sum()


def edited(repeat_share, new_share, repeated=range(1600), days=200):
    """1,600 originals, and then days on which each class comes at an even pace."""
    answers = ORIGINALS[:1600]
    old = [answers[number] for number in random.Random(1).sample(repeated, len(repeated))]
    sources = [iter(old), iter(ORIGINALS[1600:]), iter(NEW_WORDS)]
    owed = np.zeros(3)
    for _ in range(days):
        owed += repeat_share, 1 - repeat_share - new_share, new_share
        answers.append(next(sources[owed.argmax()]))
        owed[owed.argmax()] -= 1
    return answers


def test_without_dates_the_shares_are_the_expected_ones():
    pool = undated_pool(ORIGINALS[UNUSED_ORIGINALS:])
    assert shares(pool) == pytest.approx((REPEAT_SHARE, NEW_SHARE), abs=0.005)


def test_unlikely_words_get_the_share_that_the_editor_has_given_them():
    pool = undated_pool(ORIGINALS[UNUSED_ORIGINALS:])
    assert pool.weights[~pool.ordinary].sum() / pool.weights.sum() == pytest.approx(
        0.022, abs=0.002
    )


def test_new_words_take_over_when_the_originals_run_out():
    assert shares(undated_pool(ORIGINALS)) == pytest.approx((0.1, 0.9), abs=0.005)


def test_used_words_plurals_past_tenses_and_obscenities_are_less_likely():
    chance = make_pool(PoolChoice(past=shipped_past())).chance
    assert chance("abbot") > chance("cigar") > 5 * max(chance("books"), chance("asked"))
    assert chance("emoji") > 100 * chance("demoi")
    assert chance("messy") > 10 * chance("bitch")


@pytest.mark.parametrize("rates", [(0, 0), (0.3, 0.05), (0.05, 0.4), (0.3, 0.3)])
def test_the_shares_follow_the_editor(rates):
    assert shares(pool_after(edited(*rates))) == pytest.approx(rates, abs=0.06)


def test_old_habits_fade():
    answers = edited(0.5, 0, days=100)
    assert shares(pool_after(answers))[0] > 0.35
    assert shares(pool_after(answers + ORIGINALS[-150:]))[0] < 0.05
    assert shares(pool_after(answers, days_later=300))[0] == pytest.approx(REPEAT_SHARE, abs=0.02)


@pytest.mark.parametrize(("liked", "other"), [(0, 900), (900, 0)])
def test_repeats_are_expected_from_where_they_have_come(liked, other):
    answers = edited(0.1, 0.1, range(liked, liked + 300))
    pool, repeated = pool_after(answers), set(answers[1600:]) & set(answers[:1600])
    favourites = mean_chance(pool, set(answers[liked : liked + 300]) - repeated)
    assert favourites > 5 * mean_chance(pool, answers[other : other + 300])
    assert favourites > 20 * mean_chance(pool, repeated)


def test_an_old_list_is_thinned_as_a_simulated_editor_would_thin_it():
    """Only the originals' share is compared, which new words inherit as they dwindle."""
    chance, left = random.Random(2), 715
    pull = UNUSED_ORIGINALS * NEW_SHARE / (1 - NEW_SHARE - REPEAT_SHARE)
    for _ in range(600):
        left -= chance.random() < (1 - REPEAT_SHARE) * left / (left + pull)
    old = undated_pool(ORIGINALS[:1600], puzzle_day(2200))
    assert shares(old)[1] == pytest.approx(shares(undated_pool(ORIGINALS[left:]))[1], abs=0.02)


def test_an_old_lists_weights_change_only_monthly():
    days = map(puzzle_day, range(2000, 2060))
    pools = (make_pool(PoolChoice(past=shipped_past(), day=day)) for day in days)
    assert len({pool.fingerprint for pool in pools}) == 3


def test_an_editor_who_avoids_yesterdays_first_letter_is_noticed():
    answers = ["cigar"]
    for word in ORIGINALS[:1200]:
        if word[0] != answers[-1][0]:
            answers.append(word)
    with_s = [word for word in ORIGINALS[1200:] if word[0] == "s"]
    after_s = mean_chance(pool_after([*answers, "sitar"]), with_s)
    assert after_s < 0.6 * mean_chance(pool_after([*answers, "kazoo"]), with_s)
    assert after_s < 0.6 * mean_chance(pool_after([*answers, "sitar"], days_later=1), with_s)


def test_an_editor_who_avoids_doubled_letters_is_noticed():
    doubles = [word for word in ORIGINALS[1200:] if len(set(word)) < 5]
    singles = [word for word in ORIGINALS[1200:] if len(set(word)) == 5]

    def ratio(answers):
        return mean_chance(pool_after(answers), doubles) / mean_chance(pool_after(answers), singles)

    assert ratio([w for w in ORIGINALS[:1200] if len(set(w)) == 5]) < ratio(ORIGINALS[:1200]) / 4


def test_any_past_gives_whole_weights_of_the_same_total():
    chance = random.Random(3)
    days = [None, date(1999, 1, 1), *map(puzzle_day, (0, 1, 2, 900, 901, 2500))]
    lists = [(), ("cigar",), ("emoji", "demoi"), ("cigar", "rebut", "emoji")]
    for _ in range(200):
        words = chance.choices(["cigar", "rebut", "emoji", "qqqqq"], k=chance.randrange(1, 6))
        past = frozenset(Entry(word, day=chance.choice(days)) for word in words)
        own = OwnWords(guesses=chance.choice(lists))
        pool = make_pool(PoolChoice(past=past, day=chance.choice([*days, date.max]), own=own))
        assert pool.weights.min() >= 1
        assert pool.weights[pool.ordinary].min(initial=64) >= 64
        assert int(pool.weights.sum()) == pytest.approx(TOTAL_WEIGHT, rel=0.02)
