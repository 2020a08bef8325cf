"""What the table says."""

from collections.abc import Sequence

from quantumarcade.engine.sides import Side
from quantumarcade.games.blackjack.cards import LOWEST, VALUES, card_name, total
from quantumarcade.games.blackjack.guide import recipe
from quantumarcade.games.blackjack.modes import MODES
from quantumarcade.games.blackjack.par import par
from quantumarcade.games.blackjack.rules import TARGET, Outcome, Phase, Table
from quantumarcade.games.blackjack.strategy import plans
from quantumarcade.games.blackjack.view.odds import DeckOdds, rigged
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import percent, tr


def hand_result(table: Table, player: Side) -> str:
    held, dealer = total(table.player), total(table.dealer)
    match table.outcomes[-1]:
        case Outcome.TIED:
            return tr("A tie at {held}", held=held)
        case Outcome.LOST if held > TARGET:
            return tr("Bust with {held}: the dealer takes the hand", held=held)
        case Outcome.LOST:
            return tr("{dealer} beats {held}: the dealer takes the hand", dealer=dealer, held=held)
    # The dealer draws until level or ahead, so a win is always the dealer's bust.
    winner = tr("you take the hand") if player.is_you else tr("{name} takes the hand", name=player.name)
    return tr("The dealer busts with {dealer}: {winner}", dealer=dealer, winner=winner)


def prompt(table: Table, player: Side, can_move: bool) -> str:
    held = total(table.player)
    if table.hand_is_over:
        return hand_result(table, player) + "."
    if table.phase is Phase.DEALING:
        return tr("Measuring the plain deck to deal two cards…")
    if table.phase is Phase.HITTING:
        return tr("The circuit is running. One of its shots will be the card…")
    if table.phase is Phase.STANDING:
        return tr("The dealer draws from the plain deck, up to 12 and until level with {held}…", held=held)
    if not can_move:
        return tr("{name} has {held}, and is thinking…", name=player.name, held=held)
    if held == TARGET:
        return tr("You have 16, the best there is. Stand!")
    if held + LOWEST > TARGET:
        return tr("You have {held}. Even a 3 would bust, so stand.", held=held)
    if not table.gates_left:
        return tr("You have {held} and no gates left. Hit from the deck as it is, or stand.", held=held)
    if TARGET - held not in VALUES:
        return tr("You have {held}, so 16 is at least two cards away. Rig a low card, or just hit.", held=held)
    return tr("You have {held}. {recipe} Then hit.", held=held, recipe=recipe(TARGET - held))


def effect(before: DeckOdds, after: DeckOdds, held: int) -> str:
    """What a change of the draft means for this hand, or nothing."""
    if max(abs(old - new) for old, new in zip(before.cards, after.cards, strict=True)) < 1e-9:
        return ""
    if all(abs(before.of_value(value) - after.of_value(value)) < 1e-9 for value in VALUES):
        return tr("That only changes the suit, which scores nothing.")
    values = after.possible_values
    if len(values) == 1:
        cards = tr("The card will be worth {value}.", value=values[0])
    elif len(values) < len(VALUES):
        cards = tr("The card will be {some} or {last}.", some=", ".join(map(str, values[:-1])), last=values[-1])
    else:
        cards = ""
    for wording, old, new in (
        (tr("Chance of 16: {old} → {new}."), before.of_value(TARGET - held), after.of_value(TARGET - held)),
        (tr("Chance to bust: {old} → {new}."), before.of_bust(held), after.of_bust(held)),
    ):
        if percent(old) != percent(new):
            return f"{cards} {wording.format(old=percent(old), new=percent(new))}".strip()
    return cards


def narrate(before: Table, after: Table, sides: Sequence[Side]) -> str:
    match before.phase:
        case Phase.DEALING:
            return tr(
                "Hand {number}: {card} against the dealer's {dealer}.",
                number=after.hand_number,
                card=card_name(after.player[0]),
                dealer=card_name(after.dealer[0]),
            )
        case Phase.CHOOSING if after.phase is Phase.STANDING:
            return tr("Stood on {held}.", held=total(after.player))
        case Phase.CHOOSING if after.rigging:
            return tr("Hit with {gates}. {score}", gates=gate_list(after.rigging), score=against_par(after)).strip()
        case Phase.CHOOSING:
            return tr("Hit with no gates.")
        case Phase.HITTING if not after.hand_is_over:
            return tr("Drew {card}, which makes {held}.", card=card_name(after.player[-1]), held=total(after.player))
    return hand_result(after, sides[0]) + "."


def against_par(table: Table) -> str:
    """Of the latest hit."""
    used, fewest = len(table.rigging), par(table.mode, table.rigging)
    if not used or fewest is None:
        return ""
    if used == fewest:
        return tr("On par: no fewer gates give those odds.")
    if not fewest:
        return tr("{over} over par: the value had those odds already.", over=used)
    odds = rigged(table.mode.scramble + table.rigging)
    is_even = max(map(odds.of_value, VALUES)) * len(odds.possible_values) < 1 + 1e-6
    ways = (plan.ops for plan in plans(table.mode, fewest) if is_even and list(plan.values) == odds.possible_values)
    shorter = gate_list(next(ways, ())) or tr("{fewest} gates", fewest=fewest)
    return tr("{over} over par: the same odds take only {shorter}.", over=used - fewest, shorter=shorter)


def par_record(past: Sequence[Table]) -> str:
    hits = [(len(each.rigging), par(each.mode, each.rigging)) for each in past if each.phase is Phase.HITTING]
    scored = [used == fewest for used, fewest in hits if used and fewest is not None]
    return tr("{good} of {all} on par", good=sum(scored), all=len(scored)) if scored else ""


def what_next(table: Table) -> str:
    if Outcome.LOST in table.outcomes:
        return tr("A hand on exactly 16 never loses. Can you rig every card in a rematch? How to play shows how.")
    modes = list(MODES.values())
    if harder := modes[[each.name for each in modes].index(table.mode.name) + 1 :]:
        return tr(
            "Not one hand lost! Try {mode} from the top bar. {tip}", mode=tr(harder[0].name), tip=tr(harder[0].tip)
        )
    return tr("Not one hand lost, in the hardest mode. Now try it on Aer with noise, from the top bar.")
