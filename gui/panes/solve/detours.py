"""Parts of the Solve tab for when there is no list of words to advise from."""

from functools import partial

from PySide6.QtCore import Qt

from gui.panes.pane import Context, Pane
from gui.widgets.layouts import STRETCH, card, column, row, scrolling
from gui.widgets.notice import Offer, Offers
from gui.widgets.parts import button, label, show_text
from solver.game.letters import capitals


def _in_shown_colours(pane: Pane, text: str) -> str:
    if pane.session.settings.high_contrast:
        return text.replace("green", "orange").replace("yellow", "blue")
    return text


def repair_offers(pane: Pane) -> list[Offer]:
    session, diagnosis, offers = pane.session, pane.adviser.diagnosis, list[Offer]()
    for repair in diagnosis.repairs if diagnosis and not session.game.answer else ():
        text = repair.label(session.game.row_numbers, session.spoilers)
        offers.append((_in_shown_colours(pane, text), partial(session.edit, repair.applied_to)))
    return offers


class ConflictPane(Pane):
    """Either the app lacks the answer, or a tile is wrong."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._guess = ""
        self.reason, self.known = label(), label()
        self.play = button("", lambda: context.place(self._guess), role="main")
        heading = label("If your colours are right", "strong")
        self._unlisted = card(heading, self.known, row(self.play, STRETCH))
        offer = label("If a tile is wrong, one click puts it right:", "faint")
        self.repairs = Offers(column(offer, spacing=8))
        parts = card(label("No word fits", "title"), self.reason), self._unlisted, self.repairs
        page = scrolling("No word fits", *parts, STRETCH, spacing=8)
        page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(page))

    def refresh(self) -> None:
        diagnosis = self.adviser.diagnosis
        self.reason.setText(_in_shown_colours(self, diagnosis.reason if diagnosis else ""))
        self.repairs.show_offers(repair_offers(self))
        unlisted = diagnosis.unlisted if diagnosis and not self.session.game.over else None
        self._unlisted.setVisible(bool(unlisted))
        if unlisted:
            self._guess = guess = unlisted.guess or ""
            self.known.setText("\n".join(unlisted.known))
            show_text(self.play, f"Try {capitals(guess)}", guess and self.session.spoilers)


class NewBoardPane(Pane):
    """Leads through the rows of a board that has just appeared in a sequence."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title, self.step = label(role="title"), label()
        self.next = button("", self.session.enter, role="main")
        self.setLayout(column(card(self.title, self.step, row(self.next, STRETCH)), STRETCH))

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
