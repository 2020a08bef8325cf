"""The buttons and notes that take the place of a game's own, in each phase of a match."""

from collections.abc import Sequence

from quantumarcade.jobs.remote_run import Stage
from quantumarcade.quantum.backends import AER
from quantumarcade.text import tr
from quantumarcade.ui.play.measuring import Measuring
from quantumarcade.ui.play.presenter import Phase, Presenter
from quantumarcade.ui.running.remote_driver import RemoteDriver
from quantumarcade.ui.running.remote_prompt import prompt_for
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.game_view import Takeover
from quantumarcade.widgets.table.note import Note


def takeover_for(presenter: Presenter, after_the_game: Sequence[Action]) -> Takeover:
    measuring = presenter.measuring
    match presenter.phase:
        case Phase.MEASURING:
            cancel = Action("cancel", tr("Cancel"), presenter.cancel, enabled=measuring.can_cancel)
            skip = Action("skip", tr("Skip"), measuring.stream.skip, tip=tr("Show the result now."))
            return Takeover(chart_actions=(cancel, skip))
        case Phase.CUED if presenter.cue:
            return Takeover((Action("proceed", presenter.cue.label, presenter.proceed, primary=True),))
        case Phase.FORECAST:
            return _forecast(presenter)
        case Phase.REMOTE if measuring.remote:
            return _at_ionq(measuring, measuring.remote)
        case Phase.CANCELLED:
            note = Note(tr("Cancelled"), tr("The move stands. The game waits here until you measure."))
            resume = Action("proceed", tr("Measure now"), presenter.proceed, primary=True)
            return Takeover((resume,), (), note, tr("Paused"))
        case Phase.FAILED:
            actions = [Action("proceed", tr("Retry"), presenter.proceed, primary=True)]
            ticket = presenter.match.ticket
            if ticket and ticket.backend != AER:
                actions.insert(0, _run_on_aer(measuring))
            if presenter.is_saved:
                text = tr("{cause} Your game is safe.", cause=presenter.failure)
            else:
                text = tr("{cause} Your game is still here, but could not be saved.", cause=presenter.failure)
            return Takeover(actions, (), Note(tr("That did not work"), text, is_problem=True), tr("Paused"))
        case Phase.OVER:
            return Takeover(after_the_game)
    return Takeover()


def _forecast(presenter: Presenter) -> Takeover:
    """Pay may take the place of Go on, but only opens a question that takes a typed word."""
    forecasting = presenter.forecasting
    to_aer = Action("switch_to_aer", tr("Switch to Aer"), forecasting.switch_to_aer, tip=AER.description)
    go_on = Action("go_on", tr("Go on"), presenter.accept_forecast, primary=True, enabled=bool(forecasting.text))
    note = Note(tr("This game costs money"), forecasting.text or tr("Working out how much…"))
    return Takeover((to_aer, go_on), (), note, tr("Real hardware"))


def _run_on_aer(measuring: Measuring) -> Action:
    return Action("run_on_aer", tr("Run on Aer"), measuring.run_on_aer)


def _at_ionq(measuring: Measuring, remote: RemoteDriver) -> Takeover:
    """Run on Aer is always on the left, and Pay on the right."""
    prompt = prompt_for(remote, measuring.spending)
    if remote.run.stage is Stage.UNDER_WAY:
        text = tr("{status} You can play in another tab, or quit and come back.", status=prompt.note.text)
        return Takeover(None, (prompt.onward,), Note(prompt.note.title, text), prompt.headline)
    send_again = Action("send_again", tr("Send again"), measuring.send_again)
    on_the_chart = (send_again,) if remote.run.stage is Stage.UNSURE else ()
    return Takeover((_run_on_aer(measuring), prompt.onward), on_the_chart, prompt.note, prompt.headline)
