"""The real app. Once its measurement is done it jams its worker, reports, and waits to be killed."""

import json
import sys

from PySide6.QtCore import QTimer

from quantumarcade.cli import main
from quantumarcade.games import GAMES
from quantumarcade.jobs.worker import Call
from quantumarcade.ui.app.start import make_application
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.running.runner import Job
from tests.ui.busy_jobs import hold_the_gil


def report(worker):
    loaded = [name for name in sys.modules if name.startswith("qiskit")]
    print(json.dumps({"worker": worker, "qiskit_modules": loaded}), flush=True)


def watch():
    window = next(each for each in app.topLevelWidgets() if isinstance(each, MainWindow))
    tab = window.current_tab

    def jam(_):
        for name in (*GAMES, tab.game.id):
            window.show_tab(name)
        window.services.workers.simulator.submit(Job(Call(hold_the_gil, streams=True), print, print, report))

    tab.presenter.measuring.stream.measured.connect(jam)
    tab.presenter.measuring.stream.failed.connect(print)


if __name__ == "__main__":
    app = make_application()
    QTimer.singleShot(0, watch)
    main()
