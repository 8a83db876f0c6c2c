"""The My opener tab: how good any first word is, beside the app's own and the popular ones."""

from functools import partial
from itertools import zip_longest

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout

from gui.panes.pane import Context, Pane
from gui.widgets.charts import TileRows
from gui.widgets.layouts import STRETCH, card, column, group, row, scrolling
from gui.widgets.notice import Offers
from gui.widgets.parts import button, label, set_role, text_field
from solver.coach.opener import COLOURINGS, MODES, POPULAR, OpenerReport
from solver.game.wording import rough_percent

ABREAST = 4


class OpenerTab(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.field = text_field("Your first word", "Any first word")
        self.field.textChanged.connect(self._ask)
        self.use = button("", self._use)
        self.pace = label(role="strong")
        self.modes = {hard: label() for hard in MODES}
        others, replies = QGridLayout(), QGridLayout()
        others.setSpacing(2)
        others.setContentsMargins(0, 0, 0, 0)
        # The heading's span sets how many buttons stand abreast.
        others.addWidget(label("Guesses a game, estimated", "faint"), 0, 0, 1, ABREAST)
        self.others = Offers(others)
        self.replies = [(TileRows(self.theme), label()) for _ in range(COLOURINGS)]
        for number, (tiles, text) in enumerate(self.replies):
            replies.addWidget(tiles, number, 0)
            replies.addWidget(text, number, 1)
        self._replies = group(label("What to play next", "strong"), replies)
        parts = row(self.field, self.use), self.others, card(self.pace, *self.modes.values())
        self.setLayout(column(scrolling("My opener", *parts, self._replies, STRETCH)))
        self._report: OpenerReport | None = None

    def showEvent(self, event: QShowEvent) -> None:
        self._ask()
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not self.window().isHidden():  # A window that closes has stopped its worker.
            self.adviser.want_opener(None)

    def _ask(self) -> None:
        word = self.session.spell(self.field.text().strip())
        whole = len(word) >= self.session.game.rules.length
        self.adviser.want_opener(word if whole else self.session.settings.opener)

    def refresh(self) -> None:
        found, capitals = self.adviser.opener, self.theme.colours.capitals
        self._report = report = found if isinstance(found, OpenerReport) else None
        self.use.setEnabled(bool(report))
        chosen = report and report.word == self.session.settings.opener
        self.use.setText("Forget my opener" if chosen else "Make it my opener")
        for hard, line in self.modes.items():
            line.setText(report.safety(hard) if report else "")
            set_role(line, "warning" if report and report.sure.get(hard) is False else "")
        colourings = report.colourings if report else ()
        self._replies.setVisible(bool(colourings))
        for (tiles, text), each in zip_longest(self.replies, colourings):
            tiles.show_rows([each.row] if each else [])
            reply = capitals(each.follow_up or "") if each else ""
            text.setText(f"{reply} ({rough_percent(each.chance)} of games)" if each else "")
        if not report:
            self.pace.setText(str(found or "Thinking…"))
            if found:  # While it thinks, the buttons stay under the pointer.
                self.others.hide()
            return
        word, own, guesses = report.word, report.own, report.guesses
        beside = f"The app's own, {capitals(own)}, takes about {guesses[own]:.2f}."
        self.pace.setText(
            f"{capitals(word)} takes about {guesses[word]:.2f} guesses a game. "
            + ("It is the app's own opener in this mode." if word == own else beside)
        )
        others = {capitals(each): guesses[each] for each in (own, *POPULAR) if each in guesses}
        offers = [
            (f"{other}\n{pace:.2f}", partial(self.field.setText, other))
            for other, pace in others.items()
        ]
        self.others.show_offers(offers if len(offers) > 1 else [])

    def _use(self) -> None:
        if report := self._report:
            chosen = report.word == self.session.settings.opener
            self.field.setText(self.theme.colours.capitals(report.word))
            self.session.configure(opener="" if chosen else report.word)
