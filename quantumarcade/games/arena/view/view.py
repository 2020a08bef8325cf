"""Quantum Arena on its table: it keeps the turn that is being put together, and fills the parts from it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from quantumarcade.engine.cast import Mood
from quantumarcade.errors import BadInput
from quantumarcade.games.arena.events import Attacked, AttackLanded, Moved
from quantumarcade.games.arena.maps import Cell
from quantumarcade.games.arena.moves import Move
from quantumarcade.games.arena.narrator import lineup
from quantumarcade.games.arena.skirmish.battle import Skirmish
from quantumarcade.games.arena.skirmish.campaign import MissionBattle
from quantumarcade.games.arena.skirmish.combos import combo_of
from quantumarcade.games.arena.skirmish.volley import Volley
from quantumarcade.games.arena.view import charts, guide, staging, tray, wiring, words
from quantumarcade.games.arena.view.field import Marks
from quantumarcade.games.arena.view.pellets import Barrage
from quantumarcade.games.arena.view.table import ArenaTable
from quantumarcade.games.arena.view.tools import MOVE, TOOLS
from quantumarcade.games.arena.view.turn import Turn
from quantumarcade.games.arena.weapons import GRENADE
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action, plain_tip
from quantumarcade.widgets.kit.tour import Pointing
from quantumarcade.widgets.table.note import Note


class View(ArenaTable):
    turn: Turn

    def __init__(self) -> None:
        super().__init__()
        self._is_landing = False
        self._is_holding_fire = False
        self._moods: dict[int, Mood] = {}
        self._marks = Marks()
        self.field.chosen.connect(self.choose_cell)
        self.bench.editor.wire_elsewhere = self._wire_at
        self.box.toggled.connect(self.refresh)
        self.missions_button.clicked.connect(self._switch_mode)
        for tool, each in self.tools.items():
            each.clicked.connect(partial(self.choose_tool, tool))

    def take_focus(self) -> None:
        self.field.setFocus()

    def keep_draft(self) -> tuple[Turn, Ops] | None:
        """A card's wire means something only together with the aim."""
        return (self.turn, super().keep_draft()) if self.scene.can_move else None

    def restore_draft(self, kept: tuple[Turn, Ops] | None) -> None:
        if kept:
            self._take_up(kept[0])
            super().restore_draft(kept[1])
            self.refresh()

    # Putting a turn together

    def _wire_at(self, at: QPoint) -> int | None:
        """A card may be dropped on the fighter whose shield it is for."""
        seat = self.field.seat_at(at)
        if seat == self.turn.battle.mover:
            return self.turn.shield_wire
        return self.turn.wires.index(seat) if seat is not None and seat in self.turn.wires else None

    def choose_tool(self, tool: str) -> None:
        if not self.scene.can_move:
            return
        self.reveal.skip()  # for the keys, as a click would
        turn = self.turn
        aimed = turn.attack if turn.attack and turn.attack.strike.weapon == tool else turn.best(turn.options(tool))
        if tool == MOVE or aimed:
            self._is_holding_fire = tool == MOVE
            self._change_to(replace(turn, attack=aimed))
            return
        self._show_tools()  # the click has checked its button
        is_spent = tool == GRENADE and not turn.battle.fighters[turn.battle.mover].grenades
        self.refuse(tr("You have no grenades left.") if is_spent else tr("That weapon reaches no rival from here."))

    def choose_cell(self, cell: Cell) -> None:
        if not self.scene.can_move:
            return
        self.reveal.skip()
        turn = self.turn
        battle = turn.battle
        weapon = turn.attack.strike.weapon if turn.attack else ""
        at_cell = [each for each in turn.options() if each.strike.target == cell]
        with_weapon = next((each for each in at_cell if each.strike.weapon == weapon), None)
        if self.bench.is_held:
            self.bench.aim_held(self.field.on_screen(self.field.ground.centre(cell)), places=True)
        elif with_weapon and cell in self._marks.targets:
            self._change_to(replace(turn, attack=with_weapon))
        elif cell in battle.reachable(battle.mover):
            self._change_to(Turn(battle, cell) if self._is_holding_fire else Turn.standing_on(battle, cell, weapon))
        elif at_cell and cell in battle.places(battle.mover, turn.to):
            self._is_holding_fire = False
            self._change_to(
                replace(
                    turn, attack=turn.best([each for each in at_cell if each.strike.weapon != GRENADE]) or at_cell[0]
                )
            )
        elif cell in battle.places(battle.mover, turn.to):
            self.refuse(tr("No weapon reaches there. A rifle needs a clear row, column or diagonal."))
        else:
            self.refuse(tr("That cell is out of reach. You have two steps, and water takes both."))

    def _change_to(self, turn: Turn) -> None:
        """Cards stay on whichever of their wires are still open."""
        ops = self.bench.own_ops()
        kept = turn.ops(self.turn.cards(ops), self.turn.shield(ops))
        self._take_up(turn)
        self.bench.draft.changed.emit()
        if kept:
            self.bench.draft.commit(Edit((), kept))

    def _take_up(self, turn: Turn) -> None:
        scene = self.scene
        battle = turn.battle
        self.turn = turn
        hand = battle.fighters[self._me].hand
        locked = tr("Wait for the pellets to land.") if self._is_landing else self.why_locked()
        self.bench.set_up(tray.setup_for(turn, lineup(scene.sides), hand, locked))
        self.box.show_attack(turn.attack)
        strike = turn.attack.strike if turn.attack else None
        self._marks = Marks(strike=strike if self._is_landing or not scene.event(AttackLanded) else None)
        if turn.is_open:
            steps = battle.reachable(battle.mover)
            aims = (each.strike for each in turn.options(strike.weapon)) if strike else ()
            targets = tuple(each.target for each in aims if each.victims != (battle.mover,) and each.target != turn.to)
            home = battle.fighters[battle.mover].cell
            self._marks = Marks(home, tuple(each for each in steps if each not in targets), targets, strike)
        self.put_ribbon(is_low=bool(strike and min(strike.origin[1], strike.target[1]) < 3))
        self._show_tools()

    def _show_tools(self) -> None:
        turn = self.turn
        battle = turn.battle
        chosen = turn.attack.strike.weapon if turn.attack else MOVE
        for tool, each in self.tools.items():
            reaches = turn.is_open and (tool == MOVE or turn.best(turn.options(tool)) is not None)
            each.show_state(words.tool_detail(battle, self._me, tool), turn.is_open and tool == chosen, reaches)
            each.setEnabled(self.scene.can_move and turn.is_open)

    def _end_turn(self) -> None:
        self.move_chosen.emit(str(self.turn.move(self.bench.finished_ops())))

    def _switch_mode(self) -> None:
        self.preset_wanted.emit("skirmish" if isinstance(self.scene.seen, MissionBattle) else "missions")

    # Once a step

    @property
    def _me(self) -> int:
        """Whose cards are in the hand."""
        people = [seat for seat, side in enumerate(self.scene.sides) if not side.is_elsewhere]
        if isinstance(self.scene.seen, MissionBattle):
            return 0
        return people[0] if len(people) == 1 else self.turn.battle.mover

    def draw_scene(self) -> None:
        scene = self.scene
        landed = scene.event(AttackLanded)
        moved = scene.event(Moved)
        self._is_holding_fire = False
        self._is_landing = landed is not None and self.reveal.keeps_secret
        self.odds.plot.forget_pointer()
        self._lay_out_step()
        walk = (moved.seat, moved.origin) if moved and scene.watched_a_move_by(moved.seat) else None
        self.field.play(walk, Barrage(landed) if landed and self._is_landing else None)
        if self._is_landing:
            self.draw_note(Note(*words.status(scene, self.turn, ())))

    def draw_settled(self) -> None:
        if self._is_landing:
            self._is_landing = False
            self._lay_out_step()
        battle = self.scene.seen
        if self._is_guided and not isinstance(battle, MissionBattle) and battle.round > guide.LAST_ROUND:
            self.guide_finished.emit()

    def _lay_out_step(self) -> None:
        scene = self.scene
        landed = scene.event(AttackLanded)
        made = scene.event(Attacked) or landed
        battle = staging.before_the_landing(scene, landed) if landed and self._is_landing else scene.seen
        here = battle.fighters[battle.mover].cell
        is_open = self.shows_a_choice and not self._is_landing
        self.turn = (
            Turn.standing_on(battle, here) if is_open else Turn(battle, here, made.attack if made else None, False)
        )
        said = staging.latest_remark(
            replace(scene, history=scene.history[:-1], awaiting=made.attack.job())
            if made and self._is_landing
            else scene
        )
        self._moods = {said[0]: said[1].mood} if said else {}
        self.field.show_battle(battle)
        self.field.setAccessibleDescription(staging.field_in_words(scene, battle))
        self.round_card.show_lines(*staging.round_lines(battle))
        self.roster.show_rivals(
            staging.rivals_of(scene, battle, self._me, said), scene.just_happened and bool(scene.history)
        )
        is_mission = isinstance(battle, MissionBattle)
        self.missions_button.setText(tr("Play a skirmish") if is_mission else tr("Missions"))
        self.missions_button.setToolTip(
            plain_tip(tr("Starts a new game. An unfinished one is kept under Open earlier work."))
        )
        self._take_up(self.turn)
        self._show_field(())

    # After every change of the draft

    def _show_field(self, ops: Ops) -> None:
        scene = self.scene
        has_landed = scene.event(AttackLanded) is not None and not self._is_landing
        turn = replace(self.turn, attack=None) if has_landed and not self.turn.is_open else self.turn
        losses = {} if self._is_landing else staging.loss_tags(scene)
        tags = {**losses, **staging.forecast_tags(turn, ops)}
        self.field.show_turn(staging.figures_of(scene, turn, ops, self._moods), self._marks, tags)

    def draw_draft(self) -> None:
        turn = self.turn
        shown = self.bench.draft.shown
        attack = turn.armed(shown)
        arrows = tray.arrows_of(turn, shown)
        self._show_field(shown)
        self.bench.show_states(arrows, tray.captions_of(turn, arrows))
        is_open = self.box.isChecked() and attack is not None
        self.whole_circuit.setVisible(is_open)
        if attack and is_open:
            made = None if turn.is_open else self.scene.event(Attacked) or self.scene.event(AttackLanded)
            self.whole_circuit.show_attack(attack, made.seat if made else turn.battle.mover)
        is_in_view = self._marks.strike is not None and not is_open and self.stage.isVisibleTo(self)
        self.ribbon.announce(combo_of(attack) if is_in_view else None)
        self.show_status(*words.status(self.scene, turn, shown))
        self._show_guide()

    @property
    def _is_guided(self) -> bool:
        return self.scene.guided and isinstance(self.scene.seen, Skirmish) and not self.has_left_guide

    def _show_guide(self) -> None:
        is_free = not (self._is_landing or self.takeover.note or self.is_hinting or self.box.isChecked())
        is_due = self._is_guided and is_free and self.scene.can_move and self.stage.isVisibleTo(self)
        lesson = guide.lesson_for(self.turn, self.bench.draft.ops) if is_due else None
        self.tour.point(self._pointing_for(lesson) if lesson else None)
        self.tour.skip.setVisible(lesson is not None)
        if lesson:
            self.put_ribbon(is_low=True)

    def _pointing_for(self, lesson: guide.Lesson) -> Pointing:
        if lesson.points_at_button:
            button = self.place_of(self.buttons).topRight() + QPointF(-24, 16)
            return Pointing(lesson.text, button, button - QPointF(-10, 90), has_ring=False)
        if lesson.card is None or lesson.wire is None:
            return Pointing(lesson.text)
        return Pointing(lesson.text, self.bench.next_slot(lesson.wire), self.top_of_card(lesson.card) + QPointF(0, 20))

    def note(self) -> Note:
        if self.mark:
            return self.mark.note()
        if bar := self.odds.plot.pointed:
            return Note("", bar.tip)
        return words.note(self.scene, self.turn, self.bench.draft.shown, self.bench.draft.edit)

    def chart(self) -> Chart:
        turn = self.turn
        sides = lineup(self.scene.sides)
        attack = turn.armed(self.bench.draft.shown)
        landed = self.scene.event(AttackLanded)
        if attack is None:
            return Chart(tr("Damage"), empty_text=tr("Aim a weapon to see its odds.") if turn.is_open else "")
        if turn.is_open or not (self.shots and self.shots.taken):
            preview = self.bench.draft.preview
            return charts.odds_chart(turn.battle, sides, attack, turn.armed(preview.before) if preview else None)
        if self._is_landing and not isinstance(attack, Volley):
            return self.shown_chart  # under the classic rules, the full counts are the damage itself
        if landed and not self._is_landing:
            return charts.landed_chart(sides, landed, self.shots)
        return charts.shots_chart(sides, attack, self.shots)

    def game_actions(self) -> Sequence[Action]:
        can_move = self.scene.can_move
        if not (can_move and self.turn.attack):
            is_stuck = isinstance(self.turn.battle, MissionBattle)
            return (
                Action("end", tr("Give up") if is_stuck else tr("End turn"), self._end_turn, not is_stuck, can_move),
            )
        label, detail = words.fire_label(self.turn.attack)
        return (Action("end", label, self._end_turn, primary=True, detail=detail),)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        number = event.key() - Qt.Key.Key_1
        if 0 <= number < len(TOOLS):
            self.choose_tool(TOOLS[number])
        elif event.text().isalpha() and self.field.hasFocus():  # a card's letter is meant for the bench
            self.bench.editor.setFocus(Qt.FocusReason.TabFocusReason)
            QApplication.sendEvent(self.bench.editor, event)
        else:
            super().keyPressEvent(event)

    def circuit_for_lab(self) -> tuple[Setup, Ops]:
        attack = self.turn.armed(self.bench.draft.ops)
        if attack is None:
            raise BadInput(tr("Aim a weapon first: only an attack has a circuit."))
        return wiring.attack_setup(attack, self.turn.battle.mover), ()

    def gates_of(self, move: Move) -> Ops:
        """Takes up the move's place and aim, since its cards mean nothing without them."""
        self._take_up(Turn.of(self.scene.seen, move))
        self.bench.draft.changed.emit()
        return self.turn.ops(move.cards, move.shield)

    def perform(self, move: Move) -> None:
        self.reveal.skip()
        self.place_gates(move)
        self.buttons.press("end")
