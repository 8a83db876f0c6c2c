"""Saved data for tests."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from solver.player.profile import SHELVES, Profile
from solver.player.storage.store import Store

FORMAT_1 = Path(__file__).parents[1] / "gui" / "format_1.sql"
FORMAT_2 = FORMAT_1.with_name("format_2.sql")
FORMAT_3 = FORMAT_1.with_name("format_3.sql")


def run_sql(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


@contextmanager
def opened(folder):
    with closing(Store(folder, SHELVES)) as store:
        yield Profile(store)
        store.sync()
