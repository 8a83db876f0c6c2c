"""Draws tiles, large and small."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gui.system.screen import watermark
from gui.system.theme import Colours
from solver.game.feedback import COLOUR_NAMES, GREEN, YELLOW, Row
from solver.game.letters import capitals

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
STRIP_GAP = 2

Strokes = tuple[tuple[tuple[float, float], ...], ...]


def describe(shown: Row) -> str:
    """A row in words, for a screen reader."""
    return f"{capitals(shown.word)} {' '.join(COLOUR_NAMES[colour] for colour in shown.colours)}"


def draw_text(painter: QPainter, box: QRectF, text: str, ink: str) -> None:
    painter.setPen(QColor(ink))
    painter.drawText(box, LEFT, text)


def draw_letter(painter: QPainter, box: QRectF, text: str, ink: QColor, height: float) -> None:
    font = painter.font()
    font.setPixelSize(max(round(height), 1))
    font.setBold(True)
    painter.save()
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(box, CENTRE, text)
    painter.restore()


def draw_mark(painter: QPainter, centre: QPointF, radius: float, colour: str, ink: QColor) -> None:
    """A tick for green and a ring for yellow, so that no state rests on colour alone."""
    pen = QPen(ink, max(radius / 2.4, 1.1))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if colour == YELLOW:
        painter.drawEllipse(centre, radius * 0.8, radius * 0.8)
    elif colour == GREEN:
        tick = ((-1, 0.1), (-0.3, 0.8), (1, -0.7))
        painter.drawPolyline([centre + QPointF(x, y) * radius for x, y in tick])


def draw_corner_mark(painter: QPainter, box: QRectF, colour: str, ink: QColor) -> None:
    radius = max(min(box.width(), box.height()) * 0.075, 2)
    draw_mark(painter, box.topRight() + QPointF(-2, 2) * radius, radius, colour, ink)


def _letter_height(box: QRectF) -> float:
    """A squashed tile gives its letter nearly all of its height."""
    return min(max(box.width() * 0.56, 11), box.height() * 0.85)


def draw_tile(painter: QPainter, box: QRectF, letter: str, colour: str, colours: Colours) -> None:
    """A coloured tile. Without a letter, any mark fills it."""
    ink = colours.ink(colour)
    painter.fillRect(box, colours.fill(colour))
    watermark(painter, box)
    if letter.strip():
        draw_letter(painter, box, colours.capitals(letter), ink, _letter_height(box))
    if colours.marks and letter.strip():
        draw_corner_mark(painter, box, colour, ink)
    elif colours.marks:
        draw_mark(painter, box.center(), box.height() * 0.2, colour, ink)


def draw_open_tile(painter: QPainter, box: QRectF, letter: str, colours: Colours) -> None:
    """A tile whose colour is not known."""
    watermark(painter, box)
    outline = colours.typed_outline if letter else colours.line
    draw_outline(painter, box, QPen(QColor(outline), 2 if box.height() > 28 else 1))
    draw_letter(painter, box, colours.capitals(letter), QColor(colours.text), _letter_height(box))


def draw_strokes(painter: QPainter, centre: QPointF, strokes: Strokes, ink: QColor) -> None:
    painter.setPen(QPen(ink, 1.5))
    for stroke in strokes:
        painter.drawPolyline([centre + QPointF(x, y) for x, y in stroke])


def draw_strip(painter: QPainter, at: QPointF, size: int, shown: Row, colours: Colours) -> float:
    """A row of small tiles. Returns its right edge."""
    for column, colour in enumerate(shown.colours):
        box = QRectF(at.x() + column * (size + STRIP_GAP), at.y(), size, size)
        draw_tile(painter, box, shown.word[column : column + 1], colour, colours)
    return box.right()


def draw_outline(painter: QPainter, box: QRectF, pen: QPen) -> None:
    inset = pen.widthF() / 2
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(box.adjusted(inset, inset, -inset, -inset))
