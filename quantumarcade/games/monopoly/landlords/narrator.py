"""The events of landlords, in words."""

from collections.abc import Sequence

from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Mood
from quantumarcade.engine.events import Event
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.monopoly.landlords.blows import Blow, Effect, blows_in
from quantumarcade.games.monopoly.landlords.events import PlansRevealed, RichestLandlord, RoundMeasured
from quantumarcade.games.monopoly.landlords.routes import landing_odds
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.landlords.trips import Business, Trip
from quantumarcade.games.monopoly.money import money
from quantumarcade.games.monopoly.squares import SQUARE_NAMES, WIRE_NAMES
from quantumarcade.text import phrase, tr

HABITS = {
    PIP: phrase("I wander about, and throw my X at a top wire. Always!"),
    BOLT: phrase("I guard against whatever hit me last time."),
    DUCHESS: phrase("I go to the richest square, well shielded."),
    WATCHER: phrase("I learn your habits. I have none of my own."),
}
EFFECTS = {
    Effect.X_HIT: phrase("It had no H shield, so its bit flipped."),
    Effect.X_BLOCKED: phrase("H had split it into two ghosts, so the X only swapped them."),
    Effect.Z_HIT: phrase("That turned one ghost's arrow, so the second H merged them on the wrong square."),
    Effect.Z_BLOCKED: phrase("It was a plain 0 or 1, which a Z can't change."),
    Effect.WASTED: phrase("Its odds were 50/50 anyway."),
    Effect.CANCELLED: phrase("The same card came twice, and the two cancelled."),
}
_MY_BLOWS = {
    Effect.X_HIT: (phrase("My X flipped the {wire}!"), Mood.HAPPY),
    Effect.X_BLOCKED: (phrase("An H shield blocked my X."), Mood.WORRIED),
    Effect.Z_HIT: (phrase("My Z broke the shield on the {wire}!"), Mood.HAPPY),
    Effect.Z_BLOCKED: (phrase("My Z found no shield to break."), Mood.WORRIED),
    Effect.WASTED: (phrase("I wasted a card on a 50/50 wire."), Mood.CALM),
    Effect.CANCELLED: (phrase("A twin of my card undid it."), Mood.WORRIED),
}
_ESCAPES = {
    Effect.X_BLOCKED: phrase("My H shield blocked that X."),
    Effect.Z_BLOCKED: phrase("That Z found no shield to break."),
}
# For the only person at the table, for anybody else, and in a bot's own mouth.
_TRIPS = {
    Business.NONE: (
        phrase("You stayed in {square}, and earned nothing."),
        phrase("{name} stayed in {square}."),
        phrase("I got nowhere."),
    ),
    Business.CLAIM: (
        phrase("You claimed {square}, worth {sum}."),
        phrase("{name} claimed {square}, worth {sum}."),
        phrase("{square} is mine!"),
    ),
    Business.SHARE: (
        phrase("You had to share {square}: {sum}, and no deed."),
        phrase("{name} had to share {square}: {sum}, and no deed."),
        phrase("I had to share {square}."),
    ),
    Business.BUILD: (
        phrase("You built a house in {square}, worth {sum}."),
        phrase("{name} built a house in {square}, worth {sum}."),
        phrase("I built a house in {square}."),
    ),
    Business.RENT: (
        phrase("You paid {sum} rent in {square}."),
        phrase("{name} paid {sum} rent in {square}."),
        phrase("I had to pay {sum} rent."),
    ),
}


def word_throw(blow: Blow, sides: Sequence[Side]) -> str:
    thrower = sides[blow.thrower]
    victim = sides[blow.victim]
    card = {"card": blow.op.label, "wire": tr(WIRE_NAMES[blow.op.target])}
    if victim.is_you:
        return tr("{name} threw {card} at your {wire}.", name=thrower.name, **card)
    if thrower.is_you:
        return tr("You threw {card} at {victim}'s {wire}.", victim=victim.name, **card)
    return tr("{name} threw {card} at {victim}'s {wire}.", name=thrower.name, victim=victim.name, **card)


def word_blow(blow: Blow, sides: Sequence[Side]) -> str:
    return f"{word_throw(blow, sides)} {tr(EFFECTS[blow.effect])}"


def word_trip(trip: Trip, side: Side) -> str:
    fields = {"name": side.name, "square": tr(SQUARE_NAMES[trip.square]), "sum": money(abs(trip.amount))}
    business = tr(_TRIPS[trip.business][0 if side.is_you else 1], **fields)
    if not trip.treasure:
        return business
    treasure = tr("The chest paid {sum}.", sum=money(trip.treasure))
    return f"{business} {treasure}"


def word_event(event: Event, sides: Sequence[Side]) -> str:
    match event:
        case PlansRevealed():
            return "\n".join(word_blow(blow, sides) for blow in blows_in(event.town)) or tr("Nobody sabotaged.")
        case RoundMeasured():
            return "\n".join(word_trip(trip, sides[trip.seat]) for trip in event.trips)
    return ""


def word_ending(reason: RichestLandlord) -> str:
    if not reason.lead:
        return tr("After eight rounds, the richest are level on {fortune}.", fortune=money(reason.fortune))
    return tr(
        "The richest after eight rounds: {fortune} in cash and land, a lead of {lead}.",
        fortune=money(reason.fortune),
        lead=money(reason.lead),
    )


def _on_the_blows(town: Town, seat: int) -> tuple[str, Mood]:
    """What was done to it comes first, since the caption tells people what was done to them."""
    blows = blows_in(town)
    suffered = max((each for each in blows if each.victim == seat), key=lambda each: each.effect.is_hit, default=None)
    if suffered and suffered.effect.is_hit:
        odds = landing_odds(town.plan_of(seat), town.landlords[seat].square)[0]
        goal = tr(SQUARE_NAMES[int(odds.argmax())])
        return tr("That {card} ruined my trip to {goal}!", card=suffered.op.label, goal=goal), Mood.WORRIED
    if suffered and suffered.effect in _ESCAPES:
        return tr(_ESCAPES[suffered.effect]), Mood.HAPPY
    blow = next((each for each in blows if each.thrower == seat), None)
    if blow is None:
        return tr("I kept my cards for myself."), Mood.CALM
    words, mood = _MY_BLOWS[blow.effect]
    return tr(words, wire=tr(WIRE_NAMES[blow.op.target])), mood


def deed_of(scene: Scene[Town], seat: int) -> tuple[str, Mood]:
    """What the bot in that seat has just done, in its own words, and how it feels about it."""
    if revealed := scene.event(PlansRevealed):
        return _on_the_blows(revealed.town, seat)
    measured = scene.event(RoundMeasured)
    trip = next((each for each in measured.trips if each.seat == seat), None) if measured else None
    if trip is None:
        return "", Mood.CALM
    if trip.treasure and trip.gain > 0:
        return tr("I found {sum} in the chest!", sum=money(trip.treasure)), Mood.HAPPY
    words = tr(_TRIPS[trip.business][2], square=tr(SQUARE_NAMES[trip.square]), sum=money(abs(trip.amount)))
    if trip.business is Business.SHARE:
        return words, Mood.CALM
    return words, Mood.HAPPY if trip.gain > 0 else Mood.WORRIED
