"""Boards and word lists on their way in, and the share text on its way out."""

import os
import weakref
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from gui.panes.transfers.files import Files, Sequel
from gui.panes.transfers.record import RecordFiles
from gui.state.follower import Follower
from gui.state.session import Session
from gui.system.images import is_image, picture_patterns
from gui.system.importing import accepted_beside, import_board
from gui.system.theme import Theme
from gui.system.worker import Cancel
from gui.widgets.notice import Notice
from solver.game.rules import InputError, Rules
from solver.game.wording import count
from solver.player.attempt import Puzzle
from solver.player.profile import LISTS, PAST, OwnList
from solver.readers.files import decode_text, read_bytes
from solver.readers.history.games import History, HistoryError
from solver.readers.history.reader import read_history
from solver.readers.limits import MAX_HISTORY_BYTES, MAX_IMAGE_BYTES
from solver.readers.lists.entries import WordList
from solver.readers.lists.word_list import read_word_list
from solver.readers.reading import Reading
from solver.words.entries import Entry
from solver.words.pools import OwnWords, PoolChoice, make_pool

LIST_FILES = "Word lists (*.txt *.csv *.tsv *.json);;All files (*)"


def _held(path: Path) -> Callable[[], bytes]:
    """Opens a file to be read later, since a dragged screenshot may be gone after the drop."""
    limit = MAX_IMAGE_BYTES if f"*{path.suffix.lower()} " in f"{picture_patterns()} " else 0
    read = partial(read_bytes, path, limit or MAX_HISTORY_BYTES)
    with suppress(OSError):
        if path.is_file():
            file = path.open("rb")

            def read_even_if_gone() -> bytes:
                try:
                    return read()
                except InputError:
                    if path.exists():
                        raise
                    return file.read(MAX_IMAGE_BYTES)

            weakref.finalize(read_even_if_gone, file.close)
            return read_even_if_gone
    return read


class Transfers:
    def __init__(
        self, window: QWidget, session: Session, follower: Follower, theme: Theme, notice: Notice
    ) -> None:
        self._session, self._follower, self._theme, self._notice = session, follower, theme, notice
        self._files = files = Files(window, notice, session.profile.store.path)
        self.worker, self.close = files.worker, files.close
        self.record = RecordFiles(files, session, notice)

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
        if len(files) > 1:
            self._notice.warn(f"That is {len(files)} files. Give one at a time.")
        else:
            self.read_board(_held(files[0]))

    def open_board(self) -> None:
        kinds = f"Screenshots and text ({picture_patterns()} *.txt);;All files (*)"
        self._files.pick("Open a Screenshot or Text", kinds, lambda path: self.take_files([path]))

    def read_board(self, given: Callable[[], bytes] | QImage | str) -> None:
        """A text that holds no one board may be a history, which is then offered for import."""
        situation, today = self._session.situation, self._session.today
        accepted = partial(accepted_beside, situation.choice)

        def history_in(text: str, cancel: Cancel) -> History | None:
            with suppress(InputError):
                return read_history(text, cancel, self._files.note_progress, today)
            return None

        def read(cancel: Cancel) -> Sequel:
            source = given() if callable(given) else given
            if isinstance(source, bytes) and not is_image(source):
                history = history_in(source := decode_text(source), cancel)
                if history and (history.totals or sum(map(len, history.games.values())) > 1):
                    return partial(self.record.preview, history)
            try:
                board = import_board(source, situation.rules, accepted, cancel)
                if not board.rows:
                    raise InputError(board.nothing_found)
            except InputError as error:
                if isinstance(source, str) and (history := history_in(source, cancel)):
                    return self._offer_import(error, partial(self.record.preview, history))
                raise
            return partial(self._land_part if board.part else self._land, board)

        self._files.read(read)

    def import_answers(self) -> None:
        self._files.pick("Import an Answer List", LIST_FILES, partial(self._read_own, True))

    def import_guesses(self) -> None:
        self._files.pick("Import a Guess List", LIST_FILES, partial(self._read_own, False))

    def import_past(self) -> None:
        self._files.pick("Import Past Answers", LIST_FILES, self._read_past)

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
        QGuiApplication.clipboard().setText(self._session.share_text(self._theme.colours.dark))
        self._notice.say("Copied the squares, without their letters. Paste them wherever you like.")

    def _land_part(self, board: Reading) -> None:
        self._follower.following.paste(board, partial(self._land, board))
        self._follower.review()

    def _land(self, board: Reading) -> None:
        session, before = self._session, self._session.puzzle
        try:
            covered = session.paste(board)
        except InputError as error:
            self._notice.warn(str(error))
            return
        text = f"Read {count(len(board.rows), 'row')} from the {board.source}"
        if session.puzzle != before:
            text += f", as {session.puzzle.title}"
        text += ". Undo brings back the board." if covered else "."
        if board.warnings:
            self._notice.warn(" ".join([text, *board.warnings]))
        else:
            self._notice.say(text)

    def _offer_import(self, error: InputError, take: Sequel) -> Sequel:
        return partial(self._notice.warn, str(error), ("Import history", take))

    def _read_words(
        self, source: Path | str, rules: Rules | None, then: Callable[[WordList], Sequel]
    ) -> None:
        def read(cancel: Cancel) -> Sequel:
            try:
                return then(read_word_list(source, rules, cancel))
            except HistoryError as error:
                return self._offer_import(error, partial(self.record.read_history, source))

        self._files.read(read)

    def _read_own(self, as_answers: bool, path: Path) -> None:
        session = self._session
        current, rules = session.situation.choice, session.game.rules
        name = os.fsencode(path.name).decode(errors="replace")  # A title must be UTF-8.
        title = name if as_answers else f"{session.puzzle.name} + {name}"

        def check(words: WordList) -> Sequel:
            own = OwnList(current.name, replace(current.own, guesses=words.words))
            if as_answers:
                own = OwnList(title, OwnWords.of(words.entries))
            # This refuses a list that cannot be played before it is stored.
            make_pool(PoolChoice(own.pool, own=own.words))
            return partial(keep, own, words.report())

        def keep(own: OwnList, report: str) -> None:
            self._add_list(title, own)
            self._notice.say(f"{name}: {report}")

        self._read_words(path, None if as_answers else rules, check)

    def _add_list(self, name: str, words: OwnList) -> None:
        title = self._session.profile.add_list(name, words)
        self._session.open(Puzzle(title, rules=words.rules))

    def _read_past(self, source: Path | str) -> None:
        def keep(past: tuple[Entry, ...], report: str) -> None:
            with self._session.changing() as profile:
                earlier = profile.add_past(past)

            def take_back() -> None:
                with self._session.changing() as profile:
                    profile.store.put(PAST, earlier)

            corrected = sum(map(bool, earlier.values()))
            note = f" That corrects {count(corrected, 'stored answer')}." if corrected else ""
            self._notice.say(report + note, ("Take back", take_back))

        self._read_words(source, Rules(), lambda words: partial(keep, words.past, words.report()))
