"""A sweep's exact curves, and its measured points with their error bars."""

from collections.abc import Mapping

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent

from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.experiments import Curves, Experiment, Readings
from quantumarcade.quantum.observables import is_chance
from quantumarcade.text import number, tr
from quantumarcade.widgets.theme import colour, font, seat_colour, theme_name

MARKERS = {"o": "●", "s": "□", "t1": "△", "d": "◇", "t": "▽"}  # pyqtgraph's name, and the same as text
_TIPS = {"hoverable": True, "tip": lambda x, y, data: data}


class SweepPlot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.in_words = ""
        self._shown: tuple[Experiment, Curves | None, dict[Backend, Readings]] | None = None
        self._theme = ""
        self.setAccessibleName(tr("The sweep's plot"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.showGrid(True, True, 0.18)
        self.setMinimumSize(200, 100)

    def show_sweep(self, experiment: Experiment, exact: Curves | None, series: Mapping[Backend, Readings]) -> None:
        if (shown := (experiment, exact, dict(series))) != self._shown:
            self._shown = shown
            self._draw(*shown)

    def _draw(self, experiment: Experiment, exact: Curves | None, series: Mapping[Backend, Readings]) -> None:
        self.clear()
        self._style_axes(experiment)
        if not (sweep := experiment.sweep):
            self.in_words = ""
            return
        spoken: list[str] = []
        for row, observable in enumerate(experiment.observables):
            ink = colour(seat_colour(row))
            if exact:
                self.addItem(
                    pg.PlotCurveItem(
                        exact.settings, exact.values[observable], pen=pg.mkPen(ink, width=2), antialias=True
                    )
                )
            for marker, readings in zip(MARKERS, series.values(), strict=False):
                if points := experiment.points(readings, observable):
                    x, y, error = np.array([(setting, *estimate) for setting, estimate in points]).T
                    beam = abs(sweep.stop - sweep.start) / 70
                    self.addItem(pg.ErrorBarItem(x=x, y=y, height=2 * error, beam=beam, pen=ink))
                    words = [f"{sweep.knob.show(setting)}: {estimate}" for setting, estimate in points]
                    looks = (
                        {"size": 7, "brush": ink, "pen": None}
                        if marker == "o"
                        else {"size": 10, "brush": None, "pen": ink}
                    )
                    self.addItem(pg.ScatterPlotItem(x, y, symbol=marker, data=words, antialias=True, **looks, **_TIPS))
                    spoken += words
        self.in_words = ", ".join(spoken)

    def _style_axes(self, experiment: Experiment) -> None:
        self._theme = theme_name()
        self.setBackground(colour("panel"))
        lowest = 0 if all(map(is_chance, experiment.observables)) else -1
        heights = [
            (value, number(value, "g").replace("-", "−")) for value in np.linspace(lowest, 1, 5 if lowest else 3)
        ]
        sweep = experiment.sweep
        ticks = [(setting, sweep.knob.show(setting)) for setting in sweep.ticks()] if sweep else []
        for side, marks in (("left", heights), ("bottom", ticks)):
            axis = self.getAxis(side)
            axis.setPen(colour("wire"))
            axis.setTextPen(colour("dim"))
            axis.setStyle(tickFont=font(11), hideOverlappingLabels=False)
            axis.setTicks([marks])
        self.setYRange(lowest, 1, padding=0.07)
        self.setXRange(*sorted((sweep.start, sweep.stop) if sweep else (0, 1)), padding=0.03)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown and self._theme != theme_name():
            self._draw(*self._shown)
        super().paintEvent(event)
