"""Where the parts of Connect Four's table stand: the board in the middle, gates to its left, and odds to its right."""

from PySide6.QtCore import QPointF, QRectF

from quantumarcade.games.connect_four.board import halves
from quantumarcade.games.connect_four.narrator import NARRATOR
from quantumarcade.games.connect_four.rules import Position
from quantumarcade.games.connect_four.view import layout
from quantumarcade.games.connect_four.view.backdrop import draw_backdrop
from quantumarcade.games.connect_four.view.board import BoardPart
from quantumarcade.games.connect_four.view.guide import Lesson, Target
from quantumarcade.games.connect_four.view.pieces import draw_token
from quantumarcade.games.connect_four.view.stopwatch import Stopwatch
from quantumarcade.widgets.kit.part import put
from quantumarcade.widgets.kit.rival import RivalCorner
from quantumarcade.widgets.kit.tour import Pointing
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.table.bubbles import StepLabel
from quantumarcade.widgets.table.table import Table

_WIDEST_COLUMN = 330


class ConnectFourTable(Table[Position]):
    def __init__(self) -> None:
        self.board = BoardPart()
        super().__init__(self.board, NARRATOR)
        self.rival = RivalCorner(self, draw_token)
        self.stopwatch = Stopwatch()
        self.gate_step = StepLabel(self)
        self.piece_step = StepLabel(self)
        for part in (self.rival, self.stopwatch, self.gate_step, self.piece_step):
            self.add_part(part)

    @property
    def _board_room(self) -> QRectF:
        room = QRectF(QPointF(), layout.SIZE)
        room.moveCenter(self.area.center() + QPointF(0, 22))
        return room

    def paint_backdrop(self, painter: Painter) -> None:
        draw_backdrop(painter, self.area, self._board_room)

    def arrange(self) -> None:
        board = self._board_room
        top = board.top() - 76
        beside = board.left()
        margin = min(24, 12 + (beside - 304) * 0.25)
        width = min(_WIDEST_COLUMN, beside - 2 * margin)
        left = board.left() - margin - width
        right = board.right() + margin

        put(self.stage_area, board)
        put(self.caption, QRectF(board.left(), top + 12, board.width(), 54))
        self.tour.set_room(
            QRectF(board.left() + 26, board.top() + 44, 620, 110), QRectF(board.center().x() - 72, top + 686, 144, 32)
        )

        put(self.rival, QRectF(left, top + 2, width, 226))
        self.aside.set_room(QRectF(left, top + 6, width, 222))
        put(self.gate_step, QRectF(left, top + 236, width, 32))
        put(self.bench, QRectF(left, top + 272, width, 220))
        put(self.bench.gates, QRectF(left - margin, top + 488, width + 2 * margin, 186))

        put(self.stopwatch, QRectF(right, top, width, 246))
        put(self.odds, QRectF(right, top + 246, width, 296))
        put(self.piece_step, QRectF(right, top + 556, width, 32))
        put(self.chart_buttons, QRectF(right, top + 554, width, 36))
        self.put_buttons(QRectF(right - 2, top + 596, width + 4, 74), QRectF(right - 2, top + 5, width + 4, 666))
        self.put_tools(left, right + width, top + 697)

    def pointing_for(self, lesson: Lesson) -> Pointing:
        board = self._board_room
        match lesson.target:
            case Target.NOTHING:
                return Pointing(lesson.text)
            case Target.BOARD:
                return Pointing(lesson.text, board.topLeft() + layout.centre(3, 2.75))
            case Target.SPLIT_BUTTON:
                buttons = self.place_of(self.buttons)
                return Pointing(lesson.text, QPointF(buttons.right() - 80, buttons.top() + 16))
            case Target.CLOCK:
                return Pointing(lesson.text, self.place_of(self.stopwatch).center() - QPointF(70, -14))
            case Target.CHART:
                return Pointing(lesson.text, self.place_of(self.odds).topLeft() + QPointF(44, 214))
            case Target.PAIR if lesson.gate:
                pair = lesson.gate.target
                cell = halves(self.scene.seen.board)[pair][self.board.preview.picks[pair] or 0]
                return Pointing(lesson.text, board.topLeft() + layout.centre(*cell) + QPointF(30, -32))
        name = lesson.gate.name if lesson.gate else "x"
        index = [tile.op().name for tile in self.bench.gates.tiles].index(name)
        card = self.top_of_card(index)
        if lesson.gate is None:
            return Pointing(lesson.text, card)
        return Pointing(lesson.text, self.bench.next_slot(lesson.gate.target), card)
