"""Follows an animated game in another process, on a real screen: it prints each board it gets.

python -m tests.gui.beside_a_game FOLDER
"""

import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QLabel

import resources
from gui.system import theme
from tests.gui.driver import Driver
from tests.solver.drawing import Look, draw_game, draw_toast
from tests.solver.scenes import played

GAME = played(["slate", "crony", "brick"], ["brick"])
LOOK = Look(font=resources.fonts()[0], tile=44, margin=70)  # Under Wine, Qt reads no WOFF.


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition, timeout):
    deadline = QDeadlineTimer(timeout)
    while not condition():
        assert not deadline.hasExpired()
        pause(20)


def frames_of(turn):
    """A refused word under a toast, and then the guess, whose tiles turn over one by one."""
    before, word = GAME[:turn], GAME[turn].word
    refused, done = draw_game(before, LOOK, "aeiou"), draw_game(GAME[: turn + 1], LOOK)
    draw_toast(refused, LOOK, LOOK.box(0, 2).adjusted(-30, -25, 30, -25))
    yield from [refused] * 10
    yield from (draw_game(before, LOOK, word[:typed]) for typed in range(6))
    image = draw_game(before, LOOK, word)
    for column in range(5):
        box = LOOK.box(turn, column)
        for height in (0.2, 0.6, 1):
            with QPainter(image) as painter:
                painter.fillRect(box, QColor(LOOK.theme.page))
                turned = QRectF(0, 0, box.width(), height * box.height())
                turned.moveCenter(box.center())
                painter.drawImage(turned, done, box)
            yield image
    yield done


def play():
    window = QLabel(pixmap=QPixmap.fromImage(draw_game((), LOOK)))
    window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    window.show()
    for turn in range(len(GAME)):
        window.move(10, 30 + 90 * (turn == 2))
        for image in frames_of(turn):
            window.setPixmap(QPixmap.fromImage(image))
            pause(40)
        pause(200)
        sys.stdin.readline()


def follow(folder):
    app = Driver(wait_until, folder, "")
    app.window.move(450, 30)
    app.click_button("Follow my game")
    boards = []
    app.session.edited.connect(lambda: boards.append(app.rows))
    command = [sys.executable, "-m", __spec__.name]
    with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0) as game:
        for turn in range(1, len(GAME) + 1):
            app.wait(lambda turn=turn: app.session.game.rows == GAME[:turn])
            game.stdin.write(b"\n")
    print(*boards, app.window.follow_line.switch.isChecked(), app.recorded, sep="\n")
    app.close()


if __name__ == "__main__":
    theme.prepare(application := QApplication([]))
    follow(Path(sys.argv[1])) if sys.argv[1:] else play()
