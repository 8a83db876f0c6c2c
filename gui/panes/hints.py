"""The Solve tab with hints only: no word shows until the player asks for it."""

from gui.panes.pane import Context, Pane
from gui.widgets.parts import STRETCH, button, column, holder, label, row
from solver.advice.safety import outlook
from solver.coach.hints import Hint, hints
from solver.search.snapshot import Advice


class HintsPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.sentence = label()
        self.reveal = button("", self.adviser.reveal_hint, role="main")
        self.revealed = label()
        self._advice: Advice | None = None
        self._hints: list[Hint] = []
        card = holder(column(label("Need a hint?", "title"), self.sentence), "card")
        self.sentence.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.setLayout(column(card, row(self.reveal, STRETCH), self.revealed, STRETCH, spacing=12))

    def refresh(self) -> None:
        session, advice, shown = self.session, self.adviser.advice, self.adviser.hints_shown
        if advice is not self._advice:
            self._advice = advice
            self._hints = hints(advice, session.game.answers) if advice else []
        self.sentence.clear()
        if advice:
            self.sentence.setText(outlook(advice, self.adviser.worker.busy, spoilers=False))
        self.revealed.setText("\n\n".join(hint.text for hint in self._hints[:shown]))
        more = shown < len(self._hints)
        self.reveal.setEnabled(more)
        self.reveal.setText(self._hints[shown].offer if more else "No more hints")
