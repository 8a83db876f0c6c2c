"""Follow my game, through the window, on a stand-in for the screen."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QGuiApplication

from gui.panes.follow import PRIVACY
from gui.system import screen
from gui.system.images import image_pixels
from solver.readers.follow import watcher
from solver.readers.follow.frames import Area, Frame
from solver.readers.reading import Reading
from tests.solver.drawing import CLONE_THEMES, Look, draw_game
from tests.solver.scenes import played

LOOK = Look(tile=30, margin=50)
GAME = played(["slate", "crony", "brick"], ["brick"])
OTHER = played(["moist", "pound"], ["mound"])
ANSWERS = ["brick", "plant", "crony", "abbey", "stale", "quick", "irony", "moist"]
EIGHT = played(["slate", "crony"], ANSWERS)
TALL = replace(LOOK, theme=CLONE_THEMES["outlines-dark"], boards=8, rows=13, gap=0.2)


class Desktop:
    def __init__(self):
        self.grabs = 0
        self.show(draw_game((), LOOK))

    def show(self, image):
        self.frame = Frame(Area("A", 0, 0, image.width(), image.height()), image_pixels(image))

    def grab(self, wanted):
        self.grabs += 1
        frame = self.frame.part(wanted) if wanted else self.frame
        return lambda: [frame]


@pytest.fixture
def desktop(styled, monkeypatch):
    desktop = Desktop()
    monkeypatch.setattr(screen, "grab", desktop.grab)
    monkeypatch.delenv("XDG_SESSION_TYPE", raising=False)
    for pause in ("WHILE_MOVING", "WHILE_STILL", "WHILE_SEARCHING"):
        monkeypatch.setattr(watcher, pause, 0.005)
    return desktop


def follow(app, desktop, rows, look=LOOK):
    desktop.show(draw_game(rows, look))
    if not app.window.follow_line.switch.isChecked():
        app.click_button("Follow my game")
    app.wait(lambda: app.session.game.rows == rows)


def looks_pass(app, desktop):
    enough = desktop.grabs + 12
    app.wait(lambda: desktop.grabs > enough)


def two_boards(rows, line):
    image = draw_game(rows, TALL)
    return image.copy(0, int(TALL.box(0, 0, 2 * line).top()) - 9, image.width(), 400)


def test_a_game_is_followed_to_its_end_and_recorded_only_when_the_player_says(app, desktop, qtbot):
    assert (app.window.follow_line.switch.accessibleName(), desktop.grabs) == ("Follow my game", 0)
    follow(app, desktop, GAME[:2])
    app.wait_for_advice()
    assert "Following your game." in app.text
    app.click(app.top_bar.undo)
    looks_pass(app, desktop)
    assert app.session.game.rows == GAME[:1]
    follow(app, desktop, GAME)
    grabs = desktop.grabs
    app.wait_for("Was this the New York Times's Wordle of")
    qtbot.wait(60)
    assert (app.recorded, app.window.follow_line.switch.isChecked(), desktop.grabs) == (
        [],
        False,
        grabs,
    )
    app.click_button("Add it")
    assert app.recorded == [app.rows]


def test_a_followed_game_that_is_finished_by_hand_after_a_relaunch_still_asks(launch, desktop):
    app = launch()
    follow(app, desktop, GAME[:2])
    assert PRIVACY in app.text
    app.close()
    app = launch()
    assert not app.window.follow_line.switch.isChecked()
    follow(app, desktop, GAME[:2])
    assert PRIVACY not in app.text
    app.enter_rows("brick=GGGGG")
    assert (app.session.game.won, app.recorded) == (True, [])
    assert not app.window.follow_line.switch.isChecked()


def test_a_doubtful_tile_is_marked_and_the_game_cannot_be_added_until_it_is_checked(app):
    app.window.follower.following.take(Reading(GAME, frozenset({(0, 1)})))
    app.wait_for("Solved in 3")
    assert (app.session.game.lines[0].doubtful, app.buttons("Add it")) == ((1,), [])
    app.click_button("Tiles are right")
    app.wait(lambda: app.buttons("Add it"))
    assert app.recorded == []


def test_another_game_is_a_question_and_leaves_the_record_alone(app, desktop):
    app.enter_rows("brick=GGGGG")
    desktop.show(draw_game(OTHER, LOOK))
    app.click_button("Follow my game")
    app.wait_for("not the one on this board")
    assert app.rows == "brick=GGGGG"
    app.click_button("Follow it")
    assert (app.session.game.rows, app.recorded) == (OTHER, ["brick=GGGGG"])


def test_an_empty_board_turns_to_the_game_on_the_screen_but_covers_no_saved_one(app, desktop):
    rows, look = played(["slate", "crony"], ANSWERS[:2]), replace(LOOK, boards=2, rows=7)
    follow(app, desktop, rows, look)
    assert app.session.puzzle.name == "Dordle"
    app.click_button("Follow my game")
    app.pick("Today's Wordle")
    desktop.show(draw_game(played(["moist", "pound"], ANSWERS[:2]), look))
    app.click_button("Follow my game")
    app.wait_for("not the one on this board")
    assert app.session.game.rows == rows


def test_boards_out_of_view_hold_the_advice_back_until_they_are_seen(app, desktop):
    desktop.show(two_boards(EIGHT, 0))
    app.click_button("Follow my game")
    app.click_button("Octordle")
    for line in (1, 2, 3):
        app.wait_for(f"Scroll through your game to get advice: {8 - 2 * line} boards")
        assert (app.adviser.advice, app.adviser.worker.busy) == (None, False)
        desktop.show(two_boards(EIGHT, line))
    app.wait_for_advice()
    assert (app.session.game.rows, app.session.game.in_doubt) == (EIGHT, False)


def test_a_pasted_picture_of_some_boards_fills_those_or_asks_which_they_are(app):
    for line in (2, 0, 3, 1):
        app.paste(two_boards(EIGHT[:1], line))
        app.wait_for("Which boards of Octordle")
        app.click_button(f"{2 * line + 1} to {2 * line + 2}")
    assert (app.session.game.rows, app.session.game.in_doubt) == (EIGHT[:1], False)
    for line in (3, 1, 0, 2):
        app.paste(two_boards(EIGHT, line))
    assert (app.session.game.rows, app.session.game.in_doubt) == (EIGHT, False)


def test_the_compact_view_stands_in_for_the_window_until_the_game_ends(app, desktop):
    follow(app, desktop, GAME[:1])
    app.click_button("Compact view")
    compact = app.window.compact
    assert (app.window.isVisible(), compact.card.isVisible()) == (False, True)
    assert compact.styleSheet() == app.window.styleSheet()
    app.click(compact.line.view)
    assert (app.window.isVisible(), compact.isVisible()) == (True, False)
    app.session.configure(hide_words=True)
    app.click_button("Compact view")
    assert (compact.card.isVisible(), compact.hints.isVisible()) == (False, True)
    follow(app, desktop, GAME)
    assert (app.window.isVisible(), compact.isVisible()) == (True, False)


@pytest.mark.parametrize("tab", ["review", "opener"])
def test_the_compact_view_advises_whichever_tab_was_open(app, desktop, tab):
    follow(app, desktop, GAME[:1])
    app.click_tab(getattr(app.page, tab))
    app.click_button("Compact view")
    follow(app, desktop, GAME[:2])
    app.settle()
    assert app.window.compact.card.tiles.accessibleName()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_second_copy_of_the_real_window_is_not_a_game(launch, desktop, theme):
    copy, app = launch("copy"), launch()
    copy.enter_rows("slate=BBBBB crony=YGBBB")
    copy.session.configure(less_motion=True, theme=theme)
    copy.wait_for_advice()
    desktop.show(copy.window.grab().toImage())
    app.click_button("Follow my game")
    looks_pass(app, desktop)
    assert (app.rows, app.window.follower.watcher.wanted) == ("", None)


def test_wayland_offers_pasting_and_nothing_that_stays_on_top(launch, desktop, monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    app = launch()
    app.click_button("Follow my game")
    assert (app.notice, app.page.notice.offer.text()) == (screen.ON_WAYLAND, "Paste screenshot")
    assert (app.window.follow_line.switch.isChecked(), desktop.grabs) == (False, 0)
    assert not [each for each in app.window.findChildren(QAction) if "on T" in each.text()]


def test_a_permission_that_is_taken_away_stops_the_following(app, desktop, monkeypatch):
    follow(app, desktop, GAME[:1])
    monkeypatch.setattr(screen, "obstacle", lambda ask: screen.NO_PERMISSION)
    app.wait_for("Screen Recording")
    assert not app.window.follow_line.switch.isChecked()


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs Xvfb")
def test_an_animated_game_in_another_window_is_followed_on_x11(tmp_path):
    command = ["xvfb-run", "-a", "-s", "-screen 0 1440x800x24", "timeout", "120", sys.executable]
    printed = subprocess.check_output(
        [*command, "-m", "tests.gui.beside_a_game", tmp_path],
        cwd=Path(__file__).resolve().parents[2],
        env=os.environ | {"QT_QPA_PLATFORM": "xcb", "XDG_SESSION_TYPE": "x11"},
        text=True,
    )
    boards = [" ".join(map(str, GAME[:turn])) for turn in (1, 2, 3)]
    assert printed.splitlines() == [*boards, "False", "[]"]
