"""Whatever words stand around the claims, the check ends with a verdict and not with a traceback."""

from pathlib import Path
from random import Random

import pytest
import yaml

from rulepress.generator import check
from support import ROOT, write_game

CASES = sorted(Path(__file__).with_name("cases").glob("*.yaml"))
WORDS = yaml.safe_load((ROOT / "templates" / "words" / "en.yaml").read_text("utf-8"))
PHRASES = sorted(
    {part.strip() for key, text in WORDS.items() if key.startswith("claim ") for part in text.split(",")}
)
SMALL = [",", ".", "'s", "and", "the", "her", "his", "to", "by", "of", "than", "is", "not", "which", "who"]


def shuffled(text, rng):
    """The text with its claims kept whole, and other words moved, dropped and added."""
    words = [""]
    for word in text.split():
        is_open = words[-1].count("[") > words[-1].count("]") or words[-1].count("(") > words[-1].count(")")
        words[-1:] = [f"{words[-1]} {word}"] if is_open else [words[-1], word]
    for _ in range(rng.randint(1, 6)):
        moved = words.pop(rng.randrange(len(words))) if len(words) > 1 else ""
        for word in rng.sample([moved, rng.choice(PHRASES), rng.choice(SMALL)], 2):
            words.insert(rng.randrange(len(words) + 1), word)
    return " ".join(words)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_every_shuffled_example_gets_a_verdict(path, tmp_path):
    written, rng = yaml.safe_load(path.read_text("utf-8")), Random(path.stem)
    examples = [one for kind in written["right"].values() for one in kind if "text" in one]
    examples = [{**one, "text": shuffled(one["text"], rng)} for one in examples * 2]
    whole = {"format": 2, "title": "Shuffled", **written["game"], "examples": examples}
    report = check(write_game(tmp_path, yaml.dump(whole, allow_unicode=True, sort_keys=False, width=9999)))
    assert len(report.told) == len(examples)
    assert all(problem.place for told in report.told for problem in told.problems)
