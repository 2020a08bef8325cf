import threading

import psutil
import pytest

from quantumarcade.jobs.worker import Call
from quantumarcade.ui.running.runner import Job, JobRunner
from tests.driving import PATIENCE
from tests.ui.busy_jobs import divide, hold_the_gil


@pytest.fixture
def runner(qapp):
    made = JobRunner()
    yield made
    made.stop()


def submit(runner, function, *arguments, streams=False):
    heard = []

    def listener(kind):
        def listen(value):
            assert threading.current_thread() is threading.main_thread()
            heard.append((kind, value))

        return listen

    call = Call(function, arguments, streams)
    return runner.submit(Job(call, listener("done"), listener("failed"), listener("partial"))), heard


def answer(qtbot, runner, function, *arguments):
    _, heard = submit(runner, function, *arguments)
    qtbot.waitUntil(lambda: bool(heard), timeout=PATIENCE)
    return heard[0]


def stuck_job(qtbot, runner):
    job, heard = submit(runner, hold_the_gil, streams=True)
    qtbot.waitUntil(lambda: bool(heard), timeout=PATIENCE)
    return job, heard, psutil.Process(heard[0][1])


def test_a_fault_is_reported_and_the_worker_carries_on(qtbot, runner):
    assert answer(qtbot, runner, divide, 1, 0) == ("failed", "ZeroDivisionError: division by zero")
    worker = runner.worker_pid
    assert answer(qtbot, runner, divide, 6, 3) == ("done", 2)
    assert runner.worker_pid == worker


def test_cancel_ends_a_job_that_cannot_be_interrupted(qtbot, runner):
    job, heard, worker = stuck_job(qtbot, runner)
    job.cancel()
    assert answer(qtbot, runner, divide, 6, 3) == ("done", 2)
    assert not worker.is_running()
    assert len(heard) == 1


def test_a_late_result_is_dropped(qtbot, runner):
    job, heard = submit(runner, divide, 1, 1)
    job.cancel()
    assert answer(qtbot, runner, divide, 6, 3) == ("done", 2)
    assert heard == []


def test_a_killed_worker_fails_its_job_and_is_replaced(qtbot, runner):
    _, heard, worker = stuck_job(qtbot, runner)
    worker.kill()
    assert answer(qtbot, runner, divide, 6, 3) == ("done", 2)
    assert heard[-1][0] == "failed"


def test_stopping_mid_job_leaves_no_worker(qtbot, runner):
    _, _, worker = stuck_job(qtbot, runner)
    runner.stop()
    assert runner.isFinished()
    assert not worker.is_running()


def test_a_call_that_cannot_be_sent_fails_cleanly(qtbot, runner):
    assert answer(qtbot, runner, divide, threading.Lock(), 1)[0] == "failed"
