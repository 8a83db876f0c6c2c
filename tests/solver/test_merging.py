"""Restore, two windows and Import history."""

import pytest

from solver.game.puzzles import puzzle_number
from solver.game.rules import InputError
from solver.player import merging
from solver.player.merging import Import, read_backup
from solver.player.profile import REFUSED, RESULTS, OwnList
from solver.player.record import Baseline
from solver.player.results import Result
from solver.readers.history.games import NytTotals, PlayedGame
from solver.words.entries import Entry
from solver.words.pools import OwnWords
from tests.solver.player import TODAY, WON, day
from tests.solver.positions import rows_of
from tests.solver.saved import FORMAT_1, FORMAT_2, FORMAT_3, run_sql


def games(*days, guesses=4, **marks):
    return [PlayedGame(puzzle_number(day(each)), guesses, **marks) for each in days]


def figures(clock, played=100):
    return Baseline(day(-1), clock(), played, 100 * bool(played), 0, 0, (0, 0, played, 0, 0, 0))


def test_restoring_an_older_backup_undoes_no_later_decision(player, clock):
    player.set_results(*(Result(day(-back), None if back == 3 else 3) for back in range(1, 6)))
    player.profile.set_baseline(figures(clock))
    player.profile.add_past([Entry("qzxvj", day=day(-1))])
    player.play("tarse=YYBBB")
    backup = player.back_up()
    player.play("abbot=GGGGG")
    player.set_results(Result(day(-3), 4))
    player.take_off(-5)
    clock.move(minutes=1)
    player.profile.set_baseline(figures(clock, played=0))
    player.profile.add_past([Entry("crane", day=day(-1))])
    assert merging.losses(backup, player.profile.record) == []
    player.restore(backup)
    assert player.scores == {-4: "3/6", -3: "4/6", -2: "3/6", -1: "3/6", 0: "2/6"}
    assert (player.streak, player.profile.record.baseline) == (5, None)
    assert player.profile.answers_on(day(-1)) == {"crane"}
    assert player.profile.attempt(player.puzzle, TODAY).game.rows == rows_of(WON)


def test_a_backups_later_decisions_are_listed_and_taken_only_with_consent(start, clock):
    here, there = start("here"), start("there")
    here.set_results(Result(day(-1), 3), Result(day(-2), 3), Result(day(-3), 3))
    here.profile.set_baseline(figures(clock))
    here.take_off(-3)
    for record in (here.profile.record, there.profile.record):
        assert merging.losses(here.back_up(), record) == []
    there.restore(here.back_up())
    clock.move(hours=1)
    there.take_off(-1)
    there.set_results(Result(day(-2), 1), Result(day(-3), 6), Result(day(-4), 2))
    there.profile.set_baseline(figures(clock, 200))
    backup = there.back_up()
    figures_first, *days = merging.losses(backup, here.profile.record)
    assert figures_first == "Your NYT statistics are replaced"
    assert sorted(days) == [
        "8 Mar 2026: 3/6 is replaced with 1/6",
        "9 Mar 2026: 3/6 comes off your record",
    ]
    here.restore(backup, removing=False)
    assert here.scores == {-4: "2/6", -3: "6/6", -2: "3/6", -1: "3/6"}
    assert here.profile.record.baseline.played == 100
    here.restore(backup)
    assert (here.scores, here.profile.record.baseline.played) == (there.scores, 200)


def test_a_correction_made_with_format_2_survives_its_backup(start, tmp_path):
    corrected = """UPDATE items SET key = '2026-12-25/0/2', value = json_set(value, '$.guesses', 2,
        '$.recorded', '2026-12-27T08:00:00+01:00') WHERE key = '2026-12-25/0/4'"""
    for name, script in (("older", ""), ("newer", corrected)):
        run_sql(tmp_path / name / "wordle-helper.sqlite", FORMAT_2.read_text("utf-8") + script)
    backups = [read_backup(tmp_path / name / "wordle-helper.sqlite") for name in ("newer", "older")]
    for name, backup in zip(("older", "newer"), backups, strict=True):
        (player := start(name)).restore(backup)
        assert [each.guesses for each in player.profile.record.ahead] == [2, 2, 2]


def test_restoring_adds_lists_and_settings_but_grants_no_permission(start):
    old, new = start("old"), start("new")
    old.profile.add_list("words", OwnList("words", OwnWords(("crane",))))
    old.configure(updates=True, theme="dark", on_top=True)
    old.profile.add_past([Entry("abbot"), Entry("crane", day=day(-1))])
    old.profile.set_refused(old.puzzle, ["fuzzy"])
    old.play("tarse=YYBBB")
    new.profile.add_list("words", OwnList("words", OwnWords(("slate",))))
    new.configure(theme="light")
    for _ in range(2):
        new.restore(old.back_up())
    assert (list(new.profile.lists), new.rows) == (["words", "words (2)"], "tarse=YYBBB")
    assert (new.settings.updates, new.settings.theme, new.settings.on_top) == (None, "light", True)
    assert new.profile.listed_past == old.profile.listed_past
    assert list(new.profile.store.get(REFUSED).values()) == [("fuzzy",)]


@pytest.mark.parametrize("fixture", [FORMAT_1, FORMAT_2, FORMAT_3])
def test_a_data_file_of_any_format_serves_as_a_backup(tmp_path, fixture):
    run_sql(tmp_path / "file", fixture.read_text("utf-8"))
    backup = read_backup(tmp_path / "file")
    assert (backup.whole, backup.record.results[0].rows) == (True, rows_of(WON))


def test_a_backup_with_one_bad_value_is_not_called_whole(tmp_path):
    bad = "INSERT INTO items VALUES ('past', 'crane/', '5')"
    run_sql(tmp_path / "file", FORMAT_3.read_text("utf-8") + bad)
    assert not read_backup(tmp_path / "file").whole


def test_a_backup_that_is_missing_or_too_large_is_refused(tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"file cannot be read: [A-Z]"):
        read_backup(tmp_path / "file")
    monkeypatch.setattr(merging, "MAX_BACKUP_BYTES", 10**6)
    (tmp_path / "file").write_bytes(bytes(10**6 + 1))
    with pytest.raises(InputError, match="larger than the limit"):
        read_backup(tmp_path / "file")


@pytest.mark.parametrize("kept", [0.3, 0.999])
def test_a_backup_that_is_cut_off_is_not_called_whole(player, tmp_path, kept):
    player.set_results(*(Result(day(-back), 2, rows_of(WON)) for back in range(400)))
    data = player.profile.store.backup()
    (tmp_path / "cut").write_bytes(data[: int(len(data) * kept)])
    backup = read_backup(tmp_path / "cut")
    assert (backup.whole, bool(backup.record.results)) == (False, True)


def test_a_data_file_copied_while_the_app_is_open_is_whole(player, tmp_path):
    player.play(WON)
    assert [path.name for path in player.folder.iterdir()] == ["wordle-helper.sqlite"]
    (tmp_path / "copy").write_bytes(player.profile.store.path.read_bytes())
    assert read_backup(tmp_path / "copy").record.results == player.profile.record.results


@pytest.mark.parametrize("version", [0, 1, 2, 57])
@pytest.mark.parametrize("columns", ["a, b, c", "a", "shelf, key, value"])
def test_another_programs_database_is_refused(tmp_path, version, columns):
    values = ", ".join("'tea'" for _ in columns.split())
    script = f"CREATE TABLE items ({columns}); INSERT INTO items VALUES ({values});"
    script += script.replace("items", "games")
    run_sql(tmp_path / "shop.db", f"{script} PRAGMA user_version = {version}")
    with pytest.raises(InputError, match=r"shop\.db is not a backup"):
        read_backup(tmp_path / "shop.db")


def test_the_later_decision_wins_whichever_window_saves_last(start, clock):
    start().set_results(Result(TODAY, 3))
    held_up, other = start(), start()
    held_up.profile.decide([Result(TODAY, 5)], clock.now.replace(hour=13))
    clock.move(hours=2)
    other.take_off(0)
    held_up.catch_up()
    assert (held_up.scores, start().scores) == ({}, {})


def test_an_import_fills_only_empty_days_and_its_undo_leaves_no_trace(player, clock):
    player.set_results(Result(day(-2), 2), Result(day(-3), 4), Result(day(-4), 6))
    player.take_off(-3)
    player.take_off(-4)
    profile, before = player.profile, player.profile.store.backup()
    history = games(-1, -2, -3, -4) + games(-5, guesses=None, hard=True, archive=True)
    done = Import(profile, merging.new_results(history, profile), figures(clock))
    assert player.scores == {-5: "(X/6*)", -4: "4/6", -2: "2/6", -1: "4/6"}
    again = Import(profile, merging.new_results(history, profile), figures(clock, 200))
    assert (again.results, again.baseline, profile.record.baseline.played) == ([], None, 100)
    done.undo()
    assert profile.store.backup() == before


def test_imported_games_make_a_streak_and_yield_to_any_decision(start):
    old, new = start("old"), start("new")
    old.profile.store.put(RESULTS, {(first := Result(day(-1), 2)).key: first})
    done = Import(new.profile, merging.new_results(games(-1, -2, -3), new.profile), None)
    assert new.streak == 3
    new.restore(old.back_up())
    new.set_results(Result(day(-2), 4))
    done.undo()
    assert new.scores == {-2: "4/6", -1: "2/6"}


def test_the_nyts_totals_need_their_wins_and_are_current_unless_they_bear_a_day(player, clock):
    def baseline(**changes):
        totals = NytTotals(200, 196, 9, 31, (0, 6, 90, 100, 0, 0))._replace(**changes)
        return merging.baseline_of(totals, clock(), player.profile.record)

    assert (baseline().played, baseline().win_percent, baseline().streak) == (200, 98, 9)
    assert (baseline(through=day(-5)).through, baseline().through) == (day(-5), day(-1))
    first_game = NytTotals(1, 1, 1, 1, (0, 0, 1, 0, 0, 0))
    assert baseline(**first_game._asdict()).win_percent == 100
    assert baseline(**NytTotals(0, 0, 0, 0, (0,) * 6)._asdict()).win_percent == 0
    player.play(WON)
    assert baseline().through == TODAY
    with pytest.raises(InputError, match="lacks"):
        baseline(wins_by_guesses=None)


def test_restoring_leaves_a_removed_list_out(player):
    for word in ("crane", "slate"):
        player.profile.add_list(word, OwnList(word, OwnWords((word,))))
    backup = player.back_up()
    player.profile.remove_list("crane")
    player.restore(backup)
    assert list(player.profile.lists) == ["slate"]


def test_a_later_answer_corrects_a_stored_one(player):
    profile = player.profile
    profile.add_past([Entry("qzxvj", day=day(-1)), Entry("abbot", day=day(-2)), Entry("about")])
    earlier = profile.add_past([Entry("crane", day=day(-1)), Entry("abbot", day=day(-2))])
    assert {entry.word for entry in profile.listed_past} == {"crane", "abbot", "about"}
    assert {key: old and old.word for key, old in earlier.items()} == {
        "qzxvj/2026-03-09": "qzxvj",
        "crane/2026-03-09": None,
    }
