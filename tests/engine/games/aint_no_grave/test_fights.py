"""Whole fights, played at random under every option."""

import gc
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from gunfighting import book_with

from rulepress.engine import Card, Refused, RuleError, Scene
from rulepress.engine.games.aint_no_grave.settings import settings_of
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.runtime.choices import at_random
from rulepress.engine.runtime.trace import Note, Sentence
from rulepress.engine.source.entries import entry_of

POSSE = {"Ann": "law", "Bob": "law", "Cal": "gang", "Dee": "gang"}
EVEN = {name: {"team": team} for name, team in POSSE.items()}
SHORT = {"round cap": 2}
DEEDS_OF_THE_LIVING = ("plays", "shoots", "moves", "counters", "goes for", "reloads", "takes cover", "grazes")


def other_options(seed):
    """Setting 0 is as shipped, 1 has every other choice, and the rest are mixtures."""
    random, options = Random(seed), book_with().options
    return {name: choices[seed if seed < 2 else random.randrange(2)] for name, choices in options.items()}


def some_sides(random):
    """Close together and short of grit, so that much happens in few rounds."""
    return {
        name: {
            "team": POSSE[name],
            "zone": random.choice(["street", "porch", "porch"]),
            "grit": random.randint(0, 3),
            "ammo": random.randint(0, 3),
            "techniques": random.choice(["techniques", "saloon tricks"]),
            "behind": random.choice(["barrel", "window"]),
        }
        for name in ["Ann", "Cal", "Bob", "Dee"][: random.choice([2, 2, 3, 4])]
    }


def hold_invariants(fight, deck):
    piles, settings = fight.piles, fight.settings
    cards = [*piles.deck, *piles.river, *piles.on_table, *piles.discards]
    for who in fight.fighters:
        cards += [*piles.hands[who], *([who.cover.card] if who.cover else [])]
        assert 0 <= who.grit <= settings.most_grit
        assert 0 <= who.ammo <= who.capacity
        assert len(set(who.wounds)) == len(who.wounds)
        assert who.is_fighting or not (piles.hands[who] or who.cover)
        assert not (who.is_fighting and set(who.wounds) & set(settings.vitals))
    assert Counter(cards) == deck


@pytest.mark.parametrize("setting", range(4))
def test_random_fights_keep_every_invariant(setting):
    book = book_with(other_options(setting) | SHORT)
    deck, endings = Counter(book.deck.cards), Counter()
    assert deck.total() == 108

    def watchful(choice, random):
        assert choice.view.me.is_fighting or choice.name in ("aims at", "wastes")  # a tied attack goes on
        if choice.name == "plays" and not scene.state["fight"].face_down:
            hold_invariants(scene.state["fight"], deck)
        return at_random(choice, random)

    for seed in range(500):
        scene = Scene(book, Seeded(f"{setting} {seed}"), lambda side: watchful, narrated=False)
        trace = scene.play("fight", some_sides(Random(seed)))
        hold_invariants(scene.state["fight"], deck)
        endings[trace.value("ending")] += 1
        assert 1 <= trace.value("rounds") <= 2
    assert min(endings["one side stands"], endings["standoff"]) > 25


def as_script(sides, record):
    given = {name: dict(own) for name, own in sides.items()}
    for (side, step), pieces in record.items():
        (given[side] if side else given)[step] = pieces
    return given


@pytest.mark.parametrize("setting", range(4))
def test_a_recorded_fight_replays_and_the_fallen_stay_down(setting):
    book = book_with(other_options(setting) | SHORT)
    players = [at_random, book.policies["sensible"](book)]
    deeds = {book.sentences[key] for key in DEEDS_OF_THE_LIVING}
    for seed in range(30):
        sides, policy = some_sides(Random(seed)), players[seed % 2]
        scene = Scene(book, Seeded(seed), lambda side, policy=policy: policy)
        trace = scene.play("fight", sides)
        assert Scene(book).play("fight", as_script(sides, scene.record)).events == trace.events
        quiet = Scene(book, Seeded(seed), scene.players, narrated=False).play("fight", sides)
        assert all(trace.latest[key] == value for key, value in quiet.latest.items())

        falling, fallen = set(), set()
        for event in trace.events:
            if isinstance(event, Note) and event.name == "status" and event.value != "fighting":
                falling.add(event.side)
            elif isinstance(event, Note) and event.name == "turn":
                fallen |= falling
            elif isinstance(event, Sentence):
                assert not (event.side in fallen and event.template in deeds)


def test_what_is_listed_is_just_what_is_accepted():
    book, tried = book_with(SHORT), Counter()

    def thorough(choice, random):
        situation, legal = choice.view.situation, [choice.write(answer) for answer in choice.legal()]
        others = {
            "moves": situation.map.zones,
            "then moves": situation.map.zones,
            "at": [who.name for who in situation.fighters],
            "does": [str(deed) for deed in situation.settings.actions.all],
            "counters": [str(card) for card in choice.view.hand],
            "grazes": ["yes", "no"],
            "chooses": situation.settings.parts,
        }
        for words in {*legal, *others.get(choice.name, ())}:
            try:
                is_accepted = choice.write(choice.read(entry_of(words))) == words
            except Refused:
                is_accepted = False
            assert is_accepted == (words in legal), (choice.name, words)
            tried[is_accepted] += 1
        return at_random(choice, random)

    for seed in range(20):
        Scene(book, Seeded(seed), lambda side: thorough, narrated=False).play(
            "fight", some_sides(Random(seed))
        )
    assert min(tried.values()) > 1000


def test_a_view_leads_to_no_hidden_cards():
    book = book_with({"round cap": 1})

    def nosy(choice, random):
        fight = scene.state["fight"]
        piles, view = fight.piles, choice.view
        hidden = [fight, piles, piles.deck, piles.on_table, fight.face_down, scene]
        hidden += [hand for who, hand in piles.hands.items() if who is not view.me]
        seen, queue = {id(view.situation.settings), *(id(who.techniques) for who in fight.fighters)}, [view]
        for thing in queue:
            if id(thing) not in seen and not isinstance(thing, type | Card | str):
                seen.add(id(thing))
                queue += gc.get_referents(thing)
        assert id(view.hand) in seen
        assert not seen & set(map(id, hidden))
        return at_random(choice, random)

    scene = Scene(book, Seeded(1), lambda side: nosy, narrated=False)
    assert scene.play("fight", EVEN).value("turns") > 4


@pytest.mark.parametrize("team", ["law", "gang"])
def test_the_sensible_player_beats_the_random_one(team):
    book = book_with()
    sensible = book.policies["sensible"](book)

    def players(side):
        return sensible if POSSE[side] == team else at_random

    winners = [
        Scene(book, Seeded(n), players, narrated=False).play("fight", EVEN).value("winner") for n in range(30)
    ]
    assert winners.count(team) >= 27


def test_nobody_is_asked_about_a_counter_or_a_last_card_that_leaves_no_choice():
    book, asked = book_with(SHORT), Counter()

    def counting(choice, random):
        asked[choice.name, len(choice.legal()) > 1 or len(choice.view.hand) > 1] += choice.name == "plays"
        asked[choice.name, len(choice.legal()) > 1] += choice.name in ("counters", "grazes", "chooses")
        return at_random(choice, random)

    for seed in range(20):
        Scene(book, Seeded(seed), lambda side: counting, narrated=False).play("fight", EVEN)
    assert set(+asked) == {(name, True) for name in ("plays", "counters", "grazes", "chooses")}


def test_the_tallies_agree_with_the_story():
    book = book_with(SHORT)
    for seed in range(10):
        trace = Scene(book, Seeded(seed), lambda side: at_random).play("fight", EVEN)
        told = Counter(sentence.split(" ", 1)[1] for sentence in trace.sentences)
        plays = sum(count for words, count in told.items() if words.startswith("plays "))
        assert trace.value("empty_hands") == told["has no cards, and passes"]
        assert trace.value("turns") == plays + trace.value("empty_hands")
        for name in book.table("techniques").rows:
            assert told[f"uses {name}"] == trace.value("played", name) <= trace.value("could_play", name)


@pytest.mark.parametrize(
    ("ann", "scatter"),
    [
        ({"scatter": "steady"}, 25),
        ({"scatter": 31.5}, 31.5),
        ({"scatter": "wild", "wounded": "right arm"}, 96),
    ],
)
def test_chips_scatter_around_the_aim(ann, scatter):
    book, misses = book_with(), []
    aim = book.silhouettes.target().aim("head")
    given = {"Ann": {"plays": "9♠", "aims at": "head", **ann}, "Bob": {"grit": 0}}
    for seed in range(200):
        scene = Scene(book, Seeded(seed), lambda side: lambda choice, random: choice.legal()[0])
        scene.play("action", given)
        (toss,) = scene.record["Ann", "toss"]
        misses += [toss["x"] - aim[0], toss["y"] - aim[1]]
    assert (sum(miss**2 for miss in misses) / len(misses)) ** 0.5 == pytest.approx(scatter, rel=0.12)


def test_a_crowded_table_never_runs_the_deck_dry():
    book = book_with({"empty hand": "draw", "diving counter": "anywhere", "round cap": 3})
    crowd = {f"Foe {n}": {"team": n % 2, "zone": "porch", "techniques": "saloon tricks"} for n in range(26)}
    scene = Scene(book, Seeded(1), lambda side: at_random, narrated=False)
    assert scene.play("fight", crowd).value("rounds") == 3
    hold_invariants(scene.state["fight"], Counter(book.deck.cards))


@pytest.mark.parametrize(
    "values",
    [
        {"hand size": 6, "river size": 5, "hobbled cost": 2},
        {"hand size": 1, "river size": 1, "jokers": 0, "packs": 1},
        {"most grit": 0, "ammo capacity": 0, "free move": 0},
        {"shot cost": 0, "counter cost": 0, "graze cost": 0, "hobbled cost": 0, "grazes per wound": 1},
        {"shot cost": 2, "counter cost": 2, "free move": 3, "jokers": 30},
    ],
)
def test_odd_house_rules_always_leave_a_legal_move(values):
    book = book_with(values | SHORT)
    for seed in range(10):
        policy = book.policies["sensible"](book) if seed % 2 else at_random
        scene = Scene(book, Seeded(seed), lambda side, policy=policy: policy, narrated=False)
        scene.play("fight", EVEN)
        hold_invariants(scene.state["fight"], Counter(book.deck.cards))


def test_a_fight_needs_two_sides():
    with pytest.raises(RuleError, match="needs two sides"):
        Scene(book_with(), Seeded(1), lambda side: at_random).play("fight", {"Ann": {"team": "law"}})


def test_remembered_offers_are_those_that_trying_every_selection_finds():
    book, random = book_with(), Random(4)
    techniques = settings_of(book).usual_techniques
    cards = [card for card in book.deck.cards if card.rank < 8 or card.rank == 14]
    for _ in range(1500):
        dealt = random.sample(cards, random.randint(2, 8))
        hand, river = dealt[: (len(dealt) + 1) // 2], dealt[(len(dealt) + 1) // 2 :]
        selections = (own for size in range(1, 5) for own in combinations(hand, size))
        tried = {own: made for own in selections if (made := techniques.made_by(own, river))}
        assert techniques.offers(hand, river) == tried
