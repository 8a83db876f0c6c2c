"""Parts of the Solve tab for when there is no list of words to advise from."""

from PySide6.QtCore import Signal

from gui.panes.pane import Context, Pane
from gui.widgets.parts import STRETCH, button, column, holder, label, row
from solver.game.letters import capitals


class UnlistedPane(Pane):
    """What is known of an answer that the app does not have."""

    word_chosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._guess = ""
        self.known = label()
        self.play = button("", lambda: self.word_chosen.emit(self._guess), role="main")
        heading = label("If your colours are right", "strong")
        self._card = holder(column(heading, self.known, row(self.play, STRETCH)), "card")
        self.setLayout(column(self._card))

    def refresh(self) -> None:
        diagnosis, game = self.adviser.diagnosis, self.session.game
        unlisted = diagnosis.unlisted if diagnosis and not game.over else None
        self._card.setVisible(bool(unlisted))
        if unlisted:
            self._guess = unlisted.guess or ""
            self.known.setText("\n".join(unlisted.known))
            self.play.setText(f"Try {capitals(self._guess)}")
            self.play.setVisible(bool(self._guess) and self.session.spoilers)


class NewBoardPane(Pane):
    """Leads through the rows of a board that has just appeared in a sequence."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title, self.step = label(role="title"), label()
        self.next = button("", self.session.enter, role="main")
        card = holder(column(self.title, self.step, row(self.next, STRETCH)), "card")
        self.setLayout(column(card, STRETCH))

    def refresh(self) -> None:
        game = self.session.game
        if rows := game.rows_to_colour:
            word = capitals(game.lines[rows[0]].letters)
            self.title.setText(f"Board {game.first_open + 1} has appeared")
            self.step.setText(
                f"Colour row {rows[0] + 1}, {word}, as your game shows it on this board. "
                "Leave it as it is if all its tiles are grey."
            )
            self.next.setText("Next row" if rows[1:] else "Done")
