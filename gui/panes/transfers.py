"""What comes into the window and goes out of it: the clipboard, drops and files."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QIODevice, QMimeData, QSaveFile
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from gui.state.session import Session
from gui.system.importing import Imported, import_board
from gui.system.theme import Theme
from gui.system.worker import Worker
from gui.widgets.notice import Notice
from solver.game.game import Game, Kind
from solver.game.rules import InputError
from solver.game.wording import count
from solver.player.record import export_csv, share_text
from solver.readers import WordList, parse_word_list, read_word_list
from solver.words.pools import OwnWords, PoolChoice, make_pool

BOARD_FILES = "Screenshots and text (*.png *.jpg *.jpeg *.webp *.txt);;All files (*)"
LIST_FILES = "Word lists (*.txt *.csv *.tsv *.json);;All files (*)"


def _read_list(source: Path | str) -> WordList:
    words = read_word_list(source) if isinstance(source, Path) else parse_word_list(source)
    if not words.entries:
        raise InputError(words.report())
    return words


class Transfers:
    """Reading happens on the worker. What cannot be read changes nothing."""

    def __init__(
        self, window: QWidget, session: Session, worker: Worker, notice: Notice, theme: Theme
    ) -> None:
        self._window, self._session, self._worker = window, session, worker
        self._notice, self._theme = notice, theme

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if len(files) > 1:
            self._notice.say(f"That is {len(files)} files. Give one at a time.")
        elif files:
            self._read_board(Path(files[0]))
        elif data and data.hasImage():
            self._read_board(QImage(data.imageData() or QImage()))
        elif data and data.hasText():
            self._read_board(data.text())
        else:
            self._notice.say("There is no image or text to paste.")

    def open_board(self) -> None:
        self._pick("Open a Screenshot or Text", BOARD_FILES, self._read_board)

    def import_answers(self) -> None:
        self._pick("Import an Answer List", LIST_FILES, lambda path: self._read_own(path, True))

    def import_guesses(self) -> None:
        self._pick("Import a Guess List", LIST_FILES, lambda path: self._read_own(path, False))

    def import_past(self) -> None:
        self._pick("Import Past Answers", LIST_FILES, self._read_past)

    def paste_past(self) -> None:
        self._read_past(QGuiApplication.clipboard().text())

    def remove_list(self) -> None:
        title, choice = self._session.settings.pool, self._session.pool
        self._session.remove_list()
        restore = "Restore", lambda: self._session.add_list(title, choice)
        self._notice.say(f"Removed the list {title}.", restore)

    def copy_result(self) -> None:
        session = self._session
        numbered = session.recorded or session.plays_daily
        looks = self._theme.colours.dark, session.settings.high_contrast
        QGuiApplication.clipboard().setText(share_text(session.game, numbered, *looks))
        self._notice.say("Copied the result, without its letters.")

    def export_record(self) -> None:
        name, _ = QFileDialog.getSaveFileName(
            self._window, "Export the Record", "wordle-record.csv", "CSV (*.csv)"
        )
        if not name:
            return
        games = self._session.past.games
        file = QSaveFile(name)
        # The byte-order mark is how a spreadsheet knows that the text is UTF-8.
        data = export_csv(games).encode("utf-8-sig")
        if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit():
            self._notice.say(f"Exported {count(len(games), 'game')} to {name}.")
        else:
            self._notice.say(f"Cannot write {name}: {file.errorString()}.")

    def _pick(self, title: str, kinds: str, read: Callable[[Path], None]) -> None:
        if name := QFileDialog.getOpenFileName(self._window, title, "", kinds)[0]:
            read(Path(name))

    def _read_board(self, source: Path | QImage | str) -> None:
        choice = self._session.board.choice
        self._worker.errand(
            lambda: import_board(source, make_pool(choice).corpus.words), self._land
        )

    def _land(self, board: Imported) -> None:
        if not board.rows:
            self._notice.say(board.nothing_found)
            return
        outdated = self._session.outdated

        def landed(game: Game) -> Game:
            # Another game must not take the place of one that is on record.
            if game.over or outdated or game.kind is Kind.PRACTICE:
                game = game.fresh()
            return replace(game, hard=game.hard or board.hard).with_rows(board.rows, board.doubtful)

        replaced = ", in place of the board. Undo brings it back" * bool(self._session.game.rows)
        self._session.edit(landed)
        self._notice.say(f"Read {count(len(board.rows), 'row')} from the {board.source}{replaced}.")

    def _read_own(self, path: Path, as_answers: bool) -> None:
        session = self._session
        current, title = session.pool, path.name
        if not as_answers:
            title = f"{session.pool_title} + {title}"

        def read() -> tuple[PoolChoice, str]:
            words = _read_list(path)
            choice = replace(current, own=replace(current.own, guesses=words.words))
            if as_answers:
                choice = PoolChoice(title, own=OwnWords.of(words.entries))
            make_pool(choice)  # refuses a list that cannot be played before it is stored
            return choice, words.report()

        def keep(result: tuple[PoolChoice, str]) -> None:
            session.add_list(title, result[0])
            self._notice.say(f"{path.name}: {result[1]}")

        self._worker.errand(read, keep)

    def _read_past(self, source: Path | str) -> None:
        session = self._session

        def keep(words: WordList) -> None:
            added = session.add_past(words.entries)
            self._notice.say(words.report(), ("Take back", lambda: session.delete_past(added)))

        self._worker.errand(lambda: _read_list(source), keep)
