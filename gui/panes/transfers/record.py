"""The record's way out and in: export, backup, Restore and Import history."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from gui.panes.forms import Form
from gui.panes.transfers.files import Files
from gui.state.session import Session
from gui.widgets.notice import Notice
from gui.widgets.parts import Switch, label
from solver.game.rules import InputError
from solver.game.wording import count, long_day
from solver.player import merging
from solver.player.merging import Backup, Import
from solver.player.record import Baseline, Record
from solver.player.results import Result, export_csv
from solver.readers.history.games import History
from solver.readers.history.reader import read_history

BACKUP_FILES = "Wordle Helper backups (*.sqlite);;All files (*)"
HISTORY_FILES = "Chats, score sheets and statistics (*.txt *.csv *.tsv *.json);;All files (*)"
LOSSES_SHOWN = 8
FORM_WIDTH = 380

Take = Callable[[list[Result], Baseline | None], None]


class HistoryForm(Form):
    """Whose games to take, and what that would add."""

    def __init__(self, parent: QWidget, session: Session, history: History, take: Take) -> None:
        super().__init__(parent, "Import History")
        self._session, self._history = session, history
        self.players = QComboBox(placeholderText="Choose your name")
        self.players.setMaximumWidth(FORM_WIDTH)
        self.players.setAccessibleName("Whose games")
        for name, games in history.games.items():
            self.players.addItem(f"{name or 'No name'} ({count(len(games), 'game')})", name)
        self.preview = label()
        self.preview.setFixedWidth(FORM_WIDTH)
        self._baseline, self._on_totals, record = None, "", session.profile.record
        if (totals := history.totals) and record.baseline:
            self._on_totals = "The NYT statistics that you entered stay as they are."
        elif totals:
            try:
                self._baseline = figures = merging.baseline_of(totals, session.now(), record)
                played = f"{figures.played:,} played up to {long_day(figures.through)}"
                guessed = "" if totals.through else " The file has no date, so that is a guess."
                self._on_totals = f"It adds your NYT statistics: {played}.{guessed}"
            except InputError as error:
                self._on_totals = f"The NYT's statistics are left out. {error}"
        choice = [label("Whose games are yours?", "strong"), self.players]
        self.lay_out(
            *(choice if len(history.games) > 1 else ()),
            self.preview,
            *(label(note, "faint") for note in history.notes),
            verb="Import",
            submit=lambda: take(self._new, self._baseline),
        )
        self.players.currentIndexChanged.connect(self._show_preview)
        self._show_preview()

    def _show_preview(self) -> None:
        session, record, lines = self._session, self._session.profile.record, []
        games = self._history.games_of(self.players.currentData())
        self._new = new = merging.new_results(games, session.profile)
        if new:
            days = " to ".join(dict.fromkeys(long_day(each.day) for each in (new[0], new[-1])))
            lost = sum(not each.guesses for each in new)
            outcomes = f"{len(new) - lost:,} won and {lost:,} lost"
            lines.append(f"This adds {count(len(new), 'game')} ({days}): {outcomes}.")
        elif games:
            lines.append("There is no game to add.")
        if known := len(games) - len(new):
            lines.append(f"Left out: {count(known, 'game')} that your record has, or had.")
        lines.append(self._on_totals)
        if adds := bool(new or self._baseline):
            after = Record([*record.results, *new], filter(None, [record.baseline, self._baseline]))
            streaks = after.streak(session.today), after.longest_streak
            lines.append("Your streak will be {:,}, and your max streak {:,}.".format(*streaks))
        self.preview.setText("\n".join(filter(None, lines)))
        self.submit.setEnabled(adds)


class RecordFiles:
    def __init__(self, files: Files, session: Session, notice: Notice) -> None:
        self._files, self._session, self._notice = files, session, notice
        self.last_import: Import | None = None

    def export(self) -> None:
        # The byte-order mark is how a spreadsheet knows that the text is UTF-8.
        data = export_csv(self._session.profile.record.results).encode("utf-8-sig")
        self._files.save("Export the Record", "wordle-record.csv", "CSV (*.csv)", data)

    def back_up(self) -> None:
        name = f"wordle-helper-backup-{self._session.today}.sqlite"
        self._files.save("Back Up", name, BACKUP_FILES, self._session.profile.store.backup())

    def restore(self) -> None:
        def read(path: Path) -> None:
            self._files.read(lambda _: partial(self._ask_about, merging.read_backup(path)))

        self._files.pick("Restore from a Backup", BACKUP_FILES, read)

    def import_history(self) -> None:
        self._files.pick("Import History", HISTORY_FILES, self.read_history)

    def read_history(self, source: Path | str) -> None:
        progress, today = self._files.note_progress, self._session.today
        read = partial(read_history, source, progress=progress, today=today)
        self._files.read(lambda cancel: partial(self.preview, read(cancel)))

    def preview(self, history: History) -> None:
        HistoryForm(self._files.window, self._session, history, self._import).open()

    def undo_import(self) -> None:
        if self.last_import:
            with self._session.changing():
                self.last_import.undo()
            self.last_import = None
            self._notice.say("The import is undone.")

    def _import(self, new: list[Result], baseline: Baseline | None) -> None:
        with self._session.changing() as profile:
            self.last_import = done = Import(profile, new, baseline)
        added = count(len(done.results), "game") + " and your NYT statistics" * bool(done.baseline)
        self._notice.say(f"Imported {added}.{self._unsaved}", ("Undo", self.undo_import))

    def _ask_about(self, backup: Backup) -> None:
        losses = merging.losses(backup, self._session.profile.record)
        if not losses:
            self._merge(backup, removing=False)
            return
        form = Form(self._files.window, "Restore")
        if len(losses) > LOSSES_SHOWN:
            losses[LOSSES_SHOWN - 1 :] = [f"and {len(losses) - LOSSES_SHOWN + 1:,} more"]
        switch = Switch("Make these changes too")
        switch.setChecked(True)
        form.lay_out(
            label("The backup has later changes than your record:", "strong", wrap=False),
            label("\n".join(losses), wrap=False),
            switch,
            verb="Restore",
            submit=lambda: self._merge(backup, switch.isChecked()),
        )
        form.open()

    def _merge(self, backup: Backup, removing: bool) -> None:
        with self._session.changing() as profile:
            before = {result.slot for result in profile.record.results}
            changed = len(merging.losses(backup, profile.record)) * removing
            merging.restore(backup, profile, removing)
        new = {result.slot for result in profile.record.results} - before
        text = f"added {count(len(new), 'game')} to your record"
        text += f" and made {count(changed, 'change')}." if changed else "."
        if not backup.whole:
            self._notice.warn(
                "The backup is damaged, and some of it may be missing. What could be read "
                f"{text}{self._unsaved}"
            )
        elif self._unsaved:
            self._notice.warn(f"The backup {text}{self._unsaved}")
        else:
            self._notice.say(f"Restored the backup, which {text}")

    @property
    def _unsaved(self) -> str:
        return " That is not saved yet." if self._session.profile.store.obstacle else ""
