"""Runs the Lab's circuit, its observables or its sweep, and files what comes back."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import LOCAL, Backend
from quantumarcade.quantum.experiments import Reading
from quantumarcade.quantum.lowering import require_runnable
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.quantum.observables import tallied
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.storage.lab_findings import Mode
from quantumarcade.storage.lab_work import Work, job_of
from quantumarcade.storage.runs import finished_run
from quantumarcade.text import phrase, tr
from quantumarcade.ui.lab.page import LabPage
from quantumarcade.ui.lab.results import Results, experiments_of
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.trials import Trials
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.note import Note

_VERBS = {Mode.OUTCOMES: phrase("Run"), Mode.OBSERVABLES: phrase("Measure"), Mode.SWEEP: phrase("Sweep")}


def _jobs(sheet: Sheet, mode: Mode, shots: int) -> list[Measure]:
    if mode is Mode.OUTCOMES:
        return [job_of(sheet, shots)]
    if experiment := experiments_of(sheet).get(mode):
        return experiment.jobs(shots)
    raise BadInput(tr("A sweep needs something to turn: a gate with an angle, a noise tile or a box."))


class Running(QObject):
    replacing = Signal()  # a paid result is about to give way to another
    filed = Signal(bool)  # a job's result, and whether it must reach the disk at once

    def __init__(self, page: LabPage, results: Results, dispatcher: Dispatcher, store: Callable[[], bool]) -> None:
        super().__init__(page)
        self._page = page
        self._results = results
        self._dispatcher = dispatcher
        self.trials = Trials("lab", dispatcher, self, store)
        self.mode = Mode.OUTCOMES  # of the jobs in hand
        self.trials.changed.connect(self.show)
        self.trials.showed.connect(self._show_shots)
        self.trials.stream.ended.connect(self._announce)
        self.trials.measured.connect(self._measured)
        self.trials.told.connect(self._told)
        page.instruments.mode_changed.connect(self.show)

    def resume(self, work: Work) -> None:
        """A job that IonQ still has, and the rest of its experiment."""
        if work.ticket is None:
            return
        done = min(work.done, len(work.readings.get(work.pending, {}).get(work.ticket.backend, ())))
        try:
            jobs = _jobs(work.sheet, work.pending, work.ticket.shots)
        except BadInput as error:
            self._page.refuse(str(error))
            return
        self.mode = work.pending
        self._page.instruments.set_mode(work.pending)
        self.trials.resume(jobs, work.ticket, min(done, len(jobs) - 1))

    def _run(self, *backends: Backend) -> None:
        page = self._page
        if not page.finish_edits():
            return
        self.mode = page.instruments.mode
        try:
            jobs = _jobs(page.sheet, self.mode, self._dispatcher.shots)
            for job in (jobs[0], jobs[-1]):  # a sweep's ends hold all that its other points do
                require_runnable(job, backends[0])
        except BadInput as error:
            page.refuse(tr("{cause} Nothing was sent.", cause=error) if backends[0].is_remote else str(error))
        else:
            page.tell(page.tip())  # in place of any old complaint
            self._start_afresh(backends)
            self.trials.run([(job, backend) for backend in backends for job in jobs])

    def _start_afresh(self, backends: tuple[Backend, ...]) -> None:
        """A new series takes the old one's place point by point, so a paid one is put by first."""
        series = self._results.work(self._page.sheet).readings.get(self.mode, {})
        if any(backend.is_paid and backend in series for backend in backends):
            self.replacing.emit()

    def _measured(self, result: Result) -> None:
        job, backend = self.trials.job
        sheet = self._page.sheet
        work = self._results.work(sheet)
        if self.mode is Mode.OUTCOMES:
            if backend.is_paid and backend in work.runs:
                self.replacing.emit()
            self._results.add_run(sheet, finished_run(job, result.counts, backend, self.trials.noise, result.job_id))
        else:
            experiment = experiments_of(sheet)[self.mode]
            number = self.trials.progress[0] % len(experiment.groups)
            earlier = work.readings.get(self.mode, {}).get(backend, ())[:number]
            group = experiment.groups[number]
            tallies = tuple(sorted(tallied(group, result.counts).items()))
            reading = Reading(group, tallies, backend, result.job_id, self.trials.noise)
            self._results.add_series(experiment, {backend: (*earlier, reading)})
        current, count = self.trials.progress
        self.filed.emit(backend.is_remote or current + 1 == count)

    def _show_shots(self) -> None:
        if self.mode is Mode.OUTCOMES:
            self.show()

    def show(self) -> None:
        trials = self.trials
        page = self._page
        work = self._results.work(page.sheet)
        streaming = {trials.job[1]: shots} if self.mode is Mode.OUTCOMES and (shots := trials.shots) else {}
        page.lock(tr("IonQ has this circuit. Wait for it, or cancel the job.") if trials.ticket else "")
        if not trials.actions:
            page.hold_note(None)
        page.show_runs(dict(sorted({**work.runs, **streaming}.items())))
        page.instruments.show_work(work, trials.progress if self.mode is Mode.SWEEP else (0, 0))
        page.panel.buttons.offer(trials.actions or self._local_actions())

    def _local_actions(self) -> list[Action]:
        if self.trials.is_busy:
            skip = [Action("skip", tr("Skip"), self.trials.stream.skip)] * (self.mode is Mode.OUTCOMES)
            return [Action("cancel", tr("Cancel"), self.trials.rest), *skip]
        return [
            Action(
                "run",
                tr(_VERBS[self._page.instruments.mode]),
                lambda: self._run(self._dispatcher.take_backend("lab")),
                primary=True,
                tip=tr("On the backend in the top bar."),
            ),
            Action("compare", tr("Compare"), lambda: self._run(*LOCAL), tip=tr("On Aer, with and without noise.")),
        ]

    def _announce(self) -> None:
        if not self.trials.is_busy or self.mode is Mode.OUTCOMES:
            self._page.instruments.announce()

    def _told(self, message: str, needs_attention: bool) -> None:
        note = Note(tr(_VERBS[self.mode]), message, needs_attention)
        if self.trials.actions:
            self._page.hold_note(note)
        else:
            self._page.tell(note)
