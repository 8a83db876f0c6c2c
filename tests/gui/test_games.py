"""Review, known answers, practice and the record."""

import csv
from datetime import date, timedelta

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from solver.game.feedback import feedback
from solver.player.record import Recorded
from tests.gui.driver import CONTROL
from tests.solver.positions import rows_of

WON = "tarse=YYBBB abbot=GGGGG"
LOST = " ".join(f"{letter}ight=BGGGG" for letter in "flmnrs")


def recorded(app):
    return [(" ".join(map(str, game.rows)), game.answer) for game in app.store.games()]


def used(app):
    return app.window.session.board.choice.used


def test_a_won_game_is_recorded_reviewed_and_shared(app):
    app.enter_rows(WON)
    app.settle()
    assert recorded(app) == [(WON, "abbot")]
    assert app.store.games()[0].luck > 0
    app.click(app.advice.share)
    assert QGuiApplication.clipboard().text().endswith(" 2/6\n\n🟨🟨⬜⬜⬜\n🟩🟩🟩🟩🟩")
    app.click(app.advice.review)
    review = app.window.review
    assert [card.isVisible() for card in review.cards] == [True] * 2 + [False] * 4
    assert "lucky" in review.cards[1].verdict.text()
    assert review.app_rows.rows[-1].word == "abbot"
    assert [bar.name for bar in review.chart.bars] == ["Start", "TARSE", "ABBOT"]
    assert "abbot" not in used(app)
    app.click(app.window.top_bar.new_game)
    assert "abbot" in used(app)


def test_a_recorded_game_can_be_taken_back(app):
    app.enter_rows(WON)
    app.settle()
    app.click(app.advice.take_back)
    assert recorded(app) == []
    app.press(Qt.Key.Key_Z, CONTROL)
    assert recorded(app) == [(WON, "abbot")]


def test_a_row_that_passes_through_all_green_records_nothing(app):
    app.enter_rows("abbot=GGGGG")
    app.click(app.play.board.tiles[0, 4])
    assert recorded(app) == []


def test_undoing_a_pasted_game_takes_it_off_the_record_and_keeps_the_one_before(app):
    app.enter_rows(WON)
    app.paste(LOST)
    assert len(recorded(app)) == 2
    app.press(Qt.Key.Key_Z, CONTROL)
    assert recorded(app) == [(WON, "abbot")]


def test_a_lost_game_takes_its_answer(app):
    app.paste(LOST)
    app.settle()
    assert app.headline.startswith("Out of guesses")
    assert "TIGHT" in app.cells("word")
    app.click(app.advice.give_answer)
    app.tap("tight")
    assert recorded(app) == [(LOST, "tight")]


def test_a_wrong_answer_does_not_rewrite_a_lost_game(app):
    app.paste(LOST)
    app.settle()
    app.click(app.advice.give_answer)
    app.tap("crane")
    assert recorded(app) == [(LOST, "")]
    assert app.notice == "CRANE does not give the colours of row 1."


def test_other_pools_are_not_recorded(app):
    app.choose_pool("Classic")
    app.enter_rows(WON)
    assert recorded(app) == []


def test_a_known_answer_colours_the_guesses(app):
    app.choose("Known Answer")
    app.type("abbot")
    app.press(Qt.Key.Key_Return)
    app.type("tarseabbot")
    assert (app.rows, recorded(app)) == (WON, [])


def test_practice_hides_a_word_and_ends_in_a_review(app):
    app.choose_pool("Classic")
    app.click(app.play.practice)
    app.wait(lambda: app.window.session.practising)
    answer = app.window.session.game.answer
    app.type("aeiou")
    app.press(Qt.Key.Key_Return)
    app.settle()
    assert (app.rows, app.play.remark.text()) == ("", "AEIOU: Not in word list.")
    for _ in range(5):
        app.press(Qt.Key.Key_Backspace)
    app.tap([*"soare", "Enter"])
    app.settle()
    assert app.rows == f"soare={feedback('soare', answer)}"
    assert not app.table.isVisible()
    assert app.play.clues.answer.text() == ""
    assert app.advice.reveal.isVisible()
    app.tap([*answer, "Enter"])
    app.settle()
    assert app.window.review.isVisible()
    assert "Best play expects" in app.window.review.summary.text()


def test_practice_touches_neither_the_record_nor_the_past_answers(app):
    before = used(app)
    app.choose("Practice")
    app.wait(lambda: app.window.session.practising)
    app.tap([*app.window.session.game.answer, "Enter"])
    assert app.window.session.game.won
    app.click(app.window.top_bar.new_game)
    assert (recorded(app), used(app)) == ([], before)


def test_ten_years_of_games_can_be_listed_reopened_deleted_and_exported(app, pick_file):
    for days in range(1, 3654):
        rows = rows_of(LOST if days == 11 else WON)
        app.store.record(Recorded(str(days), date.today() - timedelta(days), rows, False, "abbot"))
    record = app.window.record
    app.click_tab(record)
    assert [record.figures[name].text() for name in ("Streak", "Longest")] == ["10", "3,642"]
    assert [bar.length for bar in record.chart.bars] == [0, 3652, 0, 0, 0, 0, 1]
    app.click_row(record.view, 2)
    app.click(record.delete)
    assert record.figures["Streak"].text() == "2"
    app.click(app.window.notice.offer)
    assert record.figures["Streak"].text() == "10"

    path = pick_file("record.csv")
    app.click(record.export)
    assert len(list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))) == 3653
    pick_file("no-such-folder/record.csv")
    app.click(record.export)
    assert app.notice.startswith("Cannot write")

    app.click_row(record.view, 0, twice=True)
    app.settle()
    assert app.rows == WON
    assert app.window.review.isVisible()
    assert app.store.games()[-1].luck is not None


def test_a_board_that_no_word_fits_is_not_recorded_until_it_is_repaired(app):
    app.paste("tarse=GYBBB abbot=GGGGG")
    app.settle()
    assert recorded(app) == []
    app.click(app.advice.repairs[0])
    assert recorded(app) == [(WON, "abbot")]


def test_erasing_a_finished_game_or_entering_it_twice_leaves_one_record(app):
    app.enter_rows(WON)
    app.press(Qt.Key.Key_Backspace)
    assert recorded(app) == [(WON, "abbot")]
    app.click(app.window.top_bar.new_game)
    app.paste(WON)
    assert recorded(app) == [(WON, "abbot")]


def test_practice_gives_back_the_game_that_it_interrupted(launch):
    app = launch()
    app.enter_rows("slate=BBYBG")
    app.click(app.play.practice)
    app.wait(lambda: app.window.session.practising)
    app.close()
    app = launch()
    assert app.window.session.practising
    app.click(app.play.practice)
    assert app.rows == "slate=BBYBG"


def test_a_lost_practice_game_tells_its_answer(app):
    app.choose_pool("Classic")
    app.click(app.play.practice)
    app.wait(lambda: app.window.session.practising)
    app.tap([*"soare", "Enter"] * 6)
    assert app.window.session.game.answer.upper() in app.notice
