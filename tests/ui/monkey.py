"""Seeded random clicks, drags and keys, on whatever the window shows."""

from collections import Counter

from PySide6.QtCore import QEvent, QPoint, Qt, QThread, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMenu, QWidget

from quantumarcade.widgets.bench.editing import Editing
from tests.driving import LEFT, NO_KEYS, RIGHT

Key, CONTROL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
_MOVING = (Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_Tab, Key.Key_Return)
_RARER = (Key.Key_Delete, Key.Key_Backspace, Key.Key_Escape, Key.Key_Space, Key.Key_Home, Key.Key_End, Key.Key_F2)
_KEYS = [
    *((key, held) for key in (*_MOVING * 3, *_RARER * 2, *"hxyzstprcobm1234567") for held in (NO_KEYS, NO_KEYS, SHIFT)),
    *((key, CONTROL) for key in (*"zzyxcvvaiiiiiir" * 2, *"noslkq,", Key.Key_PageDown, *[Key.Key_Return] * 24)),
    *((key, NO_KEYS) for key in (Key.Key_F1, Key.Key_F10, Key.Key_F11, Key.Key_PageUp, Key.Key_PageDown)),
    ("r", CONTROL | SHIFT),
]
_TEXTS = ("pi/3", "1e308", "-0", "<b>&x", "{0}%s", "שרה", "🎲", "\u202e", "1 -1 0 0 0 0 0 0", "monopoly-quick-48213r")


class Monkey:
    def __init__(self, window, dice):
        self.window, self.dice = window, dice
        self.done = Counter()
        self._rescue = QTimer(interval=20, timeout=self._leave_blocking_menu)

    def act(self):
        kind = self.dice.pick((*[self.key] * 3, *[self.click] * 3, *[self.drag] * 3, self.anything_else))
        self._rescue.start()
        kind()
        self.done[kind.__name__] += 1
        self._settle()
        self._rescue.stop()

    def close_popups(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
        self._settle()

    def key(self):
        QTest.keyClick(self._top.windowHandle(), *self.dice.pick(_KEYS))
        self._close_dialogs()

    def click(self):
        widgets = self._widgets()
        buttons = [each for each in widgets if isinstance(each, QAbstractButton) and each.isEnabled()]
        point = self._point_in(buttons if buttons and self.dice.below(2) else widgets)
        self._mouse(QTest.mouseClick, point, RIGHT if self.dice.below(6) == 0 else LEFT)

    def drag(self):
        dice, widgets = self.dice, self._widgets()
        start = self._point_in(widgets)
        end = start + QPoint(dice.below(401) - 200, dice.below(401) - 200)
        if (bench := next((each for each in widgets if isinstance(each, Editing)), None)) and dice.below(4):
            tiles, end = len(bench.gates.tiles), self._point_in([bench.editor])
            from_palette = tiles and dice.below(3)
            start = bench.gates.tile_on_screen(dice.below(tiles)) if from_palette else self._point_in([bench.editor])
        self._mouse(QTest.mousePress, start, LEFT)
        self._move(start + QPoint(12, 12))
        self._move(end)
        if dice.below(5) == 0:
            QApplication.processEvents()  # a job or a bot may answer in mid-drag
            self.key()
        self._mouse(QTest.mouseRelease, end, LEFT)

    def anything_else(self):
        dice, point = self.dice, self._point_in(self._widgets())
        if isinstance(line := QApplication.focusWidget(), QLineEdit) and not line.isReadOnly():
            line.insert(dice.pick(_TEXTS))
        elif dice.below(2):
            self._mouse(QTest.mouseDClick, point, LEFT)
        else:
            turn = QPoint(0, dice.pick((-360, -120, 120, 360)))
            QTest.wheelEvent(self._top.windowHandle(), self._top.mapFromGlobal(point).toPointF(), turn)

    @property
    def _top(self):
        # Kept, since PySide voids a window handle once the wrapper of its widget is gone.
        self._kept = QApplication.activePopupWidget() or self.window
        return self._kept

    def _widgets(self):
        root = self._top
        if root is self.window and self.dice.below(25):
            root = self.window.current_page
        return [root, *(each for each in root.findChildren(QWidget) if each.isVisible())]

    def _point_in(self, widgets):
        widget = self.dice.pick(widgets)
        return widget.mapToGlobal(QPoint(self.dice.below(widget.width()), self.dice.below(widget.height())))

    def _move(self, point):
        QTest.mouseMove(self._top.windowHandle(), self._top.mapFromGlobal(point))

    def _mouse(self, event, point, button):
        self._move(point)
        if isinstance(self._top, QMenu):
            self.done["in a menu"] += 1
        event(self._top.windowHandle(), button, NO_KEYS, self._top.mapFromGlobal(point) or QPoint(1, 1))
        self._close_dialogs()

    def _leave_blocking_menu(self):
        """Qt's own menus on scroll bars and spin boxes wait in an event loop of their own."""
        if QThread.currentThread().loopLevel() and isinstance(self._top, QMenu):
            self._top.close()
            self.done["blocking menus"] += 1

    def _close_dialogs(self):
        """Before any input can reach one, so no file is ever chosen."""
        while isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
            dialog.reject()
            self.done["file dialogs"] += 1

    def _settle(self):
        QApplication.processEvents()
        self._close_dialogs()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self._top is self.window and not self.window.isActiveWindow():
            self.window.activateWindow()  # as a desktop would
            QApplication.processEvents()
