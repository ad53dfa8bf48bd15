"""What a layout's Jinja can see, and where it stops."""

import pytest

from rulepress.engine.source.errors import RuleError

GAME = """
values: {grit limit: 6, damage: 2d6+1, hand: A♠ K♥}
tables: {range: {1-3: Near, 4 or more: Far}, gear: {Rope: {items: 2}}}
characters: {Zoë: {speed: 3}}
"""


def shown(paint, template, **row):
    return paint("{extends: base}", row, more=f"base:\n  text: >-\n    {template}", game=GAME).text()


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{{ cost * grit_limit }} {{ damage }} {{ values.grit_limit }}", "12 2d6+1 6"),
        ("{{ tables.range[5] }} {{ gear.rope.items }} {{ characters['Zoë'].speed }}", "Far 2 3"),
        ("{{ game.title | upper }} {{ words.draft }} {{ word('draft') }}", "TEST Draft Draft"),
        ("{% for card in hand %}{{ card.suit }}{{ ', ' if not loop.last }}{% endfor %}", "Spades, Hearts"),
        ("{{ 'x' ~ cost ~ 'y' }} {{ (cost / 3) | round(1) }} {{ row['Cost'] }}", "x2y 0.7 2"),
        ("[{{ speed }}{{ speed + 1 }}{{ 2 * speed - 1 }}{{ 'x' if speed > 1 }}]", "[]"),
        ("{{ missing | default('none') }} {{ missing is defined }}", "none no"),
        ("{{ ['b', 'a'] | sort | map('upper') | join('+') }} {{ range(3) | list }}", "A+B 0, 1, 2"),
    ],
)
def test_jinja_has_the_row_and_the_game(paint, template, text):
    assert shown(paint, template, cost=2) == text


def test_a_cell_of_words_cannot_be_multiplied(paint):
    with pytest.raises(RuleError, match='expected a number to multiply, found "X"'):
        shown(paint, "{{ cost * 2 }}", cost="X")


def test_a_cell_is_never_run_as_jinja(paint):
    with pytest.raises(RuleError) as raised:
        shown(paint, "{{ cell }}", cell="{{ range(3) | join }}")
    assert raised.value.place.file.endswith("deck.csv")


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__ }}",
        "{{ word.func }}",
        "{{ row._book }}",
        "{{ damage.text }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ self.__init__ }}",
        "{{ [word] | map(attribute='func') | list }}",
        "{{ 'x'.center(999999999) }}",
        "{% include 'game.yaml' %}",
        "{% set x = 1 %}",
    ],
)
def test_jinja_reaches_neither_python_nor_files(paint, template):
    with pytest.raises(RuleError, match=r"there is no|has only"):
        shown(paint, template)


@pytest.mark.parametrize(
    "template",
    [
        "{{ 9 ** 9 ** 9 }}",
        "{{ 'x' * 10 ** 12 }}",
        "{{ [[1] * 99999] * 99999 }}",
        "{{ range(10 ** 12) | list }}",
        "{% for a in 'x' * 999 %}{% for b in 'x' * 999 %}{% endfor %}{% endfor %}",
        "{% for a in range(999) %}{{ 'x' * 999 }}{% endfor %}",
        "{{ ('x' * 9999) | replace('x', 'y' * 9999) }}",
        "{{ range(9999) | join('x' * 9999) }}",
    ],
)
def test_jinja_has_limits(paint, template):
    with pytest.raises(RuleError, match="the limit of"):
        shown(paint, template)


@pytest.mark.parametrize(
    ("layout", "more"),
    [
        ("{boxes: [{repeat: 999999999}]}", ""),
        ("{boxes: [{repeat: 999, boxes: [{repeat: 999, boxes: [{repeat: 999}]}]}]}", ""),
        (
            "{use: a0}",
            "".join(f"a{n}: {{row: [{{use: a{n + 1}}}, {{use: a{n + 1}}}]}}\n" for n in range(25))
            + "a25: {}",
        ),
        ("{label: Deep}", "label: {label: Deeper}"),
        (
            "{with: {a0: x, "
            + ", ".join(f"a{n + 1}: '{{{{ a{n} }}}}{{{{ a{n} }}}}'" for n in range(40))
            + "}}",
            "",
        ),
        (
            "{with: {a0: x, "
            + ", ".join(f"a{n + 1}: ['{{{{ a{n} }}}}', '{{{{ a{n} }}}}']" for n in range(40))
            + "}, text: '{{ a40 }}'}",
            "",
        ),
    ],
    ids=[
        "repeat",
        "nested repeats",
        "doubling layouts",
        "labels of labels",
        "doubling names",
        "doubling lists",
    ],
)
def test_boxes_have_limits(paint, layout, more):
    with pytest.raises(RuleError, match="the limit of"):
        paint(layout, more=more)
