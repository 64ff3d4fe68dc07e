"""Tables in CSV files, as spreadsheets and text editors really save them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from mathgames.phrases import listed, quoted

_SEPARATORS = ",;\t|"
_DASHES = ("-", "–", "—")
_NOTHING = ("n/a", "null", "none")
_COMMENT = re.compile(r"#+( |[A-Za-z][a-z])")
"""Not #3, nor a spreadsheet's #REF! or ####."""
_SPELLINGS = {"color": "colour"}
_TWO_WAYS = re.compile(r"(?<![\d.,' ])[1-9]\d{0,2}([.,])(\d{3})(?![\d.,])")


class Row(NamedTuple):
    """Some cells by their column, and the number that a spreadsheet shows beside them."""

    number: int
    cells: dict[str, str]


class RowFault(ValueError):
    """What is wrong with one row of a table, counted from 1."""

    def __init__(self, row: int, fault: object) -> None:
        super().__init__(f"has a fault in row {row}: {fault}")
        self.row, self.fault = row, str(fault)


def read_rows(text: str, columns: Sequence[str], numbers: Sequence[str]) -> list[Row]:
    """The rows under the headings ``columns``, of which ``numbers`` hold whole numbers.

    Titles above the headings, blank rows, rows that start with # and other columns are passed over.
    """
    separator, top, headings = _headings(text, columns)
    rows = []
    for number, record in _records(text, separator):
        filled = [cell for cell in record if cell]
        if number <= top or not filled or _COMMENT.match(record[0]):
            continue
        if [*map(_heading, filled)] == [each for each in headings if each]:
            continue
        try:
            _check_shape(record, headings, separator)
            cells = dict.fromkeys(columns, "") | dict(zip(headings, record, strict=False))
            tidied = {name: _cell(cells[name], name in numbers, separator) for name in columns}
        except ValueError as error:
            raise RowFault(number, error) from None
        rows.append(Row(number, tidied))
    if not rows:
        raise ValueError("has no rows under its headings. Add some, and save it again")
    return rows


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, record in enumerate(reader, 1):
            yield number, [" ".join(_visible(cell).split()) for cell in record]
    except csv.Error:
        raise RowFault(number + 1, 'a cell never ends. Look for a " that is not closed') from None


def _visible(cell: str) -> str:
    return re.sub("[\ufeff\u200b\x00\x1a]", "", cell)


def _heading(cell: str) -> str:
    """``Price ($)`` is ``price``."""
    name = re.sub(r"\(.*\)|\[.*\]|[\W_]", "", cell.lower())
    return _SPELLINGS.get(name, name)


def _headings(text: str, columns: Sequence[str]) -> tuple[str, int, list[str]]:
    """The separator, and the number and the names of the row of headings."""
    best: tuple[str, int, list[str]] = ",", 0, []
    known = {name + ending: name for name in columns for ending in ("", "s")}
    known |= {name.removesuffix("s"): name for name in columns}
    for separator in _SEPARATORS:
        for number, record in _records(text, separator):
            names = [known.get(name, name) for name in map(_heading, record)]
            if len({*names} & {*columns}) > len({*best[2]} & {*columns}):
                best = separator, number, names
            if {*names} >= {*columns}:
                if twice := [quoted(name) for name in columns if names.count(name) > 1]:
                    raise RowFault(number, f"there are two columns {twice[0]}. Delete one")
                return best
    if len({*best[2]} & {*columns}) < min(2, len(columns) - 1):
        raise ValueError(f"has no headings. Make its first row: {', '.join(columns)}")
    missing = [quoted(name) for name in columns if name not in best[2]]
    raise RowFault(
        best[1], f"there is no column {listed(missing, 'or')}. The headings are {listed(columns)}"
    )


def _check_shape(record: list[str], headings: list[str], separator: str) -> None:
    last = max(place for place, name in enumerate(headings, 1) if name)
    if any(record[last:]):
        raise ValueError(
            f"there are more cells than headings. Put a cell that has a “{separator}” in it "
            'between " marks, or give the extra column a heading'
        )
    if len(record) < len(headings) and max(map(len, record)) > 300:
        raise ValueError('a cell runs on into the next rows. Look for a " that is not closed')


def _cell(text: str, is_number: bool, separator: str) -> str:
    text = re.sub(r'^="(.*)"$', r"\1", text)  # how an export stops Excel from reading a number
    if text in _DASHES:
        return ""
    if not is_number:
        return "" if text.lower() in _NOTHING else text
    if re.fullmatch(r"-?\d(?:[.,]\d+)?[eE]\+?0?\d", text):
        return f"{Decimal(text.replace(',', '.')).normalize():f}"
    # Accountants write a negative amount as (50) or as 50-.
    text = re.sub(r"^\((.+)\)$|^(.+)-$", r"-\1\2", text.removeprefix("'"))
    found = _TWO_WAYS.search(text)
    if not found:
        return text
    # 1.250 is whole in only one reading, but 1.000 is in both. Then the separator shows the locale.
    if found[2] == "000" and found[1] != ("." if separator == ";" else ","):
        one = found[0][:-4]
        raise ValueError(f"{quoted(text)} could be {one} or {one}000. Write it like one of those")
    return text.replace(found[1], "")
