"""What each of the cast adds to a remark. A quip suits any game, so it claims nothing about the position."""

from typing import Any

from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Character, Mood, Remark
from quantumarcade.engine.events import Ending
from quantumarcade.engine.scene import Scene
from quantumarcade.text import phrase, tr

_QUIPS = {
    PIP: {
        Mood.CALM: (
            phrase("Why not?"),
            phrase("It looked fun!"),
            phrase("Is that good?"),
            phrase("Boing!"),
            phrase("Your go!"),
        ),
        Mood.THINKING: (phrase("Ooh, what happens now?"), phrase("Eeny, meeny…"), phrase("Leaves crossed!")),
        Mood.HAPPY: (phrase("Wheee!"), phrase("Did I do that?"), phrase("Best day ever!")),
        Mood.WORRIED: (phrase("Oopsie!"), phrase("Eep!"), phrase("My poor leaves!")),
        Mood.BEATEN: (phrase("That was fun! Again?"), phrase("I'll grow back!"), phrase("Aww, I've wilted.")),
    },
    BOLT: {
        Mood.CALM: (
            phrase("Deal with it."),
            phrase("Done. Next."),
            phrase("Keep up."),
            phrase("Clank."),
            phrase("Your move, human."),
        ),
        Mood.THINKING: (phrase("Come on, come on!"), phrase("Full power!"), phrase("No brakes!")),
        Mood.HAPPY: (phrase("Ha! Boom!"), phrase("Too easy."), phrase("Eat my sparks!")),
        Mood.WORRIED: (phrase("Grr!"), phrase("Who built this thing?"), phrase("I am NOT overheating.")),
        Mood.BEATEN: (phrase("Rematch. Now."), phrase("I blew a fuse."), phrase("That does not compute!")),
    },
    DUCHESS: {
        Mood.CALM: (
            phrase("Do keep up, darling."),
            phrase("I have my reasons."),
            phrase("Make of that what you will."),
            phrase("Elegant, is it not?"),
            phrase("No need to curtsy."),
        ),
        Mood.THINKING: (phrase("Let us see, shall we?"), phrase("How intriguing."), phrase("Patience, darling.")),
        Mood.HAPPY: (phrase("Naturally."), phrase("You may applaud."), phrase("How delicious.")),
        Mood.WORRIED: (phrase("How vulgar."), phrase("I meant that, of course."), phrase("We are not amused.")),
        Mood.BEATEN: (phrase("I let you, of course."), phrase("Fetch my carriage."), phrase("Tell no one of this.")),
    },
    WATCHER: {
        Mood.CALM: (
            phrase("I am watching."),
            phrase("Take your time."),
            phrase("Nothing escapes me."),
            phrase("Tick. Tock."),
            phrase("Go on."),
        ),
        Mood.THINKING: (phrase("Now we look."), phrase("Hold still."), phrase("I have counted the odds.")),
        Mood.HAPPY: (phrase("I did not blink."), phrase("It is quiet now."), phrase("Yes. Just so.")),
        Mood.WORRIED: (phrase("Curious."), phrase("I will remember this."), phrase("That, too, was possible.")),
        Mood.BEATEN: (phrase("So. I blinked."), phrase("I close my eye."), phrase("We will meet again.")),
    },
}


def quip(character: Character, mood: Mood, turn: int) -> str:
    """A few words. `turn` is any count that the scene gives, so that a replay says the same."""
    quips = _QUIPS[character][mood]
    # Plain `turn` would repeat one quip in a game whose rounds take a multiple of three steps.
    return tr(quips[(turn + turn // 3 + turn // 9) % len(quips)])


def banter(character: Character, deed: str, mood: Mood, turn: int) -> Remark:
    """A plain sentence on what happened, and then a quip."""
    return Remark(f"{deed} {quip(character, mood, turn)}", mood)


def last_mood(ending: Ending, seat: int) -> Mood:
    if not ending.winners:
        return Mood.CALM
    return Mood.HAPPY if seat in ending.winners else Mood.BEATEN


def remark_on(scene: Scene[Any], seat: int, deed: str, mood: Mood) -> Remark | None:
    """The `banter` of the bot in that seat, if it has anything to say. The end of the game sets its mood."""
    character = scene.sides[seat].character
    if ending := scene.ending:
        mood = last_mood(ending, seat)
        deed = deed or tr("The game is over.")
    return banter(character, deed, mood, len(scene.history)) if character and deed else None
