"""Rules, as a designer writes them."""

from __future__ import annotations

import re
from typing import Annotated

from ...engine.procedures.plan import OnTie
from ...engine.source import limits
from ...engine.source.entries import Entry, Fields, read_text, read_word
from ...engine.source.errors import RuleError
from ...engine.source.places import Text
from .readers import Frozen, ReadBy
from .schema import AnyFields, Anything, Flag, Many, Model, Named, Words, field

_OF_A_CONTEST = ("winner", "on tie", "then")
_OF_TURNS = ("turn order", "ends when", "last round when")
_OF_A_WHOLE_GAME = ("piles", "set up", "play", "on your turn", "out when", "at the end", *_OF_TURNS)
_RANKING = r"^\s*([hH]ighest|[lL]owest)\s"


def _read_tie_break(entry: Entry) -> Text:
    if not re.match(_RANKING, words := read_text(entry)):
        OnTie.read(words)
    return words


_TIE_BREAKS = {"anyOf": [{"enum": [way.value for way in OnTie]}, {"type": "string", "pattern": _RANKING}]}
TieBreak = Annotated[Text, ReadBy(_read_tie_break, _TIE_BREAKS)]


class PartText(Model):
    """One part of a whole game. Its keys act in the order in which they are listed here."""

    who: Words | None = field(
        None, description="everyone, others, a side, from a side, highest x, or highest x first."
    )
    for_each: Named[Words] = field(Frozen(), description="A name, and the cards or dice to go through.")
    when: Words | None = field(None, description="The part is passed over unless this is true.")
    while_: Words | None = field(None, description="Tested before each pass.")
    choose: AnyFields = field(Fields(), description="Each name, with its options.")
    secretly: Flag = field(False, description="All the sides of `who` choose before any choice is shown.")
    refuses: AnyFields = field(Fields(), description="Reasons, each with what makes an option illegal.")
    steps: AnyFields = field(Fields(), description="Named formulas, worked out in order.")
    moves: Many[Words] = field(
        (), description="CARDS to PILE, show CARDS to SIDES, shuffle PILE, or pass PILE on."
    )
    changes: Named[Words] = field(Frozen(), description="New values of givens.")
    says: Anything = field(Text(), description="Sentences, one a line; or sentences with their conditions.")
    play: Many[PartText] = field((), description="More parts, a rule above, or a card's column.")
    rule: Words | None = field(None, description="The same as `play` with the name of a rule.")
    given: Named[Words] = field(Frozen(), description="Values for the rule that is played.")
    between: Words | None = field(None, description="The sides that take part in the rule that is played.")
    until: Words | None = field(None, description="Tested after each pass.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("rule", entry)], entry.place) if isinstance(entry, Text) and entry else entry

    @property
    def played(self) -> Text | None:
        """The name of the rule, or the card's column, that it plays."""
        is_one_name = len(self.play) == 1 and self.play[0].fields_set == ["rule"]
        return self.play[0].rule if is_one_name else self.rule

    def review(self) -> None:
        needs = {
            "refuses": (self.choose, "a `choose`"),
            "secretly": (self.choose and self.who, "a `choose`, and a `who` for the sides that choose"),
            "given": (self.played, "`play` with the name of a rule"),
            "between": (self.played, "`play` with the name of a rule"),
        }
        for key, (is_met, what) in needs.items():
            if getattr(self, key) and not is_met:
                raise RuleError(f'"{key}" needs {what}', self.place_of(key))
        if self.rule and self.play:
            raise RuleError("a part has `play` or `rule`, not both", self.rule)
        if self.secretly and (self.while_ or self.until or self.for_each):
            hint = "put it under the `play` of a part that repeats"
            raise RuleError("a part with a secret choice cannot repeat", self.place_of("secretly"), hint)
        if len(self.for_each) > 1:
            raise RuleError(
                "`for each` takes one name", self.place_of("for each"), "put the other under `play`"
            )
        if len(self.choose) > limits.CHOICES_IN_A_PART:
            raise RuleError(
                f"this passes the limit of {limits.CHOICES_IN_A_PART} choices in a part", self.choose
            )


class _Holder(Model):
    given: Anything = field(Text(), description="The inputs: a list of names, or names with defaults.")
    steps: AnyFields = field(Fields(), description="Named formulas, worked out in order.")
    piles: AnyFields = field(Fields(), description="Each pile: face up, face down or private.")


class EachSide(_Holder):
    hidden_dice: Many[Words] = field((), description="Givens that hold dice which only their side sees.")


class RuleText(_Holder):
    python: Words | None = field(None, description="The name of a rule in one of the game's plug-ins.")
    each_side: EachSide | None = field(None, description="What each side has and does.")
    set_up: Many[PartText] = field((), description="The parts that start a whole game.")
    play: Many[PartText] = field((), description="Parts that are played once, after `set up`.")
    turn_order: Words | None = field(
        None, description="As `who`, worked out each round. Seat order unless given."
    )
    on_your_turn: Many[PartText] = field((), description="The parts of a turn.")
    ends_when: Words | None = field(None, description="Tested after each turn, for the side that took it.")
    last_round_when: Words | None = field(None, description="Like `ends when`, but the round is finished.")
    out_when: Words | None = field(None, description="Tested for every side after each part, once set up.")
    at_the_end: Many[PartText] = field(
        (), description="The parts that are played before the winner is named."
    )
    winner: Words | None = field(None, description="`highest` or `lowest`, then a formula.")
    on_tie: Many[TieBreak] = field(
        (),
        description="no winner, roll again, first side wins, last side wins, highest x or lowest x.",
    )
    then: AnyFields = field(Fields(), description="Steps after the winner is named.")
    changes: Named[Words] = field(Frozen(), description="New values of givens, for later beats.")
    says: Anything = field(Text(), description="Sentences, one a line; or sentences with their conditions.")
    refuses: AnyFields = field(Fields(), description="Reasons, each with its condition.")

    @property
    def is_whole_game(self) -> bool:
        """Whether it needs more than a plain rule or a contest has."""
        sides = self.each_side
        breaks_ties = any(re.match(_RANKING, words) for words in self.on_tie)
        is_contest = sides is not None and bool(sides.steps or self.winner)
        only_changes = bool(self.changes and (sides or not self.steps) and not is_contest)
        has_parts = any(getattr(self, key.replace(" ", "_")) for key in _OF_A_WHOLE_GAME)
        return has_parts or breaks_ties or only_changes or bool(sides and (sides.piles or sides.hidden_dice))

    def review(self) -> None:
        written = {name.replace("_", " ") for name in self.fields_set}
        if self.python is not None and (others := sorted(written - {"python"})):
            raise RuleError(f'a rule in Python has no "{others[0]}"', self.place_of(others[0]))
        if not self.on_your_turn and (strays := [key for key in _OF_TURNS if key in written]):
            raise RuleError(f'"{strays[0]}" needs `on your turn`', self.place_of(strays[0]))
        if self.is_whole_game:
            return
        if self.each_side is not None and self.winner is None:
            raise RuleError('"winner" is missing here', self, "for instance, winner: highest total")
        if self.each_side is None and (strays := [key for key in _OF_A_CONTEST if key in written]):
            raise RuleError(f'"{strays[0]}" needs `each side`', self.place_of(strays[0]))
        if self.python is None and self.each_side is None and not self.steps:
            raise RuleError("a rule needs some `steps`", self)
        if len(self.on_tie) > 1:
            raise RuleError("a contest breaks a tie in one way", self.on_tie[1])


class Option(Model):
    title: Words | None = None
    choices: Named[Words] = field(description="Each choice, with the words that print while it is in use.")
    use: Words | None = field(None, description="The choice in use; the first, unless given.")
    old_default: Words | None = field(
        None, description="What was in use before the default changed. House rules in format 1 keep it."
    )

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        if isinstance(entry, tuple):
            entry = Fields([("choices", entry)], entry.place)
        if isinstance(entry, Fields) and isinstance(choices := entry.find("choices"), tuple):
            named = Fields(((word, Text()) for word in choices if isinstance(word, Text)), choices.place)
            return Fields(((k, named if v is choices else v) for k, v in entry.items()), entry.place)
        return entry

    def review(self) -> None:
        if not self.choices:
            raise RuleError("an option needs some choices", self)
        if self.old_default is not None:
            read_word(self.old_default, self.choices)
