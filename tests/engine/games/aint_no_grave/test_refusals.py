"""Every reason for which a move is refused, and givens that make no sense."""

import pytest
from gunfighting import FULL_HOUSE, ROYAL, STRAIGHT, STRAIGHT_FLUSH, act, beats, book_with, refusal

from rulepress.engine import Refused, RuleError

SHOT = {"plays": "9♠", "toss": "head"}
PUNCH = {"plays": "9♣", "does": "punch"}
WALK = {"plays": "9♥", "does": "wait", "moves": "porch"}
FAN = {"river": "7♣ 7♥", "Cal": {}}
SURE = {"plays": "5♠ 8♠", "calls": "head"}

# Ann's givens, Bob's, the rest of the scene, and the reason.
REFUSALS = [
    ({"plays": "no"}, {}, {}, "Ann must play a card"),
    ({"cards left": 0, "plays": "9♠"}, {}, {}, "Ann has no cards left"),
    ({"hand": "2♥ 3♥ 4♥ 5♥", "plays": "9♠"}, {}, {}, "Ann does not hold 9♠"),
    ({"plays": "5♥ 5♣ K♠"}, {}, {}, "5♣ 5♥ K♠ make no poker hand with every card in it"),
    ({"plays": "2♥ 3♣ 4♠ 5♦"}, {}, {}, "2♥ 3♣ 4♠ 5♦ make no poker hand with every card in it"),
    (
        {"plays": "2♥", "does": "Thrillin' Heroics"},
        {},
        {"river": "8♠ 8♦"},
        "Ann's cards do not make the hand for Thrillin' Heroics",
    ),
    ({"plays": "9♥", "does": "shoot"}, {}, {}, "Ann's play is the wrong suit for that"),
    ({**WALK, "then moves": "saloon"}, {}, {}, "the saloon is too far for Ann"),
    ({"plays": "9♦", "does": "run", "then moves": "rooftop"}, {}, {}, "the rooftop is too far for Ann"),
    ({**WALK, "holds": "Bob"}, {}, {}, "Ann cannot move in a grapple"),
    (WALK, {"holds": "Ann"}, {}, "Ann cannot move in a grapple"),
    ({"plays": "9♣", "does": "grapple", "then moves": "porch"}, {}, {}, "Ann cannot move in a grapple"),
    ({**WALK, "wounded": ["left leg", "right leg"]}, {}, {}, "Ann cannot move on those legs"),
    ({**WALK, "wounded": "left leg", "cards left": 1}, {}, {}, "Ann has too few cards to pay for the move"),
    ({**WALK, "wounded": "left leg", "discards": "no"}, {}, {}, "Ann must discard just what the move costs"),
    (SHOT, {"holds": "Ann"}, {}, "Ann cannot shoot in a grapple"),
    ({**SURE, "holds": "Bob"}, {}, STRAIGHT_FLUSH, "Ann cannot shoot in a grapple"),
    ({**SHOT, "disarmed": True}, {}, {}, "Ann has no gun in hand"),
    ({"plays": "9♠", "does": "fetch gun"}, {}, {}, "Ann has not dropped a gun"),
    ({**SHOT, "wounded": ["left arm", "right arm"]}, {}, {}, "Ann has no arm left to shoot with"),
    ({**SHOT, "ammo": 0}, {}, {}, "Ann has no ammo"),
    ({**SURE, "ammo": 0}, {}, STRAIGHT_FLUSH, "Ann has no ammo"),
    (SURE, {"zone": "saloon"}, STRAIGHT_FLUSH, "Ann can see no enemy"),
    ({"plays": "7♠ 7♦", "ammo": 1, "at": ["Bob", "Cal"]}, {}, FAN, "Ann has no ammo left for Cal"),
    ({"plays": "7♠ 7♦", "at": ["Bob", "Bob"]}, {}, FAN, "Ann may go for Bob only once"),
    (PUNCH, {"zone": "porch"}, {}, "Ann has no enemy in reach"),
    ({"plays": "J♦ A♦"}, {}, {**ROYAL, "marshal": {"cornered": []}}, "Ann has nobody cornered"),
    ({**SHOT, "at": "nobody"}, {}, {}, "Ann must name a target"),
    ({**SHOT, "at": "Bob"}, {"team": "Ann"}, {"Cal": {}}, "Bob is no enemy of Ann"),
    ({**SHOT, "at": "Bob"}, {"zone": "saloon"}, {"Cal": {}}, "Ann cannot see Bob"),
    ({**PUNCH, "at": "Bob"}, {"zone": "porch"}, {"Cal": {}}, "Bob is not in Ann's zone"),
    (
        {**SHOT, "at": "Bob"},
        {},
        {"Cal": {"plays": "K♠", "at": "Bob", "toss": "head"}},
        "Bob is already out of the fight",
    ),
    ({"plays": "9♣", "does": "break free"}, {}, {}, "nobody is holding Ann"),
    (
        {"plays": "9♣", "does": "break free", "at": "Cal"},
        {"holds": "Ann"},
        {"Cal": {}},
        "Cal is not holding Ann",
    ),
    ({"plays": "9♣", "does": "grapple", "holds": "Bob"}, {}, {}, "Ann is holding somebody already"),
    ({"plays": "9♦", "does": "take cover"}, {}, {}, "there is no cover where Ann is"),
    (
        {"plays": "9♦", "does": "improvise"},
        {},
        {"marshal": {"allows": False}},
        "the Marshal does not allow it",
    ),
    ({"plays": "8♥ 3♣"}, {"zone": "porch", "counters": "2♦"}, {"river": "8♦ 3♠"}, "this cannot be countered"),
    (PUNCH, {"grit": 0, "counters": "2♣"}, {}, "Bob has too little grit to counter"),
    (PUNCH, {"counters": "2♦"}, {}, "2♦ is no counter to this"),
    (PUNCH, {"hand": "2♣ 3♥ 4♥ 5♥", "plays": "2♣", "counters": "2♣"}, {}, "Bob does not hold 2♣"),
    (SHOT, {"chooses": "left arm"}, {}, "the chip does not touch the left arm"),
    (
        {"plays": "9♠", "toss": "torso, left arm"},
        {"wounded": "left arm", "chooses": "left arm"},
        {},
        "Bob's left arm is wounded already",
    ),
    (
        {"plays": "10♥ 6♦", "calls": "head", "toss": "head"},
        {"grazes": True},
        FULL_HOUSE,
        "this hit cannot be made a graze",
    ),
    (SHOT, {"grit": 0, "grazes": True}, {}, "Bob has too little grit for a graze"),
]


@pytest.mark.parametrize(("ann", "bob", "rest", "reason"), REFUSALS)
def test_an_illegal_move_is_refused_with_its_reason(ann, bob, rest, reason):
    assert refusal(act, Ann=ann, Bob=bob, **rest) == reason


def test_the_dead_cannot_play():
    assert refusal(beats, {"Ann": SHOT, "Bob": {}}, {"Bob": SHOT}) == "Bob is out of the fight"


def test_only_an_interrupting_hand_can_interrupt():
    changes, ann = {"interrupting": "from the hand"}, {"interrupts": "4♣"}
    assert refusal(act, changes, **STRAIGHT, Ann=ann, Bob=SHOT) == "4♣ cannot interrupt"


def test_the_cases_above_cover_every_reason_in_the_game():
    sentences = book_with().sentences
    reasons = list(sentences)[list(sentences).index("is out") :]
    met = {sentences["is out"], sentences["cannot interrupt"]}
    for ann, bob, rest, _ in REFUSALS:
        with pytest.raises(Refused) as refused:
            act(Ann=ann, Bob=bob, **rest)
        met.add(refused.value.sentence.template)
    assert [key for key in reasons if sentences[key] not in met] == []


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "nobody is in this fight"),
        ({"Ann": {}}, "nobody acts here"),
        ({"Nobody": SHOT}, "cannot be a name"),
        ({"Ann": {**SHOT, "grit": 4}}, "grit must be from 0 to 3"),
        ({"Ann": {**SHOT, "ammo": -1}}, "ammo must be from 0 to 6"),
        ({"Ann": {**SHOT, "zone": "jail"}}, 'unknown zone "jail"'),
        ({"Ann": {**SHOT, "wounded": "head"}}, "would have killed Ann"),
        ({"Ann": {**SHOT, "holds": "Bob"}, "Bob": {"zone": "porch"}}, "only hold an enemy in the same zone"),
        ({"Ann": {**SHOT, "scatter": "shaky"}}, 'unknown scatter "shaky"'),
        ({"Ann": {**SHOT, "scatter": "3 feet"}}, "expected a number"),
        ({"Ann": {**SHOT, "does": "dance"}, "Bob": {}}, 'unknown action "dance"'),
        ({"Ann": {**SHOT, "toss": "elbow"}, "Bob": {}}, 'unknown place to land "elbow"'),
        ({"Ann": {**SHOT, "toss": "cover"}, "Bob": {}}, "Bob has no cover card"),
        ({"Ann": {**SHOT, "toss": "scenery"}, "Bob": {}}, "Bob is behind no scenery"),
        ({"Ann": {**SHOT, "toss": "miss and head"}, "Bob": {}}, "a miss touches nothing else"),
        ({"Ann": {**SHOT, "toss": {"x": 1}}, "Bob": {}}, '"y" is missing'),
        ({"Ann": SHOT, "river": "2♥ 3♥ 4♥ 5♥ 6♥"}, "the River has only 4 cards"),
        ({"Ann": SHOT, "map": {}}, "at least one zone"),
        ({"Ann": SHOT, "map": {"yard": {"next to": "barn"}}}, 'unknown zone "barn"'),
        ({"Ann": SHOT, "map": {"yard": {"covered": True}}}, 'unknown key "covered"'),
        ({"Ann": SHOT, "map": "high street"}, 'unknown table "high street"'),
    ],
)
def test_senseless_givens_are_errors(given, message):
    with pytest.raises(RuleError, match=message):
        act(**given)
