"""Landlords on the table. A plan reaches it only from the viewer's own draft, or once all are revealed."""

from dataclasses import replace

from quantumarcade.engine.events import Forfeit
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import seat_letter
from quantumarcade.errors import BadInput, IllegalMove
from quantumarcade.games.monopoly.landlords.blows import Stance, blows_in, stance_of
from quantumarcade.games.monopoly.landlords.events import PlansRevealed, RoundMeasured
from quantumarcade.games.monopoly.landlords.habits import gains
from quantumarcade.games.monopoly.landlords.narrator import word_blow, word_throw, word_trip
from quantumarcade.games.monopoly.landlords.plans import CARDS, Plan, parse_plan
from quantumarcade.games.monopoly.landlords.rules import LandlordsRules
from quantumarcade.games.monopoly.landlords.town import ROUNDS, Town
from quantumarcade.games.monopoly.landlords.trips import Business, Trip
from quantumarcade.games.monopoly.market import START, WIDTH, spelling
from quantumarcade.games.monopoly.money import gain, money
from quantumarcade.games.monopoly.narrator import NARRATOR
from quantumarcade.games.monopoly.odds import odds_and_arrows
from quantumarcade.games.monopoly.squares import WIRE_NAMES
from quantumarcade.games.monopoly.view import charts, lanes
from quantumarcade.games.monopoly.view import landlords_words as words
from quantumarcade.games.monopoly.view.art import Plot
from quantumarcade.games.monopoly.view.board import Landing, Standing
from quantumarcade.games.monopoly.view.gateway import Gateway
from quantumarcade.games.monopoly.view.ghosts import Journey
from quantumarcade.games.monopoly.view.host import GATE_MS, Host, Journeys
from quantumarcade.games.monopoly.view.lanes import AFTER, BEFORE, COLUMN, lane_of
from quantumarcade.games.monopoly.view.readouts import Count
from quantumarcade.games.monopoly.view.seats import Account, Column
from quantumarcade.quantum.circuit import Circuit, Ops
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.table.note import Note

_RULES = LandlordsRules()
_REVEAL_MS = 3600
_PAYMENTS = {
    Business.NONE: phrase("{name} {sum}"),
    Business.CLAIM: phrase("Claimed! {sum}"),
    Business.SHARE: phrase("Shared {sum}"),
    Business.BUILD: phrase("House! {sum}"),
    Business.RENT: phrase("{name} pays {sum}"),
}


class LandlordsHost(Host):
    has_all_wires = False

    def __init__(self, scene: Scene[Town], is_landing: bool, featured: int | None = None) -> None:
        """While the merchants land, it shows the round as it was measured."""
        self.scene = scene
        self.action = tr("Lock in")
        measured = scene.event(RoundMeasured)
        self.town = measured.before if measured and is_landing else scene.seen
        self._wired = measured.before if measured and scene.ending else self.town  # whose circuit is on show
        self._is_landing = is_landing
        self.me = self._nearest_seat()
        self.rivals = self.town.rivals_of(self.me)
        self.featured = featured if featured in self._wired.trading and self._wired.plans else self.me
        self._cards = [card for card in CARDS if card in self._wired.hand]
        self.counts = tuple(self._wired.hand.count(card) for card in self._cards)
        self._sealed = parse_plan(scene.own_sealed_move) if scene.own_sealed_move else None
        initials = [side.name.strip("\u2068\u2069")[:1].upper() for side in scene.sides]
        is_distinct = len(set(initials)) == len(initials)
        self._initials = tuple(initials if is_distinct else map(seat_letter, range(len(initials))))

    def _nearest_seat(self) -> int:
        """In the public view, that of the person who is next at the screen."""
        scene = self.scene
        trading = self.town.trading
        if scene.viewer in trading:
            return scene.viewer or 0
        return min(trading, key=lambda seat: (scene.sides[seat].is_elsewhere, seat in scene.sealed))

    @property
    def _is_planning(self) -> bool:
        return not (self._wired.plans or self.scene.ending)

    def plan(self, ops: Ops) -> Plan:
        """The featured merchant's, as far as the viewer knows it."""
        if self._wired.plans:
            return self._wired.plan_of(self.featured)
        return self._sealed or lanes.plan_from(ops, self.rivals)

    def _column(self, seat: int) -> Ops:
        return tuple(op for _, op in self._wired.sabotage_of(seat))

    def _circuit(self, ops: Ops) -> Circuit:
        return self._wired.gateway(self.featured, self.plan(ops), self._column(self.featured))

    # Once a step

    def standing(self) -> Standing:
        town = self.town
        chest = None if town.ending else town.chest
        plots = tuple(
            Plot(words.deed_line(deed, self.scene.sides), deed.owner, deed.houses, money(town.treasure) * (at == chest))
            for at, deed in enumerate(town.deeds)
        )
        amounts = gains(town, self.me).tolist() if self._is_planning and self.scene.viewer == self.me else []
        here = town.landlords[self.me].square
        offers = tuple(
            (tr("Stay {sum}", sum=gain(amount)) if at == here else gain(amount), (amount > 0) - (amount < 0))
            for at, amount in enumerate(amounts)
        )
        return Standing(plots, {seat: town.landlords[seat].square for seat in town.trading}, self._initials, offers)

    def landings(self) -> list[Landing]:
        measured = self.scene.event(RoundMeasured)
        return [self._landing(trip) for trip in measured.trips] if measured else []

    def _landing(self, trip: Trip) -> Landing:
        text = tr(_PAYMENTS[trip.business], name=self._initials[trip.seat], sum=gain(trip.gain))
        if trip.treasure:
            text = tr("Treasure! {sum}", sum=gain(trip.gain))
        return Landing(trip.seat, trip.square, text, trip.gain > 0)

    def account(self, seat: int, may_speak: bool) -> Account:
        town = self.town
        habit, remark = self.habit_and_remark(seat, may_speak)
        heading = tr("Sabotage one wire") if self._is_planning else self._fate_of_my_card(seat, may_speak)
        return Account(
            seat,
            self.scene.sides[seat],
            self._initials[seat],
            town.fortune(seat),
            tr("{sum} of it is land", sum=money(town.land_of(seat))) if town.land_of(seat) else tr("No land yet"),
            habit,
            remark,
            heading="" if seat == self.me else heading,
            origin=None if seat == self.me else self._wired.landlords[seat].square,
            is_due=seat == self.featured != self.me,
        )

    def _fate_of_my_card(self, victim: int, may_speak: bool) -> str:
        blows = blows_in(self._wired) if may_speak and self._wired.plans and self.scene.viewer == self.me else []
        blow = next((each for each in blows if (each.thrower, each.victim) == (self.me, victim)), None)
        if blow is None:
            return tr("Their plan")
        if blow.effect.is_hit:
            return tr("Your {card} hit!", card=blow.op.label)
        return tr("Your {card} did nothing", card=blow.op.label)

    def count(self) -> Count:
        number = self.town.round
        segments = tuple("mark" if each < number else "text/25" for each in range(ROUNDS))
        title = tr("Last round!") if number == ROUNDS else tr("Round {round} of {rounds}", round=number, rounds=ROUNDS)
        return Count(title, str(number), tr("The richest wins."), segments)

    def setup(self, locked: str) -> Setup:
        sides = self.scene.sides
        names = [
            *(tr("Your {wire}, before the column", wire=tr(wire)) for wire in WIRE_NAMES),
            *(tr("Your {wire}, in the column", wire=tr(wire)) for wire in WIRE_NAMES),
            *(tr("Your {wire}, after the column", wire=tr(wire)) for wire in WIRE_NAMES),
            *(
                tr("{name}'s {wire}", name=sides[seat].name, wire=tr(wire))
                for seat in self.rivals
                for wire in WIRE_NAMES
            ),
        ]
        tip = tr("Each wire is one digit of your address, and starts as that digit of the square that you are on.")
        plan = self.plan(())
        own = [*lanes.ops_of(Plan(plan.before, plan.after), ()), *lanes.to_lane(self._column(self.featured), COLUMN)]
        return Setup(
            tuple(Wire("", tip=tip, full_name=name) for name in names),
            (tuple(Fixed(op, bright=True) for op in own),),
            palette=tuple(
                Tile(card, caption=tr(words.CARD_CAPTIONS[card]), meaning=tr(words.CARD_MEANINGS[card]))
                for card in self._cards
            ),
            locked=locked,
            refusal=self._refusal,
            displaces=lambda new, old: lanes.is_thrown(new) and lanes.is_thrown(old),
        )

    def _refusal(self, ops: Ops) -> str:
        if lanes.in_lane(ops, COLUMN):
            return tr("That column is for a rival's secret card. Drop yours to its left or right.")
        if sum(map(lanes.is_thrown, ops)) > 1:
            return tr("You can throw one card a round.")
        try:
            _RULES.check(replace(self.town, viewer=self.me), lanes.plan_from(ops, self.rivals))
        except IllegalMove as error:
            return str(error)
        return ""

    def news(self) -> tuple[Journeys, int] | None:
        if not self.scene.event(PlansRevealed):
            return None
        return self.journeys(()), _REVEAL_MS

    def circuit_for_lab(self, setup: Setup, ops: Ops) -> tuple[Setup, Ops]:
        town = self._wired
        if self._is_planning and sum(not side.is_elsewhere for side in self.scene.sides) > 1:
            raise BadInput(tr("The next player could see your plan in the Lab. Open it once the plans are revealed."))
        seats = town.trading if town.plans else [self.me]
        wires = tuple(Wire(f"{self._initials[seat]} q{qubit}") for seat in seats for qubit in range(WIDTH))
        return Setup(wires), (town.circuit() if town.plans else self._circuit(ops)).ops

    # After every change of the draft

    def _start(self, seat: int) -> Ops:
        return spelling(self._wired.landlords[seat].square)

    def journeys(self, ops: Ops) -> Journeys:
        town = self.town
        if town.plans:
            return {
                seat: Journey.through(self._start(seat), plan.before, self._column(seat), plan.after)
                for seat, plan in town.plans
            }
        return {self.me: Journey(self._circuit(ops).ops)} if self._is_planning else {}

    def acted_out(self, edit: Edit) -> tuple[Journeys, int] | None:
        """Other wires' cards have acted already. The new card acts, and then those behind it on its wire."""
        if edit.index is None or lanes.is_thrown(edit.after[edit.index]):
            return None
        earlier, rest = lanes.split_at(edit.after, edit.index)
        return {self.me: Journey.through((*self._start(self.me), *earlier), rest)}, GATE_MS * len(rest)

    def what_if(self, ops: Ops, wires: tuple[int, ...]) -> tuple[Journeys, Note] | None:
        if not (self.scene.can_move and self._is_planning and len(wires) == 1 and lane_of(wires[0]) == COLUMN):
            return None
        plan = self.plan(ops)
        attack, text = words.danger_to(self.town, plan, wires[0] % WIDTH)
        journey = Journey.through((*self._start(self.me), *plan.before), (attack,), plan.after)
        title = tr("If {card}: {place}", card=attack.label, place=words.destination(self.town, self.me, plan, attack))
        return {self.me: journey}, Note(title, text)

    def dials(self, ops: Ops) -> tuple[list[Vector], list[str]]:
        arrows = list(odds_and_arrows(self._circuit(ops))[1])
        if not self._wired.plans:
            return arrows, [words.stance_caption(self.town, stance_of(self.plan(ops), wire)) for wire in range(WIDTH)]
        captions = [""] * WIDTH
        for blow in blows_in(self._wired):
            if blow.victim == self.featured and not captions[blow.op.target]:
                captions[blow.op.target] = tr("hit!") if blow.effect.is_hit else tr("unharmed")
        return arrows, captions

    def gateway(self, ops: Ops, acting: int | None) -> Gateway:
        side = self.scene.sides[self.featured]
        plan = self.plan(ops)
        column = lanes.to_lane(self._column(self.featured), COLUMN)
        cards = (*lanes.to_lane(plan.before, BEFORE), *column, *lanes.to_lane(plan.after, AFTER))
        blows = blows_in(self._wired) if self._wired.plans else []
        broken = [blow.op.target for blow in blows if blow.victim == self.featured and blow.effect.is_hit]
        slot = None
        if acting is not None and self.town.plans and acting < len(cards):
            wire = cards[acting].target
            slot = Slot(wire, [op.target for op in cards[:acting]].count(wire))
        return Gateway(
            tr("Your gateway") if side.is_you else tr("{name}'s gateway", name=side.name),
            tr("incoming"),
            self._wired.landlords[self.featured].square,
            tuple(wire for wire in range(WIDTH) if stance_of(plan, wire) is Stance.SHIELDED and wire not in broken),
            not self._wired.plans,
            slot,
        )

    def column(self, seat: int, ops: Ops) -> Column:
        if self._wired.plans:
            plan = self._wired.plan_of(seat)
            return Column(self._column(seat), plan.before, plan.after)
        thrown = self.plan(ops).attack_on(seat)
        return Column((thrown,) if thrown else (), is_open=self._is_planning)

    def wires_in_words(self, ops: Ops) -> str:
        plan = self.plan(ops)
        lines = []
        for wire, caption in enumerate(self.dials(ops)[1]):
            before, column, after = (
                " ".join(op.label for op in part if op.target == wire) or tr("nothing")
                for part in (plan.before, self._column(self.featured), plan.after)
            )
            line = tr(
                "On the {wire}: {before}, then in the column {column}, then {after}.",
                wire=tr(WIRE_NAMES[wire]),
                before=before,
                column=column if self._wired.plans else "?",
                after=after,
            )
            lines.append(f"{line} {caption}".strip())
        return "\n".join(lines)

    def status(self, ops: Ops, turn: str) -> tuple[str, str]:
        scene = self.scene
        if self.town.plans:
            return tr("Plans revealed"), tr("One shot of the whole circuit sends every merchant to a square.")
        if not scene.can_move:
            return turn, tr("Everybody plans at once, in secret.")
        return turn, tr("Drag cards onto your wires, and one onto a rival's. Everybody holds the same cards.")

    def note(self, ops: Ops, edit: Edit | None, is_flying: bool) -> Note:
        scene = self.scene
        if self.town.plans:
            return self._reveal_note(is_flying)
        if edit and edit.index is not None and not edit.is_ghost:
            return self._card_note(edit.after, edit.index)
        if ops:
            return Note(words.destination(self.town, self.me, self.plan(ops)), tr("That is, unless a sabotage hits."))
        if scene.ending:
            return Note()
        if measured := scene.event(RoundMeasured):
            trips = sorted(measured.trips, key=lambda trip: trip.seat != self.me)
            people = [trip for trip in trips if not scene.sides[trip.seat].character]  # bots speak for themselves
            return Note("", " ".join(word_trip(trip, scene.sides[trip.seat]) for trip in people))
        return Note("", NARRATOR.story(scene.events, scene.sides)) if scene.event(Forfeit) else Note()

    def _card_note(self, ops: Ops, index: int) -> Note:
        plan = self.plan(ops)
        if plan.sabotage and lanes.is_thrown(ops[index]):
            return words.sabotage_note(self.town, plan.sabotage, self.scene.sides[plan.sabotage.victim])
        earlier, rest = lanes.split_at(ops, index)
        return Note(words.destination(self.town, self.me, plan), words.own_card(plan, earlier, rest[0]))

    def _reveal_note(self, is_flying: bool) -> Note:
        sides = self.scene.sides
        every = blows_in(self.town)
        blows = [blow for blow in every if blow.victim == self.featured]
        blows = blows or [blow for blow in every if blow.thrower == self.featured]
        if not blows:
            return Note(tr("Plans revealed"), tr("Nothing was thrown at this gateway."))
        if is_flying:
            return Note(tr("Plans revealed"), " ".join(word_throw(blow, sides) for blow in blows))
        blow = max(blows, key=lambda each: each.effect.is_hit)
        return Note(tr("Hit!") if blow.effect.is_hit else tr("No harm done"), word_blow(blow, sides))

    def square_note(self, square: int) -> tuple[Note, tuple[int, ...]]:
        if self._is_planning and self.scene.viewer == self.me:
            return words.square_note(self.town, self.me, square)
        return Note(), ()

    def odds_chart(self, ops: Ops, before: Ops | None, caption: str) -> Chart:
        town = self._wired
        sides = self.scene.sides
        if town.plans:
            odds = {seat: odds_and_arrows(town.revealed_gateway(seat))[0] for seat in town.trading}
            return charts.landing_chart(tr("Where each lands"), caption, sides, odds)
        outlines = None if before is None else {self.me: odds_and_arrows(self._circuit(before))[0]}
        odds = {self.me: odds_and_arrows(self._circuit(ops))[0]}
        return charts.landing_chart(tr("If nothing hits you"), caption, sides, odds, outlines)

    def shots_chart(self, shots: Shots) -> Chart:
        measured = self.scene.event(RoundMeasured)
        town = measured.before if measured else self.town
        ideal = {seat: odds_and_arrows(town.revealed_gateway(seat))[0] for seat in town.trading}
        return charts.shots_chart(self.scene.sides, shots, ideal)

    def fortunes_chart(self) -> Chart:
        scene = self.scene
        by_round = [(START,) * len(scene.sides), *(each.fortunes for each in scene.all_events(RoundMeasured))]
        return charts.money_chart(tr("Fortunes"), scene.sides, by_round, ends_at_zero=False)

    # Moves

    def move_from(self, ops: Ops) -> str:
        return str(self.plan(ops))

    def gates_of(self, move: Plan) -> Ops:
        return lanes.ops_of(move, self.rivals)
