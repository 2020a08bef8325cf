"""A turn being put together, and the open wires that show it: the aim, each victim's qubit, and one's own shield."""

from collections import Counter
from dataclasses import dataclass, replace

from quantumarcade.games.arena.battle import Attack, Battle
from quantumarcade.games.arena.cards import as_held, card_of, card_op, linked_to
from quantumarcade.games.arena.maps import Cell
from quantumarcade.games.arena.moves import Move, Played
from quantumarcade.games.arena.skirmish.campaign import MissionBattle
from quantumarcade.games.arena.weapons import GRENADE
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.text import tr


@dataclass(frozen=True)
class Turn:
    """Its cards are the bench's draft."""

    battle: Battle
    to: Cell
    attack: Attack | None = None  # as aimed, before the draft's cards
    is_open: bool = True  # it is still to be made

    @staticmethod
    def standing_on(battle: Battle, cell: Cell, weapon: str = "") -> "Turn":
        """Aimed as well as can be, with that weapon if it reaches. Grenades are few, so none is picked unasked."""
        turn = Turn(battle, cell)
        unasked = [
            each for each in turn.options() if each.strike.weapon != GRENADE or isinstance(battle, MissionBattle)
        ]
        return replace(turn, attack=turn.best(turn.options(weapon) if weapon else []) or turn.best(unasked))

    @staticmethod
    def of(battle: Battle, move: Move) -> "Turn":
        return Turn(battle, move.to, battle.attack_of(replace(move, cards=())))

    def options(self, weapon: str = "") -> list[Attack]:
        attacks = self.battle.attacks(self.battle.mover, self.to)
        return [each for each in attacks if weapon in ("", each.strike.weapon)]

    def best(self, attacks: list[Attack]) -> Attack | None:
        """Whatever shields are up, since cards may undo them."""
        me = self.battle.mover

        def merit(attack: Attack) -> float:
            strike = attack.strike
            return (
                (strike.keeps + 1)
                * strike.strength
                * sum(-2 * share if seat == me else share for seat, share in strike.exposures)
            )

        return max((each for each in attacks if each.strike.victims != (me,)), key=merit, default=None)

    @property
    def wires(self) -> tuple[int | None, ...]:
        """Of the attack: None is its aim, and the others are seats."""
        return (None, *self.attack.strike.victims) if self.attack else ()

    @property
    def shield_wire(self) -> int | None:
        return len(self.wires) if self.is_open and not isinstance(self.battle, MissionBattle) else None

    def cards(self, ops: Ops) -> Played:
        return tuple((self._card(op), self.wires[op.target]) for op in ops if op.target < len(self.wires))

    def _card(self, op: Op) -> str:
        return linked_to(self.wires[op.controls[0]] or 0) if op.controls else card_of(op)

    def ops(self, cards: Played, shield: str = "") -> Ops:
        """Without the cards whose wires are not open."""
        played = (
            card_op(card, self.wires.index(seat), self.wires.index)
            for card, seat in cards
            if self._has_wires(card, seat)
        )
        kept = (card_op(shield, self.shield_wire),) if shield and self.shield_wire is not None else ()
        return (*played, *kept)

    def _has_wires(self, card: str, seat: int | None) -> bool:
        return seat in self.wires and (as_held(card) == card or len(self.wires) > 2)

    def shield(self, ops: Ops) -> str:
        return next((card_of(op) for op in ops if op.target == self.shield_wire), "")

    def armed(self, ops: Ops) -> Attack | None:
        return replace(self.attack, cards=self.attack.cards + self.cards(ops)) if self.attack else None

    def move(self, ops: Ops) -> Move:
        if self.attack is None:
            return Move(self.to, shield=self.shield(ops))
        return Move(self.to, self.attack.strike.weapon, self.attack.strike.target, self.cards(ops), self.shield(ops))

    def refusal(self, ops: Ops) -> str:
        if any(op.controls and 0 in op.qubits for op in ops):
            return tr("A CX links two fighters' shields. It can't touch the aim.")
        if any(op.target >= len(self.wires) and op.target != self.shield_wire for op in ops):
            return tr("Step into line with a rival first.")
        if sum(op.target == self.shield_wire for op in ops) > 1:
            return tr("One shield at a time.")
        overdrawn = Counter(self.move(ops).spent) - Counter(self.battle.fighters[self.battle.mover].hand)
        return tr("That card is already in use. Drag it from where it lies.") if overdrawn else ""
