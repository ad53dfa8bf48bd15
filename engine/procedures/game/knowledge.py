"""What each side knows of where the cards are.

For one side, a card is either known, or in a *group* of cards that the side cannot tell apart. It knows which
cards make up a group, and how many of them are in each pile. When a card leaves a pile unseen, all that the
pile held becomes one group. That can forget something which a perfect memory would keep, but it never tells
a side what it has not seen.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

KNOWN = 0


class Knowledge:
    def __init__(self, groups: dict[str, list[int]]) -> None:
        self.groups = groups
        """For each side, the group of each card by its number."""

    def copy(self) -> Knowledge:
        return Knowledge({side: groups[:] for side, groups in self.groups.items()})

    def knows(self, side: str, number: int) -> bool:
        return self.groups[side][number] == KNOWN

    def show(self, side: str, numbers: Iterable[int]) -> None:
        groups = self.groups[side]
        for number in numbers:
            groups[number] = KNOWN

    def mix(self, side: str, numbers: Sequence[int]) -> None:
        """The side loses track of which of these cards is which."""
        groups = self.groups[side]
        joined = {groups[number] for number in numbers}
        if len(numbers) < 2 or (len(joined) == 1 and KNOWN not in joined):
            return
        joined.discard(KNOWN)
        group = min(joined, default=max(groups) + 1)
        if len(joined) > 1:
            groups[:] = [group if old in joined else old for old in groups]
        for number in numbers:
            groups[number] = group
