"""The app's only use of the network: small replies from one site."""

import socket
import ssl
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from threading import Event, Thread
from typing import Any
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import truststore
import urllib3
from urllib3.exceptions import ConnectTimeoutError, HTTPError, InvalidHeader, ProxyError, SSLError

# A month of puzzles takes about 4 kB.
MAX_REPLY_BYTES = 256 * 1024
MAX_REQUEST_SECONDS = 15  # from looking up the host to the reply's last byte
PAUSE_SECONDS = 1 / 3  # between a reply and the next request
MAX_PAUSE_SECONDS = 15  # A site that asks for a longer one is left for now.
TIMEOUT = urllib3.Timeout(connect=5, read=8)
HEADERS = {"User-Agent": "wordle-helper", "Accept": "application/json"}
_TRIES, _POLL_SECONDS = 3, 0.05
_REFUSALS, _PASSING_ERRORS = (401, 403, 429), (500, 502, 503, 504)


class UnreachableError(Exception):
    """No request to the site can succeed now. The message is a clause that says why."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Site:
    """Uses the system's certificates and proxy. It keeps no cookie and follows no redirect."""

    def __init__(self, address: str, cancel: Event) -> None:
        self._address, self._cancel, self._pause = address.rstrip("/"), cancel, 0.0
        try:
            url = urllib3.util.parse_url(address)
        except ValueError:
            raise UnreachableError(f"{address} is not a web address") from None
        self.host = url.host
        try:
            self._manager = _connections(url)
            self._pool = self._manager.connection_from_url(address)
        except ValueError:
            raise UnreachableError("This computer's proxy setting cannot be used") from None
        self._opened: list[Any] = []
        opened = self._opened

        class Noted(self._pool.ConnectionCls):  # type: ignore[name-defined,misc]
            def connect(self) -> None:
                opened.append(self)
                super().connect()

        self._pool.ConnectionCls = Noted  # urllib3 has no other way to a connection that is in use.

    def close(self) -> None:
        self._pool.close()

    def get(self, path: str) -> bytes:
        """The reply, or nothing if it is an error, cut off, too long, too slow or cancelled."""
        for _ in range(_TRIES):
            if self._cancel.wait(self._pause):
                break
            self._pause, asked = PAUSE_SECONDS, 0.0
            try:
                response, body = self._in_time(path)
            except (HTTPError, TimeoutError) as error:
                self._check_reachable(error)
                break
            with suppress(InvalidHeader):
                asked = urllib3.Retry().get_retry_after(response) or 0
            self._pause = max(PAUSE_SECONDS, asked)
            if response.status in _REFUSALS or asked > MAX_PAUSE_SECONDS:
                cause = "refused the app" if response.status < 429 else "asked the app to try later"
                raise UnreachableError(f"{self.host} {cause}", asked)
            if response.status not in _PASSING_ERRORS:
                return body if len(body) <= MAX_REPLY_BYTES else b""
        return b""

    def _in_time(self, path: str) -> tuple[urllib3.BaseHTTPResponse, bytes]:
        """A socket's time-out starts again with each byte, so another thread waits on it."""
        reply = Future[tuple[urllib3.BaseHTTPResponse, bytes]]()

        def request() -> None:
            try:
                response = self._manager.request(
                    "GET",
                    self._address + path,
                    headers=HEADERS,
                    timeout=TIMEOUT,
                    retries=False,
                    redirect=False,
                    preload_content=False,
                )
                with response:
                    body = response.read(MAX_REPLY_BYTES + 1) if response.status == 200 else b""
                reply.set_result((response, body))
            except Exception as error:
                reply.set_exception(error)

        Thread(target=request, name="request", daemon=True).start()
        deadline = time.monotonic() + MAX_REQUEST_SECONDS
        while not wait([reply], _POLL_SECONDS).done:
            if self._cancel.is_set() or time.monotonic() > deadline:
                for connection in self._opened:
                    with suppress(AttributeError, OSError):  # It may be closed, or not yet open.
                        connection.sock.shutdown(socket.SHUT_RDWR)
                raise TimeoutError
        return reply.result()

    def _check_reachable(self, error: Exception) -> None:
        if isinstance(error, SSLError) and isinstance(error.args[0], ssl.CertificateError):
            raise UnreachableError(f"This computer does not trust the certificate of {self.host}")
        # To urllib3, a refused connection and an unknown name are kinds of ConnectTimeoutError.
        if isinstance(error, ConnectTimeoutError | ProxyError):
            raise UnreachableError(f"{self.host} could not be reached")


def _connections(url: urllib3.util.Url) -> urllib3.PoolManager:
    certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    proxies = getproxies()
    setting = proxies.get(url.scheme or "") or proxies.get("all")
    if not setting or proxy_bypass(url.netloc or ""):
        return urllib3.PoolManager(ssl_context=certificates)
    proxy = urllib3.util.parse_url(setting if "://" in setting else f"http://{setting}")
    login = urllib3.make_headers(proxy_basic_auth=proxy.auth and unquote(proxy.auth))
    return urllib3.ProxyManager(
        proxy.url, proxy_headers=login, ssl_context=certificates, proxy_ssl_context=certificates
    )
