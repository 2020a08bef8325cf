"""The classic rules on the table. The bench has three wires for each merchant still trading."""

from collections import Counter

from quantumarcade.engine.events import Forfeit
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import seat_letter
from quantumarcade.errors import IllegalMove
from quantumarcade.games.monopoly.events import CardPlayed, GatewaysOpened, MerchantTravelled
from quantumarcade.games.monopoly.market import START, WIDTH, Market, Play, card_op, shifted, spelling
from quantumarcade.games.monopoly.money import gain
from quantumarcade.games.monopoly.narrator import NARRATOR, card_played
from quantumarcade.games.monopoly.odds import arrows, expected_gain, gain_from, landing_odds
from quantumarcade.games.monopoly.squares import SQUARE_NAMES
from quantumarcade.games.monopoly.view import charts
from quantumarcade.games.monopoly.view import classic_words as words
from quantumarcade.games.monopoly.view.art import Plot
from quantumarcade.games.monopoly.view.board import Landing, Standing
from quantumarcade.games.monopoly.view.ghosts import Journey
from quantumarcade.games.monopoly.view.host import GATE_MS, Host, Journeys
from quantumarcade.games.monopoly.view.readouts import Count
from quantumarcade.games.monopoly.view.seats import Account
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.explain import explain_gate
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Measure, Shots
from quantumarcade.text import phrase, tr, tr_plural
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.setup import Fixed, Section, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.theme import seat_colour

_BIT_TIPS = (
    phrase("{name}: q0 is the right digit of the square. It starts as that digit of the present one."),
    phrase("{name}: q1 is the middle digit of the square. It starts as that digit of the present one."),
    phrase("{name}: q2 is the left digit of the square. It starts as that digit of the present one."),
)


def is_between_rounds(scene: Scene[Market]) -> bool:
    """The merchants have just travelled, and the viewer has nothing to do yet."""
    return scene.shots is not None and not scene.can_move


def _plot(amount: int) -> Plot:
    if amount < 0:
        return Plot(tr("Tax: {sum}", sum=gain(amount)), plate="bright_bad+35")
    return Plot(tr("Pays {sum}", sum=gain(amount)), plate="bright_good+40" if amount else "paper")


class ClassicHost(Host):
    has_all_wires = True

    def __init__(self, scene: Scene[Market], is_landing: bool) -> None:
        """While the merchants land, it shows the round as it was measured."""
        self.scene = scene
        self.action = tr("Play card")
        opened = scene.event(GatewaysOpened)
        # A round stays on the bench, beside its shots, until play goes on.
        self._is_spent = opened is not None and bool(is_landing or scene.ending or is_between_rounds(scene))
        self._market = opened.before if opened and self._is_spent else scene.seen
        self._shown = self._market if is_landing else scene.seen
        self._is_landing = is_landing
        self._left = {forfeit.seat for forfeit in scene.all_events(Forfeit)}
        self.me = self._market.mover if scene.viewer is None else scene.viewer
        self.rivals = [seat for seat in range(len(scene.sides)) if seat != self.me]
        card = scene.event(CardPlayed)
        self.featured = card.play.gateway if card else self.me
        hand = self._market.merchants[self.me].hand if self.me in self._market.trading else ()
        self._hand = Counter(sorted(hand))
        self.counts = tuple(self._hand.values())

    def _plays(self, ops: Ops) -> list[Play]:
        trading = self._market.trading
        return [Play(trading[op.target // WIDTH], shifted(op, -WIDTH * (op.target // WIDTH))) for op in ops]

    def standing(self) -> Standing:
        market = self._shown
        squares = {seat: market.merchants[seat].square for seat in market.trading if seat not in self._left}
        initials = tuple(map(seat_letter, range(len(market.merchants))))
        return Standing(tuple(map(_plot, market.board)), squares, initials)

    def landings(self) -> list[Landing]:
        trips = (event for event in self.scene.events if isinstance(event, MerchantTravelled))
        return [
            Landing(trip.seat, trip.square, f"{seat_letter(trip.seat)} {gain(trip.gain)}", trip.gain >= 0)
            for trip in trips
        ]

    def account(self, seat: int, may_speak: bool) -> Account:
        merchant = self._shown.merchants[seat]
        habit, remark = self.habit_and_remark(seat, may_speak)
        fate = tr("Left the game") if seat in self._left else tr("Bankrupt") if merchant.wallet <= 0 else ""
        return Account(
            seat,
            self.scene.sides[seat],
            seat_letter(seat),
            merchant.wallet,
            fate or tr("First to $2,500 wins") * (seat == self.me),
            habit,
            remark,
            heading="" if seat == self.me else fate or tr("Open hand"),
            hand=() if fate or seat == self.me else tuple(card_op(card, 0, 1) for card in sorted(merchant.hand)),
            is_due=seat == self.scene.mover and not self._is_landing,
        )

    def count(self) -> Count:
        market = self._market
        left = market.turns - len(market.played)
        order = enumerate(market.order_of_play)
        segments = tuple(seat_colour(seat) + ("/30" if turn < len(market.played) else "") for turn, seat in order)
        detail = tr_plural("{count} card to go", "{count} cards to go", left) if left else tr("All cards are in")
        return Count(self._round_name(), str(left), detail, segments)

    def _round_name(self) -> str:
        market = self._market
        if market.rounds:
            return tr("Round {round} of {rounds}", round=market.round, rounds=market.rounds)
        return tr("Round {round}", round=market.round)

    def setup(self, locked: str) -> Setup:
        market = self._market
        spelt = ((seat, op) for seat in market.trading for op in spelling(market.merchants[seat].square))
        return Setup(
            tuple(self._wire(seat, qubit) for seat in market.trading for qubit in range(WIDTH)),
            self._sections(),
            palette=tuple(Tile("x", controlled=True) if card == "cx" else Tile(card) for card in self._hand),
            locked=locked,
            refusal=self._refusal,
            displaces=lambda new, old: True,
            first_wire=WIDTH * market.trading.index(market.mover),
            preparation=tuple(market.on_all_wires(Play(seat, op)) for seat, op in spelt),
        )

    def _wire(self, seat: int, qubit: int) -> Wire:
        return Wire(
            f"{seat_letter(seat)} q{qubit}",
            tip=tr(_BIT_TIPS[qubit], name=self.scene.sides[seat].name),
            seat=seat,
            start=str(self._market.merchants[seat].square >> qubit & 1),
        )

    def _sections(self) -> tuple[Section, ...]:
        market = self._market
        mixed = tr("Every round starts with an H on each qubit, so all squares are equally likely.")
        return (
            tuple(Fixed(Op("h", wire), tip=mixed) for wire in range(WIDTH * len(market.trading))),
            tuple(
                Fixed(
                    market.on_all_wires(play),
                    True,
                    card_played(seat, play, self.scene.sides),
                    seat,
                    ringed=turn == len(market.played),
                )
                for turn, (seat, play) in enumerate(market.played, 1)
                if play.gateway in market.trading  # a merchant who leaves takes their wires along
            ),
        )

    def _refusal(self, ops: Ops) -> str:
        if any(len({qubit // WIDTH for qubit in op.qubits}) > 1 for op in ops):
            return tr("Both ends of a CX must be in one merchant's gateway.")
        return tr("One card a turn.") if len(ops) > 1 else ""

    def news(self) -> tuple[Journeys, int] | None:
        card = self.scene.event(CardPlayed)
        if card is None or not self.scene.watched_a_move_by(card.seat):
            return None
        return {
            **self.journeys(()),
            card.play.gateway: Journey.through(card.gateway_before.ops, (card.play.op,)),
        }, GATE_MS

    def journeys(self, ops: Ops) -> Journeys:
        """One merchant's ghosts at a time, until all are measured."""
        market = self._market
        if self.scene.ending and not self._is_landing:
            return {}
        if self._is_landing or isinstance(self.scene.awaiting, Measure):
            return {seat: Journey(market.gateway(seat).ops) for seat in market.trading}
        plays = self._plays(ops)
        seat = plays[0].gateway if plays else self.featured
        if self._is_spent or seat not in market.trading:
            return {}
        return {seat: Journey((*market.gateway(seat).ops, *(play.op for play in plays)))}

    def acted_out(self, edit: Edit) -> tuple[Journeys, int] | None:
        for play in self._plays(edit.after):
            return {play.gateway: Journey.through(self._market.gateway(play.gateway).ops, (play.op,))}, GATE_MS
        return None

    def dials(self, ops: Ops) -> tuple[list[Vector], list[str]]:
        return arrows(self._market, *self._plays(ops)), []

    def status(self, ops: Ops, turn: str) -> tuple[str, str]:
        scene = self.scene
        if scene.viewer is not None and scene.viewer not in scene.seen.trading:
            headline = tr("You have left the game") if scene.viewer in self._left else tr("You are bankrupt")
            return headline, tr("Watch the others finish, or start a new game.")
        if is_between_rounds(scene):
            return tr("Round {round} is over", round=self._market.round), tr("The merchants have travelled.")
        if isinstance(scene.awaiting, Measure):
            return self._round_name(), tr("One shot of the whole circuit sends every merchant to a square.")
        if not scene.can_move:
            return turn, tr("Choosing a card…")
        if not ops:
            return turn, tr("Drag a card onto any wire, your own or a rival's.")
        if ops[0].controls:
            return turn, tr("⊕ flips when the dot is 1. Click another wire to move the dot, then play the card.")
        return turn, tr("Press Play card, or try another.")

    def note(self, ops: Ops, edit: Edit | None, is_flying: bool) -> Note:
        scene = self.scene
        if plays := self._plays(ops):
            return self._draft_note(plays[0])
        if card := scene.event(CardPlayed):
            return self._last_card_note(card)
        if scene.event(GatewaysOpened):
            return Note(tr("Last round"), NARRATOR.story(scene.events, scene.sides).replace("\n", " "))
        if scene.event(Forfeit):
            sequel = tr("Only one merchant is left.") if scene.ending else tr("The other merchants play on.")
            return Note(tr("What happened"), f"{NARRATOR.story(scene.events, scene.sides)} {sequel}")
        text = tr("Three wires spell your next square. The dim H gates made each 50/50. Drag a card onto any wire.")
        return Note(tr("Your gateway"), text)

    def _draft_note(self, play: Play) -> Note:
        market = self._market
        letter = seat_letter(play.gateway)
        later = words.follow_ups(market) or None
        physics = explain_gate(market.gateway(play.gateway), play.op, later, lambda qubit: f"{letter}·q{qubit}")
        return Note("", f"{physics} {words.effect(market, play, self.scene.sides[play.gateway])}")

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

    def square_note(self, square: int) -> tuple[Note, tuple[int, ...]]:
        bits = f"q2 = {square >> 2}, q1 = {square >> 1 & 1}, q0 = {square & 1}"
        return Note(tr(SQUARE_NAMES[square]), tr("A merchant lands here if their gateway reads {bits}.", bits=bits)), ()

    def odds_chart(self, ops: Ops, before: Ops | None, caption: str) -> Chart:
        market = self._market
        odds = landing_odds(market, *self._plays(ops))
        outlines = None if before is None else landing_odds(market)
        return charts.landing_chart(tr("Where each lands"), caption, self.scene.sides, odds, outlines)

    def shots_chart(self, shots: Shots) -> Chart:
        opened = self.scene.event(GatewaysOpened)
        measured = opened.before if opened and not isinstance(self.scene.awaiting, Measure) else self.scene.seen
        return charts.shots_chart(self.scene.sides, shots, landing_odds(measured))

    def fortunes_chart(self) -> Chart:
        scene = self.scene
        by_round = [(START,) * len(scene.sides), *(opened.wallets for opened in scene.all_events(GatewaysOpened))]
        return charts.money_chart(tr("Wallets"), scene.sides, by_round, ends_at_zero=True)

    def move_from(self, ops: Ops) -> str:
        if not ops:
            raise IllegalMove(tr("Drag a card from your hand onto a wire first. There is no passing."))
        return str(self._plays(ops)[0])

    def gates_of(self, move: Play) -> Ops:
        return (self._market.on_all_wires(move),)
