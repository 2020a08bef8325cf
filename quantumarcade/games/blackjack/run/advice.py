"""The words of a run's hints."""

from quantumarcade.engine.coaching import Advice, comma_list, paragraph
from quantumarcade.games.blackjack.cards import VALUE_QUBITS, VALUES
from quantumarcade.games.blackjack.hand import TARGET
from quantumarcade.games.blackjack.odds import CERTAIN, DeckOdds
from quantumarcade.games.blackjack.run.charms import POSTSELECTION, Charm
from quantumarcade.games.blackjack.run.circuit import odds
from quantumarcade.games.blackjack.run.moves import Remove, Take
from quantumarcade.games.blackjack.run.pay import daring_of, earnings, payout
from quantumarcade.games.blackjack.run.prospects import showdowns
from quantumarcade.games.blackjack.run.state import DECK_RAISE, Run
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import Message, message, percent, plural_message

_NOTICEABLE = 0.01  # a change of chance


def advise_stand(run: Run) -> Advice:
    win = float(showdowns(run)[run.held][0])
    if run.chips + payout(run).total >= run.target:
        idea = message("A win would already clear the table, so take no needless risk.")
    else:
        idea = message("Another card may do more harm than good.")
    reason = message("Stand. The dealer then busts {win} of the time.", win=percent(win))
    return Advice(idea, message("Leave the wires alone this time."), reason)


def advise_hit(run: Run, ops: Ops) -> Advice:
    rigged = odds(run, ops)
    idea = _idea_of_hit(run, ops, rigged)
    if run.is_last_hand:
        need = run.need
        last = plural_message("This last hand must pay {count} chip.", "This last hand must pay {count} chips.", need)
        idea = paragraph(last, idea)
    return Advice(idea, _place_of_hit(ops), _reason_of_hit(run, ops, rigged))


def _reason_of_hit(run: Run, ops: Ops, rigged: DeckOdds) -> Message:
    sixteen = rigged.of_value(TARGET - run.held)
    bust = rigged.of_bust(run.held)
    net = message(POSTSELECTION.name)
    if bust > CERTAIN and run.is_protected:
        return message("Hit, and bust on purpose. {charm} throws that card away and gives you fresh wires.", charm=net)
    if sixteen > CERTAIN:
        return message("Hit: the card is sure to make 16.")
    aim = message("Hit: the card makes 16 with a chance of {chance}.", chance=percent(sixteen))
    if bust < _NOTICEABLE:
        return aim if sixteen > _NOTICEABLE else message("Hit: this card is safe.")
    if sixteen <= _NOTICEABLE:
        aim = message("Hit.")
    if run.is_protected:
        why = message("If it busts, {charm} throws it away.", charm=net)
    elif run.is_last_hand and payout(run).total < run.need:
        why = message("The {risk} risk of a bust is needed, since standing pays too little.", risk=percent(bust))
    elif daring := daring_of(run, ops):
        why = message("Surviving the {risk} risk adds {pay} to the multiplier.", risk=percent(bust), pay=daring)
    else:
        why = message("The {risk} risk of a bust is worth taking.", risk=percent(bust))
    return paragraph(aim, why)


def _idea_of_hit(run: Run, ops: Ops, rigged: DeckOdds) -> Message:
    if run.is_protected and rigged.of_bust(run.held) > CERTAIN:
        return message("These wires are poor, and {charm} can get you new ones.", charm=message(POSTSELECTION.name))
    if not ops:
        return message("No gate is worth spending on these wires.")
    plain = odds(run, ops=())
    needed = TARGET - run.held
    aims = []
    if rigged.of_value(needed) > plain.of_value(needed) + _NOTICEABLE:
        if rigged.of_value(needed) > CERTAIN:
            aims.append(message("A card worth {card} makes exactly 16, and you can make it certain.", card=needed))
        else:
            aims.append(message("A card worth {card} makes exactly 16, and you can make it likelier.", card=needed))
    elif rigged.of_bust(run.held) < plain.of_bust(run.held) - _NOTICEABLE:
        aims.append(message("Make the card lower, so that it is less likely to bust."))
    if _chance_of_flush(run, rigged) > _chance_of_flush(run, plain) + _NOTICEABLE:
        aims.append(message("A flush, with every card in one suit, is worth a gate here."))
    if earned := earnings(run, ops, None):
        aims.append(message("You can make {charm} pay.", charm=message(earned[0].name)))
    if daring_of(run, ops):
        aims.append(message("A risk pays here, if you survive it."))
    if aims:
        return paragraph(*aims[:2])
    if needed > VALUES[-1]:
        return message("16 is out of one card's reach. Steer this card so that the next one can get there.")
    return message("16 would cost too much with this card. Steer it to a better total.")


def _chance_of_flush(run: Run, next_card: DeckOdds) -> float:
    return sum(next_card.cards[run.player[0] & 3 :: 4]) * run.is_one_suit


def _place_of_hit(ops: Ops) -> Message:
    if not ops:
        return message("Leave the wires alone this time.")
    qubits = sorted({qubit for op in ops for qubit in op.qubits})
    return plural_message(
        "Play {count} gate, on {wires}.",
        "Play {count} gates, on {wires}.",
        len(ops),
        wires=comma_list(*map(_wire, qubits)),
    )


def _wire(qubit: int) -> Message:
    if qubit in VALUE_QUBITS:
        return message("the +{worth} wire", worth=1 << VALUE_QUBITS.index(qubit))
    return message("the lower suit wire") if qubit else message("the upper suit wire")


def advise_shop(run: Run, move: Take | Remove) -> Advice:
    if isinstance(move, Take) and isinstance(move.offer, Charm):
        charm = move.offer
        return Advice(
            message("One of these charms adds more to your pay than a change of deck would."),
            message("Look for this: {tagline}.", tagline=message(charm.tagline)),
            paragraph(message("Take {charm}.", charm=message(charm.name)), message(charm.sentence)),
        )
    idea = message("These charms do little for you. Changing your deck adds {rise} to the base.", rise=DECK_RAISE)
    if isinstance(move, Remove):
        removal = message("Remove {gate}, so that better gates come more often.", gate=move.gate.label)
        return Advice(idea, message("Thin your deck."), removal)
    return Advice(idea, message("Look at the gate on offer."), message("Take the gate."))
