"""The help and About windows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QWidget

import resources
from gui.widgets.layouts import column
from gui.widgets.parts import label

HELP = """
### Get advice
1. Click **Play** beside the best guess, or type the word that you guessed.
2. Click its tiles until they match your game: grey, yellow, green. A right-click goes back. If the
   colours are already right, press Enter.
3. When you find the answer, click **That was it!**

Quicker still: copy a screenshot of your game, and click **Paste screenshot**. Or tick
**Follow my game**, and the app reads it from your screen.

To fix a row, point at it. Its pencil retypes it, and its cross removes it.

### Choose a word
A **tick** says that following the advice is safe, and a **triangle** that you could lose. A score
of 99 is best. Point at a word for its meaning, and double-click it to put it on the board. The
best first guess is the same each day, but **Hard mode** and **Everyday words** have their own.

### Keep your streak
A win is recorded at once, and a loss when you confirm it. Under **Statistics** you can enter the
figures that Wordle shows you, and click a day to fill it in. **Record > Back Up** saves it all.

### Get better
**Hints only** hides every word, and gives you one hint at a time. **Review** shows the skill and
luck of each guess, and lets you try your weakest turn again. **Opener** compares first words.
The button at the top left has practice, other days and other games.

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
    dialog.setLayout(column(*above, page, buttons))
    dialog.setContentsMargins(14, 14, 14, 14)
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
