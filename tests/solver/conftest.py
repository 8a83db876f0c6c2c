import pytest

from tests.solver.player import Clock, Player


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start(tmp_path, clock):
    """Starts a session on the test's own saved data. A second one is a second window."""
    players = []

    def start(folder="data"):
        players.append(Player(tmp_path / folder, clock))
        return players[-1]

    yield start
    for player in players:
        player.profile.store.close()


@pytest.fixture
def player(start):
    return start()
