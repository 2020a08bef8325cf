"""A battle's events and endings, in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from quantumarcade.engine.banter import remark_on
from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Character, Mood, Remark
from quantumarcade.engine.events import Event, Events, Reason, find_event
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side, seat_letter
from quantumarcade.games.arena.battle import Attack, Battle
from quantumarcade.games.arena.cards import card_name
from quantumarcade.games.arena.events import (
    Attacked,
    AttackLanded,
    FellTogether,
    FightersFell,
    MissionOver,
    Moved,
    ShieldRaised,
    StormStruck,
    Waited,
    Wound,
)
from quantumarcade.games.arena.maps import cell_name
from quantumarcade.games.arena.skirmish.battle import Skirmish
from quantumarcade.games.arena.skirmish.combos import combo_of
from quantumarcade.games.arena.skirmish.missions import MISSIONS
from quantumarcade.games.arena.weapons import GRENADE, KNIFE, RIFLE, WEAPONS
from quantumarcade.text import percent, phrase, tr, tr_plural


@dataclass(frozen=True)
class WireSentence:
    """One sentence, for each of the two kinds of wire that a card can lie on."""

    of_constraint: str
    of_exposure: str

    def about(self, attack: Attack, wire: int | None, **fields: object) -> str:
        if wire is None:
            return tr(self.of_constraint, constraint=tr(attack.strike.constraint), **fields)
        return tr(self.of_exposure, letter=seat_letter(wire), **fields)


_CARDS_LEFT = WireSentence(
    phrase("{cards} left the “{constraint}” factor at {new}."), phrase("{cards} left {letter}'s exposure at {new}.")
)
_CARDS_TOOK = WireSentence(
    phrase("{cards} took the “{constraint}” factor from {old} to {new}."),
    phrase("{cards} took {letter}'s exposure from {old} to {new}."),
)

_HABITS = {
    PIP: phrase("I wander about, and attack at random!"),
    BOLT: phrase("I go for the most damage now, and spend no card on a shield."),
    DUCHESS: phrase("I use cover and shields, but never stoop to reading your cards."),
    WATCHER: phrase("I study your cards, and keep mine until they pay."),
}
_PIP_IN_A_SKIRMISH = phrase("I fire from anywhere, and use any old card as a shield!")
_MY_ATTACKS = {
    KNIFE: phrase("I struck with my knife."),
    RIFLE: phrase("I fired my rifle."),
    GRENADE: phrase("I threw a grenade."),
}


class ArenaNarrator(Narrator):
    def habit(self, character: Character, seen: Battle) -> str:
        return tr(_PIP_IN_A_SKIRMISH) if character == PIP and isinstance(seen, Skirmish) else tr(_HABITS[character])

    def remark(self, scene: Scene[Battle], seat: int) -> Remark | None:
        return remark_on(scene, seat, *_my_news(scene.events, seat))

    def story(self, events: Events, sides: Sequence[Side]) -> str:
        """One paragraph, in which the steps before an attack go without saying."""
        if find_event(events, Attacked):
            events = tuple(event for event in events if not isinstance(event, Moved))
        return super().story(events, sides).replace("\n", " ")

    def word_event(self, event: Event, sides: Sequence[Side]) -> str:
        sides = lineup(sides)
        match event:
            case Moved(seat):
                return tr("{name} moved.", name=sides[seat].name)
            case Waited(seat):
                return tr("{name} waited.", name=sides[seat].name)
            case Attacked(seat, attack):
                return tr("{name} attacked: {weapon}.", name=sides[seat].name, weapon=_weapon_name(attack))
            case AttackLanded():
                return _word_landing(event, sides)
            case ShieldRaised(seat, card):
                return _word_shield(sides[seat], card)
            case StormStruck(wounds):
                names = ", ".join(sides[wound.seat].name for wound in wounds)
                return tr("The storm took {damage} from: {names}.", damage=wounds[0].damage, names=names)
            case FightersFell(seats):
                return tr("Out: {names}.", names=", ".join(sides[seat].name for seat in seats))
        return ""

    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str:
        if isinstance(reason, MissionOver):
            return _word_mission(reason)
        if isinstance(reason, FellTogether):
            return tr("The last fighters fell together.")
        return tr("The last one standing.")


def lineup(sides: Sequence[Side]) -> tuple[Side, ...]:
    """By fighter. In a mission, the last side may have two."""
    return (*sides, sides[-1])


def _word_mission(over: MissionOver) -> str:
    mission = MISSIONS[over.number - 1]
    is_best = over.chance > mission.odds - 0.001
    if over.is_won:
        return (
            tr(mission.lesson)
            if is_best
            else tr("That was lucky: this turn wins only {chance} of the time.", chance=percent(over.chance))
        )
    if is_best:
        return tr("The right idea, but the pellets fell badly. Try it again.")
    return tr(
        "This turn had a {chance} chance to win. A better one has {best}.",
        chance=percent(over.chance),
        best=percent(mission.odds),
    )


def _my_news(events: Events, seat: int) -> tuple[str, Mood]:
    """Whatever in a step mattered most to that fighter, if anything did."""
    if (fell := find_event(events, FightersFell)) and seat in fell.seats:
        return tr("I am out."), Mood.BEATEN
    if (landed := find_event(events, AttackLanded)) and seat in (landed.seat, *landed.attack.strike.victims):
        return _my_part_in(landed, seat)
    if (attacked := find_event(events, Attacked)) and attacked.seat == seat:
        return tr(_MY_ATTACKS[attacked.attack.strike.weapon]), Mood.THINKING
    if attacked and combo_of(attacked.attack) and any(on == seat for _, on in attacked.attack.cards):
        return tr("Hey! I was hiding behind that shield."), Mood.WORRIED
    if (storm := find_event(events, StormStruck)) and any(wound.seat == seat for wound in storm.wounds):
        return tr("The storm caught me."), Mood.WORRIED
    if (shield := find_event(events, ShieldRaised)) and shield.seat == seat:
        return tr("I raised a shield: {card}.", card=card_name(shield.card)), Mood.CALM
    if (moved := find_event(events, Moved)) and moved.seat == seat:
        return tr("I moved to {cell}.", cell=cell_name(moved.to)), Mood.CALM
    if (waited := find_event(events, Waited)) and waited.seat == seat:
        return tr("I stayed where I was."), Mood.CALM
    return "", Mood.CALM


def _my_part_in(landed: AttackLanded, seat: int) -> tuple[str, Mood]:
    taken = sum(wound.damage for wound in landed.wounds if wound.seat == seat)
    dealt = sum(wound.damage for wound in landed.wounds) - taken
    if landed.seat != seat and taken:
        return tr("I took {damage} damage.", damage=taken), Mood.WORRIED
    if landed.seat != seat:
        return tr("That did me no damage."), Mood.HAPPY
    if taken:
        return tr("My own blast did me {damage} damage.", damage=taken), Mood.WORRIED
    if dealt:
        return tr("I dealt {damage} damage.", damage=dealt), Mood.HAPPY
    return tr("I dealt no damage."), Mood.WORRIED


def _weapon_name(attack: Attack) -> str:
    return tr(WEAPONS[attack.strike.weapon].name)


def _word_shield(side: Side, card: str) -> str:
    return tr("{name} raised a shield: {card}.", name=side.name, card=card_name(card))


def _word_landing(landed: AttackLanded, sides: Sequence[Side]) -> str:
    """The whole turn, since the next player reads this entry alone."""
    attacker = sides[landed.seat]
    if landed.pellets:
        combo = combo_of(landed.attack)
        hits = [_word_hits(wound, sides[wound.seat]) for wound in landed.wounds]
        return " ".join([combo.in_words(), *hits] if combo else hits)
    wounds = ", ".join(_word_wound(wound, sides[wound.seat]) for wound in landed.wounds)
    sentences = [
        tr("{weapon} ({name}): {wounds}.", weapon=_weapon_name(landed.attack), name=attacker.name, wounds=wounds),
        *_word_cards(landed.attack),
    ]
    if landed.shield:
        sentences.append(_word_shield(attacker, landed.shield))
    return " ".join(sentences)


def _word_hits(wound: Wound, side: Side) -> str:
    if side.is_you:
        return tr_plural("{count} pellet hit you.", "{count} pellets hit you.", wound.damage)
    return tr_plural("{count} pellet hit {name}.", "{count} pellets hit {name}.", wound.damage, name=side.name)


def _word_wound(wound: Wound, side: Side) -> str:
    if wound.damage > wound.health_before:
        return tr(
            "{name} took {damage} with only {health} left",
            name=side.name,
            damage=wound.damage,
            health=wound.health_before,
        )
    return tr("{name} lost {amount}", name=side.name, amount=wound.damage)


def _word_cards(attack: Attack) -> list[str]:
    """A sentence for each wire that cards were played on."""
    bare = Attack(attack.strike, attack.shields)
    sentences = []
    for wire in dict.fromkeys(on for _, on in attack.cards):
        old = percent(bare.chance(wire))
        new = percent(attack.chance(wire))
        cards = ", ".join(card_name(card) for card, on in attack.cards if on == wire)
        sentence = _CARDS_LEFT if old == new else _CARDS_TOOK
        sentences.append(sentence.about(attack, wire, cards=cards, old=old, new=new))
    return sentences


NARRATOR = ArenaNarrator()
