"""Quantum Arena in the shared layout. The bench shows the aimed attack's circuit, and last a wire for the shield."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.arena.battle import Attack, Battle, Report
from quantumarcade.games.arena.cards import CARDS, arrow_after, card_of, card_op
from quantumarcade.games.arena.circuit import Layout
from quantumarcade.games.arena.maps import Cell
from quantumarcade.games.arena.moves import Move, Played
from quantumarcade.games.arena.view import charts, wiring, words
from quantumarcade.games.arena.view.field import Field, Plan
from quantumarcade.games.arena.view.tools import MOVE, Tools
from quantumarcade.games.arena.weapons import exposure_at
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import tr
from quantumarcade.widgets.bench.setup import Section, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.game_view import GameView
from quantumarcade.widgets.table.side_panel import Note, Score


def _rivals_last_attack(scene: Scene[Battle]) -> Report | None:
    """Since the mover's own last turn."""
    for battle in reversed(scene.past):
        if battle.report is None or battle.report.seat == scene.seen.mover:
            break
        if battle.report.attack:
            return battle.report
    return None


class View(GameView[Battle]):
    def __init__(self) -> None:
        self.field = Field()
        super().__init__(self.field)
        self.tools = Tools(self.field)
        self._to: Cell = (0, 0)
        self._tool = MOVE
        self._options: list[Attack] = []  # from `_to`
        self._attack: Attack | None = None  # aimed, or else the one just made
        self._recalled: Report | None = None  # a rival's attack, left on the bench until the player moves or aims
        self.field.chosen.connect(self.choose_cell)
        self.field.pointed.connect(self._show_plan)
        self.tools.chosen.connect(self.choose_tool)
        self.tools.workshop.clicked.connect(self.workshop_wanted)
        self.make_room_for(9)

    def take_focus(self) -> None:
        self.field.setFocus()

    def keep_draft(self) -> Any:
        """A card's wire means something only together with the aim."""
        aim = self._tool, self._attack, self._recalled
        return (self._to, aim, super().keep_draft()) if self.scene.can_move else None

    def restore_draft(self, kept: Any) -> None:
        if kept:
            self._to, aim, ops = kept
            self._options = self.scene.seen.attacks(self.scene.seen.mover, self._to)
            self._aim(*aim)
            super().restore_draft(ops)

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

    def _with(self, ops: Ops) -> Attack | None:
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
        if tool == self._tool:
            self.refresh()  # the click has unchecked its button
        elif tool == MOVE:
            self._aim(MOVE, None)
        elif targets := self._targets(tool):
            at_rivals = (each for each in targets.values() if each.strike.victims != (self.scene.seen.mover,))
            self._aim(tool, max(at_rivals, key=self._merit, default=None))
        else:
            self.refresh()
            battle = self.scene.seen
            spent = tool == "grenade" and not battle.fighters[battle.mover].grenades
            self.refuse(tr("You have no grenades left.") if spent else tr("That weapon reaches nobody. Move closer."))

    def choose_cell(self, cell: Cell) -> None:
        battle = self.scene.seen
        if not self.scene.can_move:
            return
        if attack := self._targets(self._tool).get(cell):
            if attack != self._attack:  # aiming afresh would take the cards off
                self._aim(self._tool, attack)
        elif cell in battle.reachable(battle.mover):
            self._to, self._options = cell, battle.attacks(battle.mover, cell)
            # Grenades are few, so one is never picked unasked.
            best = max(
                (each for each in self._options if each.strike.weapon != "grenade"), key=self._merit, default=None
            )
            self._aim(best.strike.weapon if best else MOVE, best)
        elif at_rival := [
            each
            for each in self._options
            if each.strike.target == cell and cell in battle.places(battle.mover, self._to)
        ]:
            best = max(at_rival, key=lambda each: (each.strike.weapon != "grenade", self._merit(each)))
            self._aim(best.strike.weapon, best)
        else:
            self.refuse(tr("That cell is out of reach. You have two steps, and water takes both."))

    def _aim(self, tool: str, attack: Attack | None, recalled: Report | None = None) -> None:
        shield = self._shield(self.bench.finished_ops())
        self._tool, self._attack, self._recalled = tool, attack, recalled
        if attack:  # or a cursor left on another target would preview that one
            self.field.cell = attack.strike.target
        self._set_up_bench()
        self.bench.draft.changed.emit()
        if shield:
            self.bench.place(card_op(shield, self._shield_wire))

    def _end_turn(self) -> None:
        ops, strike = self.bench.finished_ops(), self._attack.strike if self._attack else None
        weapon, target = (strike.weapon, strike.target) if strike else ("", None)
        self.move_chosen.emit(str(Move(self._to, weapon, target, self._cards(ops), self._shield(ops))))

    # Drawing

    def draw_scene(self) -> None:
        scene, battle = self.scene, self.scene.seen
        self._to, self._tool = battle.fighters[battle.mover].cell, MOVE
        self._options = battle.attacks(battle.mover, self._to) if scene.can_move else []
        self._attack = battle.report.attack if battle.report and not scene.can_move else None
        self._recalled = _rivals_last_attack(scene) if scene.can_move else None
        self.field.show_scene(scene)
        self.panel.show_scores(
            [
                Score(side.name, str(fighter.health), seat == scene.mover, not fighter.health)
                for seat, (side, fighter) in enumerate(zip(scene.sides, battle.fighters, strict=True))
            ]
        )
        self._set_up_bench()
        if (attack := battle.pending) and attack.cards and scene.watched_a_move_by(battle.mover):
            self.bench.land_last_gate()

    def _set_up_bench(self) -> None:
        scene, battle, attack = self.scene, self.scene.seen, self._on_bench
        wires: tuple[Wire, ...] = ()
        before: tuple[Section, ...] = ()
        after: tuple[Section, ...] = ()
        if attack:
            attacker = report.seat if (report := self._recalled or battle.report) else battle.mover
            wires = wiring.attack_wires(attack)
            before, after = wiring.before_cards(attack, attacker), (wiring.multiplying(attack.strike.event()),)
        if scene.can_move or not attack:
            tip = tr("A card here stays on your own exposure until your next turn, for all to see.")
            wires += (Wire("", tr("shield: exposure"), tip, battle.mover, spare=True),)
        hand = battle.fighters[battle.mover if scene.viewer is None else scene.viewer].hand
        palette = tuple(Tile(CARDS[card][0], angle=CARDS[card][1]) for card in hand)
        hint = tr(
            "Aim a weapon to see its circuit. Or shield yourself with a card: a lower exposure means less damage."
        ) * (scene.can_move and not attack)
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
        if not self.scene.can_move:
            self.field.show_plan(Plan())
            return
        targets, attack = self._targets(self._tool), self._with(self.bench.draft.shown)
        if self.field.cell in targets and (attack is None or self.field.cell != attack.strike.target):
            attack = targets[self.field.cell]
        choices = battle.reachable(battle.mover) if self._tool == MOVE else targets
        self.field.show_plan(Plan(self._to, tuple(choices), self._tool == MOVE, attack))

    def draw_draft(self) -> None:
        scene, battle, shown = self.scene, self.scene.seen, self.bench.draft.shown
        self._show_plan()
        self.tools.show_tool(self._tool, scene.can_move)
        attack, shield = self._with(shown), self._shield(shown)
        dials = wiring.attack_dials(drawn) if (drawn := attack or self._on_bench) else []
        if scene.can_move:
            dials.append(arrow_after(self._exposure, (shield,) if shield else ()))
        self.bench.show_dials(dials)
        if battle.pending:
            what, text = tr("Firing"), tr("Each player's damage is the share of shots in which their qubit reads 1…")
        elif scene.can_move:
            harms = words.shield_harms(shield, self._exposure)
            what, text = self.turn_headline(), words.advice(battle, attack, self._tool != MOVE, harms)
        else:
            what, text = self.turn_headline(), tr("Thinking…")
        self.panel.show_status(tr("Round {round}: {what}", round=battle.round, what=what), text)

    def note(self) -> Note:
        scene, battle, edit = self.scene, self.scene.seen, self.bench.draft.edit
        if edit and edit.index is not None:
            op = edit.after[edit.index]
            if (attack := self._with(edit.after)) and op.target != self._shield_wire:
                text = words.card_effect(
                    attack, self._cards(edit.baseline), card_of(op), self._seats_by_wire()[op.target]
                )
            else:
                text = words.shield_effect(card_of(op), self._exposure)
                if words.shield_harms(card_of(op), self._exposure):
                    return Note(tr("That would hurt you"), text, is_problem=True)
            return Note(tr("What that does"), text)
        if scene.can_move and (attack := self._with(self.bench.draft.shown)):
            return Note(tr("The circuit multiplies"), words.sum_of(attack))
        if battle.report:
            return Note(tr("Last turn"), words.recap(scene))
        return Note(
            tr("The goal"),
            tr("Be the last one standing. Cells beside a crate give cover. A storm closes in from round 7."),
        )

    def chart(self) -> Chart:
        report, preview = self.scene.seen.report, self.bench.draft.preview
        if self.shots and report and report.attack:
            return charts.measured_chart(self.scene, report.attack, self.shots)
        if attack := self._with(self.bench.draft.shown):
            return charts.exact_chart(self.scene, attack, self._with(preview.before) if preview else None)
        return charts.health_chart(self.scene)

    def game_actions(self) -> Sequence[Action]:
        can_move = self.scene.can_move
        if not (can_move and self._attack):
            return (Action("end", tr("End turn"), self._end_turn, True, can_move),)
        verbs = {"knife": tr("Stab"), "rifle": tr("Fire rifle"), "grenade": tr("Throw grenade")}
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
        if 0 <= (number := event.key() - Qt.Key.Key_1) < len(self.tools.buttons):
            self.choose_tool(list(self.tools.buttons)[number])
        elif event.text().isalpha() and self.field.hasFocus():  # a card's letter is meant for the bench
            self.bench.editor.setFocus(Qt.FocusReason.TabFocusReason)
            QApplication.sendEvent(self.bench.editor, event)
        else:
            super().keyPressEvent(event)

    def narrate(self, before: Battle, after: Battle, sides: Sequence[Side]) -> str:
        return words.narrate(before, after, sides)

    def gates_of(self, move: Move) -> Ops:
        """Takes up the move's place and aim, since its cards mean nothing without them."""
        self.bench.clear()
        battle = self.scene.seen
        self._to, self._options = move.to, battle.attacks(battle.mover, move.to)
        self._aim(move.weapon or MOVE, battle.attack_of(replace(move, cards=())))
        cards = self._attack.ops(move.cards) if self._attack else ()
        return (*cards, card_op(move.shield, self._shield_wire)) if move.shield else cards

    def perform(self, move: Move) -> None:
        self.place_gates(move)
        self.panel.buttons.press("end")
