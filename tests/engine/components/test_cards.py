import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.engine import RuleError, parse_card
from rulepress.engine.components.cards import (
    BLACK_JOKER,
    JOKER,
    PACK,
    RANK_NAMES,
    RED_JOKER,
    read_cards,
    take,
)
from rulepress.engine.components.decks import Deck
from rulepress.engine.source.entries import entry_of
from rulepress.engine.source.places import Text


@pytest.mark.parametrize(
    "words",
    ["10♥", "TH", "10h", "th", "10 of Hearts", "Ten of hearts", "10 ♥", "10♥\ufe0f", "10♡", "10\u00a0♥"],
)
def test_a_card_is_read_as_people_write_it(words):
    card = parse_card(words)
    assert (card.rank, card.suit) == (10, "Hearts")


def test_every_card_reads_back_from_its_name_and_from_its_words():
    assert len(set(PACK)) == 52
    for card in PACK:
        assert parse_card(str(card)) is card
        assert parse_card(f"{RANK_NAMES[card.rank]} of {card.suit}".upper()) is card
        assert pickle.loads(pickle.dumps(card)) is card


def test_j_is_a_jack_and_jokers_have_colours():
    assert parse_card("JS").rank == 11
    assert [parse_card(words) for words in ("joker", "RED JOKER", "Black  Joker")] == [
        JOKER,
        RED_JOKER,
        BLACK_JOKER,
    ]


@pytest.mark.parametrize("words", ["", "J", "1♠", "11h", "Blue Joker", "5 of Cups", "♠", "an unseen card"])
def test_what_is_not_a_card_is_refused(words):
    with pytest.raises(RuleError, match="is not a card"):
        parse_card(words)


@pytest.mark.parametrize(
    "written",
    ["7♠ Red Joker 5♥", "7S, red joker and 5 of Hearts", ["7♠", ["Red Joker", "5h"]], "7♠ + Red Joker + 5♥"],
)
def test_several_cards_on_a_line_or_in_a_list(written):
    assert str(read_cards(entry_of(written))) == "7♠ Red Joker 5♥"


@pytest.mark.parametrize("second", [RED_JOKER, BLACK_JOKER, JOKER])
def test_an_unnamed_joker_leaves_either_one_in_the_deck(second):
    pile = list(Deck.standard(jokers=2).cards)
    assert [take(pile, card) for card in (JOKER, second, JOKER)] == [True, True, False]
    assert len(pile) == 52


CARD_SCRAPS = [
    *"AJQKT0129shdc♠♥♡❤ ,+_\n\u00a0\ufe0fſİ²",
    "10",
    " of ",
    "Spades",
    "joker",
    "Red ",
    "ace",
    "and",
]


@given(st.lists(st.sampled_from(CARD_SCRAPS), max_size=8).map("".join) | st.text(max_size=8))
def test_any_words_are_cards_that_read_back_or_a_clear_error(words):
    try:
        cards = read_cards(Text(words))
    except RuleError as error:
        message = error.message
        assert message.endswith("is not a card")
    else:
        assert not cards or read_cards(Text(str(cards))) == cards
