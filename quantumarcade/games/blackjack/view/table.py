"""Where the parts of QuHackJack's table stand: cards above, wires and odds below, and the gates in front."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPixmap

from quantumarcade.games.blackjack.cards import QUBITS
from quantumarcade.games.blackjack.narrator import NARRATOR
from quantumarcade.games.blackjack.view.backdrop import draw_deck, draw_salon
from quantumarcade.games.blackjack.view.felt import Felt
from quantumarcade.games.blackjack.view.guide import Lesson, Target
from quantumarcade.games.blackjack.view.header import FACE_ROOM, CharmRail, DealerCorner, Track
from quantumarcade.games.blackjack.view.readouts import Readouts
from quantumarcade.games.blackjack.view.shop import Shop
from quantumarcade.games.blackjack.view.tallies import PayBoard, Pile, Standing
from quantumarcade.widgets.kit.art import TrayLook
from quantumarcade.widgets.kit.part import Part, in_pixels, put
from quantumarcade.widgets.kit.tour import Pointing
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.table import Table

_WIDEST = 1400  # of the felt


class Deck(Part):
    def __init__(self) -> None:
        super().__init__()
        self._name = ""

    def show_name(self, name: str) -> None:
        if name != self._name:
            self._name = name
            self.redraw()

    def paint_still(self, painter: Painter) -> None:
        area = self.area
        ends = [QPointF(area.right(), 7 + (area.height() - 14) * (wire + 0.5) / QUBITS) for wire in range(QUBITS)]
        draw_deck(painter, QPointF(50, area.center().y()), ends, self._name)


class CardTable(Table[Any]):
    tray_look = TrayLook("felt_tray", "felt_line")

    def __init__(self) -> None:
        self.felt = Felt()
        self.is_finale = False
        super().__init__(self.felt, NARRATOR)
        self.track = Track()
        self.dealer = DealerCorner()
        self.charms = CharmRail()
        self.standing = Standing()
        self.pay = PayBoard()
        self.deck = Deck()
        self.pile = Pile()
        self.shop = Shop()
        for part in (self.track, self.dealer, self.charms, self.standing, self.pay, self.deck, self.pile, self.shop):
            self.add_part(part)
        self.readouts = Readouts(self.bench)
        self.readouts.stackUnder(self.buttons)
        self.shop.hide()
        self.bench.gates.carries_beside = True
        self.stage_area.currentChanged.connect(self.arrange)
        self.stage_area.currentChanged.connect(lambda: self.open_shop(not self.shop.isHidden()))

    @property
    def _room(self) -> QRectF:
        room = QRectF(0, 0, min(_WIDEST, self.area.width()), 720)
        room.moveCenter(self.area.center())
        return room

    def paint_backdrop(self, painter: Painter) -> None:
        draw_salon(painter, self.area, self._room.adjusted(7, 102, -7, -30), self.is_finale)

    def show_finale(self, is_finale: bool) -> None:
        if is_finale != self.is_finale:
            self.is_finale = is_finale
            self._backdrop.forget()
            self.update()

    def arrange(self) -> None:
        room = self._room
        top = room.top()
        middle = room.center().x()
        left = room.left() + 52
        right = room.right() - 52

        put(self.track, QRectF(room.left() + 22, top, 272, 100))
        put(self.dealer, QRectF(room.left() + 304, top, middle + FACE_ROOM / 2 - room.left() - 304, 126))
        put(self.charms, QRectF(middle + 96, top, room.right() - middle - 112, 101))
        self.tour.set_room(
            QRectF(middle + 100, top + 10, room.right() - middle - 124, 86),
            QRectF(room.right() - 270, top + 680, 150, 34),
        )

        put(self.standing, QRectF(left + 4, top + 134, 306, 144))
        put(self.pay, QRectF(right - 282, top + 134, 282, 144))
        if self.stage_area.currentIndex() == 0:
            put(self.stage_area, QRectF(middle - 296, top + 130, 592, 162))
            self.stage_area.stackUnder(self.caption)
        else:  # the help leaves the wires and the hand free, to try things on
            put(self.stage_area, QRectF(middle + 104, top + 6, room.right() - middle - 116, 534))
            self.stage_area.stackUnder(self.buttons)

        wires = QRectF(left + 116, top + 296, middle + 96 - left - 116, 240)
        put(self.deck, QRectF(left, wires.top(), 118, wires.height()))
        put(self.bench, wires)
        put(self.readouts, QRectF(wires.right() - 150, wires.top() - 10, 110, wires.height() + 20))
        put(self.odds, QRectF(wires.right() + 18, wires.top(), right - wires.right() - 18, wires.height()))
        put(self.shop, QRectF(room.left() + 40, top + 128, room.width() - 80, 510))

        put(self.pile, QRectF(room.left() + 14, top + 560, 100, 118))
        put(self.caption, QRectF(room.left() + 124, top + 544, middle - 200 - room.left() - 124, 130))
        self.aside.set_room(QRectF(room.left() + 16, top + 544, middle - 204 - room.left() - 16, 130))
        put(self.bench.gates, QRectF(middle - 204, top + 534, 504, 190))
        buttons = QRectF(middle + 304, top + 592, room.right() - middle - 324, 82)
        put(self.chart_buttons, QRectF(buttons.left(), top + 547, buttons.width(), 36))
        self.put_buttons(buttons, QRectF(room.right() - 312, top + 5, 306, 670))
        self.put_tools(room.left() + 20, room.right() - 20, top + 697)

    def open_shop(self, is_open: bool) -> None:
        """It takes the whole felt."""
        self.shop.setVisible(is_open)
        for part in (
            self.felt,
            self.standing,
            self.pay,
            self.deck,
            self.bench,
            self.bench.gates,
            self.odds,
            self.caption,
        ):
            part.setVisible(not is_open and (part is not self.felt or self.stage_area.currentIndex() == 0))
        self.stage_area.setAttribute(
            Qt.WidgetAttribute.WA_TransparentForMouseEvents, is_open and self.stage_area.currentIndex() == 0
        )

    def draw_note(self, note: Note) -> None:
        super().draw_note(note)
        if self.caption.isHidden() and note is self.passing_note and note.is_problem:
            self.aside.show_note(note)

    def picture(self) -> QPixmap:
        return self.grab(
            in_pixels(
                self.place_of(self.standing).united(self.place_of(self.stage_area)).adjusted(-10, 0, 0, 0), self.scale
            )
        )

    def pointing_for(self, lesson: Lesson) -> Pointing:
        match lesson.target:
            case Target.WIRE if lesson.gate:
                index = [tile.makes(lesson.gate) for tile in self.bench.gates.tiles].index(True)
                return Pointing(lesson.text, self.bench.next_slot(lesson.gate.target), self.top_of_card(index))
            case Target.HIT:
                buttons = self.place_of(self.buttons)
                end = QPointF(buttons.right() - 40, buttons.top() + 14)
                return Pointing(lesson.text, end, end - QPointF(-30, 80), has_ring=False)
            case Target.CHIPS:
                end = self.place_of(self.standing).topLeft() + QPointF(290, 92)
                return Pointing(lesson.text, end, end + QPointF(80, -60), has_ring=False)
            case Target.PAY:
                return Pointing(lesson.text, self.place_of(self.pay).topLeft() + QPointF(104, 24), has_ring=False)
        return Pointing(lesson.text)
