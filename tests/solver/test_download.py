"""The download, against a stand-in on loopback."""

import itertools
import socket
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from threading import Event, Timer

import pytest
import urllib3

from solver.player.past import download as downloads
from solver.player.past import web
from solver.player.past.download import MAX_FAILURES, DownloadError, download
from solver.player.past.known import missing_days
from solver.words.entries import Entry
from tests.stand_in import NOT_FOUND, Reply, StandIn, answer_on, json_reply, puzzle_on

TODAY = date(2026, 12, 26)
EVERY_DAY = missing_days((), TODAY)
RECENT = EVERY_DAY[-93:]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs SSL_CERT_FILE")


class Pauses(Event):
    """A cancel flag that notes how long it is waited on, and takes no time over it."""

    def __init__(self):
        super().__init__()
        self.seconds = []

    def wait(self, timeout=None):
        self.seconds.append(timeout)
        return self.is_set()


def answers_on(days):
    return {Entry(answer_on(day), day=day) for day in days}


def fetched(url, days=RECENT, cancel=None):
    """What arrived, and the message if any."""
    entries = []
    try:
        for batch in download(days, TODAY, cancel or Event(), url):
            entries += batch
    except DownloadError as error:
        return set(entries), str(error)
    assert len(entries) == len(set(entries))
    return set(entries), None


def test_the_first_update_goes_by_month_and_a_later_one_is_one_request(stand_in):
    assert fetched(stand_in.url, EVERY_DAY) == (answers_on(EVERY_DAY), None)
    assert len(stand_in.requests) == 66
    scattered = EVERY_DAY[-20::3]
    assert fetched(stand_in.url, scattered) == (answers_on(scattered), None)
    assert fetched(stand_in.url, []) == (set(), None)
    assert len(stand_in.requests) == 67


@pytest.mark.parametrize("ranges_work", [True, False])
def test_today_and_the_future_are_neither_asked_for_nor_kept(stand_in, ranges_work):
    days = [TODAY + timedelta(offset) for offset in range(-3, 4)]
    spoiler = json_reply([puzzle_on(day) for day in days])
    stand_in.fault = lambda request: spoiler if ranges_work or not request.is_range else NOT_FOUND
    assert fetched(stand_in.url, days) == (answers_on(days[:3]), None)
    assert max(day for request in stand_in.requests for day in request.days) < TODAY


def test_nothing_about_the_player_is_sent(stand_in):
    stand_in.fault = lambda request: Reply(b"[]", headers=[("Set-Cookie", "reader=1")])
    fetched(stand_in.url)
    for request in stand_in.requests:
        assert set(request.headers) == {"Host", "User-Agent", "Accept", "Accept-Encoding"}


def changed(request, **fields):
    return json_reply([puzzle_on(day) | fields for day in request.days])


FAULTS = {
    "404": lambda request: NOT_FOUND,
    "503": lambda request: Reply(status=503, headers=[("Retry-After", "soon")]),
    "no such word": lambda request: changed(request, solution="qzxvj"),
    "text": lambda request: Reply(b"upstream request timeout"),
    "not UTF-8": lambda request: Reply(b'["\xff"]'),
    "deep": lambda request: Reply(b"[" * 100_000),
    "empty": lambda request: json_reply([]),
    "wrapped": lambda request: json_reply({"results": [puzzle_on(request.days[0])]}),
    "no word": lambda request: changed(request, solution=None),
    "long word": lambda request: changed(request, solution="cigar\n"),
    "bad day": lambda request: changed(request, print_date="Tuesday"),
    "other day": lambda request: changed(request, print_date="2021-06-18"),
    "cut off": lambda request: Reply([b'[{"solution":'], headers=[("Content-Length", 4000)]),
    "too long": lambda request: Reply(changed(request).body + b" " * web.MAX_REPLY_BYTES),
    "endless": lambda request: Reply(itertools.repeat(b" " * 4096)),
    "endless error": lambda request: Reply(itertools.repeat(b" " * 4096), 500),
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_one_bad_day_spoils_its_range_but_costs_no_other_day(stand_in, fault):
    bad = RECENT[-1]
    stand_in.fault = lambda request: fault(request) if bad in request.days else None
    message = "127.0.0.1 did not give every answer, so 1 day is missing."
    assert fetched(stand_in.url) == (answers_on(RECENT[:-1]), message)


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_broken_service_is_soon_left_alone(stand_in, fault):
    stand_in.fault = fault
    entries, message = fetched(stand_in.url, EVERY_DAY)
    assert not entries and "2,016 days are missing" in message
    assert len(stand_in.requests) <= 2 * MAX_FAILURES * 3


def test_a_run_of_bad_days_costs_no_other_day(stand_in):
    bad = set(RECENT[-20:])
    stand_in.fault = lambda request: NOT_FOUND if bad.intersection(request.days) else None
    assert fetched(stand_in.url)[0] == answers_on(RECENT[:-20])


def test_single_days_stand_in_for_ranges(stand_in):
    days = EVERY_DAY[:400]
    stand_in.fault = lambda request: NOT_FOUND if request.is_range else None
    assert fetched(stand_in.url, days) == (answers_on(days), None)
    assert len(stand_in.requests) == 400 + MAX_FAILURES


def test_only_what_a_range_lacks_is_asked_for_again(stand_in):
    def fault(request):
        if request.is_range:
            return json_reply([None, *map(puzzle_on, request.days[1:])])

    stand_in.fault = fault
    assert fetched(stand_in.url) == (answers_on(RECENT), None)
    assert len(stand_in.requests) == 6


def test_a_passing_error_is_retried(stand_in):
    stand_in.fault = lambda request: Reply(status=502) if len(stand_in.requests) == 1 else None
    assert fetched(stand_in.url) == (answers_on(RECENT), None)
    assert len(stand_in.requests) == 4


@pytest.mark.parametrize(
    ("status", "wait", "cause"),
    [(403, 0, "refused"), (429, 0, "try later"), (429, 2, "try later"), (503, 3600, "try later")],
)
def test_a_refusal_ends_it_and_keeps_what_arrived(stand_in, status, wait, cause):
    refusal = Reply(status=status, headers=[("Retry-After", wait)] if wait else [])
    stand_in.fault = lambda request: refusal if stand_in.requests[1:] else None
    batches = download(RECENT, TODAY, Event(), stand_in.url)
    assert len(next(batches)) == 31
    with pytest.raises(DownloadError, match=f"{cause}.*62 days are missing") as raised:
        next(batches)
    assert (len(stand_in.requests), raised.value.retry_after) == (2, wait)


def test_requests_are_paced_and_keep_to_a_short_retry_after(stand_in, monkeypatch):
    monkeypatch.setattr(web, "PAUSE_SECONDS", 0.5)
    busy = Reply(status=503, headers=[("Retry-After", 7)])
    stand_in.fault = lambda request: busy if len(stand_in.requests) == 2 else None
    assert fetched(stand_in.url, cancel=(pauses := Pauses())) == (answers_on(RECENT), None)
    assert pauses.seconds == [0, 0.5, 7, 0.5]


def dripping(start, hung_up):
    try:
        yield start
        for _ in range(3000):
            time.sleep(0.01)
            yield b" "
    except GeneratorExit:
        hung_up.set()


DRIPS = [b"HTTP/1.1 200 OK\r\nSlow:", b"HTTP/1.1 200 OK\r\nContent-Length: 9000\r\n\r\n"]


@pytest.mark.parametrize("start", DRIPS, ids=["headers", "body"])
def test_a_dripping_reply_is_hung_up_on_at_the_deadline(stand_in, monkeypatch, start):
    monkeypatch.setattr(web, "MAX_REQUEST_SECONDS", 0.3)
    hung_up = Event()
    stand_in.fault = lambda request: request.is_range and Reply(dripping(start, hung_up), None)
    assert fetched(stand_in.url, RECENT[:1]) == (answers_on(RECENT[:1]), None)
    assert hung_up.wait(10)


@pytest.mark.parametrize("start", DRIPS, ids=["headers", "body"])
def test_a_dripping_reply_does_not_hold_up_a_cancel(stand_in, monkeypatch, start):
    monkeypatch.setattr(web, "MAX_REQUEST_SECONDS", 60)
    cancel, hung_up = Event(), Event()
    stand_in.fault = lambda _: Timer(0.05, cancel.set).start() or Reply(dripping(start, hung_up), 0)
    assert fetched(stand_in.url, cancel=cancel) == (set(), None)
    assert hung_up.wait(10) and len(stand_in.requests) == 1


def test_a_silent_service_is_given_up(stand_in, monkeypatch):
    monkeypatch.setattr(web, "TIMEOUT", urllib3.Timeout(connect=5, read=0.05))
    monkeypatch.setattr(downloads, "MAX_FRUITLESS_SECONDS", 0.09)
    over = Event()
    stand_in.fault = lambda request: over.wait(10) and None
    entries, message = fetched(stand_in.url, EVERY_DAY)
    over.set()
    assert not entries and message
    assert len(stand_in.requests) <= 4


def test_no_connection_ends_it_at_once():
    # The port is held but not listened on, so it refuses connections.
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        result = fetched(f"http://127.0.0.1:{held.getsockname()[1]}")
    assert result == (set(), "127.0.0.1 could not be reached, so 93 days are missing.")


def test_a_redirect_is_not_followed(stand_in):
    with StandIn() as other:
        stand_in.fault = lambda request: Reply(b"", 302, [("Location", other.url + request.path)])
        assert not fetched(stand_in.url)[0]
    assert not other.requests


def test_cancelling_stops_it_without_an_error(stand_in):
    cancel = Event()
    batches = download(EVERY_DAY, TODAY, cancel, stand_in.url)
    assert set(next(batches)) == answers_on(EVERY_DAY[-31:])
    cancel.set()
    assert not list(batches)
    assert len(stand_in.requests) == 1


@linux_only
def test_https_needs_a_trusted_certificate(secure_stand_in, tmp_path):
    assert fetched(secure_stand_in.url) == (answers_on(RECENT), None)
    with StandIn(tmp_path / "unknown.pem") as stranger:
        entries, message = fetched(stranger.url)
    assert not entries and not stranger.requests
    assert "does not trust the certificate of localhost" in message


@linux_only
def test_the_certificates_of_another_distribution_are_found(secure_stand_in, tmp_path, monkeypatch):
    """A built program's OpenSSL looks where the system that built it keeps them."""
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "absent"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "absent"))
    assert not fetched(secure_stand_in.url)[0]
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [tmp_path / "authority.pem"])
    assert fetched(secure_stand_in.url) == (answers_on(RECENT), None)


def test_the_systems_proxy_is_used(stand_in, monkeypatch):
    secure_url = stand_in.url.replace("http", "https")
    with StandIn() as proxy:
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setenv("http_proxy", proxy.url.replace("//", "//me:p%40ss@"))
        monkeypatch.setenv("https_proxy", proxy.url.removeprefix("http://"))
        assert fetched(stand_in.url) == (answers_on(RECENT), None)
        assert proxy.requests[0].headers["proxy-authorization"] == "Basic bWU6cEBzcw=="
        assert "could not be reached" in fetched(secure_url)[1]
        assert proxy.requests[-1].path == secure_url.removeprefix("https://")
    assert not stand_in.requests


def test_a_proxy_that_cannot_be_used_is_named(stand_in, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("all_proxy", stand_in.url.replace("http", "socks5"))
    assert "proxy setting" in fetched(stand_in.url)[1]
    assert not stand_in.requests


def test_loading_the_module_loads_no_http():
    code = "import sys, solver.player.past.download; print({'ssl', 'urllib3'} & set(sys.modules))"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"set()"
