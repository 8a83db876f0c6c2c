"""The top of the Solve tab: what to play, what it might be, and whether the streak is safe."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from gui.panes.pane import Context, Pane
from gui.system.theme import Theme
from gui.widgets.buttons import WordButton
from gui.widgets.parts import STRETCH, button, column, holder, label, row
from solver.advice import summary
from solver.advice.forecast import shared_clues
from solver.advice.lookup import likeliest
from solver.advice.safety import outlook
from solver.game.feedback import GREY, Row
from solver.game.letters import capitals
from solver.game.wording import rough_percent
from solver.search.position import Position

ROOMY_WIDTH = 440


class Pick(QWidget):
    """A word that one click puts on the board."""

    chosen = Signal(str)

    def __init__(self, theme: Theme, role: str) -> None:
        super().__init__()
        self.heading = label(role="faint", wrap=False)
        self.tiles = WordButton(theme, self)
        self.tiles.setToolTip("Put this word on the board")
        self.tiles.clicked.connect(self._choose)
        self.play = button("Play", self._choose, "Put this word on the board", role)
        self.note = label(role="faint", wrap=False)
        self.setLayout(
            column(self.heading, self.tiles, row(self.play, self.note, STRETCH), spacing=3)
        )

    def show_word(self, heading: str, shown: Row, note: str = "") -> None:
        self.heading.setText(heading)
        self.tiles.show_word(shown)
        self.note.setText(note)
        self.play.setAccessibleName(f"Play {capitals(shown.word)}, {heading.lower()}")

    def _choose(self) -> None:
        if self.tiles.shown.word:
            self.chosen.emit(self.tiles.shown.word)


class AdviceCard(Pane):
    word_chosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.best, self.likeliest = Pick(self.theme, "main"), Pick(self.theme, "")
        picks = row(spacing=12)
        for pick in (self.best, self.likeliest):
            pick.chosen.connect(self.word_chosen)
            picks.addWidget(pick, 1)
        self.announcement = label(role="title")
        self.play_it = button("Play", self._play_only_word, "Put this word on the board")
        self.solved = button("That was it!", self._solve, "Play it and turn it green", "main")
        # It stands clear of Play, so that a double-click there cannot record a win.
        certain = column(
            STRETCH, self.announcement, STRETCH, row(self.play_it, self.solved, STRETCH)
        )
        self._pages = QStackedLayout()
        self._pages.addWidget(holder(picks))
        self._pages.addWidget(holder(certain))
        self.sentence = label()
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(holder(column(self._pages, self.sentence), "card")))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # With its height fixed, the list below stays still while the sentence changes.
        metrics = self.fontMetrics()
        lines = 2 if self.width() > ROOMY_WIDTH else 4
        self.sentence.setFixedHeight(lines * metrics.lineSpacing())

    def refresh(self) -> None:
        session, advice = self.session, self.adviser.advice
        board = advice.position.only_board if advice else None
        only = summary.only_word(board) if board else None
        self._pages.setCurrentIndex(1 if only else 0)
        if not advice:
            blank = Row("", GREY * session.game.rules.length)
            self.best.show_word("Best guess", blank)
            self.likeliest.show_word("Most likely answer", blank)
            self.sentence.clear()
            return
        position, board, best = advice.position, advice.position.focus, advice.best
        if only:
            self.announcement.setText(f"It's {board.pool.capitals(only)}.")
            self.sentence.setText(summary.last_word(board))
            self.solved.setVisible(not session.game.answer)
            return
        note = "can't be it" if summary.is_test_word(advice, best.word) else ""
        self.best.show_word("Best guess", _with_known_colours(position, best.word), note)
        opener = session.settings.opener
        if position.is_opening and opener in board.pool.corpus:
            self.likeliest.show_word("Your opener", _with_known_colours(position, opener))
        else:
            word, chance = likeliest(board)
            shown = _with_known_colours(position, word)
            note = f"{rough_percent(chance)} chance"
            if position.rules.boards > 1 and not position.is_opening:
                note = f"{rough_percent(chance)}, board {position.likeliest_board(word) + 1}"
            tied = len(board.weights) > 1 and board.weights[0] == board.weights[1]
            self.likeliest.show_word(
                "A possible answer" if tied else "Most likely answer", shown, note
            )
        self.sentence.setText(outlook(advice, self.adviser.worker.busy))

    def _play_only_word(self) -> None:
        if advice := self.adviser.advice:
            self.word_chosen.emit(advice.best.word)

    def _solve(self) -> None:
        if advice := self.adviser.advice:
            self.session.solve(advice.best.word)


def _with_known_colours(position: Position, word: str) -> Row:
    return Row(word, shared_clues(position).settled_colours(word))
