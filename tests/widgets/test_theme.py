import pytest
from PySide6.QtGui import QTextDocumentFragment

from quantumarcade.storage.settings import THEMES
from quantumarcade.widgets.controls import icon_button, plain_tip
from quantumarcade.widgets.theme import apply_theme, colour, colours

FILLS = ["accent", "good", "bad", "mark", "mix", "flip", "phase", "rotation", "meter", *(f"seat{n}" for n in range(6))]
PAIRS = [
    *(
        (ink, ground)
        for ink in ("text", "dim", "accent_text", "good", "bad", "mark")
        for ground in ("background", "panel", "raised", "stage")
    ),
    *(("ink", fill) for fill in FILLS),
    ("felt_text", "felt"),
    *((ink, "sea_tray") for ink in ("text", "table_dim", "mark", "good", "bad")),
    *(("text", ground) for ground in ("sea", "sea_edge")),
    ("table_dim", "stage"),
    ("card_red", "card"),
    ("card_ink", "card"),
    ("card_ink", "gold"),
]


def luminance(role):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour(role).getRgbF()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", [name for name in THEMES if name != "system"])
def test_text_contrast(qapp, theme):
    roles = set(colours())
    apply_theme(theme)
    assert set(colours()) == roles
    for pair in PAIRS:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= (7 if theme == "contrast" else 4.5), pair


def test_an_icon_follows_the_theme(qapp):
    apply_theme("contrast")
    made = icon_button("dot", "A dot")
    apply_theme("light")
    assert made.icon().pixmap(64).toImage().pixelColor(32, 32).name() == colour("icon").name()


def test_markup_in_a_tooltip_stays_text(qapp):
    text = "<b>Ann</b> & <img src=x>"
    assert QTextDocumentFragment.fromHtml(plain_tip(text)).toPlainText() == text
