"""What is known of the past answers on a day."""

import random
from datetime import date, timedelta

import pytest

from solver.commands.arguments import parse_arguments
from solver.commands.replay import known_in_game
from solver.commands.setup import Setup
from solver.game.puzzles import FIRST_PUZZLE, puzzle_day
from solver.player.past.known import days_behind, known_before, missing_days
from solver.words.daily import SHIPPED_PAST_ENDS
from solver.words.entries import Entry
from solver.words.pools import PoolChoice, make_pool, shipped_past

TODAY = date(2026, 3, 10)


def ago(days, word="abbot"):
    return Entry(word, day=TODAY - timedelta(days))


def added(day, *entries):
    return known_before(day, entries, TODAY) - shipped_past()


def test_nothing_comes_from_the_day_or_later():
    assert added(TODAY, ago(1), ago(0, "abhor"), ago(-1, "abode")) == {ago(1)}


def test_the_shipped_list_counts_only_after_its_end():
    assert not known_before(SHIPPED_PAST_ENDS, (), TODAY)
    assert known_before(SHIPPED_PAST_ENDS + timedelta(1), (), TODAY) == shipped_past()


def test_a_players_undated_words_count_only_from_today():
    assert added(TODAY, Entry("abbot", 0.5)) == {Entry("abbot")}
    assert not added(ago(1).day, Entry("abbot"))


def test_a_dated_entry_takes_the_place_of_its_undated_twin():
    assert added(TODAY, Entry("abbot"), ago(1)) == {ago(1)}
    assert not added(TODAY, Entry("abbot"), ago(0))


def test_a_shipped_word_is_one_use_until_it_is_repeated():
    def uses(*entries):
        return {each for each in known_before(TODAY, entries, TODAY) if each.word == "cigar"}

    first = Entry("cigar", day=FIRST_PUZZLE)
    assert uses(first, Entry("cigar")) == {first}
    assert uses(ago(5, "cigar")) == {Entry("cigar"), ago(5, "cigar")}
    assert uses(ago(0, "cigar")) == {Entry("cigar")}


def test_later_answers_never_change_what_is_known():
    chance = random.Random(1)
    words = ["cigar", "rebut", "abbot", "abhor", "emoji"]
    for _ in range(100):
        entries = [Entry(chance.choice(words), day=puzzle_day(n)) for n in range(1555, 1570)]
        cut = chance.randrange(len(entries))
        day = entries[cut].day
        assert known_before(day, entries, TODAY) == known_before(day, entries[:cut], TODAY)


def test_missing_days_run_from_the_first_puzzle_to_yesterday():
    entries = [Entry("rebut", day=puzzle_day(1)), Entry("abbot")]
    assert missing_days(entries, puzzle_day(3)) == [puzzle_day(0), puzzle_day(2)]
    assert missing_days((), date(2020, 1, 1)) == []


@pytest.mark.parametrize(
    ("entries", "behind"),
    [
        ([], 162),
        ([ago(1)], 161),
        ([ago(0), Entry("cigar"), Entry("cigar", day=FIRST_PUZZLE)], 162),
        ([Entry("abbot")], 161),
        ([Entry("abhor"), *map(ago, range(1, 163))], 0),
    ],
)
def test_days_behind(entries, behind):
    assert days_behind(entries, TODAY) == behind


def test_the_pool_tells_when_a_word_was_used():
    pool = make_pool(PoolChoice(past=known_before(TODAY, [ago(1), ago(9)], TODAY), day=TODAY))
    assert pool.days_used("abbot") == [ago(9).day, ago(1).day]
    assert pool.used[pool.corpus.index("cigar")] and pool.days_used("cigar") == []


def replay_with(flags):
    return Setup(parse_arguments(["replay", "-", *flags.split()]))


@pytest.mark.parametrize("learn", ["", "--learn"])
@pytest.mark.parametrize("dated", [False, True])
def test_a_replay_uses_nothing_from_a_games_day_or_later(learn, dated):
    puzzles = [ago(3, "abbot"), ago(2, "abhor"), ago(1, "emoji")]
    setup = replay_with(learn)
    setup.past = puzzles if dated else [Entry(puzzle.word) for puzzle in puzzles]
    choices = [known_in_game(number, puzzles, setup) for number in range(3)]
    words = [{entry.word for entry in choice.past - shipped_past()} for choice in choices]
    assert words == [set(), {"abbot"}, {"abbot", "abhor"}]


def test_a_replay_knows_earlier_games_only_if_it_learns():
    puzzles = [ago(2), ago(1, "abhor")]

    def last_past(flags):
        return known_in_game(1, puzzles, replay_with(flags)).past

    assert last_past("") == shipped_past()
    assert last_past("--learn") == shipped_past() | {ago(2)}
    assert last_past("--learn --ignore-past") == {ago(2)}
    for flags in ("--ignore-past", "--learn --pool classic", "--learn --boards 2"):
        assert not last_past(flags)
