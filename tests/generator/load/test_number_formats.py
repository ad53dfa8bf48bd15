"""Numbers and dates as a spreadsheet shows them."""

from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.generator.load.rows.number_formats import shown_moment, shown_number

ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (0.25, "0%", "25%"),
        (0.1255, "0.0%", "12.6%"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, "+0;-0;0", "0"),
        (7, "000", "007"),
        (1234, "00", "1234"),
        (1.5, '"$"0.00', "$1.50"),
        (-1.5, "$0.00", "-$1.50"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (1234567, "#,##0,k", "1,235k"),
        (2.5, "0", "3"),
        (-0.2, "0", "0"),
        (0.5, "#.##", ".5"),
        (3, '0 "gold"', "3 gold"),
        (3, 'General" VP"', "3 VP"),
        (-3, "0;[Red](0)", "(3)"),
        (1, '[=1]0" card";0" cards"', "1 card"),
        (2, '[=1]0" card";0" cards"', "2 cards"),
        (1.5, "# ?/?", "1 1/2"),
        (0.25, "# ?/8", "2/8"),
        (1203, "00-00", "12-03"),
        (1500, ACCOUNTING, "$1,500.00"),
        (0, ACCOUNTING, "$-"),
        (1500, "0.00E+00", "1500"),
        (12, "@", "12"),
    ],
)
def test_a_number_is_shown_by_its_format(number, code, shown):
    assert shown_number(number, code, str(number)) == shown


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (date(1876, 8, 2), "d mmmm yyyy", "2 August 1876"),
        (date(2024, 1, 5), "ddd, mm/dd/yy", "Fri, 01/05/24"),
        (datetime(2024, 1, 5, 13, 7), "d-mmm h:mm AM/PM", "5-Jan 1:07 PM"),
        (time(1, 30), "h:mm", "1:30"),
        (time(0, 1, 30), "mm:ss", "01:30"),
        (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    ],
)
def test_a_date_or_a_time_is_shown_by_its_format(value, code, shown):
    assert shown_moment(value, code, "") == shown


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.floats(allow_nan=False, allow_infinity=False), st.text('0#?.,%;/ "[]\\_<=1hmdyE+', max_size=10))
def test_any_format_gives_some_text(number, code):
    assert isinstance(shown_number(number, code, "1"), str)
    assert isinstance(shown_moment(time(1, 2), code, "1"), str)
