import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest

from solver.search.engine import Engine


@pytest.fixture(scope="session")
def engine():
    with Engine() as shared:
        yield shared
