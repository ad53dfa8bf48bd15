"""What an example's text says outside its claims, where nothing would check it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ...engine.components.cards import CARD_WORDS
from ...engine.components.dice_notation import DICE_IN_PROSE
from ...engine.source.normalise import folded, plain
from ...engine.source.places import Text
from ..common.problems import Severity
from ..text.claims import FORMULA, NARRATION, Claim, ClaimKind, plain_quotations, quotations
from .agreement.facts import Certainty
from .agreement.terms import Terms
from .agreement.working import numbers_in
from .findings import JudgedClaim, Objection
from .implied import ImpliedClaims
from .named_results import NamedResults
from .neighbours import is_grade_as_written
from .story import BLANK, CLAIM_MARK, blanked, span_of_words
from .timeline import Stretch, name_with_side
from .wording.pieces import Form, Piece, Sort, sort_at, stems_of

_LIST_NUMBER = re.compile(r"^[ \t>]*\d+[.)](?=[ \t])", re.MULTILINE)
_DIGITS = re.compile(rf"{DICE_IN_PROSE}!?|\d+(?:[.,]\d+)*[^\s\0{CLAIM_MARK},.;:!?)*_]*")
_NAMES_HINTED = 3


def narration(text: Text, claims: Sequence[Claim]) -> list[Text]:
    """All that is exempt from checking, for the audit to list."""
    plain_ones = plain_quotations(text, claims)
    lines = [
        text.cut(*line.span()).trimmed() for span in plain_ones for line in NARRATION.finditer(text, *span)
    ]
    return [*lines, *(claim.words for claim in claims if claim.kind is ClaimKind.FLAVOUR)]


def unclaimed(
    text: Text, claims: Sequence[Claim], findings: Sequence[JudgedClaim], terms: Terms, stretch: Stretch
) -> Iterator[Objection]:
    exempt = plain_quotations(text, claims)
    rest = blanked(_outside(text, claims, findings, terms.sides), exempt)
    implied = ImpliedClaims(text, rest, terms, stretch)
    yield from implied.objections
    quoted = set(quotations(text)) - set(exempt)
    scan = _Scan(blanked(rest, implied.spans), terms, stretch, findings)
    for start, end, how in scan.quantities():
        if isinstance(how, Severity) and any(first <= start < last for first, last in quoted):
            how = Certainty.DOUBTFUL_CLAIM if how is Severity.WRONG else Certainty.DOUBTFUL_WORDING
        words = text.cut(start, end)
        shown = " ".join(words.split())
        yield Objection(
            f'"{shown}" is outside any claim, so nothing checks it', _hint(shown, terms, stretch), how, words
        )


def _outside(
    text: Text, claims: Sequence[Claim], findings: Sequence[JudgedClaim], sides: Sequence[str]
) -> str:
    """The text with a mark for each claim. A link's words stay in it, and so does a claimed side's name."""
    spans = [(c.start + (len(c.words) + 1 if _is_link(text, c) else 0), c.end) for c in claims]
    spans += [finding.extent for finding in findings if finding.extent]
    names = [span_of_words(one.claim, text) for one in findings if one.agreeing and one.words in sides]
    formulas = [found.span() for found in FORMULA.finditer(text)]
    spans += [*formulas, *(found.span() for found in _LIST_NUMBER.finditer(text))]
    rest = list(blanked(plain(text), spans))
    for start, end in names:
        rest[start:end] = text[start:end]
    for start in (
        *(c.start for c in claims if c.kind is not ClaimKind.LINK),
        *(start for start, _ in formulas),
    ):
        rest[start] = CLAIM_MARK
    return "".join(rest)


def _is_link(text: Text, claim: Claim) -> bool:
    return claim.kind is ClaimKind.LINK and text[claim.start - 1 : claim.start] != "!"


def _hint(words: str, terms: Terms, stretch: Stretch) -> str:
    """Names the values that the words equal."""
    stated = {piece.value for piece in terms.lexicon.read(words) if not piece.is_filler}
    stated |= {folded(words)}
    named = [(name_with_side(n.side, n.name), n.value) for _, n in stretch.standing(stretch.end)]
    equal = [
        name
        for name, value in (*named, *terms.book.values.items())
        if stated & {*numbers_in(value, terms.book.deck)[:1], folded(str(value))}
    ]
    ways = " or ".join(f"[{words}]({name})" for name in equal[:_NAMES_HINTED]) or "[12](total)"
    return f"claim it, as in {ways}; or if it is only colour, write [{words}](flavour)"


class _Scan:
    def __init__(self, rest: str, terms: Terms, stretch: Stretch, findings: Sequence[JudgedClaim]) -> None:
        self.terms, self.vocabulary = terms, terms.vocabulary
        self.results = NamedResults(terms, stretch, findings)
        self.rest = rest
        if not any(self.quantities()):  # Looking for names is slow, and most texts have no need of it.
            return
        self.rest = blanked(rest, self._spans_of(self._names()))
        self.rest = blanked(self.rest, self._labels(self.rest))
        if any(self.quantities()):  # Reading every set of cards is slower still.
            printed = {item for bag in terms.book.bags.values() for item in bag if isinstance(item, str)}
            self.rest = blanked(self.rest, self._spans_of(one for one in printed if one[:1].isalpha()))

    def _names(self) -> set[str]:
        """A side's name of one word is left in. It holds no quantity, and may say whose a card is."""
        terms, book = self.terms, self.terms.book
        rows = (key for table in book.tables.values() for key in table.rows if key[:1].isalpha())
        plain_sides = {side for side in terms.sides if side.isalpha() and not side.isupper()}
        return {*terms.sides, *book.characters, *rows, terms.game.title} - plain_sides

    def _spans_of(self, names: Iterable[str]) -> Iterator[tuple[int, int]]:
        """Whatever is in the name of a side, a character, a row or a card is only a name."""
        text, outcomes = self.rest, {folded(word) for word in (*self.terms.outcomes, *self.terms.grades)}
        for name in map(plain, names):
            if name.strip() and name.split()[0] in text and folded(name) not in outcomes:
                pattern = r"\s+".join(map(re.escape, name.split()))
                yield from (found.span() for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", text))

    def _labels(self, text: str) -> Iterator[tuple[int, int]]:
        """`Turn 2`, `in round 2` and `the third round` are labels, but `this turn 12 wounds` is not."""
        pieces, vocabulary = self._read(text), self.vocabulary
        for index, (piece, after) in enumerate(pairwise(pieces)):
            is_led = text[piece.start].isupper() or (
                index and pieces[index - 1].text in vocabulary["before a label"]
            )
            if piece.text in vocabulary.labels and is_led and (after.amount or after).is_firm_number:
                yield piece.start, (after.amount or after).end
            elif (
                piece.form is Form.ORDINAL and after.text in vocabulary.labels and not piece.text[0].isdigit()
            ):
                yield piece.start, after.end

    def _read(self, text: str) -> Sequence[Piece]:
        return self.terms.lexicon.read(text.replace(BLANK, " "))

    def quantities(self) -> Iterator[tuple[int, int, Severity | Certainty]]:
        rest = self.rest
        for find in (_unmistakable_cards, _DIGITS.finditer):
            spans = [found.span() for found in find(rest)]
            yield from ((start, end, Severity.WRONG) for start, end in spans)
            rest = blanked(rest, spans)
        pieces = self._read(rest)
        for index, piece in enumerate(pieces):
            if not piece.is_filler and (how := self._quantity(pieces, index)):
                plain_number = piece.amount if how is Severity.WARNING and piece.amount else piece
                yield plain_number.start, plain_number.end, how

    def _quantity(self, pieces: Sequence[Piece], index: int) -> Severity | Certainty | None:
        piece, vocabulary = pieces[index], self.vocabulary
        amount, typed = piece.amount or piece, self.rest[piece.start : piece.end]
        before = pieces[index - 1].text if index else ""
        if vocabulary.phrases("not quantities").ends(stems_of(pieces[max(0, index - 1) : index + 1])):
            return None
        if piece.sort is Sort.OUTCOME:
            return self.results.doubt_of_outcome(pieces, index)
        if amount.sort is Sort.NUMBER and abs(amount.value) > 1:
            if amount.form is Form.WORDS or amount.text in vocabulary["firm counts"]:
                return Severity.WARNING
            if amount.form is Form.ORDINAL and amount.is_firm_number:
                return Certainty.DOUBTFUL_WORDING
        if piece.sort is Sort.GRADE:
            is_first = (
                sort_at(pieces, index - 1) in (None, Sort.STOP) and sort_at(pieces, index + 1) is Sort.WORD
            )
            is_quantity = is_grade_as_written(typed, self.terms) and not is_first
        elif piece.sort is Sort.PLURAL:
            is_court = not any(word in vocabulary.cardinals for word in vocabulary.singulars(piece.text))
            is_word = piece.text in vocabulary["plain ones"] and before not in vocabulary["before a face"]
            is_quantity = typed[0].isupper() and index > 0 if is_court else not is_word
        elif piece.sort is Sort.RANK:
            is_title = sort_at(pieces, index + 1) is Sort.SIDE or any(
                p.text in vocabulary["of"] for p in pieces[index + 1 : index + 2]
            )
            is_led = before in vocabulary.determiners or sort_at(pieces, index - 1) in (
                Sort.POSSESSIVE,
                Sort.AND,
            )
            is_card = typed[0].isupper() and is_led and not is_title
            is_quantity = is_card and self.results.is_absent_card(pieces, index)
        elif piece.sort is Sort.FRACTION:
            after = pieces[index + 1].text if index + 1 < len(pieces) else ""
            is_adverb = after.endswith(tuple(vocabulary["endings after half"]))  # `half raised`
            is_bare = (
                piece.text in vocabulary["fractions that need an article"]
                and before not in vocabulary.articles
            )
            is_joined = self.rest.startswith("-", piece.end)
            is_quantity = not (is_adverb or is_bare or is_joined)
        else:
            is_quantity = piece.sort is Sort.TALLY and not isinstance(piece.value, str)
        return Certainty.DOUBTFUL_WORDING if is_quantity else None


def _unmistakable_cards(text: str) -> Iterator[re.Match[str]]:
    """`As`, `ah` and `Joker` are words too."""
    for found in CARD_WORDS.finditer(text):
        card = found[0]
        if not card.isalpha() or (len(card) == 2 and card.isupper() and card not in ("AS", "AD", "AH")):
            yield found
