"""The app's only use of the network: small replies from one site."""

import ssl
import time
from threading import Event
from typing import Any, Self
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import truststore
import urllib3
from urllib3.exceptions import ConnectTimeoutError, HTTPError, MaxRetryError, ProxyError, SSLError

# A month of puzzles takes about 4 kB.
MAX_REPLY_BYTES = 256 * 1024
MAX_REPLY_SECONDS = 15
TIMEOUT = urllib3.Timeout(connect=5, read=8)
HEADERS = {"User-Agent": "wordle-helper", "Accept": "application/json"}


class UnreachableError(Exception):
    """No request to the site can succeed. The message is a clause that says why."""


class _Retry(urllib3.Retry):
    def increment(self, *arguments: Any, **details: Any) -> Self:
        # urllib3 would otherwise read a failed reply to its end, however long it is.
        if response := details.get("response"):
            response.close()
        return super().increment(*arguments, **details)


RETRY = _Retry(
    total=2,
    connect=1,
    read=1,
    other=0,
    status_forcelist=(500, 502, 503, 504),
    backoff_factor=0.2,
    respect_retry_after_header=False,
)


class Site:
    """Uses the system's certificates and proxy. It keeps no cookie and follows no redirect."""

    def __init__(self, address: str, cancel: Event) -> None:
        self._address, self._cancel = address.rstrip("/"), cancel
        try:
            url = urllib3.util.parse_url(address)
        except ValueError:
            raise UnreachableError(f"{address} is not a web address") from None
        self.host = url.host
        try:
            self._connections = _connections(url)
        except ValueError:
            raise UnreachableError("This computer's proxy setting cannot be used") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # The manager alone would leave its sockets to the garbage collector.
        pools = self._connections.pools
        for key in pools.keys():  # noqa: SIM118 (the container refuses iteration)
            pools[key].close()

    def get(self, path: str) -> bytes:
        """The reply, or nothing if it is an error, cut off, too long or too slow."""
        try:
            response = self._connections.request(
                "GET",
                self._address + path,
                headers=HEADERS,
                timeout=TIMEOUT,
                retries=RETRY,
                redirect=False,
                preload_content=False,
            )
            with response:
                return self._body(response) if response.status == 200 else b""
        except MaxRetryError as error:
            self._check_reachable(error.reason)
        except HTTPError:
            pass
        return b""

    def _body(self, response: urllib3.BaseHTTPResponse) -> bytes:
        body, deadline = b"", time.monotonic() + MAX_REPLY_SECONDS
        while part := response.read1(MAX_REPLY_BYTES):
            body += part
            if len(body) > MAX_REPLY_BYTES or time.monotonic() > deadline or self._cancel.is_set():
                return b""
        return body

    def _check_reachable(self, reason: Exception | None) -> None:
        if isinstance(reason, SSLError) and isinstance(reason.args[0], ssl.CertificateError):
            raise UnreachableError(f"This computer does not trust the certificate of {self.host}")
        # To urllib3, a refused connection and an unknown name are kinds of ConnectTimeoutError.
        if isinstance(reason, ConnectTimeoutError | ProxyError):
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
