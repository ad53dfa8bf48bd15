"""A condition about who wins, or who has more, must agree with what its clause says of the sides."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ....engine.formulas.syntax import Attribute, Formula, Literal, Name, Operation
from ....engine.formulas.values import ORDER
from ....engine.source.normalise import folded
from ..agreement.facts import Certainty
from ..agreement.working import Working, values_of_parts
from ..findings import JudgedClaim, Objection
from ..readings import Reading
from ..timeline import winners_of
from ..wording.pieces import Sort, is_bare, is_denied, of_sort
from .account import Account
from .comparisons import Comparison, comparisons_in
from .grammar import Statement, Thing
from .meanings import Act, Degree
from .standings import place_told
from .words import ProseWord

_ROLES = {"winner", "loser"}
_HINT = "name the same side first in both"


class _Ranking(NamedTuple):
    """What the words of a condition say of one side."""

    subject: Thing
    is_ahead: bool
    is_of_size: bool = False
    """They say `more` or `less`, and not `wins` or `loses`."""
    other: str = ""
    """The side that it is compared with, if they name one."""


def doubt_rankings(account: Account) -> None:
    """Sets the objection of each claimed condition whose words put the sides the wrong way round."""
    for claim in account.findings if len(account.terms.sides) > 1 else ():
        if claim.objection is None and claim.agreeing and isinstance(claim.agreeing[-1].value, bool):
            claim.objection = _RankingJudge(account, claim).objection()


class _RankingJudge:
    def __init__(self, account: Account, claim: JudgedClaim) -> None:
        self.account, self.claim, self.reading, story = account, claim, claim.agreeing[-1], account.story
        self.values = values_of_parts(self.reading.formula, self.reading.scope)
        self.pieces = story.within(story.range_of(claim.claim))
        self.statements = [one for one in account.statements if self._has_own(one.words)]

        named, sides = of_sort(self.pieces, Sort.SIDE), account.terms.sides
        self.named = [piece.value for piece in named]
        self.at = story.text.cut(named[0].start, named[0].end) if named else None
        self.first = _first_side(self.reading, self.values, sides)
        """The side that the condition is about."""
        # Words that name a side which the condition has nothing to do with are wrong whatever else they say.
        self.is_in_order = not named or (
            set(self.named) == set(sides) if self.first is None else self.named[0] == self.first
        )
        self.message = f'"{claim.words}" does not agree with the condition {self.reading.formula}'

    def objection(self) -> Objection | None:
        for statement in self.statements:
            for said in self._rankings(statement):
                ahead = _ahead(self.reading, self.values, said)
                if ahead is not None and (side := self._side_of(said)):
                    is_right = (side in ahead) == said.is_ahead and side != said.other
                    return None if is_right else self._wrong_way_round(statement, said, ahead)
        return self._of_other_words()

    def _has_own(self, words: Sequence[ProseWord]) -> bool:
        return any(word.claim is self.claim for word in words)

    def _rankings(self, statement: Statement) -> Iterator[_Ranking]:
        subject, is_so = statement.subject or Thing(), not statement.is_denied
        person, *rest = statement.objects or [Thing()]
        is_own_verb = self._has_own(statement.verb.words)
        if is_own_verb and statement.means(Act.WIN, Act.LOSE):
            if not (person.number or self.account.is_nobody(person)):  # `loses 2 health`, `loses no time`
                winner = person if person.side and rest else subject  # `wins Heron the race`
                yield _Ranking(winner, statement.means(Act.WIN) == is_so)
            return
        for said in comparisons_in(self.account, statement):
            if self._has_own(said.words) and self._has_one_direction(said):
                is_ahead, other = (
                    (said.degree.sign > 0) != said.is_denied,
                    said.right.side if said.right else "",
                )
                is_of_size = not (said.degree.is_of_merit or self._is_of_the_score(said))
                yield _Ranking(said.left or Thing(), is_ahead, is_of_size, other)
        yield from self._of_results(statement)
        if is_own_verb and statement.means(Act.FINISH) and (place := place_told(self.account, statement)):
            yield _Ranking(subject, place == 1)
        if is_own_verb and statement.verb.is_passive and subject.side and person.side:
            yield _Ranking(subject, is_so, other=person.side)  # `Otter is thrown by Heron`, whatever the verb

    def _of_results(self, statement: Statement) -> Iterator[_Ranking]:
        """`Heron is the winner`, `the loser is Otter`, `Heron claims victory` and `a loss for Otter`."""
        account, things = self.account, statement.own_things()
        receiver = statement.linked(account.vocabulary["for"] | account.vocabulary["arrows"])
        is_linking = statement.means(Act.BE, Act.GO_TO, Act.TAKE, Act.SUFFER) or not statement.verb.words
        holders = (receiver, *((statement.subject, *statement.objects) if is_linking else ()))
        holder = next((one for one in holders if one and one.side), None)
        for thing in (one for one in things if self._has_own(one.label[-1:])):
            wins = any(account.has(thing.label[-1:], key) for key in ("winners", "victories"))
            loses = any(account.has(thing.label[-1:], key) for key in ("losers", "defeats"))
            if holder and (wins or loses):
                is_denied = statement.is_denied or thing.words[0].is_denied or account.is_nobody(thing)
                yield _Ranking(holder, wins != is_denied)

    def _is_of_the_score(self, said: Comparison) -> bool:
        """Whether `rolls more` or `has the higher total` is about what ranks the sides, highest first."""
        run, nouns = self.account.run, [*said.noun, *(said.left.label if said.left else ())]
        is_score = not nouns or self.account.has(nouns[-1:], "score nouns")
        return is_score and run.is_one_roll and run.merit_of_score > 0

    def _has_one_direction(self, said: Comparison) -> bool:
        """`slower` may be a larger time or a smaller speed, and the larger roll may be what `misses`."""
        if said.degree.is_of_merit:
            return said.degree is not Degree.ENOUGH and not self.account.has(
                said.words, "steps with a target"
            )
        return bool(said.degree.sign) and (said.is_by_verb or self.account.has(said.words, "plain sizes"))

    def _side_of(self, said: _Ranking) -> str:
        """Of two sides, `beats Otter` is said of the other."""
        others = [side for side in self.account.terms.sides if said.other and side != said.other]
        subject = said.subject
        return (
            subject.side or subject.owner or subject.claimed_side or (others[0] if len(others) == 1 else "")
        )

    def _wrong_way_round(self, statement: Statement, said: _Ranking, ahead: set[str]) -> Objection:
        is_named_inside = bool(self.named) and self._has_own(said.subject.words)
        is_plain = is_named_inside and is_bare(self.pieces, self.account.vocabulary, other_words=1)
        if not self.is_in_order or (is_plain and not statement.verb.is_passive):
            certainty = Certainty.FALSE
        elif self.named or (said.subject.pronoun and not said.subject.is_guessed):
            certainty = Certainty.DOUBTFUL_CLAIM
        else:
            certainty = Certainty.DOUBTFUL_WORDING
        hint = f"{' and '.join(sorted(ahead)) or 'nobody'} comes out ahead"
        return Objection(self.message, hint, certainty, self.at)

    def _of_other_words(self) -> Objection | None:
        """Words that the check does not know are taken to be about the condition's first side."""
        formula, first, pieces = self.reading.formula, self.first, self.pieces
        statement = next((one for one in self.statements if self._has_own(one.verb.words)), None)
        subject = statement.side if statement and not statement.verb.is_passive else ""
        is_ranking = bool(formula.names() & _ROLES or _compares(self.reading, self.values))
        if subject and first and is_ranking and pieces[0].sort is not Sort.SIDE:
            if subject == first and self.named[:1] != [first]:
                return None
            has_link = any(piece.text in self.account.vocabulary["prepositions"] for piece in pieces)
            is_to_first = has_link and self.named[:1] == [first]
            is_turned = is_denied([*pieces, pieces[-1]], len(pieces)) or "!=" in str(formula)
            if self.is_in_order and not is_to_first and not is_turned:
                message = f"{self.message}, since it is said of {subject}"
                return Objection(message, _HINT, Certainty.DOUBTFUL_WORDING)
        if self.is_in_order:
            return None
        return Objection(f'"{self.at}" does not agree with the condition {formula}', _HINT, at=self.at)


def _ahead(reading: Reading, values: dict[Formula, Any], said: _Ranking) -> set[str] | None:
    """The sides that come out ahead, as far as the condition goes."""
    compared = _compares(reading, values)
    if not said.is_of_size and (reading.formula.names() & _ROLES or compared):
        winners = winners_of(reading.scope.stretch)
        if reading.formula.names() & _ROLES:
            return winners
        if winners and _is_decisive(reading):
            return winners if winners & set(compared) else None
    if compared:
        most = max(compared.values())
        return {side for side, amount in compared.items() if amount == most > min(compared.values())}
    return None


def _is_decisive(reading: Reading) -> bool:
    """`Heron.time < Otter.time` is a win where the lowest wins."""
    return (
        isinstance(reading.formula, Operation)
        and reading.formula.operator in ("<", "<=")
        and reading.end > reading.scope.stretch.end
    )


def _compares(reading: Reading, values: dict[Formula, Any]) -> dict[str, float]:
    """For `Heron.total > Otter.total`, each side's number."""
    formula = reading.formula
    if not isinstance(formula, Operation) or formula.operator not in (*ORDER, "==", "!="):
        return {}
    found = {}
    for part in formula.parts:
        amount = Working(values.get(part), reading.scope.book.deck).amount
        if isinstance(part, Attribute) and amount is not None and values.get(part.owner) in reading.sides:
            found[str(values[part.owner])] = amount
    return found if len(found) == 2 else {}


def _first_side(reading: Reading, values: dict[Formula, Any], sides: Sequence[str]) -> str | None:
    by_folded = {folded(side): side for side in sides}
    return next(filter(None, (by_folded.get(folded(word)) for word in _words_meant(reading, values))), None)


def _words_meant(reading: Reading, values: dict[Formula, Any]) -> Iterator[str]:
    for node in reading.formula.walk():
        if isinstance(node, Name) or (isinstance(node, Literal) and isinstance(node.value, str)):
            yield node.name if isinstance(node, Name) else str(node.value)
    yield from (value for value in values.values() if isinstance(value, str))
    yield from (noted.note.side for noted in reading.notes)
