"""QuHackJack in the shared layout."""

from collections.abc import Sequence

from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.blackjack import guide
from quantumarcade.games.blackjack.cards import DECK, LOWEST, VALUE_QUBITS, card_name, total
from quantumarcade.games.blackjack.classic import Move, Phase, Table
from quantumarcade.games.blackjack.dealers import with_dealer
from quantumarcade.games.blackjack.events import CardDrawn, DealerDrew, HandEnded, Outcome, PlayerHit
from quantumarcade.games.blackjack.hand import PLAYER, TARGET, Hit, Stand
from quantumarcade.games.blackjack.narrator import NARRATOR, against_par, dealers_habit
from quantumarcade.games.blackjack.odds import rigged
from quantumarcade.games.blackjack.view import words
from quantumarcade.games.blackjack.view.charts import odds_chart, shots_chart
from quantumarcade.games.blackjack.view.table import CardTable
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.measurement import Measure, Shots
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.bot_corner import Speech, latest_speech
from quantumarcade.widgets.table.dashboard import Dashboard
from quantumarcade.widgets.table.game_view import Cue
from quantumarcade.widgets.table.note import Note

SIMULATED_SHOTS = 10_000


def _wires() -> tuple[Wire, ...]:
    suit_tip = tr("q1 and q0 choose the suit: 00 ♣, 01 ♠, 10 ♥, 11 ♦. Suits score nothing.")
    return (
        *(Wire(f"q{qubit}", tr("suit"), suit_tip) for qubit in (0, 1)),
        *(
            Wire(
                f"q{qubit}",
                tr("value +{worth}", worth=1 << place),
                tr("A card is worth 3, and {worth} more if this qubit reads 1.", worth=1 << place),
            )
            for place, qubit in enumerate(VALUE_QUBITS)
        ),
    )


def _has_learnt(table: Table) -> bool:
    """The guide ends with the first hand that the player does not lose, or else with the match."""
    return len(table.outcomes) == table.hands or any(each is not Outcome.LOST for each in table.outcomes)


def _hit_chart(title: str, shots: Shots, held: int | None) -> Chart:
    return shots_chart(title, shots, [(card, tr("the deciding shot")) for card in shots.draws], held)


def _dealer_chart(shots: Shots, taken: tuple[int, ...]) -> Chart:
    return shots_chart(tr("The dealer's cards"), shots, [(card, card_name(card)) for card in taken], None)


class View(Dashboard[Table]):
    def __init__(self) -> None:
        self.table = CardTable()
        super().__init__(self.table, NARRATOR)

    @property
    def _played(self) -> Ops:
        """The gates of a hit stay on the bench until the player can rig a fresh deck."""
        table = self.scene.seen
        return () if self.shows_a_choice or self._dealing_anew else table.rigging

    @property
    def _dealing_anew(self) -> bool:
        scene = self.scene
        return scene.seen.phase is Phase.DEALING and scene.shots is None

    @property
    def _scramble(self) -> Ops:
        """Only the player's hits come from the scrambled deck."""
        table = self.scene.seen
        is_hit = table.phase in (Phase.CHOOSING, Phase.HITTING) or self._played
        return table.mode.scramble if is_hit else ()

    @property
    def _ops(self) -> Ops:
        return self._scramble + self._played + self.bench.draft.shown

    @property
    def _is_guided(self) -> bool:
        """The guide's H and X are not the fewest gates, so par stays out of sight meanwhile."""
        return self.scene.guided and not _has_learnt(self.scene.seen) and not self.scene.seen.mode.scrambles

    @property
    def _step(self) -> guide.Step | None:
        scene = self.scene
        if self._is_guided and scene.can_move and not self.is_hinting:
            return guide.next_step(scene.seen, self.bench.draft.ops)
        return None

    def cue(self, scene: Scene[Table]) -> Cue | None:
        return Cue(tr("Next hand"), (PLAYER,)) if scene.event(HandEnded) else None

    def draw_scene(self) -> None:
        self.table.show_scene(with_dealer(self.scene))

    def faces(self) -> tuple[Side, ...]:
        return with_dealer(self.scene).sides

    def speech(self) -> Speech | None:
        scene = self.scene
        habit = "" if scene.sides[PLAYER].is_bot else dealers_habit(scene.seen)
        return latest_speech(NARRATOR, with_dealer(scene), habit)

    def draw_settled(self) -> None:
        scene = self.scene
        table = scene.seen
        if scene.guided and scene.viewer is not None and _has_learnt(table):
            self.guide_finished.emit()
        self.table.show_record("" if self._is_guided else words.par_record(scene.all_events(PlayerHit)))
        house_tip = tr("The house's scramble. The same gates in reverse order undo it, with S† for S.")
        deck_tip = tr("The plain deck: an H on every qubit makes all 32 cards equally likely.")
        self.bench.set_up(
            Setup(
                _wires(),
                (
                    tuple(Fixed(op, tip=deck_tip) for op in DECK.ops),
                    tuple(Fixed(op, tip=house_tip) for op in self._scramble),
                    tuple(Fixed(op, True) for op in self._played),
                ),
                palette=tuple(map(Tile.named, table.mode.palette)),
                locked=self._why_no_gates(),
                refusal=self._over_budget,
            )
        )

    def _over_budget(self, ops: Ops) -> str:
        table = self.scene.seen
        if len(ops) <= table.gates_left:
            return ""
        return tr_plural(
            "This hand's {count} gate is in use. Take it off first.",
            "All {count} gates of this hand are in use. Take one off first.",
            table.mode.budget,
        )

    def _why_no_gates(self) -> str:
        table = self.scene.seen
        if not self.scene.can_move:
            return self.why_locked()
        if table.gates_left:
            return ""
        return tr_plural(
            "This hand's {count} gate is spent.", "All {count} gates of this hand are spent.", table.mode.budget
        )

    def draw_draft(self) -> None:
        table = self.scene.seen
        odds = rigged(self._ops)
        self.table.show_odds(odds, self.noisy)
        self.bench.show_dials(odds.arrows)
        left = table.gates_left - len(self.bench.draft.ops)
        self.bench.status.setText(
            tr_plural("{left} of {count} gate left", "{left} of {count} gates left", table.mode.budget, left=left)
        )
        step = self._step
        if step and step.op:
            self.bench.show_guide(step.op, str(step.reason))
        else:
            self.bench.show_guide(None, "")
        number = table.hand_number + (table.hand_is_over and self._dealing_anew)
        prompt = " ".join(map(str, step.advice)) if step else words.prompt(self.scene)
        self.show_status(tr("Hand {number} of {hands}", number=number, hands=table.hands), prompt)

    def note(self) -> Note:
        scene = self.scene
        if edit := self.bench.draft.edit:
            before = rigged(self._scramble + edit.baseline)
            after = rigged(self._scramble + edit.after)
            effect = words.effect(before, after, total(scene.seen.player))
            return Note(tr("What that does"), f"{self.bench.explain(scene.seen.deck)} {effect}".strip())
        if scene.ending:
            return Note(tr("What next"), words.what_next(scene))
        if not scene.can_move:
            text = tr(
                "A shot is one run of the circuit: each qubit reads 0 or 1. Shots picked at random are the cards."
            )
            return Note(tr("Measuring"), text)
        if drawn := scene.event(CardDrawn):
            return self._card_note(drawn.card)
        if self._scramble:
            text = tr("The house has scrambled the deck. A short arrow means entanglement, which only a CX undoes.")
            return Note(tr("The pit boss"), text)
        text = tr("Each line below is a qubit, with even odds to read 0 or 1. Drop a gate on one to change them.")
        return Note(tr("The deck"), text)

    def _card_note(self, card: int) -> Note:
        shot = tr("The deciding shot read {bits:05b}: the {card}.", bits=card, card=card_name(card))
        score = "" if self._is_guided else against_par(self.scene.all_events(PlayerHit)[-1])
        remark = score or tr("Each hit starts from a fresh deck.")
        return Note(tr("What happened"), f"{shot} {remark}")

    def chart(self) -> Chart:
        table = self.scene.seen
        held = total(table.player) if table.phase in (Phase.CHOOSING, Phase.HITTING) else None
        if self.shots is None:
            preview = self.bench.draft.preview
            before = self._scramble + preview.before if preview else None
            return odds_chart(self._ops, before, held, self.odds_caption())
        if self.shots.trial:
            return shots_chart(tr("Simulation: no card is drawn"), self.shots, [], held)
        if self.shots is self.scene.shots:
            return self._last_measurement_chart(self.shots)
        return self._running_measurement_chart(self.shots)

    def _last_measurement_chart(self, shots: Shots) -> Chart:
        scene = self.scene
        if drawn := scene.event(CardDrawn):
            title = tr("Last card: {card}", card=card_name(drawn.card))
            return _hit_chart(title, shots, None if scene.can_move else drawn.held_before)
        if drew := scene.event(DealerDrew):
            return _dealer_chart(shots, drew.cards)
        return self._deal_chart(shots)

    def _running_measurement_chart(self, shots: Shots) -> Chart:
        table = self.scene.seen
        if table.phase is Phase.DEALING:
            return self._deal_chart(shots)
        if table.phase is Phase.HITTING:
            return _hit_chart(tr("Drawing a card"), shots, total(table.player))
        return _dealer_chart(shots, ())

    def _deal_chart(self, shots: Shots) -> Chart:
        marks = [(card, side.name) for card, side in zip(shots.draws, self.scene.sides, strict=False)]
        return shots_chart(tr("The deal"), shots, marks, None)

    def game_actions(self) -> Sequence[Action]:
        can_move = self.scene.can_move
        should_stand = total(self.scene.seen.player) > TARGET - LOWEST
        return (
            Action("hit", tr("Hit"), self._hit, not should_stand, can_move, tr("Measure the deck and take that card.")),
            Action(
                "stand",
                tr("Stand"),
                self._stand,
                should_stand,
                can_move,
                tr("Keep your total. The dealer draws from the plain deck."),
            ),
        )

    def chart_actions(self) -> Sequence[Action]:
        tip = tr("Run your circuit 10,000 times, for free. No card is drawn.")
        simulate = Action("simulate", tr("Simulate"), self._simulate, enabled=self.scene.can_move, tip=tip)
        return (*self.chart_switch(tr("Exact odds")), simulate)

    def _hit(self) -> None:
        self.move_chosen.emit(str(Hit(self.bench.finished_ops())))

    def _stand(self) -> None:
        self.move_chosen.emit(str(Stand()))

    def _simulate(self) -> None:
        self.trial_wanted.emit(
            Measure(self.scene.seen.deck.then(self.bench.finished_ops()), draws=0, shots=SIMULATED_SHOTS)
        )

    def gates_of(self, move: Move) -> Ops:
        return move.ops if isinstance(move, Hit) else ()

    def perform(self, move: Move) -> None:
        self.place_gates(move)
        self.panel.buttons.press("hit" if isinstance(move, Hit) else "stand")
