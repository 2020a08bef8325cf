"""The ten missions. On a field, 0 is the player, and 1 and 2 are the rivals who must fall in one turn."""

from dataclasses import dataclass

from quantumarcade.text import phrase

STEPS = "steps"  # as something that a mission needs: the player must move


@dataclass(frozen=True)
class Mission:
    title: str
    taunt: str  # the rival's
    brief: str
    hint: str
    lesson: str  # for the winner
    rows: tuple[str, ...]
    hand: tuple[str, ...]
    shields: tuple[str, ...]  # of each rival
    needs: tuple[str, ...]  # without any one of these cards, or without steps, it can hardly be won
    health: int = 10  # of each rival
    grenades: int = 0
    odds: float = 1  # of winning, with the best turn


# fmt: off
MISSIONS = (
    Mission(
        phrase("A clear shot"),
        phrase("One turn is all you get!"),
        phrase("Step into line with your rival, close enough that all ten pellets hit."),
        phrase("A rifle fires along a row, a column or a diagonal. Within two cells, its aim is perfect."),
        phrase("Each pellet was one shot of a quantum circuit."),
        (".........",
         ".........",
         "..#......",
         ".....1...",
         "..0......",
         "......~~.",
         "........."),
        hand=(), shields=("",), needs=(STEPS,),
    ),
    Mission(
        phrase("Flip it back"),
        phrase("Nothing gets past my X."),
        phrase("An X has flipped this shield from 1 to 0, so nothing gets through."),
        phrase("What one X has flipped, another can flip back. Drop a card on the shield's wire."),
        phrase("X swaps 0 and 1, so two of them cancel."),
        (".........",
         ".~~~.....",
         ".~~~.....",
         ".~0~1....",
         ".~~~.....",
         ".~~~.....",
         "........."),
        hand=("z", "x"), shields=("x",), needs=("x",),
    ),
    Mission(
        phrase("Undo the coin"),
        phrase("Half of them will miss. Ha!"),
        phrase("An H put this shield in a superposition. All ten pellets must hit."),
        phrase("A flip leaves its odds at 50/50. What would undo an H?"),
        phrase("A second H undoes the first. No real coin can be un-tossed like that."),
        ("....~....",
         "....~....",
         "....~....",
         "...0~1...",
         "....~....",
         "....~....",
         "....~...."),
        hand=("x", "h", "z"), shields=("h",), needs=("h",),
    ),
    Mission(
        phrase("The long shot"),
        phrase("You can't hit me from there."),
        phrase("From this far, only half of your pellets are on target."),
        phrase("Cards work on your aim too. Watch which way each Ry turns its needle."),
        phrase("Each Ry turns a qubit by an eighth, and the turns add up: 50%, 85%, 100%."),
        ("..~~~~~..",
         "..~~~~~..",
         "..~~~~~..",
         ".0~~~~~1.",
         "..~~~~~..",
         "..~~~~~..",
         "..~~~~~.."),
        hand=("ry+", "ry-", "ry+"), shields=("",), needs=("ry+",),
    ),
    Mission(
        phrase("Out of cover"),
        phrase("I love this crate."),
        phrase("Beside a crate, a shield is the state +, which stops half of the pellets."),
        phrase("H turns + into 0, but it turns − into 1. Which card makes a − first?"),
        phrase("Z changed only the sign. Then H made the amplitudes for 0 cancel: that is interference."),
        (".........",
         ".........",
         ".....#...",
         "...0.1#..",
         ".....#...",
         ".........",
         "........."),
        hand=("h", "z"), shields=("",), needs=("h", "z"),
    ),
    Mission(
        phrase("Read the sign"),
        phrase("Go on, try that trick again."),
        phrase("This shield also lets half through. But is it the same state as last time?"),
        phrase("The rival's Z has already turned + into −. The same two cards would now shut you out."),
        phrase("+ and − have the same odds, but H tells them apart."),
        (".........",
         ".........",
         "....#....",
         "..0.1#...",
         ".........",
         ".........",
         "........."),
        hand=("z", "h"), shields=("z",), needs=("h",),
    ),
    Mission(
        phrase("The dud"),
        phrase("Water. My old friend."),
        phrase("No rifle can reach, and a grenade that lands in water never goes off."),
        phrase("An aim of 0% is just a qubit that reads 0."),
        phrase("A certain failure is one X away from a certain success."),
        ("...#.....",
         "...#.....",
         "...#~~~~.",
         "..0#~~1~.",
         "...#~~~~.",
         "...#.....",
         "...#....."),
        hand=("h", "x", "z"), shields=("",), needs=("x",), grenades=1,
    ),
    Mission(
        phrase("Two birds"),
        phrase("Now there are two of me."),
        phrase("A rifle hits everybody in its line, and each of them has a wire."),
        phrase("Line them up first. Then each shield needs the card that undoes it."),
        phrase("Each fighter's shield is a qubit of its own, so each needs its own answer."),
        (".........",
         ".........",
         ".........",
         "....1.2..",
         "..0......",
         ".........",
         "........."),
        hand=("h", "z", "x"), shields=("x", "h"), needs=("x", "h", STEPS),
    ),
    Mission(
        phrase("The weak link"),
        phrase("One of us is safe, at least."),
        phrase("A new card! CX flips one fighter's shield, but only if the other's is 1."),
        phrase("Drop the CX on the shield that must flip. Its dot goes on the other."),
        phrase("The open shield was 1, so the CX flipped the closed one."),
        (".........",
         ".........",
         ".........",
         "..0.12...",
         ".........",
         ".........",
         "........."),
        hand=("z", "cx"), shields=("", "x"), needs=("cx",),
    ),
    Mission(
        phrase("Entangled"),
        phrase("You can't open us both."),
        phrase("Two closed shields, and one H. Make one qubit's luck count for both."),
        phrase("Put one shield in a superposition, and then let it control the other."),
        phrase("Entangled shields share one superposition. In this one, a pellet hits both or neither."),
        (".........",
         ".........",
         "....~....",
         "..0.1.2..",
         "....~....",
         ".........",
         "........."),
        hand=("cx", "z", "h"), shields=("x", "x"), needs=("h", "cx"), health=3, odds=0.945,
    ),
)
# fmt: on
