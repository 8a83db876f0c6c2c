"""Keeps the tests off the network."""

import socket
from ipaddress import ip_address

import pytest


def is_loopback(host):
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Guard:
    """Wraps socket functions so that they refuse, and note, any host but this computer."""

    def __init__(self):
        self.refused = []

    def _check(self, host):
        if not is_loopback(host):
            self.refused.append(host)
            raise OSError(f"Tests may not connect to {host}.")

    def look_up(self, original):
        def guarded(host, *arguments, **options):
            self._check(host)
            return original(host, *arguments, **options)

        return guarded

    def connect(self, original):
        def guarded(connection, address):
            if connection.family in (socket.AF_INET, socket.AF_INET6):
                self._check(address[0])
            return original(connection, address)

        return guarded

    def verify(self):
        """The app takes a refusal calmly, and on another thread, so the test must fail here."""
        if self.refused:
            pytest.fail(f"The test tried to connect to {self.refused}.")
