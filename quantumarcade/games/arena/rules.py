"""The rules of Quantum Arena. Hands are open, so the state is also the observation."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending, Event
from quantumarcade.engine.rules import Awaiting, Options, Rules, Transition, Turn
from quantumarcade.errors import IllegalMove
from quantumarcade.games.arena.battle import Battle, Fighter, Report, in_storm
from quantumarcade.games.arena.cards import CARDS, HAND, control_of
from quantumarcade.games.arena.events import (
    Attacked,
    AttackLanded,
    CardDrawn,
    FellTogether,
    FightersFell,
    LastStanding,
    Moved,
    RoundBegan,
    ShieldRaised,
    StormStruck,
    Waited,
    Wound,
)
from quantumarcade.games.arena.maps import MAPS, cell_name
from quantumarcade.games.arena.moves import Move, parse_move
from quantumarcade.games.arena.skirmish.battle import skirmish_on
from quantumarcade.games.arena.skirmish.campaign import MissionBattle, ending_of, mission_battle
from quantumarcade.games.arena.weapons import FIRST_SEATS_GRENADES, GRENADE, GRENADES
from quantumarcade.quantum.measurement import Result
from quantumarcade.text import message


class ArenaRules(Rules[Battle, Battle, Move]):
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Battle:
        if options["campaign"]:
            return mission_battle(options["mission"], seats)
        field = MAPS[options["map"]]
        if options["skirmish"]:
            return skirmish_on(options["map"], seats, setup)
        fighters = []
        for seat in range(seats):
            hand = tuple(_draw_card(setup) for _ in range(HAND))
            grenades = FIRST_SEATS_GRENADES if seat == 0 else GRENADES
            fighters.append(Fighter(field.start(seat), hand, grenades=grenades))
        return Battle(field, tuple(fighters))

    def awaiting(self, state: Battle) -> Awaiting:
        if state.pending:
            return state.pending.job()
        if isinstance(state, MissionBattle):
            return ending_of(state) or Turn(0)
        standing = state.standing
        if len(standing) > 1:
            return Turn(state.mover)
        if standing:
            return Ending.win(standing[0], LastStanding())
        return Ending.draw(FellTogether())

    def observe(self, state: Battle, seat: int | None) -> Battle:
        return state

    def parse_move(self, text: str) -> Move:
        return parse_move(text)

    def check(self, seen: Battle, move: Move) -> None:
        fighter = seen.fighters[seen.mover]
        if move.to not in seen.reachable(seen.mover):
            raise IllegalMove(
                message("{cell} is out of reach: you have two steps, and water takes both.", cell=cell_name(move.to))
            )
        missing = list(Counter(move.spent) - Counter(fighter.hand))
        if missing:
            raise IllegalMove(message("This hand has too few {card} cards.", card=missing[0].upper()))
        if move.target is None:
            return
        if move.weapon == GRENADE and not fighter.grenades:
            raise IllegalMove(message("There are no grenades left."))
        attack = seen.attack_of(move)
        if attack is None:
            raise IllegalMove(message("That weapon hits nobody when aimed at {cell}.", cell=cell_name(move.target)))
        for card, wire in move.cards:
            for seat in {wire, control_of(card)} - {None, *attack.strike.victims}:
                raise IllegalMove(message("p{seat} is not hit, and so has no wire.", seat=seat))
            if wire is not None and wire == control_of(card):
                raise IllegalMove(message("A CX links two different fighters."))

    def play(self, state: Battle, move: Move, dice: Dice) -> Transition[Battle]:
        seat = state.mover
        fighter = state.fighters[seat]
        attack = state.attack_of(move)
        events: list[Event] = []
        if move.to != fighter.cell:
            events.append(Moved(seat, fighter.cell, move.to))
        elif attack is None:
            events.append(Waited(seat))
        if attack:
            events.append(Attacked(seat, attack))
        if move.shield:
            events.append(ShieldRaised(seat, move.shield))

        hand = list(fighter.hand)
        for card in move.spent:
            hand.remove(card)
        # One card only: with a full hand every turn, saving cards would mean nothing.
        if len(hand) < HAND and not isinstance(state, MissionBattle):
            hand.append(_draw_card(dice))
            events.append(CardDrawn(seat, hand[-1]))
        grenades = fighter.grenades - 1 if move.weapon == GRENADE else fighter.grenades
        after = state.with_fighter(seat, Fighter(move.to, tuple(hand), fighter.health, grenades, move.shield))
        if attack:
            return Transition(replace(after, report=Report(seat, attack)), tuple(events))
        return _end_turn(state, replace(after, report=None), events)

    def resolve(self, state: Battle, result: Result, dice: Dice) -> Transition[Battle]:
        attack = state.pending
        assert attack
        victims = attack.strike.victims
        damage = attack.damage_from(result)
        wounds = tuple(
            Wound(seat, amount, state.fighters[seat].health) for seat, amount in zip(victims, damage, strict=True)
        )
        landed = AttackLanded(state.mover, attack, wounds, state.fighters[state.mover].shield, result.draws)
        after = replace(_wounded(state, wounds), report=Report(state.mover, attack, damage))
        return _end_turn(state, after, [landed])

    def scores(self, state: Battle) -> tuple[int, ...]:
        if isinstance(state, MissionBattle):
            return state.scores
        return tuple(fighter.health for fighter in state.fighters)

    def in_play(self, state: Battle) -> tuple[int, ...]:
        return state.in_play if isinstance(state, MissionBattle) else tuple(state.standing)

    def withdraw(self, state: Battle, seat: int) -> Battle:
        """The fighter falls. If that ends the round, no storm strikes: leaving must not knock anybody else out."""
        if isinstance(state, MissionBattle):
            return replace(state, in_play=tuple(each for each in state.in_play if each != seat))
        state = state.with_fighter(seat, replace(state.fighters[seat], health=0))
        return _pass_turn(state) if seat == state.mover else state


def _draw_card(dice: Dice) -> str:
    return dice.pick(list(CARDS))


def _wounded(state: Battle, wounds: Iterable[Wound]) -> Battle:
    for wound in wounds:
        state = state.with_fighter(wound.seat, replace(state.fighters[wound.seat], health=wound.health_after))
    return state


def _end_turn(before: Battle, state: Battle, so_far: Iterable[Event]) -> Transition[Battle]:
    """`before` is the state in which this step began."""
    events = list(so_far)
    standing = state.standing
    ends_round = len(standing) > 1 and standing[-1] <= state.mover
    if ends_round:
        caught = (seat for seat in standing if in_storm(state.fighters[seat].cell, state.round))
        wounds = tuple(Wound(seat, state.storm_damage, state.fighters[seat].health) for seat in caught)
        if wounds:
            state = _wounded(state, wounds)
            events.append(StormStruck(wounds))
    fallen = tuple(seat for seat in before.standing if not state.fighters[seat].health)
    if fallen:
        events.append(FightersFell(fallen))
    state = replace(state, is_done=True) if isinstance(state, MissionBattle) else _pass_turn(state)
    if state.round != before.round:
        events.append(RoundBegan(state.round))
    return Transition(state, tuple(events))


def _pass_turn(state: Battle) -> Battle:
    standing = state.standing
    later = [seat for seat in standing if seat > state.mover]
    if later:
        return replace(state, mover=later[0])
    if len(standing) > 1:
        return replace(state, mover=standing[0], round=state.round + 1)
    return replace(state, mover=standing[0]) if standing else state


RULES = ArenaRules()
