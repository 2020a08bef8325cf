"""The rules of a run."""

from collections import Counter
from dataclasses import replace

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending, Events
from quantumarcade.engine.rules import Awaiting, Options, Rules, Transition, Turn
from quantumarcade.errors import IllegalMove
from quantumarcade.games.blackjack.cards import LOWEST, QUBITS, total, value
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.hand import DEALER, PLAYER, TARGET, Hit, Stand, dealers_cards, showdown
from quantumarcade.games.blackjack.run.charms import POSTSELECTION
from quantumarcade.games.blackjack.run.circuit import dealers_measure, hit_measure
from quantumarcade.games.blackjack.run.deals import bosses_of, first_deck, next_hand, offers_after, with_fresh_qubits
from quantumarcade.games.blackjack.run.events import (
    CardDrawn,
    CharmFired,
    DealerDrew,
    GateRemoved,
    HandDealt,
    HandEnded,
    OfferTaken,
    PlayerHit,
    PlayerStood,
    RunCleared,
    RunLost,
    TableBegan,
    TableCleared,
)
from quantumarcade.games.blackjack.run.gate_cards import GateCard
from quantumarcade.games.blackjack.run.moves import Move, Remove, Take, parse_move
from quantumarcade.games.blackjack.run.pay import after_hit, returner, settlement
from quantumarcade.games.blackjack.run.shop import after_shopping
from quantumarcade.games.blackjack.run.state import TABLES, Phase, Run
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.explain import gate_list
from quantumarcade.quantum.measurement import Result
from quantumarcade.text import message


class RunRules(Rules[Run, Run, Move]):
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Run:
        seed = setup.seed()
        stake = options["stake"]
        return next_hand(Run(stake, first_deck(stake), bosses=bosses_of(seed, stake)[:1], seed=seed))

    def awaiting(self, state: Run) -> Awaiting:
        match state.phase:
            case Phase.CHOOSING | Phase.SHOPPING:
                return Turn(PLAYER)
            case Phase.HITTING:
                return hit_measure(state)
            case Phase.STANDING:
                return dealers_measure(state)
            case Phase.OVER if state.is_cleared:
                return Ending.win(PLAYER, RunCleared(state.stake, state.score))
        return Ending.win(DEALER, RunLost(state.table, state.chips, state.target, state.score))

    def observe(self, state: Run, seat: int | None) -> Run:
        return state.seen

    def parse_move(self, text: str) -> Move:
        return parse_move(text)

    def check(self, seen: Run, move: Move) -> None:
        is_shopping = seen.phase is Phase.SHOPPING
        match move:
            case Hit() | Stand() if is_shopping:
                raise IllegalMove(message("Take an offer or remove a gate before the next table."))
            case Take() | Remove() if not is_shopping:
                raise IllegalMove(message("The shop opens only between the tables of a run."))
            case Hit(ops):
                _check_gates(seen, ops)
            case Take(offer) if offer not in seen.offers:
                offers = ", ".join(map(str, seen.offers))
                raise IllegalMove(message("The shop offers {offers}, and not {name}.", offers=offers, name=str(offer)))
            case Remove(gate) if gate not in seen.deck:
                raise IllegalMove(message("Your deck has no {gate}.", gate=gate.label))

    def play(self, state: Run, move: Move, dice: Dice) -> Transition[Run]:
        if isinstance(move, Hit):
            return Transition(replace(state, phase=Phase.HITTING, rigging=move.ops), (PlayerHit(move.ops),))
        if isinstance(move, Stand):
            return Transition(replace(state, phase=Phase.STANDING), (PlayerStood(state.held),))
        dice.random()  # a roll makes the step final: it shows the next deal, so an undo would be a free peek
        return _leave_shop(state, move)

    def resolve(self, state: Run, result: Result, dice: Dice) -> Transition[Run]:
        if state.phase is Phase.HITTING:
            return _take_card(state, result.draws[0])
        return _play_dealer(state, result.draws)

    def scores(self, state: Run) -> tuple[int, ...]:
        return (state.score, 0)


def _check_gates(run: Run, ops: Ops) -> None:
    left = list(run.gates)
    for op in ops:
        if max(op.qubits) >= QUBITS:
            raise IllegalMove(message("The deck has qubits 0 to 4, and no qubit {qubit}.", qubit=max(op.qubits)))
        if GateCard.of(op) not in left:
            raise IllegalMove(message("Your hand has no card left for {gate}.", gate=gate_list([op])))
        left.remove(GateCard.of(op))


def _take_card(run: Run, card: int) -> Transition[Run]:
    held = run.held + value(card)
    if held > TARGET and run.is_protected:
        again = with_fresh_qubits(replace(run, hits=run.hits + 1))
        return Transition(again, (CardDrawn(run.seen, card, held, is_thrown_away=True), CharmFired(POSTSELECTION)))
    after = replace(after_hit(run, run.rigging, card), hits=run.hits + 1)
    drawn = CardDrawn(run.seen, card, held)
    if held > TARGET:
        return _end_hand(after, Outcome.LOST, (drawn,))
    returners = (returner(run, GateCard.of(op)) for op in run.rigging)
    fired = Counter((*after.earned[len(run.earned) :], *filter(None, returners)))
    events = (drawn, *(CharmFired(charm, times) for charm, times in fired.items()))
    if held + LOWEST > TARGET:  # no card could fit
        return Transition(replace(after, phase=Phase.STANDING), (*events, PlayerStood(held)))
    return Transition(with_fresh_qubits(after), events)


def _play_dealer(run: Run, draws: tuple[int, ...]) -> Transition[Run]:
    taken = dealers_cards(run.dealer, run.held, draws)
    after = replace(run, dealer=run.dealer + taken)
    outcome = showdown(total(after.dealer), after.held)
    return _end_hand(after, outcome, (DealerDrew(run.seen, taken),))


def _end_hand(run: Run, outcome: Outcome, events: Events) -> Transition[Run]:
    paid = settlement(run, outcome)
    run = replace(run, chips=run.chips + paid.total, score=run.score + run.stake * paid.total)
    events += (HandEnded(run.seen, outcome, paid),)
    if run.chips >= run.target:
        return _clear_table(run, events)
    if run.is_last_hand:
        return Transition(replace(run, phase=Phase.OVER), events)
    return _deal(run, events)


def _deal(run: Run, events: Events) -> Transition[Run]:
    run = next_hand(run)
    return Transition(run, (*events, HandDealt(run.hand_number, run.player[0], run.dealer[0], run.gates)))


def _clear_table(run: Run, events: Events) -> Transition[Run]:
    spare = run.hands - run.hand_number
    cleared = TableCleared(run.table, spare, run.stake * spare * run.target // 2)
    run = replace(run, phase=Phase.OVER, score=run.score + cleared.bonus)
    if run.table < TABLES - 1:
        bosses = bosses_of(run.seed, run.stake)[: run.table + 2]
        run = replace(run, phase=Phase.SHOPPING, bosses=bosses, offers=offers_after(run.seed, run.table))
    return Transition(run, (*events, cleared))


def _leave_shop(run: Run, move: Take | Remove) -> Transition[Run]:
    choice = GateRemoved(move.gate) if isinstance(move, Remove) else OfferTaken(move.offer)
    run = replace(after_shopping(run, move), table=run.table + 1, chips=0, hand_number=0, offers=(), order=())
    return _deal(run, (choice, TableBegan(run.table, run.boss, run.target)))
