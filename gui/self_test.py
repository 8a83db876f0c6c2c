"""`--self-test`: proves that a build works, by entering a row with clicks."""

import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QImageReader, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from gui.window import MainWindow
from solver.game.feedback import COLOURS, Row

ROW = Row("slate", "BBYBG")
PATIENCE_SECONDS = 60


def _click(widget: QWidget) -> None:
    at, left = QPointF(widget.rect().center()), Qt.MouseButton.LeftButton
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        event = QMouseEvent(kind, at, widget.mapToGlobal(at), left, held, Qt.KeyboardModifier(0))
        QApplication.sendEvent(widget, event)


def _wait_for(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition() and time.monotonic() < deadline:
        QApplication.processEvents()
        time.sleep(0.002)
    QApplication.processEvents()
    return bool(condition())


def self_test(window: MainWindow) -> bool:
    page = window.page
    model = page.solve.lists.table.words
    checks = {"first suggestions": _wait_for(model.rowCount)}
    print("First suggestions are on screen.", flush=True)
    for letter in ROW.word:
        _click(page.play.keyboard.keys[letter])
    for column, colour in enumerate(ROW.colours):
        for _ in range(COLOURS.index(colour)):
            _click(page.play.board.tiles[0, column])
    formats = {name.toStdString() for name in QImageReader.supportedImageFormats()}
    checks |= {
        "entering a row": window.session.game.rows == (ROW,),
        "the proof": _wait_for(lambda: model.advice and model.advice.proven),
        "image formats": {"png", "jpeg"} <= formats,
        "saving": not window.session.profile.store.obstacle,
    }
    failed = [name for name, passed in checks.items() if not passed]
    if failed:
        print(f"Self-test failed: {', '.join(failed)}.", file=sys.stderr)
    else:
        print(f"Self-test passed: {ROW}, then {page.solve.card.tiles.accessibleName()}.")
    return not failed
