"""Words outside brackets that are one of the rule's own sentences."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...engine.runtime.trace import SLOT
from ...engine.source.places import Text
from .agreement.facts import Certainty
from .agreement.sentences import keys_of
from .agreement.terms import Terms
from .findings import Objection
from .sentence_claims import matches_among
from .statements.meanings import Act, verbs_of
from .story import BLANK
from .timeline import Stretch
from .wording.pieces import Form, Sort, of_sort, sort_at
from .wording.supposing import is_asserted
from .wording.vocabulary import Vocabulary
from .wording.writing import Edit, edited

_VALUES = (Sort.NUMBER, Sort.CARD, Sort.OUTCOME, Sort.TALLY, Sort.GRADE, Sort.NO)
_BETWEEN_VALUES = (Sort.PLUS, Sort.MINUS, Sort.AND, Sort.COMMA)
_LONGEST_SENTENCE = 60
_FEWEST_WORDS = 3  # by which a sentence without slots is known


@lru_cache(maxsize=1024)
def _shape_of(template: str, vocabulary: Vocabulary) -> tuple[str | None, ...]:
    """A sentence's fixed words, with None for each slot. Empty if it has too little to be known by."""
    shape: list[str | None] = []
    for words in SLOT.split(template)[::3]:
        shape += [*(key for key in keys_of(re.sub(r"\(e?s\)", "", words), vocabulary) if key != "a"), None]
    small = {
        vocabulary.stem(w)
        for w in (*vocabulary["helping verbs"], *vocabulary["impersonal"], *vocabulary["prepositions"])
    }
    is_known = any(key and key.isalpha() and key not in small for key in shape)
    return tuple(shape[:-1]) if is_known and (None in shape[:-1] or len(shape) > _FEWEST_WORDS) else ()


class ImpliedClaims:
    def __init__(self, text: Text, rest: str, terms: Terms, stretch: Stretch) -> None:
        """`rest` is the text with its claims blanked out."""
        self.text, self.terms, self.stretch, self.vocabulary = text, terms, stretch, terms.vocabulary
        self.rest = text.overwritten(rest.replace(BLANK, " "))
        self.pieces = terms.with_sides_for_pronouns(terms.lexicon.read(self.rest))
        self.objections: list[Objection] = []
        self.spans: list[tuple[int, int]] = []
        """The words that have been found true, and so need no brackets."""
        for start, end in self._sentences():
            self._judge(start, end)

    def _sentences(self) -> Iterator[tuple[int, int]]:
        """The pieces of each run of words that has a sentence's shape. The longest sentence is taken."""
        keys = {
            key for text in {piece.text for piece in self.pieces} for key in keys_of(text, self.vocabulary)
        }
        templates = {*self.terms.templates, *(str(said.sentence.template) for said in self.stretch.ever_said)}
        shapes = (_shape_of(template, self.vocabulary) for template in templates)
        likely = [shape for shape in shapes if shape and keys.issuperset(filter(None, shape))]
        index = 0
        while likely and index < len(self.pieces):
            end = max(self._end_of(shape, index) or self._end_of_passive(shape, index) for shape in likely)
            is_found = end > index and self.pieces[index].form is not Form.ARTICLE
            if (
                is_found
                and is_asserted(self.pieces, index, self.vocabulary)
                and not self._wins_a_part(index, end)
            ):
                yield index, end
                index = end - 1
            index += 1

    def _wins_a_part(self, start: int, end: int) -> bool:
        """`Bo wins the next round` is not the sentence `Bo wins` that ends a whole game."""
        vocabulary, after = self.vocabulary, self.pieces[end : end + 3]
        is_win = end - start == 2 and Act.WIN in verbs_of(vocabulary).at(self.pieces[end - 1].stems, 0)[1]
        is_part = (
            bool(after)
            and after[0].is_filler
            and any(p.text in vocabulary["parts of a game"] for p in after[1:])
        )
        return self.stretch.has_turns and is_win and is_part

    def _end_of_passive(self, shape: Sequence[str | None], index: int) -> int:
        """`Otter is beaten by Heron` has the shape of `{winner} beats {loser}`."""
        words = self.pieces[index : index + 5]
        if len(words) < 5 or not words[0].sort is words[4].sort is Sort.SIDE:
            return 0
        is_passive = words[1].text in self.vocabulary["being"] and words[3].text in self.vocabulary["passive"]
        return index + 5 if is_passive and tuple(shape) == (None, *words[2].stems, None) else 0

    def _end_of(self, shape: Sequence[str | None], index: int) -> int:
        """The index after the sentence that starts at `index`, or 0."""
        pieces = self.pieces
        if not shape:
            return index
        while index < len(pieces) and pieces[index].text in self.vocabulary.articles:
            index += 1
        if index >= len(pieces):
            return 0
        if shape[0] is not None:
            keys = keys_of(pieces[index].text, self.vocabulary)
            fits = bool(keys) and tuple(shape[: len(keys)]) == keys
            return self._end_of(shape[len(keys) :], index + 1) if fits else 0
        if pieces[index].sort is Sort.SIDE:
            is_owner = sort_at(pieces, index + 1) is Sort.POSSESSIVE and tuple(shape[1:2]) != ("'",)
            return 0 if is_owner else self._end_of(shape[1:], index + 1)
        ends = [0]
        for end in range(index, min(len(pieces), index + _LONGEST_SENTENCE)):
            if pieces[end].sort in _VALUES and (
                pieces[end].sort is not Sort.NUMBER or pieces[end].is_firm_number
            ):
                ends.append(end + 1)
            elif pieces[end].sort not in _BETWEEN_VALUES or end == index:
                break
        return next(filter(None, (self._end_of(shape[1:], end) for end in reversed(ends[1:]))), 0)

    def _judge(self, first: int, last: int) -> None:
        pieces = self.pieces[first:last]
        start, end = pieces[0].start, pieces[-1].end
        words = self.rest.cut(start, end)
        names = [Edit(p.start - start, p.end - start, p.value) for p in pieces if p.sort is Sort.SIDE]
        near = matches_among(Text(edited(words, names)), self.stretch.ever_said, self.terms, self.stretch)
        true = [one.said for one in near if not one.mismatches and not one.references]
        is_only_sides = not any(piece.sort in _VALUES for piece in pieces)
        if any(said in self.stretch.said for said in true) or (true and is_only_sides):
            self.spans.append((start, end))
            return
        # A rule may say nothing at all when there is no damage.
        is_own = [one for one in near if not any(s.facts.value in self.terms.sides for s in one.mismatches)]
        if of_sort(pieces, Sort.NO) and not any(one.said in self.stretch.said for one in is_own):
            return
        # Anything else that it holds is reported as outside any claim.
        if all(piece.sort not in _VALUES or piece.value in (0, 1) for piece in pieces) and not re.search(
            r"\d", words
        ):
            hint = f'the nearest is "{near[-1].said.sentence}"' if near else ""
            hint = hint or f"if it is only colour, write [{' '.join(words.split())}](flavour)"
            self.objections.append(
                Objection(f'the rules never say "{words}"', hint, Certainty.DOUBTFUL_WORDING, words)
            )
            self.spans.append((start, end))
