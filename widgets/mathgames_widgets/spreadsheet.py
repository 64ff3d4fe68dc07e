"""CSV files that open correctly in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable
from fractions import Fraction

_MISREAD = re.compile(
    r"""[=+\-@].*                       # run as a formula
      | \d+ [/:-] \d+ ([/:-] \d+)?      # 1/6 becomes a date
      | (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) [a-z]* [ -]? \d+
      | 0\d+ | \d+ e \d+ | \d{12,}      # 007 becomes 7
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def to_csv(rows: Iterable[Iterable[object]], *, semicolons: bool = False) -> str:
    """Rows as CSV. The byte order mark tells Excel that names are in UTF-8.

    Where the decimal mark is a comma, Excel expects ``semicolons`` between the cells.
    """
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if semicolons else ",")
    writer.writerows([_cell(value) for value in row] for row in rows)
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, Fraction):  # Excel would read 44/3 as a date
        return value.numerator if value.denominator == 1 else round(float(value), 6)
    if not isinstance(value, str):
        return value
    # A spreadsheet that splits at the other separator starts a new cell there.
    value = re.sub(r"(?<=[;,\t\n])(?=[ \"]*[=@])", "'", value)
    return f"'{value}" if _MISREAD.fullmatch(value.strip()) else value
