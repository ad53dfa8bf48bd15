from collections import Counter

import pytest

from rulepress.engine import Refused, RuleError, Scene
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.runtime.choices import at_random
from rulepress.generator import check, load
from support import copy_game, edit, run

GAME = load("wild-cards")
TOUGH = {"spades": 3, "hearts": 3, "diamonds": 3, "clubs": 3, "wounds": 5}
PAIR = {"suit": "Spades", "method": "cards", "A": TOUGH, "B": TOUGH}


def play(rule, given, **options):
    return Scene(GAME.trying(options).book).play(rule, given)


def cards(a, b, **options):
    return play("contest", PAIR | {"A": TOUGH | {"plays": a}, "B": TOUGH | {"plays": b}}, **options)


def test_every_example_holds_strictly():
    assert check(GAME, strict=True).problems == ()


@pytest.mark.parametrize(
    ("a", "b", "winner", "wounds_left"),
    [
        ("K♠ Q♠ J♠", "A♠", "B", 3),
        ("Red Joker Black Joker", "K♠", "A", 3),
        ("Red Joker 2♠", "A♠ K♠", "B", 4),
        ("Red Joker Black Joker", "A♠ K♠ Q♠", "A", 4),
        ([], "2♠", "B", 4),
    ],
)
def test_aces_jokers_and_the_extra_wound(a, b, winner, wounds_left):
    trace = cards(a, b)
    assert (trace.value("winner"), trace.value("wounds", trace.value("loser"))) == (winner, wounds_left)


def test_when_neither_plays_there_is_no_result():
    trace = cards([], [])
    assert (trace.value("winner"), trace.value("wounds", "A"), trace.value("wounds", "B")) == ("nobody", 5, 5)


@pytest.mark.parametrize(
    ("rule", "given", "reason"),
    [
        (
            "test",
            {"suit": "Hearts", "difficulty": 5, "Desperado": {"suit": "Clubs"}},
            "only if the Dealer agrees",
        ),
        ("test", {"suit": "♠", "difficulty": 5, "Desperado": {"plays": "2♠ 3♠ Joker"}}, "no more than 2"),
        (
            "test",
            {"suit": "♠", "difficulty": 5, "Desperado": {"hand": "2♠ 3♥ 4♥ 5♥ 6♥ 7♥ 8♥", "plays": "9♠"}},
            "not hold",
        ),
        (
            "contest",
            {"suit": "♠", "Desperado": {"plays": "2♠"}, "Bandito": {"dice": [1, 1]}},
            "dice or cards",
        ),
        ("contest", {"suit": "♠", "Desperado": {"wounds": 0}, "Bandito": {}}, "already out"),
        (
            "contest",
            {
                "suit": "♠",
                "Desperado": {"plays": "A♠", "passes to": "Chuco"},
                "Bandito": {"plays": "2♠"},
                "Chuco": {"like": "Bandito"},
            },
            "only if the Dealer agrees",
        ),
        (
            "character",
            {"X": {"spades": 2, "hearts": 2, "diamonds": 2, "clubs": 1, "chooses": "A♠"}},
            "Dealer agrees",
        ),
        (
            "character",
            {"X": {"spades": 2, "hearts": 2, "diamonds": 2, "clubs": 1, "draws": "A♠"}},
            "not among",
        ),
        (
            "initiative",
            {"method": "cards", **{f"P{n}": {"diamonds": 1, "plays": []} for n in range(8)}},
            "only 7 hands",
        ),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(rule, given, reason):
    with pytest.raises(Refused, match=reason):
        play(rule, given)


def test_a_chosen_gun_must_be_in_the_deck():
    calico = {"spades": 3, "hearts": 2, "diamonds": 1, "clubs": 1, "chooses": "Joker", "gun suit": "Spades"}
    given = {"dealer agrees": "yes", "Calico": calico}
    assert play("character", given).value("wounds", "Calico") == 5
    with pytest.raises(RuleError, match="the deck holds"):
        play("character", given, jokers="0")


def test_enemies_share_the_dealers_hand():
    scene = Scene(GAME.book, Seeded(1), lambda side: at_random)
    scene.play(
        "initiative", {"method": "cards", "Desperado": {}, "Bandito": {}, "Chuco": {"like": "Bandito"}}
    )
    assert len(scene.state["hands"].held) == 2


@pytest.mark.parametrize("empty_suit", ["play nothing", "new hand"])
def test_random_fights_keep_every_card_and_replay(empty_suit):
    book = GAME.trying({"empty suit": empty_suit}).book
    for seed in range(60):
        given = {"dealer agrees": "yes", **PAIR, "A": dict(TOUGH), "B": dict(TOUGH)}
        scene = Scene(book, Seeded(seed), lambda side: at_random)
        scene.play("fight", given)
        hands = scene.state["hands"]
        everywhere = hands.pile + hands.discards + [card for hand in hands.held.values() for card in hand]
        assert Counter(everywhere) == Counter(book.deck.cards)
        assert {len(hand) for hand in hands.held.values()} == {7}
        for (side, step), script in scene.record.items():
            given[side][step] = script
        assert Scene(book).play("fight", given).sentences == scene.trace.sentences


def test_three_dice_beat_two_as_often_as_the_published_figure():
    given = {"suit": "Diamonds", "stakes": "nothing", "Bandito": {}, "Desperado": {}}
    runs = [Scene(GAME.book, Seeded(seed), narrated=False).play("contest", given) for seed in range(2000)]
    assert sum(trace.value("winner") == "Bandito" for trace in runs) / 2000 == pytest.approx(
        1009 / 1206, abs=0.025
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Red Joker = 32]", "Red Joker = 31]"),
        ("[Bandito plays 7♦ + A♦", "[Bandito plays 7♥ + A♦"),
        ("**[Bandito beats Desperado].**", "**[Desperado beats Bandito].**"),
        ("leaves him [5]", "leaves him [6]"),
        ("picks up [3d6]", "picks up [2d6]"),
    ],
)
def test_a_slip_in_the_prose_fails_at_its_line(old, new, tmp_path):
    folder = copy_game("wild-cards", tmp_path)
    line = edit(folder / "text.yaml", old, new)
    report = check(folder)
    assert (report.exit_status, {problem.place.line for problem in report.problems}) == (1, {line})


def test_another_value_for_the_joker_fails_the_example_that_adds_it(tmp_path):
    folder = copy_game("wild-cards", tmp_path)
    edit(folder / "game.yaml", "joker: 25", "joker: 22")
    ran = run("build", folder, "--out", tmp_path / "out")
    assert (ran.status, (tmp_path / "out").exists()) == (1, False)
    assert "the text says 32, the rules say 29" in ran.said


def test_hands_are_refilled_between_ties_and_after_the_wounds():
    told = [s for s in cards([["5♠"], ["9♠"]], [["2♠", "3♠"], ["4♠"]]).sentences if " plays " not in s]
    assert [s for s in told if "turned up" not in s] == [
        "A draws 1 card, back up to 7",
        "B draws 2 cards, back up to 7",
        "both play again",
        "A beats B",
        "B takes 1 wound",
        "A draws 1 card, back up to 7",
        "B draws 1 card, back up to 7",
    ]


@pytest.mark.parametrize(
    ("ties", "last_words"),
    [("play again", "the fight is called off after 1 contest"), ("defender wins", "the fight goes to B")],
)
def test_clogged_hands_stall_a_fight_only_if_a_tie_has_no_winner(ties, last_words):
    stuck = {"A": TOUGH | {"hand": "2♥ 3♥ 4♥ 5♥ 6♥ 7♥ 8♥"}, "B": TOUGH | {"hand": "2♦ 3♦ 4♦ 5♦ 6♦ 7♦ 8♦"}}
    assert play("fight", PAIR | stuck, **{"card ties": ties}).sentences[-1] == last_words


def test_a_refusal_after_the_cards_are_shown_leaves_no_hand_short():
    scene = Scene(GAME.book)
    sides = {"Desperado": {"plays": "A♠", "passes to": "Chuco"}, "Bandito": {"plays": "2♠"}}
    with pytest.raises(Refused):
        scene.play("contest", {"suit": "♠", **sides, "Chuco": {"like": "Bandito"}})
    scene.play("test", {"suit": "♠", "difficulty": 5, "Desperado": {"plays": "9♠"}})
    assert scene.trace.sentences.count("Desperado draws 1 card, back up to 7") == 2
