"""Words outside brackets that are one of the rule's own sentences, or that say who wins."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...engine.runtime.trace import NOBODY, SLOT, written
from ...engine.source.places import Text
from .agreement.facts import Certainty
from .agreement.flags import contradicted_flags
from .agreement.sentences import keys_of
from .agreement.terms import Terms
from .findings import Objection
from .rankings import verb_in, winners_of
from .sentence_claims import matches_among
from .story import BLANK
from .timeline import Stretch
from .wording.pieces import PAUSES, Form, Piece, Sort, of_sort, sort_at, stems_of
from .wording.vocabulary import Vocabulary
from .wording.writing import Edit, edited

CLAIM_MARK = "¤"
"""Stands where a claim was, in the text outside the claims."""
_VALUES = (Sort.NUMBER, Sort.CARD, Sort.OUTCOME, Sort.TALLY, Sort.GRADE, Sort.NO)
_BETWEEN_VALUES = (Sort.PLUS, Sort.MINUS, Sort.AND, Sort.COMMA)
_LONGEST_SENTENCE = 60
_FEWEST_WORDS = 3  # by which a sentence without slots is known


def is_supposed(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> bool:
    """Whether a piece's sentence is a question, or has a word such as `if` before it."""
    stops = [n for n, piece in enumerate(pieces) if piece.sort is Sort.STOP]
    start = max((n + 1 for n in stops if n < index), default=0)
    is_question = any("?" in pieces[n].text for n in [n for n in stops if n > index][:1])
    return is_question or vocabulary.phrases("supposing").within(stems_of(pieces[start:index]))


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
        for find in (self._results, self._winner_named, self._awarded, self._owned, self._ties, self._flags):
            self.objections += find()

    def _sentences(self) -> Iterator[tuple[int, int]]:
        """The pieces of each run of words that has a sentence's shape. The longest sentence is taken."""
        keys = {key for piece in self.pieces for key in keys_of(piece.text, self.vocabulary)}
        templates = {*self.terms.templates, *(str(said.sentence.template) for said in self.stretch.ever_said)}
        shapes = (_shape_of(template, self.vocabulary) for template in templates)
        likely = [shape for shape in shapes if shape and set(filter(None, shape)) <= keys]
        index = 0
        while likely and index < len(self.pieces):
            end = max(self._end_of(shape, index) or self._end_of_passive(shape, index) for shape in likely)
            if end > index and self.pieces[index].form is not Form.ARTICLE and self._is_asserted(index):
                yield index, end
                index = end - 1
            index += 1

    def _is_asserted(self, index: int) -> bool:
        is_denied = any(piece.sort is Sort.NOT for piece in self.pieces[max(0, index - 3) : index])
        return not is_denied and not is_supposed(self.pieces, index, self.vocabulary)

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

    def _results(self) -> Iterator[Objection]:
        """`Otter wins`, `Heron loses to Otter` and `Otter beats Heron` must be so."""
        winners, pieces = winners_of(self.stretch), self.pieces
        for index, piece in enumerate(pieces if winners is not None else ()):
            if piece.sort is not Sort.SIDE or any(start <= piece.start < end for start, end in self.spans):
                continue
            clause = self._without_aside(index)
            verb = verb_in(clause, self.vocabulary)
            if (
                verb is None
                or verb.is_of_size
                or not self._is_asserted(index)
                or not self._is_result(clause, verb.position)
            ):
                continue
            # One loser may beat another.
            beaten = of_sort(clause[verb.position + 1 : verb.position + 3], Sort.SIDE)
            if beaten and winners and not winners & {piece.value, beaten[0].value}:
                continue
            if (piece.value in (winners or ())) != verb.is_ahead:
                yield self._about_the_winner(self.rest.cut(piece.start, clause[verb.position].end))

    def _without_aside(self, index: int) -> Sequence[Piece]:
        """The first few words from a side's name, without the middle of `Otter, with 6, wins`."""
        pieces, after = self.pieces, index + 1
        starts_sentence = sort_at(pieces, index - 1) in (None, Sort.STOP)
        if starts_sentence and sort_at(pieces, after) is Sort.COMMA:
            end = next((n for n in range(after + 1, len(pieces)) if pieces[n].sort in PAUSES), after)
            after = end + 1 if end > after and pieces[end].sort is Sort.COMMA else after
        return [pieces[index], *pieces[after : after + 4]]

    def _winner_named(self) -> Iterator[Objection]:
        """`The winner is Otter`."""
        winners, vocabulary = winners_of(self.stretch), self.vocabulary
        for index, side in enumerate(self.pieces if winners is not None else ()):
            before = [piece for piece in self.pieces[max(0, index - 3) : index] if piece.text != CLAIM_MARK][
                -2:
            ]
            if (
                side.sort is not Sort.SIDE
                or len(before) < 2
                or sort_at(self.pieces, index + 1) is Sort.POSSESSIVE
            ):
                continue
            role, verb = before
            if (
                role.text in vocabulary["roles"]
                and verb.text in vocabulary["being"]
                and self._is_asserted(index)
            ):
                is_winner = vocabulary.phrases("winning").ends(role.stems)
                if is_winner != (side.value in (winners or ())):
                    yield self._about_the_winner(self.rest.cut(role.start, side.end))

    def _awarded(self) -> Iterator[Objection]:
        """`The race goes to Otter`."""
        winners, phrases = winners_of(self.stretch), self.vocabulary.phrases("awarded to")
        for index, piece in enumerate(self.pieces if winners is not None else ()):
            after = [one for one in self.pieces[index + 1 : index + 6] if one.text != CLAIM_MARK]
            length = phrases.length_at(stems_of(after))
            is_awarded = length and sort_at(after, length) is Sort.SIDE and self._is_contest(piece)
            if is_awarded and after[length].value not in (winners or ()) and self._is_asserted(index):
                yield self._about_the_winner(self.rest.cut(piece.start, after[length].end))

    def _owned(self) -> Iterator[Objection]:
        """`The race is Otter's`, `the day is hers` and `Otter takes the race`."""
        winners, pieces, vocabulary = winners_of(self.stretch), self.pieces, self.vocabulary
        for index, piece in enumerate(pieces if winners is not None else ()):
            if not self._is_contest(piece) or any(start <= piece.start < end for start, end in self.spans):
                continue
            words = pieces[index : self._end_of_clause(index)]
            if len(words) > 2 and words[1].text in vocabulary["being"]:
                sorts = [one.sort for one in words[2:]]
                is_owner = sorts == [Sort.SIDE, Sort.POSSESSIVE] or (
                    len(words) == 3 and words[2].text in vocabulary["owning pronouns"]
                )
                side = words[2].value if words[2].sort is Sort.SIDE else self.terms.side_called(words[2].text)
            else:
                words = pieces[max(0, index - 3) : index + len(words)]
                is_taken = vocabulary.phrases("taking a contest").ends(stems_of(words[1:3]))
                is_owner, side = is_taken and len(words) == 4 and words[0].sort is Sort.SIDE, words[0].value
            if is_owner and side and side not in (winners or ()) and self._is_asserted(index):
                yield self._about_the_winner(self.rest.cut(words[0].start, words[-1].end))

    def _end_of_clause(self, index: int) -> int:
        ends = (n for n in range(index + 1, len(self.pieces)) if self.pieces[n].sort in (*PAUSES, Sort.AND))
        return next(ends, len(self.pieces))

    def _about_the_winner(self, words: Text) -> Objection:
        winners = " and ".join(sorted(winners_of(self.stretch) or ())) or NOBODY
        return Objection(
            f'the text says "{words}", but {winners} wins', "", Certainty.DOUBTFUL_WORDING, words
        )

    def _ties(self) -> Iterator[Objection]:
        """`it is a tie` is untrue if somebody wins, and no two sides were ever level in anything."""
        winners, phrases, stretch = winners_of(self.stretch), self.vocabulary.phrases("a tie"), self.stretch
        for index, piece in enumerate(self.pieces if winners else ()):
            no_winner = self._nobody_wins(index)
            length = no_winner or phrases.length_at(stems_of(self.pieces[index : index + 4]))
            if not length or not self._is_asserted(index):
                continue
            numbers = {(n.name, n.value, n.side) for _, n in stretch.every_note() if type(n.value) is int}
            if not stretch.restarts and (no_winner or len({one[:2] for one in numbers}) == len(numbers)):
                last = self.pieces[index : index + length][-1]
                yield self._about_the_winner(self.rest.cut(piece.start, last.end))

    def _nobody_wins(self, index: int) -> int:
        """The number of words in a clause such as `neither knight wins` that starts here, or 0."""
        if self.pieces[index].text not in self.vocabulary["nobody"] or self.stretch.has_turns:
            return 0
        words = self.pieces[index : self._end_of_clause(index)]
        is_win = all(
            self.vocabulary.phrases(key).ends(words[-1].stems) for key in ("winning", "plain result")
        )
        return len(words) if is_win and len(words) <= 3 else 0

    def _flags(self) -> Iterator[Objection]:
        for index, name in contradicted_flags(self.pieces, self.terms, self.stretch):
            piece = self.pieces[index]
            is_counted = index > 0 and self.pieces[index - 1].text == CLAIM_MARK
            if not is_counted and not is_supposed(self.pieces, index, self.vocabulary):
                words = self.text.cut(piece.start, piece.end)
                value = written(self.stretch.flags[name])
                message = f'"{words}" does not agree with the step {name}, which is {value}'
                hint = f"if it is only colour, write [{words}](flavour)"
                yield Objection(message, hint, Certainty.DOUBTFUL_WORDING, words)

    def _is_contest(self, word: Piece) -> bool:
        """In a whole game, to win a round is not to win."""
        stretch = self.stretch
        is_one_roll = (
            not stretch.has_turns and not stretch.restarts and all(n.kind for _, n in stretch.every_note())
        )
        return word.text in self.vocabulary["contests"] or (
            is_one_roll and word.text in self.vocabulary["short contests"]
        )

    def _is_result(self, clause: Sequence[Piece], index: int) -> bool:
        """`loses his hat` and `wins the toss` are about something else."""
        vocabulary = self.vocabulary
        if not all(
            piece.text in vocabulary["helping verbs"] | vocabulary.articles for piece in clause[1:index]
        ):
            return False
        after = clause[index + 1 : index + 2]
        is_last = not after or after[0].sort in (Sort.STOP, Sort.COMMA, Sort.AND, Sort.SIDE)
        is_plain = vocabulary.phrases("plain result").ends(clause[index].stems)
        has_contest = any(self._is_contest(piece) for piece in clause[index + 2 : index + 3])
        return is_plain and (
            is_last
            or has_contest
            or after[0].text in vocabulary["after a result"]
            or after[0].text == CLAIM_MARK
        )
