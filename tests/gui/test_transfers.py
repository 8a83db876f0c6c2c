import sys
from contextlib import suppress

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl, qVersion
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage, QPainter
from PySide6.QtWidgets import QApplication, QLabel

from main import main
from solver.readers.cancel import Cancelled
from tests.gui.driver import CONTROL, LEFT
from tests.solver.drawing import Look, draw_game
from tests.solver.positions import rows_of

ROWS = "slate=BBYBG crane=BBYBG"


def test_a_pasted_screenshot_is_one_undoable_edit(app):
    app.enter_rows("fuzzy=BBBBB")
    app.paste(draw_game(rows_of(ROWS), Look(keyboard=True)))
    assert app.rows == ROWS
    app.press(Qt.Key.Key_Z, CONTROL)
    assert app.rows == "fuzzy=BBBBB"


def test_a_cropped_picture_is_not_recorded_unasked(app):
    image = draw_game(rows_of(f"{ROWS} abide=GGGGG"), Look())
    app.paste(image.copy(image.rect().adjusted(0, int(Look().box(0, 0).bottom()) - 8, 0, 0)))
    app.wait_for("may not be the whole game")
    assert (len(app.session.game.rows), app.recorded) == (2, [])


def test_doubtful_tiles_are_marked_until_the_player_accepts_them(app):
    image = draw_game(rows_of(ROWS), Look())
    with QPainter(image) as painter:
        painter.fillRect(Look().box(0, 1).adjusted(-2, 10, 2, -10), Qt.GlobalColor.black)
    app.paste(image)
    assert app.play.board.tiles[0, 1].face.alert == "doubtful"
    app.click(app.play.accept_tiles)
    assert not app.play.board.tiles[0, 1].face.alert


def test_a_file_can_be_dropped_or_opened(app, pick_file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path := pick_file("game.txt", ROWS)))])
    rest = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    entry = (QPoint if qVersion() < "6.12" else QPointF)(9, 9)
    for event in (QDragEnterEvent(entry, *rest), QDropEvent(QPointF(9, 9), *rest)):
        QApplication.sendEvent(app.window, event)
        assert event.isAccepted()
    with suppress(PermissionError):  # Windows keeps a file that is open.
        path.unlink()
    app.wait(lambda: app.rows == ROWS)
    draw_game(rows_of("spill=BBGGG"), Look()).save(str(pick_file("game.png")), "JPEG")
    app.choose("Open Screenshot or Text")
    app.wait(lambda: app.rows == "spill=BBGGG")


def test_a_file_given_to_the_program_goes_to_the_window(app, pick_file, monkeypatch):
    monkeypatch.setattr("gui.app.run", lambda _, files: app.window.transfers.take_files(files))
    monkeypatch.setattr("gc.disable", lambda: None)
    main([str(pick_file("my game.txt", ROWS))])
    app.wait(lambda: app.rows == ROWS)


def test_shift_insert_pastes(app):
    QGuiApplication.clipboard().setText(ROWS)
    app.press(Qt.Key.Key_Insert, Qt.KeyboardModifier.ShiftModifier)
    app.wait(lambda: app.rows == ROWS)


def test_a_grid_without_letters_asks_for_the_words(app):
    app.paste("Wordle 1,010 X/6*\n\n⬛⬛🟨⬛🟩\n⬛⬛🟨⬛🟩")
    assert "type the words" in app.play.remark.text()
    app.type("slatecrane")
    assert app.rows == ROWS
    assert app.top_bar.hard.isChecked()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Good morning!", "No board"),
        (None, "No board"),
        ("<b>slate</b>=BBYB", "<b>slate</b>"),
        ("x" * 30_000, "limit"),
    ],
    ids=["chatter", "blank image", "markup", "too long"],
)
def test_what_cannot_be_read_leaves_the_board_alone(app, content, cause):
    app.enter_rows("spill=BBGGG")
    blank = QImage(300, 300, QImage.Format.Format_RGB32)
    blank.fill(Qt.GlobalColor.white)
    app.paste(content or blank)
    assert cause in app.notice
    assert app.rows == "spill=BBGGG"
    formats = {label.textFormat() for label in app.window.findChildren(QLabel)}
    assert formats == {Qt.TextFormat.PlainText}


def test_an_imported_list_outlives_its_file_and_brings_its_letters(launch, pick_file):
    app = launch()
    path = pick_file("слова.txt", "РУЧКА\nречка\nточка\nёжики\nкот\n")
    app.choose("Import Answer List")
    app.settle()
    assert "Took 4 words. Skipped 1 entry: “кот”" in app.notice
    app.close()
    path.unlink()
    app = launch()
    app.settle()
    assert app.session.puzzle.name == "слова.txt"
    app.enter_rows("ёжики=BBBGB точка=BBGGG речка=GBGGG")
    app.settle()
    assert "РУЧКА" in app.text
    app.choose("Remove This List")
    assert not app.profile.lists
    app.click(app.page.notice.offer)
    assert app.session.puzzle.name == "слова.txt"


def test_a_second_list_of_the_same_name_keeps_the_first(app, pick_file):
    for words in ("crane slate", "abbot abhor"):
        pick_file("words.txt", words)
        app.choose("Import Answer List")
        app.settle()
    assert list(app.profile.lists) == ["words.txt", "words.txt (2)"]
    pick_file("guesses.txt", "fuzzy")
    app.choose("Import Guess List")
    app.settle()
    assert sorted(app.cells("word")) == ["ABBOT", "ABHOR", "FUZZY"]


@pytest.mark.parametrize(
    ("content", "cause"), [("señor".encode("latin-1"), "UTF-8"), (b"", "No list of words")]
)
def test_a_list_that_cannot_be_read_is_not_kept(app, pick_file, content, cause):
    pick_file("words.txt", content)
    app.choose("Import Answer List")
    app.wait(lambda: not app.window.transfers.worker.busy)
    assert cause in app.notice
    assert list(app.profile.lists) == []


def test_past_answers_come_from_a_file_or_the_clipboard_and_can_be_taken_back(app, pick_file):
    def used():
        return {entry.word for entry in app.session.situation.choice.past} & {"abbot", "abhor"}

    pick_file("past.csv", "number,date,word\n1600,2025-11-05,abbot\n")
    app.choose("Import Past Answers")
    app.wait(used)
    QGuiApplication.clipboard().setText("ABHOR, ABBOT")
    app.choose("Paste Past Answers")
    app.wait(lambda: "abhor" in used())
    app.click(app.page.notice.offer)
    assert used() == {"abbot"}


def test_a_picture_of_two_games_is_refused_and_harms_nothing(launch):
    app = launch()
    app.enter_rows("spill=BBGGG")
    app.paste(
        draw_game(rows_of(f"{ROWS} abide=GGGGG {ROWS} fuzzy=BBBBB abide=GGGGG"), Look(rows=7))
    )
    assert app.page.notice.property("role") == "problem"
    app.close()
    app = launch()
    assert (app.rows, app.notice) == ("spill=BBGGG", "")


def test_reading_a_file_can_be_cancelled(app, pick_file, monkeypatch):
    stopped = []

    def read_slowly(path, rules, cancel):
        stopped.append(cancel.wait(30))
        raise Cancelled

    monkeypatch.setattr("gui.panes.transfers.transfers.read_word_list", read_slowly)
    pick_file("words.txt", "crane")
    app.choose("Import Answer List")
    app.click_button("Cancel")
    app.wait(lambda: stopped)
    assert (stopped, app.notice, app.profile.lists) == ([True], "", {})


def test_an_own_list_has_any_one_length_and_a_switch_for_accents(app, pick_file):
    pick_file("palavras.txt", "irmãos\namigos\naviões\n")
    app.choose("Import Answer List")
    app.settle()
    assert "IRMÃOS" in app.cells("word")
    app.enter_rows("aviões=YBYYBG")
    app.choose("Ignore Accents in This List")
    app.wait(lambda: app.best == "IRMAOS")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_list_whose_name_is_not_utf_8(app, pick_file):
    pick_file("caf\udce9.txt", "cigar\nrebut")
    app.choose("Import Answer List")
    app.wait(lambda: app.profile.lists)
    assert (app.session.puzzle.name, app.store.obstacle) == ("caf\ufffd.txt", "")
