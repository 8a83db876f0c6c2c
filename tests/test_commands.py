import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from main import main
from tests.solver.drawing import Look, draw_game
from tests.solver.positions import rows_of

MAIN = Path(__file__).parents[1] / "main.py"


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main([*map(str, arguments), "--json"]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if printed.out else printed.err

    return run


def written(folder, text, name="words.txt"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_advise_proves_the_best_guess(run):
    result = run("advise", "slate=BBBBB", "--pool", "classic", "--threads", 1)
    assert len(result["candidates"]) == 221
    assert result["proven"]
    assert result["suggestions"][0]["expected_guesses"] == pytest.approx(609 / 221)
    assert result["suggestions"][0]["win_chance"] == 1
    assert result["search_seconds"] > 0


def test_rows_may_stand_on_both_sides_of_an_option(run):
    result = run("advise", "crane=BBBBY", "--hard", "MOIST 11100")
    assert result["candidates"] == ["emoji", "demoi"]


def test_one_guess_is_evaluated_alone(run):
    result = run("advise", "spill=BBGGG", "--guess", "FUZZY", "--pool", "classic")
    assert [each["word"] for each in result["suggestions"]] == ["fuzzy"]
    assert result["proven"]


def test_no_time_still_gives_a_ranking(run):
    result = run("advise", "fuzzy=BBBBB", "--seconds", 0)
    assert result["suggestions"]
    assert not result["proven"]


def test_no_word_gives_repairs(run):
    assert ["rigor=BGGGG"] in run("advise", "rigor=YGGGG", status=1)["repairs"][:2]


def test_finished_games_get_no_suggestion(run):
    assert run("advise", "abide=GGGGG")["status"] == "solved"
    assert run("advise", *["fuzzy=BBBBB"] * 6)["suggestions"] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["advise", "slate=BBYB"], "slate=BBYB"),
        (["advise", *["fuzzy=BBBBB"] * 7], "at most 6"),
        (["advise", "--guess", "toolong"], "five letters"),
        (["advise", "cacti=GGYYB", "--hard", "--guess", "caput"], "2 Cs"),
        (["advise", "--answers", "no-such-file"], "does not exist"),
        (["replay", "."], "folder"),
        (["read", "no-such-file"], "does not exist"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, cause):
    assert cause in run(*arguments, status=2)


@pytest.mark.parametrize("arguments", [["--seconds", "nan"], ["--threads", "0"], ["--nonsense"]])
def test_bad_options_exit_with_two(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(["advise", *arguments])


def test_own_lists_in_another_alphabet_with_weights(run, tmp_path):
    answers = written(tmp_path, "palabra,frecuencia\nSUEN\u0303O,1\ndueño,3\nseñor,2\n")
    result = run("advise", "SEÑOR=BYYYB", "--answers", answers)
    assert result["candidates"] == ["dueño"]
    assert run("advise", "--answers", answers)["candidates"] == ["dueño", "señor", "sueño"]


def test_replay_repeats_its_figures(run, tmp_path):
    games = written(tmp_path, "number,date,word\n1800,2026-05-24,abbot\n1801,2026-05-25,guano\n")
    result = run("replay", games, "--learn")
    assert (result["games"], result["lost"]) == (2, 0)
    assert result["mean"] == sum(int(n) * games for n, games in result["histogram"].items()) / 2
    assert run("replay", games, "--learn") == result


def test_replay_counts_a_word_that_it_cannot_guess_as_lost(run, tmp_path):
    result = run("replay", written(tmp_path, "qqqqq"))
    assert (result["lost"], result["mean"]) == (1, None)


def test_review(run):
    turns = run("review", "crane=BBBBY", "moist=YYYBB", "emoji=GGGGG")["turns"]
    assert [turn["word"] for turn in turns] == ["crane", "moist", "emoji"]
    assert (turns[2]["best"], turns[2]["guesses_lost"]) == ("emoji", 0)
    assert set(turns[0]) == {
        *("word", "colours", "words_before", "words_after", "best", "expected", "guesses_lost"),
        *("win_chance_lost", "gave_up", "skill", "skill_exact", "luck", "luck_exact"),
    }
    assert run("review", "rigor=YGGGG", status=1)["turns"] == []


def test_read_takes_text_and_images_whatever_their_names(run, tmp_path, qapp):
    rows = ["slate=BBYBG", "abide=GGGGG"]
    draw_game(rows_of(" ".join(rows)), Look()).save(str(tmp_path / "board.txt"), "PNG")
    assert run("read", tmp_path / "board.txt")["rows"] == rows
    text = written(tmp_path, "⬛⬛🟨⬛🟩 SLATE\n🟩🟩🟩🟩🟩 ABIDE", "board.png")
    assert run("read", text)["rows"] == rows
    assert run("read", written(tmp_path, "Good morning!"), status=1)["rows"] == []


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("advise spill=BBGGG", "Safe: "),
        ("advise rigor=YGGGG", "make the 1st R grey"),
        ("review tarse=YYBBB abbot=GGGGG", "The app would play"),
    ],
)
def test_readable_output(capsys, arguments, expected):
    main(arguments.split())
    assert expected in capsys.readouterr().out


def run_program(*arguments, **environment):
    return subprocess.run(
        [sys.executable, MAIN, *arguments], capture_output=True, env=os.environ | environment
    )


def test_a_terminal_without_the_letters_gets_escapes(tmp_path):
    answers = written(tmp_path, "ручка речка точка")
    result = run_program("advise", "--answers", answers, PYTHONIOENCODING="ascii")
    assert (result.returncode, b"Play \\u04" in result.stdout) == (0, True)


def test_the_self_test_passes_and_no_command_touches_saved_data(tmp_path):
    for arguments in (["--self-test"], ["advise", "spill=BBGGG"], ["--version"], ["--help"]):
        result = run_program(*arguments, XDG_DATA_HOME=str(tmp_path))
        assert result.returncode == 0, result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems need no packages")
def test_missing_libraries_are_named(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr("gui.system.libraries._loads", lambda library: "cursor" not in library)
    assert main([]) == 2
    assert "apt install libxcb-cursor0\n" in capsys.readouterr().err
