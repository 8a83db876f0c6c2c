"""All that ships is credited in resources/licences/NOTICES.md.

To add something, put its licence's text in that folder as TEXT.txt, and write one line:

    - `package-name` (Author): what it gives. SPDX-ID [TEXT]
"""

import re
import tomllib
from importlib.metadata import files
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import resources
from resources.build import packages
from tests.check_bundle import credits_text, noticed, third_parties, too_new, without_notice

PROJECT = tomllib.loads((resources.FOLDER.parent / "pyproject.toml").read_text("utf-8"))["project"]
TEXTS = sorted((resources.FOLDER / "licences").glob("*.txt"))


def test_every_data_source_has_a_notice():
    sources = set(packages.PINS)
    assert "wordfreq" in sources
    assert {name.lower() for name in sources} - noticed() == set()


def test_every_dependency_and_the_libraries_in_numpy_have_a_notice():
    """`check_bundle` asks the same of a finished build, which also holds the system's libraries."""
    names = {Requirement(line).name for line in PROJECT["dependencies"]}
    assert without_notice(names | third_parties([], files("numpy"))) == []


def test_the_notices_name_exactly_the_texts_that_ship():
    assert set(re.findall(r"\[(.+?)\]", credits_text())) == {path.stem for path in TEXTS}
    shown = resources.notices()
    for path in TEXTS:
        assert f"[{path.stem}]\n\n{path.read_text('utf-8')}" in shown


def test_the_packages_licence_has_the_terms_of_its_data():
    data = credits_text().partition("## Data")[2]
    assert set(PROJECT["license"].split(" AND ")) == set(re.findall(r"([\w.-]+)\s+\[", data))


@pytest.mark.parametrize("credit", ["SUBTLEX is freely available", "Brysbaert", "OpenSubtitles"])
def test_the_sources_of_wordfreq_get_the_credit_that_they_ask_for(credit):
    assert credit in resources.notices()


def test_only_the_strangers_in_a_build_are_reported():
    known = [
        *("libz.so.1", "libxcb-cursor.so.0", "PySide6/Qt/plugins/imageformats/libqjpeg.so"),
        *("VCRUNTIME140_1.dll", "python314.dll", "sqlite3.dll", "_ssl.pyd", "libffi-8.dll"),
        *("PySide6/Qt/lib/QtGui.framework", "Python.framework", "libcrypto.3.dylib"),
        *("python3.14/lib-dynload/math.cpython-314-darwin.so", "solver/kernel/_native.pyd"),
    ]
    strange = ["libzip.so.4", "numpy.libs/libgomp-1a2b.so.1.0", "yaml/_yaml.abi3.so", "tk86t.DLL"]
    found = third_parties(["json.decoder", "gui.app", "idna.core"], map(Path, known + strange))
    expected = ["idna", "libgomp-1a2b.so.1.0", "libzip.so.4", "tk86t.DLL", "yaml"]
    assert without_notice(found) == expected


def test_symbols_are_compared_by_number():
    needs = "GLIBC_2.4 GLIBC_2.34 GLIBC_2.38 GLIBCXX_3.4.29 GLIBCXX_3.4.30 GLIBC_ABI_DT_RELR"
    headers = f"Version definitions:\n GLIBC_2.40\nVersion References:\n {needs}"
    assert too_new(headers) == ["GLIBC_2.38", "GLIBCXX_3.4.30", "GLIBC_ABI_DT_RELR"]
