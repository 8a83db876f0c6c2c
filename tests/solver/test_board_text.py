import contextlib
import json
import random
from dataclasses import replace

import pytest

from main import main
from solver.game.feedback import Row
from solver.game.rules import LENGTHS, InputError, Rules
from solver.readers import MAX_BOARD_CHARACTERS, BoardText, parse_board, parse_row

NYT = Rules()
ROWS = (Row("slate", "BBYBG"), Row("crane", "BYGBG"), Row("aware", "GGGGG"))
ONE, TWO, WIN = "⬛⬛🟨⬛🟩", "⬛🟨🟩⬛🟩", "🟩🟩🟩🟩🟩"
GRID = f"{ONE}\n{TWO}\n{WIN}"
SHARE = f"Wordle 1,010 3/6\n\n{GRID}"

BOARDS = [
    "slate=BBYBG crane=BYGBG aware=GGGGG",
    "slate=bbybg,crane=bygbg,aware=ggggg",
    "1. Slate: 00102\r\n2. Crane: 01202\r\n3. Aware: 22222\r\n",
    "Guess 1: slate bbybg\nGuess 2: crane bygbg\nGuess 3: aware ggggg",
    "slate\nbbybg\ncrane\nbygbg\naware\nggggg",
    "bbybg slate\nbygbg crane\nggggg aware",
    "word,colours\nslate,BBYBG\ncrane,BYGBG\naware,GGGGG",
    "I tried slate=BBYBG and then crane=BYGBG, so aware=GGGGG",
    f"{SHARE}\n\nslate crane aware",
    f"{SHARE}\nSlate\nCrane\nAware\nGreat!",
    f"{SHARE}\nMy guesses: slate, crane and aware.",
    f"{SHARE}\n1. slate\n2. crane\n3. aware",
    f"{SHARE}\nslate -> crane -> aware",
    f"{SHARE}\ntough today\nI went ||slate|| then ||crane aware||",
    f"Alice\ntough today\n{SHARE}\nslate crane aware\nthat was close 🟩",
    f"{ONE} ||SLATE||\n{TWO} ||CRANE|| so close\n{WIN} ||AWARE||",
    f"{ONE} >!slate!<\n{TWO} >!crane!<\n{WIN} >!aware!<",
    f"Scoredle 3/6\n14,855\n{ONE} >!SLATE!< 12001\n{TWO} CRANE (12 words left)\n{WIN} AWARE",
    f"12001\n{ONE} slate 120\n{TWO} crane 2\n{WIN} aware",
    f"{ONE} slate\n{TWO} crane oh so close\n{WIN} aware",
    f"SLATE{ONE} CRANE{TWO} AWARE{WIN}",
    f"slate\n{ONE}\ncrane\n{TWO}\naware\n{WIN}",
    f"{ONE}\nslate\n{TWO}\ncrane\n{WIN}\naware",
    f"Wordle 1 010 3/6 {ONE} {TWO} {WIN} slate crane aware",
    f"{ONE} S L A T E\n{TWO} C R A N E\n{WIN} A W A R E\nyikes",
    f"slate=BBYBG\n{TWO} crane\naware 22222",
]


@pytest.mark.parametrize(
    "text",
    [
        "slate=BBYBG",
        " SLATE = bbybg ",
        "slate 00102",
        "slate: bbybg",
        "slate-bbybg",
        "slatebbybg",
        "slate00102",
        "slate=..y.g",
        "slate xxyxg",
        "s l a t e b b y b g",
        "slate 0 0 1 0 2",
        f"slate={ONE}",
        "slate ⬜ ⬜ 🟦 ⬜ 🟧",
    ],
)
def test_spellings_of_a_row(text):
    assert parse_row(text, NYT) == ROWS[0]


@pytest.mark.parametrize("word", ["señor", "größe", "слово", "buggy", "gypsy", "words", "guess"])
def test_any_five_letters_are_a_word(word):
    assert parse_row(f"{word}=BBYBG", NYT).word == word


def test_accents_are_composed():
    assert parse_row("SEN\u0303OR=GYYYB", NYT) == Row("señor", "GYYYB")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "five colours"),
        ("slate", "five colours"),
        ("BBYBG", "five-letter word"),
        ("slat=BBYBG", "“slat” is not a five-letter word"),
        ("slate=BBYB", "“BBYB” is not five colours"),
        ("slate=00103", "“00103” is not five colours"),
        ("slate b b y b g g", "not five colours"),
        ("slate=BBYBG crane=BBBBB", "2 rows"),
    ],
)
def test_a_bad_row_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_row(text, NYT)


@pytest.mark.parametrize("text", BOARDS)
def test_boards_with_words(text):
    assert replace(parse_board(text, NYT), number=None) == BoardText(ROWS, hard=False)


@pytest.mark.parametrize(
    "text",
    [
        SHARE,
        SHARE.replace("⬛", "⬜\ufe0f"),
        SHARE.replace("🟩", "🟧").replace("🟨", "🟦"),
        SHARE.replace("⬛", ":black_large_square:")
        .replace("🟨", ":yellow_square:")
        .replace("🟩", ":large_green_square:"),
        GRID.replace("\n", ""),
        f"{ONE} great start\n{TWO} hmm\n{WIN} nice",
        f"Alice\n{SHARE} phew that was close\nhttps://example.org/games?share=BBBBB",
        f"{SHARE}\nWordle\nNever again!",
    ],
)
def test_a_grid_without_letters_gives_colours_only(text):
    assert parse_board(text, NYT).rows == tuple(Row("", row.colours) for row in ROWS)


@pytest.mark.parametrize(
    ("header", "hard"),
    [
        ("Wordle 1,010 3/6*", True),
        ("Wordle 1.010 X/6*", True),
        ("Wordle 1\u202f010 3/6\\*", True),
        ("**Wordle 1,010 3/6***", True),
        ("**Wordle 1,010 3/6**", False),
    ],
)
def test_a_star_means_hard_mode(header, hard):
    assert parse_board(f"{header}\n\n{GRID}", NYT).hard is hard


@pytest.mark.parametrize("text", ["", "slate", "Wordle 1,010 3/6", "see you at 10, baby =)"])
def test_text_without_a_board_has_no_rows(text):
    assert parse_board(text, NYT).rows == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{ONE}\n" * 7, "7 rows"),
        (f"{ONE}\n🟩🟩🟩🟩\n{WIN}", "5 squares"),
        (f"{ONE}\n🟥🟥🟥🟥🟥", "not a Wordle colour"),
        (f"{GRID}\nslate crane", "3 rows but 2 words"),
        (f"{GRID}\nslate crane moist aware", "3 rows but 4 words"),
        (f"{ONE} slate\n{TWO} cran\n{WIN} aware", "3 rows but 2 words"),
        ("slate=BBYBG\ncrane", "1 row but 2 words"),
        ("slate=BBYBG\ncrane=", "1 row but 2 words"),
        ("slate=BBYBG\ncrane bygb\naware=GGGGG", "not five colours"),
        ("slate=BBYBG crane bbb12", "not five colours"),
        ("slate bbybg\ncrane bb", "not five colours"),
        ("slate=BBYBG\ncran bbrrg", "not five colours"),
        ("slate=BBYBG crane=hello", "not five colours"),
        (" " * (MAX_BOARD_CHARACTERS + 1), "limit"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_no_row_is_dropped_silently(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_board(text, NYT)


@pytest.mark.parametrize("text", ["=" * MAX_BOARD_CHARACTERS, ":whıte_square:"], ids=len)
def test_odd_text_is_not_a_board(text):
    assert parse_board(text, NYT).rows == ()


def test_damaged_text_gives_sound_rows_or_a_message():
    chance = random.Random(1)
    pieces = [*"\n =:|*12bg🟩⬛İſ\u0303\ud800²", "||", ">!", "Wordle 3/6", ":blacK_square:"]
    for _ in range(1000):
        text = chance.choice(BOARDS)
        for _ in range(chance.randint(1, 4)):
            cut = chance.randrange(len(text) + 1)
            text = text[:cut] + chance.choice(pieces) + text[cut + chance.randrange(3) :]
        with contextlib.suppress(InputError):
            for word, colours in parse_board(text, NYT).rows:
                assert NYT.is_word(word) or not word
                assert len(colours) == 5 and set(colours) <= set("BYG")


@pytest.mark.parametrize(
    ("header", "number"),
    [
        *[(f"Wordle {form} 3/6", 1010) for form in ("1,010", "1.010", "1 010", "#1010", "1010")],
        ("Wordle 1\u202f010 X/6*", 1010),
        ("Alice: **Wordle 1,000 🎉 3/6**", 1000),
        ("Archive June 19, 2021\nWordle 0 3/6", 0),
        ("March 3, 2022\nWordle 257 3/6", 257),
        ("Wordle (ES) #120 3/6", None),
        ("Le Mot (@WordleFR) #120 3/6", None),
        ("Daily Dordle #0120 3&4/7", None),
        ("Star Wordle 120 3/6", None),
        ("Swordle 120 3/6", None),
        ("Wordle2 120 3/6", None),
        ("Scoredle 3/6\n14,855", None),
        ("Wordle 1,010 3/6\nWordle 1,011 3/6", None),
    ],
)
def test_only_the_nyt_header_gives_a_number(header, number):
    board = parse_board(f"{header}\n\n{GRID}\nslate crane aware", NYT)
    assert (board.rows, board.number) == (ROWS, number)


@pytest.mark.parametrize("length", LENGTHS)
def test_rows_of_any_length(length):
    rules, word, colours = Rules(length), "replastered"[:length], "YBGBBBYBBBG"[:length]
    squares = colours.translate(str.maketrans("BYG", "⬛🟨🟩"))
    for text in (f"{word}={colours}", word + colours, " ".join(word + colours), squares + word):
        assert parse_row(text, rules) == Row(word, colours)
    with pytest.raises(InputError, match=f"needs {length} squares"):
        parse_row(squares + "🟩", rules)
    with pytest.raises(InputError, match="Write a row as") as refusal:
        parse_row(word, rules)
    example = str(refusal.value).split()[-1].rstrip(".")
    assert str(parse_row(example, rules)) == example


def test_the_rules_set_the_number_of_rows():
    text = "Wordle 120 12/13*\n" + "".join(f"{row}. late=BBYB\n" for row in range(1, 13))
    assert parse_board(text, Rules(4, 13)) == BoardText((Row("late", "BBYB"),) * 12, hard=True)
    with pytest.raises(InputError, match="12 rows, but a board has at most 11"):
        parse_board(text, Rules(4, 11))
    assert parse_board("Wordle 120 1/6\n🟩🟩🟩🟩", Rules(4)).number is None


@pytest.mark.parametrize(("text", "number"), [(SHARE, 1010), (GRID, None)], ids=["share", "grid"])
def test_the_read_command_gives_the_number(tmp_path, capsys, text, number):
    (tmp_path / "share.txt").write_text(text, encoding="utf-8")
    assert main(["read", str(tmp_path / "share.txt"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["number"] == number
