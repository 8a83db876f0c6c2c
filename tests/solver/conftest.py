import sqlite3
from contextlib import suppress

import pytest

from solver.player.storage import database
from tests.solver.player import Clock, Player


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start(tmp_path, clock, monkeypatch):
    """Starts a session on the test's own saved data. A second one is a second window."""
    players, connect = [], database.connect

    def connect_in_haste(path, wait):
        file = connect(path, wait)
        with suppress(sqlite3.DatabaseError):  # A damaged file refuses it.
            file.execute("PRAGMA synchronous = OFF")  # No test cuts the power.
        return file

    monkeypatch.setattr(database, "connect", connect_in_haste)

    def start(folder="data"):
        players.append(Player(tmp_path / folder, clock))
        return players[-1]

    yield start
    for player in players:
        player.profile.store.close()


@pytest.fixture
def player(start):
    return start()
