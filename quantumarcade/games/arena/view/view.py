"""Quantum Arena in the shared layout. The bench shows the aimed attack's circuit, and last a wire for the shield."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from quantumarcade.engine.scene import Scene
from quantumarcade.games.arena.battle import Attack, Battle
from quantumarcade.games.arena.cards import CARDS, arrow_after, card_of, card_op
from quantumarcade.games.arena.circuit import Layout
from quantumarcade.games.arena.events import Attacked, AttackLanded, TurnEvent
from quantumarcade.games.arena.maps import Cell
from quantumarcade.games.arena.moves import Move, Played
from quantumarcade.games.arena.narrator import NARRATOR
from quantumarcade.games.arena.view import charts, wiring, words
from quantumarcade.games.arena.view.field import Field, Plan
from quantumarcade.games.arena.view.tools import MOVE, Tools
from quantumarcade.games.arena.weapons import GRENADE, KNIFE, RIFLE, exposure_at
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.setup import Section, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.dashboard import Dashboard
from quantumarcade.widgets.table.note import Note


@dataclass(frozen=True)
class _KeptTurn:
    """A turn half planned. A card's wire means something only together with the aim."""

    to: Cell
    tool: str
    attack: Attack | None
    recalled: Attacked | None
    ops: Ops


def _rivals_last_attack(scene: Scene[Battle]) -> Attacked | None:
    """Since the mover's own last turn."""
    for event in reversed(scene.all_events(TurnEvent)):
        if event.seat == scene.mover:
            break
        if isinstance(event, Attacked):
            return event
    return None


def _attack_just_made(scene: Scene[Battle]) -> Attacked | AttackLanded | None:
    return scene.event(Attacked) or scene.event(AttackLanded)


class View(Dashboard[Battle]):
    def __init__(self) -> None:
        self.field = Field()
        super().__init__(self.field, NARRATOR)
        self.tools = Tools(self.field)
        self._to: Cell = (0, 0)
        self._tool = MOVE
        self._options: list[Attack] = []  # from `_to`
        self._attack: Attack | None = None  # aimed, or else the one just made
        self._recalled: Attacked | None = None  # a rival's attack, on the bench until the player moves or aims
        self.field.chosen.connect(self.choose_cell)
        self.field.pointed.connect(self._show_plan)
        self.tools.chosen.connect(self.choose_tool)
        self.tools.workshop.clicked.connect(self.workshop_wanted)
        self.make_room_for(9)

    def take_focus(self) -> None:
        self.field.setFocus()

    def keep_draft(self) -> _KeptTurn | None:
        if not self.scene.can_move:
            return None
        return _KeptTurn(self._to, self._tool, self._attack, self._recalled, super().keep_draft())

    def restore_draft(self, kept: _KeptTurn | None) -> None:
        if kept:
            self._stand_on(kept.to)
            self._aim(kept.tool, kept.attack, kept.recalled)
            super().restore_draft(kept.ops)

    # The turn being planned

    @property
    def _on_bench(self) -> Attack | None:
        return self._recalled.attack if self._recalled else self._attack

    @property
    def _shield_wire(self) -> int:
        return Layout(self._on_bench.strike.event()).qubits if self._on_bench else 0

    @property
    def _exposure(self) -> int:
        return exposure_at(self.scene.seen.field, self._to)

    def _seats_by_wire(self) -> dict[int, int | None]:
        attack = self._attack
        return {attack.wire_of(seat): seat for seat in (None, *attack.strike.victims)} if attack else {}

    def _cards(self, ops: Ops) -> Played:
        seats = self._seats_by_wire()
        return tuple((card_of(op), seats[op.target]) for op in ops if op.target in seats)

    def _shield(self, ops: Ops) -> str:
        return next((card_of(op) for op in ops if op.target == self._shield_wire), "")

    def _aimed_with(self, ops: Ops) -> Attack | None:
        attack = self._attack
        return replace(attack, cards=attack.cards + self._cards(ops)) if attack else None

    def _targets(self, weapon: str) -> dict[Cell, Attack]:
        return {each.strike.target: each for each in self._options if each.strike.weapon == weapon}

    def _merit(self, attack: Attack) -> float:
        return sum(
            -2 * amount if seat == self.scene.seen.mover else amount for seat, amount in attack.expected().items()
        )

    def choose_tool(self, tool: str) -> None:
        if not self.scene.can_move:
            return
        self.reveal.skip()  # for the keys, as a click would
        targets = self._targets(tool)
        battle = self.scene.seen
        if tool == self._tool:
            self.refresh()  # the click has unchecked its button
        elif tool == MOVE:
            self._aim(MOVE, None)
        elif targets:
            at_rivals = (each for each in targets.values() if each.strike.victims != (battle.mover,))
            self._aim(tool, max(at_rivals, key=self._merit, default=None))
        elif tool == GRENADE and not battle.fighters[battle.mover].grenades:
            self.refresh()
            self.refuse(tr("You have no grenades left."))
        else:
            self.refresh()
            self.refuse(tr("That weapon reaches nobody. Move closer."))

    def choose_cell(self, cell: Cell) -> None:
        if not self.scene.can_move:
            return
        self.reveal.skip()
        battle = self.scene.seen
        with_tool = self._targets(self._tool).get(cell)
        with_any_weapon = [each for each in self._options if each.strike.target == cell]
        if with_tool:
            if with_tool != self._attack:  # aiming afresh would take the cards off
                self._aim(self._tool, with_tool)
        elif cell in battle.reachable(battle.mover):
            self._stand_on(cell)
            # Grenades are few, so one is never picked unasked.
            best = max((each for each in self._options if each.strike.weapon != GRENADE), key=self._merit, default=None)
            self._aim(best.strike.weapon if best else MOVE, best)
        elif with_any_weapon and cell in battle.places(battle.mover, self._to):
            best = max(with_any_weapon, key=lambda each: (each.strike.weapon != GRENADE, self._merit(each)))
            self._aim(best.strike.weapon, best)
        else:
            self.refuse(tr("That cell is out of reach. You have two steps, and water takes both."))

    def _stand_on(self, cell: Cell) -> None:
        battle = self.scene.seen
        self._to = cell
        self._options = battle.attacks(battle.mover, cell) if self.shows_a_choice else []

    def _aim(self, tool: str, attack: Attack | None, recalled: Attacked | None = None) -> None:
        shield = self._shield(self.bench.own_ops())
        self._tool = tool
        self._attack = attack
        self._recalled = recalled
        if attack:  # or a cursor left on another target would preview that one
            self.field.cell = attack.strike.target
        self._set_up_bench()
        self.bench.draft.changed.emit()
        if shield:
            self.bench.place(card_op(shield, self._shield_wire))

    def _end_turn(self) -> None:
        ops = self.bench.finished_ops()
        move = Move(self._to, shield=self._shield(ops))
        if self._attack:
            strike = self._attack.strike
            move = replace(move, weapon=strike.weapon, target=strike.target, cards=self._cards(ops))
        self.move_chosen.emit(str(move))

    # Drawing

    def draw_scene(self) -> None:
        self.field.show_scene(self.scene)

    def draw_settled(self) -> None:
        scene = self.scene
        battle = scene.seen
        made = _attack_just_made(scene)
        self._stand_on(battle.fighters[battle.mover].cell)
        self._tool = MOVE
        self._attack = made.attack if made and not self.shows_a_choice else None
        self._recalled = _rivals_last_attack(scene) if scene.can_move else None
        self.field.describe()
        self._set_up_bench()
        if isinstance(made, Attacked) and made.attack.cards and scene.watched_a_move_by(made.seat):
            self.bench.land_last_gate()

    def _set_up_bench(self) -> None:
        scene = self.scene
        battle = scene.seen
        attack = self._on_bench
        wires: tuple[Wire, ...] = ()
        before: tuple[Section, ...] = ()
        after: tuple[Section, ...] = ()
        if attack:
            made = self._recalled or (None if self.mark else _attack_just_made(scene))
            attacker = made.seat if made else battle.mover
            wires = wiring.attack_wires(attack)
            before = wiring.before_cards(attack, attacker)
            after = (wiring.multiplying(attack.strike.event()),)
        if self.shows_a_choice or not attack:
            tip = tr("A card here stays on your own exposure until your next turn, for all to see.")
            wires += (Wire("", tr("shield: exposure"), tip, battle.mover, spare=True),)
        hand = battle.fighters[battle.mover if scene.viewer is None else scene.viewer].hand
        palette = tuple(Tile(CARDS[card][0], angle=CARDS[card][1]) for card in hand)
        hint = ""
        if scene.can_move and not attack:
            hint = tr(
                "Aim a weapon to see its circuit. Or shield yourself with a card: a lower exposure means less damage."
            )
        aimed = self._attack
        self.bench.set_up(
            Setup(
                wires,
                before,
                after,
                palette,
                self.why_locked(),
                self._refusal,
                displaces=lambda new, old: new.target == old.target == self._shield_wire,
                first_wire=aimed.wire_of(aimed.strike.victims[0]) if aimed else self._shield_wire,
                dials_heading=wiring.dials_heading(),
                hint=hint,
                is_hand=True,
            )
        )
        self.bench.editor.horizontalScrollBar().setValue(0)
        if self._recalled:
            self.bench.status.setText(tr("Below: {name}'s attack", name=scene.sides[self._recalled.seat].name))
        else:
            self.bench.status.setText(tr("Your cards") if scene.viewer is not None else "")

    def _refusal(self, ops: Ops) -> str:
        battle = self.scene.seen
        if self._recalled and any(op.target != self._shield_wire for op in ops):
            return tr("That attack is over. Aim a weapon of your own, or drop the card on your shield.")
        if any(op.target != self._shield_wire and op.target not in self._seats_by_wire() for op in ops):
            return tr("Cards go on the shaded wires, or on your shield. The weapon itself can't be changed.")
        if sum(op.target == self._shield_wire for op in ops) > 1:
            return tr("One shield at a time.")
        overdrawn = Counter(map(card_of, ops)) - Counter(battle.fighters[battle.mover].hand)
        return tr("That card is already in use. Drag it from where it lies.") if overdrawn else ""

    def _show_plan(self) -> None:
        battle = self.scene.seen
        if not self.shows_a_choice or self.reveal.keeps_secret:
            self.field.show_plan(Plan())
            return
        targets = self._targets(self._tool)
        attack = self._aimed_with(self.bench.draft.shown)
        if self.field.cell in targets and (attack is None or self.field.cell != attack.strike.target):
            attack = targets[self.field.cell]
        choices = battle.reachable(battle.mover) if self._tool == MOVE else targets
        self.field.show_plan(Plan(self._to, tuple(choices), self._tool == MOVE, attack))

    def draw_draft(self) -> None:
        scene = self.scene
        shown = self.bench.draft.shown
        attack = self._aimed_with(shown)
        shield = self._shield(shown)
        self._show_plan()
        self.tools.show_tool(self._tool, scene.can_move)
        drawn = attack or self._on_bench
        dials = wiring.attack_dials(drawn) if drawn else []
        if self.shows_a_choice:
            dials.append(arrow_after(self._exposure, (shield,) if shield else ()))
        self.bench.show_dials(dials)
        self._show_status(attack, shield)

    def _show_status(self, attack: Attack | None, shield: str) -> None:
        scene = self.scene
        battle = scene.seen
        if scene.ending:
            return
        if scene.event(Attacked):
            self.show_status(
                tr("Round {round}: Firing", round=battle.round),
                tr("Each player's damage is the share of shots in which their qubit reads 1…"),
            )
            return
        if scene.can_move:
            prompt = words.advice(battle, attack, self._tool != MOVE, words.shield_harms(shield, self._exposure))
        else:
            prompt = tr("Thinking…")
        side = scene.sides[battle.mover]
        if side.is_you:
            headline = tr("Round {round}: Your turn", round=battle.round)
        else:
            headline = tr("Round {round}: {name} to play", round=battle.round, name=side.name)
        self.show_status(headline, prompt)

    def note(self) -> Note:
        scene = self.scene
        edit = self.bench.draft.edit
        if edit and edit.index is not None:
            return self._note_on_card(edit.after[edit.index], edit)
        attack = self._aimed_with(self.bench.draft.shown)
        if scene.can_move and attack:
            return Note(tr("The circuit multiplies"), words.sum_of(attack))
        if scene.history:
            return Note(tr("Last turn"), words.recap(scene))
        return Note(
            tr("The goal"),
            tr("Be the last one standing. Cells beside a crate give cover. A storm closes in from round 7."),
        )

    def _note_on_card(self, op: Op, edit: Edit) -> Note:
        card = card_of(op)
        attack = self._aimed_with(edit.after)
        if attack and op.target != self._shield_wire:
            wire = self._seats_by_wire()[op.target]
            return Note(tr("What that does"), words.card_effect(attack, self._cards(edit.baseline), card, wire))
        text = words.shield_effect(card, self._exposure)
        if words.shield_harms(card, self._exposure):
            return Note(tr("That would hurt you"), text, is_problem=True)
        return Note(tr("What that does"), text)

    def chart(self) -> Chart:
        made = _attack_just_made(self.scene)
        if self.shots and made:
            return charts.measured_chart(self.scene, made.attack, self.shots)
        attack = self._aimed_with(self.bench.draft.shown)
        if attack:
            preview = self.bench.draft.preview
            return charts.exact_chart(self.scene, attack, self._aimed_with(preview.before) if preview else None)
        if self._recalled:
            return charts.exact_chart(self.scene, self._recalled.attack, None)
        return Chart(tr("Damage"), tr("Aim a weapon to see its damage here.") if self.scene.can_move else "")

    def game_actions(self) -> Sequence[Action]:
        can_move = self.scene.can_move
        if not (can_move and self._attack):
            return (Action("end", tr("End turn"), self._end_turn, True, can_move),)
        verbs = {KNIFE: tr("Stab"), RIFLE: tr("Fire rifle"), GRENADE: tr("Throw grenade")}
        return (
            Action("end", verbs[self._attack.strike.weapon], self._end_turn, primary=True),
            Action(
                "hold",
                tr("Hold fire"),
                lambda: self.choose_tool(MOVE),
                tip=tr("Put the weapon away, and move again if you like."),
            ),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        number = event.key() - Qt.Key.Key_1
        if 0 <= number < len(self.tools.buttons):
            self.choose_tool(list(self.tools.buttons)[number])
        elif event.text().isalpha() and self.field.hasFocus():  # a card's letter is meant for the bench
            self.bench.editor.setFocus(Qt.FocusReason.TabFocusReason)
            QApplication.sendEvent(self.bench.editor, event)
        else:
            super().keyPressEvent(event)

    def gates_of(self, move: Move) -> Ops:
        """Takes up the move's place and aim, since its cards mean nothing without them."""
        self.bench.clear()
        battle = self.scene.seen
        self._stand_on(move.to)
        self._aim(move.weapon or MOVE, battle.attack_of(replace(move, cards=())))
        cards = self._attack.ops(move.cards) if self._attack else ()
        return (*cards, card_op(move.shield, self._shield_wire)) if move.shield else cards

    def perform(self, move: Move) -> None:
        self.place_gates(move)
        self.panel.buttons.press("end")
