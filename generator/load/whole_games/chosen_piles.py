"""Lets a chosen word stand for the pile that it names.

After `choose: {source: [items, ships]}`, `draw(1, source)` is read as
`draw(1, items if source == "items" else ships)`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from ....engine.formulas.syntax import Attribute, Call, Cases, Formula, Literal, Name, Operation, rewritten

_PILE_ARGUMENT = {
    **dict.fromkeys(("draw", "draw_up_to", "take"), 1),
    **dict.fromkeys(
        ("size", "sum", "count", "only", "without", "where", "top", "bottom", "first", "rest"), 0
    ),
    **dict.fromkeys(("different", "most_alike", "longest_run", "highest", "lowest", "best_hand"), 0),
    **dict.fromkeys(("keep_highest", "keep_lowest", "count_at_least", "count_at_most"), 0),
}


def pile_by_word(choice: Formula, piles: Mapping[str, str]) -> Cases:
    """`piles` has the name of a pile for each word that `choice` can be."""
    text = choice.text
    rows = (
        (Operation(text, "==", choice, Literal(text, word)), Name(text, pile)) for word, pile in piles.items()
    )
    return Cases(text, tuple(rows))


def with_chosen_piles(formula: Formula, as_pile: Callable[[Formula], Formula]) -> Formula:
    """Applies `as_pile` wherever a formula needs cards. Elsewhere a chosen word stays a word."""

    def change(node: Formula) -> Formula:
        match node:
            case Attribute(owner=owner):
                return replace(node, owner=as_pile(owner))
            case Operation(operator="in", right=right):
                return replace(node, right=as_pile(right))
            case Call(function=function, arguments=arguments) if function in _PILE_ARGUMENT:
                at = _PILE_ARGUMENT[function]
                return replace(
                    node, arguments=tuple(as_pile(a) if n == at else a for n, a in enumerate(arguments))
                )
        return node

    return rewritten(formula, change)
