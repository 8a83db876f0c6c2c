"""The Find words tab: look words up by what is known of them, and hand those clues to the game."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit

from gui.panes.pane import Context, Pane
from gui.widgets.layouts import STRETCH, card, column, row
from gui.widgets.parts import Caption, Switch, button, label, set_role, text_field
from gui.widgets.word_grid import Section, WordGrid
from solver.advice import lookup
from solver.advice.summary import use_caption
from solver.game.clues import NO_NOTES, UNKNOWN, Notes, placed_letters
from solver.game.game import Game
from solver.game.letters import capitals
from solver.game.rules import LENGTHS, InputError
from solver.game.wording import count, ordinal
from solver.player.past.known import days_behind


class FindTab(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.pattern = text_field("Pattern, with ? for any letter", "A word, or ?A???")
        self.wildcard = button("?", self._insert_wildcard, "Any letter")
        self.wildcard.setAccessibleName("Any letter")
        self.has = text_field("Letters that the word has", "Letters")
        self.lacks = text_field("Letters that the word lacks, or has no more of", "Letters")
        self.not_at = [
            text_field(f"Letters that are not {ordinal(place)}", ordinal(place), clearable=False)
            for place in range(LENGTHS[-1])
        ]
        self.with_board = Switch("Must fit my board", lambda _: self.refresh())
        self.apply = button("Use in my game", self._apply, "The advice will follow these clues too")
        grid = QGridLayout()
        grid.setSpacing(4)
        lines = {
            "Pattern": row(self.pattern, self.wildcard),
            "Has": row(self.has, label("Lacks", "faint", wrap=False), self.lacks),
            "Not here": row(*self.not_at, spacing=3),
        }
        for number, (title, fields) in enumerate(lines.items()):
            grid.addWidget(label(title, "faint", wrap=False), number, 0)
            grid.addLayout(fields, number, 1)
        clues = card(grid, row(self.with_board, STRETCH, self.apply))
        self.verdict = label()
        self.results = WordGrid("Words found", self.theme, "8 May 2888")
        self.results.word_chosen.connect(context.place)
        self.meaning = Caption()
        self.results.word_pointed.connect(
            lambda word: self.meaning.setText(lookup.meaning(self.adviser.pool, word, named=True))
        )
        self.setLayout(column(clues, self.verdict, self.results, self.meaning))
        self._puzzle = self.session.puzzle
        self._game_notes = NO_NOTES
        self._shown: object = None
        for field in (self.pattern, self.has, self.lacks, *self.not_at):
            field.textChanged.connect(lambda: self.refresh())
        for field in self.not_at:
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def refresh(self) -> None:
        session, position = self.session, self.adviser.position
        game = session.game
        if session.puzzle != self._puzzle:
            # Another game's words must not stay on offer until this one's have loaded.
            self._puzzle, self._shown = session.puzzle, None
            self.results.show_sections([])
        if game.notes != self._game_notes:
            self._game_notes = game.notes
            self._fill_in(game.notes)
        for place, field in enumerate(self.not_at):
            field.setVisible(place < game.rules.length)
        self.with_board.setEnabled(session.spoilers)
        try:
            notes = self._notes()
        except InputError as error:
            self._shown = None
            self._say(str(error), "warning")
            self.results.show_sections([])
            self.apply.setEnabled(False)
            return
        self.apply.setEnabled(notes != game.notes and game.rules.boards == 1)
        boards = []
        if position and self.with_board.isChecked() and session.spoilers:
            boards = [board.rows for board in position.shown.values()]
        if not position or self._shown == (search := (position.pool, boards, notes)):
            return
        self._shown, pool = search, position.pool
        ordinary, used, unlikely = lookup.matches(pool, notes, boards)
        not_used = f"{len(ordinary):,} not used yet" if pool.used.any() else ""
        heading = lookup.unlikely_heading(pool, unlikely)
        sections = [
            Section("ordinary", not_used, ordinary),
            Section("used", f"{len(used):,} used before", used),
            Section("unlikely", heading, unlikely, folded=bool(ordinary or used)),
        ]
        self.results.show_sections(sections, partial(use_caption, pool))
        if game.rules.is_word(notes.greens):
            complete = not days_behind(session.profile.listed_past, session.today)
            self._say(lookup.history_of(pool, notes.greens, complete))
        elif found := len(ordinary) + len(used) + len(unlikely):
            self._say(f"{count(found, 'word matches', 'words match')}.")
        else:
            self._say("No word matches.")

    def _say(self, text: str, role: str = "strong") -> None:
        self.verdict.setText(text)
        set_role(self.verdict, role)

    def _notes(self) -> Notes:
        # With a long list of the player's own, each look-up of its spelling takes a millisecond.
        rules, spelling = self.session.game.rules, self.session.situation.choice.spelling
        fields = self.pattern, self.has, self.lacks, *self.not_at[: rules.length]
        pattern, has, lacks, *not_at = (spelling.spell(field.text()) for field in fields)
        return lookup.notes_from(rules, pattern, has, lacks, not_at)

    def _fill_in(self, notes: Notes) -> None:
        placed = [pair for pattern in notes.misplaced for pair in placed_letters(pattern)]
        texts: dict[QLineEdit, str] = {
            self.pattern: notes.greens.rstrip(UNKNOWN).replace(UNKNOWN, "?"),
            self.has: notes.required,
            self.lacks: notes.ruled_out,
        }
        for place, field in enumerate(self.not_at):
            texts[field] = "".join(letter for at, letter in placed if at == place)
        for field, text in texts.items():
            field.setText(capitals(text))

    def _insert_wildcard(self) -> None:
        self.pattern.insert("?")
        self.pattern.setFocus()

    def _apply(self) -> None:
        self.session.edit(Game.with_notes, self._notes())
        self.notice.say("The advice now follows these clues too.")
