"""Counts how often the check judges other people's examples rightly.

    python benchmarks/trials.py benchmarks/trials/*.yaml
    python benchmarks/trials.py --list FILE...    also lists each example that is judged wrongly
    python benchmarks/trials.py --runs FILE...    shows what the rules do, and judges no text

benchmarks/trials/README.md says how a trial is written.
"""

import argparse
import copy
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from rulepress.engine.runtime.scene import Scene
from rulepress.engine.runtime.trace import Note, Sentence, Unknown, written
from rulepress.engine.source.errors import RuleError
from rulepress.generator import GameError, load
from rulepress.generator.check.report import check_example
from rulepress.generator.common.problems import Problem, Severity
from rulepress.generator.load.game import Game
from rulepress.generator.model.scenarios import laid_over

TRUE = "True"
KINDS = {
    "claim": "A wrong value, moment, sum, outcome or chance in a claim",
    "side": "A claim told of the wrong side",
    "quantity": "A wrong quantity outside any claim",
    "prose": "Right claims among other words that make the text false",
}

Written = dict[str, Any]
"""An example, as YAML has it."""


class Result(NamedTuple):
    row: str
    """`TRUE`, or the description of a kind of slip."""
    is_right: bool
    is_right_when_strict: bool
    account: str


def beats_of(example: Written) -> list[Written]:
    return [example, *example.get("beats", [])]


def text_of(example: Written) -> str:
    return " / ".join(" ".join(beat["text"].split()) for beat in beats_of(example) if "text" in beat)


def with_slip(example: Written, slip: Written) -> Written:
    wrong, old = copy.deepcopy(example), str(slip["old"])
    beats = [beat for beat in beats_of(wrong) if old in beat.get("text", "")]
    if slip["kind"] not in KINDS or len(beats) != 1 or beats[0]["text"].count(old) != 1:
        sys.exit(f"A slip needs a known `kind`, and `old` words that its text has exactly once: {slip}")
    beats[0]["text"] = beats[0]["text"].replace(old, str(slip["new"]))
    return wrong


def game_with(rules: Written, examples: list[Written], folder: Path) -> Game:
    examples = [{key: value for key, value in one.items() if key != "slips"} for one in examples]
    whole = {"format": 2, "title": "Trial", **rules, "examples": examples}
    text = yaml.dump(whole, allow_unicode=True, sort_keys=False, width=sys.maxsize)
    (folder / "game.yaml").write_text(text, "utf-8")
    return load(folder)


def faults(problems: list[Problem], *, strict: bool) -> set[str]:
    return {
        problem.message
        for problem in problems
        if problem.severity.exit_status or (strict and problem.severity is Severity.WARNING)
    }


def results_of(trial: Written, folder: Path) -> Iterator[Result]:
    """A slip counts as caught only if it draws a message that its true twin does not."""
    examples = trial["examples"]
    wrong = [with_slip(example, slip) for example in examples for slip in example.get("slips", [])]
    game = game_with(trial["game"], [*examples, *wrong], folder)
    found = [list(check_example(example, game).problems) for example in game.content.every_example()]
    of_slips = iter(found[len(examples) :])
    for example, of_twin in zip(examples, found, strict=False):
        passes = (not faults(of_twin, strict=strict) for strict in (False, True))
        yield Result(TRUE, *passes, "\n    ".join([text_of(example), *sorted(faults(of_twin, strict=True))]))
        for slip, problems in zip(example.get("slips", []), of_slips, strict=False):
            new = (faults(problems, strict=s) - faults(of_twin, strict=s) for s in (False, True))
            account = f"{slip['old']!r} became {slip['new']!r}\n    {text_of(with_slip(example, slip))}"
            yield Result(KINDS[slip["kind"]], *map(bool, new), account)


def runs_of(trial: Written, folder: Path) -> Iterator[str]:
    game = game_with(trial["game"], trial["examples"], folder)
    for number, example in enumerate(game.content.every_example(), 1):
        yield f"Example {number}"
        scene = Scene(game.book)
        for index, beat in enumerate(example.beats or [example]):
            start = len(scene.trace.events)
            given = laid_over(example.given, beat.given) if example.beats and not index else beat.given
            try:
                scene.play(beat.rule or example.rule or "", given)
            except RuleError as error:
                yield f"  beat {index + 1} stops: {error.message}"
            told = (told for event in scene.trace.events[start:] if (told := event_in_words(event)))
            yield f"  beat {index + 1}: {'; '.join(told)}"


def event_in_words(event: object) -> str:
    if isinstance(event, Note):
        value = "unknown" if isinstance(event.value, Unknown) else written(event.value)
        return f"{'.'.join(filter(None, (event.side, event.name)))} = {value}"
    return f'says "{event}"' if isinstance(event, Sentence) else ""


def print_table(results: list[Result]) -> None:
    print(
        "| Examples | How many | Judged rightly by `check` | By `check --strict` |\n| --- | --: | --: | --: |"
    )
    rows = {TRUE: [TRUE], "Wrong, of every kind": list(KINDS.values())} | {
        row: [row] for row in KINDS.values()
    }
    for heading, included in rows.items():
        found = [result for result in results if result.row in included]
        plain, strict = sum(one.is_right for one in found), sum(one.is_right_when_strict for one in found)
        print(f"| {heading} | {len(found)} | {plain} | {strict} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--list", action="store_true")
    parser.add_argument("--runs", action="store_true")
    asked, results = parser.parse_args(), list[Result]()
    for file in asked.files:
        with tempfile.TemporaryDirectory() as scratch:
            try:
                trial = yaml.safe_load(file.read_text("utf-8"))
                if asked.runs:
                    print(file, *runs_of(trial, Path(scratch)), sep="\n")
                    continue
                found = list(results_of(trial, Path(scratch)))
            except (GameError, yaml.YAMLError) as error:
                sys.exit(f"{file}: {error}")
        results += found
        for result in found:
            if asked.list and not result.is_right_when_strict:
                print(f"{file}: {result.row}: {result.account}\n")
    if results:
        print_table(results)


if __name__ == "__main__":
    main()
