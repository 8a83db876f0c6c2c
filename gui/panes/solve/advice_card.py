"""The top of the Solve tab: what to play, whether the streak is safe, and what it might be."""

from functools import partial

from PySide6.QtCore import Qt

from gui.panes.pane import Context, Pane
from gui.widgets.buttons import WordButton
from gui.widgets.layouts import STRETCH, Grow, column, row
from gui.widgets.parts import Caption, button, label, set_role, show_text
from gui.widgets.safety_line import SafetyLine
from gui.widgets.word_grid import Section, WordGrid
from solver.advice import lookup, summary
from solver.advice.forecast import shared_clues
from solver.advice.safety import safety_of
from solver.game.feedback import GREY, Row
from solver.game.letters import capitals
from solver.search.snapshot import Advice


def named_answer(pane: Pane) -> str:
    """The one word that fits, while the card offers to finish the game with it."""
    session, advice = pane.session, pane.adviser.advice
    board = advice.position.only_board if advice and session.spoilers else None
    word = (summary.only_word(board) if board else None) or ""
    return word if not session.game.answer and session.game.pending in (None, word) else ""


class AdviceCard(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.heading, self.meaning = label(role="faint"), Caption()
        self.tiles = WordButton(self.theme, self)
        self.tiles.clicked.connect(self._play)
        self.play = button("Play", self._play, "Put this word on the board", "main")
        self.safety = SafetyLine(self.theme)
        self.count = label(role="count")
        self.likeliest = WordGrid("The likeliest other words", self.theme, "88%")
        self.likeliest.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.likeliest.setFixedHeight(self.likeliest.verticalHeader().defaultSectionSize() + 2)
        self.likeliest.word_chosen.connect(context.place)
        self.opener = button("", lambda: context.place(self.session.settings.opener))
        # It stands clear of Play, so that a double-click there cannot record a win.
        self.solved = button("That was it!", lambda: self.session.solve(named_answer(self)))
        set_role(self.solved, "main")
        for each in (self.play, self.solved):
            each.setObjectName("large")
        word = row(self.tiles, self.play, Grow(self.meaning), spacing=10)
        self.foot = row(self.solved, self.count, Grow(self.likeliest, 100), STRETCH, self.opener)
        self.foot.addStrut(self.likeliest.maximumHeight() + 6)
        head = column(self.heading, word, spacing=3)
        self.setLayout(column(head, self.safety, self.foot, spacing=8))

    def refresh(self) -> None:
        session, advice, named = self.session, self.adviser.advice, named_answer(self)
        self.solved.setVisible(bool(named))
        self.count.setVisible(not named)
        set_role(self.play, "" if named else "main")
        opener = session.settings.opener
        at_start = advice and advice.position.is_opening and opener != advice.best.word
        playable = advice and opener in advice.position.pool.corpus
        show_text(self.opener, f"Play my {capitals(opener)}", at_start and playable)
        others = lookup.other_likely_words(advice) if advice else []
        self.likeliest.setVisible(bool(others))
        self.count.setWordWrap(not others)
        self.foot.setStretchFactor(self.count, 0 if others else 100)
        if advice:
            self._show(advice)
            caption = partial(lookup.chance_caption, advice.position.focus)
            self.likeliest.show_sections([Section("", "", others)], caption)
            return
        self.tiles.show_word(Row("", GREY * session.game.rules.length))
        self.heading.setText("No advice yet" if self.adviser.withheld else "Thinking…")
        self.safety.show_safety(None)
        for each in (self.meaning, self.count):
            each.clear()

    def _show(self, advice: Advice) -> None:
        position, word, searching = advice.position, advice.best.word, self.adviser.worker.busy
        self.heading.setText(summary.heading(advice, searching))
        self.tiles.show_word(Row(word, shared_clues(position).settled_colours(word)))
        self.play.setAccessibleName(f"Play {capitals(word)}")
        self.meaning.setText(lookup.meaning(position.pool, word))
        self.tiles.setToolTip(self.meaning.toolTip())
        safety = safety_of(advice, word, searching)
        if safety and position.only_board and summary.only_word(position.focus):
            safety = safety._replace(sentence=summary.last_word(position.focus))
        self.safety.show_safety(safety)
        self.count.setText(summary.words_left(position).removesuffix("."))

    def _play(self) -> None:
        if self.tiles.shown.word:
            self.context.place(self.tiles.shown.word)
