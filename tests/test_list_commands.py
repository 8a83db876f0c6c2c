"""Lists and other games through the command line, and how a command ends when things go wrong."""

import errno
import io
import json
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from main import main
from solver.commands.arguments import parse_arguments
from solver.commands.setup import Setup
from solver.game.rules import Rules
from solver.words.pools import PoolChoice, make_pool

ROOT = Path(__file__).parents[1]
INPUTS = ROOT / "tests" / "inputs"


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.chdir(INPUTS)

    def run(line, status=0):
        assert main([*line.split(), "--json"]) == status
        printed = capsys.readouterr()
        return (json.loads(printed.out) if printed.out else {}) | {"remarks": printed.err}

    return run


def from_puzzle(number):
    return list(enumerate(["relay", "plane", "amuse", "nylon"], number))


UNDATED = [(None, word) for _, word in from_puzzle(0)]


@pytest.mark.parametrize(
    ("name", "answers", "remark"),
    [
        ("list_title.txt", UNDATED, "“Daily words”"),
        ("past_month_names.txt", UNDATED, "not a full date"),
        ("past_prose.md", [(1, "rebut"), (0, "cigar")], "prose"),
        ("past_guess_and_answer.csv", from_puzzle(2010), "“guess”, was left out"),
        ("past_two_blocks.csv", from_puzzle(1980), "Another column, “word”, was left out"),
        ("past_number_settles_date.csv", from_puzzle(1570), "Took 4"),
        ("past_no_year.csv", [(1, "rebut"), (0, "cigar")], "Took 2"),
        ("past_table.md", [(0, "cigar"), (1, "rebut")], "Took 2"),
        ("past_keyed_by_number.json", [(0, "cigar")], "Took 1"),
        ("past_keyed_by_word.json", [(0, "cigar"), (1, "rebut")], "Took 2"),
        ("past_one_day.json", [(1, "rebut")], "Took 1"),
        ("past_used_flag.csv", [(None, "aback")], "“is_used”"),
    ],
)
def test_past_answers_in_the_forms_of_real_files(run, name, answers, remark):
    result = run(f"past {name}")
    assert [(each["number"], each["word"]) for each in result["answers"]] == answers
    assert remark in result["remarks"]


def test_one_players_sheet_with_a_column_of_answers_gives_past_answers(run):
    answers = run("past past_guesses_count.csv")["answers"]
    assert [each["word"] for each in answers] == ["relay", "plane", "amuse", "nylon"]


@pytest.mark.parametrize(
    ("line", "candidates"),
    [
        ("ΛΟΓΟΣ=YBBBY --answers list_greek.txt", ["σκαλα"]),
        ("λογος=YBBBY --answers list_greek.txt", ["σκαλα"]),
        ("KADIN=YGBGB --answers list_turkish.txt", ["balık", "çakıl"]),
        ("KADIN=YGBGB --answers list_turkish_upper.txt", ["balık", "çakıl"]),
        ("kadın=YGYBB --answers list_turkish_upper.txt", []),
        ("KADIN=YGBBB --answers list_turkish_upper.txt --guess VAKİT", ["vakit"]),
        ("pasta=BYBBB --answers list_portuguese.txt", ["lugar"]),
        ("pasta=BYBBB --answers list_portuguese.txt --ignore-accents", ["irmao", "lugar"]),
        ("pasta=BYBBB --answers list_portuguese.txt --language pt", ["irmao", "lugar"]),
        ("SEÑOR=GYYYB DUEÑO=BGGGG --language es", ["sueño"]),
    ],
)
def test_other_alphabets(run, line, candidates):
    result = run(f"advise {line}", status=0 if candidates else 1)
    assert sorted(result["candidates"]) == candidates
    assert "Not in word list" not in result["remarks"]


def test_a_turkish_word_is_shown_with_its_dot(capsys):
    main(["advise", "KADIN=YGBBB", "--answers", str(INPUTS / "list_turkish.txt")])
    printed = capsys.readouterr().out
    assert "Play VAKİT" in printed and "VAKIT" not in printed


def test_other_lengths_are_advised_and_only_with_dictionary_words(run):
    assert {"planed", "planer"} <= set(run("advise planet=GGGGGB")["candidates"])
    corpus = make_pool(PoolChoice(language="es")).corpus
    result = run("advise señor=BYBBB ábaco=BBBBB --language es --seconds 0")
    for word in (each["word"] for each in result["suggestions"]):
        assert word in result["candidates"] or corpus.probes[corpus.index(word)]


def test_no_opener_is_a_word_that_a_site_may_refuse(run):
    corpus = make_pool(PoolChoice(language="de", length=8)).corpus
    openers = run("advise --language de --length 8 --seconds 0")["suggestions"]
    assert openers and all(corpus.probes[corpus.index(each["word"])] for each in openers)


def test_a_turkish_list_is_replayed(run):
    result = run("replay list_turkish_upper.txt --answers list_turkish.txt")
    assert (result["games"], result["lost"]) == (5, 0)


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("", Rules()),
        ("--length 7 --tries 4 --hard", Rules(7, 4, hard=True)),
        ("planet=BBYBGG", Rules(6)),
        ("größe=BBBBBB --language de", Rules(6)),
        ("--boards 8", Rules(5, 13, 8)),
        ("slate=BBYBG,-", Rules(5, 7, 2)),
        ("tree=BBYB,GBBB,-,BBBY --tries 10", Rules(4, 10, 4)),
        ("slate=b,b,y,b,g", Rules()),
    ],
)
def test_flags_and_rows_settle_the_rules(line, rules):
    setup = Setup(parse_arguments(["advise", *line.split()]))
    assert setup.rules == rules
    for row in setup.rows:
        assert (len(row.word), len(row.colourings)) == (rules.length, rules.boards)


def test_a_list_settles_the_length_and_is_read_once(tmp_path, capsys):
    (tmp_path / "six").write_text("planet banana")
    options = parse_arguments(["advise", "--answers", str(tmp_path / "six")])
    assert Setup(options, tmp_path / "six").rules == Rules(6)
    assert capsys.readouterr().err.count("Took 2 words") == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("planet=BBYBG", "6 letters but 5 colours"),
        ("slate=BBYBG,BBYB", "5 letters but 4 colours"),
        ("cat=BBY", "3 letters, but a word has 4 to 11"),
        ("slate=BBYBG planet=BBYBGG", "6 letters, but the words of this game have 5"),
        ("slate=BBYBG --length 6", "5 letters, but the words of this game have 6"),
        ("slate=BBYBG,-,-", "3 colourings, but a game has 1, 2, 4 or 8"),
        ("slate=BBYBG,-,-,- --boards 2", "4 colourings, but this game has 2 boards"),
        ("slate=-,-", "no colours"),
        ("--boards 2 --hard", "one board"),
        ("planet=BBYBGG --answers list_greek.txt", "5 letters, not 6"),
        ("--language nl --length 9", "4 to 8 letters"),
    ],
)
def test_a_game_that_does_not_add_up_names_the_cause(run, line, cause):
    assert cause in run(f"advise {line}", status=2)["remarks"]


@pytest.mark.parametrize(
    ("line", "piped", "key", "size"),
    [
        ("past -", "cigar rebut", "answers", 2),
        ("advise --answers -", "cigar rebut", "candidates", 2),
        ("read -", "slate=BBYBG", "rows", 1),
    ],
)
def test_a_dash_is_standard_input(run, monkeypatch, line, piped, key, size):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
    assert len(run(line)[key]) == size
    monkeypatch.setattr(sys, "stdin", None)
    assert "no standard input" in run(line, status=2)["remarks"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="only Linux has a full disk at hand")
@pytest.mark.parametrize("line", ["advise spill=BBGGG", "--version", "--help"])
def test_a_full_disk_gives_one_line(line):
    command = [sys.executable, ROOT / "main.py", *line.split()]
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
        assert subprocess.run(command, stdout=full, stderr=full).returncode == 2
    assert result.returncode == 2
    assert result.stderr == "wordle-helper: Cannot write the output: No space left on device.\n"


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_ends_quietly(monkeypatch, capsys, tmp_path, number):
    with (tmp_path / "pipe").open("w") as file:
        closed = Mock(fileno=file.fileno, **{"write.side_effect": OSError(number, "closed")})
        monkeypatch.setattr(sys, "stdout", closed)
        assert main(["advise", "abide=GGGGG"]) == 0
    assert not capsys.readouterr().err


@pytest.mark.parametrize("module", ["argparse", "numpy", "PySide6"])
def test_an_interruption_at_start_up_gives_one_line(module):
    script = f"""
import signal, sys, main
def hook(event, details):
    if event == "import" and details[0].startswith({module!r}):
        signal.raise_signal({signal.SIGINT})
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(hook)
sys.exit(main.main())
"""
    command = [sys.executable, "-c", script, "--self-test"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (130, "wordle-helper: Interrupted.\n")
