"""Statements of how the rule works: which dice it keeps, which way it rounds, and what an Ace counts."""

from __future__ import annotations

from collections.abc import Iterator

from ....engine.components.cards import ACE, PACK
from ....engine.components.dice import Pool
from ....engine.formulas.syntax import Call, Formula, Literal, Operation
from ..wording.pieces import PAUSES, Sort, sort_at, stems_of
from .account import Account, Doubt
from .grammar import Statement, Thing
from .meanings import Act, Degree
from .run import RunFacts

_PICKING = {"highest": 1, "keep_highest": 1, "lowest": -1, "keep_lowest": -1}
_ENDS = {1: "highest", -1: "lowest"}
_IGNORING_VALUES = ("rank", "best_hand", "longest_run")
_OF_WORTH = (Degree.BETTER, Degree.WORSE, Degree.BEST, Degree.WORST)
_LONGEST_PHRASE = 4


def doubt_methods(account: Account, statement: Statement) -> Iterator[Doubt]:
    faults = (_fault_in_keeping, _fault_in_rounding, _fault_in_aces)
    for find_fault in () if statement.is_denied or account.looks_back(statement) else faults:
        if reason := find_fault(account, statement):
            yield account.doubt(statement.words, reason)


def end_kept(account: Account, statement: Statement) -> int:
    """1 for `keeps the higher die` and `drops the lowest`, -1 for their opposites, and otherwise 0."""
    thing = next(iter(statement.things), Thing())
    if thing.comparing is None or thing.owner or thing.link not in ("", *account.vocabulary["aside"]):
        return 0
    if not (thing.comparing.is_of_size or (thing.comparing in _OF_WORTH and _is_high_good(account.run))):
        return 0
    if thing.nouns and not account.has(thing.nouns, "what is kept"):
        return 0
    return thing.comparing.sign * _way_of_keeping(account, statement, thing)


def _is_high_good(run: RunFacts) -> bool:
    """Whether dice raise a total that is no harm, or must reach a target."""
    gains = [one.rise > 0 and not run.is_harmful(one.name) for one in run.changes]
    signs = [test.operator in (">", ">=") for test in run.tests] or gains
    return run.merit_of_score > 0 or (bool(signs) and all(signs) and not run.merit_of_score)


def _way_of_keeping(account: Account, statement: Statement, die: Thing) -> int:
    """1 if a die is kept, and -1 if it is put aside. `the referee takes it` may mean either."""
    verb, pieces, vocabulary = statement.verb.words, account.story.pieces, account.vocabulary
    if not verb or pieces[verb[0].piece - 1].text in vocabulary["before what did not happen"]:
        return 0
    after = die.words[-1].piece + 1
    beside = (die.link, *(piece.text for piece in pieces[after : after + 1]))
    is_aside = not vocabulary["aside"].isdisjoint(beside) and account.has(verb, "putting aside")
    if is_aside or account.has(verb, "discarding"):
        return -1
    if die.link or not account.has(verb, "keeping"):
        return 0
    subject = statement.subject
    is_another = subject is not None and bool(subject.label) and not subject.is_a_stranger
    return 0 if is_another and statement.means(Act.TAKE) else 1


def _fault_in_keeping(account: Account, statement: Statement) -> str:
    end = end_kept(account, statement)
    return f"the rule keeps the {_ENDS[-end]}" if end and _ends_kept(account.run) == {-end} else ""


def _ends_kept(run: RunFacts) -> set[int]:
    """Empty if dice may be picked only to be taken away, as in `dice - lowest(dice)`."""
    if any(end_picked(node.right) for _, node in run.operations("-")):
        return set()
    found = set()
    for note, node in run.worked_out:
        if isinstance(node, Call) and node.function == "rest":
            return set()
        if (end := end_picked(node)) and isinstance(note.parts.get(node.parts[0]), Pool):
            if run.signs_of(note.name) == {-1}:
                return set()
            found.add(end)
    return found


def end_picked(node: Formula) -> int:
    """1 if it picks the highest dice, and -1 if the lowest. `highest(0, total)` picks no die."""
    if isinstance(node, Call) and (node.function.startswith("keep") or len(node.arguments) == 1):
        return _PICKING.get(node.function, 0)
    return 0


def _fault_in_rounding(account: Account, statement: Statement) -> str:
    """`//` rounds down. A rule rounds up by adding to the number first, or by taking the result from it."""
    if not any(_says_rounded_up(account, word.piece) for word in statement.words):
        return ""
    divisions = account.run.operations("//")
    subtracted = [node.right for _, node in account.run.operations("-")]
    if any(_is_adjusted(node.left) or any(node in one.walk() for one in subtracted) for _, node in divisions):
        return ""
    # What is left after a share is taken has been rounded the other way.
    shares, at = {note.name for note, _ in divisions}, statement.words[-1].end
    nearest = min(
        account.numbers_in_sentence(statement), key=lambda one: abs(one.words[0].start - at), default=Thing()
    )
    is_of_share = nearest.name in shares or not any(shares & one.names() for one in subtracted)
    return "the rule rounds down" if shares and is_of_share else ""


def _says_rounded_up(account: Account, index: int) -> bool:
    """`rounds up the herd` and `without rounding up` do not."""
    pieces = account.story.pieces
    length = account.vocabulary.phrases("rounding up").length_at(
        stems_of(pieces[index : index + _LONGEST_PHRASE])
    )
    is_last = sort_at(pieces, index + length) in (None, *PAUSES, Sort.CLOSE)
    is_said = bool(length) and sort_at(pieces, index - 1) not in (Sort.NOT, Sort.NO)
    return is_said and (is_last or pieces[index + length].text in account.vocabulary["arrows"])


def _is_adjusted(node: Formula) -> bool:
    sums = (one for one in node.walk() if isinstance(one, Operation) and one.operator in ("+", "-"))
    return any(isinstance(part, Literal) for one in sums for part in one.parts)


def _fault_in_aces(account: Account, statement: Statement) -> str:
    """`Aces are high` is judged only where the deck's values alone say what an Ace counts."""
    subject, state = statement.subject, next(iter(statement.objects), Thing())
    if (
        subject is None
        or len(state.words) != 1
        or not (statement.means(Act.BE) or account.has(statement.verb.words, "counting"))
    ):
        return ""
    piece = account.story.pieces[subject.words[-1].piece]
    said = account.has(state.words, "high") - account.has(state.words, "low")
    if not said or piece.sort not in (Sort.RANK, Sort.PLURAL) or piece.value != ACE:
        return ""
    for _, node in account.run.worked_out:
        is_named = isinstance(node, Literal) and str(node.value).lower().startswith("ace")
        if is_named or (isinstance(node, Call) and node.function in _IGNORING_VALUES):
            return ""
    deck = account.terms.book.deck
    of_aces = {deck.value(card) for card in PACK if card.rank == ACE}
    others = [deck.value(card) for card in PACK if card.rank != ACE]
    is_untrue = max(of_aces) < min(others) if said > 0 else min(of_aces) > max(others)
    return f"an Ace counts {max(of_aces)}" if is_untrue else ""
