from quantumarcade.engine.rules import Rules, Transition, Turn
from quantumarcade.quantum.circuit import Circuit
from quantumarcade.quantum.measurement import Measure


class ToyRules(Rules):
    """A state is the seat to move, a total, and whether a measurement is due."""

    def start(self, options, seats, setup, dice):
        return (0, 0, False)

    def awaiting(self, state):
        return Measure(Circuit(1)) if state[2] else Turn(state[0])

    def observe(self, state, seat):
        return state

    def check(self, seen, move):
        pass

    def play(self, state, move, dice):
        gain = dice.below(1000) if move == "roll" else 1
        return Transition((1 - state[0], state[1] + gain, move == "measure"))

    def resolve(self, state, result, dice):
        return Transition((*state[:2], False))

    def parse_move(self, text):
        return text

    def scores(self, state):
        return (state[1], 0)


RULES = ToyRules()
