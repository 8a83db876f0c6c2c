"""What comes into the window and goes out of it: the clipboard, drops and files."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QIODevice, QMimeData, QSaveFile, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from gui.panes.pane import Context
from gui.system.images import picture_patterns
from gui.system.importing import Imported, import_board
from gui.system.worker import Cancel, Worker
from solver.game.feedback import Row
from solver.game.rules import InputError, Rules
from solver.game.wording import count
from solver.player.attempt import Puzzle
from solver.player.profile import LISTS, RESULTS, OwnList
from solver.player.results import export_csv, share_text
from solver.player.storage.database import Address
from solver.player.storage.store import read_backup
from solver.readers import MAX_IMAGE_BYTES, WordList, parse_word_list, read_bytes, read_word_list
from solver.words.entries import Entry
from solver.words.pools import OwnWords, PoolChoice, make_pool

Read = TypeVar("Read")

LIST_FILES = "Word lists (*.txt *.csv *.tsv *.json);;All files (*)"
BACKUP_FILES = "Wordle Helper backups (*.sqlite);;All files (*)"
SLOW_READ_MS = 400


def _read_list(source: Path | str, rules: Rules | None, cancel: Cancel) -> WordList:
    if isinstance(source, Path):
        words = read_word_list(source, rules, cancel)
    else:
        words = parse_word_list(source, rules, cancel)
    if not words.entries:
        raise InputError(words.report())
    return words


class Transfers:
    """Reading has a worker of its own. What cannot be read changes nothing."""

    def __init__(self, window: QWidget, context: Context) -> None:
        self._window = window
        self._session, _, self._theme, self._notice = context
        self.worker = Worker(window)
        self._slow = QTimer(window, singleShot=True, interval=SLOW_READ_MS)
        self._slow.timeout.connect(
            lambda: self._notice.say("Reading…", ("Cancel", self.worker.stop))
        )
        self.worker.produced.connect(lambda keep: keep())
        self.worker.produced.connect(self._slow.stop)
        self.worker.failed.connect(self._slow.stop)

    def close(self) -> None:
        self._slow.stop()
        self.worker.close()

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        urls = data.urls() if data else []
        if files := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]:
            self.take_files(files)
        elif data and data.hasImage():
            self.read_board(QImage(data.imageData() or QImage()))
        elif data and data.text():
            self.read_board(data.text())
        else:
            self._notice.warn("There is nothing to paste. Copy a screenshot of your game first.")

    def take_files(self, files: list[Path]) -> None:
        """Reads the bytes at once, since a dragged screenshot may be gone after the drop."""
        try:
            if len(files) > 1:
                raise InputError(f"That is {len(files)} files. Give one at a time.")
            self.read_board(read_bytes(files[0], MAX_IMAGE_BYTES))
        except InputError as error:
            self._notice.warn(str(error))

    def open_board(self) -> None:
        kinds = f"Screenshots and text ({picture_patterns()} *.txt);;All files (*)"
        self._pick("Open a Screenshot or Text", kinds, self.read_board)

    def read_board(self, source: Path | bytes | QImage | str) -> None:
        situation = self._session.situation

        def accepted(length: int) -> tuple[str, ...]:
            same = length == situation.rules.length
            return make_pool(situation.choice if same else PoolChoice(length=length)).corpus.words

        def read(cancel: Cancel) -> Imported:
            return import_board(source, situation.rules, accepted, cancel)

        self._read(read, self._land)

    def import_answers(self) -> None:
        self._pick("Import an Answer List", LIST_FILES, partial(self._read_own, as_answers=True))

    def import_guesses(self) -> None:
        self._pick("Import a Guess List", LIST_FILES, partial(self._read_own, as_answers=False))

    def import_past(self) -> None:
        self._pick("Import Past Answers", LIST_FILES, self._read_past)

    def paste_past(self) -> None:
        self._read_past(QGuiApplication.clipboard().text())

    def remove_list(self) -> None:
        session = self._session
        title = session.puzzle.pool
        words = session.profile.lists[title]
        session.profile.remove_list(title)
        session.open_today()
        restore = "Put it back", partial(self._add_list, title, words)
        self._notice.say(f"Removed the list {title}.", restore)

    def switch_accents(self) -> None:
        title = self._session.puzzle.pool
        with self._session.changing() as profile:
            own = profile.lists[title]
            words = replace(own.words, keep_accents=not own.words.keep_accents)
            profile.store.put(LISTS, {title: replace(own, words=words)})

    def copy_result(self) -> None:
        session = self._session
        looks = self._theme.colours.dark, session.settings.high_contrast
        QGuiApplication.clipboard().setText(share_text(session.attempt, *looks))
        self._notice.say("Copied the squares, without their letters. Paste them wherever you like.")

    def export_record(self) -> None:
        results = self._session.profile.record.results
        # The byte-order mark is how a spreadsheet knows that the text is UTF-8.
        data = export_csv(results).encode("utf-8-sig")
        self._save("Export the Record", "wordle-record.csv", "CSV (*.csv)", data)

    def back_up(self) -> None:
        name = f"wordle-helper-backup-{self._session.today}.sqlite"
        self._save("Back Up", name, BACKUP_FILES, self._session.profile.store.backup())

    def restore(self) -> None:
        def read(path: Path) -> None:
            self._read(lambda _: read_backup(path), self._merge)

        self._pick("Restore from a Backup", BACKUP_FILES, read)

    def _pick(self, title: str, kinds: str, read: Callable[[Path], None]) -> None:
        if name := QFileDialog.getOpenFileName(self._window, title, "", kinds)[0]:
            read(Path(name))

    def _save(self, title: str, suggestion: str, kinds: str, data: bytes) -> None:
        name = QFileDialog.getSaveFileName(self._window, title, suggestion, kinds)[0]
        if not name:
            return
        # Without its ending, a backup would not show in the dialog that restores it.
        name += "" if Path(name).suffix else Path(suggestion).suffix
        file = QSaveFile(name)
        if Path(name).resolve() == self._session.profile.store.path.resolve():
            self._notice.warn("That is the file that the app itself uses. Choose another name.")
        elif (
            file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit()
        ):
            self._notice.say(f"Saved as {name}.")
        else:
            self._notice.warn(f"Cannot write {name}: {file.errorString()}.")

    def _read(self, read: Callable[[Cancel], Read], keep: Callable[[Read], None]) -> None:
        self._slow.start()
        self.worker.run(lambda cancel: iter([partial(keep, read(cancel))]))

    def _land(self, board: Imported) -> None:
        session = self._session
        if not board.rows:
            self._notice.warn(board.nothing_found)
            return
        before = session.puzzle
        puzzle = session.puzzle_for(board.number, board.rules, len(board.rows))
        if puzzle != session.puzzle or session.hides_answer:
            session.open(puzzle)
        game = session.game
        start = game.cleared() if game.over else game
        start = start.with_hard_mode(game.rules.hard or (board.hard and game.rules.boards == 1))
        rows = [Row(session.spell(word), colours) for word, colours in board.rows]
        try:
            landed = start.with_rows(rows, board.doubtful)
        except InputError as error:
            self._notice.warn(str(error))
            return
        session.edit(lambda _: landed)
        text = f"Read {count(len(board.rows), 'row')} from the {board.source}"
        if puzzle != before:
            text += f", as {puzzle.title}"
        text += ". Undo brings back the board." if game.rows else "."
        if board.warnings:
            self._notice.warn(" ".join([text, *board.warnings]))
        else:
            self._notice.say(text)

    def _read_own(self, path: Path, as_answers: bool) -> None:
        session = self._session
        current, rules = session.situation.choice, session.game.rules
        title = path.name if as_answers else f"{session.puzzle.name} + {path.name}"

        def read(cancel: Cancel) -> tuple[OwnList, str]:
            words = _read_list(path, None if as_answers else rules, cancel)
            own = OwnList(current.name, replace(current.own, guesses=words.words))
            if as_answers:
                own = OwnList(title, OwnWords.of(words.entries))
            # This refuses a list that cannot be played before it is stored.
            make_pool(PoolChoice(own.pool, own=own.words))
            return own, words.report()

        def keep(result: tuple[OwnList, str]) -> None:
            self._add_list(title, result[0])
            self._notice.say(f"{path.name}: {result[1]}")

        self._read(read, keep)

    def _add_list(self, name: str, words: OwnList) -> None:
        title = self._session.profile.add_list(name, words)
        self._session.open(Puzzle(title, rules=words.rules))

    def _read_past(self, source: Path | str) -> None:
        def keep(words: WordList) -> None:
            with self._session.changing() as profile:
                added = profile.add_past(words.past)
            self._notice.say(words.report(), ("Take back", partial(take_back, added)))

        def take_back(entries: set[Entry]) -> None:
            with self._session.changing() as profile:
                profile.remove_past(entries)

        self._read(partial(_read_list, source, Rules()), keep)

    def _merge(self, backup: dict[Address, str]) -> None:
        with self._session.changing() as profile:
            before = len(profile.store.get(RESULTS))
            profile.restore(backup)
        added = count(len(profile.store.get(RESULTS)) - before, "game")
        self._notice.say(f"Restored the backup, which added {added} to your record.")
