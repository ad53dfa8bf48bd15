"""Reads the `d` of an SVG path as lines and cubic curves. Until it is placed, a point is a complex number.

fontTools has such a reader, which the tests compare this with. It is slower, and skips what it does not
understand.
"""

import cmath
import math
import re
from collections.abc import Callable, Iterator

from ...common.drawing import Point, Segment, Subpath
from .elements import NotUnderstood
from .measures import NUMBER

_NUMBERS_TAKEN = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_LETTERS = "".join(_NUMBERS_TAKEN) + "".join(_NUMBERS_TAKEN).lower()
_COMMAND = re.compile(rf"([{_LETTERS}])([^{_LETTERS}]*)")
_NUMBER = re.compile(NUMBER)
_ARC = re.compile("".join(rf"((?>{each}))\s*" for each in [*[NUMBER] * 3, "[01]", "[01]", NUMBER, NUMBER]))
_STRAY = re.compile(rf"[^{_LETTERS}\s,0-9eE.+-]+")
_LONGEST_ARC = math.pi / 2 + 0.001  # radians, in one curve
_WRONG_NUMBERS = "the path has a command with the wrong numbers after it"


def read_path(data: str, place: Callable[[complex], Point]) -> Iterator[Subpath]:
    """`place` gives each point's position on the page. Raises `NotUnderstood`."""
    start = here = control = 0j
    segments: list[Segment] = []
    is_open, before = False, ""
    for command, is_relative, n in _commands(data):
        origin = here if is_relative else 0j
        if command == "M":
            if segments:
                yield Subpath(place(start), tuple(segments), False)
            start = end = origin + complex(n[0], n[1])
            segments = []
        elif command == "Z":
            if not cmath.isclose(here, end := start, rel_tol=1e-15, abs_tol=1e-15):
                segments.append((place(start),))
            if is_open:
                yield Subpath(place(start), tuple(segments), True)
            segments = []
        elif command == "H":
            segments.append((place(end := complex(origin.real + n[0], here.imag)),))
        elif command == "V":
            segments.append((place(end := complex(here.real, origin.imag + n[0])),))
        else:
            end = origin + complex(n[-2], n[-1])
            if command == "L":
                segments.append((place(end),))
            elif command in "CS":
                mirrored = here + here - control if before in "CS" else here
                first = origin + complex(n[0], n[1]) if command == "C" else mirrored
                control = origin + complex(n[-4], n[-3])
                segments.append((place(first), place(control), place(end)))
            elif command in "QT":
                mirrored = here + here - control if before in "QT" else here
                control = origin + complex(n[0], n[1]) if command == "Q" else mirrored
                first, second = here + (control - here) * (2 / 3), end + (control - end) * (2 / 3)
                segments.append((place(first), place(second), place(end)))
            else:
                segments += _arc(here, end, n, place)
        here, is_open, before = end, command != "Z", command
    if segments:
        yield Subpath(place(start), tuple(segments), False)


def _commands(data: str) -> Iterator[tuple[str, bool, list[float]]]:
    """Each as a capital, with whether it is relative and its numbers. A repeated one comes once for each."""
    if stray := _STRAY.search(data):
        raise NotUnderstood(f'the path has "{stray[0][:20]}" among its commands and numbers')
    if data.lstrip()[:1] not in "Mm":
        raise NotUnderstood("the path does not start with a move, M")
    for letter, written in _COMMAND.findall(data.replace(",", " ")):
        command = letter.upper()
        numbers = _arc_numbers(written) if command == "A" else _numbers(written)
        if len(numbers) == (count := _NUMBERS_TAKEN[command]):
            yield command, letter != command, numbers
            continue
        if not numbers or not count or len(numbers) % count:
            raise NotUnderstood(_WRONG_NUMBERS)
        for at in range(0, len(numbers), count):
            yield "L" if at and command == "M" else command, letter != command, numbers[at : at + count]


def _numbers(written: str) -> list[float]:
    try:
        return list(map(float, written.split()))
    except ValueError:  # some have no space between them, as in `1-2` or `.5.5`
        if _NUMBER.sub("", written).strip():
            raise NotUnderstood(_WRONG_NUMBERS) from None
        return list(map(float, _NUMBER.findall(written)))


def _arc_numbers(written: str) -> list[float]:
    """An arc's two flags are single digits, which need no space after them."""
    numbers: list[float] = []
    written = written.strip()
    at = 0
    while at < len(written):
        if not (found := _ARC.match(written, at)):
            raise NotUnderstood(_WRONG_NUMBERS)
        numbers += map(float, found.groups())
        at = found.end()
    return numbers


def _arc(
    start: complex, end: complex, numbers: list[float], place: Callable[[complex], Point]
) -> list[Segment]:
    """The curves that follow an arc of an ellipse. They are worked out on a circle of radius 1."""
    rx, ry, degrees, is_large, is_clockwise = abs(numbers[0]), abs(numbers[1]), *numbers[2:5]
    if start == end:
        return []
    if not rx or not ry:
        return [(place(end),)]
    try:
        tilt = cmath.rect(1, math.radians(degrees))
        half = (end - start) / 2 / tilt
        half = complex(half.real / rx, half.imag / ry)
        growth = max(1.0, abs(half))  # radii that are too small to span the ends are enlarged
        half, rx, ry = half / growth, rx * growth, ry * growth
        centre = half * 1j * math.sqrt(max(0.0, abs(half) ** -2 - 1))
        centre = -centre if is_large == is_clockwise else centre
        spoke = -half - centre
        angle = cmath.phase((half - centre) / spoke) % math.tau
        angle = angle if is_clockwise else angle - math.tau
        count = math.ceil(abs(angle) / _LONGEST_ARC) or 1
    except (ValueError, ArithmeticError):
        raise NotUnderstood(_WRONG_NUMBERS) from None
    middle, step = (start + end) / 2, cmath.rect(1, angle / count)
    handle = 4j / 3 * math.tan(angle / count / 4)

    def on_page(from_centre: complex) -> Point:
        point = centre + from_centre
        return place(middle + tilt * complex(point.real * rx, point.imag * ry))

    curves: list[Segment] = []
    for _ in range(count):
        first, spoke = spoke * (1 + handle), spoke * step
        curves.append((on_page(first), on_page(spoke * (1 - handle)), on_page(spoke)))
    return curves
