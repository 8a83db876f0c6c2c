"""Histories as different programs and people write them. All the games here are made up."""

import contextlib
import csv
import io
import json
import random
from datetime import date, datetime
from pathlib import Path
from threading import Event

import pytest

from solver.game.rules import InputError, Rules
from solver.readers.cancel import Cancelled
from solver.readers.history.games import HistoryError, NytTotals
from solver.readers.history.reader import read_history
from solver.readers.limits import MAX_HISTORY_BYTES
from solver.readers.lists.word_list import read_word_list

TODAY = date(2026, 6, 1)
GRID = "\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
SAID = [
    ("Zoë A", f"Wordle 1,200 2/6*{GRID}"),
    ("B", "see you at 6:30, or later: maybe"),
    ("B", f"Morning, all\nWordle 1,200 4/6{GRID}\nphew"),
    ("Zoë A", f"Wordle 1,201 X/6{GRID}"),
    ("B", f"Wordle (ES) #120 3/6{GRID}"),
]
GAMES = {"Zoë A": "1200:2* 1201:X", "B": "1200:4"}


def read(text):
    return {
        name: " ".join(
            f"{n}:{guesses or 'X'}{'*' * hard}{'a' * late}" for n, guesses, hard, late in games
        )
        for name, games in read_history(text, today=TODAY).games.items()
    }


CHATS = [
    "10/1/24, 6:02\u202fPM - {name}: {text}",
    "01/10/2024, 18:02 - {name}: {text}",
    "2024-10-01, 6:02 p.\u00a0m. - {name}: {text}",
    "1.10.2024 klo 18.02 - {name}: {text}",
    "01/10/2024 à 18 h 02 - {name}: {text}",
    "2024/10/1 下午6:02 - {name}: {text}",
    "1/10/24, 6:02 in the evening - {name}: {text}",
    "01-10-2024 18:02 - {name}:\n{text}",
    "1 Oct 2024, 18:02 - {name}: {text}",
    "01/10/2024, 18:02:11: {name}: {text}",
    "2024-10-01 18:02:11 {name}: {text}",
    "2024-10-01T18:02:11Z | {name}: {text}",
    "\u200e[01/10/2024, 6:02:11 pm] ~\u202f{name}: {text}",
    "[18:02, 01/10/2024] {name}: {text}",
    "[10/1, 6:02 PM] {name}: {text}",
    "[2024-10-01 18:02] <{name}> {text}",
    "[01-Oct-24 06:02 PM] {name}\n{text}\n\n{{Reactions}}\n👍 (2)\n",
    "[10/1/2024 6:02 PM] {name} (pinned)\n{text}\n",
    "{name} — 10/01/2024 6:02 PM\n{text}",
    "{name} — Yesterday at 6:02 PM\n{text}",
    "{name}\n — \n10/01/2024 6:02 PM\n{text}",
    "{name}, [01.10.2024 18:02]\n{text}\n",
    "{name}, [Oct 1, 2024 at 6:02:11 PM]:\n{text}\n",
    "{name}  6:02 PM\n{text}",
    "{name}\n  6:02 PM\n{text}",
    "{name} (2024-10-01 18:02:11): {text}",
    "Oct 01, 2024  6:02:11 PM (Read by you after 1 hour)\n{name}\n{text}\nTapbacks:\nLoved by Me\n",
    "Tuesday, October 1, 2024 at 6:02 PM\n{name}\n{text}\n",
    "From: {name}\nType: incoming\nSent: Tue, 1 Oct 2024 18:02:11 +0200\n\n{text}\n",
    '18:02\t{name}\t"{text}"',
    "{name}: {text}",
    "October 1, 2024 6:02 PM, {name} : {text}",
]


@pytest.mark.parametrize("form", CHATS, ids=ascii)
def test_chats_as_lines(form):
    text = "\n".join(form.format(name=name, text=text) for name, text in SAID)
    assert read(text) == read(text.replace("\n", "\r\n")) == GAMES


def as_bytes(text):
    return text.encode().decode("latin-1")


RECORDS = {
    "Messenger": lambda name, text: {"sender_name": as_bytes(name), "content": as_bytes(text)},
    "camel case": lambda name, text: {"senderName": name, "text": text, "type": "text"},
    "Discord": lambda name, text: {
        "id": "1",
        "content": text,
        "author": {"id": str(len(name)), "name": name, "nickname": "same"},
        "referenced_message": {"content": "Wordle 7 1/6", "author": {"name": "C"}},
    },
    "Slack": lambda name, text: {
        "user": f"U{len(name)}",
        "text": text,
        "attachments": [{"text": "Wordle 7 1/6", "author_name": "C"}],
        **({"user_profile": {"real_name": name}} if "200" in text else {}),
    },
    "Signal": lambda name, text: {"sender": name, "body": text, "quote": "Wordle 7 1/6"},
    "Telegram": lambda name, text: {"from": name, "text": [{"text": text[:6]}, text[6:]]},
    "nested": lambda name, text: {"creator": {"name": name}, "content": {"body": text}},
}


@pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)
def test_chats_as_json(record):
    messages = [record(*each) for each in SAID]
    whole = {"name": "Group", "participants": [{"name": "C"}], "messages": messages}
    assert read(json.dumps(whole)) == read("\n".join(map(json.dumps, messages))) == GAMES


@pytest.mark.parametrize(
    ("headings", "mark"),
    [
        (["Chat Name", "Message Date", "Sender Name", "Text"], ","),
        (["id", "tweet_date", "tweet_username", "tweet_text"], "\t"),
        (["Grupo", "Fecha", "Remitente", "Mensaje"], ";"),
        ([], ","),
    ],
)
def test_chats_as_tables(headings, mark):
    rows = [["Puzzles", "2024-10-01 18:02:11", *each] for each in SAID]
    csv.writer(text := io.StringIO(), delimiter=mark).writerows([headings, *rows])
    assert read(text.getvalue()) == GAMES


def test_a_phones_own_messages_are_mine_whoever_got_them():
    text = "handle,is_from_me,text\n+1555,1,Wordle 9 2/6\n+1555,0,Wordle 9 3/6"
    other = "Type,Sender Name,Text\nOutgoing,,Wordle 9 2/6\nIncoming,+1555,Wordle 9 3/6"
    assert read(text) == read(other) == {"Me": "9:2", "+1555": "9:3"}


def test_an_account_outlasts_its_name_and_tells_namesakes_apart():
    text = "AuthorID,Author,Content\n1,Old,Wordle 8 2/6\n1,A,Wordle 9 3/6\n2,A,Wordle 9 4/6"
    assert read(text) == {"A (1)": "8:2 9:3", "A (2)": "9:4"}
    assert read_history(text).games_of("2")[0].guesses == 4


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("Loved “Wordle 1,199 3/6”", ""),
        ("> Wordle 1,199 3/6", ""),
        ("[10/1, 6:02 PM] C: Wordle 1,199 3/6", ""),
        ("Star Wordle 120 3/6", ""),
        ("Wordle 9,999 1/6", ""),
        ("Wordle 1,200 5/6", ""),
        ("tough todayWordle 1,199 3/6", "1199:3 "),
        ("I'm done 'til Friday: Wordle 1.199 3/6", "1199:3 "),
        ("*Wordle 1\u2009199 3/6*", "1199:3 "),
        ("Wordle 1 199 3/6", "1199:3 "),
        ("Wordle 1,000 :tada: 3/6*", "1000:3* "),
        ("Archive June 20, 2021\nWordle 1 3/6", "1:3a "),
        ("Wordle: #500 2022-11-01\nGuesses: 3", "500:3a "),
        ("Wordle 7 3/6\nWordle 8 4/6", "7:3 8:4 "),
    ],
)
def test_which_shares_are_the_senders_games(text, games):
    stamp = "10/1/24, 6:02 PM - A:"
    assert read(f"{stamp} Wordle 1,200 2/6\n{stamp} {text}") == {"A": games + "1200:2"}


def test_what_is_left_out_is_told():
    notes = read_history("A: Wordle 9 2/6\nA: Wordle 9 3/6\nA: Wordle 9999 1/6", today=TODAY).notes
    assert ["Wordle 9”" in notes[0], "not come out" in notes[1]] == [True, True]


ONE_PLAYER = [
    f"Wordle 1,200 2/6{GRID}\nnice, that\n\nWordle 1,201 X/6{GRID}",
    "Wordle 1,200 2/6\nWordle 1,201 X/6",
    f"Oct 1, 2024 6:02 PM\nWordle 1,200 2/6{GRID}\nOct 2, 2024 6:02 PM\nWordle 1,201 X/6{GRID}",
    '["Wordle 1,200 2/6", "Wordle 1,201 X/6"]',
    'window.YTD.tweets.part0 = [{"tweet": {"full_text": "Wordle 1,200 2/6\\nWordle 1,201 X/6"}}]',
    "ID,Timestamp,Contents\n5,2024-10-01,Wordle 1200 2/6\n6,2024-10-02,Wordle 1201 X/6",
    "Wordle #,Score\n1200,2/6\n1201,X/6\n1202,\nAverage,4.5",
    "Wordle,Score\nWordle 1200,2\nWordle 1201,7",
    "My scores;;\n;;\nDatum;Wort;Versuche\n01.10.2024;cigar;2,0\n02.10.2024;rebut;X",
    'Date,Day,Number of guesses\n"October 1, 2024",Tue,2\n"October 2, 2024",Wed,Fail',
    "Game,Date,Guesses,Won\n1,2024-10-01,2,TRUE\n2,2024-10-02,6,FALSE",
    "Puzzle,Date,Points,Attempts,Result\n1200,10/1/24,5,2,Win\n1201,10/2/24,0,,Loss",
    "day\tscore\n1200\t2\n1201\tx",
    "1200,2\n1201,X",
    "1200 2/6\n1201 X/6",
    "| Puzzle | Tries |\n|---|---|\n| 1,200 | 2 |\n| 1,201 | X |",
    '[{"puzzleNumber": 1200, "guesses": 2, "won": true},'
    ' {"puzzleNumber": 1201, "guesses": 6, "won": false}]',
]
SHEETS = [
    "Date,A,B,Average,Winner\n2024-10-01,2,4,3,A\n2024-10-02,X,-,7,A\nTotal,9,4,,",
    "Wordle league,,\n,A,B\nAverage,4.5,4\n1200,2,4\n1201,7,",
    "Date,Wordle No.,Word,A,B\nOct 1,1200,cigar,2/6,4/6\nOct 2,1201,rebut,X/6,",
    "Name,1200,1201\nA,2,X\nB,4,",
    "Player,2024-10-01,2024-10-02,Average\nA,2,X,4.5\nB,4,,4",
    "Day,A,B\nTue,Wordle 1200 2/6,Wordle 1200 4/6\nWed,Wordle 1201 X/6,",
    "Timestamp,Your name,Puzzle number,Score\n10/1/2024 8:00:00,A,1200,2\n"
    "10/1/2024 9:00:00,B,1200,4\n10/3/2024 9:00:00,A,1201,X",
    "Jugador,Fecha,Intentos\nA,2024-10-01,2\nB,2024-10-01,4\nA,2024-10-02,X",
    "name,puzzle,score\nA,1200,2\nB,1200,4\na.,1201,X",
    '```json\n// saved\n[{"from": "A", "text": "Wordle 1200 2/6\\nWordle 1201 X/6"},'
    ' {"from": "B", "text": "Wordle 1200 4/6"}]\n```',
    "id,wordle,user_id,score\n1,1200,A,2\n2,1200,B,4\n3,1201,A,7",
    "Puzzle,A's score,B_guesses\n1200,2,4\n1201,X,0\n1202,0,0",
    "Player,Game,Number,Score\nA,Wordle,1200,2\nA,Connections,478,4\nB,Wordle,1200,4\n"
    "A,Wordle,1201,X",
    "Rätsel,Spieler,Versuche\n1200,A,2\n1200,B,4\n1201,A,6+\n1202,A,\n1203,B,\n1204,A,",
    "Date,A,B,Who won\n2024-10-01,2,4,A\n2024-10-02,X,,",
    "Date,Name,Wordle,Mini\n2024-10-01,A,2,5\n2024-10-01,B,4,6\n2024-10-02,A,X,4",
]


@pytest.mark.parametrize("text", ONE_PLAYER, ids=lambda text: ascii(text[:30]))
def test_one_player_with_no_name(text):
    assert read(text) == {"": "1200:2 1201:X"}


@pytest.mark.parametrize("text", SHEETS, ids=lambda text: text[:30])
def test_sheets_of_several_players(text):
    assert read(text) == {"A": "1200:2 1201:X", "B": "1200:4"}
    with pytest.raises(HistoryError):
        read_word_list(text, Rules())


def test_columns_with_no_heading_or_the_same_one():
    assert read("A,1200,2\nB,1200,4\nA,1201,X") == {"A": "1200:2 1201:X", "B": "1200:4"}
    assert read("Puzzle,Score,Score\n1200,2,4") == {"Column 2": "1200:2", "Column 3": "1200:4"}


@pytest.mark.parametrize("name", ['Bo "B" Lee', "🌻", "+1 (555) 010-0100", "Lee, Bo", "May 2"])
@pytest.mark.parametrize("form", [CHATS[0], CHATS[13], CHATS[18], CHATS[26]], ids=ascii)
def test_an_odd_name_does_not_give_its_games_to_the_last_sender(form, name):
    said = [("A", "Wordle 9 2/6"), (name, "Wordle 10 3/6")]
    text = "\n".join(form.format(name=name, text=text) for name, text in said)
    assert read(text) == {"A": "9:2", name: "10:3"}


def test_a_player_with_few_and_good_games_is_a_player():
    assert read("Puzzle,A,B\n1200,2,4\n1201,2,") == {"A": "1200:2 1201:2", "B": "1200:4"}


def test_a_sheet_marks_hard_mode_and_the_archive():
    text = "puzzle,score,Hard mode,archive\n7,2*,,\n8,3,yes,0\n9,4,no,1"
    assert read(text) == {"": "7:2* 8:3* 9:4a"}


@pytest.mark.parametrize(
    "text",
    [
        "id,word,difficulty,commonness\n7,cigar,3,4\n8,rebut,4,5",
        "number,word,length,vowels\n7,cigar,5,2\n8,rebut,5,2",
        "Date,Guesses,Word\n2026-01-20,3,cigar\n2026-01-21,4,rebut",
        "date,word,1,2,3\n2026-01-20,cigar,1,4,22\n2026-01-21,rebut,0,6,25",
        "Date,Word,2 tries,6 tries\n2026-01-20,cigar,3,6\n2026-01-21,rebut,5,4",
        "word,score\ncigar,3\nrebut,4",
    ],
)
def test_a_list_with_small_numbers_is_still_a_list(text):
    assert read_word_list(text, Rules()).words == ("cigar", "rebut")


WINS = {"1": 0, "2": 1, "3": 2, "4": 3, "5": 2, "6": 1, "fail": 1}
COUNTS = {"gamesPlayed": 10, "gamesWon": 9, "guesses": WINS}
STREAKS = {"currentStreak": 2, "maxStreak": 5}
OLDER = {"gamesPlayed": 3, "gamesWon": 3, "currentStreak": 3, "maxStreak": 3}


@pytest.mark.parametrize(
    ("content", "through"),
    [
        (COUNTS | STREAKS, None),
        ({"data": {"stats": COUNTS | STREAKS | {"lastWonDayOffset": 1200}}}, date(2024, 10, 1)),
        ({"nyt-wordle-statistics": json.dumps(COUNTS | STREAKS)}, None),
        (
            {
                "legacyStats": OLDER | {"lastWonDayOffset": 5},
                "totalStats": COUNTS,
                "calculatedStats": STREAKS | {"lastCompletedPrintDate": "2024-10-02"},
            },
            date(2024, 10, 2),
        ),
    ],
)
def test_the_nyts_totals(content, through):
    totals = NytTotals(10, 9, 2, 5, (0, 1, 2, 3, 2, 1), through)
    assert read_history(json.dumps(content)).totals == totals


def test_the_nyts_archive_games_and_its_oldest_form():
    board = {"boardState": ["slate", "cigar", ""], "hardMode": True}
    late = {"game_data": board | {"status": "WIN", "isPlayingArchive": True}}
    assert read(json.dumps(late | {"print_date": "2021-06-19"})) == {"": "0:2*a"}
    noon = datetime(2024, 10, 1, 12).timestamp() * 1000
    assert read(json.dumps(board | {"gameStatus": "WIN", "lastCompletedTs": noon})) == {
        "": "1200:2*"
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No Wordle game"),
        ("number,date,word\n0,2021-06-19,cigar", "No Wordle game"),
        ("Game,Score\n1,4\n2,3", "numbers or full dates"),
        ("Date,Score\n01/02/2024,4", "day or the month first"),
        ("Wordle 9 2/6\n\nWordle 9 3/6", "does not say whose"),
        ("<!DOCTYPE html>\n<html>Wordle 9 2/6", "web page"),
        ('{"messages": [', "not valid JSON"),
        ('{"gamesPlayed": 3}', "lack a figure"),
        ("[" * 100_000, "nested"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "chat.txt").open("wb") as file:
        file.truncate(MAX_HISTORY_BYTES + 1)
    with pytest.raises(InputError, match="limit of 100 MB"):
        read_history(tmp_path / "chat.txt")


@pytest.mark.parametrize(
    "text",
    [
        "[18:02] A: Wordle 9 2/6\n" * 9000,
        "puzzle,score\n" + "9,2\n" * 9000,
        json.dumps({"messages": [{"from": "A", "text": "Wordle 9 2/6"}] * 9000}),
    ],
    ids=["lines", "sheet", "JSON"],
)
def test_a_long_read_shows_progress_and_can_be_cancelled(text):
    cancel, shares = Event(), []

    def progress(share):
        shares.append(share)
        if share > 0.4:
            cancel.set()

    with pytest.raises(Cancelled):
        read_history(text, cancel, progress)
    assert shares == sorted(shares) and len(shares) > 2 and shares[-1] < 0.7


def test_damaged_text_gives_sound_games_or_a_message():
    chance, inputs = random.Random(1), Path(__file__).parents[1] / "inputs"
    texts = [path.read_text("utf-8") for path in sorted(inputs.glob("history_*"))]
    pieces = [*'\n\t ,;"[]{}:-079²٣\0\ud800', "null", "true", "1e999", "[]", '"x"', "9" * 5000]
    for _ in range(1500):
        text = chance.choice(texts + ONE_PLAYER + SHEETS)
        for _ in range(chance.randint(1, 3)):
            cut = chance.randrange(len(text) + 1)
            text = text[:cut] + chance.choice(pieces) + text[cut + chance.randrange(4) :]
        with contextlib.suppress(InputError):
            for games in read_history(text, today=TODAY).games.values():
                assert all(0 <= each.number <= 1809 for each in games)
                assert {each.guesses for each in games} <= {None, 1, 2, 3, 4, 5, 6}
