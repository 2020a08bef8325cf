"""The column left of the field: the round, the weapons, and the ways to the missions and the Workshop."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from quantumarcade.games.arena.view.figures import draw_weapon
from quantumarcade.games.arena.weapons import WEAPONS
from quantumarcade.text import tr
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.paint import LEFT, TOP_LEFT, WRAP, Painter, grown, square

MOVE = "move"
TOOLS = (MOVE, *WEAPONS)


class WeaponButton(PaintedButton):
    def __init__(self, parent: QWidget, tool: str) -> None:
        super().__init__(parent)
        self.tool = tool
        self.detail = ""
        self.reaches = True
        self.setCheckable(True)
        self.setText(tr(WEAPONS[tool].name) if tool in WEAPONS else tr("Just move"))
        self.setToolTip(plain_tip(tr("Key: {number}", number=TOOLS.index(tool) + 1)))

    def show_state(self, detail: str, is_chosen: bool, reaches: bool) -> None:
        self.setChecked(is_chosen)
        if (detail, reaches) != (self.detail, self.reaches):
            self.detail = detail
            self.reaches = reaches
            self.setAccessibleDescription(detail)
            self.update()

    def paint(self, painter: Painter, area: QRectF) -> None:
        face = grown(area, -2)
        is_chosen = self.isChecked()
        painter.setOpacity(1)
        fill = "bright_mix+25>bright_mix" if is_chosen else "hover" if self.underMouse() else "stage_edge"
        painter.box(
            face,
            13,
            fill,
            "focus" if self.hasFocus() else "card_ink" if is_chosen else "wire",
            2.5 if self.hasFocus() else 1.5,
        )
        painter.setOpacity(1 if self.isEnabled() and self.reaches else 0.5)
        emblem = QPointF(32, face.center().y())
        if self.tool in WEAPONS:
            draw_weapon(painter, emblem, self.tool, 0.85)
        else:
            painter.glyph(shape("forward"), square(emblem, 26), "card_ink" if is_chosen else "text")
        words = QRectF(62, face.center().y() - 20, face.width() - 64, 22)
        painter.text(words, self.label, 17, "card_ink" if is_chosen else "text", align=LEFT, heavy=True)
        painter.text(words.translated(0, 19), self.detail, 13, "card_ink" if is_chosen else "table_dim", True, LEFT)


class RoundCard(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Round"))
        self.lines = ("", "")

    def show_lines(self, title: str, detail: str) -> None:
        if (title, detail) != self.lines:
            self.lines = (title, detail)
            self.setAccessibleDescription(f"{title}. {detail}")
            self.redraw()

    def paint_still(self, painter: Painter) -> None:
        title, detail = self.lines
        card = grown(self.area, -2)
        painter.box(card, 14, "stage_edge", "wire", 1.5)
        painter.text(QRectF(15, 10, card.width() - 22, 26), title, 20, "mark", align=LEFT, heavy=True)
        painter.text(card.adjusted(13, 36, -8, -5), detail, 15, bold=True, align=TOP_LEFT | WRAP)
