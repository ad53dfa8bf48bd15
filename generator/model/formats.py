"""All that differs between the versions of the content format. No other code compares their numbers."""

from __future__ import annotations

from msgspec import Struct

from ..common.problems import Severity


class Format(Struct, frozen=True):
    """What one value of a game's `format` key means."""

    number: int
    false_claim: Severity
    """For a claim that cannot be true."""
    doubtful_claim: Severity
    """For a claim that is only true of another moment, or of another role, than its text suggests."""
    doubtful_wording: Severity
    """For words around a claim that suggest a slip, but could be true."""
    honours_html: bool
    """Whether a few HTML tags in Markdown take effect. Otherwise they print as typed, with a notice."""
    draws_marks_in_prose: bool
    """Whether `:skull:` in a page's text is a picture, as on cards. Otherwise it is words, with a notice."""
    d66_is_two_dice: bool
    """Whether `d66` is a tens die and a units die. Otherwise it has 66 sides, with a notice."""
    keeps_called_changes: bool
    """Whether a step that calls a rule keeps that rule's `changes`. Otherwise a notice says so."""
    keeps_old_defaults: bool
    """Whether house rules that leave an option unset get its `old default`."""
    requires_art: bool
    """Whether missing `art` stops a token, and fails a built-in card's strict check. Otherwise it warns."""


FORMATS = {
    1: Format(
        number=1,
        false_claim=Severity.WRONG,
        doubtful_claim=Severity.NOTICE,
        doubtful_wording=Severity.NOTICE,
        honours_html=False,
        draws_marks_in_prose=False,
        d66_is_two_dice=False,
        keeps_called_changes=False,
        keeps_old_defaults=True,
        requires_art=False,
    ),
    2: Format(
        number=2,
        false_claim=Severity.WRONG,
        doubtful_claim=Severity.WRONG,
        doubtful_wording=Severity.WARNING,
        honours_html=True,
        draws_marks_in_prose=True,
        d66_is_two_dice=True,
        keeps_called_changes=True,
        keeps_old_defaults=False,
        requires_art=True,
    ),
}
NEWEST = FORMATS[max(FORMATS)]
