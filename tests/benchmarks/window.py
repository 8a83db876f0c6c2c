"""How quickly the window responds: ``python -m tests.benchmarks.window``."""

import tempfile
import time
from contextlib import closing, contextmanager
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from threading import Event

from gui.state.storage import Store
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gui.system import theme
from gui.widgets.word_model import COLUMNS
from gui.window import MainWindow
from solver.advice.groups import groups_of
from solver.advice.review import Review
from solver.game.game import Game
from solver.player.record import Recorded
from tests.solver.positions import position_of, rows_of

SIX_ROWS = (
    "fuzzy=BBBBB vivid=BBBBB mamma=YGBBB jiffy=BBBBB queue=BBYBB puppy=BBBBB",
    "adieu=BBGBB stomp=BBBBB chill=BBGGG drill=BGGGG grill=BGGGG frill=GGGGG",
)


@contextmanager
def open_window():
    theme.prepare(QApplication.instance() or QApplication([]))
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        window = MainWindow(store)
        window.show()
        run_until(lambda: window.worker.idle)
        yield window
        window.close()


def run_until(done):
    """Runs the event loop, and returns its longest stall in milliseconds."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=1), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if done():
            loop.quit()

    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in pairwise(ticks))


def set_rows(window, rows):
    window.session.edit(lambda game: game.fresh().with_rows(rows_of(rows)))


def milliseconds(action, done=None):
    started = time.perf_counter()
    action()
    if done:
        run_until(done)
    return 1000 * (time.perf_counter() - started)


def ranking(window):
    window.session.configure(pool="classic")
    start = position_of(pool="classic")
    rows = [group.row for word in ("slate", "fuzzy", "qajaq") for group in groups_of(start, word)]
    model = window.advice.table.model
    times = [
        milliseconds(lambda row=row: set_rows(window, str(row)), lambda: model.rowCount() == 14855)
        for row in rows
        if row.colours != "GGGGG"
    ]
    print(f"Edit to full ranking, {len(times)} positions: at most {max(times):.0f} ms")


def scrolling(window):
    view, stalls = window.advice.table.view, []
    for pool, rows in (("classic", "fuzzy=BBBBB"), ("nyt", "slate=BBBBB"), ("all", "qajaq=BBBBB")):
        window.session.configure(pool=pool)
        set_rows(window, rows)
        deadline = time.perf_counter() + 5

        def scroll(deadline=deadline):
            view.verticalScrollBar().setValue((view.verticalScrollBar().value() + 7) % 14000)
            return time.perf_counter() > deadline

        stalls.append(run_until(scroll))
    print(f"Longest stall while the solver works and the table scrolls: {max(stalls):.0f} ms")
    sorts = [
        milliseconds(lambda column=column, order=order: view.model().sort(column, order))
        for column in range(len(COLUMNS))
        for order in Qt.SortOrder
    ]
    print(f"Sorting {view.model().rowCount():,} rows: at most {max(sorts):.1f} ms")


def cancelling(window):
    """An errand starts only when the search has stopped."""
    times = []
    window.session.configure(pool="all")
    for step in range(30):
        set_rows(window, ("fuzzy=BBBBB", "qajaq=BBBBB", "")[step % 3])
        deadline = time.perf_counter() + 0.02 + step**2 / 400
        run_until(lambda deadline=deadline: time.perf_counter() > deadline)
        started = Event()
        times.append(
            milliseconds(lambda e=started: (window.worker.errand(e.set, lambda _: None), e.wait()))
        )
    print(f"Cancelling, {len(times)} times: at most {max(times):.0f} ms")


def reviewing(window):
    window.session.configure(pool="nyt")

    def judged():
        return isinstance(window.adviser.review, Review) and window.adviser.review.judgements

    for rows in SIX_ROWS:
        first = milliseconds(lambda rows=rows: set_rows(window, rows), judged)
        rest = milliseconds(lambda: None, lambda: window.worker.idle)
        print(
            f"Review of {rows[:5]}...: first values {first:.0f} ms, settled {first + rest:.0f} ms"
        )
    for days in range(1, 3654):
        game = Game(day=date.today() - timedelta(days)).with_rows(rows_of(SIX_ROWS[1]))
        window.session.store.record(Recorded.of(game))
    opening = milliseconds(lambda: window.tabs.setCurrentWidget(window.record), lambda: True)
    print(f"Opening a record of ten years: {opening:.0f} ms")


if __name__ == "__main__":
    with open_window() as main_window:
        for benchmark in (ranking, scrolling, cancelling, reviewing):
            benchmark(main_window)
