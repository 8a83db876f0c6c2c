import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager, suppress
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from solver.game.rules import Rules
from solver.player.attempt import BOARD_GAMES, Puzzle
from solver.player.profile import OPENERS, RESULTS, SHELVES
from solver.player.results import Result, Scores
from solver.player.storage.database import FORMAT_VERSION, salvage
from solver.player.storage.store import FILE_NAME
from solver.words.entries import Entry
from solver.words.pools import OwnWords
from tests.solver.positions import rows_of
from tests.solver.saved import FORMAT_1, FORMAT_2, FORMAT_3, opened, run_sql

TODAY = date(2026, 12, 26)
WON = rows_of("tarse=YYBBB abbot=GGGGG")


def fixture_in(folder, fixture, *spoilers):
    run_sql(folder / FILE_NAME, ";".join([fixture.read_text("utf-8"), *spoilers]))
    return folder / FILE_NAME


def query(path, statement):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(statement).fetchall()


def assert_holds_the_fixtures_data(profile):
    assert (profile.store.reports, profile.store.obstacle) == ([], "")
    attempt = profile.last_attempt(TODAY)
    game = attempt.game
    assert (game.rows, game.pending, game.rules.hard) == (rows_of("slate=BBYBG"), "abide", True)
    assert (game.notes.ruled_out, attempt.begun) == ("q", date(2026, 12, 25))
    assert (attempt.puzzle.pool, profile.settings.theme) == ("palabras.csv", "dark")
    first = Result(date(2026, 12, 24), 2, WON, answer="abbot", scores=Scores(0.1, 1.2))
    assert profile.record.results[0] == first
    assert profile.listed_past == {Entry("abhor"), Entry("abode", day=date(2026, 1, 2))}
    words = OwnWords(("señor", "sueño"), (2.5, None), ("dueño",))
    assert profile.lists["palabras.csv"].words == words


def test_format_1_opens_whole_and_a_copy_is_kept(tmp_path):
    path = fixture_in(tmp_path, FORMAT_1)
    games = query(path, "SELECT * FROM games")
    for _ in range(2):
        with opened(tmp_path) as profile:
            assert_holds_the_fixtures_data(profile)
            assert profile.store.get(RESULTS).keys() == {profile.record.results[0].key}
    [copy] = tmp_path.glob("wordle-helper-*")
    assert (query(copy, "SELECT * FROM games"), query(copy, "PRAGMA user_version")) == (
        games,
        [(1,)],
    )
    assert query(path, "PRAGMA user_version") == [(FORMAT_VERSION,)]


def test_format_2_opens_whole(tmp_path):
    fixture_in(tmp_path, FORMAT_2)
    with opened(tmp_path) as profile:
        assert_holds_the_fixtures_data(profile)
        record = profile.record
        assert (record.totals.played, record.longest_streak) == (102, 42)
        assert [(each.guesses, each.late) for each in record.results[1:]] == [
            (4, False),
            (2, False),
        ]
        assert record.results[-1].scores == Scores(0.25, -0.5, 80, 21)
        assert (
            str(profile.attempt(BOARD_GAMES["Dordle"], TODAY).game.rows[0]) == "slate=BBBBY,BGBYB"
        )
        italian = Puzzle(rules=Rules(6), language="it")
        assert profile.choice(italian, TODAY).refused == {"strada"}
        assert len(profile.store.get(OPENERS)) == 1


def test_format_2_keeps_the_result_that_counted_and_lists_the_other(tmp_path):
    later = """INSERT INTO items SELECT shelf, '2026-12-25/0/5', json_set(value, '$.guesses', 5,
        '$.recorded', '2026-12-27T08:00:00+01:00') FROM items WHERE key = '2026-12-25/0/4'"""
    fixture_in(tmp_path, FORMAT_2, later, "PRAGMA journal_mode = WAL")
    with opened(tmp_path) as profile:
        counted, listed = profile.record.results[1:3]
        assert (profile.record.by_day[counted.day].guesses, listed.guesses) == (4, 5)
        profile.remove_results([listed], counted.recorded)
        assert (profile.record.results[1], profile.record.totals.played) == (counted, 102)
    assert query(tmp_path / FILE_NAME, "PRAGMA journal_mode") == [("delete",)]
    assert query(tmp_path / "wordle-helper-format-2.sqlite", "PRAGMA user_version") == [(2,)]


def test_format_3_opens_whole(tmp_path):
    fixture_in(tmp_path, FORMAT_3)
    with opened(tmp_path) as profile:
        assert not profile.store.reports
        results = [(each.day.day, each.text) for each in profile.record.results]
        assert results == [(7, "2/6"), (8, "5/6"), (9, "4/6")]
        assert profile.record.latest[date(2026, 3, 6), 0].removed
        assert "whole game" in profile.last_attempt(date(2026, 3, 10)).doubt


def test_format_3_is_written_as_it_was_read(tmp_path):
    path = fixture_in(tmp_path / "old", FORMAT_3)
    with opened(path.parent) as old, opened(tmp_path / "not yet" / "new") as new:
        for shelf in SHELVES:
            new.store.put(shelf, old.store.get(shelf))
        assert all(result.key == key for key, result in new.store.get(RESULTS).items())
    for statement in ("SELECT * FROM items ORDER BY shelf, key", "PRAGMA user_version"):
        assert query(new.store.path, statement) == query(path, statement)


def test_format_1_loses_none_of_a_days_games(tmp_path):
    game = "INSERT INTO games VALUES ('{}', '2026-12-24', '{}', 0, 'drill', 0.5, NULL)"
    fixture_in(tmp_path, FORMAT_1, game.format("b", "drill=GGGGG"), game.format("c", "drill=GGGGG"))
    with opened(tmp_path) as profile:
        record = profile.record
        assert (record.totals.played, record.longest_streak) == (3, 1)
        assert [result.extra for result in record.results] == [0, 1, 2]
        assert Entry("drill") in profile.choice(Puzzle(day=date.today()), date.today()).past
        assert record.by_day[date(2026, 12, 24)].rows == WON


def test_format_1_keeps_the_chosen_words_without_a_board(tmp_path):
    older = "UPDATE state SET value = json_remove(value, '$.theme')"
    fixture_in(tmp_path, FORMAT_1, "DELETE FROM state WHERE name = 'game'", older)
    with opened(tmp_path) as profile:
        assert profile.last_attempt(TODAY).puzzle.pool == "palabras.csv"


def test_format_1_keeps_a_daily_board_a_practice_game_and_the_clone_setting(tmp_path):
    daily = "UPDATE state SET value = replace(value, 'palabras.csv', 'nyt')"
    practice = """INSERT INTO state SELECT 'practice',
        json_set(value, '$.kind', 'practice', '$.answer', 'abide') FROM state WHERE name = 'game'"""
    fixture_in(tmp_path / "a", FORMAT_1, daily, practice)
    with opened(tmp_path / "a") as profile:
        attempt = profile.last_attempt(TODAY)
        assert (attempt.game.answer, attempt.puzzle.day) == ("abide", date(2026, 12, 25))
        assert profile.attempt(attempt.puzzle, TODAY).game.pending == "abide"
    clone = "UPDATE state SET value = json_set(value, '$.ignore_past', json('true'))"
    fixture_in(tmp_path / "b", FORMAT_1, daily, clone)
    with opened(tmp_path / "b") as profile:
        attempt = profile.last_attempt(TODAY)
        assert (attempt.game.pending, profile.choice(attempt.puzzle, TODAY).past) == (
            "abide",
            set(),
        )


@pytest.mark.parametrize(
    ("spoiler", "noun"),
    [
        ("UPDATE state SET value = substr(value, 1, 50) WHERE name = 'game'", "board"),
        (
            "UPDATE state SET value = json_insert(value, '$.lines[#]', value -> '$.lines[0]')",
            "board",
        ),
        ("UPDATE state SET value = json_replace(value, '$.on_top', 'yes')", "setting"),
        ("INSERT INTO games VALUES (1, '2026-13-45', 'abbot=GGGGG', 0, '', 6, 7)", "recorded game"),
        ("INSERT INTO games VALUES (1, 2, x'ff', 4, 5, 6, 7)", "recorded game"),
        ("INSERT INTO past VALUES ('crane', 'soon')", "past answer"),
        ("INSERT INTO lists VALUES ('odd', '[')", "word list"),
    ],
)
def test_a_bad_value_of_format_1_costs_only_itself(tmp_path, spoiler, noun):
    path = fixture_in(tmp_path, FORMAT_1, spoiler)
    with opened(tmp_path) as profile:
        [report] = profile.store.reports
        assert f"read 1 {noun} in" in report
        assert (len(profile.record.results), len(profile.listed_past)) == (1, 2)
        assert (profile.settings.theme, list(profile.lists)) == ("dark", ["palabras.csv"])
    assert len(query(path, "SELECT * FROM items WHERE shelf = 'damaged'")) == 1


def test_any_one_bad_value_is_kept_and_leaves_the_others_alone(tmp_path):
    dice = random.Random(1)
    items = query(fixture_in(tmp_path, FORMAT_2), "SELECT * FROM items")
    for number, (shelf, key, text) in enumerate(items):
        bad = dice.choice([text[: len(text) // 2], "5", "null", "", "[[" * 9999])
        spoiler = f"UPDATE items SET value = '{bad}' WHERE (shelf, key) = ('{shelf}', '{key}')"
        path = fixture_in(tmp_path / str(number), FORMAT_2, spoiler)
        with opened(path.parent) as profile:
            assert len(profile.store.reports) == 1
            profile.choice(profile.last_attempt(TODAY).puzzle, TODAY)
        [(kept_on, _, kept)] = set(after := query(path, "SELECT * FROM items")) - set(items)
        assert (kept_on, kept, len(after)) == ("damaged", bad, len(items))


def record_days(profile, days):
    profile.decide(Result(TODAY - timedelta(back), 2, WON) for back in range(days))


@pytest.mark.parametrize(
    ("spoil", "least_kept"),
    [
        (lambda data: b"not a database" * 99, 0),
        (lambda data: data[: len(data) // 2], 300),
        (lambda data: data[: 20 * 4096] + bytes(4096) + data[21 * 4096 :], 950),
    ],
    ids=["overwritten", "cut off", "a hole"],
)
def test_a_damaged_file_is_set_aside_and_what_can_be_read_is_kept(tmp_path, spoil, least_kept):
    with opened(tmp_path) as profile:
        record_days(profile, 1000)
    path = tmp_path / FILE_NAME
    path.write_bytes(damaged := spoil(path.read_bytes()))
    with opened(tmp_path) as profile:
        [aside] = tmp_path.glob("wordle-helper-*.sqlite")
        assert (aside.read_bytes(), aside.name in profile.store.reports[0]) == (damaged, True)
    with opened(tmp_path) as profile:
        assert not profile.store.reports
        assert len(profile.record.results) >= least_kept


def test_a_file_that_fails_only_sqlites_own_check_is_set_aside_too(tmp_path):
    path = fixture_in(tmp_path, FORMAT_3)
    data = bytearray(path.read_bytes())
    data[39] = 5  # The header's count of free pages.
    path.write_bytes(data)
    with opened(tmp_path) as profile:
        assert (len(profile.record.results), "damaged" in profile.store.reports[0]) == (3, True)


def test_a_missing_table_of_format_1_costs_only_that_table(tmp_path):
    fixture_in(tmp_path, FORMAT_1, "DROP TABLE past")
    with opened(tmp_path) as profile:
        assert (len(profile.record.results), profile.settings.theme) == (1, "dark")
        assert "damaged" in profile.store.reports[0]


def test_a_file_from_a_newer_version_is_left_alone(tmp_path):
    path = fixture_in(tmp_path, FORMAT_2, f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    content = path.read_bytes()
    with opened(tmp_path) as profile:
        record_days(profile, 1)
    assert ("newer version" in profile.store.obstacle, path.read_bytes()) == (True, content)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of files")
def test_a_full_disk_is_tried_again(tmp_path):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with opened(tmp_path) as profile:
        record_days(profile, 1000)
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, limits[1]))
        try:
            profile.store.sync()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert profile.store.obstacle
        assert profile.at_risk
    with opened(tmp_path) as profile:
        assert len(profile.record.results) == 1000


def test_a_locked_file_holds_back_only_what_has_changed(tmp_path):
    path = fixture_in(tmp_path, FORMAT_3)
    with opened(tmp_path) as profile, closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        profile.configure(on_top=True)
        profile.store.sync()
        assert profile.store.obstacle == "another program is using the file"
        assert not profile.at_risk
        saved = profile.record.results[0]
        profile.decide([new := Result(TODAY, 3)])
        assert [profile.store.is_saved(RESULTS, each.key) for each in (saved, new)] == [True, False]


def test_looking_at_the_file_needs_no_lock_and_what_another_window_deletes_is_gone(tmp_path):
    path = fixture_in(tmp_path, FORMAT_3)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        other.execute("DELETE FROM items WHERE shelf = 'results'")
        with opened(tmp_path) as profile:
            assert (profile.store.obstacle, len(profile.record.results)) == ("", 3)
            other.commit()
            profile.store.sync()
            assert profile.record.results == []


def test_a_data_file_in_wal_mode_is_read_with_its_log(tmp_path):
    path = fixture_in(tmp_path, FORMAT_2, "PRAGMA journal_mode = WAL")
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("INSERT INTO items VALUES ('past', 'new', '')")
        assert ("past", "new") in salvage(path)[0]


def test_a_migration_that_cannot_be_written_still_shows_the_data_and_is_tried_again(tmp_path):
    path = fixture_in(tmp_path, FORMAT_1, "PRAGMA journal_mode = WAL")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with opened(tmp_path) as profile:
            assert profile.store.obstacle
            assert len(profile.record.results) == 1
            profile.store.sync()
            other.close()
    assert query(path, "PRAGMA user_version") == [(FORMAT_VERSION,)]
    assert len(list(tmp_path.glob("wordle-helper-*"))) == 1


@contextmanager
def bound_by_permissions():
    """Gives a folder, to a user whom its permissions stop."""
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if as_root:
        os.seteuid(65534)
    try:
        with TemporaryDirectory() as name:
            yield Path(name)
    finally:
        if as_root:
            os.seteuid(0)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_a_read_only_file_is_shown_and_saving_resumes_once_it_can(journal):
    script = f"{FORMAT_2.read_text('utf-8')} PRAGMA journal_mode = {journal}"
    with bound_by_permissions() as folder:
        run_sql(path := folder / FILE_NAME, script)
        path.chmod(0o444)
        with suppress(PermissionError), path.open("ab"):
            pytest.skip("Wine, run as root, writes to any file")
        with opened(folder) as profile:
            assert len(profile.record.results) == 3
            profile.decide([Result(date(2026, 1, 1), 3)])
            profile.store.sync()
            assert "read-only" in profile.store.obstacle
            assert (len(profile.record.results), profile.at_risk) == (4, True)
            path.chmod(0o644)
        assert (profile.store.obstacle, profile.at_risk) == ("", False)
        assert len(query(path, "SELECT * FROM items WHERE shelf = 'results'")) == 4


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
@pytest.mark.parametrize("blocked", [False, True])
def test_a_deleted_folder_is_filled_again(tmp_path, blocked):
    folder = tmp_path / "data"
    with opened(folder) as profile, opened(folder) as other_window:
        record_days(profile, 3)
        profile.store.sync()
        shutil.rmtree(folder)
        if blocked:
            folder.write_text("a file where the folder should be")
            profile.store.sync()
            assert not profile.store.is_saved(RESULTS, profile.record.results[0].key)
            folder.unlink()
        record_days(other_window, 1)
    with opened(folder) as profile:
        assert len(profile.record.results) == 3


def test_only_real_damage_is_called_damage(tmp_path, monkeypatch):
    path = fixture_in(tmp_path / "100% #1", FORMAT_2)
    connect = sqlite3.connect
    with monkeypatch.context() as patch:
        # This is the error that SQLite gives for the address of a Windows share.
        patch.setattr(sqlite3, "connect", lambda *_, **__: connect("file://share/x", uri=True))
        with opened(path.parent) as profile:
            assert (bool(profile.store.obstacle), profile.store.reports) == (True, [])
    assert list(path.parent.iterdir()) == [path]
    with opened(path.parent) as profile:
        assert_holds_the_fixtures_data(profile)


def test_everyday_words_are_on_until_the_player_chooses(tmp_path):
    with opened(tmp_path / "new") as profile:
        settings = profile.settings
        assert [name for name in settings.__struct_fields__ if getattr(settings, name) is True] == [
            "everyday"
        ]
        profile.configure(everyday=False)
    stored_off = "INSERT INTO items VALUES ('settings', 'everyday', '{}')"
    fixture_in(tmp_path / "old", FORMAT_2, stored_off)
    for folder in ("new", "old"):
        with opened(tmp_path / folder) as profile:
            assert not profile.settings.everyday
