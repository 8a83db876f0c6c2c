import contextlib
import json
import random
import re
from pathlib import Path

import pytest

import resources
from main import main
from solver.game.feedback import Row, feedback
from solver.game.rules import LENGTHS, InputError, Rules
from solver.readers.boards.text import parse_board, parse_row
from solver.readers.limits import MAX_BOARD_CHARACTERS
from tests.solver.positions import row_of

NYT = Rules()
INPUTS = Path(__file__).parents[1] / "inputs"
ROWS = (Row("slate", "BBYBG"), Row("crane", "BYYBG"), Row("adore", "GGGGG"))
ONE, TWO, WIN = "⬛⬛🟨⬛🟩", "⬛🟨🟨⬛🟩", "🟩🟩🟩🟩🟩"
GRID = f"{ONE}\n{TWO}\n{WIN}"
SHARE = f"Wordle 1,010 3/6\n\n{GRID}"

DORDLE = (
    "Daily Dordle 0900 2&3/7\n⬜🟨⬜⬜⬜ ⬜⬜🟩⬜⬜\n🟩🟩🟩🟩🟩 🟨⬜🟩⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"
)
QUORDLE = (
    "Daily Quordle 123\n2️⃣3️⃣\n2️⃣1️⃣\nquordle.example\n"
    f"{ONE} {TWO}\n{WIN} {ONE}\n⬛⬛⬛⬛⬛ {WIN}\n\n{TWO} {WIN}\n{WIN} ⬛⬛⬛⬛⬛"
)
CHAT = [
    "Connections\nPuzzle #630\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
    "WordleBot\nSkill 91/99\nLuck 77/99",
    "Today 8:05",
    "Truly\ngreat",
    "Lucky",
    "Score 12001",
    "Bob: 🟩🟩🟩 I got 4/6",
    "Framed #12\n🎥 🟥 🟥 🟩 ⬛ ⬛ ⬛",
    f"#Worldle #120 2/6 (100%)\n🟩🟩🟨⬜⬜↗️\n{WIN}🎉",
    "nerdlegame 77 2/6\n\n🟪⬛🟪⬛🟪🟩⬛🟪\n🟩🟩🟩🟩🟩🟩🟩🟩",
    DORDLE,
    QUORDLE,
]

BOARDS = [
    "slate=BBYBG crane=BYYBG adore=GGGGG",
    "slate=bbybg,crane=byybg,adore=ggggg",
    "1. Slate: 00102\r\n2. Crane: 01102\r\n3. Adore: 22222\r\n",
    "Guess 1: slate bbybg\nGuess 2: crane byybg\nGuess 3: adore ggggg",
    "slate\nbbybg\ncrane\nbyybg\nadore\nggggg",
    "bbybg slate\nbyybg crane\nggggg adore",
    "word,colours\nslate,BBYBG\ncrane,BYYBG\nadore,GGGGG",
    "I tried slate=BBYBG and then crane=BYYBG, so adore=GGGGG",
    f"{SHARE}\n\nslate crane adore",
    f"{SHARE}\nSlate\nCrane\nAdore\nGreat!",
    f"{SHARE}\nMy guesses: slate, crane and adore.",
    f"{SHARE}\n1. slate\n2. crane\n3. adore",
    f"{SHARE}\nslate -> crane -> adore",
    f"{SHARE}\ntough today\nI went ||slate|| then ||crane adore||",
    f"Alice\ntough today\n{SHARE}\nslate crane adore\nthat was close 🟩",
    f"{ONE} ||SLATE||\n{TWO} ||CRANE|| so close\n{WIN} ||ADORE||",
    f"{ONE} >!slate!<\n{TWO} >!crane!<\n{WIN} >!adore!<",
    f"Scoredle 3/6\n14,855\n{ONE} >!SLATE!< 12001\n{TWO} CRANE (12 words left)\n{WIN} ADORE",
    f"12001\n{ONE} slate 120\n{TWO} crane 2\n{WIN} adore",
    f"{ONE} slate\n{TWO} crane oh so close\n{WIN} adore",
    f"SLATE{ONE} CRANE{TWO} ADORE{WIN}",
    f"slate\n{ONE}\ncrane\n{TWO}\nadore\n{WIN}",
    f"{ONE}\nslate\n{TWO}\ncrane\n{WIN}\nadore",
    f"Wordle 1 010 3/6 {ONE} {TWO} {WIN} slate crane adore",
    f"{ONE} S L A T E\n{TWO} C R A N E\n{WIN} A D O R E\nyikes",
    f"slate=BBYBG\n{TWO} crane\nadore 22222",
]


def accepted(length):
    return resources.accepted_words() if length == 5 else ()


def read(text, rules=NYT):
    return parse_board(text, rules, accepted)


def shown(text, rules=NYT):
    return " ".join(str(row).lstrip(" =") for row in read(text, rules).rows)


def squares(colours):
    return colours.translate(str.maketrans("BYG,", "⬛🟨🟩 "))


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
        ("slat=BBYBG", "five-letter word"),
        ("slates=BBYBGG", "five-letter word and five colours"),
        ("slate=BBYBG,GBBBB", "2 colourings for 1 board"),
        ("slate=BBYB", "“bbyb” is not five colours"),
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
    board = read(text)
    assert (board.rows, board.rules, board.hard, board.warnings) == (ROWS, NYT, False, ())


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
    assert read(text).rows == tuple(Row(" " * 5, row.colours) for row in ROWS)


@pytest.mark.parametrize(
    ("header", "hard"),
    [
        ("Wordle 1,010 3/6*", True),
        ("Wordle 1.010 X/6*", True),
        ("Wordle Deutsch 1700 3/6 *", True),
        ("* Wordle 1,010 3/6", False),
        ("Wordle 1\u202f010 3/6\\*", True),
        ("**Wordle 1,010 3/6***", True),
        ("**Wordle 1,010 3/6**", False),
    ],
)
def test_a_star_means_hard_mode(header, hard):
    assert read(f"{header}\n\n{GRID}").hard is hard


@pytest.mark.parametrize("text", ["", "slate", "Wordle 1,010 3/6", "see you at 10, baby =)"])
def test_text_without_a_board_has_no_rows(text):
    assert read(text).rows == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{ONE}\n" * 14, "14 rows"),
        (f"{ONE}\n🟩🟩🟩🟩\n{WIN}", "line 2.*5 squares"),
        (f"{ONE}\n🟩🟩\n{WIN}", "line 2.*5 squares"),
        (f"{ONE}\n🟥🟥🟥🟥🟥", "line 2.*Wordle colour"),
        (f"{GRID}\n{GRID}", "after the win in row 3"),
        ("slate=GGGGG\n\ncrane=BBBBB", "after the win in row 1"),
        (f"{GRID}\n\n{ONE}\n{WIN}", "line 5.*second game"),
        (f"{ONE}\n{TWO}\nand mine:\n{ONE}\n{WIN}", "line 4.*second game"),
        (f"[8:00] A: {SHARE}\n[8:05] B: Wordle 1,351 2/6*\n\n{ONE}\n{WIN}", "second game"),
        ("slate,2\ncrane,10202\naware,22222", "line 1"),
        ("102,slate\n22222,crane", "line 1"),
        ("slate 00102\ncran 0102\nadore 22222", "line 2"),
        ("slate=BBYBG\ncrane", "line 2"),
        ("slate=BBYBG\ncrane=", "line 2"),
        ("slate=BBYBG\ncran=BBYBG", "line 2"),
        ("slate=BBYBG,BBBBB\ncrane=BBBBB", "line 2.*2 boards"),
        ("slate=BBYBG,BBBBB,BBBBB", "1, 2, 4 or 8"),
        *[
            (f"slate 00102\ncrane {colours}\nadore 22222", "line 2")
            for colours in (
                *("102", "0", "....", "......", ".y.g", "wwywg", "ooxoo", "+?--+", "🟢🟡⚫⚫⚫"),
                *("grey yellow yellow grey green", ". y y . g", "0 1 1 0", "n n y n g", "?????"),
                *("b y", "gyb bb", "102.0", "- all grey"),
            )
        ],
        ("slate=BBYBG\ncrane bygb\nadore=GGGGG", "not five colours"),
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
        read(text)


@pytest.mark.parametrize(
    "text", ["=" * MAX_BOARD_CHARACTERS, "1" * 19_999, ":whıte_square:"], ids=len
)
def test_odd_text_is_not_a_board(text):
    assert read(text).rows == ()


def test_damaged_text_gives_sound_rows_or_a_message():
    chance = random.Random(1)
    pieces = [
        *"\n =:|*,-.&/12bg🟦🟪🟩⬛İſ\u0303\ud800²",
        "||",
        ">!",
        "Wordle 3/6",
        ":blacK_square:",
    ]
    for _ in range(2000):
        text = chance.choice([*BOARDS, DORDLE, QUORDLE, "slate=BBYBG,-"])
        for _ in range(chance.randint(1, 4)):
            cut = chance.randrange(len(text) + 1)
            text = text[:cut] + chance.choice(pieces) + text[cut + chance.randrange(3) :]
        with contextlib.suppress(InputError):
            board = parse_board(text, NYT)
            assert len(board.rows) <= board.rules.guesses
            for word, colours in (str(row).split("=") for row in board.rows):
                assert board.rules.is_word(word) or word.isspace()
                pattern = ",".join([f"(-|[BYG]{{{board.rules.length}}})"] * board.rules.boards)
                assert re.fullmatch(pattern, colours)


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
        ("Wordle 1,010 3/6\nWordle 1,011 3/6", 1011),
    ],
)
def test_only_the_nyt_header_gives_a_number(header, number):
    board = read(f"{header}\n\n{GRID}\nslate crane adore")
    assert (board.rows, board.number) == (ROWS, number)


@pytest.mark.parametrize("length", LENGTHS)
def test_rows_of_any_length(length):
    rules, word, colours = Rules(length), "replastered"[:length], "YBGBBBYBBBG"[:length]
    for text in (f"{word}={colours}", word + colours, " ".join(word + colours)):
        assert parse_row(text, rules) == Row(word, colours)
        assert (read(text).rows, read(text).rules) == ((Row(word, colours),), rules)
    assert parse_row(squares(colours) + word, rules) == Row(word, colours)
    assert read(f"{squares(colours)}\n{'🟩' * length}").rules == rules
    with pytest.raises(InputError, match=f"{length} squares|colours"):
        parse_row(word + squares(colours) + "🟩", rules)


def test_the_guess_limit_is_the_stated_or_preferred_or_usual_one():
    rows = "".join(f"{row}. late=BBYB\n" for row in range(1, 9))
    board = read("Wordle 120 X/8*\n" + rows)
    assert (len(board.rows), board.rules, board.hard) == (8, Rules(4, 8), True)
    assert read(rows, Rules(4, 12)).rules == Rules(4, 12)
    assert read(rows).rules == Rules(4, 9)
    assert read("Wordle 120 1/6\n🟩🟩🟩🟩").number is None


@pytest.mark.parametrize("around", CHAT, ids=lambda text: ascii(text[:20]))
@pytest.mark.parametrize("rows", ["GGGGG", "BBYBB GGGGG", "BBYBB YGBBY GGGGG"])
def test_chat_and_other_games_are_ignored(rows, around):
    game = f"Wordle 1,351 {len(rows.split())}/6\n\n" + squares(rows).replace(" ", "\n")
    for text in (f"{game}\n{around}", f"{game}\n\n{around}", f"{around}\n{game}"):
        assert (shown(text), read(text).number) == (rows, 1351)


@pytest.mark.parametrize("words", ["slate crane", "crane slate adore", "slate crane adorx"])
def test_words_that_are_not_the_guesses_are_left_out_with_a_warning(words):
    board = read(f"{SHARE}\n{words}")
    assert [row.word for row in board.rows] == [" " * 5] * 3
    assert words in board.warnings[0]


def test_one_tile_that_disagrees_keeps_the_words_with_a_warning():
    board = read(f"Wordle 1,010 2/6\n{ONE} ||SLATE||\n{WIN} >!aware!<")
    assert board.rows == (Row("slate", "BBYBG"), Row("aware", "GGGGG"))
    assert "does not agree" in board.warnings[0]


def test_a_grid_that_is_shorter_than_its_score_gets_a_warning():
    assert "score is 4" in read(f"Wordle 1,010 4/6\n{GRID}").warnings[0]


def test_a_score_must_match_how_the_rows_end():
    board = read((INPUTS / "share_score_without_win.txt").read_text("utf-8"))
    assert board.warnings == ("The score is 6/6, which does not match 6 rows with no win.",)
    assert "score is X/6" in read(f"Wordle 1,010 X/6\n{GRID}").warnings[0]
    assert not read("Wordle 1,010 X/6\n" + f"{ONE}\n" * 6).warnings


def test_a_replay_sites_link_and_date_are_no_rows():
    board = read((INPUTS / "share_replay_link.txt").read_text("utf-8"))
    assert [row.colours for row in board.rows] == ["BBBBB", "GBBBB", "GYBBB", "GGGGG"]
    assert (board.number, board.other_game) == (520, True)


@pytest.mark.parametrize(
    ("header", "other"),
    [
        *[(name, True) for name in ("Wordle Unlimited 3/6", "Wordle (ES) #120 3/6", "Wordle 3/6")],
        *[(name, True) for name in ("Wordle (ES) #120", "Wordle Unlimited", "Swordle 120 3/6")],
        ("Wordle Archive 120 3/6", True),
        *[(name, False) for name in ("", "Wordle", "Wordle #1010", "A: Wordle 1,010 3/6")],
        ("Archive June 19, 2021\nWordle 0 3/6", False),
        ("#Worldle #120 X/6\nWordle 1,010 3/6", False),
    ],
)
def test_another_games_header_is_told(header, other):
    for rows in (f"{GRID}\nslate crane adore", BOARDS[0]):
        assert read(f"{header}\n\n{rows}").other_game is other


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Wordle Deutsch 1700 2/6\n\n🟧⬜🟦⬜⬜\n🟦🟦🟦🟦🟦", "YBGBB GGGGG"),
        ("Wordle 1700 2/6\n\n🟧⬜🟦⬜⬜\n🟧🟧🟧🟧🟧", "GBYBB GGGGG"),
        (f"{SHARE}\n> {SHARE}", "BBYBG BYYBG GGGGG"),
        (f"{GRID}\n\n{CHAT[0]}", "BBYBG BYYBG GGGGG"),
        (SHARE.replace("\n", "\n\n"), "BBYBG BYYBG GGGGG"),
        (f"{ONE}\n{TWO}\nslate crane", "slate=BBYBG crane=BYYBG"),
        ("slate ..y.g\ncrane .....", "slate=BBYBG crane=BBBBB"),
        ("slate gggg.\ncrane -----\nmoist xxxxx", "slate=GGGGB crane=BBBBB moist=BBBBB"),
        ("|word|colours|\n|-----|-----|\n|slate|BBYBG|", "slate=BBYBG"),
        ("slate crane\nBBYBG,BYYBG", "slate=BBYBG crane=BYYBG"),
        (f"tuoli {ONE}\nkotka {TWO}", "tuoli=BBYBG kotka=BYYBG"),
        (f"{ONE} great\n{TWO} close\n{WIN} there", "BBYBG BYYBG GGGGG"),
        (f"Wordle 9 2/6\n🟩⬜🟧⬜⬜\n{WIN}", "GBYBB GGGGG"),
        ("Wordle 9 2/6\n🟦⬜🟪⬜⬜\n🟪🟪🟪🟪🟪", "YBGBB GGGGG"),
        ("Puzzle 1010\nslate BBYBG\nclose one\nSkill 91/99", "slate=BBYBG"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_more_forms(text, rows):
    assert shown(text) == rows


def test_several_boards():
    assert shown(DORDLE) == "BYBBB,BBGBB GGGGG,YBGBB -,GGGGG"
    assert shown(QUORDLE) == "BBYBG,BYYBG,BYYBG,GGGGG GGGGG,BBYBG,GGGGG,- -,GGGGG,-,-"
    assert (read(DORDLE).rules, read(QUORDLE).rules) == (Rules(5, 7, 2), Rules(5, 9, 4))
    for text in ("slate=BBYBG,GBBBB,-,BBBBY", "slate 00102, 20000, -, 00001"):
        assert parse_row(text, Rules(5, 9, 4)) == row_of("slate=BBYBG,GBBBB,-,BBBBY")
    assert parse_row("slate=-,..y.g", Rules(5, 7, 2)) == row_of("slate=-,BBYBG")
    with pytest.raises(InputError, match="1 colouring for 2 boards"):
        parse_row("slate=BBYBG", Rules(5, 7, 2))


def test_played_games_are_read_back():
    chance = random.Random(2)
    for _ in range(100):
        words = chance.sample(resources.classic_answers(), chance.randint(2, 6))
        rows = tuple(Row(word, feedback(word, words[-1])) for word in words)
        form = chance.choice(["{1} {0}", "{0} {1}", "{1} ||{0}|| 12", "{1}\n{0}", "{0}\n{1}"])
        grid = "\n".join(form.format(word, squares(colours)) for word, colours in rows)
        text = f"Wordle 900 {len(rows)}/6\n\n{grid}\n\n{chance.choice(CHAT)}"
        assert read(text).rows == rows, text


@pytest.mark.parametrize(("text", "number"), [(SHARE, 1010), (GRID, None)], ids=["share", "grid"])
def test_the_read_command_gives_the_number(tmp_path, capsys, text, number):
    (tmp_path / "share.txt").write_text(text, encoding="utf-8")
    assert main(["read", str(tmp_path / "share.txt"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["number"] == number
