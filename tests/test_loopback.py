"""The guard is tried on mocks, so nothing here opens a socket."""

import socket
from unittest.mock import Mock

import pytest

from tests.loopback import Guard


@pytest.mark.parametrize("host", ["192.0.2.1", "2001:db8::1", "host.invalid", "localhost.invalid"])
def test_other_hosts_are_refused_and_fail_the_test(host):
    guard, original = Guard(), Mock()
    with pytest.raises(OSError, match="may not"):
        guard.connect(original)(Mock(family=socket.AF_INET), (host, 443))
    with pytest.raises(OSError, match="may not"):
        guard.look_up(original)(host, 443)
    original.assert_not_called()
    with pytest.raises(pytest.fail.Exception):
        guard.verify()


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "localhost"])
def test_loopback_passes(host):
    guard, original = Guard(), Mock()
    guard.connect(original)(Mock(family=socket.AF_INET), (host, 443))
    guard.look_up(original)(host, 443)
    assert original.call_count == 2
    guard.verify()


def test_every_test_is_guarded():
    for function in (socket.getaddrinfo, socket.socket.connect, socket.socket.connect_ex):
        assert function.__module__ == Guard.__module__
