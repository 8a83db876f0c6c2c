import contextlib
import json
import math
import random
from datetime import date
from unittest.mock import Mock

import pytest

from solver.game.rules import InputError, Rules
from solver.readers.cancel import Cancelled
from solver.readers.files import read_bytes
from solver.readers.limits import MAX_LIST_BYTES, MAX_LIST_WORDS
from solver.readers.lists.entries import Skipped
from solver.readers.lists.word_list import read_word_list

NYT = Rules()
WORDS = ("cigar", "rebut", "sissy")

PLAIN = [
    "cigar\nrebut\nsissy\n",
    "\ufeffCIGAR\rRebut \r\r\u00a0sissy",
    "cigar rebut sissy",
    "cigar,rebut;\nsissy,",
    '"cigar", "rebut", "sissy"',
    "['cigar', 'rebut', 'sissy']",
    '["cigar", "REBUT", "sissy"]',
    '{"words": ["cigar", "rebut", "sissy"]}',
    "words\r\ncigar\r\nrebut\r\nsissy",
    "My five letter words\n# taken today\ncigar\nrebut\nsissy",
    "Past words:\ncigar rebut sissy",
    "1. cigar\n2. rebut\n3. sissy",
    "Word list\n1. cigar\n2. rebut\n3. sissy",
    "- cigar\n- rebut\n- sissy",
    "cigar,1\nrebut,2\nsissy,3",
    "frequency rank,word\n9,cigar\n4,rebut\n70,sissy",
    ",word\n0,cigar\n1,rebut\n2,sissy",
    "DAILY WORDS\nCIGAR\nREBUT\nSISSY",
    "CIGAR,A roll of tobacco.\nRebut,To argue back.\nSissy,a timid one",
    "Daily Picks\ncigar\nrebut\nsissy",
    "Daily words\n\ncigar rebut sissy",
    "These words were taken from every game, which means about seven years\ncigar\nrebut\nsissy",
    "cigar\nrebut\nsissy\nThanks for playing, enjoy, and share these",
    "March\ncigar\nrebut\nApril\nsissy",
    "MARCH 2022\nCIGAR REBUT\nAPRIL 2022\nSISSY",
    "March: cigar, rebut\nApril: sissy",
    "29 March - CIGAR\n30 March - REBUT\n1st April - SISSY",
    "month,day,word\nMarch,25,cigar\nMarch,26,rebut\nMarch,27,sissy",
    "- **CIGAR**\n- *rebut*\n- __sissy__",
    "[cigar](a.html)\n`rebut`\n~~sissy~~",
    "| Word |\n|:---|\n| cigar |\n| rebut |\n| sissy |",
    'var words = ["cigar", "rebut", "sissy"];',
    "guess,answer\nslate,cigar\ncrane,rebut\nsalet,sissy",
    '{"status": "ready", "data": {"items": ["cigar", "rebut", "sissy"]}}',
    '```json\n// saved today\n["cigar", "rebut", "sissy"]\n```',
    "```text\ncigar\nrebut\nsissy\n```",
    '{"2022": ["cigar", "rebut"], "2023": ["sissy"]}',
    'word,meaning\ncigar,smoke\nrebut,"argue,\nagain"\nsissy,timid',
]
WEIGHTED = [
    "word,frequency\ncigar,1200.5\nrebut,3e-2\nsissy,",
    "cigar,1200.5\nrebut,0.03\nsissy",
    "word,count\ncigar,1200.5\nrebut,0.03\nsissy,\nTotal,1200.53",
    "cigar 1200.5\nrebut   .03\nsissy",
    "Words;Count\ncigar;1.200,5\nrebut;0,03\nsissy;N/A",
    'Exported words\n\nrank,Word Count,Word\n1,"1,200.5",cigar\n,,\n2,3%,rebut\n3,,sissy',
    "cigar\t1 200,5\nrebut\t0,03\nsissy\t",
    '[["cigar", 1200.5], ["rebut", 0.03], ["sissy"]]',
    '{"words": {"cigar": 1200.5, "rebut": 0.03, "sissy": null}}',
    '{"word": ["cigar", "rebut", "sissy"], "weight": [1200.5, 0.03]}',
    "Daily picks today\ncigar 1200.5\nrebut 0.03\nsissy",
    "My words\ncigar 1200.5\nrebut 0.03\nsissy",
    '{"cigar": 1200.5, "rebut": 0.03, "sissy": null}',
    '[{"word": "cigar", "freq": 1200.5}, {"freq": 0.03, "word": "rebut"}, {"word": "sissy"}]',
]
DATED = [
    "number,date,word\n0,2021-06-19,cigar\n1,2021-06-20,rebut\n2,2021-06-21,sissy",
    "0,2021-06-19,cigar\n1,2021-06-20,rebut\n2,2021-06-21,sissy",
    "word,day\ncigar,0.0\nrebut,1.0\nsissy,2.0",
    "date,word\n44366,cigar\n44367,rebut\n44368,sissy",
    "number,date,word\n#REF!,2021-06-19,cigar\n1,,rebut\n2,2021-06-21,sissy",
    "Jun 19 #0 CIGAR\nJun 20 #1 REBUT\nJun 21 #2 SISSY",
    "Puzzle 0 - CIGAR\nPuzzle 1 - REBUT\nPuzzle 2 - SISSY",
    "Each order since 2021 is listed below.\n#0 CIGAR\n#1 REBUT\n#2 SISSY",
    '{"0": "cigar", "1": "rebut", "2": "sissy"}',
    '{"2021-06-19": "cigar", "2021-06-20": "rebut", "2021-06-21": "sissy"}',
    '{"cigar": ["2021-06-19"], "rebut": ["2021-06-20"], "sissy": ["2021-06-21"]}',
    '{"on": "2025-01-01", "all": [{"day": 0, "puzzle": {"solution": "cigar"}, "tries": ["slate"]},'
    ' {"day": 1, "puzzle": {"solution": "rebut"}}, {"day": 2, "puzzle": {"solution": "sissy"}}]}',
    '{"updated": "2021-06-22", "answers": {"0": "cigar", "1": "rebut", "2": "sissy"}}',
    "year,month,day,word\n2021,6,19,cigar\n2021,6,20,rebut\n2021,June,21,sissy",
    "wordle_id,date,answer\n0,19,cigar\n1,20,rebut\n2,21,sissy",
    "cigar 0 06/19/21*\nrebut 1 06/20/21\nsissy 2 06/31/21",
    "puzzle,date,word\n0,2021-06-19,cigar\n1,2021-06-21,rebut\n2,2021-06-21,sissy",
    "puzzle,date,word\n0,2021-06-19,cigar\n2,2021-06-20,rebut\n2,2021-06-21,sissy",
    "puzzle,date,word\n0,2021-06-19,cigar\n1,2021-06-20,rebut\n92,2021-06-21,sissy",
    "puzzle,date,word\n0,2021-06-19,cigar\n1,2022-06-20,rebut\n2,2021-06-21,sissy",
    "#,date,word\n1,2021-06-19,cigar\n2,2021-06-20,rebut\n3,2021-06-21,sissy",
    "Wordle 0 CIGAR\nWordle 1 REBUT\nWordle 2 SISSY",
    "cigar 6/19/21\nrebut 6/20/21\nsissy 6/21/21",
    "Datum;Wort\n19.06.2021;cigar\n20.06.2021;rebut\n21.06.2021 00:00;sissy",
    "June 19, 2021 - #0: CIGAR\nSun, 20 Jun 2021 - #1: REBUT\n21-Jun-21 - #2: SISSY",
]


@pytest.mark.parametrize("text", PLAIN)
def test_plain_lists(text):
    assert read_word_list(text, NYT).entries == tuple((word, None, None) for word in WORDS)


@pytest.mark.parametrize("text", WEIGHTED)
def test_frequencies(text):
    expected = zip(WORDS, (1200.5, 0.03, None), [None] * 3, strict=True)
    assert read_word_list(text, NYT).entries == tuple(expected)


@pytest.mark.parametrize("text", DATED)
def test_past_answers(text):
    expected = [(word, None, date(2021, 6, 19 + days)) for days, word in enumerate(WORDS)]
    assert read_word_list(text, NYT).entries == tuple(expected)


def test_words_that_are_also_months_or_headings():
    assert read_word_list("March 3, 2022 MOURN", NYT).entries == (
        ("mourn", None, date(2022, 3, 3)),
    )
    assert read_word_list("about 120\nmarch 25\nrelay 7", NYT).entries[1] == ("march", 25, None)
    assert read_word_list("March 3 Mar 2022", NYT).entries == (("march", None, date(2022, 3, 3)),)
    assert read_word_list("guess\nmarch\nwords", NYT).words == ("guess", "march", "words")
    assert read_word_list("words,count,crane", NYT).words == ("words", "count", "crane")


def test_a_first_row_without_its_frequency_is_not_a_header():
    found = read_word_list("cigar,n/a\nrebut,70\ntotal,5", NYT)
    assert found.entries == (("cigar", None, None), ("rebut", 70, None), ("total", 5, None))


def test_the_sum_of_the_puzzle_numbers_is_no_answer():
    assert read_word_list("puzzle,word\n7,cigar\n8,rebut\n15,Total", NYT).words == WORDS[:2]


def test_other_alphabets():
    found = read_word_list("SEN\u0303OR\nseñor\nGröße\nМУЗЕИ\u0306", NYT)
    assert found.words == ("señor", "größe", "музей")


def test_the_report_says_what_was_skipped_and_why():
    found = read_word_list("cigar\ncat\nCIGAR\nGI¼EY\nrebut", NYT)
    assert found.skipped[0] == Skipped(2, "cat", "3 letters, not 5")
    assert found.report() == (
        "Took 2 words. Found 1 repeat. Skipped 2 entries: "
        "“cat” (line 2: 3 letters, not 5), “GI¼EY” (line 4: not only letters)."
    )


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ('{"answers": ["cigar"], "guesses": ["aahed"]}', "“guesses”, was left out"),
        ("date,starter,word\n2026-12-20,slate,cigar", "“starter”, was left out"),
        ("word,valid\ncigar,TRUE", "“valid”, was left out"),
        ("word,score\ncigar,17", "column 2 were not used"),
        ('cigar\nshave"\n],Ta=[', "line 2: a stray quotation mark"),
        ('["cigar", 7]', "item 2"),
    ],
)
def test_unusable_cells_are_reported(text, remark):
    found = read_word_list(text, NYT)
    assert found.words == ("cigar",)
    assert remark in found.report()


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("word,count\ncigar,1\nrebut,-2", "“-2” (line 3: not a frequency)"),
        ("word,count\ncigar,1\nrebut,1e999", "not a frequency"),
        ("word,count\ncigar,1\nrebut,1,234", "more cells"),
        ("date,word\n2022-02-28,cigar\n2022-02-30,rebut", "not a full date"),
        ("#,date,word\n1,March 24,cigar\n2,March 25,rebut", "not a full date"),
    ],
)
def test_an_unreadable_cell_does_not_cost_its_word(text, remark):
    found = read_word_list(text, NYT)
    assert found.entries[1] == ("rebut", None, None)
    assert remark in found.report()


def test_a_puzzle_number_settles_an_ambiguous_date():
    assert read_word_list("number,date,word\n12,1/7/2021,naval", NYT).entries[0].day == date(
        2021, 7, 1
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No five-letter word"),
        ("cat\ndog", "3 letters"),
        ("date,word\n01/02/2022,cigar", "Line 2: “01/02/2022” could have the day or the month"),
        ("word;count\ncigar;1.234\nrebut;56", "Line 2: “1.234” could be"),
        ('word,count\n"cigar,1\nrebut,2', "Line 2 is not valid CSV"),
        ('["cigar", "rebut"', "not valid JSON"),
        ("#,date,word\n1,01/02/2022,cigar", "could have the day or the month"),
        ("a," * 60 + "word\n" + "1," * 60 + "cigar", "50 columns"),
        ("[{" + ",".join(f'"{n}x": {{"a": 1, "b": 2}}' for n in range(30)) + "}]", "50 columns"),
        ("[" * 100_000, "nested"),
        ("cigar " * (MAX_LIST_WORDS + 1), "200,000"),
        ("cigar\n" * (MAX_LIST_WORDS + 1), "200,000"),
        (" " * (MAX_LIST_BYTES + 1), "20 MB"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_word_list(text, NYT)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_only_utf_8_is_read(tmp_path, encoding):
    path = tmp_path / "words.txt"
    path.write_text("señor", encoding="utf-8-sig")
    assert read_word_list(path, NYT).words == ("señor",)
    path.write_text("señor", encoding=encoding)
    with pytest.raises(InputError, match="not UTF-8"):
        read_word_list(path, NYT)


def test_files_that_cannot_be_read(tmp_path):
    (tmp_path / "five").write_bytes(b"12345")
    assert read_bytes(tmp_path / "five", 5) == b"12345"
    for name, cause in [("five", "limit"), ("gone", "does not exist"), ("", "is a folder")]:
        with pytest.raises(InputError, match=cause):
            read_bytes(tmp_path / name, 4)


def test_damaged_text_gives_sound_entries_or_a_message():
    chance = random.Random(1)
    pieces = [*'\n\r\t ,;"[]{}#-.09²İ\u0303\ud800', "word", "count", "date", "1e999", "May 1 2022"]
    pieces += ["March 3", "|", "**", ":", "=", "used", "answer", "true", "null", "{}", "[]", "%"]
    for _ in range(3000):
        text = chance.choice(PLAIN + WEIGHTED + DATED)
        for _ in range(chance.randint(1, 4)):
            cut = chance.randrange(len(text) + 1)
            text = text[:cut] + chance.choice(pieces) + text[cut + chance.randrange(3) :]
        with contextlib.suppress(InputError):
            found = read_word_list(text, chance.choice([NYT, None]))
            assert found.report().encode()
            for word, frequency, _ in found.entries:
                assert Rules(found.length).is_word(word)
                assert frequency is None or 0 <= frequency < math.inf


def test_any_json_gives_words_or_a_message():
    chance = random.Random(2)
    texts = ["cigar", "planet", "word", "date", "2021-06-19", "7", "", "used", "number", "a[]"]

    def value(depth):
        kind = chance.randrange(3) if depth else 0
        items = [value(depth - 1) for _ in range(chance.randrange(4))] if kind else []
        leaf = chance.choice([*texts, 3, -0.5, True, None, math.inf])
        return [leaf, items, {chance.choice(texts): item for item in items}][kind]

    read = 0
    for _ in range(2000):
        with contextlib.suppress(InputError):
            found = read_word_list(json.dumps(value(4)), chance.choice([NYT, None]))
            assert all(map(Rules(found.length).is_word, found.words))
            read += 1
    assert read > 200


@pytest.mark.parametrize(
    "text",
    [
        "planet\nbanana",
        "words\nplanet\nbanana",
        "planet\nbanana\ncigar",
        "Planet Banana",
        "planet,3\nbanana,9",
        '{"planet": 3, "banana": 9}',
    ],
)
def test_a_list_settles_its_own_length(text):
    found = read_word_list(text, None)
    assert (found.length, found.words) == (6, ("planet", "banana"))


def test_mixed_lengths_are_named_and_five_letters_are_still_taken():
    mixed = "planet\nbanana\nabandon\nability"
    with pytest.raises(InputError, match="different lengths, such as 2 of 6 letters, 2 of 7"):
        read_word_list(mixed, None)
    found = read_word_list(mixed + "\ncigar", None)
    assert found.words == ("cigar",)
    assert "different lengths" in found.report()
    assert read_word_list(mixed, Rules(7)).words == ("abandon", "ability")


@pytest.mark.parametrize(
    "text", ["cigar slates", '["cigar", "slates"]', "six-letter words,count\ncigar,7\nslates,3"]
)
def test_the_rules_set_the_length_of_a_word(text):
    found = read_word_list(text, Rules(6))
    assert found.words == ("slates",)
    assert [skip.reason for skip in found.skipped] == ["5 letters, not 6"]
    with pytest.raises(InputError, match="No nine-letter word"):
        read_word_list(text, Rules(9))


@pytest.mark.parametrize(
    "text", ["cigar " * 9000, "cigar,3\n" * 9000, "[" + '"cigar",' * 9000 + '"rebut"]'], ids=len
)
def test_a_long_list_can_be_cancelled_midway(text):
    cancel = Mock(**{"is_set.side_effect": [False] * 10 + [True]})
    with pytest.raises(Cancelled):
        read_word_list(text, NYT, cancel)


def test_no_date_of_a_long_list_is_cut_in_two():
    found = read_word_list("March 3, 2022 mourn\n" * 11_000, NYT)
    assert set(found.entries) == {("mourn", None, date(2022, 3, 3))} and not found.skipped
