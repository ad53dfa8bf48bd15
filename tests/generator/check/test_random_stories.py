"""Random runs that are told truly pass, one slip of any kind fails, and a fix never writes a falsehood."""

import os
from random import Random

import pytest
import yaml
from random_stories import SLIPS, TELLERS

from rulepress.generator import check, load
from rulepress.generator.check.corrections import corrections
from rulepress.generator.write.corrections import corrected_files
from support import write_game

SEEDS = range(int(os.environ.get("RULEPRESS_STORIES", "12")))


def game_of(story, slips, folder, number=2):
    whole = {"format": number, "title": "Stories", **story.game, "examples": list(map(story.example, slips))}
    return load(write_game(folder, yaml.dump(whole, allow_unicode=True, sort_keys=False, width=9999)))


def texts_of(example):
    return [beat["text"] for beat in example["beats"]]


@pytest.mark.parametrize("teller", TELLERS)
def test_the_truth_passes_and_each_slip_fails(teller, tmp_path):
    for seed in SEEDS:
        story = teller(Random(seed))
        true, *wrong = check(game_of(story, [None, *story.slips], tmp_path), strict=True).told
        assert [str(problem) for problem in true.problems] == [], seed
        for slip, told in zip(story.slips, wrong, strict=True):
            statuses = {problem.severity.exit_status for problem in told.problems}
            assert statuses == {1}, (seed, slip, texts_of(story.example(slip)))


@pytest.mark.parametrize("teller", TELLERS)
def test_a_fix_restores_the_truth_or_leaves_the_text(teller, tmp_path):
    """Other slips have several true corrections, such as a sum in another order."""
    for seed in SEEDS:
        story = teller(Random(seed))
        slips = [slip for slip in story.slips if slip.startswith(("another", "wrong outcome"))]
        game = game_of(story, slips, tmp_path)
        for file in corrected_files(corrections(game, check(game))):
            for slip, example in zip(slips, yaml.safe_load(file.after)["examples"], strict=True):
                allowed = [texts_of(story.example(one)) for one in (None, slip)]
                assert texts_of(example) in allowed, (seed, slip)


def test_every_kind_of_slip_is_made():
    assert {slip for teller in TELLERS for seed in SEEDS for slip in teller(Random(seed)).slips} == set(SLIPS)
