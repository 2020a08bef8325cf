"""What the table says in every mode."""

import math
from dataclasses import replace

from quantumarcade.engine.sides import Side
from quantumarcade.games.blackjack.cards import LOWEST, QUBITS, VALUE_QUBITS, VALUES
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.hand import DEALER_MINIMUM, TARGET
from quantumarcade.games.blackjack.odds import DeckOdds
from quantumarcade.games.blackjack.run.circuit import state_after
from quantumarcade.games.blackjack.view.hosts import suit_sign, worth_of
from quantumarcade.quantum import density
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.exact import chance_of_one
from quantumarcade.quantum.explain import certain_bit, explain_gate, ket
from quantumarcade.quantum.gates import Vector
from quantumarcade.text import percent, tr
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.table.note import Note

_TINY = 1e-9


def ribbon(outcome: Outcome, held: int, pay: int | None = None) -> str:
    if outcome is Outcome.LOST:
        return tr("Bust!") if held > TARGET else tr("Hand lost")
    if pay is None:
        return tr("Hand won!") if outcome is Outcome.WON else tr("A tie")
    return tr("Won {pay}!", pay=pay) if outcome is Outcome.WON else tr("A tie: {pay}", pay=pay)


def waiting(player: Side, held: int, is_hitting: bool, is_standing: bool) -> Note:
    if is_hitting:
        return Note(tr("Measuring"), tr("One run of the circuit, picked at random, is the card."))
    if is_standing:
        text = tr("The dealer must draw up to {held}, and loses by going over 16.", held=max(held, DEALER_MINIMUM))
        return Note(tr("The dealer's turn"), text)
    return Note(tr("{name} to play", name=player.name), tr("The total is {held}.", held=held))


def choice(held: int, has_gates: bool) -> Note:
    title = tr("You have {held}", held=held)
    if held == TARGET:
        return Note(title, tr("That is the best there is. Stand!"))
    if held + LOWEST > TARGET:
        return Note(title, tr("Even a 3 would bust, so stand."))
    if held >= DEALER_MINIMUM or not has_gates:
        return Note(
            title, tr("If you stand, the dealer must reach {held} without going bust.", held=max(held, DEALER_MINIMUM))
        )
    return Note(title, tr("Drag gates onto the wires to shape the next card, then hit."))


def state_caption(qubit: int, arrow: Vector, flush_suit: int | None) -> str:
    """Under a wire's state: what it will do to the card."""
    bit = certain_bit(arrow)
    if worth := worth_of(qubit):
        if bit is not None:
            return tr("adds {worth}", worth=worth * bit)
        return tr("adds 0 or {worth}", worth=worth)
    if flush_suit is None:
        return ""
    wanted = flush_suit >> qubit & 1
    sign = suit_sign(flush_suit)
    return f"{sign} ✓" if bit == wanted else tr("{suit} needs {bit}", suit=sign, bit=wanted)


def sum_of(value: int) -> str:
    """Such as "3 + 1 + 4"."""
    return " + ".join(
        map(str, [LOWEST, *(worth_of(qubit) for qubit in VALUE_QUBITS if value - LOWEST & worth_of(qubit))])
    )


def gate_sentence(setup: Setup, earlier: Ops, op: Op) -> str:
    """What a gate does to its wire, after the `earlier` gates of the draft."""
    lead_in = (*(replace(setup, after=()).ops_around(()) or ()), *earlier)
    old = density.arrow(state_after(lead_in), op.target)
    new = density.arrow(state_after((*lead_in, op)), op.target)
    fields = {"gate": op.label, "old": ket(old), "new": ket(new)}
    if op.controls and setup.is_hand:
        return tr("CX flips its ringed wire if its dotted wire is 1. Drag either end to another wire.")
    if not op.controls and ket(old) and ket(new):
        if ket(old) == ket(new):
            return tr("{gate} leaves {old} as it is.", gate=op.label, old=ket(old))
        if abs(old[2] - new[2]) < _TINY:
            return tr("{gate} turns {old} into {new}: the same odds, but a later gate can tell.", **fields)
        return tr("{gate} turns {old} into {new}.", **fields)
    if all(each.is_reversible for each in lead_in):
        return explain_gate(Circuit(QUBITS, lead_in), op, (), lambda qubit: setup.wires[qubit].name.split()[0])
    was_measured = any(each.gate == "measure" and each.target == op.target for each in lead_in)
    if was_measured and math.hypot(*old) < _TINY and not op.controls:
        return tr("{gate} can't help: this wire was measured, and is now a hidden 0 or 1.", gate=op.label)
    return tr("The wire now reads 1 with chance {chance}.", chance=percent(chance_of_one(new)))


def card_sentence(before: DeckOdds, after: DeckOdds, held: int, flush_suit: int | None) -> str:
    """What a change of the draft means for this hand, or nothing."""
    if any(abs(before.of_value(value) - after.of_value(value)) > _TINY for value in VALUES):
        return f"{_possible_cards(after)} {_change_of_chance(before, after, held)}".strip()
    if max(abs(old - new) for old, new in zip(before.cards, after.cards, strict=True)) < _TINY:
        return ""
    if flush_suit is None:
        return tr("That only changes the suit, which can't pay now.")
    old, new = (percent(chance_of_suit(odds, flush_suit)) for odds in (before, after))
    if old == new:
        return ""
    return tr("Chance of a flush, all {suit}: {old} → {new}.", suit=suit_sign(flush_suit), old=old, new=new)


def chance_of_suit(odds: DeckOdds, suit: int) -> float:
    return sum(odds.cards[suit::4])


def _possible_cards(odds: DeckOdds) -> str:
    values = odds.possible_values
    if len(values) == 1:
        return tr("The card will be worth {value}.", value=values[0])
    if len(values) <= len(VALUES) // 2:
        return tr("The card will be {some} or {last}.", some=", ".join(map(str, values[:-1])), last=values[-1])
    return ""


def _change_of_chance(before: DeckOdds, after: DeckOdds, held: int) -> str:
    old = percent(before.of_value(TARGET - held))
    new = percent(after.of_value(TARGET - held))
    if old != new:
        return tr("Chance of 16: {old} → {new}.", old=old, new=new)
    old = percent(before.of_bust(held))
    new = percent(after.of_bust(held))
    if old != new:
        return tr("Chance to bust: {old} → {new}.", old=old, new=new)
    return ""
