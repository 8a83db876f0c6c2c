"""The Solve tab with hints only, or in a retry: no word shows until the player asks for it."""

from gui.panes.pane import Context, Pane
from gui.widgets.layouts import STRETCH, card, column, row, scrolling
from gui.widgets.parts import button, label
from solver.advice.safety import outlook
from solver.advice.summary import words_left
from solver.coach.hints import Hint, hints
from solver.coach.retry import verdict_on
from solver.game.letters import capitals
from solver.search.snapshot import Advice


class HintsPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title, self.sentence = label(role="title"), label()
        self.verdict = label(role="strong")
        self.reveal = button("", self.adviser.reveal_hint, role="main")
        self.done = button("Back to my game", self.session.new_game)
        self.revealed = label()
        self._advice: Advice | None = None
        self._hints: list[Hint] = []
        head = card(self.title, self.sentence, self.verdict)
        self.sentence.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        told = scrolling("Hints", self.revealed, STRETCH)
        bar = told.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))
        self.setLayout(column(head, row(self.reveal, STRETCH), told, row(self.done, STRETCH)))

    def refresh(self) -> None:
        session, advice, shown = self.session, self.adviser.advice, self.adviser.hints_shown
        retry = session.retry
        if advice is not self._advice:
            answers = [session.past_answer] if session.past_answer else session.game.answers
            self._advice, self._hints = advice, hints(advice, answers, not retry) if advice else []
        self.title.setText("Find a better word" if retry else "Need a hint?")
        self.done.setVisible(bool(retry))
        self.verdict.setVisible(bool(retry and retry.tried))
        if retry:
            left = words_left(advice.position) if advice else ""
            word, skill = capitals(retry.mistake.word), retry.mistake.skill
            played = f"You played {word} here, for a skill of {skill}."
            self.sentence.setText(f"{left} {played}\nYour record stays as it is.")
            self.verdict.setText(retry.tried and verdict_on(retry.tried, retry.mistake, advice))
        else:
            busy = self.adviser.worker.busy
            self.sentence.setText(outlook(advice, busy, spoilers=False) if advice else "")
        self.revealed.setText("\n\n".join(hint.text for hint in self._hints[:shown]))
        more = shown < len(self._hints)
        self.reveal.setEnabled(more)
        self.reveal.setText(self._hints[shown].offer if more else "No more hints")
