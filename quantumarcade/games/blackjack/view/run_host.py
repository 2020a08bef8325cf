"""A scene of a run, on the table. The step that ends a hand also deals the next, so the old one may linger first."""

from collections import Counter
from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QPointF

from quantumarcade.engine.cast import Character, Mood, Remark
from quantumarcade.engine.scene import Scene
from quantumarcade.games.blackjack.cards import DECK, LOWEST, QUBITS
from quantumarcade.games.blackjack.hand import DEALER, PLAYER, TARGET
from quantumarcade.games.blackjack.narrator import NARRATOR
from quantumarcade.games.blackjack.odds import DeckOdds
from quantumarcade.games.blackjack.run import circuit
from quantumarcade.games.blackjack.run.bosses import Boss
from quantumarcade.games.blackjack.run.charms import CORRECTION, Charm
from quantumarcade.games.blackjack.run.events import CardDrawn, CharmFired, HandEnded, TableCleared
from quantumarcade.games.blackjack.run.gate_cards import GateCard
from quantumarcade.games.blackjack.run.narrator import hand_result
from quantumarcade.games.blackjack.run.pay import payout, payouts
from quantumarcade.games.blackjack.run.prospects import showdowns
from quantumarcade.games.blackjack.run.state import Phase, Run
from quantumarcade.games.blackjack.view import words
from quantumarcade.games.blackjack.view.boss_art import draw_noise
from quantumarcade.games.blackjack.view.charm_art import draw_charm, tile_of
from quantumarcade.games.blackjack.view.hosts import PARTNERS, Dealer, Host, Spread, wire_name, wire_tip
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import message, percent, tr
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.controls import Emblem
from quantumarcade.widgets.kit.faces import draw_character
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.table.note import Note


class RunHost(Host):
    def __init__(self, scene: Scene[Run], lingers: bool) -> None:
        self.scene = scene
        self.ended = scene.event(HandEnded) if lingers else None
        self.run = self.ended.run if self.ended else scene.seen
        run = self.run
        bust = scene.event(CardDrawn) if self.ended else None
        self._wired = bust.run if bust else run
        self.is_shopping = run.phase is Phase.SHOPPING and not scene.ending
        self.is_players_deck = self._wired.phase in (Phase.CHOOSING, Phase.HITTING)
        self._played = self._wired.rigging if self._wired.phase is Phase.HITTING else ()
        is_drawing = self.is_players_deck and not (self.ended or scene.ending)
        self.flush_suit = run.player[0] & 3 if is_drawing and run.is_one_suit else None
        self.is_protected = run.is_protected
        self.spread = Spread(run.player, run.dealer, is_drawing)
        if self.ended:
            ribbon = words.ribbon(self.ended.outcome, run.held, self.ended.payout.total)
            is_jackpot = self.ended.payout.total >= run.target
            if is_jackpot:
                ribbon = tr("Jackpot! {pay}", pay=self.ended.payout.total)
            self.spread = replace(self.spread, outcome=self.ended.outcome, ribbon=ribbon, is_jackpot=is_jackpot)
        self.boss = run.bosses[-1] if self.is_shopping else run.boss
        character = self.boss.character
        side = replace(scene.sides[DEALER], label=message(character.name), character=character)
        has_moved_on = scene.event(HandEnded) is not None and not self.ended
        remark = None if has_moved_on else NARRATOR.remark(scene, DEALER)
        rule = Remark(tr(self.boss.sentence), Mood.CALM)
        if run.is_shielded and (remark is None or remark.text == rule.text):
            remark = Remark(tr("Your {charm} undoes my trick.", charm=tr(CORRECTION.name)), Mood.WORRIED)
        self.dealer = Dealer(side, tr(self.boss.name), remark or rule, self.boss)

    def setup(self, locked: str) -> Setup:
        run = self._wired
        if not self.is_players_deck:
            tilts = tuple(Fixed(op) for op in circuit.dealers_deck(run).ops[QUBITS:])
            return Setup(_wires(("+",) * QUBITS), (tilts,), preparation=DECK.ops, palette=self._cards(), locked=locked)
        before, after = (tuple(map(_fixed, each)) for each in circuit.fixtures(run))
        return Setup(
            _wires(run.starts),
            (before, tuple(Fixed(op, True) for op in self._played)),
            (after,),
            preparation=circuit.preparation(run),
            palette=self._cards(),
            locked=locked or ("" if run.gates else tr("This hand's gates are all spent.")),
            refusal=self._refusal,
            first_wire=QUBITS - 1,
            is_hand=True,
            slots=len(run.gates),
            draft_emblem=draw_noise if run.error else None,
            partners=PARTNERS,
        )

    def _cards(self) -> tuple[Tile, ...]:
        left = Counter(self._wired.gates) - Counter(map(GateCard.of, self._played))
        return tuple(map(tile_of, left.elements()))

    def _refusal(self, ops: Ops) -> str:
        for card in Counter(map(GateCard.of, ops)) - Counter(self.run.gates):
            return tr("You have no {gate} card left in this hand.", gate=card.label)
        return ""

    def odds(self, draft: Ops) -> DeckOdds:
        if not self.is_players_deck:
            return circuit.dealers_odds(self._wired)
        return circuit.odds(self._wired, self._played + draft)

    def standing_chance(self) -> float:
        return float(showdowns(self.run)[self.run.held][0])

    def standing_terms(self) -> str:
        if self.stand_ends_run():
            return tr("loses the run")
        return tr("{chance} to win {pay}", chance=percent(self.standing_chance()), pay=payout(self.run).total)

    def stand_ends_run(self) -> bool:
        return self.run.is_last_hand and payout(self.run).total < self.run.need

    def hit_ends_run(self, draft: Ops) -> bool:
        run = self.run
        if not run.is_last_hand or run.is_protected:
            return False
        may_go_on = run.held + self.odds(draft).possible_values[0] + LOWEST <= TARGET
        return not may_go_on and all(paid.total < run.need for paid in payouts(run, draft))

    def prompt(self) -> Note:
        scene = self.scene
        run = self.run
        if self.ended:
            if cleared := scene.event(TableCleared):
                return Note(tr("Table cleared!"), NARRATOR.word_event(cleared, scene.sides))
            return Note(self.spread.ribbon, hand_result(self.ended))
        if self.is_shopping:
            return Note(tr("The shop"), tr("Take one offer, or thin your deck."))
        if run.phase is not Phase.CHOOSING or not scene.can_move:
            return words.waiting(scene.sides[PLAYER], run.held, run.phase is Phase.HITTING, run.phase is Phase.STANDING)
        note = words.choice(run.held, has_gates=bool(run.gates))
        if self.stand_ends_run():
            text = tr(
                "You need {need}, and standing pays {pay} at most. Only a hit can save the run.",
                need=run.need,
                pay=payout(run).total,
            )
            return Note(note.title, text)
        if not scene.event(HandEnded) and (fired := scene.event(CharmFired)):
            return Note(note.title, f"{NARRATOR.word_event(fired, scene.sides)} {note.text}")
        return note


def _wires(starts: tuple[str, ...]) -> tuple[Wire, ...]:
    return tuple(
        Wire(wire_name(qubit), tip=wire_tip(qubit), start=start, full_name=f"q{qubit} {wire_name(qubit)}")
        for qubit, start in enumerate(starts)
    )


def _fixed(fixture: circuit.Fixture) -> Fixed:
    source = fixture.source
    return Fixed(fixture.op, bright=True, tip=tr(source.sentence), emblem=_emblem_of(source))


@cache
def _emblem_of(source: Charm | Boss) -> Emblem:
    if isinstance(source, Charm):
        return partial(draw_charm, charm=source)
    return partial(_draw_boss, source.character)


def _draw_boss(character: Character, painter: Painter, centre: QPointF, radius: float) -> None:
    draw_character(painter, centre, round(radius * 1.9), character)
