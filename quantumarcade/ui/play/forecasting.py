"""Before a match goes on on paid hardware: how many measurements to expect, and what they cost."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.jobs.forecast import Forecast, Outline, forecast_for
from quantumarcade.jobs.ionq.calls import Estimate
from quantumarcade.jobs.ionq.replies import Fault, Price
from quantumarcade.jobs.worker import Call
from quantumarcade.quantum.backends import AER, Backend
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.running.dispatcher import Dispatcher


class Forecasting(QObject):
    """It only ever asks IonQ for an estimate, and gives no job its consent."""

    changed = Signal()

    def __init__(self, dispatcher: Dispatcher, page: QWidget) -> None:
        super().__init__(page)
        self.text = ""  # empty until it has been worked out
        self._dispatcher = dispatcher
        self._page = page
        self._accepted: set[Backend] = set()  # for this match
        self._outline: Outline | None = None  # of the match that waits
        self._attempt = 0  # answers to an earlier one are dropped

    def is_due(self, match: Match) -> bool:
        backend = self._dispatcher.backend
        if not backend.is_paid or backend in self._accepted or match.ticket or isinstance(match.awaiting, Ending):
            return False
        # A move that has been made gets its measurement first, which has a price question of its own.
        ends_on_a_move = bool(match.log) and not isinstance(match.log[-1], Result)
        return not (ends_on_a_move and isinstance(match.awaiting, Measure))

    def start(self, match: Match) -> None:
        self._outline = Outline.of(match)
        self._page.installEventFilter(self)
        self._work_out()

    def stop(self) -> None:
        self._page.removeEventFilter(self)
        self._outline = None
        self._attempt += 1

    def accept(self) -> None:
        self._accepted.add(self._dispatcher.backend)

    def forget_answers(self) -> None:
        self._accepted.clear()

    def switch_to_aer(self) -> None:
        self._dispatcher.choose_backend(AER)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A tab that nobody looks at asks for nothing. One that is looked at again may have a key by now."""
        if event.type() == QEvent.Type.Show and not event.spontaneous():
            self._work_out()
            self.changed.emit()
        return False

    def _work_out(self) -> None:
        self.text = ""
        self._attempt += 1
        if self._page.isVisible():
            call: Call[Forecast | Fault] = Call(forecast_for, (self._outline, self._dispatcher.shots))
            self._dispatcher.link.run(call, partial(self._counted, self._attempt), Fault)

    def _counted(self, attempt: int, forecast: Forecast | Fault) -> None:
        if attempt != self._attempt:
            return
        if isinstance(forecast, Fault):
            self._say(tr("The measurements could not be counted. {cause}", cause=forecast.message))
        elif forecast.typical is None:
            self._say(tr("In trial games, no measurement came after this point. One may come all the same."))
        else:
            estimate = Estimate(forecast.typical, self._dispatcher.backend)
            self._dispatcher.link.ask(estimate, partial(self._priced, attempt, forecast))

    def _priced(self, attempt: int, forecast: Forecast, price: Price | Fault) -> None:
        if attempt == self._attempt and self._outline:
            self._say(word_count(forecast, self._outline.measured), word_cost(forecast, price))

    def _say(self, *sentences: str) -> None:
        self.text = " ".join((*sentences, tr("Nothing is paid now: each job asks you first.")))
        self.changed.emit()


def word_count(forecast: Forecast, measured: int) -> str:
    most = forecast.most
    if forecast.is_cut_short:
        return tr_plural(
            "This game is too long to count: it may take over {count} measurement.",
            "This game is too long to count: it may take over {count} measurements.",
            most,
        )
    number = str(most) if forecast.fewest == most else tr("{low} to {high}", low=forecast.fewest, high=most)
    if forecast.is_outlasted:
        return tr_plural(
            "This game is running long. A whole one takes about {number} measurement.",
            "This game is running long. A whole one takes about {number} measurements.",
            most,
            number=number,
        )
    if measured:
        return tr_plural(
            "Expect about {number} more measurement.", "Expect about {number} more measurements.", most, number=number
        )
    return tr_plural("Expect about {number} measurement.", "Expect about {number} measurements.", most, number=number)


def word_cost(forecast: Forecast, price: Price | Fault) -> str:
    if isinstance(price, Fault):
        return tr("Each costs money, but no price can be had. {cause}", cause=price.message)
    if price.amount is None:
        return tr("Each costs money, but IonQ gave no price.")
    low = Price(price.amount * forecast.fewest, price.unit)
    high = Price(price.amount * forecast.most, price.unit)
    if forecast.is_cut_short:
        return tr("IonQ prices a typical one at {price}, so that is over {total}.", price=price, total=high)
    total = str(high) if low == high else tr("{low} to {high}", low=low, high=high)
    return tr("IonQ prices a typical one at {price}, so that is about {total}.", price=price, total=total)
