"""Turns the rows of a spreadsheet into plain moves, going by its column headings."""

import csv
import re
from typing import NamedTuple

from pegs.written.vocabulary import WORD, is_prose

# Not "start" and "end": those also head a summary of the whole game.
_HEADINGS = (
    {"from", "source", "src", "origin"},
    {"over", "via", "jumped", "captured", "removed", "middle"},
    {"to", "target", "destination", "dest", "dst", "landing"},
)
# Between spaces alone, any other word makes the line a title, such as "From start to finish".
_SPACED_HEADINGS = {"#", "no", "move", "jump", "step", "pegs", "left"}.union(*_HEADINGS)
_SOURCE = re.compile("|".join(_HEADINGS[0]), re.IGNORECASE)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


class _Table(NamedTuple):
    separator: str
    width: int
    columns: list[int]  # from, over if there is one, to

    @property
    def is_in_order(self) -> bool:
        """Such rows read as moves already, with or without a column that counts them."""
        return self.columns[0] < 2 and self.columns == list(range(self.columns[0], self.width))

    def move_in(self, line: str) -> str:
        cells = _cells(line, self.separator)
        if self.is_in_order or len(cells) != self.width:
            return line
        holes = [cells[column] for column in self.columns]
        if not any(holes) or any(map(is_prose, WORD.findall(holes[0]))):  # a row of totals
            return line
        source, *over, target = (hole or "?" for hole in holes)
        return "-".join([source, *(hole for hole in over if hole != "?"), target])


def plain_rows(lines: list[str]) -> list[str]:
    rows, table = [], None
    for line in lines:
        if _SOURCE.search(line) and (headed := _table_under(line)):
            table = headed
            rows.append(line if table.is_in_order else "")
        else:
            rows.append(_without_decimals(table.move_in(line) if table else line))
    return rows


def _table_under(line: str) -> _Table | None:
    separator = next((sign for sign in "\t|;," if sign in line), " ")
    names = [re.sub("[ _](?:hole|peg)$", "", cell) for cell in _cells(line.lower(), separator)]
    source, over, target = ([at for at, n in enumerate(names) if n in of] for of in _HEADINGS)
    if not len(source) == len(target) == 1 or len(over) > 1:
        return None
    if separator == " " and not _SPACED_HEADINGS.issuperset(names):
        return None
    return _Table(separator, len(names), source + over + target)


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":
        return line.split()
    row = next(csv.reader([line.strip("| ")], delimiter=separator, skipinitialspace=True))
    return [cell.strip(" *") for cell in row]


def _without_decimals(line: str) -> str:
    """Reads 4.0 as 4 where the whole row is like that. In "1.0-3" it is a move's number."""
    is_decimal = [number.endswith(".0") for number in _NUMBER.findall(line)]
    if sum(is_decimal) < 2 or not all(is_decimal[1:]):
        return line
    return _NUMBER.sub(lambda number: number[0].removesuffix(".0"), line)
