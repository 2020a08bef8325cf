"""Quantum Monopoly in the shared layout. The bench has three wires for each merchant still trading."""

from collections.abc import Sequence

from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side, seat_letter
from quantumarcade.games.monopoly.money import gain, money
from quantumarcade.games.monopoly.odds import arrows, expected_gain, landing_odds
from quantumarcade.games.monopoly.rules import WIDTH, Market, Play, shifted
from quantumarcade.games.monopoly.view import charts, words
from quantumarcade.games.monopoly.view.stage import MarketStage, is_between_rounds
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.explain import explain_gate
from quantumarcade.quantum.measurement import Measure
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.bench.setup import Fixed, Section, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.game_view import Cue, GameView
from quantumarcade.widgets.table.side_panel import Note, Score
from quantumarcade.widgets.theme import seat_colour

_BITS = (phrase("right bit"), phrase("middle bit"), phrase("left bit"))


class View(GameView[Market]):
    def __init__(self) -> None:
        self.board = MarketStage()
        super().__init__(self.board)
        self._wallets_wanted = False
        self.board.pressed.connect(
            lambda: self.tell(Note(tr("To play"), tr("Drag a card from the row above the wires.")))
        )

    @property
    def _market(self) -> Market:
        """A round stays on the bench, beside its shots, until play goes on."""
        scene = self.scene
        return scene.past[-2] if scene.seen.ending or is_between_rounds(scene) else scene.seen

    def _plays(self, ops: Ops) -> list[Play]:
        trading = self._market.trading
        return [Play(trading[op.target // WIDTH], shifted(op, -WIDTH * (op.target // WIDTH))) for op in ops]

    def cue(self, scene: Scene[Market]) -> Cue | None:
        market = scene.seen
        if len(market.played) == market.turns:
            return Cue(tr("Open the gateways"), tuple(market.trading))
        if market.round > 1 and not market.played:
            return Cue(tr("Next round"), tuple(market.trading))
        return None

    def draw_scene(self) -> None:
        scene, market = self.scene, self._market
        self._wallets_wanted = scene.seen.ending is not None and not scene.just_happened
        self.board.show_scene(scene)
        self.make_room_for(WIDTH * len(scene.sides))
        self.panel.show_scores(
            [
                Score(side.name, money(merchant.wallet), seat == scene.mover, merchant.wallet <= 0)
                for seat, (side, merchant) in enumerate(zip(scene.sides, scene.seen.merchants, strict=True))
            ]
        )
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
        if scene.seen.played and scene.watched_a_move_by(scene.seen.played[-1][0]):
            self.bench.land_last_gate()

    def _wire(self, seat: int, qubit: int) -> Wire:
        tip = tr(
            "{name}: q{qubit} is the {bit} of the next square.",
            name=self.scene.sides[seat].name,
            qubit=qubit,
            bit=tr(_BITS[qubit]),
        )
        return Wire(
            f"q{qubit}",
            tr(_BITS[qubit]),
            tip,
            seat if qubit == 1 else None,
            tint=seat_colour(seat),
            full_name=f"{seat_letter(seat)} q{qubit}",
        )

    def _sections(self) -> tuple[Section, ...]:
        market, sides = self._market, self.scene.sides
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
                Fixed(market.on_all_wires(play), True, words.card_played(seat, play, sides), seat)
                for seat, play in market.played
            ),
        )

    def _refusal(self, ops: Ops) -> str:
        if any(len({qubit // WIDTH for qubit in op.qubits}) > 1 for op in ops):
            return tr("Both ends of a CX must be in one merchant's gateway.")
        return tr("One card a turn.") if len(ops) > 1 else ""

    def draw_draft(self) -> None:
        scene, market, plays = self.scene, self._market, self._plays(self.bench.draft.shown)
        self.board.show_odds(landing_odds(market, *plays), plays[0].gateway if plays else None)
        self.bench.show_dials(arrows(market, *plays))
        limit = tr(
            "Round {round} of {rounds}" if market.rounds else "Round {round}", round=market.round, rounds=market.rounds
        )
        if scene.viewer is not None and scene.viewer not in scene.seen.trading:
            self.panel.show_status(
                tr("You are bankrupt"), tr("Watch the others finish, or start a new game from the top bar.")
            )
        elif is_between_rounds(scene):
            self.panel.show_status(tr("Round {round} is over", round=market.round), tr("The merchants have travelled."))
        elif isinstance(scene.awaiting, Measure):
            self.panel.show_status(
                limit, tr("All cards are in. One shot of the whole circuit sends every merchant to a square.")
            )
        elif scene.can_move:
            prompt = tr("First to $2,500 wins. Drag a card from below onto any wire, your own or a rival's.")
            if ops := self.bench.draft.ops:
                linking = tr("⊕ flips when the dot is 1. Click another wire to move the dot, then play the card.")
                prompt = linking if ops[0].controls else tr("Press Play card, or try another.")
            self.panel.show_status(f"{limit}: {self.turn_headline()}", prompt)
        else:
            self.panel.show_status(f"{limit}: {self.turn_headline()}", tr("Choosing a card…"))

    def note(self) -> Note:
        scene, market = self.scene, self._market
        if plays := self._plays(self.bench.draft.shown):
            play = plays[0]
            letter = seat_letter(play.gateway)
            # After the round's last card no gate can follow, so none is suggested.
            later = ("h", "sx")[: 1 + ("v" in market.deck)] if len(market.played) + 1 < market.turns else None
            physics = explain_gate(market.gateway(play.gateway), play.op, later, lambda qubit: f"{letter}·q{qubit}")
            return Note(tr("What that does"), f"{physics} {words.effect(market, play, scene.sides[play.gateway])}")
        if scene.seen.played:
            seat, play = market.played[-1]
            before = expected_gain(scene.past[-2], play.gateway)
            now = expected_gain(market, play.gateway)
            change = (
                f"{words.whose_gain(scene.sides[play.gateway])}: {gain(before)} → {gain(now)}."
                if before != now
                else tr("The odds did not move.")
            )
            return Note(tr("Last card"), f"{words.card_played(seat, play, scene.sides)} {change}")
        if len(scene.past) > 1:
            return Note(tr("Last round"), words.narrate(scene.past[-2], scene.seen, scene.sides).replace("\n", " "))
        text = tr(
            "Your three wires spell your next square. The grey H gates made them 50/50. An H card would undo that."
        )
        return Note(tr("Your gateway"), text)

    def chart(self) -> Chart:
        scene, preview = self.scene, self.bench.draft.preview
        if self._wallets_wanted and not preview:
            return charts.wallet_chart(scene)
        if self.shots:
            return charts.shots_chart(
                scene.past[-2] if self.shots is scene.shots else scene.seen, scene.sides, self.shots
            )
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

    def narrate(self, before: Market, after: Market, sides: Sequence[Side]) -> str:
        return words.narrate(before, after, sides)

    def gates_of(self, move: Play) -> Ops:
        return (self._market.on_all_wires(move),)

    def perform(self, move: Play) -> None:
        self.place_gates(move)
        self.panel.buttons.press("play")
