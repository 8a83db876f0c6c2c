"""Every colour of the window, in light and dark pairs, and the style that applies them."""

import re
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtGui import (
    QAccessibilityHints,
    QColor,
    QFontDatabase,
    QGuiApplication,
    QIcon,
    QPalette,
)
from PySide6.QtWidgets import QApplication, QWidget

import resources
from solver.game.feedback import GREEN, GREY, YELLOW
from solver.game.letters import Spelling
from solver.player.settings import Settings

THEME_TITLES = {"system": "Follow the &System", "light": "&Light", "dark": "&Dark"}
TYPEFACE, FONT_POINTS = "Clear Sans", 10.5


class _Pair:
    """A colour in the light theme and in the dark one. High contrast may have a pair of its own."""

    def __init__(self, light: str, dark: str, contrast: tuple[str, str] | None = None) -> None:
        self._usual, self._contrast = (light, dark), contrast or (light, dark)

    def __get__(self, colours: "Colours", owner: type) -> str:
        return (self._contrast if colours.marks else self._usual)[colours.dark]


@dataclass(frozen=True)
class Colours:
    dark: bool = False
    marks: bool = False  # High contrast, in which ticks and rings repeat what the colours say.
    spelling: Spelling = field(default_factory=Spelling)  # A Turkish i has a dotted capital.

    page = _Pair("#ffffff", "#121213")
    card = _Pair("#f4f5f6", "#1e1e20")
    line = _Pair("#d3d6da", "#3a3a3c")
    text = _Pair("#1a1a1b", "#f8f8f8")
    faint = _Pair("#686c6e", "#9a9d9f")
    accent = _Pair("#3f7d3a", "#7fbf79", contrast=("#b8480f", "#f5793a"))
    selection = _Pair("#dcecda", "#28402a", contrast=("#fde3d5", "#4a2a18"))
    caution = _Pair("#a86500", "#f0b34a")
    warning = _Pair("#c62828", "#ff7b72")
    typed_outline = _Pair("#878a8c", "#565758")
    key = _Pair("#d3d6da", "#818384")
    grey = _Pair("#787c7e", "#3a3a3c")
    yellow = _Pair("#c9b458", "#b59f3b", contrast=("#85c0f9", "#85c0f9"))
    green = _Pair("#6aaa64", "#538d4e", contrast=("#f5793a", "#f5793a"))

    def capitals(self, text: str) -> str:
        return self.spelling.capitals(text)

    def fill(self, colour: str) -> QColor:
        return QColor({GREY: self.grey, YELLOW: self.yellow, GREEN: self.green}[colour])

    def ink(self, colour: str) -> QColor:
        return QColor("#000000" if self.marks and colour != GREY else "#ffffff")


_STYLE = """
QLabel[role="title"] { font-size: 19pt; font-weight: bold; }
QLabel[role="figure"] { font-size: 17pt; font-weight: bold; }
QLabel[role="count"] { font-size: 12pt; font-weight: bold; }
QLabel[role="strong"] { font-weight: bold; }
QLabel[role="faint"] { color: $faint; }
QLabel[role="warning"] { color: $warning; }
QFrame[role="card"] { background: $card; border-radius: 8px; }
QFrame[role="notice"] { background: $card; border: 1px solid $faint; border-radius: 8px; }
QFrame[role="problem"] { background: $card; border: 2px solid $warning; border-radius: 8px; }
QPushButton {
    background: $page; border: 1px solid $line; border-radius: 6px; padding: 4px 10px; }
QPushButton:hover { border-color: $faint; }
QPushButton:checked, QPushButton:pressed { background: $selection; border-color: $accent; }
QPushButton:focus { border: 2px solid $accent; padding: 3px 9px; outline: none; }
QPushButton[role="main"] {
    background: $accent; border-color: $accent; color: $page; font-weight: bold; }
QPushButton[role="main"]:hover, QPushButton[role="main"]:focus { border-color: $text; }
QPushButton#large { font-size: 12pt; padding: 8px 16px; }
QPushButton[role="quiet"] { background: none; border-color: transparent; color: $faint; }
QPushButton[role="quiet"]:hover { color: $text; }
QPushButton[role="quiet"]:focus { border-color: $accent; }
QPushButton[role="picker"] { font-weight: bold; text-align: left; padding: 4px 22px 4px 8px; }
QPushButton[role="picker"]::menu-indicator { subcontrol-position: right center; right: 8px; }
QPushButton:disabled { background: $page; border-color: $line; color: $typed_outline; }
QLineEdit { background: $page; border: 1px solid $line; border-radius: 6px; padding: 3px 4px; }
QLineEdit:focus { border-color: $accent; }
QCheckBox::indicator { width: 14px; height: 14px; border: 1px solid $faint; border-radius: 3px; }
QCheckBox::indicator:checked { background: $accent; border-color: $accent; }
QCheckBox:focus { background: $selection; }
QTabWidget::pane { border: none; }
QTabBar::tab { color: $faint; padding: 5px 6px; border-bottom: 2px solid $line; }
QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }
QTabBar::tab:focus { background: $selection; }
QScrollArea, QTextBrowser { border: none; }
QTableView { border: 1px solid $page; }
QTableView:focus { border-color: $accent; }
#qt_calendar_navigationbar { background: $page; }
QCalendarWidget QToolButton { color: $text; font-weight: bold; }
QCalendarWidget QToolButton::menu-indicator { image: none; }
QCalendarWidget QTableView { alternate-background-color: $page; }
QHeaderView::section {
    background: $page; color: $faint; border: none; border-bottom: 1px solid $line;
    padding: 5px 3px 3px 3px; }
QScrollBar:vertical { background: transparent; width: 10px; }
QScrollBar:horizontal { background: transparent; height: 10px; }
QScrollBar::handle { background: $line; border-radius: 5px; min-height: 28px; min-width: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QMenu { border: 1px solid $line; }
QMenu::item { padding: 4px 20px 4px 10px; }
QMenu::item:selected { background: $selection; }
QMenu::indicator { left: 6px; }
QMenu::separator { background: $line; height: 1px; margin: 2px 0; }
"""


def prepare(application: QApplication) -> None:
    """The same widgets and typeface on every system."""
    application.setStyle("Fusion")
    # To find that the desktop's icon theme lacks an icon can take Qt 30 ms.
    QIcon.setThemeName("none")
    QIcon.setFallbackThemeName("none")
    for path in resources.fonts():
        QFontDatabase.addApplicationFont(str(path))
    font = application.font()
    # Asked for a family that it lacks, macOS searches every font's names, and warns.
    font.setFamilies([name for name in (TYPEFACE, font.family()) if QFontDatabase.hasFamily(name)])
    font.setPointSizeF(max(font.pointSizeF(), FONT_POINTS))
    application.setFont(font)


class Theme(QObject):
    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._settings, self._spelling = Settings(), Spelling()
        self.colours = Colours()
        self._accessibility = QAccessibilityHints(self)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)

    @property
    def animates(self) -> bool:
        if hasattr(Qt, "MotionPreference"):
            asked = self._accessibility.motionPreference() == Qt.MotionPreference.ReducedMotion
        else:  # Macs have Qt 6.11, which does not read this setting for us.
            asked = bool(QSettings("apple.com", "universalaccess").value("reduceMotion"))
        return not (self._settings.less_motion or asked)

    def choose(self, settings: Settings, spelling: Spelling) -> None:
        self._settings, self._spelling = settings, spelling
        self._apply(QGuiApplication.styleHints().colorScheme())

    def _apply(self, system: Qt.ColorScheme) -> None:
        settings, before = self._settings, self.colours
        dark = {"light": False, "dark": True}.get(settings.theme, system == Qt.ColorScheme.Dark)
        self.colours = colours = Colours(dark, settings.high_contrast, self._spelling)
        style = re.sub(r"\$(\w+)", lambda name: getattr(colours, name[1]), _STYLE)
        if style != self._window.styleSheet():
            QApplication.setPalette(_palette(colours))
            self._window.setStyleSheet(style)
        if colours != before:
            self._window.update()
            self.changed.emit()


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.card), QColor(colours.page))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)
    for colour, roles in (
        (colours.page, (role.Window, role.Base)),
        (colours.card, (role.AlternateBase, role.Button, role.ToolTipBase)),
        (colours.text, texts),
        (colours.faint, (role.PlaceholderText,)),
        (colours.selection, (role.Highlight,)),
        (colours.accent, (role.Accent, role.Link)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.typed_outline))
    return palette
