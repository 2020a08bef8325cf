"""One step of a drag that changes the preview: from the mouse event to the repainted window."""

import time
from statistics import median, quantiles

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from quantumarcade.games import GAMES
from quantumarcade.games.blackjack.odds import odds_of
from quantumarcade.games.blackjack.run.charms import ENTANGLEMENT, GLOW, INTERFERENCE, SUPERPOSITION
from quantumarcade.games.blackjack.run.circuit import odds, state_after
from quantumarcade.games.blackjack.run.gate_cards import H, without
from quantumarcade.games.blackjack.run.state import Phase
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.games.monopoly.odds import odds_and_arrows
from quantumarcade.games.monopoly.view.ghosts import amplitudes
from quantumarcade.quantum.circuit import parse_op
from quantumarcade.quantum.exact import _group_state
from quantumarcade.ui.lab.page import _analyse
from tests.benchmarks.window import running_arcade
from tests.driving import drawn, scripted
from tests.games.arena.battles import skirmish
from tests.games.connect_four.positions import MIDDLE_GAME, PEOPLE, crowded
from tests.games.monopoly.towns import idle_rounds, landlords
from tests.games.teleport.rallies import bluff
from tests.learn.lessons import Learner
from tests.runs import lucky_run

PAYING = {SUPERPOSITION, INTERFERENCE, ENTANGLEMENT, GLOW}


def costliest_run():
    """Its preview needs a density matrix for the boss's noise, and a look at each gate for the charms' pay."""

    def is_costly(run):
        is_noisy = run.phase is Phase.CHOOSING and run.rule.error
        return is_noisy and H in run.gates and len(PAYING.intersection(run.charms)) >= 2

    return next(match for seed in range(1000) if is_costly((match := lucky_run(is_costly, seed=seed)).state))


def time_drag(arcade, name, gate, slots):
    arcade.hold(arcade.tile(gate), slots[-1])
    times = []
    for step in range(300):
        shown = arcade.bench.draft.shown
        _group_state.cache_clear()
        odds_of.cache_clear()
        odds.cache_clear()
        state_after.cache_clear()
        outlook.cache_clear()
        _analyse.cache_clear()
        odds_and_arrows.cache_clear()
        amplitudes.cache_clear()
        started = time.perf_counter()
        arcade.move(slots[step % len(slots)])
        QApplication.processEvents()
        times.append((time.perf_counter() - started) * 1000)
        assert arcade.bench.draft.shown != shown
    arcade.key(Qt.Key.Key_Escape)
    arcade.release(slots[0])
    print(f"{name}: median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms")


def run():
    with running_arcade() as arcade:
        arcade.services.player.history.set_guided(tuple(GAMES))
        for name, gates in (("5 gates", ()), ("24 gates", ("t", "ry(0.4)", "s", "rx(1)"))):
            arcade.start(scripted("blackjack", drawn(0b11010, 0b01101)))
            for op in [parse_op(f"{gate}:{wire}") for gate in gates for wire in range(5)][:19]:
                arcade.bench.place(op)
            slots = [arcade.slot(wire, 1 + column) for column in range(3) for wire in range(5)]
            time_drag(arcade, f"QuHackJack, 5 qubits, {name} and the one dragged", "h", slots)
        arcade.start(match := costliest_run())
        for wire, card in enumerate(without(match.state.gates, (H,))):
            arcade.bench.place(card.on(*((wire + each) % 5 for each in range(card.width))))
        charms = ", ".join(map(str, match.state.charms))
        name = f"QuHackJack's run, under {match.state.boss.id} with {charms}, a whole hand of gates"
        time_drag(arcade, name, "h", [arcade.slot(wire) for wire in range(5)])
        arcade.start(crowded(20))
        arcade.bench.editor.verticalScrollBar().setValue(0)
        time_drag(arcade, "Connect Four, 20 pairs with Ry and CX", "h", [arcade.slot(wire) for wire in range(1, 6)])
        splits = ("split 2 3", "split 5 6", "split 4 6", "split 1 2")
        arcade.start(scripted("connect_four", *MIDDLE_GAME, *splits, seats=PEOPLE, clock=5))
        time_drag(arcade, "Connect Four's clock, 4 pairs", "h", [arcade.slot(wire) for wire in range(4)])
        arcade.start(landlords(*idle_rounds(2, 4), seats=["human", *["easy"] * 3]))
        arcade.bench.place(parse_op("h:0"), parse_op("x:1"))
        time_drag(arcade, "Landlords, four seats", "h", [arcade.slot(wire) for wire in (1, 2, 6, 7, 8)])
        arcade.start(skirmish(seats=["human", *["easy"] * 5], map="crossing"))
        time_drag(
            arcade, "A skirmish of six", "h", [arcade.slot(wire) for wire in range(len(arcade.view.turn.wires) + 1)]
        )
        arcade.start(bluff())
        arcade.bench.place(parse_op("x:0"))
        time_drag(arcade, "Bluff, a second card", "h", [arcade.slot(0, column) for column in range(2)])
        arcade.start(scripted("monopoly", seats=PEOPLE * 2, deal="h"))
        time_drag(arcade, "Classic Monopoly, four seats", "h", [arcade.slot(wire) for wire in range(6)])
        learner = Learner(arcade)
        learner.open("secret")
        learner.build("h:0 h:1 h:3 box h:0")
        time_drag(arcade, "A lesson with four cases", "h", [arcade.slot(wire) for wire in range(4)])
