"""What the table says."""

from collections.abc import Sequence

from quantumarcade.engine.events import Forfeit
from quantumarcade.engine.scene import Scene
from quantumarcade.games.blackjack.cards import LOWEST, VALUES, total
from quantumarcade.games.blackjack.classic import Phase, Table
from quantumarcade.games.blackjack.events import HandEnded, Outcome, PlayerHit
from quantumarcade.games.blackjack.guide import recipe
from quantumarcade.games.blackjack.hand import PLAYER, TARGET
from quantumarcade.games.blackjack.modes import MODES
from quantumarcade.games.blackjack.odds import DeckOdds
from quantumarcade.games.blackjack.par import par
from quantumarcade.text import percent, tr


def prompt(scene: Scene[Table]) -> str:
    table = scene.seen
    player = scene.sides[PLAYER]
    held = total(table.player)
    if scene.event(HandEnded):
        return tr("This hand is over.")
    if table.phase is Phase.DEALING:
        return tr("Measuring the plain deck to deal two cards…")
    if table.phase is Phase.HITTING:
        return tr("The circuit is running. One of its shots will be the card…")
    if table.phase is Phase.STANDING:
        return tr("The dealer draws from the plain deck, up to 12 and until level with {held}…", held=held)
    if not scene.can_move:
        return tr("{name} has {held}, and is thinking…", name=player.name, held=held)
    if held == TARGET:
        return tr("You have 16, the best there is. Stand!")
    if held + LOWEST > TARGET:
        return tr("You have {held}. Even a 3 would bust, so stand.", held=held)
    if not table.gates_left:
        return tr("You have {held} and no gates left. Hit from the deck as it is, or stand.", held=held)
    if TARGET - held not in VALUES:
        return tr("You have {held}, so 16 is at least two cards away. Rig a low card, or just hit.", held=held)
    return " ".join((tr("You have {held}.", held=held), str(recipe(TARGET - held)), tr("Then hit.")))


def effect(before: DeckOdds, after: DeckOdds, held: int) -> str:
    """What a change of the draft means for this hand, or nothing."""
    if max(abs(old - new) for old, new in zip(before.cards, after.cards, strict=True)) < 1e-9:
        return ""
    if all(abs(before.of_value(value) - after.of_value(value)) < 1e-9 for value in VALUES):
        return tr("That only changes the suit, which scores nothing.")
    return f"{_possible_cards(after)} {_change_of_chance(before, after, held)}".strip()


def _possible_cards(odds: DeckOdds) -> str:
    values = odds.possible_values
    if len(values) == 1:
        return tr("The card will be worth {value}.", value=values[0])
    if len(values) < len(VALUES):
        return tr("The card will be {some} or {last}.", some=", ".join(map(str, values[:-1])), last=values[-1])
    return ""


def _change_of_chance(before: DeckOdds, after: DeckOdds, held: int) -> str:
    old = percent(before.of_value(TARGET - held))
    new = percent(after.of_value(TARGET - held))
    if old != new:
        return tr("Chance of 16: {old} → {new}.", old=old, new=new)
    old = percent(before.of_bust(held))
    new = percent(after.of_bust(held))
    if old != new:
        return tr("Chance to bust: {old} → {new}.", old=old, new=new)
    return ""


def par_record(hits: Sequence[PlayerHit]) -> str:
    pars = [(len(hit.gates), par(hit.mode, hit.gates)) for hit in hits if hit.gates]
    on_par = [used == fewest for used, fewest in pars if fewest is not None]
    return tr("{good} of {all} on par", good=sum(on_par), all=len(on_par)) if on_par else ""


def what_next(scene: Scene[Table]) -> str:
    table = scene.seen
    if Outcome.LOST in table.outcomes or scene.event(Forfeit):
        return tr("A hand on exactly 16 never loses. Can you rig every card in a rematch? How to play shows how.")
    modes = list(MODES.values())
    place = [mode.name for mode in modes].index(table.mode.name)
    if place == len(modes) - 1:
        return tr("Not one hand lost, in the hardest mode. Now try it on Aer with noise, from the top bar.")
    harder = modes[place + 1]
    invitation = tr("Not one hand lost! Try {mode} from the top bar.", mode=tr(harder.name))
    return f"{invitation} {tr(harder.tip)}"
