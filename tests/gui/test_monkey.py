"""Random use of the window. For the long run: ``MONKEY_ACTIONS=20000 pytest -s -k monkey``."""

import os
import random
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from solver.coach.review import Review
from solver.game.feedback import Row, feedback
from solver.words.pools import make_pool
from tests.gui.driver import CLASSIC, CONTROL, LEFT, RIGHT

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", 1200))
# The last window lives long, which shows whether its memory levels off.
RESTARTS = [0, 300, 600, 900, ACTIONS]
Key = Qt.Key
KEYS = [Key.Key_Return, Key.Key_Backspace, Key.Key_Left, Key.Key_Up, Key.Key_Down, Key.Key_Escape]
SHORTCUTS = [Key.Key_Z] * 4 + [Key.Key_Y] * 2 + [Key.Key_N, Key.Key_B, Key.Key_K, Key.Key_1]
GAMES = ["Today's Wordle", "Yesterday's Wordle"] * 6 + [
    *(CLASSIC, "Any word, equally likely", "Practice", "Practice", "4 letters", "7 letters"),
    *("11 letters", "Español", "Deutsch", "Dordle", "Quordle", "Quordle Sequence", "Octordle"),
]
# Only these buttons may change or remove a result.
EXPLICIT = ("Replace with", "Take it off", "Delete", "I played it on the day", "Put it back")


def act(app, dice):
    """Returns whether the action was one that is meant to change the record."""
    window, page, rules = app.window, app.page, app.session.game.rules
    words = app.session.situation.position.pool.corpus.words

    def visible(kind):
        # These open a dialog or a menu and wait for it, or hide this window.
        blocking = page.statistics.export, page.statistics.enter_figures, page.top_bar.picker
        blocking += (*app.buttons("Use a file…"), *app.buttons("Compact view"))
        found = page.findChildren(kind)
        return [
            each
            for each in found
            if each.isVisible() and each not in blocking and "qt_" not in each.objectName()
        ]

    def paste_game():
        answers = dice.sample(words, rules.boards)
        guesses = dice.sample(words, dice.randint(1, 5)) + answers * (dice.random() < 0.4)
        rows = (Row.across(word, (feedback(word, each) for each in answers)) for word in guesses)
        app.paste("\n".join(map(str, rows)))

    def click_row():
        lists = app.table, app.lists.grid, app.lists.patterns, page.finder.results
        view = dice.choice([*lists, page.statistics.table])
        if view.isVisible() and view.model().rowCount():
            row = dice.randrange(min(view.model().rowCount(), 4))
            app.click_row(view, row, twice=dice.random() < 0.3)

    def click(buttons, mouse_button=LEFT):
        button = dice.choice(buttons)
        explicit = button.text().startswith(EXPLICIT)
        app.click(button, mouse_button)
        return explicit

    def type_word():
        for letter in dice.choice(words):
            app.press(letter) if letter.isascii() else None

    chances = {
        lambda: click(visible(QAbstractButton), dice.choice([LEFT, LEFT, RIGHT])): 20,
        lambda: click([each for each in visible(QAbstractButton) if each.text()]): 12,
        click_row: 8,
        paste_game: 6,
        lambda: app.paste("".join(dice.choices("slate=BYG⬛🟨🟩 \n", k=dice.randrange(30)))): 1,
        type_word: 6,
        lambda: app.type(dice.choice("aeqz12345,")): 6,
        lambda: app.press(dice.choice(KEYS)): 10,
        lambda: app.press(dice.choice(SHORTCUTS), CONTROL): 10,
        lambda: [app.click(field) for field in visible(QLineEdit) if dice.random() < 0.1]: 1,
        lambda: app.pick(dice.choice(GAMES)): 3,
        lambda: app.click_tab(page.tabs.widget(dice.choice([0, 0, 0, 1, 2, 3, 4]))): 4,
        lambda: app.click_header(dice.choice(["word", "score", "left"])): 1,
        lambda: QTest.qWait(dice.randrange(60)): 12,
    }
    explicit = dice.choices(list(chances), list(chances.values()))[0]() is True
    assert window.isVisible()
    return explicit


def facts(app):
    results = app.profile.record.results
    return {(each.day, each.guesses, each.rows, each.hard, each.late) for each in results}


def assert_nothing_is_stale(app):
    situation, adviser = app.session.situation, app.adviser
    game = app.session.game
    assert (situation.rows, situation.rules, situation.notes) == (game.rows, game.rules, game.notes)
    if adviser.position:
        assert (adviser.position.rows, adviser.position.rules) == (game.rows, game.rules)
        assert adviser.pool.fingerprint == make_pool(situation.choice).fingerprint
    shown = app.table.words.advice if app.table.isVisible() else None
    for advice in filter(None, (adviser.advice, shown)):
        assert advice.position.rows == situation.rows
    if isinstance(adviser.review, Review):
        assert tuple(turn.row for turn in adviser.review.turns) == game.rows


def resident_megabytes():
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[1]) * 4096 // 2**20 if statm.exists() else None


def test_monkey(launch, styled):
    dice = random.Random(int(os.environ.get("MONKEY_SEED", 1)))
    recorded = set()
    for start, end in pairwise(RESTARTS):
        app = launch()
        assert (app.notice, facts(app)) == ("", recorded)
        inherited = set(recorded)
        for done in range(start + 1, end + 1):
            explicit = act(app, dice)
            styled.processEvents()
            styled.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            # Undo and a change of colour may take back what this window recorded, and no more.
            assert explicit or inherited <= facts(app)
            recorded = facts(app)
            inherited &= recorded
            assert_nothing_is_stale(app)
            if done % 1000 == 0:
                print(f"{done} actions: {resident_megabytes()} MB")
        app.close()
        styled.sendPostedEvents(None, QEvent.Type.DeferredDelete)
