"""The coach of the classic rules. Prospects are the lead over the average rival that this round should leave."""

from statistics import fmean

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck, Scale, as_sentence, comma_list, paragraph
from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.monopoly.bot import hard_bot
from quantumarcade.games.monopoly.market import WIDTH, Market, Play
from quantumarcade.games.monopoly.money import gain, money
from quantumarcade.games.monopoly.odds import expected_gain, landing_odds
from quantumarcade.games.monopoly.search import Search
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import Message, message

_NODES = 80_000


def _lead(wallets: dict[int, float], seat: int) -> float:
    return wallets[seat] - fmean(wallet for each, wallet in wallets.items() if each != seat)


def _expected_lead(market: Market, seat: int) -> float:
    return _lead({each: market.merchants[each].wallet + expected_gain(market, each) for each in market.trading}, seat)


def _idea_and_effect(market: Market, play: Play) -> tuple[Message, Message]:
    seat = play.gateway
    is_own = seat == market.mover
    sign = 1 if is_own else -1  # a rival's gain is the mover's loss
    old = expected_gain(market, seat)
    new = expected_gain(market, seat, play)
    gains = {"old": gain(old), "new": gain(new)}
    if sign * (new - old) > 0:
        if is_own:
            idea = message("One card can steer you towards richer squares.")
        else:
            idea = message("One card can steer a rival towards poorer squares.")
        return idea, message("The expected gain there goes from {old} to {new}.", **gains)
    if old != new:
        idea = message("Give up a little now, to keep the better of the cards that follow.")
        return idea, message(
            "The expected gain there goes from {old} to {new}, but no other card does better.", **gains
        )

    def best_h(*plays: Play) -> int:
        follow_ups = (expected_gain(market, seat, *plays, Play(seat, Op("h", qubit))) for qubit in range(WIDTH))
        return max(follow_ups, key=lambda amount: sign * amount)

    is_last = len(market.played) + 1 == market.turns
    if not is_last and sign * (best_h(play) - best_h()) > 0:
        idea = message("Set a trap: a change of phase shows nothing until an H follows.")
        gains = {"old": gain(best_h()), "new": gain(best_h(play))}
        return idea, message("No odds move yet, but an H there would then be worth {new}, not {old}.", **gains)
    idea = message("Nothing gains just now, so spend a card where it can't be used against you.")
    return idea, message("It leaves the odds alone, and keeps your better cards.")


def _payout(before: Market, after: Market, merchant: int, reader: int) -> Message:
    amount = gain(before.board[after.merchants[merchant].square])
    if merchant == reader:
        return message("you {amount}", amount=amount)
    return message("{letter} {amount}", letter=seat_letter(merchant), amount=amount)


class ClassicCoach(Coach[Market, Play]):
    scale = Scale(
        message("Your expected lead"),
        message("Over the average rival, at the round's end. Cards yet to be drawn make early figures estimates."),
        negligible=20,
        blunder=200,
    )

    def choose(self, seen: Market, dice: Dice) -> Play:
        return hard_bot(seen, dice)

    def advise(self, seen: Market, move: Play) -> Advice:
        idea, effect = _idea_and_effect(seen, move)
        qubit = move.op.target
        if move.gateway == seen.mover:
            place = message("Look at q{qubit} of your own gateway.", qubit=qubit)
        else:
            place = message("Look at q{qubit} of {letter}'s gateway.", qubit=qubit, letter=seat_letter(move.gateway))
        return Advice(idea, place, paragraph(as_sentence(self.describe(seen, move)), effect))

    def appraise(self, seen: Market, played: Play, dice: Dice) -> Appraisal[Play]:
        gains, is_whole = Search(seen, float, 0, _NODES).gains(played)
        lead = _expected_lead(seen, seen.mover)
        cards_to_go = seen.turns - len(seen.played)
        # With two merchants and two cards to go, no card drawn from now on is played in this round.
        foreseeable = 2 if len(seen.trading) == 2 else 1
        is_exact = is_whole and cards_to_go <= foreseeable
        return Appraisal({play: lead + each for play, each in gains.items()}, is_exact)

    def luck(self, before: Market, after: Market, seat: int, so_far: float) -> Luck | None:
        if seat not in before.trading:
            return None
        expected = _expected_lead(before, seat)
        lead = _lead({each: after.merchants[each].wallet for each in before.trading}, seat)
        payouts = [_payout(before, after, each, seat) for each in before.trading]
        event = message("Round {round} paid {payouts}", round=before.round, payouts=comma_list(*payouts))
        # The draw's chance is named only if it was the player's own landing that made the difference.
        square = after.merchants[seat].square
        was_own = (before.board[square] - expected_gain(before, seat)) * (lead - expected) > 0
        chance = landing_odds(before)[seat][square] if was_own else None
        return Luck(expected, lead, event, chance)

    def describe(self, seen: Market, move: Play) -> Message:
        gate = gate_list([move.op])
        if move.gateway == seen.mover:
            return message("{gate} on your own gateway", gate=gate)
        return message("{gate} on {letter}'s gateway", gate=gate, letter=seat_letter(move.gateway))

    def amount(self, prospects: float) -> str:
        return money(prospects)
