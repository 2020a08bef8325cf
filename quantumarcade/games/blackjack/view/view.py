"""QuHackJack on its table: what each part shows, and how a move is made."""

from collections.abc import Sequence
from typing import Any

from quantumarcade.engine.review import Grade
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.blackjack import events as classic
from quantumarcade.games.blackjack.cards import LOWEST, VALUE_QUBITS, value
from quantumarcade.games.blackjack.dealers import with_dealer
from quantumarcade.games.blackjack.hand import PLAYER, Hit, Stand
from quantumarcade.games.blackjack.odds import CERTAIN
from quantumarcade.games.blackjack.run import events as run
from quantumarcade.games.blackjack.run.moves import Move
from quantumarcade.games.blackjack.run.state import TABLES, Run
from quantumarcade.games.blackjack.view import charts, guide, run_figures, words
from quantumarcade.games.blackjack.view.classic_host import ClassicHost
from quantumarcade.games.blackjack.view.felt import Reading
from quantumarcade.games.blackjack.view.hosts import Spread
from quantumarcade.games.blackjack.view.run_host import RunHost
from quantumarcade.games.blackjack.view.table import CardTable
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.measurement import Measure
from quantumarcade.sound import Sound, play
from quantumarcade.text import percent, tr
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.game_view import Cue
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.review_marks import Mark

SIMULATED_SHOTS = 10_000
_SLIM = 0.4  # a stand with less chance than this to win is never gold


class View(CardTable):
    """Its `host` is replaced only once the felt has shown a step, so nothing else can tell a result early."""

    def __init__(self) -> None:
        super().__init__()
        self.host: ClassicHost | RunHost
        self._lingers = False  # on a run's finished hand, although the next is dealt
        self._was_warned = False  # of a sure bust
        self.felt.read.connect(self._follow_reading)
        self.odds.plot.bar_pointed.connect(self.refresh)
        self.charms.pointed.connect(self.refresh_note)
        self.shop.move_chosen.connect(self.move_chosen)

    @property
    def _may_rig(self) -> bool:
        return self.scene.can_move and self.host.spread.awaits_card and not self.reveal.keeps_secret

    def cue(self, scene: Scene[Any]) -> Cue | None:
        if scene.event(classic.HandEnded):
            return Cue(tr("Next hand"), (PLAYER,))
        # A 16 stands by itself, and the card needs its moment before the dealer draws.
        return Cue("", ()) if scene.event(run.CardDrawn) and isinstance(scene.awaiting, Measure) else None

    def faces(self) -> tuple[Side, ...]:
        if isinstance(self.host, RunHost):
            return self.scene.sides[PLAYER], self.host.dealer.side
        return with_dealer(self.scene).sides

    # Once a step

    def draw_scene(self) -> None:
        scene = self.scene
        is_watched = scene.just_happened or scene.replaying or scene.ending is not None
        self._lingers = is_watched and scene.event(run.HandEnded) is not None and self.mark is None
        if not (self.reveal.keeps_secret and scene.follows_measurement and hasattr(self, "host")):
            self.host = self._make_host()
        elif drawn := scene.event(run.CardDrawn) or scene.event(classic.CardDrawn):
            self.felt.read_out(drawn.card, self.host.odds(()))
        else:
            spread = self._make_host().spread
            self.felt.show_arrivals(Spread(spread.player, spread.dealer))

    def _make_host(self) -> ClassicHost | RunHost:
        if isinstance(self.scene.seen, Run):
            return RunHost(self.scene, self._lingers)
        return ClassicHost(self.scene, self.shows_a_choice)

    def draw_settled(self) -> None:
        scene = self.scene
        self._lay_table(scene.just_happened, deals=scene.just_happened and scene.event(run.TableBegan) is not None)
        if scene.just_happened and self.isVisible() and self.host.spread.outcome:
            cheer = Sound.WIN if self.host.spread.is_jackpot else Sound.LINE
            play(Sound.REFUSED if self.host.spread.outcome is classic.Outcome.LOST else cheer)
        if scene.guided and scene.viewer is not None and guide.has_learnt_all(scene, self.host):
            self.guide_finished.emit()

    def _lay_table(self, is_news: bool, deals: bool) -> None:
        self.host = self._make_host()
        host = self.host
        self._was_warned = False
        self.felt.show_spread(host.spread, self.scene.sides[PLAYER].name, deals)
        self.felt.describe()
        self.dealer.show_dealer(host.dealer, is_news)
        self.show_finale(host.dealer.boss is not None and host.dealer.boss.is_final)
        self.deck.show_name(tr("Your next card") if host.is_players_deck else tr("Dealer's deck"))
        self.bench.set_up(
            host.setup(tr("Press Next hand first.") if self._lingers and self.scene.can_move else self.why_locked())
        )
        if host.spread.awaits_card and self.shows_a_choice:
            self.shots = None  # they are of the last card, and the choice is about the next
        if isinstance(host, RunHost):
            self._show_run(host, is_news)
        else:
            table = host.table
            self.track.show_track(tr(table.mode.name), (), tr(table.mode.tip))
            self.charms.show_charms((), ())
            self.standing.show_hands(table.outcomes, table.hand_number, table.hands)
            self.pile.hide()
            self.open_shop(False)

    def _show_run(self, host: RunHost, is_news: bool) -> None:
        shown = host.run
        bosses = shown.bosses[: shown.table + 1 + host.is_shopping]
        heading = tr("Table {table} of {tables}", table=len(bosses), tables=TABLES)
        if bosses[-1].is_final:
            heading = tr("The final table")
        fired = tuple(each.charm for each in self.scene.events if isinstance(each, run.CharmFired))
        self.track.show_track(heading, bosses, run_figures.score_line(shown, self.best_score))
        self.charms.show_charms(shown.charms, fired if is_news else ())
        self.standing.show_chips(shown.chips, shown.target, shown.hand_number, shown.hands, is_news)
        self.pile.show_pile(shown.pile, run_figures.deck_sentence(shown))
        self.pile.setVisible(not host.is_shopping)
        had_focus = self.isAncestorOf(self.window().focusWidget())
        self.open_shop(host.is_shopping)
        if host.is_shopping:
            self.shop.show_run(shown, self.scene.can_move)
            self.shop.highlight(None)
        if had_focus and not self.scene.replaying:
            self.take_focus()

    def _go_on(self) -> None:
        """From a finished hand to the next, or to the shop."""
        self.reveal.skip()
        if self._lingers and not self.scene.ending:
            self._lingers = False
            self._lay_table(is_news=True, deals=True)
            self.refresh()

    def take_focus(self) -> None:
        if self.shop.isHidden():
            super().take_focus()
        else:
            self.shop.setFocus()

    # After every change of the draft

    def draw_draft(self) -> None:
        self._show_guide()
        if self.reveal.keeps_secret:
            return
        host = self.host
        draft = self.bench.draft.shown
        odds = host.odds(draft)
        captions = [words.state_caption(qubit, arrow, host.flush_suit) for qubit, arrow in enumerate(odds.arrows)]
        self.bench.show_states(odds.arrows, captions)
        pointed = self._pointed_card
        self.felt.show_odds(odds, None if pointed is None else value(pointed))
        self.readouts.show_reading(None if pointed is None else Reading(pointed, VALUE_QUBITS))
        if isinstance(host, RunHost):
            self.pay.show_pay(run_figures.pay_of(host, draft, odds))
        else:
            self.pay.show_budget(host.table.gates_left - len(draft), host.table.mode.budget, host.par_record())
        prompt = host.prompt()
        self.show_status(prompt.title, prompt.text)

    @property
    def _pointed_card(self) -> int | None:
        bar = self.odds.plot.pointed
        return bar.outcome if bar else None

    def _follow_reading(self) -> None:
        self.readouts.show_reading(self.felt.reading)
        if self.felt.has_told and self.reveal.keeps_secret:
            self.refresh_chart()

    def _show_guide(self) -> None:
        lesson = None
        is_guided = self.scene.guided and not self.has_left_guide and self.stage_area.currentIndex() == 0
        if is_guided and self._may_rig and not (self.takeover.note or self.is_hinting):
            lesson = guide.lesson_for(self.scene, self.host, self.bench.gates.tiles, self.bench.draft.ops)
        self.tour.point(self.pointing_for(lesson) if lesson else None)
        self.tour.skip.setVisible(lesson is not None)

    def note(self) -> Note:
        """Nothing, while the status says enough."""
        host = self.host
        edit = self.bench.draft.edit
        if charm := self.charms.charm:
            return Note(tr(charm.name), tr(charm.sentence))
        if (card := self._pointed_card) is not None:
            text = tr("Every card starts at 3, and each wire that reads 1 adds its number.")
            return Note(str(LOWEST) if value(card) == LOWEST else f"{value(card)} = {words.sum_of(value(card))}", text)
        if self.mark:
            return self.mark.note()
        if edit is None or edit.index is None:
            return Note()
        op = edit.after[edit.index]
        gate = words.gate_sentence(self.bench.draft.setup, edit.after[: edit.index], op)
        cards = words.card_sentence(host.odds(edit.baseline), host.odds(edit.after), host.spread.held, host.flush_suit)
        sentences = [gate, cards]
        if isinstance(host, RunHost):
            sentences = [
                gate,
                run_figures.noise_sentence(host.run),
                cards,
                run_figures.daring_sentence(host.run, edit.after),
            ]
        return Note("", " ".join(filter(None, sentences)))

    def chart(self) -> Chart:
        host = self.host
        shots = self.shots
        title = tr("Next card") if host.is_players_deck else tr("A card of the dealer's deck")
        held = host.spread.held if host.spread.awaits_card else None
        odds = host.odds(self.bench.draft.shown)
        if shots is None or not shots.taken:
            preview = self.bench.draft.preview
            return charts.odds_chart(title, odds, host.odds(preview.before) if preview else None, held, self.noisy)
        if shots.trial:
            return charts.shots_chart(tr("Simulation: no card is drawn"), shots, odds, (), held)
        if shots is not self.scene.shots or (self.reveal.keeps_secret and not self.felt.has_told):
            return charts.shots_chart(title, shots, odds, (), held)
        if self.reveal.keeps_secret:
            return charts.shots_chart(title, shots, odds, shots.draws, held)
        drew = self.scene.event(run.DealerDrew) or self.scene.event(classic.DealerDrew)
        drawn = drew.cards if drew else shots.draws
        title = tr("Stars mark the dealer's cards") if drew else tr("Stars mark the cards dealt")
        if self.scene.event(run.CardDrawn) or self.scene.event(classic.CardDrawn):
            title = tr("A star marks the card drawn")
        return charts.shots_chart(title, shots, None, drawn, None)

    # Making a move

    def game_actions(self) -> Sequence[Action]:
        can_move = self.scene.can_move
        if self._lingers:
            label = tr("To the shop") if self.scene.event(run.TableCleared) else tr("Next hand")
            return (Action("next_hand", label, self._go_on, primary=True, enabled=can_move),)
        if not self.shop.isHidden():
            return ()
        bust = self.host.odds(self.bench.draft.shown).of_bust(self.host.spread.held)
        gold = self._gold_button()
        terms = self.host.standing_terms() if self._may_rig else " "
        risk = tr("{chance} to bust", chance=percent(bust)) if self._may_rig else " "
        if self._may_rig and self.host.is_protected and bust > 0.005:
            risk = tr("{chance} to use the net", chance=percent(bust))
        hit_tip = tr("Measure the wires and take that card.")
        stand_tip = tr("Keep your total, and let the dealer draw.")
        return (
            Action("stand", tr("Stand"), self._stand, gold == "stand", can_move, stand_tip, detail=terms),
            Action("hit", tr("Hit"), self._hit, gold == "hit", can_move, hit_tip, detail=risk),
        )

    def _gold_button(self) -> str | None:
        """It only steers clear of a sure loss, so it is no recipe. With both moves that bad, neither is gold."""
        host = self.host
        draft = self.bench.draft.shown
        if not (self._may_rig and (self._is_hopeless(draft) or host.hit_ends_run(draft))):
            return "hit"
        return None if host.stand_ends_run() or host.standing_chance() < _SLIM else "stand"

    def chart_actions(self) -> Sequence[Action]:
        if not self._may_rig:
            return ()
        if isinstance(self.host, RunHost):
            return self.chart_switch(tr("Exact odds"))
        tip = tr("Run your circuit 10,000 times, for free. No card is drawn.")
        return (*self.chart_switch(tr("Exact odds")), Action("simulate", tr("Simulate"), self._simulate, tip=tip))

    def _is_hopeless(self, gates: Ops) -> bool:
        """A hit with these gates is sure to lose the hand."""
        return self.host.odds(gates).of_bust(self.host.spread.held) > CERTAIN and not self.host.is_protected

    def _hit(self) -> None:
        gates = self.bench.finished_ops()
        if self._is_hopeless(gates) and not self._was_warned:
            self._was_warned = True
            self.refuse(tr("Every card that you could draw now is a bust. Press Hit again to draw one anyway."))
        else:
            self.move_chosen.emit(str(Hit(gates)))

    def _stand(self) -> None:
        self.move_chosen.emit(str(Stand()))

    def _simulate(self) -> None:
        circuit = self.scene.seen.deck.then(self.bench.finished_ops())
        self.trial_wanted.emit(Measure(circuit, draws=0, shots=SIMULATED_SHOTS))

    def foreshadow(self, move: Move, as_ghost: bool) -> None:
        self._go_on()
        super().foreshadow(move, as_ghost)
        if not isinstance(move, Hit | Stand):
            self.shop.highlight(move)

    def show_mark(self, mark: Mark | None) -> None:
        self.mark = mark
        self._lingers = self._lingers and mark is None
        self._lay_table(is_news=False, deals=False)
        if mark is None:
            self.refresh()
        elif self.shop.isHidden():
            self.foreshadow(mark.better or mark.played, as_ghost=True)
        else:
            self.shop.highlight(mark.played, mark.grade)
            if mark.better:
                self.shop.highlight(mark.better, Grade.BEST)
            self.refresh()

    def gates_of(self, move: Move) -> Ops:
        return move.ops if isinstance(move, Hit) else ()

    def perform(self, move: Move) -> None:
        self.reveal.skip()
        self.buttons.press("next_hand")
        if not isinstance(move, Hit | Stand):
            self.shop.perform(move)
            return
        self._was_warned = True
        self.place_gates(move)
        self.buttons.press("hit" if isinstance(move, Hit) else "stand")
