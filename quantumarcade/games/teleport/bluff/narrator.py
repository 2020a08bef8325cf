"""The rallies of bluff, in words."""

from collections.abc import Sequence

from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Character, Mood, Remark
from quantumarcade.engine.events import Event
from quantumarcade.engine.sides import Side
from quantumarcade.games.teleport.bluff.events import Challenged, Claimed, MostPoints, RallyEnded, Teleported
from quantumarcade.games.teleport.bluff.rally import RALLIES, Outcome, Rally
from quantumarcade.games.teleport.bluff.square import Truth, ket, opposite
from quantumarcade.text import phrase, tr, tr_plural

HABITS = {
    PIP: phrase("I claim any old thing, and test on a whim!"),
    BOLT: phrase("I always claim the top order. And if you do, I test it."),
    DUCHESS: phrase("I seldom lie, and I test whatever my cards make doubtful."),
    WATCHER: phrase("I learn when you lie and when you test. You can't learn me."),
}
_BOASTS = {
    PIP: (phrase("Cross my leaves!"), phrase("I think so, anyway!"), phrase("Honest! Probably!")),
    BOLT: (phrase("Test it. I dare you."), phrase("Robots can't lie."), phrase("Pay up, human.")),
    DUCHESS: (phrase("Would I lie to you?"), phrase("You have my word."), phrase("Surely you trust me?")),
    WATCHER: (phrase("Look, if you dare."), phrase("You are wondering."), phrase("Choose.")),
}
_REPAIRS = {
    "": phrase("Both bits read 0, so no repair is needed."),
    "x": phrase("The two bits call for an X."),
    "z": phrase("The two bits call for a Z."),
    "xz": phrase("The two bits call for an X and a Z."),
}
# By the outcome and whether the claim was true: what the sender says, and what the receiver says.
_AFTERWARDS = {
    (Outcome.TRUSTED, True): (
        (phrase("It was true, see?"), Mood.CALM),
        (phrase("I trusted you, and it was true."), Mood.CALM),
    ),
    (Outcome.TRUSTED, False): (
        (phrase("That was a lie, and you believed it!"), Mood.HAPPY),
        (phrase("I trusted you, and you lied!"), Mood.WORRIED),
    ),
    (Outcome.PASSED, True): (
        (phrase("You doubted me, and it was true!"), Mood.HAPPY),
        (phrase("I tested it, and it was true."), Mood.WORRIED),
    ),
    (Outcome.PASSED, False): (
        (phrase("I lied, and your test missed it!"), Mood.HAPPY),
        (phrase("A lie, and my test missed it!"), Mood.WORRIED),
    ),
    (Outcome.CAUGHT, False): ((phrase("You caught my lie."), Mood.WORRIED), (phrase("I caught your lie!"), Mood.HAPPY)),
    (Outcome.LOST, True): (
        (phrase("It was true, but noise spoilt it."), Mood.WORRIED),
        (phrase("Noise spoilt your qubit."), Mood.CALM),
    ),
}


def word_repairs(repairs: str) -> str:
    return tr(_REPAIRS[repairs])


def word_claim(rally: Rally, sides: Sequence[Side]) -> str:
    sender = sides[rally.sender]
    cards = len(rally.cards)
    state = ket(rally.claimed)
    if sender.is_you:
        return tr_plural(
            "You played {count} card, and claimed {state}.",
            "You played {count} cards, and claimed {state}.",
            cards,
            state=state,
        )
    return tr_plural(
        "{name} played {count} card, and claimed {state}.",
        "{name} played {count} cards, and claimed {state}.",
        cards,
        name=sender.name,
        state=state,
    )


def word_cards(rally: Rally) -> str:
    """Once they are face up."""
    assert rally.state
    fields = {"cards": " ".join(rally.cards.upper()), "state": ket(rally.state), "claim": ket(rally.claimed)}
    if rally.truth is Truth.TRUE:
        if rally.outcome is Outcome.LOST:
            return tr(
                "{cards} did make {state}. But real qubits are noisy, and this one was spoilt on the way.", **fields
            )
        return tr("{cards} made {state}: the claim was true.", **fields)
    if rally.outcome is Outcome.TRUSTED:
        return tr("{cards} made {state}, not {claim}: it was a lie.", **fields)
    if rally.truth is Truth.TOSS:
        read = rally.claimed if rally.outcome is Outcome.PASSED else opposite(rally.claimed)
        return tr(
            "{cards} made {state}. The test forced it to pick at random, and it became {read}.",
            read=ket(read),
            **fields,
        )
    if rally.outcome is Outcome.PASSED:
        return tr("{cards} made {state}. Only noise let it pass for {claim}.", **fields)
    return tr("{cards} made {state}, the opposite of {claim}.", **fields)


def word_points(rally: Rally, sides: Sequence[Side]) -> str:
    if rally.scorer is None:
        return tr("Nobody scores.")
    scorer = sides[rally.scorer]
    if scorer.is_you:
        return tr_plural("You score {count} point.", "You score {count} points.", rally.points)
    return tr_plural("{name} scores {count} point.", "{name} scores {count} points.", rally.points, name=scorer.name)


def word_event(event: Event, sides: Sequence[Side]) -> str:
    match event:
        case Claimed(rally):
            return word_claim(rally, sides)
        case Teleported(rally):
            return word_repairs(rally.repairs or "")
        case Challenged(rally):
            receiver = sides[rally.receiver]
            return (
                tr("You tested the claim.") if receiver.is_you else tr("{name} tested the claim.", name=receiver.name)
            )
        case RallyEnded(rally):
            return f"{word_cards(rally)} {word_points(rally, sides)}"
    raise TypeError(event)


def word_ending(reason: MostPoints) -> str:
    points = {"most": reason.most, "fewest": reason.fewest}
    if reason.rallies < RALLIES:
        return tr("At {most} points to {fewest}, the lead was too big to catch.", **points)
    return tr("The twelve rallies ended at {most} points to {fewest}.", **points)


def boast(rally: Rally, character: Character) -> Remark:
    """Neither its words nor its mood depend on the cards."""
    claim = tr("It's {state}, worth {points}.", state=ket(rally.claimed), points=rally.worth(rally.claimed))
    boasts = _BOASTS[character]
    dare = tr(boasts[rally.number // 2 % len(boasts)])
    return Remark(f"{claim} {dare}", Mood.CALM)


def afterwards(rally: Rally, seat: int) -> tuple[str, Mood]:
    assert rally.outcome
    words, mood = _AFTERWARDS[rally.outcome, rally.truth is Truth.TRUE][seat == rally.receiver]
    return tr(words), mood
