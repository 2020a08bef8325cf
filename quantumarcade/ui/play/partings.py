"""What each bot says when a game is over. None of it names a rule, so it serves in every game."""

from dataclasses import dataclass

from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER
from quantumarcade.text import phrase


@dataclass(frozen=True)
class Partings:
    won: tuple[str, ...]
    lost: tuple[str, ...]
    drew: tuple[str, ...]


PARTINGS = {
    PIP: Partings(
        won=(
            phrase("I won? I was only pressing things! Again, again!"),
            phrase("Ooh! Is that what winning looks like?"),
            phrase("I had no plan at all, and it worked!"),
        ),
        lost=(
            phrase("Aww, I wilted. Careful: Bolt actually thinks!"),
            phrase("That was so clever! I didn't understand any of it."),
            phrase("I'm not crying. I'm watering myself."),
        ),
        drew=(phrase("We both won! Or neither? Yay!"), phrase("A tie! Does that make us best friends?")),
    ),
    BOLT: Partings(
        won=(
            phrase("VICTORY.EXE ran without errors. Try again, if you dare."),
            phrase("Ha! And I was on low battery."),
            phrase("Beep boop. That is robot for “too easy”."),
        ),
        lost=(
            phrase("Does not compute! Duchess will never let me forget this."),
            phrase("Error. Error. Who unplugged my luck?"),
            phrase("That is not smoke. I am merely… venting."),
        ),
        drew=(phrase("A draw? I do not have a light for that."), phrase("Result: neither 0 nor 1. I demand a rerun.")),
    ),
    DUCHESS: Partings(
        won=(
            phrase("A charming attempt, darling. Do call again."),
            phrase("One does not gloat. One merely wins."),
            phrase("How sweet of you to keep my crown warm."),
        ),
        lost=(
            phrase("My monocle! Well. The Watcher will not be so gracious."),
            phrase("I let you win, naturally. Tell nobody."),
            phrase("Outplayed! I shall need a very long lie-down."),
        ),
        drew=(phrase("Equals? How dreadfully modern."), phrase("Let us call it a draw, and never speak of it.")),
    ),
    WATCHER: Partings(
        won=(
            phrase("I saw every way that this could end. I chose this one."),
            phrase("You blinked. I never do."),
            phrase("Come back. I will be watching."),
        ),
        lost=(phrase("I did not see that coming."), phrase("So this is what it is to blink.")),
        drew=(phrase("Neither of us blinked. Again."), phrase("Undecided. I do not care for undecided.")),
    ),
}
# As the house, which stands on no ladder.
AS_THE_HOUSE = {
    PIP: Partings(
        won=(phrase("I get to keep all this? Best job ever!"), phrase("Oh no, is it over? Come back, it was fun!")),
        lost=(phrase("You took everything! Can I keep the table?"), phrase("Wow! Teach me that, please, please!")),
        drew=(phrase("We both won! Or neither? Yay!"),),
    ),
    BOLT: Partings(
        won=(phrase("HOUSE.EXE always wins. Insert player to retry."), phrase("Table closed. Your luck timed out.")),
        lost=(phrase("Error: bank not found. You broke it!"), phrase("I ran the odds twice. You were not in them.")),
        drew=(phrase("A draw? I do not have a light for that."),),
    ),
    DUCHESS: Partings(
        won=(phrase("The house thanks you, darling. Do call again."), phrase("So close. Shall I keep your seat warm?")),
        lost=(phrase("You broke the bank! Fetch my smelling salts."), phrase("Take it all, darling. You earned it.")),
        drew=(phrase("Equals? How dreadfully modern."),),
    ),
    WATCHER: Partings(
        won=(phrase("Nobody gets past my table unseen."), phrase("Come back. I will be watching.")),
        lost=(phrase("I watched every move, and still you won."), phrase("The house has fallen. I saw it all.")),
        drew=(phrase("Neither of us blinked. Again."),),
    ),
}
# The last of the cast, when a person has beaten it.
AT_THE_TOP = (
    phrase("I did not see that coming. The ladder is complete, and you are at the top."),
    phrase("At last, I blink. There is nobody above me: the ladder is complete."),
)
