"""Bluff on the table. A card reaches it only from the viewer's own hand, or once the rally has ended."""

from collections import Counter
from dataclasses import dataclass, replace

from quantumarcade.engine.cast import Mood, Remark
from quantumarcade.engine.events import Forfeit
from quantumarcade.engine.scene import Scene
from quantumarcade.errors import BadInput
from quantumarcade.games.teleport.bluff.circuits import delivery
from quantumarcade.games.teleport.bluff.events import Claimed, RallyEnded, Teleported
from quantumarcade.games.teleport.bluff.narrator import boast, word_cards, word_points, word_repairs
from quantumarcade.games.teleport.bluff.rally import HAND, RALLIES, Contest, Outcome, Rally
from quantumarcade.games.teleport.bluff.square import ARROWS, CARDS, Truth, after, opposite, sign
from quantumarcade.games.teleport.circuits import Noise
from quantumarcade.games.teleport.events import HIDDEN
from quantumarcade.games.teleport.narrator import NARRATOR
from quantumarcade.games.teleport.view import bluff_charts as charts
from quantumarcade.games.teleport.view import bluff_words as words
from quantumarcade.games.teleport.view.chamber import Act, Pods, Stamp
from quantumarcade.games.teleport.view.host import Host, letters
from quantumarcade.games.teleport.view.line import Line
from quantumarcade.games.teleport.view.notepad import Route
from quantumarcade.games.teleport.view.signs import Progress, Sign
from quantumarcade.games.teleport.view.stands import Player
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.setup import Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.theme import bright, seat_colour

_VERDICTS = {
    Outcome.TRUSTED: (phrase("Trusted"), "bright_meter"),
    Outcome.PASSED: (phrase("Passed!"), "bright_good"),
    Outcome.CAUGHT: (phrase("Caught!"), "bright_bad"),
    Outcome.LOST: (phrase("Failed!"), "bright_bad"),
}


@dataclass(frozen=True)
class Choices:
    """What the person has settled on the table, which is no part of the match."""

    order: str = ""  # that they clicked
    lingers: bool = False  # over the rally that has just ended
    must_repair: bool = False


class BluffHost(Host):
    gates_inside = 6

    def __init__(self, scene: Scene[Contest], is_revealing: bool, choices: Choices) -> None:
        super().__init__(scene, is_revealing)
        self.choices = choices
        self.ended = scene.event(RallyEnded) if choices.lingers else None
        self.staged = self.ended.rally if self.ended else scene.seen.rally  # for the pods
        self.rally = self._before_the_result() if is_revealing else self.staged
        played = self.rally.number - (self.rally.outcome is None)
        self.contest = replace(scene.seen, rally=self.rally, past=scene.seen.past[:played])
        self.is_deciding = scene.can_move and not self.ended
        self.is_sending = scene.viewer == self.rally.sender and not (self.rally.claim or scene.ending)
        self.is_repairing = self.is_deciding and choices.must_repair and bool(self.staged.repairs)

    def _before_the_result(self) -> Rally:
        if self.ended:
            return replace(self.staged, outcome=None).seen_by(self.scene.viewer)
        return replace(self.staged, repairs=None)

    @property
    def own_cards(self) -> str:
        held = self.rally.hand if self.scene.viewer == self.rally.sender else self.rally.spare
        return "" if self.scene.viewer is None else held

    def claim(self, cards: str) -> str:
        """Until an order is clicked, the one that the cards make, if there is one."""
        if not self.is_sending:
            return self.rally.claimed if self.rally.claim else ""
        made = after(self.rally.start, cards)
        return self.choices.order or (made if made != self.rally.start else "")

    def pending(self, cards: str) -> str:
        """The repairs that the qubit still needs. One that was not called for scrambles it anew."""
        needed = set(self.staged.repairs or "") ^ set(cards)
        return "".join(sorted(needed)) if self.is_repairing else ""

    def _face_up(self, cards: str) -> str:
        return cards if self.is_sending else self.rally.cards.replace(HIDDEN, "")

    # Once a step

    def act(self) -> Act | None:
        if self.ended:
            return Act.SNAP if self.is_revealing else Act.TURN_OVER
        if self.scene.event(Teleported):
            return Act.TELEPORT
        return Act.PAIR if self.scene.event(Claimed) else None

    def progress(self) -> Progress:
        title = tr("Rally {number} of {rallies}", number=self.rally.number, rallies=RALLIES)
        scorers = tuple(each.scorer for each in self.contest.past)
        return Progress(title, tr("Most points wins."), scorers, RALLIES, self.rally.number)

    def player(self, seat: int) -> Player:
        rally = self.rally
        return Player(
            self.scene.sides[seat],
            seat,
            self.contest.points(seat),
            rally.points if seat == rally.scorer else 0,
            rally.hand if seat == rally.sender else rally.spare,
            seat == self.contest.mover and not (rally.outcome or self.is_over),
            self.remark(seat).mood,
            self.habit(seat),
        )

    def remark(self, seat: int) -> Remark:
        character = self.scene.sides[seat].character
        if self.is_revealing and character and seat == self.rally.sender:
            return boast(self.rally, character)
        if self.scene.event(RallyEnded) and not self.ended:
            return Remark(self.habit(seat), Mood.CALM)
        return super().remark(seat)

    def line(self) -> Line:
        rally = self.rally
        is_repairing = self.is_repairing and not self.is_revealing
        return Line(
            self.scene.sides, rally.sender, sign(rally.start), HAND, rally.cards, True, rally.repairs, is_repairing
        )

    def setup(self, locked: str) -> Setup:
        wires = (Wire("", full_name=tr("The qubit")),)
        if self.is_repairing and not self.is_revealing:
            kit = tuple(Tile(gate, caption=tr("repair"), meaning=tr(words.REPAIR_MEANING)) for gate in "xz")
            return Setup(wires, palette=kit, refusal=self._repair_refusal, is_hand=True, slots=len(kit))
        played = self.rally.cards if self.scene.viewer == self.rally.sender else ""
        kept = (Counter(self.own_cards) - Counter(played)).elements()
        hand = tuple(Tile(card, meaning=tr(words.CARD_MEANINGS[card])) for card in kept)
        if self.ended and self.scene.can_move:
            locked = tr("This rally is over. Press Next rally.")
        elif self.is_deciding and self.rally.claim:
            locked = tr("Only the sender plays cards. Yours tell you which ones your rival can't have.")
        return Setup(wires, palette=hand, locked=locked, refusal=self._card_refusal, is_hand=True, slots=HAND)

    def _card_refusal(self, ops: Ops) -> str:
        is_held = all(letters(ops).count(card) <= self.rally.hand.count(card) for card in CARDS)
        return "" if is_held else tr("Each card can be played once.")

    def _repair_refusal(self, ops: Ops) -> str:
        return "" if len(set(ops)) == len(ops) else tr("A second one would undo the repair.")

    def whole_circuit(self) -> Ops:
        if not self.contest.past:
            raise BadInput(tr("The game was not played to its end, so hidden gates stay hidden."))
        last = self.contest.past[-1]
        return delivery(last.start, last.cards, Noise()).ops

    # After every change of the draft

    def dial(self, cards: str) -> Vector | None:
        state = after(self.rally.start, cards) if self.is_sending else self.rally.state
        return ARROWS[state] if state else None

    def pods(self, cards: str) -> Pods:
        rally = self.staged
        has_left = rally.repairs is not None
        pods = Pods(
            self.left,
            rally.sender,
            rally.receiver if has_left else rally.sender,
            self.dial(cards),
            has_pair=rally.claim is not None and not (has_left or self.scene.ending),
            repairs=rally.repairs,
            pending=self.pending(cards),
            cards=self.rally.seen_by(None).cards if has_left else "",
            is_scanned=rally.answer is not None and not (rally.outcome or self.scene.ending),
        )
        if rally.outcome is None:
            return pods
        text, role = _VERDICTS[rally.outcome]
        pods = replace(pods, verdict=Stamp(tr(text), role))
        if rally.outcome is not Outcome.TRUSTED:  # the test has left the qubit as it found it to be
            read = rally.claimed if rally.outcome is Outcome.PASSED else opposite(rally.claimed)
            pods = replace(pods, arrow=ARROWS[read])
        if self.is_revealing:
            return pods
        is_true = rally.truth is Truth.TRUE
        if rally.outcome is Outcome.LOST:
            pods = replace(pods, verdict=Stamp(tr("Lost to noise"), "bright_meter"))
        elif rally.outcome is Outcome.PASSED and not is_true:
            pods = replace(pods, verdict=Stamp(tr("Passed by luck"), "bright_mix"))
        return replace(pods, truth=Stamp(tr("True"), "bright_good") if is_true else Stamp(tr("A lie!"), "bright_bad"))

    def signs(self, cards: str) -> list[Sign]:
        claim = self.claim(cards)
        signs = []
        for state, points in self.rally.orders:
            heading, role = tr("Order"), "bright_mix"
            if state == claim and self.is_sending:
                is_true = state == after(self.rally.start, cards)
                heading, role = (tr("True claim"), "bright_good") if is_true else (tr("Bluff"), "bright_bad")
            elif state == claim:
                heading, role = tr("Claimed"), bright(seat_colour(self.rally.sender))
            signs.append(Sign(heading, role, state, points, "", state == claim, self.is_sending and self.is_deciding))
        return signs

    def page(self, cards: str) -> Route:
        rally = self.rally
        is_guessing = self.scene.viewer == rally.receiver and not rally.outcome
        ruled_out = "".join(card for card in CARDS if is_guessing and rally.spare == card * HAND)
        return Route(rally.start, self._face_up(cards), self.claim(cards), rally.sender, ruled_out)

    def status(self) -> tuple[str, str]:
        return words.status(self.rally, self.scene.sides, self.is_deciding)

    def note(self, cards: str, edit: Edit | None) -> Note:
        rally = self.rally
        if self.scene.event(Forfeit):
            return Note(tr("Cut short"), tr("The game was not played to its end, so hidden gates stay hidden."))
        if rally.outcome and (ending := self.scene.ending):
            return Note(NARRATOR.verdict(ending, self.scene.sides), NARRATOR.why(ending, self.scene.sides))
        if rally.outcome:
            return Note(word_points(rally, self.scene.sides), word_cards(rally))
        if self.pending(cards) and (wrong := set(cards) - set(rally.repairs or "")):
            text = tr(
                "The bit beside {gate} is 0, so that card only scrambles it more. Drag it off again.",
                gate=min(wrong).upper(),
            )
            return Note(tr("Still scrambled"), text)
        if self.pending(cards):
            return Note(tr("Repair it"), f"{word_repairs(rally.repairs or '')} {tr(words.WHY_BITS)}")
        if self.is_sending and cards:
            return words.plan_note(rally, cards, self.claim(cards), edit.index if edit else None)
        if self.scene.viewer == rally.sender and self.scene.event(Teleported):
            return words.arrival_note(rally, self.scene.sides[rally.receiver])
        return Note(*self.status()) if self.is_deciding else Note()

    def chart(self, cards: str, shots: Shots | None) -> Chart:
        rally = self.rally
        noise = self.contest.noise
        if self.ended and rally.outcome:
            return charts.verdict_chart(rally, noise, self.ended.shots)
        if self.is_sending:
            return charts.claims_chart(rally, cards, noise)
        if rally.answer:
            return charts.cases_chart(rally, noise, shots)
        if rally.repairs is None or self.scene.viewer == rally.sender or self.pending(cards):
            return charts.bits_chart(self.scene.shots or shots if rally.claim else None, rally.repairs)
        return charts.cases_chart(rally, noise, None)
