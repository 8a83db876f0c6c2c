from datetime import date, timedelta

from PySide6.QtGui import QGuiApplication

from solver.words.entries import Entry
from tests.gui.driver import CLASSIC

WASTEFUL = "tarse=YYBBB stare=BYYBB abbot=GGGGG"


def test_a_retry_judges_words_and_leaves_the_record_and_the_board_alone(launch):
    app = launch()
    app.enter_rows(WASTEFUL)
    app.settle()
    record = app.profile.record.decisions
    app.click_tab(app.page.review)
    app.wait_for("You knew that there was no S.")
    app.click_button("Try again")
    assert app.rows == "tarse=YYBBB"
    app.tap([*"fuzzy", "Enter"])
    app.settle()
    assert app.solve.hints.verdict.text().startswith("FUZZY: skill ")
    assert app.solve.hints.verdict.text().endswith("A fair guess. That beats STARE.")
    best = app.adviser.advice.best.word
    assert best.upper() not in app.text
    app.tap([*best, "Enter"])
    app.wait_for("You found it!")
    app.click_button("Back to my game")
    assert app.rows == WASTEFUL
    app.click_tab(app.page.statistics)
    assert app.page.statistics.retries.buttons[0].text().startswith("Try again: STARE")
    app.click(app.page.statistics.retries.buttons[0])
    app.wait_for("You played STARE here")
    app.close()
    app = launch()
    assert (app.rows, app.session.practising) == (WASTEFUL, False)
    assert [each.decided for each in app.profile.record.decisions] == [record[0].decided]


def test_a_past_day_colours_itself_and_is_shared_with_the_words_left(app):
    with app.session.changing() as profile:
        profile.add_past([Entry("abbot", day=date.today() - timedelta(1))])
    app.pick("Yesterday's Wordle")
    app.tap([*"tarse", "Enter"])
    app.settle()
    left = len(app.adviser.position.focus.ordinary)
    app.tap([*"abbot", "Enter"])
    assert app.recorded == ["tarse=YYBBB abbot=GGGGG"]
    app.click_button("Share the words left too")
    app.click_button("Share")
    assert QGuiApplication.clipboard().text().endswith(f"🟨🟨⬜⬜⬜ {left}\n🟩🟩🟩🟩🟩")


def test_an_opener_is_chosen_with_the_mouse(app):
    app.pick(CLASSIC)
    app.click_tab(tab := app.page.opener)
    app.wait_for("It is the app's own opener in this mode.")
    app.click(next(each for each in tab.others.buttons if each.text().startswith("ADIEU")))
    app.wait_for("ADIEU takes about 3.6")
    app.wait_for("Normal mode: safe. You can still win all 2,315 ordinary words.")
    app.wait_for("of games)")
    app.click_button("Make it my opener")
    assert app.session.settings.opener == "adieu"
    app.click(tab.field)
    tab.field.clear()
    app.tap("aeiou")
    app.wait_for("AEIOU is not in the word list.")
    assert not tab.use.isEnabled()
    app.click_tab(app.solve)
    app.wait_for_advice()
