import json

import pytest

from main import main


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0, as_json=True):
        flags = ["--pool", "classic", *(["--json"] if as_json else [])]
        assert main([*map(str, arguments), *flags]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if printed.out and as_json else printed.out + printed.err

    return run


def test_advise_lists_each_board(run):
    result = run("advise", "slate=BBBBB,GGGGG,-,BBYBG")
    assert [board["status"] for board in result["boards"]] == ["open", "solved", "hidden", "open"]
    assert [len(board["candidates"]) for board in result["boards"][:3]] == [221, 1, 2315]
    assert result["candidates"] == result["boards"][3]["candidates"]
    assert not result["proven"] and result["guaranteed_in"] is None
    assert len(result["suggestions"]) == 10


def test_advise_claims_a_guarantee_only_for_few_words(run):
    few = "spill=BBGGG,GGGBB"
    assert run("advise", few)["proven"]
    assert "Safe: " in run("advise", few, as_json=False)
    text = run("advise", "slate=BBBBB,BBYBG", as_json=False)
    assert "About" in text and "Safe" not in text and ", proven" not in text


def test_one_guess_is_evaluated_alone(run):
    best, other = (
        run("advise", "spill=BBGGG,GGGBB", *guess)["suggestions"][0]
        for guess in ([], ["--guess", "fuzzy"])
    )
    assert other["word"] == "fuzzy" and other["exact"]
    assert other["expected_guesses"] > best["expected_guesses"]


def test_everyday_reaches_the_advice(run):
    for row in ("slate=BBBBB,BBYBG", "tarse=BBBBB"):
        usual, everyday = (run("advise", row, *flag) for flag in ([], ["--everyday"]))
        assert usual["suggestions"] != everyday["suggestions"]


def test_a_wrong_colouring_names_its_board_and_row(run):
    result = run("advise", "slate=BBBBB,-", "rigor=BBBBB,YGGGG", status=1)
    assert "board 2" in result["reason"]
    assert result["repairs"][0] == ["slate=BBBBB,-", "rigor=BBBBB,BGGGG"]
    assert "Row 2," in run("advise", "slate=BBBBB,-", "rigor=BBBBB,YGGGG", status=1, as_json=False)


def test_a_finished_game_gets_no_advice(run):
    rows = "slate=GGGGG,BBBBB", "crony=-,GGGGG"
    assert run("advise", *rows, as_json=False) == "Solved in 2\n"
    result = run("advise", rows[0], "crony=-,BBBBB", "--tries", 2)
    assert (result["status"], result["suggestions"]) == ("out_of_guesses", [])


def test_review_judges_each_turn(run):
    result = run("review", "spill=BBGGG,GGGBB", "spice=BBGYB,GGGGG", "chill=GGGGG,-")
    assert [turn["word"] for turn in result["turns"]] == ["spill", "spice", "chill"]
    assert run("review", "slate=BBBBB,GGGGY", status=1) == {"turns": []}


def test_replay_takes_a_word_for_each_board(run, tmp_path):
    path = tmp_path / "answers.txt"
    path.write_text("cigar\nrebut\ncigar\ncigar\nhumph\nzzzzz\nawake\n")
    result = run("replay", path, "--boards", 2)
    assert (result["games"], result["lost_words"]) == (3, ["humph,zzzzz"])
    assert list(result["histogram"]) == list("1234567")
    assert "only 7 words" in run("replay", path, "--boards", 8, status=2)
