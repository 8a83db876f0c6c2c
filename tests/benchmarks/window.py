"""How quickly the window responds, and to how few clicks: ``python -m tests.benchmarks.window``."""

import gc
import random
import statistics
import tempfile
import time
from contextlib import closing, contextmanager
from datetime import date, timedelta
from functools import partial
from itertools import pairwise
from pathlib import Path
from threading import Event

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gui.system import theme
from gui.widgets.measures import MEASURES
from solver.advice.colourings import colourings_of
from solver.coach.review import Review
from solver.game.feedback import feedback
from solver.game.rules import Rules
from solver.player.attempt import BOARD_GAMES, Puzzle
from solver.player.results import Result
from tests.gui.driver import Driver
from tests.solver.positions import rows_of
from tests.stand_in import StandIn

SIX_ROWS = "adieu=BBGBB stomp=BBBBB chill=BBGGG drill=BGGGG grill=BGGGG frill=GGGGG"
GAMES_BY_MOUSE = 60


@contextmanager
def open_window():
    theme.prepare(QApplication.instance() or QApplication([]))
    with (
        tempfile.TemporaryDirectory() as folder,
        StandIn() as server,
        closing(Driver(lambda done, timeout: run_until(done), Path(folder), server.url)) as app,
    ):
        gc.freeze()  # The app does this too.
        yield app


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


def after(seconds):
    deadline = time.perf_counter() + seconds
    return lambda: time.perf_counter() > deadline


def set_rows(app, rows):
    app.session.edit(lambda game: game.cleared().with_rows(rows_of(rows)))


def milliseconds(action, done=None):
    started = time.perf_counter()
    action()
    if done:
        run_until(done)
    return 1000 * (time.perf_counter() - started)


def fresh_window(app):
    stalls = [run_until(after(2))]
    for rows in ("qajaq=BBBBB", "fuzzy=BBBBB"):
        stalls += [milliseconds(lambda rows=rows: set_rows(app, rows)), run_until(after(2))]
    print(f"Longest stall of a fresh window, on the worst openings: {max(stalls):.0f} ms")


def first_advice(app):
    set_rows(app, "")
    start = app.session.situation.position.focus
    rows = [
        group.row for word in ("slate", "adieu", "qajaq") for group in colourings_of(start, word)
    ]
    times = [
        milliseconds(lambda row=row: set_rows(app, str(row)), lambda: app.adviser.advice)
        for row in rows
        if not row.won
    ]
    print(
        f"Edit to first advice, {len(times)} positions: median {statistics.median(times):.0f} ms,"
        f" at most {max(times):.0f} ms"
    )


def scrolling(app):
    bar, stalls = app.table.verticalScrollBar(), []
    for pool, rows in (("classic", "fuzzy=BBBBB"), ("nyt", "slate=BBBBB"), ("all", "qajaq=BBBBB")):
        app.session.open(Puzzle(pool))
        set_rows(app, rows)
        done = after(3)
        stalls.append(
            run_until(lambda done=done: bar.setValue((bar.value() + 7) % 14000) or done())
        )
    print(f"Longest stall while the solver works and the list scrolls: {max(stalls):.0f} ms")
    sorts = [
        milliseconds(lambda column=column, order=order: app.table.words.sort(column, order))
        for column in range(len(MEASURES))
        for order in Qt.SortOrder
    ]
    print(f"Sorting {app.table.words.rowCount():,} rows: at most {max(sorts):.1f} ms")


def cancelling(app):
    """The worker starts a stream only when the one before has stopped."""
    times = []
    for step in range(18):
        set_rows(app, ("fuzzy=BBBBB", "qajaq=BBBBB", "")[step % 3])
        run_until(after(0.02 + step**2 / 200))
        started = Event()

        def interrupt(started=started):
            app.adviser.worker.run(lambda _: iter(started.set() or ()))
            started.wait()

        times.append(milliseconds(interrupt))
    print(f"Cancelling, {len(times)} times: at most {max(times):.0f} ms")


def clicking(app):
    """Follows the advice with left-clicks alone, against answers drawn from the daily model."""
    app.session.open(Puzzle())
    random.seed(1)
    answers = [app.session.situation.position.focus.draw() for _ in range(GAMES_BY_MOUSE)]
    clicks = []
    for answer in answers:
        app.session.new_game()
        app.clicks = 0
        while not app.session.game.over:
            number = len(app.session.game.rows)
            app.wait(
                lambda n=number: app.adviser.advice and not (n and app.adviser.advice.can_improve)
            )
            if app.card.solved.isVisible():
                app.click(app.card.solved)
                continue
            app.click(app.card.play)
            if (guess := app.session.game.pending) == answer:
                app.click(app.play.solved)
            else:
                app.colour(number, feedback(guess, answer))
            if app.session.game.pending:
                app.tap(["Enter"])
        clicks.append(app.clicks)
    print(f"Clicks for a whole game, over {len(clicks)}: {statistics.mean(clicks):.1f} on average")


def reviewing(app):
    app.session.open_today()

    def judged():
        return isinstance(app.adviser.review, Review) and app.adviser.review.grades

    first = milliseconds(lambda: set_rows(app, SIX_ROWS), judged)
    rest = milliseconds(app.settle)
    print(f"A six-row review: first values {first:.0f} ms, settled {first + rest:.0f} ms")
    with app.session.changing() as profile:
        for days in range(1, 2001):
            profile.decide([Result(date.today() - timedelta(days), 6, rows_of(SIX_ROWS))])
    started = time.thread_time()
    opening = milliseconds(lambda: app.click_tab(app.page.statistics), lambda: True)
    work = 1000 * (time.thread_time() - started)  # A busy machine hardly changes this.
    print(f"Opening the statistics of 2,000 games: {opening:.0f} ms, {work:.0f} ms of it at work")


def switching(app):
    puzzles = *BOARD_GAMES.values(), Puzzle(rules=Rules(8, 13, 8), language="fr")
    for puzzle in puzzles:
        stall = max(milliseconds(partial(app.session.open, puzzle)), run_until(after(1)))
        rules = puzzle.rules
        print(f"Opening {rules.boards} boards of {rules.length} letters: a stall of {stall:.0f} ms")


if __name__ == "__main__":
    with open_window() as driver:
        timings = fresh_window, first_advice, scrolling, cancelling, switching
        for benchmark in (*timings, clicking, reviewing):
            benchmark(driver)
