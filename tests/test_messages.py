import pytest

from quantumarcade.documents import parse_document
from quantumarcade.errors import BadInput
from quantumarcade.text import quoted


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ('{"format": null}', "not null."),
        ('{"format": [true, "None", {"it\'s True": false}]}', """not [true, 'None', {"it's True": false}]."""),
        ('{"form', "(Unterminated string)."),
        ('{"a\tb": 1}', "(Invalid control character)."),
    ],
)
def test_a_fault_is_told_whole_and_in_the_files_own_words(text, ending):
    with pytest.raises(BadInput) as caught:
        parse_document(text, 1)
    assert str(caught.value).endswith(ending)


def test_a_long_text_is_cut_short_but_not_reworded():
    assert quoted("None " * 50) == "'" + ("None " * 50)[:56] + "..."
