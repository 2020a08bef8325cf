"""Quantum Monopoly in the shared layout. The bench has three wires for each merchant still trading."""

from collections.abc import Sequence

from quantumarcade.engine.events import Forfeit
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.monopoly.events import CardPlayed, GatewaysOpened
from quantumarcade.games.monopoly.market import WIDTH, Market, Play, shifted
from quantumarcade.games.monopoly.narrator import NARRATOR, card_played
from quantumarcade.games.monopoly.odds import arrows, expected_gain, gain_from, landing_odds
from quantumarcade.games.monopoly.view import charts, words
from quantumarcade.games.monopoly.view.stage import MarketStage, is_between_rounds, seats_that_left
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.explain import explain_gate
from quantumarcade.quantum.measurement import Measure
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.bench.setup import Fixed, Section, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.dashboard import Dashboard
from quantumarcade.widgets.table.game_view import Cue
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.theme import seat_colour

_BITS = (phrase("right bit"), phrase("middle bit"), phrase("left bit"))
_BIT_TIPS = (
    phrase("{name}: q0 is the right bit of the next square."),
    phrase("{name}: q1 is the middle bit of the next square."),
    phrase("{name}: q2 is the left bit of the next square."),
)


class View(Dashboard[Market]):
    def __init__(self) -> None:
        self.board = MarketStage()
        super().__init__(self.board, NARRATOR)
        self._wallets_wanted = False
        self.board.pressed.connect(
            lambda: self.tell(Note(tr("To play"), tr("Drag a card from the row above the wires.")))
        )

    @property
    def _market(self) -> Market:
        """A round stays on the bench, beside its shots, until play goes on."""
        scene = self.scene
        opened = scene.event(GatewaysOpened)
        if opened and (scene.ending or is_between_rounds(scene)):
            return opened.before
        return scene.seen

    def _plays(self, ops: Ops) -> list[Play]:
        trading = self._market.trading
        return [Play(trading[op.target // WIDTH], shifted(op, -WIDTH * (op.target // WIDTH))) for op in ops]

    def cue(self, scene: Scene[Market]) -> Cue | None:
        market = scene.seen
        if len(market.played) == market.turns:
            return Cue(tr("Open the gateways"), tuple(market.trading))
        if scene.event(GatewaysOpened):
            return Cue(tr("Next round"), tuple(market.trading))
        return None

    def draw_scene(self) -> None:
        self.board.show_scene(self.scene)

    def draw_settled(self) -> None:
        scene = self.scene
        market = self._market
        self._wallets_wanted = scene.ending is not None and not scene.just_happened
        self.board.describe()
        self.make_room_for(WIDTH * len(scene.sides))
        holder = market.mover if scene.viewer is None else scene.viewer
        hand = market.merchants[holder].hand if holder in market.trading else ()
        self.bench.set_up(
            Setup(
                tuple(self._wire(seat, qubit) for seat in market.trading for qubit in range(WIDTH)),
                self._sections(),
                palette=tuple(Tile("x", controlled=True) if card == "cx" else Tile(card) for card in hand),
                locked=self.why_locked(),
                refusal=self._refusal,
                displaces=lambda new, old: True,
                is_hand=True,
                first_wire=WIDTH * market.trading.index(market.mover),
            )
        )
        side = scene.sides[holder]
        owner = tr("Your hand") if side.is_you else tr("{name}'s hand", name=side.name)
        self.bench.status.setText(owner if hand else "")
        card = scene.event(CardPlayed)
        if card and scene.watched_a_move_by(card.seat):
            self.bench.land_last_gate()

    def _wire(self, seat: int, qubit: int) -> Wire:
        tip = tr(_BIT_TIPS[qubit], name=self.scene.sides[seat].name)
        return Wire(
            f"q{qubit}",
            tr(_BITS[qubit]),
            tip,
            seat if qubit == 1 else None,
            tint=seat_colour(seat),
            full_name=f"{seat_letter(seat)} q{qubit}",
        )

    def _sections(self) -> tuple[Section, ...]:
        market = self._market
        spelt = tr("This bit of the square is 1. After the H it is a minus phase, which another H turns back into 1.")
        mixed = tr("Every round starts with an H on each qubit, so all squares are equally likely.")
        return (
            tuple(
                Fixed(market.on_all_wires(Play(seat, op)), tip=spelt)
                for seat in market.trading
                for op in market.spelling(seat)
            ),
            tuple(Fixed(Op("h", wire), tip=mixed) for wire in range(WIDTH * len(market.trading))),
            tuple(
                Fixed(market.on_all_wires(play), True, card_played(seat, play, self.scene.sides), seat)
                for seat, play in market.played
                if play.gateway in market.trading  # a merchant who leaves takes their wires along
            ),
        )

    def _refusal(self, ops: Ops) -> str:
        if any(len({qubit // WIDTH for qubit in op.qubits}) > 1 for op in ops):
            return tr("Both ends of a CX must be in one merchant's gateway.")
        return tr("One card a turn.") if len(ops) > 1 else ""

    def draw_draft(self) -> None:
        market = self._market
        plays = self._plays(self.bench.draft.shown)
        self.board.show_odds(landing_odds(market, *plays), plays[0].gateway if plays else None)
        self.bench.show_dials(arrows(market, *plays))
        self.show_status(*self._status())

    def _status(self) -> tuple[str, str]:
        """The headline and the prompt."""
        scene = self.scene
        market = self._market
        if scene.viewer is not None and scene.viewer not in scene.seen.trading:
            has_left = scene.viewer in seats_that_left(scene)
            headline = tr("You have left the game") if has_left else tr("You are bankrupt")
            return headline, tr("Watch the others finish, or start a new game from the top bar.")
        if is_between_rounds(scene):
            return tr("Round {round} is over", round=market.round), tr("The merchants have travelled.")
        if market.rounds:
            round_name = tr("Round {round} of {rounds}", round=market.round, rounds=market.rounds)
        else:
            round_name = tr("Round {round}", round=market.round)
        if isinstance(scene.awaiting, Measure):
            return round_name, tr("All cards are in. One shot of the whole circuit sends every merchant to a square.")
        return tr("{round}: {turn}", round=round_name, turn=self.turn_headline()), self._turn_prompt()

    def _turn_prompt(self) -> str:
        ops = self.bench.draft.ops
        if not self.scene.can_move:
            return tr("Choosing a card…")
        if not ops:
            return tr("First to $2,500 wins. Drag a card from below onto any wire, your own or a rival's.")
        if ops[0].controls:
            return tr("⊕ flips when the dot is 1. Click another wire to move the dot, then play the card.")
        return tr("Press Play card, or try another.")

    def note(self) -> Note:
        scene = self.scene
        if plays := self._plays(self.bench.draft.shown):
            return self._draft_note(plays[0])
        if card := scene.event(CardPlayed):
            return self._last_card_note(card)
        if scene.event(GatewaysOpened):
            return Note(tr("Last round"), NARRATOR.story(scene.events, scene.sides).replace("\n", " "))
        if scene.event(Forfeit):
            return self._forfeit_note()
        text = tr(
            "Your three wires spell your next square. The grey H gates made them 50/50. An H card would undo that."
        )
        return Note(tr("Your gateway"), text)

    def _draft_note(self, play: Play) -> Note:
        market = self._market
        letter = seat_letter(play.gateway)
        later = words.follow_ups(market) or None
        physics = explain_gate(market.gateway(play.gateway), play.op, later, lambda qubit: f"{letter}·q{qubit}")
        effect = words.effect(market, play, self.scene.sides[play.gateway])
        return Note(tr("What that does"), f"{physics} {effect}")

    def _last_card_note(self, card: CardPlayed) -> Note:
        sides = self.scene.sides
        market = self.scene.seen
        owner = card.play.gateway
        old = gain_from(card.gateway_before, market.board)
        new = expected_gain(market, owner)
        change = tr("The odds did not move.") if old == new else words.change_of_gain(sides[owner], old, new)
        if sides[card.seat].character:  # it says itself what it played
            return Note(tr("Last card"), change)
        return Note(tr("Last card"), f"{card_played(card.seat, card.play, sides)} {change}")

    def _forfeit_note(self) -> Note:
        scene = self.scene
        story = NARRATOR.story(scene.events, scene.sides)
        sequel = tr("Only one merchant is left.") if scene.ending else tr("The other merchants play on.")
        return Note(tr("What happened"), f"{story} {sequel}")

    def chart(self) -> Chart:
        scene = self.scene
        preview = self.bench.draft.preview
        if self._wallets_wanted and not preview:
            return charts.wallet_chart(scene)
        if self.shots:
            opened = scene.event(GatewaysOpened)
            measured = opened.before if opened and self.shots is scene.shots else scene.seen
            return charts.shots_chart(measured, scene.sides, self.shots)
        market = self._market
        odds = landing_odds(market, *self._plays(self.bench.draft.shown))
        before = landing_odds(market) if preview else None
        return charts.landing_chart(
            tr("Where each merchant lands"), self.odds_caption(), market, scene.sides, odds, before
        )

    def chart_actions(self) -> Sequence[Action]:
        wallets = Action("wallets", tr("Squares") if self._wallets_wanted else tr("Wallets"), self._toggle_wallets)
        return (wallets,) if self._wallets_wanted else (*self.chart_switch(tr("Odds")), wallets)

    def _toggle_wallets(self) -> None:
        self._wallets_wanted = not self._wallets_wanted
        self.refresh()

    def game_actions(self) -> Sequence[Action]:
        return (Action("play", tr("Play card"), self._play, True, self.scene.can_move),)

    def _play(self) -> None:
        if plays := self._plays(self.bench.finished_ops()):
            self.move_chosen.emit(str(plays[0]))
        else:
            self.refuse(tr("Drag a card from your hand onto a wire first. There is no passing."))

    def gates_of(self, move: Play) -> Ops:
        return (self._market.on_all_wires(move),)

    def perform(self, move: Play) -> None:
        self.place_gates(move)
        self.panel.buttons.press("play")
