"""All that a run's seed decides. Each roll is keyed by its place in the run, so no move can change a later one."""

from dataclasses import replace

from quantumarcade.dice import Dice
from quantumarcade.engine.cast import CAST
from quantumarcade.games.blackjack.cards import QUBITS
from quantumarcade.games.blackjack.modes import STAKE_RULES
from quantumarcade.games.blackjack.run.bosses import BOSSES, TIERS, Boss
from quantumarcade.games.blackjack.run.charms import (
    BASIS,
    BELL,
    CHARMS,
    COHERENCE,
    COOLING,
    ECHO,
    ENTANGLEMENT,
    PUMP,
    VIRTUAL_Z,
)
from quantumarcade.games.blackjack.run.gate_cards import CX, FIRST_DECK, FOR_SALE, GateCard, X, Z, in_order, without
from quantumarcade.games.blackjack.run.state import CLUTTERED_STAKE, FADING_STAKE, STARTS, Offer, Phase, Run
from quantumarcade.text import phrase

GATES_A_HAND = 4
_CHARMS_A_SHOP = 2
_COOLED_QUBIT = 0
_PUMPED_QUBIT = 4


def bosses_of(seed: int, stake: int) -> tuple[Boss, ...]:
    """By table. After the warm-up each of the cast deals once, and no kind of trick comes twice."""
    dice = Dice(seed, "bosses")
    first = BOSSES["welcome"]
    if stake in STAKE_RULES:
        first = replace(first, character=dice.pick(CAST), tagline=phrase("Sets the stake"), sentence=STAKE_RULES[stake])
    *pools, finals = [[boss for boss in BOSSES.values() if boss.tier == tier] for tier in TIERS[1:]]
    last = dice.pick(finals)  # before the rest, so that each is as likely
    while True:
        bosses = (first, *map(dice.pick, pools), last)
        is_varied = len({boss.kind for boss in bosses}) == len(bosses)
        has_whole_cast = len({boss.character for boss in bosses[1:]}) == len(CAST)
        if is_varied and has_whole_cast and first.character != bosses[1].character:
            return bosses


def first_deck(stake: int) -> tuple[GateCard, ...]:
    return in_order((*FIRST_DECK, Z, Z)) if stake >= CLUTTERED_STAKE else FIRST_DECK


def offers_after(seed: int, table: int) -> tuple[Offer, ...]:
    """No charm is offered twice in a run, so the offers need not depend on what was taken."""
    dice = Dice(seed, "charms")
    left_out = dice.pick(((BELL,), (BELL,), (COOLING, BASIS)))  # a Bell pair leaves those two nothing to do
    charms = dice.shuffled(charm for charm in CHARMS.values() if charm not in left_out)
    gates = Dice(seed, "gates").shuffled(FOR_SALE)
    return (*charms[table * _CHARMS_A_SHOP :][:_CHARMS_A_SHOP], gates[table])


def next_hand(run: Run) -> Run:
    number = run.hand_number + 1
    run = replace(run, hand_number=number)
    dice = Dice(run.seed, "cards", run.table, number)
    player = dice.below(1 << QUBITS)
    dealer = dice.below(1 << QUBITS)
    if COOLING in run.charms:
        player &= ~(1 << _COOLED_QUBIT)
    if PUMP in run.charms:
        player |= 1 << _PUMPED_QUBIT
    sure = _sure_gates(run)
    extra = (Z,) if VIRTUAL_Z in run.charms else ()
    wanted = GATES_A_HAND + (COHERENCE in run.charms) - (run.stake >= FADING_STAKE) - len(sure)
    order = run.order
    if len(order) < wanted:
        order += tuple(Dice(run.seed, "pile", run.table, number).shuffled(without(run.deck, order)))
    dealt = replace(
        run,
        player=(player,),
        dealer=(dealer,),
        gates=in_order(order[:wanted] + sure + extra),
        order=order[wanted:],
        pile=len(order) - wanted,
        rigging=(),
        hits=0,
        earned=(),
        daring=0,
    )
    return with_fresh_qubits(dealt)


def _sure_gates(run: Run) -> tuple[GateCard, ...]:
    """Each takes the place of a card from the pile."""
    sure = []
    if ECHO in run.charms:
        sure.append(X)
    if ENTANGLEMENT in run.charms or run.rule.link:
        sure.append(CX)
    return tuple(sure)


def with_fresh_qubits(run: Run) -> Run:
    """Ready for the next hit."""
    dice = Dice(run.seed, "starts", run.table, run.hand_number, run.hits)
    starts = [dice.pick(STARTS) for _ in range(QUBITS)]
    if link := run.rule.link:  # a CX entangles only a + or − with a 0 or 1
        starts[link.controls[0]] = dice.pick("+−")
        starts[link.target] = dice.pick("01")
    if COOLING in run.charms:
        starts[_COOLED_QUBIT] = "0"
    if PUMP in run.charms and len(run.player) == 1:
        starts[_PUMPED_QUBIT] = "1"
    if BELL in run.charms:  # the pair's bits agree if those of the first card's suit do
        starts[:2] = ["+", str((run.player[0] & 3).bit_count() % 2)]
    return replace(run, phase=Phase.CHOOSING, starts=tuple(starts))
