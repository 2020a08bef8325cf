"""Quantum Monopoly's coach. Prospects are the lead over the average rival that this round should leave."""

from statistics import fmean

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Luck, Scale
from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.monopoly.bot import hard_bot
from quantumarcade.games.monopoly.money import gain, money
from quantumarcade.games.monopoly.odds import expected_gain, landing_odds
from quantumarcade.games.monopoly.rules import WIDTH, Market, Play
from quantumarcade.games.monopoly.search import Search
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import phrase, tr

_NODES = 80_000


def _lead(wallets: dict[int, float], seat: int) -> float:
    return wallets[seat] - fmean(wallet for each, wallet in wallets.items() if each != seat)


def _expected_lead(market: Market, seat: int) -> float:
    return _lead({each: market.merchants[each].wallet + expected_gain(market, each) for each in market.trading}, seat)


def _gateway(market: Market, play: Play) -> str:
    is_own = play.gateway == market.mover
    return tr("your own gateway") if is_own else tr("{letter}'s gateway", letter=seat_letter(play.gateway))


class MonopolyCoach:
    scale = Scale(
        phrase("Your expected lead"),
        phrase("Over the average rival, at the round's end. Cards yet to be drawn make early figures estimates."),
        trifle=20,
    )

    def choose(self, seen: Market, dice: Dice) -> Play:
        return hard_bot(seen, dice)

    def advise(self, seen: Market, move: Play) -> Advice:
        seat, is_own = move.gateway, move.gateway == seen.mover
        old, new = expected_gain(seen, seat), expected_gain(seen, seat, move)
        sign = 1 if is_own else -1

        def best_h(*plays: Play) -> int:
            follow_ups = (expected_gain(seen, seat, *plays, Play(seat, Op("h", qubit))) for qubit in range(WIDTH))
            return max(follow_ups, key=lambda amount: sign * amount)

        is_last = len(seen.played) + 1 == seen.turns
        if sign * (new - old) > 0:
            idea = (
                tr("One card can steer you towards richer squares.")
                if is_own
                else tr("One card can steer a rival towards poorer squares.")
            )
            effect = tr("The expected gain there goes from {old} to {new}.", old=gain(old), new=gain(new))
        elif old != new:
            idea = tr("Give up a little now, to keep the better of the cards that follow.")
            effect = tr(
                "The expected gain there goes from {old} to {new}, but no other card does better.",
                old=gain(old),
                new=gain(new),
            )
        elif not is_last and sign * (best_h(move) - best_h()) > 0:
            idea = tr("Set a trap: a change of phase shows nothing until an H follows.")
            effect = tr(
                "No odds move yet, but an H there would then be worth {new}, not {old}.",
                new=gain(best_h(move)),
                old=gain(best_h()),
            )
        else:
            idea = tr("Nothing gains just now, so spend a card where it can't be used against you.")
            effect = tr("It leaves the odds alone, and keeps your better cards.")
        place = tr("Look at q{qubit} of {gateway}.", qubit=move.op.target, gateway=_gateway(seen, move))
        return Advice(idea, place, f"{self.describe(seen, move)}. {effect}")

    def appraise(self, seen: Market, played: Play, dice: Dice) -> Appraisal:
        gains, is_whole = Search(seen, float, 0, _NODES).gains(played)
        lead, left = _expected_lead(seen, seen.mover), seen.turns - len(seen.played)
        # With two merchants and two cards to go, no card drawn from now on is played in this round.
        is_exact = is_whole and left <= (2 if len(seen.trading) == 2 else 1)
        return Appraisal({play: lead + each for play, each in gains.items()}, is_exact)

    def luck(self, before: Market, after: Market, seat: int, so_far: float) -> Luck | None:
        if seat not in before.trading:
            return None
        lead, square = (
            _lead({each: after.merchants[each].wallet for each in before.trading}, seat),
            after.merchants[seat].square,
        )
        gains = ", ".join(
            f"{tr('you') if each == seat else seat_letter(each)} {gain(before.board[after.merchants[each].square])}"
            for each in before.trading
        )
        expected, chance = _expected_lead(before, seat), landing_odds(before)[seat][square]
        # The draw's chance is named only if it was the player's own landing that made the difference.
        was_own = (before.board[square] - expected_gain(before, seat)) * (lead - expected) > 0
        return Luck(
            expected,
            lead,
            tr("Round {round} paid {gains}", round=before.round, gains=gains),
            chance if was_own else None,
        )

    def describe(self, seen: Market, move: Play) -> str:
        return tr("{gate} on {gateway}", gate=gate_list([move.op]), gateway=_gateway(seen, move))

    def amount(self, prospects: float) -> str:
        return money(prospects)


COACH = MonopolyCoach()
