"""Swiss pairings: equals meet equals, nobody meets twice while that can be helped, and byes go round."""

from collections.abc import Callable, Collection, Iterator, Sequence

Pair = tuple[int, int]
_MOST_TRIES = 20_000  # so that a last round with no fresh pairing is found to be one at once


def pair_up(
    ranked: Sequence[int], have_met: Callable[[int, int], bool], had_a_bye: Collection[int]
) -> tuple[list[Pair], int | None]:
    """`ranked` starts with the leader. The bye goes to the lowest who has had none, and lets the rest pair up."""
    byes: list[int | None] = [None]
    if len(ranked) % 2:
        byes = [each for each in reversed(ranked) if each not in had_a_bye] or [*reversed(ranked)]
    tries = iter(range(_MOST_TRIES))
    for bye in byes:
        if (pairs := _fresh_pairs([each for each in ranked if each != bye], have_met, tries)) is not None:
            return pairs, bye
    waiting = [each for each in ranked if each != byes[0]]
    pairs = []
    while waiting:
        first = waiting.pop(0)
        second = next((each for each in waiting if not have_met(first, each)), waiting[0])
        waiting.remove(second)
        pairs.append((first, second))
    return pairs, byes[0]


def _fresh_pairs(waiting: list[int], have_met: Callable[[int, int], bool], tries: Iterator[int]) -> list[Pair] | None:
    if not waiting:
        return []
    first, *others = waiting
    for second in (each for each in others if not have_met(first, each)):
        if next(tries, None) is None:
            return None
        if (rest := _fresh_pairs([each for each in others if each != second], have_met, tries)) is not None:
            return [(first, second), *rest]
    return None
