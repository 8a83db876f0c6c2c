"""A result is a fact, and the statistics are the player's real ones."""

import csv
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from solver.game.puzzles import puzzle_number
from solver.player.results import Result
from tests.gui.driver import CLASSIC
from tests.solver.positions import rows_of

WON = "tarse=YYBBB abbot=GGGGG"
SLOWER = "tarse=YYBBB about=GGYBG abbot=GGGGG"
LOST = " ".join(f"{letter}ight=BGGGG" for letter in "flmnrs")


def days_ago(days):
    return date.today() - timedelta(days)


def used(app):
    return {entry.word for entry in app.session.situation.choice.past}


def figures(app):
    app.click_tab(app.page.statistics)
    return [figure.text() for figure in app.page.statistics.figures.values.values()]


def test_a_won_game_is_recorded_reviewed_and_shared(app, days_pass):
    app.enter_rows(SLOWER)
    assert app.recorded == [SLOWER]
    app.settle()
    scores = app.session.result.scores
    assert [each.text() for each in app.finish.figures.values.values()] == [
        str(scores.skill),
        str(scores.luck),
    ]
    assert (app.top_bar.streak.text(), app.finish.chart.bars[2].length) == ("1-day streak", 1)
    app.click(app.finish.share)
    header = f"Wordle {puzzle_number(date.today()):,} 3/6\n\n🟨🟨⬜⬜⬜\n"
    assert QGuiApplication.clipboard().text().startswith(header)
    app.click_tab(review := app.page.review)
    assert [card.scores.text()[:5] for card in review.cards] == ["Opene", "Skill", "Skill"]
    assert "On average ABOUT leaves 3 words here" in review.cards[1].sentence.text()
    assert review.app_rows.rows[-1].word == "abbot"
    assert "abbot" not in used(app)
    days_pass(1)
    app.session.look_around()
    assert (app.rows, "abbot" in used(app)) == ("", True)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda app: [app.press(Qt.Key.Key_Backspace) for _ in range(12)],
        lambda app: app.click(app.play.board.tiles[0, 4]),
        lambda app: app.click(app.top_bar.hard),
        lambda app: app.click(app.top_bar.new_game),
        lambda app: app.paste(LOST),
    ],
    ids=["erase", "what-if", "hard mode", "new game", "paste"],
)
def test_no_edit_of_the_board_changes_a_result(launch, spoil):
    app = launch()
    app.enter_rows(WON)
    spoil(app)
    app.close()
    [result] = launch().profile.record.results
    assert (result.rows, result.hard) == (rows_of(WON), False)


@pytest.mark.parametrize(
    ("choice", "kept"), [("Replace with 1/6", "abbot=GGGGG"), ("Keep 3/6", SLOWER)]
)
def test_a_different_ending_asks_before_it_replaces_the_first(app, choice, kept):
    app.enter_rows(SLOWER)
    for _ in range(2):
        app.click(app.play.board.row_buttons[0][1])
    app.wait_for("Your record has 3/6 for this puzzle.")
    assert app.recorded == [SLOWER]
    app.click_button(choice)
    assert app.recorded == [app.rows] == [kept]
    app.wait_for("It is on your record.")


def test_a_win_in_six_is_no_loss_while_it_is_being_coloured(app):
    app.enter_rows("sweep=BBYBB graze=BYBBG route=YGBBG horde=BGGBG borne=BGGBG")
    app.tap([*"force", "Enter"])
    for column in (0, 0, 3, 3):
        assert app.recorded == []
        app.click(app.play.board.tiles[5, column])
    assert (app.session.result.text, app.top_bar.streak.text()) == ("6/6", "1-day streak")


def test_a_loss_waits_for_the_player_and_undo_takes_it_back(app):
    app.enter_rows(LOST)
    app.wait_for("If your last guess won, turn its tiles green.")
    assert app.recorded == []
    app.click_button("Record the loss")
    assert app.recorded == [LOST]
    app.click(app.top_bar.undo)
    assert (app.rows, app.recorded, "is off your record" in app.notice) == (LOST, [], True)


def test_a_tile_that_passes_through_green_leaves_no_win(app):
    app.enter_rows("fight=BGGGG")
    app.tap("might")
    for _ in range(3):
        app.click(app.play.board.tiles[1, 0])
    assert (app.rows, app.recorded) == ("fight=BGGGG might=BGGGG", [])
    app.enter_rows("night=BYGGG")
    app.click(app.play.solved)
    assert (app.notice, app.recorded) == ("NIGHT cannot be the answer, going by the board.", [])


@pytest.mark.parametrize("heading", ["Wordle Unlimited 2/6", "Wordle (ES) #120 2/6"])
def test_another_games_share_text_is_asked_about(app, heading):
    app.paste(f"{heading}\n\n🟨🟨⬛⬛⬛ tarse\n🟩🟩🟩🟩🟩 abbot")
    app.wait_for("seems to be from another game")
    assert app.recorded == []
    app.click_button("Add it")
    assert app.recorded == [WON]


def test_a_game_from_a_wrong_clock_is_left_out_and_offered_for_removal(launch, days_pass):
    days_pass(365)
    launch().enter_rows(WON)
    days_pass(-365)
    app = launch()
    assert (app.rows, app.recorded, "1 game on your record" in app.notice) == ("", [], True)
    app.click_button("Take it off")
    assert app.profile.record.ahead == []
    days_pass(-3000)
    app = launch()
    assert ("date is wrong" in app.notice, figures(app)[0]) == (True, "0")


def test_a_result_can_be_taken_off_and_put_back(app):
    app.enter_rows(WON)
    app.click_button("Take it off the record")
    app.click(app.top_bar.hard)
    assert app.recorded == []
    app.click_button("Put it back")
    assert app.recorded == [WON]


def test_a_lost_game_takes_its_answer_but_not_a_wrong_one(app):
    app.paste(LOST)
    app.wait_for("Out of guesses")
    app.wait_for("TIGHT")
    app.click(app.finish.give_answer)
    app.tap("crane")
    assert app.notice == "CRANE does not give the colours of row 1."
    assert app.recorded == []
    app.tap([*["Backspace"] * 5, *"tight"])
    assert (app.recorded, app.session.result.answer) == ([LOST], "tight")
    [*_, lost] = app.finish.chart.bars
    assert (lost.length, lost.bad, lost.stressed) == (1, True, False)


def test_a_board_that_no_word_fits_is_not_recorded_until_it_is_repaired(app):
    app.paste("tarse=GYBBB abbot=GGGGG")
    app.wait_for("No word fits")
    assert app.recorded == []
    app.click(app.solve.conflict.repairs.buttons[0])
    assert app.recorded == [WON]


def test_other_games_and_known_answers_are_not_recorded(app):
    app.pick(CLASSIC)
    app.enter_rows(WON)
    app.pick("Today's Wordle")
    app.choose("Known Answer")
    app.type("abbot")
    app.press(Qt.Key.Key_Return)
    app.type("tarseabbot")
    assert (app.rows, app.recorded) == (WON, [])


def test_share_text_sets_the_puzzle_and_an_archive_game_keeps_out_of_the_streak(app):
    number = puzzle_number(days_ago(1))
    app.paste(f"Wordle {number:,} 2/6\n\n🟨🟨⬛⬛⬛ tarse\n🟩🟩🟩🟩🟩 abbot")
    assert f"Wordle {number:,}" in app.top_bar.picker.text()
    app.click_button("Share")
    assert QGuiApplication.clipboard().text().startswith(f"Wordle {number:,} 2/6")
    assert figures(app)[:3] == ["1", "100", "0"]
    app.click_tab(app.solve)
    app.click_button("I played it on the day")
    assert figures(app)[:3] == ["1", "100", "1"]


def test_a_game_begun_before_midnight_keeps_its_day(launch, days_pass):
    app = launch()
    app.enter_rows("tarse=YYBBB")
    app.close()
    days_pass(1)
    app = launch()
    assert "This board is from" in app.notice
    app.enter_rows("abbot=GGGGG")
    assert (app.session.result.day, app.session.streak) == (date.today(), 1)
    app.click(app.top_bar.new_game)
    assert (app.rows, app.session.puzzle.day) == ("", days_ago(-1))


def test_another_day_is_picked_by_number_or_date_and_knows_nothing_later(app):
    app.enter_rows(WON)
    app.pick("Another day")
    app.form.number.setValue(100)
    app.submit()
    assert (app.session.puzzle.day, app.rows, used(app)) == (date(2021, 9, 27), "", set())
    app.pick("Another day")
    app.click_day(app.form.calendar, date.today())
    app.submit()
    assert app.rows == WON


def test_the_statistics_carry_on_from_the_nyts_own(app):
    app.choose("Enter My NYT Statistics")
    typed = {"Played": 500, "Win %": 90, "Current streak": 411, "Max streak": 411, "Won in 4": 495}
    for name, value in typed.items():
        app.form.fields[name].setValue(value)
    app.submit()
    assert "495 wins in 500 games is 99%, not 90%" in app.form.complaint.text()
    app.form.fields["Win %"].setValue(99)
    app.submit()
    app.enter_rows(WON)
    assert app.top_bar.streak.text() == "412-day streak"
    assert figures(app) == ["501", "99", "412", "412", "4.00"]


def test_saving_the_nyts_statistics_unchanged_changes_nothing(app, days_pass):
    app.choose("Enter My NYT Statistics")
    typed = {"Played": 50, "Win %": 100, "Current streak": 41, "Max streak": 41, "Won in 4": 50}
    for name, value in typed.items():
        app.form.fields[name].setValue(value)
    app.click(app.form.with_today)
    app.submit()
    entered = app.profile.record.baseline
    app.choose("Enter My NYT Statistics")
    assert app.form.with_today.isChecked()
    app.submit()
    days_pass(1)
    app.session.look_around()
    assert (app.profile.record.baseline, app.session.streak) == (entered, 41)


def test_a_gap_is_filled_in_with_two_clicks(app):
    with app.session.changing() as profile:
        profile.decide(Result(days_ago(days), 3) for days in (1, 3, 4))
    statistics = app.page.statistics
    assert figures(app)[2] == "1"
    app.click_day(statistics.calendar, days_ago(2))
    app.choose("Won in 4", statistics.day_menu)
    assert figures(app) == ["4", "100", "4", "4", "3.25"]


def test_years_of_games_can_be_listed_reviewed_deleted_and_exported(app, pick_file):
    with app.session.changing() as profile:
        profile.decide(Result(days_ago(days), 2, rows_of(WON)) for days in range(1, 1801))
        profile.decide([Result(days_ago(11), None, rows_of(LOST))])
    statistics = app.page.statistics
    assert figures(app)[2:4] == ["10", "1,789"]
    app.click_row(statistics.table, 2)
    app.click(statistics.delete)
    assert figures(app)[2] == "2"
    app.click_button("Put it back")
    assert figures(app)[2] == "10"

    path = pick_file("record.csv")
    app.click(statistics.export)
    assert len(list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))) == 1800
    pick_file("no-such-folder/record.csv")
    app.click(statistics.export)
    assert app.notice.startswith("Cannot write")

    app.click_row(statistics.table, 0, twice=True)
    app.settle()
    assert (app.rows, app.page.review.isVisible()) == (WON, True)
    assert app.profile.record.results[-1].scores.luck > 50
