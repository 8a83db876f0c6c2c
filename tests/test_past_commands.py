"""`past`, and the options that give the other commands a past and a day."""

import json
import math
from datetime import date, timedelta
from pathlib import Path

import pytest

from main import main
from solver.game.puzzles import puzzle_number
from tests.stand_in import NOT_FOUND, answer_on

LISTING = "number,date,word\n1800,2026-05-24,bound\n1801,2026-05-25,guano\n"


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main([*map(str, arguments), "--json"]) == status
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def written(tmp_path):
    def written(text, name="past.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return str(tmp_path / name)

    return written


def test_past_lists_a_file(run, written, capsys):
    assert main(["past", written(LISTING)]) == 0
    assert capsys.readouterr().out == LISTING
    first = {"number": 1800, "date": "2026-05-24", "word": "bound"}
    assert run("past", written(LISTING))["answers"][0] == first
    undated = {"number": None, "date": None, "word": "cigar"}
    assert run("past", written("cigar")) == {"answers": [undated]}


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("past_split_date.csv", range(620, 628)),
        ("past_marked_dates.txt", range(3, -1, -1)),
        ("past_nested_numbers.json", range(3, -1, -1)),
        ("past_number_date_clash.csv", range(1406, 1399, -1)),
    ],
)
def test_every_word_gets_its_puzzle(run, name, numbers):
    answers = run("past", Path(__file__).parent / "inputs" / name)["answers"]
    assert [answer["number"] for answer in answers] == list(numbers)


def test_an_undated_listing_reads_back(run, written, capsys):
    main(["past", written("cigar\nrebut")])
    answers = run("past", written(capsys.readouterr().out))["answers"]
    assert [answer["word"] for answer in answers] == ["cigar", "rebut"]


def test_past_downloads_from_the_first_puzzle_to_yesterday(run, stand_in):
    answers = run("past", "--download", "--source", stand_in.url)["answers"]
    assert [answer["number"] for answer in answers] == list(range(puzzle_number(date.today())))


def test_missing_days_exit_with_one_and_keep_the_rest(stand_in, capsys):
    kept, lost = (date.today() - timedelta(days) for days in (2, 1))
    stand_in.fault = lambda request: NOT_FOUND if lost in request.days else None
    assert main(["past", "--download", "--since", str(kept), "--source", stand_in.url + "/"]) == 1
    printed = capsys.readouterr()
    assert printed.out.split()[1:] == [f"{puzzle_number(kept)},{kept},{answer_on(kept)}"]
    assert "1 day is missing" in printed.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("past", "required"),
        ("past words.txt --since 2026-01-01", "need --download"),
        ("past words.txt --source 127.0.0.1", "http://"),
        ("past words.txt --source http://127.0.0.1:port", "http://"),
        ("advise --date 2026-02-30", "not a day"),
        ("advise --date 2021-06-18", "before the first puzzle"),
        ("advise --past words.txt --ignore-past", "not allowed"),
    ],
)
def test_bad_options_name_their_cause(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert cause in capsys.readouterr().err


def test_the_date_decides_which_past_answers_count(run, written):
    def likeliest(*options):
        return run("advise", "crane=BBBBY", "moist=YYYBB", *options)["candidates"][0]

    # Both words are repeats on the second day, and the older answer is the likelier repeat.
    past = written("date,word\n2026-05-24,emoji\n2021-06-19,demoi")
    assert likeliest("--past", past, "--date", "2026-05-24") == "emoji"
    assert likeliest("--past", past, "--date", "2026-05-25") == "demoi"


def test_undated_answers_count_on_any_date_with_a_remark(written, capsys):
    main(["advise", "guard=GGGBB", "--past", written("guano"), "--date", "2026-01-01"])
    assert "taken to be from before 2026-01-01" in capsys.readouterr().err


def test_surprise_is_the_mean_of_the_answers_bits(run, written):
    answers = written("word,frequency\nbound,1\nguano,3", "answers.csv")
    result = run("replay", written(LISTING), "--answers", answers)
    assert result["surprise_bits"] == pytest.approx((2 + math.log2(4 / 3)) / 2)
    assert run("replay", written("cigar"), "--answers", answers)["surprise_bits"] is None


@pytest.mark.parametrize(
    ("command", "module"),
    [("replay", "solver.commands.replay"), ("review", "solver.commands.setup")],
)
def test_everyday_reaches_the_position(written, monkeypatch, command, module):
    def stop(*_, everyday):
        raise LookupError(everyday)

    monkeypatch.setattr(f"{module}.Position", stop)
    subject = written(LISTING) if command == "replay" else "abide=GGGGG"
    with pytest.raises(LookupError, match="True"):
        main([command, subject, "--everyday"])
