"""CSV files that open correctly in a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from fractions import Fraction


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """Rows as CSV. The byte order mark tells Excel that names are in UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_cell(value) for value in row] for row in rows)
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, Fraction):  # Excel would read 44/3 as a date
        return value.numerator if value.denominator == 1 else round(float(value), 6)
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"  # or it would be run as a formula
    return value
