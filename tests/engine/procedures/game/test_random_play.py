"""What must hold in every whole game, whatever its players do."""

from collections import defaultdict
from random import Random

import pytest

from rulepress.engine import Scene
from rulepress.engine.procedures.game import Stop
from rulepress.engine.procedures.game.plan import Facing
from rulepress.engine.runtime.chance import Seeded
from rulepress.engine.runtime.trace import written
from rulepress.generator import load
from whole_games import COOKBOOK, SAMPLES, whole_game

SEEDS = range(4)


@pytest.fixture(scope="module", params=[*SAMPLES, *COOKBOOK, "starter"])
def table(request, tmp_path_factory):
    """A game's rulebook, and the rule and givens of its last scenario."""
    game = load(whole_game(request.param, tmp_path_factory.mktemp("game")))
    scenario = list(game.content.scenarios.values())[-1]
    return game.book, scenario.rule, scenario.given


def choices(table, seed):
    """The run at each of its choices, and at its end."""
    book, rule, given = table
    run, random = book.rule(rule).start(given), Random(seed)
    while run.advance(random) is Stop.CHOICE:
        yield run
        run.choose(random.choice(run.options))
    assert not run.stalled
    yield run


def seen_by(run, side):
    view = run.view(side)
    piles = {key: (sorted(map(str, known)), hidden) for key, (known, hidden) in view.piles.items()}
    return piles, {key: written(value) for key, value in view.values.items()}


def test_no_card_is_lost_or_doubled(table):
    for seed in SEEDS:
        for run in choices(table, seed):
            state = run.state
            held = [
                (card.number, spot) for spot in state.seating.spots for card in state.rows[spot[0]][spot[1]]
            ]
            assert sorted(held) == list(enumerate(state.where))
            assert len(held) == len(state.seating.cards)


def test_a_side_knows_nothing_of_a_hidden_pile_at_its_first_choice(table):
    for seed in SEEDS:
        run = next(choices(table, seed))
        for side in run.sides:
            for spot in run.state.seating.spots:
                pile = run.state.layout.pile(spot)
                known, hidden = run.view(side).piles.get((spot[0], pile.name), ((), 0))
                is_open = pile.facing is Facing.FACE_UP or (pile.facing is Facing.PRIVATE and spot[0] == side)
                assert not (hidden if is_open else known)


def test_what_a_player_is_given_does_not_depend_on_what_it_cannot_see(table):
    for seed in SEEDS[:2]:
        for run in choices(table, seed):
            if run.is_over:
                break
            other = run.view(run.side).deal(Random(seed))
            assert seen_by(other, run.side) == seen_by(run, run.side)
            first, second = (one.view(run.side).deal(Random(99)) for one in (run, other))
            assert first.key() == second.key()


def test_nobody_hears_what_another_draws_into_a_private_hand(table):
    book, rule, given = table
    hand = book.rule(rule).plan.each_side.piles.get("hand")
    trace = Scene(book, Seeded(1)).play(rule, given)
    for side in given:
        for sentence in trace.told_to(side) if side in trace.latest["", "everyone"] else ():
            if sentence.template == "{side} draws {cards}":
                is_hidden = hand.facing is Facing.PRIVATE and sentence.side != side
                assert str(sentence).endswith(("a card", " cards")) == is_hidden


def test_a_replay_and_its_script_tell_the_same_story(table):
    book, rule, given = table
    for seed in SEEDS:
        scene = Scene(book, Seeded(seed))
        story = scene.play(rule, given).sentences
        assert story
        assert Scene(book, Seeded(seed)).play(rule, given).sentences == story
        script = defaultdict(dict, {key: dict(v) if hasattr(v, "items") else v for key, v in given.items()})
        for (side, name), pieces in scene.record.items():
            (script[side] if side else script)[name] = pieces
        assert Scene(book).play(rule, dict(script)).sentences == story


def test_traced_and_untraced_runs_end_alike(table):
    book, rule, given = table
    for seed in range(12):
        scenes = [Scene(book, Seeded(seed), narrated=narrated) for narrated in (True, False)]
        for scene in scenes:
            scene.play(rule, given)
        traced, untraced = ({k: written(v) for k, v in s.state["run"].values().items()} for s in scenes)
        assert traced == untraced
