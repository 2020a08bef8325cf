"""What a job at IonQ says and offers at each stage, in a game, the Lab and the Workshop alike."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from quantumarcade.jobs.ionq.replies import duration, total
from quantumarcade.jobs.remote_run import Offer, RemoteRun, Stage
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.running.payment_sheet import PaymentSheet
from quantumarcade.ui.running.remote_driver import RemoteDriver
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.note import Note


@dataclass(frozen=True)
class Prompt:
    headline: str
    note: Note
    onward: Action  # Pay, Retry, Look again, or Cancel while the job is under way


def prompt_for(driver: RemoteDriver, spending: str) -> Prompt:
    """Pay only opens the question that spends money, so it may appear under a stray click."""
    run = driver.run

    def doing(step: Callable[[], None]) -> Callable[[], None]:
        return partial(driver.do, step)

    name = run.backend.name
    retry = Action("proceed", tr("Retry"), doing(run.retry), primary=True)
    match run.stage:
        case Stage.PRICING:
            pay = Action("pay", tr("Pay…"), lambda: None, enabled=False)
            return Prompt(tr("Real hardware"), Note(name, tr("Asking IonQ for the price…")), pay)
        case Stage.ASKING:
            terms = f"{_offer(run)} {spending}"
            pay = Action("pay", tr("Pay…"), partial(_ask_to_pay, driver, run.offer, terms))
            return Prompt(tr("Nothing is sent yet"), Note(tr("This costs money"), terms), pay)
        case Stage.UNSURE:
            look = Action("proceed", tr("Look again"), doing(run.retry), primary=True)
            return Prompt(tr("Paused"), Note(tr("Did it arrive?"), _problem(run), is_problem=True), look)
        case Stage.OUT_OF_TOUCH | Stage.FAILED:
            return Prompt(tr("Paused"), Note(tr("That did not work"), _problem(run), is_problem=True), retry)
        case Stage.CANCELLED:
            text = tr("The job was cancelled. {billing}", billing=_billing(run)).strip()
            return Prompt(tr("Paused"), Note(tr("Cancelled"), text), retry)
    cancel = Action("cancel", tr("Cancel the job"), doing(run.cancel), enabled=not run.is_cancelling)
    return Prompt(tr("Waiting for IonQ"), Note(name, _status(run)), cancel)


def _ask_to_pay(driver: RemoteDriver, offer: Offer, terms: str) -> None:
    driver.gate.ask(tr("A paid job needs the PIN."), partial(_confirm, driver, offer, terms))


def _confirm(driver: RemoteDriver, offer: Offer, terms: str) -> None:
    if driver.run.offer != offer:  # it ended while the PIN was being typed
        return
    agree = partial(driver.do, partial(driver.run.agree, offer))
    sheet = PaymentSheet(_pay_label(driver.run), terms, agree, QApplication.activeWindow())
    driver.on_offer_end = lambda: isValid(sheet) and sheet.close()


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
            backend=run.backend.name,
        )
    return tr_plural(
        "This job on {backend} will cost about {price}.",
        "These {count} jobs on {backend} will cost about {price}.",
        len(run.offer),
        backend=run.backend.name,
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
    if not run.backend.is_paid:
        return tr("IonQ may have the job all the same.") if run.stage is Stage.UNSURE else ""
    if run.stage is Stage.UNSURE:
        return tr("IonQ may have the job, and may have billed it. Sending again might pay twice.")
    if run.stage is Stage.OUT_OF_TOUCH:
        return tr("The job is not cancelled, and may still be charged.")
    if run.stage is Stage.CANCELLED:
        return tr("By IonQ's terms, a cancelled job is not charged.")
    return ""
