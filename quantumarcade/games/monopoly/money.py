"""Amounts as people read them."""

from quantumarcade.text import number

_JOINER = "\u2060"  # or a line may break between a sign and its amount


def money(amount: float) -> str:
    return f"−{_JOINER}${number(-round(amount))}" if round(amount) < 0 else f"${number(round(amount))}"


def gain(amount: float) -> str:
    return f"+{_JOINER}{money(amount)}" if round(amount) > 0 else money(amount)
