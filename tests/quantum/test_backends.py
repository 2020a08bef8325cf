import json
import pickle

import pytest

from quantumarcade.engine.tickets import read_ticket
from quantumarcade.errors import BadInput
from quantumarcade.jobs.ledger import parse_ledger
from quantumarcade.quantum.backends import NOISY_AER
from quantumarcade.schemas import to_document


def test_a_backend_is_still_one_in_a_worker():
    assert pickle.loads(pickle.dumps(NOISY_AER)).is_noisy


@pytest.mark.parametrize("text", ["elsewhere:7", ""])
def test_a_stored_backend_that_is_unknown_is_written_back_the_same(text):
    job = {"token": "t", "game": "lab", "backend": text, "when": "10:00"}
    (entry,) = parse_ledger(json.dumps({"format": 1, "jobs": [job]}))
    assert not entry.backend.is_known
    assert to_document(entry)["backend"] == text


def test_a_stored_backend_must_be_a_text():
    with pytest.raises(BadInput, match="'backend' must be a text, not 7"):
        read_ticket({"token": "t", "seed": 1, "backend": 7})
