import math
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quantumarcade.errors import BadInput
from quantumarcade.quantum.angles import parse_angle, show_angle, write_angle


@pytest.mark.parametrize(
    ("text", "turns_of_pi"),
    [
        ("pi/2", 0.5),
        ("π/2", 0.5),
        ("-3pi/4", -0.75),
        ("−3π/4", -0.75),
        ("3*pi/4", 0.75),
        ("0.5 pi", 0.5),
        ("0,5 PI", 0.5),
        ("pi * 2", 2),
        ("90°", 0.5),
        (" 90  deg ", 0.5),
        ("-22,5 degrees", -0.125),
        ("1.57", 1.57 / math.pi),
        ("1,57", 1.57 / math.pi),
        ("1.e-10 rad", 1e-10 / math.pi),
    ],
)
def test_typed_angles(text, turns_of_pi):
    assert parse_angle(text) == pytest.approx(turns_of_pi * math.pi, rel=1e-12)


@pytest.mark.parametrize(
    "text", ["", "-", "pi/", "pi/0", "1/2pi", "pi°", "nan", "inf", "1e999", "1,2,3", "9 0", "__import__('os')"]
)
def test_other_text_is_refused_and_quoted(text):
    with pytest.raises(BadInput) as refusal:
        parse_angle(text)
    assert repr(text) in str(refusal.value)


@given(st.floats(allow_nan=False, allow_infinity=False) | st.integers(-64, 64).map(lambda k: k * math.pi / 8))
def test_a_written_angle_reads_back_exactly(angle):
    assert parse_angle(write_angle(angle)) == angle


@given(st.text("0123456789.,pi/*-+e°π ", max_size=12) | st.text(max_size=12))
def test_any_text_gives_a_finite_angle_or_a_message(text):
    with suppress(BadInput):
        assert math.isfinite(parse_angle(text))


def test_angles_are_shown_as_fractions_of_pi():
    shown = [show_angle(angle) for angle in (math.pi / 2, -3 * math.pi / 4, math.radians(60), 0.3, 0)]
    assert shown == ["π/2", "−3π/4", "π/3", "0.3", "0"]
