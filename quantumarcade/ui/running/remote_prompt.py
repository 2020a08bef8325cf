"""What a job at IonQ says and offers at each stage, in a game, the Lab and the Workshop alike."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from quantumarcade.jobs.ionq.replies import duration, total
from quantumarcade.jobs.remote_run import RemoteRun, Stage
from quantumarcade.quantum.backends import backend_name, is_paid
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.running.remote_driver import RemoteDriver
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.side_panel import Note


@dataclass(frozen=True)
class Prompt:
    headline: str
    note: Note
    onward: Action  # Pay, Retry, Look again, or Cancel while the job is under way


def prompt_for(driver: RemoteDriver, spending: str) -> Prompt:
    """Pay is never the primary action, so no shortcut presses it."""
    run = driver.run

    def doing(step: Callable[[], None]) -> Callable[[], None]:
        return partial(driver.do, step)

    name = backend_name(run.backend)
    retry = Action("proceed", tr("Retry"), doing(run.retry), primary=True)
    match run.stage:
        case Stage.PRICING:
            pay = Action("pay", tr("Pay…"), lambda: None, enabled=False)
            return Prompt(tr("Real hardware"), Note(name, tr("Asking IonQ for the price…")), pay)
        case Stage.ASKING:
            agree = doing(partial(run.agree, run.offer))
            pay = Action("pay", _pay_label(run), agree, enabled=driver.payable == run.offer)
            return Prompt(tr("Nothing is sent yet"), Note(tr("This costs money"), f"{_offer(run)} {spending}"), pay)
        case Stage.UNSURE:
            look = Action("proceed", tr("Look again"), doing(run.retry), primary=True)
            return Prompt(tr("Paused"), Note(tr("Did it arrive?"), _problem(run), is_problem=True), look)
        case Stage.OUT_OF_TOUCH | Stage.FAILED:
            return Prompt(tr("Paused"), Note(tr("That did not work"), _problem(run), is_problem=True), retry)
        case Stage.CANCELLED:
            return Prompt(tr("Paused"), Note(tr("Cancelled"), tr("The job was cancelled, and costs nothing.")), retry)
    cancel = Action("cancel", tr("Cancel the job"), doing(run.cancel), enabled=not run.is_cancelling)
    return Prompt(tr("Waiting for IonQ"), Note(name, _status(run)), cancel)


def _pay_label(run: RemoteRun) -> str:
    price = total(consent.price for consent in run.offer)
    return tr("Pay and send") if price.amount is None else tr("Pay {price}", price=price)


def _offer(run: RemoteRun) -> str:
    price = total(consent.price for consent in run.offer)
    if price.amount is None:
        return tr_plural(
            "This job on {backend} will cost money, but IonQ gave no price.",
            "These {count} jobs on {backend} will cost money, but IonQ gave no price.",
            len(run.offer),
            backend=backend_name(run.backend),
        )
    return tr_plural(
        "This job on {backend} will cost about {price}.",
        "These {count} jobs on {backend} will cost about {price}.",
        len(run.offer),
        backend=backend_name(run.backend),
        price=price,
    )


def _status(run: RemoteRun) -> str:
    if run.trouble:
        return str(run.trouble)
    if run.is_cancelling:
        return tr("Cancelling…")
    if run.progress is None:
        return tr("Waiting for IonQ's answer…")
    if run.progress.status in ("started", "running"):
        return tr("Running at IonQ.")
    if run.progress.wait_seconds:
        return tr("In IonQ's queue: about {wait} to go.", wait=duration(run.progress.wait_seconds))
    return tr("In IonQ's queue.")


def _problem(run: RemoteRun) -> str:
    return f"{run.trouble} {_billing(run)}".strip()


def _billing(run: RemoteRun) -> str:
    if not is_paid(run.backend):
        return tr("IonQ may have the job all the same.") if run.stage is Stage.UNSURE else ""
    if run.stage is Stage.UNSURE:
        return tr("IonQ may have the job, and may have billed it. Sending again might pay twice.")
    if run.stage is Stage.OUT_OF_TOUCH:
        return tr("The job is not cancelled, and may still be charged.")
    return tr("Nothing is charged for this job.")
