"""Random use of the window. For the long run: ``MONKEY_ACTIONS=20000 pytest -s -k monkey``."""

import os
import random
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

import resources
from solver.advice.review import Review
from solver.game.feedback import Row, feedback
from solver.words.pools import make_pool
from tests.gui.driver import CONTROL, LEFT, RIGHT

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", 1200))
ACTIONS_PER_WINDOW = ACTIONS // 4
Key = Qt.Key
KEYS = [Key.Key_Return, Key.Key_Backspace, Key.Key_Left, Key.Key_Up, Key.Key_Down, Key.Key_Escape]
SHORTCUTS = [Key.Key_Z] * 4 + [Key.Key_Y] * 2 + [Key.Key_N, Key.Key_B, Key.Key_K, Key.Key_1]


def act(app, dice):
    window, words = app.window, resources.classic_answers()

    def visible(kind):
        found = window.findChildren(kind)
        return [each for each in found if each.isVisible() and each is not window.record.export]

    def paste_game():
        answer = dice.choice(words)
        guesses = dice.sample(words, dice.randint(1, 5)) + [answer] * (dice.random() < 0.2)
        app.paste("\n".join(str(Row(guess, feedback(guess, answer))) for guess in guesses))

    def click_row():
        view = dice.choice([app.table.view, app.advice.why.view, window.record.view])
        if view.isVisible() and view.model().rowCount():
            row = dice.randrange(min(view.model().rowCount(), 4))
            app.click_row(view, row, view is app.table.view, twice=dice.random() < 0.3)

    def click_named_button():
        app.click(dice.choice([each for each in visible(QAbstractButton) if each.text()]))

    chances = {
        lambda: app.click(
            dice.choice(visible(QAbstractButton)), dice.choice([LEFT, LEFT, RIGHT])
        ): 20,
        click_named_button: 10,
        click_row: 8,
        paste_game: 6,
        lambda: app.paste("".join(dice.choices("slate=BYG⬛🟨🟩 \n", k=dice.randrange(30)))): 1,
        lambda: app.type(dice.choice(words)): 6,
        lambda: app.type(dice.choice("aeqz12345")): 6,
        lambda: app.press(dice.choice(KEYS)): 10,
        lambda: app.press(dice.choice(SHORTCUTS), CONTROL): 10,
        lambda: [app.click(field) for field in visible(QLineEdit) if dice.random() < 0.1]: 1,
        lambda: app.choose_pool(dice.choice(["NYT daily", "Classic", "Any accepted word"])): 2,
        lambda: app.click_tab(dice.choice([app.advice, window.review, window.record])): 3,
        lambda: app.click_header(dice.choice(["word", "win", "left"])): 1,
        lambda: QTest.qWait(dice.randrange(60)): 12,
    }
    dice.choices(list(chances), list(chances.values()))[0]()


def assert_nothing_is_stale(app):
    board, adviser = app.window.session.board, app.window.adviser
    for shown in filter(None, (adviser.outlook, app.table.model.advice)):
        position = shown.position
        assert (position.rows, position.rules, position.notes) == (
            board.rows,
            board.rules,
            board.notes,
        )
        assert position.pool.fingerprint == make_pool(board.choice).fingerprint
    if isinstance(adviser.review, Review):
        assert tuple(turn.row for turn in adviser.review.turns) == board.rows


def resident_megabytes():
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[1]) * 4096 // 2**20 if statm.exists() else None


def test_monkey(launch, styled):
    dice = random.Random(int(os.environ.get("MONKEY_SEED", 1)))
    for start in range(0, ACTIONS, ACTIONS_PER_WINDOW):
        app = launch()
        assert not app.store.trouble
        for done in range(start + 1, start + ACTIONS_PER_WINDOW + 1):
            act(app, dice)
            styled.processEvents()
            assert_nothing_is_stale(app)
            if done % 1000 == 0:
                print(f"{done} actions: {resident_megabytes()} MB")
        app.close()
        styled.sendPostedEvents(None, QEvent.Type.DeferredDelete)
