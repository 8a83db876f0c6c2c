"""`history`, and the commands that must not take a history for a list of words."""

import json
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from main import main
from solver.player.results import Result, export_csv

TESTS = Path(__file__).parent
SAMPLES = {
    "whatsapp_android_us.txt": ("Player A", "498:4 499:X 500:3 501:2"),
    "whatsapp_ios_de.txt": ("Player A", "256:5 257:4 259:X"),
    "imessage.txt": ("Me", "961:3* 962:6* 964:4*"),
    "discord.csv": ("Player A", "1230:4 1232:X 1233:3"),
    "telegram.json": ("Player A", "1120:3 1121:4"),
    "slack.json": ("UPLAYERA", "270:3* 271:4*"),
    "sheet_long.csv": ("alpha", "610:4 611:X 613:3 614:5"),
    "sheet_wide.csv": ("B", "820:3 821:6 822:2 824:X 825:4"),
    "nyt_moogle.json": (None, "880:4*"),
    "nyt_games_state.json": (None, "1700:X 1701:3"),
}


def sample(name):
    return str(TESTS / "inputs" / f"history_{name}")


@pytest.fixture
def history(capsys):
    def run(path, player=None):
        assert main(["history", str(path), "--json", *(["--player", player] * bool(player))]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def shown(report):
    games = report["games"]
    return " ".join(f"{one['number']}:{one['guesses'] or 'X'}{'*' * one['hard']}" for one in games)


@pytest.mark.parametrize("name", SAMPLES)
def test_each_form_gives_its_games(history, name):
    player, games = SAMPLES[name]
    assert shown(history(sample(name), player)) == games


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("command", [["past"], ["advise", "--past"]], ids=" ".join)
def test_no_form_is_taken_for_past_answers(capsys, name, command):
    assert main([*command, sample(name)]) == 2
    assert "a history of played games" in capsys.readouterr().err


def test_several_players_are_listed_with_no_games(history, capsys):
    players = ["Player A", "Player B"]
    assert history(sample("discord.csv")) == {"players": players, "games": [], "totals": None}
    assert main(["history", sample("discord.csv"), "--player", "C"]) == 2
    assert "The players are “Player A”, “Player B”" in capsys.readouterr().err


def test_the_totals(history):
    totals = {"played": 200, "wins": 196, "current_streak": 9, "max_streak": 31}
    assert history(sample("nyt_moogle.json"))["totals"] == totals


def test_the_apps_own_export(history, tmp_path):
    results = [Result(date(2021, 7, day), n, hard=n == 6) for day, n in enumerate((6, None, 1), 1)]
    (tmp_path / "record.csv").write_bytes(export_csv(results).encode("utf-8-sig"))
    assert shown(history(tmp_path / "record.csv")) == "12:6* 13:X 14:1"


@pytest.mark.parametrize(("version", "games"), [(1, "2014:2"), (2, "2014:2 2015:4 2016:2*")])
def test_a_data_file_is_read_and_left_as_it_is(history, tmp_path, version, games):
    with closing(sqlite3.connect(path := tmp_path / "data.sqlite")) as database:
        database.executescript((TESTS / "gui" / f"format_{version}.sql").read_text("utf-8"))
    before = path.read_bytes()
    assert shown(history(path)) == games
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)
