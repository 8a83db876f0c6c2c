"""The My opener tab: how good any first word is, beside the app's own and the popular ones."""

from functools import partial
from itertools import zip_longest

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout

from gui.panes.pane import Context, Pane
from gui.widgets.charts import TileRows
from gui.widgets.parts import (
    STRETCH,
    button,
    column,
    holder,
    label,
    row,
    scrolling,
    set_role,
    text_field,
)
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
        self._offered: list[str] = []
        self.others = [button("", partial(self._pick, n)) for n in range(len(POPULAR) + 1)]
        others, replies = QGridLayout(), QGridLayout()
        others.setSpacing(2)
        for number, each in enumerate(self.others):
            others.addWidget(each, *divmod(number, ABREAST))
        self.replies = [(TileRows(self.theme), label()) for _ in range(COLOURINGS)]
        for number, (tiles, text) in enumerate(self.replies):
            replies.addWidget(tiles, number, 0)
            replies.addWidget(text, number, 1)
        self._others = holder(column(label("Guesses a game, estimated", "faint"), others))
        self._replies = holder(column(label("What to play next", "strong"), replies))
        card = holder(column(self.pace, *self.modes.values()), "card")
        page = column(row(self.field, self.use), self._others, card, self._replies, STRETCH)
        self.setLayout(column(scrolling(page, "My opener")))
        self.setContentsMargins(0, 8, 0, 0)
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
            self._others.setVisible(not found and bool(self._offered))
            return
        word, own, guesses = report.word, report.own, report.guesses
        beside = f"The app's own, {capitals(own)}, takes about {guesses[own]:.2f}."
        self.pace.setText(
            f"{capitals(word)} takes about {guesses[word]:.2f} guesses a game. "
            + ("It is the app's own opener in this mode." if word == own else beside)
        )
        self._offered = [each for each in dict.fromkeys((own, *POPULAR)) if each in guesses]
        self._others.setVisible(len(self._offered) > 1)
        for each, other in zip_longest(self.others, self._offered):
            each.setVisible(bool(other))
            each.setText(f"{capitals(other)}\n{guesses[other]:.2f}" if other else "")

    def _pick(self, number: int) -> None:
        self.field.setText(self.theme.colours.capitals(self._offered[number]))

    def _use(self) -> None:
        if report := self._report:
            chosen = report.word == self.session.settings.opener
            self.field.setText(self.theme.colours.capitals(report.word))
            self.session.configure(opener="" if chosen else report.word)
