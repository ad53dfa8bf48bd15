"""The audit: would the check notice a slip in a claim, or a change to a rule's value?"""

from __future__ import annotations

from msgspec import Struct

from ...engine.source.places import Text
from ..check.passages import Passage
from ..check.report import check
from ..check.texts import prose_judge, prose_of
from ..common.problems import GameError, Problems
from ..common.progress import track
from ..common.workers import workers
from ..load.game import Game
from ..load.game_handle import GameHandle, handle_for
from ..text.claims import ClaimKind, find_claims
from .claims import ClaimEdit, SlipKind, audit_example, audit_passage
from .values import RuleValue, is_pinned, rule_values, tables_read


class Audit(Struct, frozen=True):
    edits: tuple[ClaimEdit, ...]
    values: tuple[RuleValue, ...]
    unpinned: tuple[RuleValue, ...]
    narration: tuple[Text, ...]

    @property
    def missed(self) -> list[ClaimEdit]:
        return [edit for edit in self.edits if not edit.is_caught]

    @property
    def ok(self) -> bool:
        return not any(edit.severity.exit_status for edit in self.missed) and not self.unpinned

    @property
    def by_kind(self) -> dict[SlipKind, tuple[int, int]]:
        """How many slips of each kind were caught, and how many were made."""
        made = {kind: [edit.is_caught for edit in self.edits if edit.kind is kind] for kind in SlipKind}
        return {kind: (sum(caught), len(caught)) for kind, caught in made.items() if caught}


def audit(game: Game, jobs: int = 1) -> Audit:
    """Raises `GameError` for a game that fails its check: there, every edit would seem to be caught."""
    report = check(game)
    if not report.ok:
        raise GameError(report.problems)
    own = [n for n, told in enumerate(report.told) if not game.inherits(told.example)]
    prose = [text for text in prose_of(game, Problems()) if not game.inherits(text)]
    values = list(rule_values(game))
    read = tables_read(game) if any(value.path[0] == "tables" for value in values) else set()
    values = [value for value in values if value.path[0] != "tables" or value.path[1] in read]
    with handle_for(game) as handle, workers(min(jobs, len(own) + len(values))) as pool:
        pins = [pool.submit(_is_pinned, handle, value) for value in values]
        examples = [pool.submit(_audit_example, handle, n) for n in own]
        edits = [
            edit for text in prose if "](" in text for edit in audit_passage(Passage(text, prose_judge(game)))
        ]
        pinned = [pin.result() for pin in track(pins, "Editing values")]
        edits += [edit for example in track(examples, "Editing claims") for edit in example.result()]
    unpinned = [value for value, is_held in zip(values, pinned, strict=True) if not is_held]
    narration = [line for n in own for line in report.told[n].narration]
    narration += [
        c.words for text in prose for c in find_claims(text, in_example=False) if c.kind is ClaimKind.FLAVOUR
    ]
    return Audit(tuple(edits), tuple(values), tuple(unpinned), tuple(narration))


def _audit_example(handle: GameHandle, index: int) -> list[ClaimEdit]:
    return audit_example(handle.game().content.every_example()[index], handle.game())


def _is_pinned(handle: GameHandle, value: RuleValue) -> bool:
    return is_pinned(value, handle.game())
