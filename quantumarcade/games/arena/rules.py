"""The rules of Quantum Arena. Hands are open, so the state is also the observation."""

from collections import Counter
from dataclasses import replace

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Turn
from quantumarcade.errors import IllegalMove
from quantumarcade.games.arena.battle import STORM_DAMAGE, Battle, Fighter, Report, in_storm
from quantumarcade.games.arena.cards import CARDS, HAND
from quantumarcade.games.arena.circuit import shares
from quantumarcade.games.arena.maps import MAPS, cell_name
from quantumarcade.games.arena.moves import Move, parse_move
from quantumarcade.games.arena.weapons import FIRST_SEATS_GRENADES, GRENADES
from quantumarcade.quantum.measurement import Result
from quantumarcade.text import tr


class ArenaRules:
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Battle:
        field = MAPS[options["map"]]
        fighters = (
            Fighter(field.start(seat), _drawn(HAND, setup), grenades=GRENADES if seat else FIRST_SEATS_GRENADES)
            for seat in range(seats)
        )
        return Battle(field, tuple(fighters))

    def awaiting(self, state: Battle) -> Awaiting:
        if attack := state.pending:
            return attack.job()
        if len(state.standing) > 1:
            return Turn(state.mover)
        if state.standing:
            return Ending(tuple(state.standing), tr("The last one standing."))
        return Ending((), tr("The last fighters fell together."))

    def observe(self, state: Battle, seat: int | None) -> Battle:
        return state

    def check(self, seen: Battle, move: Move) -> None:
        fighter = seen.fighters[seen.mover]
        if move.to not in seen.reachable(seen.mover):
            raise IllegalMove(
                tr("{cell} is out of reach: you have two steps, and water takes both.", cell=cell_name(move.to))
            )
        if missing := Counter(move.spent) - Counter(fighter.hand):
            raise IllegalMove(tr("This hand has too few {card} cards.", card=next(iter(missing)).upper()))
        if move.target is None:
            return
        if move.weapon == "grenade" and not fighter.grenades:
            raise IllegalMove(tr("There are no grenades left."))
        if (attack := seen.attack_of(move)) is None:
            raise IllegalMove(tr("That weapon hits nobody when aimed at {cell}.", cell=cell_name(move.target)))
        for _, seat in move.cards:
            if seat is not None and seat not in attack.strike.victims:
                raise IllegalMove(tr("p{seat} is not hit, and so has no wire.", seat=seat))

    def play(self, state: Battle, move: Move, dice: Dice) -> Battle:
        fighter, attack = state.fighters[state.mover], state.attack_of(move)
        hand = list(fighter.hand)
        for card in move.spent:
            hand.remove(card)
        hand += _drawn(int(len(hand) < HAND), dice)
        moved = Fighter(
            move.to, tuple(hand), fighter.health, fighter.grenades - (move.weapon == "grenade"), move.shield
        )
        fighters = tuple(moved if seat == state.mover else each for seat, each in enumerate(state.fighters))
        state = replace(state, fighters=fighters)
        report = Report(state.mover, move, attack)
        return replace(state, report=report) if attack else _end_turn(state, report)

    def resolve(self, state: Battle, result: Result, dice: Dice) -> Battle:
        assert state.report and state.report.attack
        victims = state.report.attack.strike.victims
        damage = tuple(int(share + 0.5) for share in shares(result.counts, len(victims)))
        return _end_turn(_hurt(state, dict(zip(victims, damage, strict=True))), replace(state.report, damage=damage))

    def parse_move(self, text: str) -> Move:
        return parse_move(text)

    def scores(self, state: Battle) -> tuple[int, ...]:
        return tuple(fighter.health for fighter in state.fighters)


def _drawn(count: int, dice: Dice) -> tuple[str, ...]:
    return tuple(dice.pick(list(CARDS)) for _ in range(count))


def _hurt(state: Battle, damage: dict[int, int]) -> Battle:
    fighters = (
        replace(each, health=max(0, each.health - damage.get(seat, 0))) for seat, each in enumerate(state.fighters)
    )
    return replace(state, fighters=tuple(fighters))


def _end_turn(state: Battle, report: Report) -> Battle:
    later = [seat for seat in state.standing if seat > state.mover]
    if not later and len(state.standing) > 1:
        stormed = tuple(seat for seat in state.standing if in_storm(state.fighters[seat].cell, state.round))
        state, report = _hurt(state, dict.fromkeys(stormed, STORM_DAMAGE)), replace(report, stormed=stormed)
        later = state.standing
        state = replace(state, round=state.round + (len(later) > 1))
    return replace(state, mover=later[0] if later else state.mover, report=report)


RULES = ArenaRules()
