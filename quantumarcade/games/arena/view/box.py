"""The wires that take no cards: a box at the end of the tray, and the whole circuit that it opens."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.games.arena.battle import Attack
from quantumarcade.games.arena.view import wiring
from quantumarcade.games.arena.view.figures import draw_weapon
from quantumarcade.games.arena.weapons import WEAPONS
from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, grown, square


class WeaponBox(PaintedButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.weapon = ""
        self.setCheckable(True)
        self.setToolTip(plain_tip(tr("Open or close the whole circuit of this attack.")))

    def show_attack(self, attack: Attack | None) -> None:
        self.setEnabled(attack is not None)
        self.weapon = attack.strike.weapon if attack else ""
        self.setText(f"{tr(WEAPONS[self.weapon].name)} {attack.strike.strength}%" if attack else tr("No attack"))

    def paint(self, painter: Painter, area: QRectF) -> None:
        face = grown(area, -1.5)
        is_marked = self.hasFocus() or self.isChecked()
        painter.setOpacity(1)
        painter.box(
            face,
            14,
            "hover" if self.underMouse() else "raised",
            "focus" if is_marked else "wire",
            2.5 if is_marked else 1.5,
        )
        painter.text(
            QRectF(4, 60, face.width() - 5, 22), self.label, 15, "text" if self.weapon else "table_dim", heavy=True
        )
        if self.weapon:
            draw_weapon(painter, QPointF(face.center().x(), 36), self.weapon, 1.2)
            painter.line(QPointF(10, 92), QPointF(face.right() - 8, 92), "wire")
            more = tr("fewer wires") if self.isChecked() else tr("more wires")
            painter.text(QRectF(4, 96, face.width() - 5, 34), more, 13, "table_dim", True, CENTRE | WRAP)
            painter.glyph(shape("chevron"), square(QPointF(face.center().x(), 138), 16), "mark")


class WholeCircuit(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("The whole circuit"))
        self._draft = Draft(self)
        self.editor = CircuitEditor(self._draft)
        self.editor.setParent(self)
        self.hide()

    def show_attack(self, attack: Attack, attacker: int) -> None:
        self._draft.reset(wiring.attack_setup(attack, attacker))
        self.editor.lay_out()
        self.editor.show_dials(wiring.attack_dials(attack))

    def paint_still(self, painter: Painter) -> None:
        painter.box(grown(self.area, -1.5), 16, "panel", "accent", 2)
        text = tr("Each factor is a qubit's chance of reading 1, and the controlled flips multiply them.")
        painter.text(QRectF(18, 8, self.area.width() - 36, 26), text, 16, align=LEFT, heavy=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        put(self.editor, self.area.adjusted(14, 38, -14, -12))
