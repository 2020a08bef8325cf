"""Quantum Arena: a short tactics game in which a circuit works out the damage."""

from quantumarcade.engine.game import Climb, Game, Preset
from quantumarcade.engine.options import Choice, Flag, Whole
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.errors import BadInput
from quantumarcade.games.arena.maps import MAPS
from quantumarcade.games.arena.skirmish.missions import MISSIONS
from quantumarcade.text import message, phrase, tr

_CAMPAIGN = Climb(
    name=phrase("Mission {number}"),
    onward=phrase("Next: mission {number}"),
    again=phrase("Try again"),
    locked=phrase("Win mission {lower} to unlock mission {number}."),
    news=phrase("{rule}"),
)


def _is_campaign(options: Options) -> bool:
    return bool(options["campaign"])


def _summarise(options: Options) -> str:
    if options["campaign"]:
        return tr(MISSIONS[options["mission"] - 1].brief)
    about = tr(MAPS[options["map"]].about)
    return tr("Ten pellets decide each attack. {map}", map=about) if options["skirmish"] else about


def _check_options(options: Options) -> None:
    if options["campaign"] and options["skirmish"]:
        raise BadInput(message("A mission has its own field and fighters, so it can't be a skirmish too."))


def _skirmish(preset_id: str, name: str, map_name: str) -> Preset:
    is_first = map_name == "lakeside"
    about = phrase("Ten pellets a shot, and shields to break with your cards.") if is_first else MAPS[map_name].about
    return Preset(preset_id, name, {"skirmish": True, "map": map_name}, is_first, about)


GAME = Game(
    package=__name__,
    place=5,
    title=phrase("Quantum Arena"),
    tab=phrase("Arena"),
    idea=phrase("Circuits that calculate"),
    pitch=phrase("Move, aim and fire. Every pellet is one shot of a circuit, and your cards break the shields."),
    length=phrase("2 to 6 players · 6 minutes"),
    seat_counts=range(2, 7),
    default_seats=(HUMAN, "easy"),
    options=(
        Choice("map", phrase("Map"), "lakeside", {key: each.name for key, each in MAPS.items()}, in_form=False),
        Flag("skirmish", phrase("Skirmish"), False, in_form=False, always_saved=False),
        Flag("campaign", phrase("Missions"), False, in_form=False, always_saved=False),
        Whole(
            "mission", phrase("Mission"), 1, 1, len(MISSIONS), in_form=False, always_saved=False, applies=_is_campaign
        ),
    ),
    presets=(
        *(
            Preset(key, each.name, {"map": key}, about=phrase("The classic rules: 1,024 shots average out."))
            for key, each in MAPS.items()
        ),
        _skirmish("skirmish", phrase("Skirmish"), "lakeside"),
        _skirmish("skirmishdepot", phrase("Depot skirmish"), "depot"),
        _skirmish("skirmishcrossing", phrase("River skirmish"), "crossing"),
        Preset(
            "missions",
            phrase("Missions"),
            {"campaign": True},
            about=phrase("Ten puzzles: win in one turn."),
            rising="mission",
            stake_rules={number: each.title for number, each in enumerate(MISSIONS, start=1)},
            climb=_CAMPAIGN,
        ),
    ),
    keys=(
        (phrase("Arrows, Enter"), phrase("Choose a cell")),
        (phrase("1 to 4"), phrase("Move, knife, rifle, grenade")),
    ),
    summarise=_summarise,
    check_options=_check_options,
    has_classical_bot=lambda options: bool(options["skirmish"]),
    workshop=phrase("Workshop"),
)
