"""Statements of who wins, who loses, and whether there is a tie."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ....engine.runtime.trace import NOBODY, SLOT
from ..agreement.sentences import keys_of
from .account import Account, Doubt
from .grammar import Statement, Thing
from .meanings import Act, verbs_of

_NOT_OVER = "the game is not over"


class _Result(NamedTuple):
    side: str
    """`NOBODY`, if the text says that nobody does."""
    wins: bool
    prize: Thing | None = None
    """What is won or lost, if the text says."""


def doubt_winners(account: Account, statement: Statement) -> Iterator[Doubt]:
    judge = _WinnerJudge(account, statement)
    reasons = [judge.fault_in(result) for result in (*judge.by_verb(), *judge.by_role())]
    reasons += [judge.fault_in_tie()] if judge.tells_a_tie() else []
    reasons += [judge.fault_in_end()]
    yield from (account.doubt(statement.words, reason) for reason in reasons if reason)


def doubt_chance_of_winning(account: Account, statement: Statement) -> Iterator[Doubt]:
    """`Otter wins [60%](chance: winner == "Heron") of the time`, and `has a [60%] chance of winning`."""
    events = {word.claim.chance_of for word in statement.words if word.claim and word.claim.chance_of}
    if len(events) != 1 or (event := events.pop()).step != "winner":
        return
    sentence = account.sentence_of(statement)
    after = [one for one in sentence[sentence.index(statement) + 1 :][:1] if not one.verb.is_finite]
    told = next((one for one in (statement, *after) if one.means(Act.WIN, Act.LOSE, Act.BEAT)), None)
    if not told or not told.side or told.is_denied or event.word not in account.terms.sides:
        return
    before = [] if told.verb.is_finite else sentence[: sentence.index(told)][-1:]
    if any(one.claim for one in told.objects) or any(one.side for said in before for one in said.things):
        return  # `loses [2] coins` and `Bo expects Ann to win`
    is_own, loses = told.side == event.word, told.means(Act.LOSE)
    is_opposite = (is_own == loses) if event.happens else (is_own and not loses)
    if is_opposite:
        reason = f"this is the chance that {event.word} {'wins' if event.happens else 'does not win'}"
        yield account.doubt([*statement.words, *told.words], reason)


class _WinnerJudge:
    def __init__(self, account: Account, statement: Statement) -> None:
        self.account, self.statement, self.run = account, statement, account.run
        self.vocabulary, self.stretch = account.vocabulary, account.run.stretch

    def by_verb(self) -> Iterator[_Result]:
        """`Otter wins`, `that wins Otter the race`, `Otter takes the pot` and `the pot goes to Otter`."""
        statement, subject, is_so = self.statement, self.statement.subject, not self.statement.is_denied
        person = next((thing.side for thing in statement.objects if thing.side), "")
        prize = next((thing for thing in statement.objects if not thing.side), None)
        if prize and prize.name and self.account.other_score(statement, prize):
            prize = None
        side = person if person and prize else self._side_of(subject)
        if statement.means(Act.WIN, Act.LOSE) and side:
            is_plain = len(statement.things) == len(statement.objects)  # `does not win by much` is a win.
            if is_plain or (is_so and side != NOBODY):
                yield _Result(side, statement.means(Act.WIN) == is_so, prize)
        elif statement.means(Act.TAKE) and side and prize and is_so and self._is_prize(prize):
            if not any(thing.side and thing.link in self.vocabulary["arrows"] for thing in statement.things):
                yield _Result(side, True, prize)  # But not in `takes the fight to Otter`.
        elif statement.means(Act.BRING) and person and prize and is_so and self._is_prize(prize):
            if not self.account.has(
                prize.label[-1:], "parts of a game"
            ):  # A loser may be given the next turn.
                yield _Result(person, True, prize)  # `that gives Otter the race`
        elif (
            statement.means(Act.BEAT)
            and person
            and subject is None
            and is_so
            and not statement.verb.is_earlier
        ):
            yield _Result(person, False)
        elif subject and is_so and (owner := self._new_owner()) and self._is_prize(subject):
            yield _Result(owner, True, subject)

    def _side_of(self, thing: Thing | None) -> str:
        """`Red's assault` and `his 12` win for their owners."""
        if thing is None:
            return ""
        return NOBODY if self.account.is_nobody(thing) else thing.side or thing.claimed_side or thing.owner

    def _new_owner(self) -> str:
        """The side in `goes to Otter`, `is Otter's` or `is hers`."""
        thing = next(iter(self.statement.objects), None)
        if thing is None or thing.nouns or thing.number:
            return ""
        if self.statement.means(Act.GO_TO):
            return thing.side
        is_owning = thing.pronoun in self.vocabulary["owning pronouns"]
        return (thing.side if is_owning else thing.owner) if self.statement.means(Act.BE) else ""

    def by_role(self) -> Iterator[_Result]:
        """`The winner is Otter`, `Otter is the loser` and `that makes Otter the winner`."""
        statement, account = self.statement, self.account
        things = [*filter(None, [statement.subject]), *statement.things]
        is_linking = (
            statement.means(Act.BE, Act.FINISH) or statement.follows is not None or statement.verb.is_passive
        )
        for index, thing in enumerate(things):
            wins, loses = (account.has(thing.label[-1:], key) for key in ("winners", "losers"))
            is_role = (
                (wins or loses) and not thing.number and thing.link in ("", *self.vocabulary["before a role"])
            )
            others = things[index - 1 : index] if index else things[1:2]
            if (
                is_role
                and others
                and others[0].side
                and (is_linking or (index > 1 and not statement.means(Act.PAY)))
            ):
                yield _Result(others[0].side, wins != (statement.is_denied or thing.words[0].is_denied))

    def _is_prize(self, thing: Thing) -> bool:
        """Whether to take it is to win: it is the contest itself, or what the rule gives to a winner."""
        noun, run = thing.label[-1:], self.run
        if not noun or thing.number or thing.owner or thing.owning_pronoun or thing.has_other_owner:
            return False
        if self._is_the_contest(thing) or self._awards(thing):
            return True
        gainers = {change.side for change in run.changes_of(run.name_in(noun)) if change.rise > 0}
        is_gained = bool(gainers) and gainers == run.winners
        return run.is_one_roll and (is_gained or self.account.has(noun, "parts of a game"))

    def _is_the_contest(self, thing: Thing) -> bool:
        """By a word such as `race`, or by the name of the rule."""
        noun = thing.label[-1:]
        is_rule = [word.stem for word in noun] == [self.vocabulary.stem(self.stretch.rule_name)]
        return self.account.has(noun, "contests") or (is_rule and not self.run.name_in(noun))

    def _awards(self, prize: Thing) -> set[str]:
        """The rule's sentences that give it to a side, such as `{winner} takes the lot`."""
        found = set()
        for template in self.account.terms.templates if prize.label else ():
            keys = keys_of(SLOT.sub("", template), self.vocabulary)
            if prize.label[-1].stem in keys[1:]:
                acts = verbs_of(self.vocabulary).at(keys, 0)[1]
                is_of_winner = [slot[1] for slot in SLOT.finditer(template)] == ["winner"]
                found.update([template] if is_of_winner or Act.TAKE in acts or Act.WIN in acts else [])
        return found

    def _takers(self, prize: Thing) -> set[str]:
        """Those of whom the rule has said that they take it."""
        awards = self._awards(prize)
        said = [str(sentence) for _, sentence in self.stretch.ever_said if sentence.template in awards]
        return {side for side in self.account.terms.sides if any(one.startswith(side) for one in said)}

    def fault_in(self, result: _Result) -> str:
        winners, prize = self.run.winners, result.prize
        is_whole = prize is not None and self._is_prize(prize) and self._is_the_contest(prize)
        if prize and not is_whole and not self._is_this_contest(prize, result):
            takers = self._takers(prize) if self._is_prize(prize) and result.wins else set()
            is_untrue = takers and result.side not in (*takers, NOBODY)
            return f"the rules say that of {' and '.join(sorted(takers))}" if is_untrue else ""
        if winners is None:
            return _NOT_OVER if self._is_unfinished() and self._tells_game_won(result) else ""
        is_carried = self.statement.carried and self.statement.means(Act.WIN, Act.LOSE)
        if is_carried and not is_whole and not self.run.is_one_roll:
            return ""  # In a long game, `Otter bids 7 and wins` may tell only a round.
        return "" if self._may_be_so(result, winners) else self._who_wins()

    def _is_unfinished(self) -> bool:
        return self.stretch.has_turns and "winner" not in self.stretch.notes

    def _tells_game_won(self, result: _Result) -> bool:
        """`wins the game` does, but `is winning the game` tells only who leads."""
        verb = self.statement.verb.words
        is_leading = len(verb) > 1 and self.vocabulary.has_ending(verb[-1].text, "going on endings")
        is_game = result.prize is not None and self.account.has(result.prize.label[-1:], "whole game")
        return is_game and result.wins and result.side != NOBODY and not is_leading

    def _is_this_contest(self, prize: Thing, result: _Result) -> bool:
        """Once a contest is settled, whatever a side wins is that contest. It can lose many other things."""
        account = self.account
        is_a_part = not self.run.is_one_roll and (
            account.has(prize.label, "parts of a game") or self._awards(prize)
        )
        if (
            is_a_part
            or prize.number
            or account.has(prize.label, "other things to win")
            or not (self.run.is_one_roll or self.stretch.has_turns)
        ):
            return False
        is_definite = (
            bool(prize.label)
            and not prize.has_other_owner
            and prize.words[0].text in self.vocabulary["definite articles"]
        )
        return self._is_prize(prize) or (is_definite and (result.wins or prize.label[-1].is_capital))

    def _may_be_so(self, result: _Result, winners: set[str]) -> bool:
        statement = self.statement
        if result.side == NOBODY:
            return not winners or not result.wins or self.stretch.has_turns
        # In a tie, or among three sides, one may neither win nor lose.
        if statement.is_denied and result.wins and len(winners) != len(self.account.terms.sides) - 1:
            return True
        looks_back = statement.verb.is_earlier or self.account.has(statement.words, "looking back")
        earlier = [{str(note.value)} for note in self.stretch.notes_named("winner") if looks_back]
        return any((result.side in one) == result.wins for one in (winners, *earlier))

    def _who_wins(self) -> str:
        return f"{' and '.join(sorted(self.run.winners or ())) or NOBODY} wins"

    def fault_in_end(self) -> str:
        """`the game is over` and `the game goes on`."""
        statement, account = self.statement, self.account
        subject = statement.subject.label if statement.subject and not statement.carried else []
        if not self.stretch.has_turns or not account.has(subject[-1:], "whole game"):
            return ""
        said = account.says_next(subject[-1], "ended") - account.says_next(subject[-1], "going on")
        if said > 0 and self._is_unfinished():
            return _NOT_OVER
        is_last = statement is account.statements[-1]
        return self._who_wins() if said < 0 and self.run.winners and is_last else ""

    def tells_a_tie(self) -> bool:
        """`They tie` and `it is a draw`, but not `they tie on 6`, which may be in anything."""
        statement = self.statement
        if statement.is_denied or statement.verb.is_earlier or statement.linked(self.vocabulary["a tie in"]):
            return False
        if statement.means(Act.TIE):
            return all(thing.side for thing in statement.objects)
        said = (thing for thing in statement.things[:1] if not self.account.is_nobody(thing))
        is_tie = any(self.account.has(one.label[-2:], "ties") and not one.words[0].is_denied for one in said)
        return is_tie and statement.means(Act.BE, Act.FINISH)

    def fault_in_tie(self) -> str:
        """It is untrue if somebody wins, and the sides were never level in what the text may mean."""
        run, subject = self.run, self.statement.subject
        if not run.winners or self.stretch.restarts:
            return ""
        # Unless it ends the text, the words that follow may tell how the tie is broken.
        is_of_game = subject is not None and self.account.has(subject.label, "whole game")
        if is_of_game and self.statement is self.account.statements[-1]:
            return self._who_wins()
        is_of_result = subject is None or not subject.label or self._is_prize(subject)
        names = [n for n in self.stretch.notes if not run.is_one_roll or not is_of_result or run.is_total(n)]
        tables = (
            one.numbers for name in names if run.is_of_each_side(name) for one in run.standings_in(name)
        )
        is_level = any(note.value is True for note in self.stretch.notes_named("tie")) or any(
            len(set(table.values())) < len(table) for table in tables
        )
        return "" if is_level else self._who_wins()
