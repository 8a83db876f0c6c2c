"""The window asks only for typefaces that exist, since macOS warns of any other."""

from pathlib import Path

import pytest
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from gui.system import theme

FONTS = Path(__file__).parents[1] / "fonts"


@pytest.fixture
def system_font(styled):
    before = styled.font()
    yield lambda family: styled.setFont(QFont(family))
    styled.setFont(before)


def test_a_system_font_that_is_missing_is_not_asked_for(styled, system_font):
    system_font("No Such Typeface")
    theme.prepare(styled)
    assert styled.font().families() == ["Clear Sans"]
    assert QFontInfo(styled.font()).family() == "Clear Sans"


def test_the_system_font_supplies_the_letters_that_ours_lacks(styled, system_font):
    # Offscreen, Windows lists no typeface of its own.
    added = QFontDatabase.addApplicationFont(str(FONTS / "work-sans-latin-700-normal.woff"))
    other = QFontDatabase.applicationFontFamilies(added)[0]
    system_font(other)
    theme.prepare(styled)
    assert styled.font().families() == ["Clear Sans", other]


def test_no_widget_names_a_missing_typeface(app):
    named = {name for widget in QApplication.allWidgets() for name in widget.font().families()}
    assert "Clear Sans" in named
    assert all(map(QFontDatabase.hasFamily, named)), named
