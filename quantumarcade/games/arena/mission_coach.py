"""The coach of a mission, which is small enough to solve exactly."""

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck, Scale, as_sentence, paragraph
from quantumarcade.games.arena.moves import Move
from quantumarcade.games.arena.skirmish.campaign import MissionBattle, best_turn
from quantumarcade.games.arena.turn_words import describe_place, describe_turn
from quantumarcade.text import Message, message, percent


class MissionCoach(Coach[MissionBattle, Move]):
    scale = Scale(
        message("Chance to win"), message("Exact, without noise."), negligible=0.01, is_chance=True, fewest_rated=1
    )

    def choose(self, seen: MissionBattle, dice: Dice) -> Move:
        return best_turn(seen)

    def advise(self, seen: MissionBattle, move: Move) -> Advice:
        odds = message("That wins {chance} of the time.", chance=percent(seen.chance_to_win(seen.attack_of(move))))
        reason = paragraph(as_sentence(self.describe(seen, move)), odds)
        return Advice(message(seen.mission.hint), describe_place(move), reason)

    def appraise(self, seen: MissionBattle, played: Move, dice: Dice) -> Appraisal[Move]:
        moves = (best_turn(seen), played)
        return Appraisal({move: seen.chance_to_win(seen.attack_of(move)) for move in moves}, is_exact=True)

    def luck(self, before: MissionBattle, after: MissionBattle, seat: int, so_far: float) -> Luck | None:
        if seat:
            return None
        chance = before.chance_to_win(before.pending)
        if after.is_won:
            return Luck(chance, 1, message("Enough pellets hit"), chance)
        return Luck(chance, 0, message("Too few pellets hit"), 1 - chance)

    def describe(self, seen: MissionBattle, move: Move) -> Message:
        return describe_turn(seen, move)

    def amount(self, prospects: float) -> str:
        return percent(prospects)
