"""A file that is not UTF-8 text gives no words, and its name may be any bytes."""

import gzip
import os
import subprocess
import sys
from pathlib import Path

import pytest

from solver.game.rules import InputError, Rules
from solver.readers.files import decode_text
from solver.readers.lists.word_list import read_word_list


@pytest.mark.parametrize(
    "data", [gzip.compress(b"cigar", mtime=0), "cigar".encode("utf-16"), "señor".encode("cp1252")]
)
def test_the_refusal_says_what_to_save(data):
    with pytest.raises(InputError, match=r"not UTF-8 text\. Save"):
        decode_text(data)


@pytest.mark.parametrize(
    "data", ["cigar\nrebut".encode("utf-16-le"), b"{\\rtf1\\ansi cigar rebut}"]
)
def test_other_files_that_happen_to_decode_give_no_words(data):
    with pytest.raises(InputError):
        read_word_list(decode_text(data), Rules())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_utf_8(tmp_path):
    (path := tmp_path / os.fsdecode(b"w\xff.txt")).write_text("cigar\nrebut")
    command = [sys.executable, Path(__file__).parents[2] / "main.py", "advise", "--answers", path]
    assert b"Play CIGAR" in subprocess.run(command, capture_output=True, check=True).stdout
