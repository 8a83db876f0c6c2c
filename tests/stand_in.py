"""A stand-in for the NYT's service, on loopback. Its answers are made up."""

import json
import os
import re
import ssl
import threading
from contextlib import suppress
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest

import resources
from solver.game.puzzles import puzzle_day, puzzle_number

RANGE_PATH = re.compile(r"/svc/games/v1/archive/wordle/([\d-]+)/([\d-]+)")
DAY_PATH = re.compile(r"/svc/wordle/v2/([\d-]+)\.json")


class Reply(NamedTuple):
    body: bytes = b""  # or an iterable of parts, which are sent as they come
    status: int = 200  # With none, the parts are sent bare, and must hold the headers too.
    headers: tuple = ()


NOT_FOUND = Reply(b'{"status":"ERROR","errors":["Not Found"],"results":[]}', 404)


class Request(NamedTuple):
    path: str
    days: list
    headers: dict

    @property
    def is_range(self):
        return bool(RANGE_PATH.search(self.path))


def answer_on(day):
    words = resources.classic_answers()
    return words[puzzle_number(day) * 7 % len(words)]


def puzzle_on(day):
    number = puzzle_number(day)
    puzzle = {"id": number + 325, "solution": answer_on(day), "print_date": day.isoformat()}
    if number:
        puzzle["days_since_launch"] = number
    return puzzle


def json_reply(content):
    return Reply(json.dumps(content).encode())


def usual_reply(request):
    """Like the real service, it gives today and the future if it is asked."""
    if not 0 < len(request.days) <= 31 or puzzle_number(request.days[0]) < 0:
        return NOT_FOUND
    puzzles = [puzzle_on(day) for day in request.days]
    return json_reply(puzzles if request.is_range else puzzles[0])


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):  # The app hangs up on replies that it does not want.
            super().handle()

    def do_GET(self):
        days = []
        if match := RANGE_PATH.search(self.path) or DAY_PATH.search(self.path):
            numbers = [puzzle_number(date.fromisoformat(text)) for text in match.groups()]
            days = [puzzle_day(number) for number in range(numbers[0], numbers[-1] + 1)]
        request = Request(self.path, days, dict(self.headers))
        self.server.requests.append(request)
        body, status, headers = self.server.fault(request) or usual_reply(request)
        if not status:
            self.close_connection = True
            return self.wfile.writelines(body)
        self.send_response(status)
        if isinstance(body, bytes):
            headers, body = [*headers, ("Content-Length", len(body))], [body]
        else:
            self.close_connection = True
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.writelines(body)

    do_CONNECT = do_GET  # Standing in for a proxy, it notes the request and refuses the tunnel.

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    """Serves at `url` within a `with` block, and notes its `requests`.

    Set `fault` to a function from a Request to a Reply, or to None for the usual reply.
    Given a path, it serves HTTPS and writes there the certificate that a client must trust.
    """

    def __init__(self, authority_file=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests = []
        self.fault = lambda request: None
        self.url = f"http://127.0.0.1:{self.server_port}"
        if authority_file:
            import trustme

            authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            authority.issue_cert("localhost").configure_cert(context)
            authority.cert_pem.write_to_path(authority_file)
            self.socket = context.wrap_socket(self.socket, server_side=True)
            self.url = f"https://localhost:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def direct_environment():
    """The environment, changed so that no proxy stands between a client and the stand-in."""
    kept = {name: value for name, value in os.environ.items() if "_proxy" not in name.lower()}
    return kept | {"no_proxy": "*"}


@pytest.fixture
def no_proxy(monkeypatch):
    for name in os.environ.keys() - direct_environment().keys():
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def stand_in(no_proxy, monkeypatch):
    monkeypatch.setattr("solver.player.past.web.PAUSE_SECONDS", 0)
    with StandIn() as server:
        yield server


@pytest.fixture
def secure_stand_in(no_proxy, tmp_path, monkeypatch):
    """OpenSSL trusts its certificate. Windows and macOS consult only their own stores."""
    monkeypatch.setattr("solver.player.past.web.PAUSE_SECONDS", 0)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    with StandIn(tmp_path / "authority.pem") as server:
        yield server
