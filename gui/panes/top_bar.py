"""The row above the board: new game, undo, the pool of answers and the two switches."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from gui.state.session import Session
from gui.widgets.parts import STRETCH, button, label, row
from solver.words.pools import POOL_TITLES


class TopBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.new_game = button("New game", session.new_game)
        self.undo = button("Undo", session.undo)
        self.redo = button("Redo", session.redo)
        self.pools = QComboBox(minimumContentsLength=12)
        self.pools.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.pools.setAccessibleName("Answers")
        self.pools.setToolTip("Which words can be the answer")
        self.hard = QCheckBox("Hard mode")
        self.hard.setToolTip("Every guess must use the greens and yellows so far")
        self.hide_words = QCheckBox("Hints only")
        self.hide_words.setToolTip("Hide every word, and reveal the advice step by step")
        for each in (self.pools, self.hard, self.hide_words):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        choices = label("Answers", "faint", wrap=False), self.pools, self.hard, self.hide_words
        self.setLayout(row(self.new_game, self.undo, self.redo, STRETCH, *choices))
        self.pools.activated.connect(lambda: session.configure(pool=self.pools.currentData()))
        self.hard.clicked.connect(lambda on: session.edit(replace, hard=on))
        self.hide_words.clicked.connect(lambda on: session.configure(hide_words=on))
        session.changed.connect(self._refresh)

    def _refresh(self) -> None:
        session = self._session
        titles = POOL_TITLES | {title: title for title in session.list_titles}
        if list(titles) != [self.pools.itemData(number) for number in range(self.pools.count())]:
            self.pools.clear()
            for name, title in titles.items():
                self.pools.addItem(title, name)
        self.pools.setCurrentIndex(self.pools.findData(session.settings.pool))
        self.pools.setEnabled(not session.practising)
        self.undo.setEnabled(session.can_undo)
        self.redo.setEnabled(session.can_redo)
        self.hard.setChecked(session.game.hard)
        self.hide_words.setChecked(session.settings.hide_words)
