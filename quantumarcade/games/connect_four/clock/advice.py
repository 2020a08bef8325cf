"""What the coach says of gates and the clock."""

from quantumarcade.engine.coaching import paragraph
from quantumarcade.games.connect_four.board import halves, owner_of, pair_name
from quantumarcade.games.connect_four.clock.pairs import State, after_gate, states_of
from quantumarcade.games.connect_four.rules import Place, Position
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import Message, message, plural_message


def gate_idea(position: Position, gate: Op) -> Message:
    """Why to look for a gate, without saying which."""
    if position.countdown == 1:
        return message("You have the last gate before the measurement, and nobody can answer it.")
    if owner_of(position.board, gate.target) == position.mover:
        return message("A gate can steer one of your pairs before the clock runs out.")
    return message("Gates work on your rival's pairs too.")


def gate_effect(position: Position, gate: Op) -> Message:
    states = states_of(position)
    before = states[gate.target]
    after = after_gate(states, gate)[gate.target]
    cells = halves(position.board)[gate.target]
    pair = pair_name(gate.target)
    if after == before:
        return message("{gate} changes nothing on pair {pair} just now.", gate=gate.label, pair=pair)
    if after.is_settled:
        column = cells[after][0] + 1
        if before.is_settled:
            return message("X swaps pair {pair} to its half in column {column}.", pair=pair, column=column)
        return message("H settles pair {pair} on its half in column {column}.", pair=pair, column=column)
    if before.is_settled:
        return message("H makes pair {pair} 50/50 again.", pair=pair)
    column = cells[after == State.MINUS][0] + 1
    return message(
        "Z leaves pair {pair} at 50/50, but an H would now settle it in column {column}.", pair=pair, column=column
    )


def split_advice(position: Position) -> tuple[Message, Message]:
    """The idea and the effect of a split that neither blocks nor threatens."""
    if position.countdown == 1:
        idea = message("The measurement comes straight after this move.")
        return idea, message("No gate can reach the new pair, so each half stays half of the time.")
    idea = message("A split keeps two cells open, and your rival must allow for both.")
    if position.last_mover == position.mover:
        return idea, message("You have the last gate before the measurement, and may use it on the new pair.")
    return idea, message("Your rival has the last gate before the measurement, but can use it on only one pair.")


def with_gate_and_clock(position: Position, move: Place, effect: Message) -> Message:
    """A placing's effect, after the gate's and before the time that is left."""
    sentences = [gate_effect(position, move.gate)] if move.gate else []
    sentences.append(effect)
    if left := position.countdown - 1:
        sentences.append(
            plural_message("The clock then has {count} move left.", "The clock then has {count} moves left.", left)
        )
    return paragraph(*sentences)
