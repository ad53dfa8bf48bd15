import random

import pytest
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from rulepress.generator.load.svg.elements import NotUnderstood
from rulepress.generator.load.svg.path_data import read_path

TAKES = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}


def read(data):
    return list(read_path(data, lambda point: (point.real, point.imag)))


def random_path(chance):
    def numbers(command):
        written = [f"{chance.uniform(-50, 50):.3f}" for _ in range(TAKES[command])]
        if command == "A":
            written[3:5] = chance.choices("01", k=2)
        return written

    data = ""
    for command in ["M", *chance.choices(list(TAKES), k=6)]:
        written = [number for _ in range(chance.randint(1, 2)) for number in numbers(command)]
        data += chance.choice([command, command.lower()]) + chance.choice(" ,").join(written)
    return (data + chance.choice(["", "z"])).replace(" -", chance.choice([" -", "-"]))


def by_fonttools(data):
    """The points of every line and cubic curve, in order."""
    parse_path(data, pen := RecordingPen())
    points, here = [], None
    for verb, own in pen.value:
        if verb == "qCurveTo":
            ((control, end),) = decomposeQuadraticSegment(own)
            own = [[a + (b - a) * 2 / 3 for a, b in zip(each, control, strict=True)] for each in (here, end)]
            own.append(end)
        points += own if verb != "moveTo" else []
        here = own[-1] if own else here
    return points


def test_random_paths_are_read_as_fonttools_reads_them():
    chance = random.Random(1)
    for data in (random_path(chance) for _ in range(300)):
        ours = [n for path in read(data) for segment in path.segments for point in segment for n in point]
        assert ours == pytest.approx([n for point in by_fonttools(data) for n in point], abs=1e-4), data


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("M.5.5-1-1e1", "M 0.5 0.5 L -1 -10"),
        ("M007 1.e1h2.", "M 7 10 L 9 10"),
        ("M0 0a5 5 0 0110 0", "M 0 0 A 5 5 0 0 1 10 0"),
        ("M0 0A0 5 0 0 1 10 0", "M 0 0 L 10 0"),
        ("M1 1A5 5 0 0 1 1 1h2", "M 1 1 L 3 1"),
        ("M1 1h2v2zzl0 5", "M 1 1 L 3 1 3 3 Z M 1 1 L 1 6"),
    ],
)
def test_a_short_form_is_read_as_its_long_one(short, long):
    assert read(short) == read(long) != []


@pytest.mark.parametrize(
    "data",
    ["L1 1", "M1", "M0 0L", "M0 0z1", "M0 0L1 1e", "M0 0L1 - 1", "M0 0L1 inf", "M0 0A1 1 0 2 0 1 1"],
)
def test_a_faulty_path_is_not_understood(data):
    with pytest.raises(NotUnderstood):
        read(data)
