"""The help and About windows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QWidget

import resources
from gui.widgets.parts import column, label

HELP = """
### Get advice
1. Click **Play** under the best guess, or type the word that you guessed.
2. Click its tiles until they match your game: grey, yellow, green. A right-click goes back. If the
   colours are already right, press Enter.
3. When you find the answer, click **That was it!**

Quicker still: copy a screenshot of your game, and click **Paste screenshot**.

### Fix a row
Point at a row. Its pencil retypes it, and its cross removes it. The arrows at the top undo.

### Read the list
A **score** of 99 is the best guess, and slower or riskier words score less. A word that only
tests letters cannot be the answer, but it tells the others apart. Double-click any word to put it
on the board. **Details** has the exact figures.

### Keep your streak
Each day's Wordle is recorded when you finish it. Under **Statistics** you can enter the figures
that Wordle shows you, and click a day on the calendar to fill it in. **Game > Back Up** saves all.

### Other games
The button at the top left has other days, practice, Quordle, longer words and other languages.

### Without spoilers
**Hints only** hides every word, and gives you one hint at a time. **Review** shows the skill and
luck of each guess.

### Keys
| Key | Does |
|---|---|
| `1` to `5` | Change the colour of that tile |
| `,` | Move on to the next board |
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
    credits, rule, licences = resources.notices().partition("=====")
    page.setOpenExternalLinks(True)
    page.setMarkdown(credits.replace("# ", "### "))
    page.append(rule + licences)
    page.moveCursor(QTextCursor.MoveOperation.Start)
    name = label(f"Wordle Helper {resources.VERSION}", "title")
    independence = label("MIT licence. Not affiliated with The New York Times.")
    _show(parent, "About Wordle Helper", page, name, independence)
