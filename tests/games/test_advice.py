"""The coaches' advice, held to exhaustive searches that share no code with the bots."""

import math
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, permutations, product

import pytest

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.review import Grade, review
from quantumarcade.engine.rules import Turn
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.errors import IllegalMove
from quantumarcade.games import GAMES
from quantumarcade.games.arena import moves as arena
from quantumarcade.games.connect_four.board import ROWS, free_cells
from quantumarcade.games.connect_four.rules import Place
from quantumarcade.games.monopoly.market import Play, card_op
from quantumarcade.games.teleport.circuits import arrow_after
from quantumarcade.games.teleport.classic import Send
from quantumarcade.games.teleport.risk import arrival_chance
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Measure
from quantumarcade.widgets.table.review_wording import word_moment
from tests.driving import bot_dice, drawn, scripted


def legal(game, state, moves):
    for move in moves:
        try:
            game.rules.check(state, move)
        except IllegalMove:
            continue
        yield move


def test_blackjack_review_tells_a_blunder_from_bad_luck():
    ten, six, three = 0b11100, 0b01100, 0
    match = scripted(
        "blackjack",
        *(drawn(ten, ten), "hit", drawn(ten)),
        *(drawn(ten, ten), "hit h:4 ry(pi/2):3 ry(pi/2):2", drawn(six), "stand", drawn(six, *[three] * 4)),
        hands=2,
    )
    found = review(Session(match).recollection_for(0))
    # Against 16, the dealer's 10 ties with a 6, or with two 3s.
    tie = 1 / 8 + 1 / 64
    (blunder,) = (each for each in found.choices if each.better)
    assert (blunder.index, blunder.better.notation) == (1, "hit ry(pi/2):2 ry(pi/2):3 h:4")
    assert (blunder.grade, blunder.before) == (Grade.BLUNDER, pytest.approx(1 - tie / 2))
    remark = word_moment(match.game.coach, found.moments[-1])
    assert (remark.title, remark.why) == ("Unlucky", "The chance of that was 14%.")
    assert not any(each.is_estimate for each in found.choices)


@pytest.mark.parametrize("seed", range(6))
def test_monopoly_figures_are_those_of_every_last_two_cards(seed):
    game = GAMES["monopoly"]
    match = Match(game, {"turns": 6, "cards": "plus"}, ["easy", "random"], Seeds(seed))
    for _ in range(4):
        match.play(str(game.bots["random"](match.observe(None), bot_dice(match))))

    def plays(state):
        cards = set(state.merchants[state.mover].hand)
        ops = [card_op(card, *qubits) for card in cards for qubits in permutations(range(3), 1 + (card == "cx"))]
        return [Play(gateway, op) for gateway in (0, 1) for op in ops]

    def lead(state):
        if isinstance(game.rules.awaiting(state), Measure):
            mine, theirs = (Exact(state.gateway(seat)).odds() @ state.board for seat in (0, 1))
            return mine - theirs
        return min(lead(game.rules.play(state, each, Dice(0)).state) for each in plays(state))

    truth = {play: lead(game.rules.play(match.state, play, Dice(0)).state) for play in plays(match.state)}
    worst = min(truth, key=truth.get)
    found = game.coach.appraise(match.observe(0), worst, Dice(0))
    assert found.is_exact
    assert found.worths == pytest.approx({play: truth[play] for play in found.worths}, abs=1)
    assert max(found.worths.values()) == pytest.approx(max(truth.values()), abs=1)
    # The hint may give up to $90 to keep an H for the next round.
    assert truth[game.coach.choose(match.observe(0), Dice(0))] >= max(truth.values()) - 91


def test_connect_four_hints_are_best_on_the_last_few_cells():
    game, rules = GAMES["connect_four"], GAMES["connect_four"].rules

    def moves(state):
        room = [column for column in range(7) if len(state.board[column]) < ROWS]
        return list(
            legal(game, state, [Place(each) for n in (1, 2) for each in combinations_with_replacement(room, n)])
        )

    @cache
    def worth(state):
        """For seat 0."""
        awaiting = rules.awaiting(state)
        if isinstance(awaiting, Ending):
            return 0.5 if not awaiting.winners else 1 - awaiting.winners[0]
        if isinstance(awaiting, Measure):
            return (
                sum(worth(rules.resolve(state, drawn(k), Dice(0)).state) for k in range(1 << state.pairs))
                / 2**state.pairs
            )
        return (max, min)[state.mover](worth(rules.play(state, move, Dice(0)).state) for move in moves(state))

    regrets, stakes = [], 0
    for seed in range(60):
        state, dice = rules.start(game.complete_options({}), 2, Dice(0), Dice(0)), Dice(seed)
        while free_cells(state.board) > 4:
            drops = (rules.play(state, move, dice).state for move in moves(state) if len(move.columns) == 1)
            if not (quiet := [each for each in drops if isinstance(rules.awaiting(each), Turn)]):
                break
            state = dice.pick(quiet)
        else:
            truth = {move: abs(state.mover - worth(rules.play(state, move, dice).state)) for move in moves(state)}
            stakes += max(truth.values()) > min(truth.values())
            worths = game.coach.appraise(state, min(truth, key=truth.get), dice).worths
            for advised in (game.coach.choose(state, dice), max(worths, key=worths.get)):
                regrets.append(max(truth.values()) - truth[Place(tuple(sorted(advised.columns)))])
    assert stakes >= 10
    assert max(regrets) == 0


@pytest.mark.parametrize("hidden", ["x", "z"])
def test_teleport_advice_is_the_best_of_all_moves_when_nothing_is_hidden(hidden):
    """A lone gate is always seen. Five gates reach the target, so each move's worth is known."""
    game = GAMES["teleport"]
    match = scripted("teleport", "send zzzzz", drawn(0), f"send {hidden}", drawn(0), seats=["human"] * 2, target=10)
    seen, send = match.observe(0), Send("zzzzz")
    truth = {"measure": float(arrow_after(hidden)[2] < 0), "send": arrival_chance(seen.noise, (5, 1, 5))}
    worths = game.coach.appraise(seen, send, Dice(0)).worths
    assert (worths[send], max(worths.values())) == pytest.approx((truth["send"], max(truth.values())))
    assert str(game.coach.choose(seen, Dice(0))).split()[0] == max(truth, key=truth.get)


@pytest.mark.parametrize("seed", range(5))
def test_arena_finds_a_knockout_that_only_the_best_use_of_the_cards_gives(seed):
    game = GAMES["arena"]
    match = Match(game, {}, ["easy"] * 2, Seeds(seed))
    while not (move := game.bots["easy"](match.state, bot_dice(match))).target:
        match.play(str(move))
    state = match.state
    rival, hand = 1 - state.mover, state.fighters[state.mover].hand
    most = max(
        replace(attack, cards=tuple(zip(cards, wires, strict=True))).expected()[rival]
        for to in state.reachable(state.mover)
        for attack in state.attacks(state.mover, to)
        if attack.strike.victims == (rival,)
        for count in range(len(hand) + 1)
        for cards in permutations(hand, count)
        for wires in product((None, rival), repeat=count)
    )
    health = math.floor(most) - 1
    state = replace(
        state, fighters=tuple(replace(f, health=health) if k == rival else f for k, f in enumerate(state.fighters))
    )
    worths = game.coach.appraise(state, arena.Move(state.fighters[state.mover].cell), Dice(0)).worths
    for advised in (game.coach.choose(state, Dice(0)), max(worths, key=worths.get)):
        assert state.attack_of(advised).expected()[rival] >= health


def test_a_teleport_hint_never_bluffs_and_a_rivals_bet_is_no_luck():
    coach = GAMES["teleport"].coach
    start = scripted("teleport").observe(0)
    assert all(arrow_after(coach.choose(start, Dice(seed)).gates)[2] > 0.1 for seed in range(20))
    found = review(Session(scripted("teleport", "send x", drawn(0), "measure", drawn(1))).recollection_for(0))
    assert (found.moments[-1].after, found.moments[-1].change, found.choices[0].change < -0.1) == (0, 0, True)
