from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from solver.coach.retry import Mistake
from solver.game.game import Game
from solver.game.rules import InputError, Rules
from solver.player.attempt import BOARD_GAMES, Attempt, Puzzle
from solver.player.filing import ending
from solver.player.progress import recent_mistakes
from solver.player.record import Baseline, Record
from solver.player.results import Result, Scores, export_csv, share_text
from tests.solver.positions import rows_of

NOW = datetime(2026, 3, 10, 12, tzinfo=UTC)
TODAY = NOW.date()
WON = rows_of("slate=BBYBG abide=GGGGG")
BASELINE = Baseline(TODAY - timedelta(2), NOW - timedelta(1), 100, 98, 40, 60, (0, 8, 30, 60, 0, 0))


def played(days_ago, guesses=3, zone=0, **details):
    recorded = (NOW - timedelta(days_ago)).astimezone(timezone(timedelta(hours=zone)))
    return Result(TODAY - timedelta(days_ago), guesses, **{"recorded": recorded, **details})


def attempt_with(rows, day=TODAY, hard=False):
    return Attempt(Puzzle(day=day), Game.new(Rules(hard=hard)).with_rows(rows_of(rows)), TODAY)


@pytest.mark.parametrize(
    ("results", "current", "longest"),
    [
        ([], 0, 0),
        ([played(2), played(1)], 2, 2),
        ([played(3), played(2)], 0, 2),
        ([played(4), played(3), played(1), played(0)], 2, 2),
        ([played(1), played(0, None)], 0, 1),
        ([played(1), played(0), played(0, None, extra=1)], 2, 2),
        ([played(2), played(1, late=True), played(0)], 1, 1),
        # Format 2 forgave one day after a flight east, and no more. Those streaks stay.
        ([played(3), played(2), played(0, zone=3)], 3, 3),
        ([played(2, zone=-3), played(0)], 2, 2),
        ([played(3, zone=-8), played(0, zone=11)], 1, 1),
        ([played(2), played(0, zone=2)], 1, 1),
        # Now no day is forgiven.
        ([played(2, zone=-5), played(0, decided=NOW)], 1, 1),
        ([played(2, zone=-8)], 0, 1),
        # After a flight west it is yesterday again.
        ([played(0), played(-1, zone=11)], 2, 2),
        ([played(2), played(1), played(-1)], 2, 2),
    ],
)
def test_streaks(results, current, longest):
    record = Record(results)
    assert (record.streak(TODAY), record.longest_streak) == (current, longest)


def test_the_baseline_carries_on_and_counts_no_game_twice():
    archive_games = played(50, late=True), played(60, None, late=True, recorded=NOW)
    record = Record([played(3), played(2), played(1, 4), played(0, 2), *archive_games], [BASELINE])
    assert (record.streak(TODAY), record.longest_streak) == (42, 60)
    assert (record.totals.played, record.totals.lost) == (103, 3)
    assert record.totals.mean_guesses == pytest.approx((9 * 2 + 30 * 3 + 61 * 4) / 100)
    assert Record([played(0)], [BASELINE]).streak(TODAY) == 1
    assert Record(map(played, range(100, 170)), [BASELINE]).longest_streak == 70


@pytest.mark.parametrize(
    ("days_ago", "guesses", "figures", "added"),
    [
        (41, 3, {}, 0),
        (1, None, {}, 1),
        (42, None, {}, 0),
        (42, 3, {}, 1),
        (43, None, {}, 1),
        (42, None, {"played": 98, "win_percent": 100}, 1),
        (99, 3, {"played": 1724, "win_percent": 6}, 0),
        (99, 3, {"played": 1723, "win_percent": 6}, 1),
    ],
)
def test_a_game_entered_later_adds_unless_its_day_is_known(days_ago, guesses, figures, added):
    baseline = replace(BASELINE, **figures)
    record = Record([played(days_ago, guesses, late=True, recorded=NOW)], [baseline])
    assert record.totals.played == baseline.played + added


@pytest.mark.parametrize(
    ("puzzle", "name"),
    [
        (Puzzle(day=date(2021, 6, 19)), "Wordle 0 · Sat 19 Jun"),
        (Puzzle(rules=Rules()), "Any word, common first"),
        (Puzzle("classic", rules=Rules(guesses=8)), "Original word list, 8 guesses"),
        (Puzzle(rules=Rules(7)), "7 letters"),
        (Puzzle(rules=Rules(6, 8, 2), language="fr"), "Français, 6 letters, 2 boards, 8 guesses"),
        (Puzzle("classic", rules=Rules(5, 10, 4, in_sequence=True)), "Quordle Sequence"),
    ],
)
def test_a_puzzles_title(puzzle, name):
    assert puzzle.title == name


@pytest.mark.parametrize(
    ("figures", "why"),
    [
        ({"wins": (0, 8, 30, 60, 0)}, "wins in 1 to 6"),
        ({"streak": -1}, "below 0"),
        ({"played": 90}, "add up to 98"),
        ({"played": 9000}, "only 1,724 puzzles"),
        ({"win_percent": 97}, "is 98%, not 97%"),
        ({"streak": 61}, "longer than the max"),
        ({"longest": 99}, "needs more than 98 wins"),
    ],
)
def test_figures_that_cannot_be_right_are_refused_with_the_reason(figures, why):
    with pytest.raises(InputError, match=why):
        replace(BASELINE, **figures)


@pytest.mark.parametrize(
    "rows",
    ["slate=BBYBG", "slate=GBYBG abide=GGGGG", "abide=GGGGG " * 2, "rigor=YGGGG " * 6],
)
def test_a_board_that_is_unfinished_or_impossible_is_no_result(rows):
    assert ending(attempt_with(rows)) is None


@pytest.mark.parametrize(
    "fields",
    [(7,), (0,), (3, WON), (2, (WON[0]._replace(colours="BB"), WON[1])), (2, WON, 0, "ab")],
)
def test_an_impossible_result_cannot_be_made(fields):
    with pytest.raises(InputError):
        Result(TODAY, *fields)


def test_figures_with_wins_of_every_length_are_taken():
    assert Record([], [replace(BASELINE, wins=(1, 7, 30, 58, 1, 1))]).totals.wins[6] == 1


def test_the_export_has_the_documented_columns():
    won = Result(TODAY, 2, WON, True, "abide", scores=Scores(0.12345, -0.25678))
    assert export_csv([won, Result(TODAY, None, late=True)]).splitlines() == [
        "date,number,answer,won,guesses,hard,rows,guesses_lost,luck,archive",
        "2026-03-10,1725,abide,1,2,1,slate=BBYBG abide=GGGGG,0.123,-0.257,0",
        "2026-03-10,1725,,0,6,0,,,,1",
    ]


def test_the_three_worst_turns_of_the_last_fourteen_reviews_are_offered():
    def offered(*skills):
        worst = (skill and Mistake(skill, 1, "about") for skill in skills)
        games = [played(n, scores=Scores(0, 0, worst=each)) for n, each in enumerate(worst)]
        return [mistake.skill for _, mistake in recent_mistakes(Record(games))]

    assert offered(50, 40, 60, *[None] * 10, 30, 20) == [30, 40, 50]


def test_the_share_grid_is_the_games_own():
    daily = attempt_with("slate=BBYBG abide=GGGGG", date(2024, 3, 25), hard=True)
    assert share_text(daily, True, False) == "Wordle 1,010 2/6*\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"
    clone = replace(daily, puzzle=Puzzle())
    assert share_text(clone, False, True) == "Wordle 2/6*\n\n⬜⬜🟦⬜🟧\n🟧🟧🟧🟧🟧"
    dordle = BOARD_GAMES["Dordle"]
    game = Game.new(dordle.rules, "slate,abide").with_word("slate").with_word("abide")
    grids = "🟩🟩🟩🟩🟩\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"
    assert share_text(Attempt(dordle, game, TODAY), True, False) == f"Dordle 2/7\n\n{grids}"
