"""The parser is compared with one that Lark generates from the same grammar."""

import random

import lark

from rulepress.engine.components.dice_notation import DICE
from rulepress.engine.formulas.grammar import END, UnexpectedToken, parse_tree

GRAMMAR = r"""
?start: choice
?choice: either | either "if" either "else" choice -> conditional
?either: both | either "or" both                   -> either
?both: denial | both "and" denial                  -> both
?denial: comparison | "not" denial                 -> denial
?comparison: sum | sum (COMPARE | IN) sum          -> operation
?sum: product | sum SIGN product                   -> operation
?product: signed | product TIMES signed            -> operation
?signed: atom | SIGN signed                        -> signed
?atom: NUMBER                                      -> number
    | DICE                                         -> dice
    | STRING                                       -> string
    | NAME                                         -> name
    | NAME _EXPLODES                               -> exploding
    | NAME "(" _arguments? ")"                     -> call
    | "[" _arguments? "]"                          -> list
    | atom "." NAME                                -> attribute
    | "(" choice ")"                               -> group
_arguments: choice ("," choice)*

NUMBER: /[0-9]+(\.[0-9]+)?/
STRING: /"[^"]*"|'[^']*'/
NAME: /[^\W\d]\w*/
IN: "in"
COMPARE: "==" | "!=" | "<=" | ">=" | "<" | ">" | "≤" | "≥" | "≠"
_EXPLODES: /!(?!=)/
SIGN: "+" | "-"
TIMES: "*" | "//"
%ignore /\s+/
"""
LARK = lark.Lark(rf"{GRAMMAR}DICE.2: /{DICE}(?!\w)/", parser="lalr", lexer="basic", propagate_positions=True)
ATOMS = ["a", "iffy", "é", "d6", "4d6kh3", "d6!", "d6x", "1", "2.5", "'x y'", "die!"]
INFIXES = ["and", "or", "in", "==", "!=", "<", "≥", "+", "-", "*", "//"]
MARKS = ["if", "else", "not", *'()[],.!=/&"']
FORMS = ["not {}", "-{}", "({})", "f({}, {})", "f()", "[{}]", "{} if {} else {}", "{}.z"]


def random_formula(chance, depth):
    if not depth:
        return chance.choice(ATOMS)
    form = chance.choice([chance.choice(FORMS), f"{{}} {chance.choice(INFIXES)} {{}}"])
    return form.format(*(random_formula(chance, chance.randrange(depth)) for _ in range(3)))


def by_us(words):
    """A tree as tuples, or else where the first fault is."""

    def described(tree):
        return (
            tree if isinstance(tree, str) else (tree.kind, tree.start, tree.end, *map(described, tree.parts))
        )

    try:
        return described(parse_tree(words))
    except UnexpectedToken as error:
        return END if error.token.kind == END else error.token.start


def by_lark(words):
    def described(tree):
        if isinstance(tree, str):
            return str(tree)
        return tree.data, tree.meta.start_pos, tree.meta.end_pos, *map(described, tree.children)

    try:
        return described(LARK.parse(words))
    except lark.UnexpectedInput as error:
        is_end = isinstance(error, lark.UnexpectedToken) and error.token.type == "$END"
        return END if is_end else error.pos_in_stream


def test_random_formulas_get_the_same_tree():
    chance = random.Random(1)
    formulas = [random_formula(chance, 4) for _ in range(1500)]
    assert [words for words in formulas if by_us(words) != by_lark(words)] == []
    assert sum(isinstance(by_us(words), tuple) for words in formulas) > 1000


def test_random_tokens_have_their_first_fault_in_the_same_place():
    chance = random.Random(2)
    for _ in range(3000):
        words = chance.choice(["", " "]).join(chance.choices(ATOMS + INFIXES + MARKS, k=chance.randrange(6)))
        assert by_us(words) == by_lark(words), words
