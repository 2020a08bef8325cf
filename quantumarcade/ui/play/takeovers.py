"""The buttons and notes that the shell shows in place of a game's own, in each phase of a match."""

from typing import TYPE_CHECKING

from quantumarcade.quantum.backends import AER
from quantumarcade.text import tr
from quantumarcade.ui.play.controller import Phase
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.game_view import Takeover
from quantumarcade.widgets.table.side_panel import Note

if TYPE_CHECKING:
    from quantumarcade.ui.play.tab import GameTab


def takeover_for(tab: "GameTab") -> Takeover:
    controller = tab.controller
    match controller.phase:
        case Phase.MEASURING:
            running = controller.can_cancel
            return Takeover(
                chart_actions=(
                    Action("cancel", tr("Cancel"), controller.cancel, enabled=running),
                    Action("skip", tr("Skip"), controller.stream.skip, tip=tr("Show the result now.")),
                )
            )
        case Phase.CUED if controller.cue:
            return Takeover((Action("proceed", controller.cue.label, controller.proceed, primary=True),))
        case Phase.REMOTE:
            return controller.remote.takeover(controller.run_on_aer)
        case Phase.CANCELLED:
            note = Note(tr("Cancelled"), tr("The move stands. The game waits here until you measure."))
            resume = Action("proceed", tr("Measure now"), controller.proceed, primary=True)
            return Takeover((resume,), (), note, tr("Paused"))
        case Phase.FAILED:
            actions = [Action("proceed", tr("Retry"), controller.proceed, primary=True)]
            if tab.match.ticket and tab.match.ticket.backend != AER:
                actions.insert(0, Action("run_on_aer", tr("Run on Aer"), controller.run_on_aer))
            text = tr("{cause} Your game is safe.", cause=controller.failure)
            return Takeover(actions, (), Note(tr("That did not work"), text, is_problem=True), tr("Paused"))
        case Phase.OVER:
            rematch = Action("rematch", tr("Rematch"), tab.rematch, primary=True)
            review = Action("review", tr("Review"), tab.open_review, tip=tr("What was skill, and what was luck?"))
            return Takeover((rematch, review, Action("replay", tr("Replay"), tab.enter_replay)))
    if tab.trial.active:
        return Takeover(chart_actions=(Action("skip", tr("Skip"), tab.trial.skip),))
    return Takeover()
