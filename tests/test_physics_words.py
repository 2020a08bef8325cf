"""Phrases that teach the wrong physics stay out of everything that users read."""

import re

import pytest

import texts

# Each wrong phrase, with a sentence that it must catch.
WRONG = {
    r"\bmix(es|ed|ture)?\b": "A qubit can be a mix of 0 and 1.",  # a mixture is a hidden coin, and can't interfere
    r"\b(0 or 1|bit)\b[^.]* by chance|qubit is (just )?a (random bit|coin)": "A bit that reads 0 or 1 by chance.",
    r"\b(places|cells|inputs|answers|states|both|0 and 1) at (once|the same time)": "It tries all inputs at once.",
    r"\bholds both\b": "The qubit holds both equally.",
    r"agree\w*[^.]* is entanglement": "Always agreeing is entanglement.",
    r"rules? out hidden coins": "That rules out hidden coins.",  # only a Bell test does
    r"by touching only": "Alice sends two bits by touching only her half.",  # she must send that qubit too
    r"makes a 50/50 qubit certain": "H makes a 50/50 qubit certain.",  # not after an S, or in an entangled pair
    r"\bmeasur\w+( it| the qubit)?,? ([\d,]+|many) times": "Measure it 1,024 times.",  # each shot prepares afresh
    r"coherence(\W+| is )[^.;]{0,25}\b(a 1|sink)": "Coherence is how long a 1 lasts.",  # that is relaxation
    r"(?<!unknown )\b(state|qubit) can(not|'t| never) be (copied|cloned)": "A state can never be copied.",
    r"changes nothing[^.]*(50/50|equal(ly)? (likely|chances))": "X changes nothing at equal chances.",
    r"really run|\b(a|one) real shot": "Your circuit really runs.",  # on Aer it is simulated
    r"short because[^.]* entangled\.": "The arrow is short because it is entangled.",  # or measured, or noisy
}


@pytest.fixture(scope="module")
def wordings():
    """Pairs of a file and a text in it. The template has the examples' texts too."""
    found = [
        (file, wording)
        for entry in texts.template()
        for file, _ in entry.locations
        for wording in (entry.id if entry.pluralizable else [entry.id])
    ]
    for page in (
        *texts.ROOT.glob("quantumarcade/**/help.md"),
        texts.ROOT / "README.md",
        texts.ROOT / "docs/teaching.md",
    ):
        file = page.relative_to(texts.ROOT).as_posix()
        found += [(file, line) for line in page.read_text(encoding="utf-8").splitlines()]
    return found


@pytest.mark.parametrize(("pattern", "sample"), WRONG.items(), ids=WRONG.values())
def test_no_text_says(wordings, pattern, sample):
    wrong = re.compile(pattern, re.IGNORECASE)
    assert wrong.search(sample)
    assert not [(file, wording) for file, wording in wordings if wrong.search(wording)]
