import re
from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QSize
from PySide6.QtSvg import QSvgRenderer

from quantumarcade.assets import resource
from quantumarcade.games.blackjack.run.charms import CHARMS, Charm
from quantumarcade.games.blackjack.run.gate_cards import CX, GATE_CARDS, GateCard
from quantumarcade.games.blackjack.view.charm_art import draw_charm, tile_of
from quantumarcade.quantum.gates import GATES
from quantumarcade.widgets.paint import Painter, blank_picture

HALF = 0.5**0.5
STATES = {"0": (1, 0), "1": (0, 1), "+": (HALF, HALF), "−": (HALF, -HALF)}


def medallion(charm):
    picture = blank_picture(QSize(32, 32), 1)
    with Painter(picture) as painter:
        draw_charm(painter, QPointF(16, 16), 14, charm)
    image = picture.toImage()
    return bytes(image.constBits())


def test_every_charm_has_a_picture_of_its_own(qapp):
    files = list(resource("charms").iterdir())
    assert {file.stem for file in files} == set(CHARMS)
    assert all(QSvgRenderer(str(file)).isValid() for file in files)
    assert len({medallion(charm) for charm in CHARMS.values()}) == len(CHARMS)


def test_a_missing_picture_is_logged_and_a_star_stands_in(qapp, caplog):
    assert any(medallion(Charm("unheard_of", "", "", "")))
    assert "unheard_of.svg" in caplog.text


def claims(text):
    """Each state that the text speaks of, with the state that it is said to become."""
    text = re.sub("[|⟩]", "", text).replace(" to ", "→").replace(" with ", "↔").replace(" ↔ ", "↔")
    found = []
    for one, other in re.findall("([01+−])↔([01+−])", text):
        found += [(one, other), (other, one)]
    for chain in re.findall("[01+−](?:→[01+−])+", text):
        found += pairwise(chain.split("→"))
    for alone in re.findall("leaves (.) and (.) alone", text):
        found += [(state, state) for state in alone]
    return found


@pytest.mark.parametrize("card", GATE_CARDS, ids=str)
def test_a_card_tells_the_truth_about_its_gate(card):
    tile = tile_of(card)
    assert GateCard.of(tile.op(0, 1)) == card
    assert tile.meaning.startswith(f"{card.label} ")
    assert claims(tile.caption)
    assert len(dict(claims(tile.meaning))) == (2 if card == CX else 4)
    matrix = np.array(GATES[tile.gate].matrix(tile.angle))
    for before, after in claims(tile.caption) + claims(tile.meaning):
        assert abs(np.vdot(STATES[after], matrix @ STATES[before])) == pytest.approx(1)
