"""The help and About windows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QWidget

import resources
from gui.widgets.parts import column, label

HELP = """
### Get advice
1. Type the word that you guessed, or double-click a suggestion.
2. Click its tiles until they match the game: grey, yellow (ring), green (tick). A right-click goes
   back. If the colours are already right, press Enter.
3. Play the word at the top right.

Quicker still: paste or drop a screenshot of the game.

### Fix a row
The pencil retypes a row, and the cross removes it. Undo takes back any edit.

### Read the table
**Expected** is the average number of guesses from here. **Wins** is the chance to finish in time.
A `~` marks an estimate. Faint words are unlikely answers. Right-click the header for more columns,
and select a word to see why it is good.

The best word is the one that wins most often, and then the quickest. The search plans for the
likely words, or for the 60 likeliest if that is more; the win chance counts every word that fits.

### Learn
**Hints only** hides every word. **Practice** hides an answer for you to find. **Review** shows the
skill and luck of each turn, and **Record** keeps your daily games and your streak.

### Without rows
**More clues** takes what you remember, or an answer that colours the tiles for you. Right-click a
key to rule its letter out.

### Keys
| Key | Does |
|---|---|
| `1` to `5` | Change that tile of the row |
| Arrows, `Space`, `Shift+Space` | Move over the tiles, and change one |
| `Enter` | Play the row, or use the selected word |
| `Esc` | Go back to the next free tile |
"""


def _show(parent: QWidget, title: str, page: QTextBrowser, *above: QWidget) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    page.setAccessibleName(title)
    layout = column(*above, page, buttons)
    layout.setContentsMargins(14, 14, 14, 14)
    dialog.setLayout(layout)
    dialog.resize(620, 620)
    dialog.show()


def show_help(parent: QWidget) -> None:
    page = QTextBrowser()
    page.setMarkdown(HELP)
    _show(parent, "How to Use Wordle Helper", page)


def show_about(parent: QWidget) -> None:
    page = QTextBrowser()
    page.setPlainText(resources.notices())
    name = label(f"Wordle Helper {resources.VERSION}", "title")
    independence = label("MIT licence. Not affiliated with The New York Times.")
    _show(parent, "About Wordle Helper", page, name, independence)
