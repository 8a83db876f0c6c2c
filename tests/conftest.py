import os
import socket

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if "WINDIR" in os.environ:  # Off screen, Qt has to be told where the fonts of Windows are.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + "\\Fonts")

import pytest

from solver.search.engine import Engine
from tests.loopback import Guard
from tests.stand_in import no_proxy, secure_stand_in, stand_in  # noqa: F401 (fixtures)


@pytest.fixture(autouse=True)
def loopback_only(no_proxy):  # noqa: F811
    """A proxy on loopback would carry a request past the guard, so there is none."""
    guard = Guard()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "getaddrinfo", guard.look_up(socket.getaddrinfo))
        for name in ("connect", "connect_ex"):
            patch.setattr(socket.socket, name, guard.connect(getattr(socket.socket, name)))
        yield
    guard.verify()


@pytest.fixture(scope="session")
def engine():
    with Engine() as shared:
        yield shared
