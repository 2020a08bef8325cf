"""The coach of landlords. It judges a plan by what its maker could know: the rivals' habits, and never their plans."""

import math
from functools import lru_cache
from itertools import product
from statistics import fmean

import numpy as np

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Fault, Luck, Scale, paragraph
from quantumarcade.games.monopoly.landlords.blows import Stance, blows_in, stance_of
from quantumarcade.games.monopoly.landlords.duel import payoffs, prospects, prospects_by_squares, repertoire_of
from quantumarcade.games.monopoly.landlords.habits import gains, likely_plans
from quantumarcade.games.monopoly.landlords.plans import Plan
from quantumarcade.games.monopoly.landlords.routes import ATTACKS, Numbers, Repertoire, landing_odds, plans_with
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.landlords.trips import after_trips, trips_to
from quantumarcade.games.monopoly.market import WIDTH
from quantumarcade.games.monopoly.money import gain, money
from quantumarcade.games.monopoly.odds import odds_and_arrows
from quantumarcade.games.monopoly.squares import SQUARE_NAMES, WIRE_NAMES, address
from quantumarcade.text import Message, message, percent

_STRONG_HABIT = 0.4  # a guess at one sabotage that is worth telling


def _worths(town: Town, plans: tuple[Plan, ...]) -> Numbers:
    """The prospects to expect, over the rivals and over what each is likely to do."""
    me = town.me
    by_rival = []
    for rival in town.rivals_of(me):
        ours = Repertoire(plans, town.landlords[me].square, rival)
        table = payoffs(ours, repertoire_of(town, rival, me), prospects_by_squares(town.this_round, me, rival))
        by_rival.append(table @ likely_plans(town, rival, me))
    worths: Numbers = np.mean(by_rival, axis=0).round(6)
    return worths


@lru_cache(maxsize=16)
def _best_plan(town: Town) -> Plan:
    every = (plan for rival in town.rivals_of(town.me) for plan in plans_with(town.hand, rival))
    plans = tuple(sorted(dict.fromkeys(every), key=lambda plan: plan.cards.total()))
    return plans[int(_worths(town, plans).argmax())]


def _odds(town: Town, plan: Plan) -> Numbers:
    """By square, if nobody sabotages."""
    odds: Numbers = landing_odds(plan, town.landlords[town.me].square)[0]
    return odds


def _goal(town: Town, plan: Plan) -> int:
    """The square that pays most, of those that the plan may reach."""
    return int(np.where(_odds(town, plan) > 0, gains(town, town.me), -np.inf).argmax())


def _threats(town: Town) -> Numbers:
    """The chance of each attack, from the average rival."""
    me = town.me
    by_rival = [
        np.bincount(repertoire_of(town, rival, me).attacks, likely_plans(town, rival, me), len(ATTACKS))
        for rival in town.rivals_of(me)
    ]
    threats: Numbers = np.mean(by_rival, axis=0)
    return threats


def _idea(town: Town, plan: Plan) -> Message:
    threats = _threats(town)
    feared = ATTACKS[int(threats.argmax())]
    shields = [wire for wire in range(WIDTH) if stance_of(plan, wire) is Stance.SHIELDED]
    if feared and threats.max() > _STRONG_HABIT:
        habit = message(
            "Expect {card} on your {wire}, judging by the earlier rounds.",
            card=feared.label,
            wire=message(WIRE_NAMES[feared.target]),
        )
        if feared.name == "x" and feared.target in shields:
            return paragraph(habit, message("An H on each side of the column blocks an X."))
        if feared.name == "z" and feared.target not in shields:
            return paragraph(habit, message("A Z can't hurt a wire that has no H."))
        return paragraph(habit, message("Choose a route that ends well even if that card hits."))
    if any(stance_of(plan, wire) is Stance.GAMBLE for wire in range(WIDTH)):
        return message("After a lone H a wire reads 50/50, whatever sabotage hits it. That suits two good squares.")
    if shields:
        return message("Ask where one flipped bit would send you, and shield the wires where that would cost most.")
    return message("Go where even one flipped bit would leave you well off.")


def _sabotage(town: Town, plan: Plan) -> Message:
    if plan.sabotage is None:
        return message("Keep every card for yourself.")
    op = plan.sabotage.op
    card = {"card": op.label, "wire": message(WIRE_NAMES[op.target])}
    if len(town.trading) == 2:
        return message("Throw {card} at your rival's {wire}.", **card)
    square = message(SQUARE_NAMES[town.landlords[plan.sabotage.victim].square])
    return message("Throw {card} at the {wire} of the rival in {square}.", square=square, **card)


def _lead(town: Town, seat: int) -> float:
    return fmean(prospects(town, seat, rival) for rival in town.rivals_of(seat))


class LandlordsCoach(Coach[Town, Plan]):
    scale = Scale(
        message("Your expected lead"),
        message("Over the average rival, with the rent still to come. Rivals' plans are guessed from their habits."),
        negligible=40,
        blunder=240,
    )

    def choose(self, seen: Town, dice: Dice) -> Plan:
        return _best_plan(seen)

    def advise(self, seen: Town, move: Plan) -> Advice:
        goal = _goal(seen, move)
        square = {"square": message(SQUARE_NAMES[goal]), "address": address(goal)}
        place = message("Aim for {square}, at {address}.", **square)
        route = message(
            "Unless a sabotage hits, this reaches {square} {chance} of the time, for {sum}.",
            square=square["square"],
            chance=percent(_odds(seen, move)[goal]),
            sum=gain(gains(seen, seen.me)[goal]),
        )
        return Advice(_idea(seen, move), place, paragraph(route, _sabotage(seen, move)))

    def fault(self, seen: Town, played: Plan, best: Plan) -> Fault:
        """It names the part that cost most: the goal, the defence or the sabotage."""
        pays = gains(seen, seen.me)
        with_best_sabotage = Plan(played.before, played.after, best.sabotage)
        as_played, half_mended, mended = _worths(seen, (played, with_best_sabotage, best))
        if half_mended - as_played > mended - half_mended:
            missed = message("A better sabotage was on offer.")
            return Fault(paragraph(missed, _sabotage(seen, best)))
        if (_odds(seen, best) - _odds(seen, played)) @ pays > (mended - half_mended) / 2:
            return Fault(
                message(
                    "Your route was worth {played}, and {square} paid {best}.",
                    played=gain(float(_odds(seen, played) @ pays)),
                    square=message(SQUARE_NAMES[_goal(seen, best)]),
                    best=gain(pays[_goal(seen, best)]),
                )
            )
        return Fault(_idea(seen, best))

    def appraise(self, seen: Town, played: Plan, dice: Dice) -> Appraisal[Plan]:
        plans = (played, _best_plan(seen))
        return Appraisal(dict(zip(plans, _worths(seen, plans).tolist(), strict=True)), is_exact=False)

    def luck(self, before: Town, after: Town, seat: int, so_far: float) -> Luck | None:
        if seat not in before.trading:
            return None
        odds = {each: odds_and_arrows(before.revealed_gateway(each))[0] for each in before.trading}

        def lead(squares: dict[int, int]) -> float:
            return _lead(after_trips(before, trips_to(before, squares)), seat)

        def chance(squares: dict[int, int]) -> float:
            return math.prod(odds[each][square] for each, square in squares.items())

        possible = ([square for square, share in enumerate(each) if share > 1e-9] for each in odds.values())
        landings = (dict(zip(odds, squares, strict=True)) for squares in product(*possible))
        expected = sum(chance(squares) * lead(squares) for squares in landings)
        landed = {each: after.landlords[each].square for each in before.trading}
        fields = {"round": before.round, "square": message(SQUARE_NAMES[landed[seat]])}
        if any(blow.victim == seat and blow.effect.is_hit for blow in blows_in(before)):
            event = message("In round {round}, a sabotage knocked you to {square}", **fields)
        else:
            event = message("In round {round}, you landed in {square}", **fields)
        return Luck(expected, lead(landed), event, chance(landed))

    def describe(self, seen: Town, move: Plan) -> Message:
        square = message(SQUARE_NAMES[_goal(seen, move)])
        is_gamble = _odds(seen, move).max() < 1
        if move.sabotage is None:
            if is_gamble:
                return message("A gamble on {square}, with no sabotage", square=square)
            return message("To {square}, with no sabotage", square=square)
        fields = {
            "square": square,
            "card": move.sabotage.op.label,
            "wire": message(WIRE_NAMES[move.sabotage.op.target]),
        }
        if is_gamble:
            return message("A gamble on {square}, with {card} at a {wire}", **fields)
        return message("To {square}, with {card} at a {wire}", **fields)

    def amount(self, prospects: float) -> str:
        return money(prospects)
