"""Words outside brackets that say who wins."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...engine.runtime.trace import NOBODY
from ...engine.source.places import Text
from .agreement.facts import Certainty
from .agreement.terms import Terms
from .findings import Objection
from .rankings import verb_in, winners_of
from .story import CLAIM_MARK
from .timeline import Stretch
from .wording.pieces import PAUSES, Piece, Sort, of_sort, sort_at, stems_of
from .wording.supposing import is_asserted


class ToldWinners:
    def __init__(
        self,
        rest: Text,
        pieces: Sequence[Piece],
        spans: Sequence[tuple[int, int]],
        terms: Terms,
        stretch: Stretch,
    ) -> None:
        """`pieces` are those of `rest`, the text outside the claims. Words in `spans` are already judged."""
        self.rest, self.pieces, self.spans = rest, pieces, spans
        self.terms, self.stretch, self.vocabulary = terms, stretch, terms.vocabulary
        self.winners = winners_of(stretch)

    def objections(self) -> Iterator[Objection]:
        for find in (
            self._results,
            self._carried,
            self._too_soon,
            self._winner_named,
            self._made_winner,
            self._highest,
            self._awarded,
            self._owned,
            self._ties,
        ):
            yield from find()

    def _is_asserted(self, index: int) -> bool:
        return is_asserted(self.pieces, index, self.vocabulary)

    def _results(self) -> Iterator[Objection]:
        """`Otter wins`, `Heron loses to Otter` and `Otter beats Heron` must be so."""
        winners, pieces = self.winners, self.pieces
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
            # In a tie, or among three sides, one may neither win nor lose.
            if of_sort(clause[: verb.position], Sort.NOT) and verb.is_ahead and not self._has_one_loser():
                continue
            # One loser may beat another.
            beaten = of_sort(clause[verb.position + 1 : verb.position + 3], Sort.SIDE)
            if beaten and winners and not winners & {piece.value, beaten[0].value}:
                continue
            if (piece.value in (winners or ())) != verb.is_ahead:
                yield self._about_the_winner(self.rest.cut(piece.start, clause[verb.position].end))

    def _has_one_loser(self) -> bool:
        return len(self.terms.sides) == 2 and len(self.winners or ()) == 1

    def _carried(self) -> Iterator[Objection]:
        """`Otter rolls a 6 and wins`. In a longer game, that may be only the round."""
        winners = self.winners
        for side, index in self._verbs_without_subject() if winners is not None else ():
            words = self.pieces[index : self._end_of_clause(index)]
            clause = [side, *words[:4]]
            verb = verb_in(clause, self.vocabulary)
            if verb is None or verb.position != 1 or not self._is_result(clause, 1):
                continue
            has_contest = any(map(self._is_contest, words[2:3]))
            is_of_the_whole = has_contest or (len(words) == 1 and self._is_one_roll())
            if (
                is_of_the_whole
                and (side.value in (winners or ())) != verb.is_ahead
                and self._is_asserted(index)
            ):
                yield self._about_the_winner(self.rest.cut(side.start, words[0].end))

    def _verbs_without_subject(self) -> Iterator[tuple[Piece, int]]:
        """Each verb that starts a clause and carries on with an earlier clause's side, with that side."""
        vocabulary, subject, starts_clause = self.vocabulary, None, True
        for index, piece in enumerate(self.pieces):
            is_link = piece.sort in (*PAUSES, Sort.AND) or piece.text in vocabulary["clause words"]
            is_verb = (
                piece.text.endswith(tuple(vocabulary["verb endings"]))
                and piece.text not in vocabulary.pronouns
            )
            if piece.sort is Sort.SIDE:
                is_subject = starts_clause and sort_at(self.pieces, index + 1) is not Sort.POSSESSIVE
                subject = piece if is_subject else None
            elif piece.sort is Sort.STOP or (
                piece.text in vocabulary.pronouns.values() and piece.text not in vocabulary["impersonal"]
            ):
                subject = None
            elif starts_clause and not is_link and piece.text != CLAIM_MARK:
                subject = subject if is_verb else None
                if subject:
                    yield subject, index
            elif starts_clause and not is_link:
                subject = None  # The claim may name another side.
            starts_clause = is_link

    def _too_soon(self) -> Iterator[Objection]:
        """`Otter wins the game`, in a whole game that goes on."""
        is_going_on = self.stretch.has_turns and "winner" not in self.stretch.notes
        for index, piece in enumerate(self.pieces if is_going_on else ()):
            clause = self.pieces[index : self._end_of_clause(index)] if piece.sort is Sort.SIDE else ()
            if len(clause) < 4 or clause[-1].text not in self.vocabulary["whole game"]:
                continue
            is_plain = all(one.text in self.vocabulary["helping verbs"] for one in clause[1:-3])
            is_win = self.vocabulary.phrases("winning").ends(clause[-3].stems)
            last = index + len(clause)
            ends_sentence = sort_at(self.pieces, last) in (None, Sort.STOP)
            if is_plain and is_win and ends_sentence and self._is_asserted(index):
                words = self.rest.cut(piece.start, clause[-1].end)
                yield Objection(
                    f'the text says "{words}", but the game is not over',
                    "",
                    Certainty.DOUBTFUL_WORDING,
                    words,
                )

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
        winners, vocabulary = self.winners, self.vocabulary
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

    def _made_winner(self) -> Iterator[Objection]:
        """`That makes Otter the winner`."""
        winners, pieces, vocabulary = self.winners, self.pieces, self.vocabulary
        for index, role in enumerate(pieces if winners is not None else ()):
            if index < 3 or role.text not in vocabulary["roles"] or self._end_of_clause(index) > index + 1:
                continue
            verb, side, article = pieces[index - 3 : index]
            is_made = (
                vocabulary.phrases("giving a role").ends(verb.stems) and article.text in vocabulary.articles
            )
            is_untrue = vocabulary.phrases("winning").ends(role.stems) != (side.value in (winners or ()))
            if side.sort is Sort.SIDE and is_made and is_untrue and self._is_asserted(index - 3):
                yield self._about_the_winner(self.rest.cut(verb.start, role.end))

    def _highest(self) -> Iterator[Objection]:
        """`Otter has the higher total`, in a contest of one roll."""
        pieces, vocabulary, stretch = self.pieces, self.vocabulary, self.stretch
        for index, word in enumerate(pieces[:-1]):
            best = max if word.text in vocabulary["highest"] else min
            if index < 3 or (best is min and word.text not in vocabulary["lowest"]):
                continue
            side, verb, article, _, noun = pieces[index - 3 : index + 2]
            is_said = vocabulary.phrases("having").ends(verb.stems) and article.text in vocabulary.articles
            if side.sort is not Sort.SIDE or not is_said or not self._is_one_roll():
                continue
            notes = [note for note in stretch.notes_named(noun.text) if note.side]
            numbers = {note.side: note.value for note in notes if type(note.value) is int}
            is_settled = side.value in numbers and len(numbers) == len(notes)
            if is_settled and numbers[side.value] != best(numbers.values()) and self._is_asserted(index - 3):
                words = self.rest.cut(side.start, noun.end)
                told = " and ".join(f"{name} has {number}" for name, number in numbers.items())
                yield Objection(f'the text says "{words}", but {told}', "", Certainty.DOUBTFUL_WORDING, words)

    def _awarded(self) -> Iterator[Objection]:
        """`The race goes to Otter`."""
        winners, phrases = self.winners, self.vocabulary.phrases("awarded to")
        for index, piece in enumerate(self.pieces if winners is not None else ()):
            after = [one for one in self.pieces[index + 1 : index + 6] if one.text != CLAIM_MARK]
            length = phrases.length_at(stems_of(after))
            is_awarded = length and sort_at(after, length) is Sort.SIDE and self._is_contest(piece)
            if is_awarded and after[length].value not in (winners or ()) and self._is_asserted(index):
                yield self._about_the_winner(self.rest.cut(piece.start, after[length].end))

    def _owned(self) -> Iterator[Objection]:
        """`The race is Otter's`, `the day is hers` and `Otter takes the race`."""
        winners, pieces, vocabulary = self.winners, self.pieces, self.vocabulary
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
        winners = " and ".join(sorted(self.winners or ())) or NOBODY
        return Objection(
            f'the text says "{words}", but {winners} wins', "", Certainty.DOUBTFUL_WORDING, words
        )

    def _ties(self) -> Iterator[Objection]:
        """`it is a tie` is untrue if somebody wins, and no two sides were ever level in anything."""
        winners, phrases, stretch = self.winners, self.vocabulary.phrases("a tie"), self.stretch
        for index, piece in enumerate(self.pieces if winners else ()):
            no_winner = self._nobody_wins(index)
            length = no_winner or phrases.length_at(stems_of(self.pieces[index : index + 4]))
            if not length or not self._is_asserted(index):
                continue
            numbers = {(n.name, n.value, n.side) for _, n in stretch.every_note() if type(n.value) is int}
            is_of_the_game = index > 0 and self.pieces[index - 1].text in self.vocabulary["whole game"]
            # Words that follow may tell how the tie is broken.
            is_of_the_game = is_of_the_game and index + length >= len(self.pieces) - 1
            is_sure = no_winner or is_of_the_game or len({one[:2] for one in numbers}) == len(numbers)
            if not stretch.restarts and is_sure:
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

    def _is_one_roll(self) -> bool:
        stretch = self.stretch
        return not stretch.has_turns and not stretch.restarts and all(n.kind for _, n in stretch.every_note())

    def _is_contest(self, word: Piece) -> bool:
        """In a whole game, to win a round is not to win."""
        return word.text in self.vocabulary["contests"] or (
            word.text in self.vocabulary["short contests"] and self._is_one_roll()
        )

    def _is_result(self, clause: Sequence[Piece], index: int) -> bool:
        """`loses his hat` and `wins the toss` are about something else."""
        vocabulary = self.vocabulary
        after = clause[index + 1 : index + 2]
        is_last = not after or after[0].sort in (Sort.STOP, Sort.COMMA, Sort.AND, Sort.SIDE)
        small = vocabulary["helping verbs"] | vocabulary.articles
        # `does not win by much` is still a win.
        may_deny = is_last and self._is_one_roll()
        if not all(piece.text in small or (may_deny and piece.sort is Sort.NOT) for piece in clause[1:index]):
            return False
        is_plain = vocabulary.phrases("plain result").ends(clause[index].stems)
        has_contest = any(self._is_contest(piece) for piece in clause[index + 2 : index + 3])
        return is_plain and (
            is_last
            or has_contest
            or after[0].text in vocabulary["after a result"]
            or after[0].text == CLAIM_MARK
        )
