"""Each way to say who wins passes when it names the right sides, and fails when they are swapped."""

import pytest
import yaml

from rulepress.generator import check
from support import write_game

GAME = {
    "format": 2,
    "title": "Regatta",
    "characters": {"Heron": {"pronoun": "he"}, "Otter": {"pronoun": "she"}},
    "rules": {"race": {"each side": {"steps": {"total": "d6"}}, "winner": "highest total"}},
}
GIVEN = {"Heron": {"total": 5}, "Otter": {"total": 2}}
WORDINGS = [
    *("[{W} beats {L}]", "[{W} wins]", "[{W} is the winner]", "[{W} is victorious]", "[{W} takes the lead]"),
    *("[{W} is ahead of {L}]", "[{L} falls behind]", "[{L} finishes behind {W}]", "[{L} comes second]"),
    *("[{L} comes last]", "[{L} yields]", "[{L} trails]", "[{L} is the loser]", "[{L} loses to {W}]"),
    *("[{L} is beaten]", "[{L} is thrown by {W}]", "[{W} is not beaten by {L}]", "[{L} does not win]"),
    *("[{L} fails to beat {W}]", "[{W} is beating {L}]", "[{W} does better]", "[{L} does worse than {W}]"),
    *("[a victory for {W}]", "[victory goes to {W}]", "[{W} claims victory]", "It is [a loss for {L}]"),
    *("[the winner is {W}]", "[the loser is {L}]", "That [wins {W} the race]", "That [loses {L} the race]"),
    *("[{W} has the higher total]", "[{L} rolls less]", "[{W}'s total is higher]", "[{W}'s crew wins]"),
    *("{W} [wins]", "{L} pulls hard and [loses]", "{L} pulls hard but [is beaten]"),
]


@pytest.mark.parametrize("condition", ['winner == "Heron"', 'loser == "Otter"', "Heron.total > Otter.total"])
@pytest.mark.parametrize(("winner", "loser"), [("Heron", "Otter"), ("Otter", "Heron")])
def test_a_condition_passes_only_if_its_words_favour_the_winner(condition, winner, loser, tmp_path):
    texts = [words.format(W=winner, L=loser).replace("]", f"]({condition})") + "." for words in WORDINGS]
    examples = [{"rule": "race", "given": GIVEN, "text": text} for text in texts]
    written = yaml.dump(GAME | {"examples": examples}, sort_keys=False, width=9999)
    report = check(write_game(tmp_path, written), strict=True)
    passed = [text for text, told in zip(texts, report.told, strict=True) if not told.problems]
    assert passed == (texts if winner == "Heron" else [])
