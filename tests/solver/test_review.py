import csv
from dataclasses import replace
from datetime import date, timedelta

import pytest

from solver.advice.review import review
from solver.game.game import Game
from solver.game.rules import InputError, Rules
from solver.player.record import Recorded, export_csv, share_text, statistics
from solver.readers import Entry
from solver.search.engine import Budget
from tests.solver.positions import choice_of, last, rows_of

TODAY = date(2026, 3, 10)
WON, LOST = rows_of("slate=BBYBG abide=GGGGG"), rows_of("fuzzy=BBBBB " * 6)


def reviewed(rows, engine, choice=None, hard=False):
    return last(review(rows_of(rows), choice or choice_of(), Rules(hard=hard), engine, Budget(60)))


@pytest.mark.parametrize(
    ("rows", "pool"),
    [
        ("crane=BBBBY moist=YYYBB emoji=GGGGG", "nyt"),
        ("slate=BYBBB chill=BBGGG drill=BGGGG grill=BGGGG frill=GGGGG", "classic"),
        ("crate=BYBBY opsin=YBGBB loser=BGGGY roses=GGGGG", "classic"),
    ],
)
def test_expectation_plus_given_up_minus_luck_is_the_guesses_taken(engine, rows, pool):
    result = reviewed(rows, engine, choice_of(pool))
    lost, luck = result.totals
    assert result.judgements[0].expected + lost - luck == pytest.approx(len(result.turns))
    assert result.app_rows[-1] == result.turns[-1].row


def test_the_values_are_the_proven_ones(engine):
    first, second = reviewed("slate=BBBBB fuzzy=BBBBB", engine, choice_of("classic")).judgements
    assert first.guesses_lost == pytest.approx((7922 - 7907) / 2315)
    assert first.luck == pytest.approx(7922 / 2315 - 1 - 609 / 221)
    assert (first.skill_exact, second.skill_exact) == (False, True)
    assert second.skill_text.startswith("costly")


def test_a_games_own_answer_does_not_count_as_used(engine):
    rows, choice = "tarse=YYBBB abbot=GGGGG", choice_of()
    with_it = replace(choice, past=choice.past | {Entry("abbot")})
    assert reviewed(rows, engine, with_it).totals == reviewed(rows, engine, choice).totals


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("slate=BBYBG round=BBBBB", "Row 2, ROUND, breaks hard mode: 5th letter must be E"),
        ("abide=GGGGG abide=GGGGG", "after the end"),
        ("rigor=YGGGG", "no word"),
    ],
)
def test_a_game_that_cannot_have_been_played_is_refused(engine, rows, reason):
    with pytest.raises(InputError, match=reason):
        reviewed(rows, engine, hard=True)


def played(days_ago, rows=WON, answer="abide"):
    return Recorded(f"{days_ago}{rows}", TODAY - timedelta(days_ago), rows, False, answer)


@pytest.mark.parametrize(
    ("games", "current", "longest"),
    [
        ([], 0, 0),
        ([played(2), played(1)], 2, 2),
        ([played(3), played(2)], 0, 2),
        ([played(4), played(3), played(1), played(0)], 2, 2),
        ([played(1), played(0, LOST)], 0, 1),
        ([played(1), played(0), played(0, LOST)], 2, 2),
    ],
)
def test_streaks(games, current, longest):
    totals = statistics(games, TODAY)
    assert (totals.current_streak, totals.longest_streak) == (current, longest)


def test_the_export_reads_back():
    [row] = csv.DictReader(export_csv([replace(played(0), luck=-0.25)]).splitlines())
    assert (row["date"], row["number"], row["luck"]) == ("2026-03-10", "1725", "-0.25")
    assert rows_of(row["rows"]) == WON


def test_the_share_grid_is_the_games_own():
    game = Game(hard=True, day=date(2024, 3, 25)).with_rows(WON)
    assert share_text(game, True, True, False) == "Wordle 1,010 2/6*\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"
    assert share_text(game, False, False, True) == "Wordle 2/6*\n\n⬜⬜🟦⬜🟧\n🟧🟧🟧🟧🟧"
